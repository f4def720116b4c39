"""Loading the scenarios that have changed, and making those of their reports that have too."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from prevalens.problems import InputError, Problem
from prevalens.publish import analysis, workers
from prevalens.publish.cache import Report
from prevalens.publish.fingerprints import fingerprint
from prevalens.publish.names import file_names
from prevalens.publish.press import Press, templates_of
from prevalens.publish.project import Project
from prevalens.publish.staging import Staging
from prevalens.scenario.model import Scenario
from prevalens.scenario.settings import Settings, load_settings


class Order(NamedTuple):
    """One report to be made. An overview has `parts`: each area's report name, or None."""

    name: str
    key: str
    scenario: Scenario
    parts: Mapping[str, str | None] | None = None


class Edition:
    """One run over a project. It carries on past a mistake, so as to list them all together."""

    def __init__(
        self,
        project: Project,
        presentation: str,
        formats: tuple[str, ...],
        staging: Staging,
        site: Path,
        pages_only: bool = False,
    ) -> None:
        self._problems: list[Problem] = []
        settings = Settings.model_construct()
        with self._noting_problems():
            settings = load_settings(project.folder)
        with self._noting_problems():
            templates_of(project.folder, presentation).check()
        self.press = Press(
            project.folder, presentation, settings, formats, staging, site, pages_only
        )

    def load(self, sources: Mapping[str, Path]) -> dict[str, Scenario]:
        if len(sources) > analysis.MOST_REPORTS:
            raise InputError([Problem(analysis.too_many(len(sources)))])
        scenarios = {}
        for name, path in sources.items():
            with self._noting_problems():
                scenarios[name] = analysis.load(path)
        return scenarios

    def orders(self, name: str, scenario: Scenario) -> list[Order]:
        """The scenario's own report, then one for each area that is not withheld."""
        if not scenario.split_by:
            return [_order(name, scenario)]
        with self._noting_problems():
            parts = analysis.parts(scenario)
            names = {label: f"{name}/{safe}" for label, safe in file_names(parts).items()}
            shown = {label: names[label] if part else None for label, part in parts.items()}
            areas = [_order(names[label], part) for label, part in parts.items() if part]
            return [_order(name, scenario, shown), *areas]
        return []

    def make(self, orders: list[Order], kept: int, jobs: int | None) -> dict[str, Report]:
        """Stage these reports, which join `kept` others, or raise every mistake found so far."""
        if len(orders) + kept > analysis.MOST_REPORTS:
            raise InputError([*self._problems, Problem(analysis.too_many(len(orders) + kept))])
        # Once the build is bound to fail, other mistakes are worth finding but not drawing.
        press = replace(self.press, formats=()) if self._problems else self.press
        made: dict[str, Report] = {}
        for overviews in (False, True):  # an overview reads its areas' results
            batch = [order for order in orders if (order.parts is not None) == overviews]
            results = workers.run([_task(press, order) for order in batch], jobs)
            self._problems += analysis.gathered(results)
            if self._problems:
                raise InputError(dict.fromkeys(self._problems))
            made |= {o.name: r for o, r in zip(batch, results) if isinstance(r, Report)}
        return made

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._problems += error.problems


def _order(name: str, scenario: Scenario, parts: Mapping[str, str | None] | None = None) -> Order:
    content = [(key, value) for key, value in scenario if key != "origin"]
    return Order(name, fingerprint(content), scenario, parts)


def _task(press: Press, order: Order) -> Callable[[], Report]:
    if order.parts is None:
        return partial(press.report, order.name, order.key, order.scenario)
    return partial(press.overview, order.name, order.key, order.scenario, order.parts)
