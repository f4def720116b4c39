"""Bayesian prevalence reports from YAML scenario files.

Importing this package is instant: each function loads what it needs when it is first called.
"""

from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from prevalens.problems import InputError
from prevalens.shipped import VERSION

__all__ = ["InputError", "Results", "analyse", "build"]
__version__ = VERSION


class Results(dict[str, Any]):
    """A results document: `results["prevalence"]["mean"]`, or `results.prevalence.mean`."""

    def __getattr__(self, key: str) -> Any:
        if key not in self:
            raise AttributeError(f"these results have no {key!r}; they have {', '.join(self)}")
        return self[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self]


def analyse(scenario: str | PathLike[str] | Mapping[str, Any]) -> Results:
    """The results document of a scenario file, or of a mapping with the same keys.

    Raises InputError, which lists every mistake found.
    """
    import json

    from prevalens.publish.workers import one_thread

    with one_thread():
        from prevalens.publish import analysis

        source = scenario if isinstance(scenario, Mapping) else Path(scenario)
        return json.loads(analysis.encoded(analysis.load(source)), object_hook=Results)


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
