"""Keeping a page short: what its opening has said is not said again, and detail is folded."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from prevalens.report.document import (
    Block,
    Bullets,
    Figure,
    Item,
    Paragraph,
    Section,
    Shown,
    Table,
)


def shortened(section: Section, points: Sequence[Item], opening: Figure | None) -> Section:
    """A section of the page, given the main points and the figure that stands under them.

    A folded one keeps all its words, as it is read on its own.
    """
    if section.shown is not Shown.PAGE:
        return section
    blocks = [block for block in section.blocks if block is not opening]
    if not section.folded:
        blocks = list(_tables_folded([new for block in blocks for new in _unsaid(block, points)]))
    return replace(section, blocks=blocks)


def _unsaid(block: Block, points: Sequence[Item]) -> list[Block]:
    match block:
        case Paragraph(text):
            for point in points:
                text = text.removeprefix(point.text).lstrip()
            return [replace(block, text=text)] if text else []
        case Bullets(items):
            rest = [item for item in items if item not in points]
            return [Bullets(rest)] if rest else []
    return [block]


def _tables_folded(blocks: Sequence[Block]) -> Iterator[Block]:
    """A table after a figure holds the numbers behind it."""
    is_drawn = False
    for block in blocks:
        is_drawn |= isinstance(block, Figure)
        yield replace(block, folded=True) if is_drawn and isinstance(block, Table) else block
