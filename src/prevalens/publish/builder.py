"""Making one report's files. A builder is small and pickles, so any process can be handed one."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from prevalens.collection import Collection, collect
from prevalens.editions.edition import EditionEntry
from prevalens.editions.snapshot import Reported, snapshot
from prevalens.findings import Findings, encode
from prevalens.publish.cache import Report
from prevalens.publish.editions import PastReport
from prevalens.publish.history import history
from prevalens.publish.memo import FindingsMemo
from prevalens.publish.names import INDEX
from prevalens.publish.staging import Staging
from prevalens.questions.catalogue import answer
from prevalens.report import render
from prevalens.report.compose import compose
from prevalens.report.document import Card
from prevalens.report.overview import overview
from prevalens.report.templating import Templates
from prevalens.report.writers import html
from prevalens.report.writers.drawings import Drawings
from prevalens.scenario.model import Scenario
from prevalens.scenario.settings import Settings


@lru_cache(maxsize=1)
def templates_of(folder: Path, presentation: str) -> Templates:
    """A process keeps its compiled templates for as long as their fingerprint stays the same."""
    return Templates(folder)


class PlannedReport(NamedTuple):
    name: str
    key: str
    scenario: Scenario
    areas: "Mapping[str, PlannedReport | None] | None" = None
    """For an overview: each area's report, or None while it has too few tests."""


@dataclass(frozen=True)
class ReportBuilder:
    folder: Path
    presentation: str
    settings: Settings
    formats: tuple[str, ...]
    staging: Staging
    memo: FindingsMemo
    pages_only: bool
    releasing: bool = False
    checks_fonts: bool = False

    @property
    def templates(self) -> Templates:
        return templates_of(self.folder, self.presentation).in_language(self.settings.language)

    def report(self, planned: PlannedReport, past: Sequence[PastReport]) -> Report:
        """Stage a report's files. Those of the editions that it supersedes are only listed."""
        name, found = planned.name, self._findings(planned)
        if isinstance(found, Findings):
            document = compose(found, self.templates.say)
        else:
            document = overview(found, self._links(planned), self.templates.say)
        told = history(found, past)
        document = told.added_to(document, self.templates.say)
        if self.releasing:
            self._stage_for_edition(name, found, document.card)
        given = (document, name, self.formats, self.settings, self.templates)
        if self.checks_fonts:
            render.check_fonts(document, name, self.settings, self.templates)
        if self.pages_only:
            files = {f"{name}.html": html.report(*given, Drawings())}
        else:
            files = render.files(*given)
        hashes = self.staging.add({**files, f"{name}.json": encode(told.json())})
        hashes |= {path: file.hash for one in told.superseded for path, file in one.files.items()}
        return Report(planned.key, hashes, None if "/" in name else asdict(document.card))

    def index(self, key: str, cards: Sequence[tuple[str, Any]]) -> Report:
        listed = [(name, Card(**card)) for name, card in cards]
        page = render.index(listed, self.formats, self.settings, self.templates)
        return Report(key, self.staging.add({f"{INDEX}.html": page}))

    def _stage_for_edition(self, name: str, found: Reported, card: Card) -> None:
        kept = snapshot(found)
        entry = EditionEntry.model_validate(vars(card) | {"fingerprint": kept.fingerprint})
        stored = {f"{name}.snapshot": kept, f"{name}.entry": entry}
        self.staging.add({path: each.encoded() for path, each in stored.items()})

    def _findings(self, planned: PlannedReport) -> Findings | Collection:
        if planned.areas is not None:
            areas = {label: area and self._in_brief(area) for label, area in planned.areas.items()}
            return collect(planned.scenario, areas)
        findings = answer(planned.scenario, for_page="html" in self.formats)
        if planned.scenario.area is not None:
            self.memo.keep(planned.key, findings)
        return findings

    def _in_brief(self, area: PlannedReport) -> Findings:
        return self.memo.recall(area.key) or answer(area.scenario).in_brief()

    def _links(self, planned: PlannedReport) -> dict[str, str]:
        suffix = next((each for each in ("html", "pdf", "docx") if each in self.formats), "json")
        areas = (planned.areas or {}).items()
        return {label: quote(f"{area.name}.{suffix}") for label, area in areas if area}
