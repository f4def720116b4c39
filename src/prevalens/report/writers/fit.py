"""Keeping a briefing to one page if it nearly fits there, and otherwise to two if it can be.

Only Word itself can lay out a Word file, so heights are estimated, in millimetres, from the
length of the text. The constants were fitted to both packaged layouts, and err on the tall side.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from math import ceil

from prevalens.findings import Urgency
from prevalens.report.document import (
    Block,
    Bullets,
    Document,
    Figure,
    MainPoints,
    Paragraph,
    Prose,
    Section,
    Shown,
    Table,
)
from prevalens.report.writers.drawings import Drawings
from prevalens.report.writers.tables import cells

_PAGE = {"a4": 260, "letter": 242}
_LINE = 4.8
_ROW = 5.2
_BREAKABLE = 14
_COMPACT = 0.87
"""The height of the compact layout, as a share of the usual one."""
_SAFETY = 1.06
"""A little more height can move a whole table or figure to the next page."""


def fitted(document: Document, paper: str, drawings: Drawings) -> tuple[Document, bool]:
    """The briefing, and whether to set it compactly.

    Figures after the first are left out if that brings it within two pages. No table ever is.
    """
    whole = document = replace(document, sections=document.shown_in(Shown.BRIEFING))
    if any(section.is_panel for section in whole.sections):
        return _before_panels(whole, paper, drawings), False
    while True:
        heights = [height / _PAGE[paper] for height in _heights(document, drawings)]
        if _pages(heights, _COMPACT * _SAFETY) <= 2:
            nearly_one = _pages(heights, 1) > 0.98 and _pages(heights, _COMPACT) < 1.1
            return document, nearly_one or _pages(heights, _SAFETY) > 2
        figures = [block for block in document.blocks(Shown.BRIEFING) if isinstance(block, Figure)]
        if len(figures) < 2:
            return whole, False
        document = replace(document, sections=[_without(figures[-1], s) for s in document.sections])


def _before_panels(document: Document, paper: str, drawings: Drawings) -> Document:
    """A bulletin's first page gives up its figure, sooner than leave it alone on the next."""
    opening = list(takewhile(lambda section: not section.is_panel, document.sections))
    height = sum(_heights(replace(document, sections=opening), drawings))
    figures = [block for one in opening for block in one.blocks if isinstance(block, Figure)]
    if height <= _PAGE[paper] or not figures:
        return document
    return replace(document, sections=[_without(figures[0], one) for one in document.sections])


def _without(figure: Figure, section: Section) -> Section:
    return replace(section, blocks=[block for block in section.blocks if block is not figure])


def _pages(heights: list[float], scale: float) -> float:
    """A block that would straddle two pages starts the second."""
    at = 0.0
    for share in (height * scale for height in heights):
        at = (ceil(at) if at + share > ceil(at) else at) + share
    return at


def _heights(document: Document, drawings: Drawings) -> Iterator[float]:
    title = len(document.title)
    yield 28 + (7 * ceil(title / 58) if title > 70 else 10 * ceil(title / 34))
    for section in document.sections:
        first, *rest = [
            height for block in section.blocks for height in _block(block, drawings)
        ] or [0]
        yield from (12 + first, *rest)


def _block(block: Block, drawings: Drawings) -> list[float]:
    """The height of each piece that cannot be split."""
    match block:
        case MainPoints(items, figures):
            # Word has the key figures above the points, and the PDF beside them.
            texts = [f"{item.lead} {item.text}" for item in items]
            tallest = max(25 + sum(map(_text, texts)), sum(_text(text, 68) for text in texts))
            boxed = sum(item.warning or item.urgency is Urgency.ACTION for item in items)
            return [max(tallest + 4 * boxed, 26 * len(figures))]
        case Bullets(items):
            return [_text(f"{item.lead} {item.text}") for item in items]
        case Prose(markdown):
            return [_text(piece) for piece in re.split(r"\n\s*(?=[\n*|#+-]|\d+\.)", markdown)]
        case Paragraph(text):
            return [_text(text)]
        case Table() if len(block.rows) >= _BREAKABLE:
            return [8, *(_ROW for _ in block.rows), _ROW]
        case Table():
            second_lines = sum(any(cell.remark for cell in row) for row in cells(block))
            return [8 + _ROW * (len(block.rows) + second_lines + 1)]
        case Figure():
            width, height = re.findall(r'viewBox="\S+ \S+ (\S+) (\S+)"', drawings.svg(block))[0]
            return [16 + min(132 * float(height) / float(width), 200)]
    return []


def _text(text: str, width: int = 100) -> float:
    return 1.7 + _LINE * ceil(len(text) / width)
