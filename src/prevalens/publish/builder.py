"""Making one report's files. A builder is small and pickles, so any process can be handed one."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from prevalens.collection.areas import Abstract
from prevalens.collection.bulletin import Reported
from prevalens.editions.edition import EditionEntry
from prevalens.editions.snapshot import snapshot
from prevalens.findings import Findings, encode
from prevalens.inference import engines
from prevalens.inference.model import Model
from prevalens.inference.posterior import Fit
from prevalens.publish import analysis
from prevalens.publish.cache import Report
from prevalens.publish.editions import PastReport
from prevalens.publish.fingerprints import fingerprint
from prevalens.publish.history import history
from prevalens.publish.memo import FindingsMemo
from prevalens.publish.names import INDEX
from prevalens.publish.plan import PlannedReport, gather
from prevalens.publish.staging import Staging
from prevalens.questions.catalogue import answer
from prevalens.questions.fits import Prepare
from prevalens.report import render
from prevalens.report.document import Card
from prevalens.report.documents import document_of
from prevalens.report.links import Links
from prevalens.report.templating import Templates
from prevalens.report.writers import html
from prevalens.report.writers.drawings import Drawings
from prevalens.scenario.settings import Settings

_MOST_ROWS_KEPT = 600
DEFERRED = b"Drawn when it is asked for: "


@lru_cache(maxsize=1)
def templates_of(folder: Path, presentation: str) -> Templates:
    """A process keeps its compiled templates for as long as their fingerprint stays the same."""
    return Templates(folder)


_kept_fit = lru_cache(maxsize=64)(engines.prepare)


def _keeping_trends(model: Model) -> Fit:
    """A preview need not refit a trend after a change of rule. Other fits are quick, or large."""
    is_kept = model.is_temporal and not model.modelled and len(model.rows) <= _MOST_ROWS_KEPT
    return _kept_fit(model) if is_kept else engines.prepare(model)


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
    open_pages: frozenset[str] = frozenset()
    """With `pages_only`, those under a bulletin that are drawn now. The rest are `DEFERRED`."""

    @property
    def templates(self) -> Templates:
        return templates_of(self.folder, self.presentation).in_language(self.settings.language)

    @property
    def _prepare(self) -> Prepare:
        return _keeping_trends if self.pages_only else engines.prepare

    def report(self, planned: PlannedReport, past: Sequence[PastReport]) -> Report:
        """Stage a report's files. Those of the editions that it supersedes are only listed."""
        name, found = planned.name, self._findings(planned)
        told = history(found, past)
        earlier = {path: file.hash for one in told.superseded for path, file in one.files.items()}
        if self.pages_only and planned.in_bulletin and f"{name}.html" not in self.open_pages:
            mark = DEFERRED + fingerprint(self.presentation, planned.key, earlier).encode()
            marks = {f"{name}.{kind}": mark for kind in ("html", "json")}
            return Report(planned.key, self.staging.add(marks) | earlier)
        document = document_of(found, self._links(planned), self.templates.say)
        document = told.added_to(document, self.templates.say)
        if self.releasing:
            self._stage_for_edition(name, found, document.card)
        given = (document, name, self._formats(planned), self.settings, self.templates)
        if self.checks_fonts:
            render.check_fonts(document, name, self.settings, self.templates)
        if self.pages_only:
            files = {f"{name}.html": html.report(*given, Drawings())}
        else:
            files = render.files(*given)
        hashes = self.staging.add({**files, f"{name}.json": encode(told.json())})
        hashes |= earlier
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

    def _formats(self, planned: PlannedReport) -> tuple[str, ...]:
        """A bulletin is one attachment, so the pages under it have no briefings of their own."""
        skipped = ("pdf", "docx") if planned.in_bulletin else ()
        return tuple(each for each in self.formats if each not in skipped)

    def _findings(self, planned: PlannedReport) -> Reported:
        if planned.stage:
            return gather(planned, self._in_brief, self._abstract)
        has_sliders = "html" in self.formats and not (planned.in_bulletin and planned.scenario.area)
        findings = answer(planned.scenario, for_page=has_sliders, prepare=self._prepare)
        if planned.scenario.area is not None:
            self.memo.keep(planned.key, findings.in_brief())
        elif planned.in_bulletin:
            self.memo.keep(planned.key, Abstract.of(findings))
        return findings

    def _in_brief(self, area: PlannedReport) -> Findings:
        return self.memo.recall(area.key, Findings) or analysis.in_brief(area)

    def _abstract(self, planned: PlannedReport) -> Abstract | None:
        found = self.memo.recall(planned.key, Abstract)
        if not found and (found := analysis.abstract(planned, self._prepare)):
            self.memo.keep(planned.key, found)
        return found

    def _links(self, planned: PlannedReport) -> Links:
        """To the most readable format of each report under this one."""
        folder, links = planned.name.rpartition("/")[0], {}
        for path, part in planned.paths():
            formats = self._formats(part)
            suffix = next((each for each in ("html", "pdf", "docx") if each in formats), "json")
            links[path] = quote(f"{part.name}.{suffix}".removeprefix(f"{folder}/"))
        return links
