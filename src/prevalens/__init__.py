"""Bayesian prevalence reports from YAML scenario files.

Importing this package is instant: each function loads what it needs when it is first called.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from prevalens.problems import InputError
from prevalens.shipped import VERSION

if TYPE_CHECKING:
    from prevalens.publish.notebook import Picture, Presentation
    from prevalens.scenario.model import Scenario

__all__ = ["InputError", "Results", "ScenarioResults", "analyse", "build"]
__version__ = VERSION


class Results(dict[str, Any]):
    """A results document: `results["prevalence"]["mean"]`, or `results.prevalence.mean`."""

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(f"these results have no {key!r}; they have {', '.join(self)}")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


class ScenarioResults(Results):
    """A whole results document, which can also show itself and write its report."""

    def __init__(self, document: Mapping[str, Any], scenario: "Scenario", found: Any) -> None:
        super().__init__(document)
        self._scenario, self._found = scenario, found

    def table(self, name: str) -> list[dict[str, Any]]:
        """A part of the document, such as "rounds", as flat rows for a DataFrame."""
        from prevalens.publish.flat_tables import table_named

        return table_named(self, name)

    def figure(self, name: str) -> "Picture":
        """A figure of the report. A wrong name raises a KeyError that lists the right ones."""
        return self._presentation.figure(name)

    def save(self, path: str | PathLike[str]) -> Path:
        """Write the report as .pdf, .docx, .html or .json, and return the path."""
        return self._presentation.save(Path(path))

    @cached_property
    def _presentation(self) -> "Presentation":
        from prevalens.publish.notebook import Presentation

        return Presentation(self._scenario, self._found)

    def _repr_html_(self) -> str:
        return self._presentation.as_html()

    def __repr__(self) -> str:
        return self._presentation.as_text()

    def __reduce__(self) -> tuple[Any, ...]:
        return ScenarioResults, (dict(self), self._scenario, self._found)


def analyse(scenario: str | PathLike[str] | Mapping[str, Any] | Any) -> ScenarioResults:
    """The results document of a scenario file, or of a mapping with the same keys.

    A pandas or polars DataFrame can stand wherever a table goes; alone, it is the `rounds`.
    Raises InputError, which lists every mistake found.
    """
    import json

    from prevalens.publish.threads import one_thread

    with one_thread():
        from prevalens.findings import encode
        from prevalens.publish import analysis
        from prevalens.publish.history import history_alone

        loaded = analysis.load(analysis.source_of(scenario))
        found = history_alone(loaded, analysis.findings(loaded))
    return ScenarioResults(json.loads(encode(found.json()), object_hook=Results), loaded, found)


def build(
    folder: str | PathLike[str] = ".",
    *,
    out: str | PathLike[str] | None = None,
    formats: str | Sequence[str] = "html,pdf,docx",
    jobs: int | None = None,
    force: bool = False,
    drafts: bool = False,
) -> Path:
    """Build a project as `prevalens build` does, and return the folder that holds the site.

    Raises InputError, which lists every mistake found, or OSError if the site cannot be written.
    """
    from prevalens.publish.build import Options, build, parse_formats
    from prevalens.publish.project import Project

    project = Project(Path(folder))
    site = Path(out) if out else project.site
    build(project, site, Options(parse_formats(formats), jobs, force, drafts))
    return site
