"""One scenario's report for a Python session: its main points, its figures and its files."""

import os
from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path

from prevalens.findings import Findings, encode
from prevalens.problems import naming
from prevalens.publish import show
from prevalens.publish.history import ReportHistory
from prevalens.publish.project import Project
from prevalens.publish.threads import one_thread
from prevalens.questions.catalogue import answer
from prevalens.report import render
from prevalens.report.charts.render import standalone
from prevalens.report.document import Document, Figure, Shown
from prevalens.report.templating import Templates
from prevalens.report.writers import html, notebook, terminal
from prevalens.report.writers.drawings import Drawings
from prevalens.scenario.model import Scenario
from prevalens.scenario.settings import Settings, load_settings

_PICTURES = ("svg", "png")
_REPORTS = ("html", "pdf", "docx", "json")


@dataclass(frozen=True, repr=False)
class Picture:
    """A report's figure, under its title and over its notes. A notebook shows it."""

    _figure: Figure
    _source: str

    @property
    def svg(self) -> str:
        return self._drawn("svg").decode()

    @property
    def png(self) -> bytes:
        return self._drawn("png")

    def save(self, path: str | PathLike[str]) -> Path:
        """Write an .svg or .png file, and return its path."""
        return _written(Path(path), self._drawn(_kind(Path(path), _PICTURES)))

    def _drawn(self, kind: str) -> bytes:
        figure = self._figure
        return standalone(figure.chart, figure.title, figure.alt, [figure.note, self._source], kind)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<Figure: {self._figure.title}>"


@dataclass(frozen=True)
class Presentation:
    """Each document is put into words when it is first wanted."""

    scenario: Scenario
    told: ReportHistory

    @cached_property
    def project(self) -> Project | None:
        file = self.scenario.origin.file
        return Project.holding(Path(file)) if file else None

    @cached_property
    def _templates(self) -> Templates:
        return show.templates_for(self.project)

    @cached_property
    def _summary(self) -> Document:
        return show.document(self.told, self._templates)

    @cached_property
    def _page(self) -> Document:
        """With the sliders and tipping maps, which take many refits."""
        if not isinstance(self.told.found, Findings):
            return self._summary
        with one_thread():
            told = replace(self.told, found=answer(self.scenario, for_page=True))
        return show.document(told, self._templates)

    def as_text(self) -> str:
        return terminal.text(self._summary).rstrip()

    def as_html(self) -> str:
        return notebook.fragment(self._summary, self._templates)

    def figure(self, name: str) -> Picture:
        figures = _figures(self._summary)
        if name not in figures:
            figures |= _figures(self._page)
        if name not in figures:
            raise KeyError(f"There is no figure {name!r}. Choose from: {', '.join(figures)}.")
        return Picture(figures[name], self._summary.source)

    def save(self, path: Path) -> Path:
        kind = _kind(path, _REPORTS)
        settings = (
            load_settings(self.project.folder) if self.project else Settings.model_construct()
        )
        if kind == "json":
            content = encode(self.told.json())
        elif kind == "html":
            given = (self._page, path.stem, (), settings, self._templates, Drawings())
            content = html.report(*given, is_alone=True)
        else:
            [content] = render.files(
                self._summary, path.stem, [kind], settings, self._templates
            ).values()
        return _written(path, content)


def _figures(document: Document) -> dict[str, Figure]:
    blocks = document.blocks(Shown.EVERYWHERE)
    return {block.name: block for block in blocks if isinstance(block, Figure)}


def _kind(path: Path, kinds: tuple[str, ...]) -> str:
    if (kind := path.suffix[1:].lower()) not in kinds:
        endings = ", ".join(f".{each}" for each in kinds)
        raise ValueError(
            f"{path.name!r} does not say what to write. End it with one of: {endings}."
        )
    return kind


def _written(path: Path, content: bytes) -> Path:
    """A write that fails leaves any earlier file as it was."""
    incoming = path.with_name(f".{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with naming(str(path)):
            incoming.write_bytes(content)
            incoming.replace(path)
    finally:
        incoming.unlink(missing_ok=True)
    return path
