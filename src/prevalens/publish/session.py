"""Loading the scenarios that have changed, and making those of their reports that have too."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from prevalens.problems import InputError, Problem
from prevalens.publish import analysis
from prevalens.publish.builder import ReportBuilder, templates_of
from prevalens.publish.cache import Report
from prevalens.publish.editions import (
    ArchivedFile,
    Edition,
    PastReport,
    past_reports,
    read_editions,
)
from prevalens.publish.memo import FindingsMemo
from prevalens.publish.plan import MOST_REPORTS, PlannedReport, plan, too_many
from prevalens.publish.project import Project
from prevalens.publish.staging import Staging
from prevalens.publish.workers import Workers
from prevalens.report import overrides
from prevalens.scenario.model import Scenario
from prevalens.scenario.settings import Settings, load_settings


class BuildSession:
    """One run over a project. It carries on past a mistake, so as to list them all together."""

    def __init__(
        self,
        project: Project,
        presentation: str,
        formats: tuple[str, ...],
        staging: Staging,
        memo_folder: Path,
        pages_only: bool = False,
        releasing: bool = False,
    ) -> None:
        self._problems: list[Problem] = []
        self._project = project
        self._editions: dict[str, tuple[Edition, ...]] = {}
        settings = Settings.model_construct()
        with self._noting_problems():
            settings = load_settings(project.folder)
        with self._noting_problems():
            overrides.check(templates_of(project.folder, presentation))
        memo = FindingsMemo(memo_folder, presentation)
        self.builder = ReportBuilder(
            project.folder, presentation, settings, formats, staging, memo, pages_only, releasing
        )

    def load(self, sources: Mapping[str, Path]) -> dict[str, Scenario]:
        if len(sources) > MOST_REPORTS:
            raise InputError([Problem(too_many(len(sources)))])
        scenarios = {}
        for name, path in sources.items():
            with self._noting_problems():
                scenarios[name] = analysis.load(path)
            with self._noting_problems():
                self._editions[name] = read_editions(self._project.editions / name)
        return scenarios

    def plan(self, name: str, scenario: Scenario) -> list[PlannedReport]:
        """The scenario's own report, then those under it."""
        with self._noting_problems():
            return plan(name, scenario).with_parts()
        return []

    def make(
        self, planned: list[PlannedReport], workers: Workers, kept: int = 0
    ) -> dict[str, Report]:
        """Stage these reports, which join `kept` others, or raise every mistake found so far."""
        if len(planned) + kept > MOST_REPORTS:
            raise InputError([*self._problems, Problem(too_many(len(planned) + kept))])
        # Once the build is bound to fail, other mistakes are worth finding but not drawing.
        builder = replace(self.builder, formats=()) if self._problems else self.builder
        made: dict[str, Report] = {}
        for stage in sorted({each.stage for each in planned} | {0}):
            batch = [each for each in planned if each.stage == stage]
            tasks = [partial(builder.report, each, self._past(each.name)) for each in batch]
            results = workers.run(tasks)
            self._problems += analysis.problems_in(results)
            if self._problems:
                raise InputError(dict.fromkeys(self._problems))
            made |= {p.name: r for p, r in zip(batch, results) if isinstance(r, Report)}
        return made

    def superseded_files(self, made: Mapping[str, Report]) -> dict[str, ArchivedFile]:
        """The files of earlier editions that these reports link to, by their paths in the site."""
        return {
            path: file
            for name, report in made.items()
            for past in self._past(name)
            for path, file in past.files.items()
            if path in report.files
        }

    def _past(self, name: str) -> list[PastReport]:
        return past_reports(self._editions.get(name.partition("/")[0], ()), name)

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._problems += error.problems
