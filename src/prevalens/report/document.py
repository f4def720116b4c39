"""The Document: a report with every word and digit chosen, ready for any format.

Every string is plain text, which a writer must escape. Only `Prose` holds markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Flag, auto
from typing import Literal

from prevalens.findings import Urgency
from prevalens.report.charts.kinds import Chart, Curves, Overlay, Sketch, Spark


class Shown(Flag):
    TERMINAL = auto()
    BRIEFING = auto()
    PAGE = auto()
    EVERYWHERE = TERMINAL | BRIEFING | PAGE


@dataclass(frozen=True)
class Paragraph:
    """A `note` is small print; a `quote` is set apart, to be copied."""

    text: str
    style: Literal["plain", "note", "quote"] = "plain"


@dataclass(frozen=True)
class Heading:
    """A heading within a section."""

    text: str


@dataclass(frozen=True)
class Prose:
    """The author's own Markdown."""

    markdown: str


@dataclass(frozen=True)
class Item:
    """`lead` is an opening sentence or term, set in bold."""

    lead: str
    text: str = ""
    warning: bool = False
    urgency: Urgency = Urgency.INFORMATION
    close_call: bool = False


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Item]


@dataclass(frozen=True)
class KeyFigure:
    value: str
    label: str
    detail: str = ""


@dataclass(frozen=True)
class MainPoints:
    """The main points, with up to three key figures large beside them."""

    items: Sequence[Item]
    figures: Sequence[KeyFigure] = ()


@dataclass(frozen=True)
class Cell:
    """A table cell that is more than text. It sorts by `order`; `link` is a relative URL."""

    text: str
    order: float | None = None
    link: str | None = None
    spark: Spark | None = None
    warning: bool = False
    remark: str = ""
    """A second line. If there is one, it carries the `warning`."""


@dataclass(frozen=True)
class Table:
    """The first column heads the rows. `align` has an `l` or an `r` for each column."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    align: str
    sortable: bool = False
    folded: bool = False
    """Whether a page keeps it closed until it is asked for."""


@dataclass(frozen=True)
class Figure:
    """`name` is unique in its document, and safe in an id or a file name."""

    name: str
    title: str
    alt: str
    chart: Chart
    note: str = ""


@dataclass(frozen=True)
class Formula:
    """A line of mathematics for the page. `mathml` is trusted: it never holds a user's text."""

    mathml: str


@dataclass(frozen=True)
class Frame:
    value: str
    text: str
    overlay: Overlay


@dataclass(frozen=True)
class Slider:
    """One chart, drawn once, with a frame for each position. `start` is the report's own."""

    name: str
    label: str
    alt: str
    chart: Curves
    frames: Sequence[Frame]
    start: int


Block = Paragraph | Heading | Prose | Bullets | MainPoints | Table | Figure | Formula | Slider


@dataclass(frozen=True)
class Section:
    """`topic` is the short name in the contents; `heading` states the finding."""

    name: str
    topic: str
    heading: str
    blocks: Sequence[Block]
    shown: Shown = Shown.PAGE
    is_panel: bool = False
    """A panel starts a page of the briefing and keeps its figures, which a wide screen pairs."""
    folded: bool = False
    """Whether a page shows only its heading until asked, as for all that only checks the work."""


@dataclass(frozen=True)
class Card:
    """A report's line in the index. It holds only strings and numbers, so it can be cached."""

    title: str
    about: str
    headline: str
    figure: str
    figure_label: str
    order: float | None
    date: str
    iso_date: str
    verdicts: Sequence[str]
    """Every call, the most urgent first."""
    failed_checks: Sequence[str]
    figure_detail: str = ""
    remark: str = ""
    """A finding that neither the figure nor a verdict gives."""
    sketch: Sketch | None = None
    actions: Sequence[str] = ()
    """Those of `verdicts` that ask for action."""
    warnings: Sequence[str] = ()
    """Other than failed checks, such as data that are out of date."""
    areas: Sequence[str] = ()


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    """Who and what was tested."""
    author: str
    date: str
    """Such as "Data up to 9 March 2024"; empty for undated rounds."""
    source: str
    """The line under a figure that travels alone."""
    sections: Sequence[Section]
    card: Card
    draft: bool = False
    language: str | None = None
    """That of its words, which a layout's own must match. None means the project's."""

    def shown_in(self, where: Shown) -> list[Section]:
        return [section for section in self.sections if section.shown & where]

    def blocks(self, where: Shown) -> list[Block]:
        return [block for section in self.shown_in(where) for block in section.blocks]

    def figures(self, where: Shown = Shown.EVERYWHERE) -> list[Figure]:
        return [block for block in self.blocks(where) if isinstance(block, Figure)]
