"""Making one report's files. A Maker is small and pickles, so any process can be handed one."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from prevalens.publish.cache import Report
from prevalens.publish.names import INDEX
from prevalens.publish.staging import Staging
from prevalens.questions import export
from prevalens.questions.answer import answer
from prevalens.questions.splits import gather
from prevalens.report import render
from prevalens.report.compose import compose
from prevalens.report.document import Card, Document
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


@dataclass(frozen=True)
class Maker:
    folder: Path
    presentation: str
    settings: Settings
    formats: tuple[str, ...]
    staging: Staging
    site: Path
    pages_only: bool

    @property
    def templates(self) -> Templates:
        return templates_of(self.folder, self.presentation)

    def report(
        self, name: str, key: str, scenario: Scenario, areas: Mapping[str, str | None] | None
    ) -> Report:
        """Stage a report; with `areas`, an overview of reports that have been made already."""
        if areas is None:
            answered = answer(scenario)
            document, results = compose(answered, self.templates.say), export.document(answered)
        else:
            document, results = self._overview(scenario, areas)
        given = (document, name, self.formats, self.settings, self.templates)
        if self.pages_only:
            files = {f"{name}.html": html.report(*given, Drawings())}
        else:
            files = render.files(*given)
        hashes = self.staging.add({**files, f"{name}.json": export.encode(results)})
        return Report(key, hashes, None if "/" in name else asdict(document.card))

    def index(self, key: str, cards: Sequence[tuple[str, Any]]) -> Report:
        listed = [(name, Card(**card)) for name, card in cards]
        page = render.index(listed, self.formats, self.settings, self.templates)
        return Report(key, self.staging.add({f"{INDEX}.html": page}))

    def _overview(
        self, scenario: Scenario, areas: Mapping[str, str | None]
    ) -> tuple[Document, dict[str, Any]]:
        documents = {label: self._results(name) if name else None for label, name in areas.items()}
        results = gather(scenario, documents)
        suffix = next((each for each in ("html", "pdf", "docx") if each in self.formats), "json")
        links = {label: quote(f"{name}.{suffix}") for label, name in areas.items() if name}
        return overview(scenario, results, links, self.templates.say), results

    def _results(self, name: str) -> dict[str, Any]:
        staged = self.staging.file(f"{name}.json")
        return json.loads((staged if staged.exists() else self.site / f"{name}.json").read_bytes())
