"""A key, for whatever cannot be labelled where it stands."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from prevalens.report.charts.lettering import LINE, Lines, widest, wrap
from prevalens.report.charts.marks import (
    INK,
    WIDTH,
    ChartSheet,
    Pen,
    Shape,
    Text,
    dots,
    rectangles,
    segments,
)


class Entry(NamedTuple):
    """A label after a sample of its pens: a patch for a fill, a dot for a round pen, or a line."""

    label: str
    pens: Sequence[Pen]
    colour: str = INK


def dot(colour: str, diameter: float) -> Pen:
    return Pen(colour, diameter, rounded=True)


def add_key(sheet: ChartSheet, entries: Sequence[Entry]) -> None:
    """Flow the entries in rows across the top of the sheet."""
    rows: list[list[tuple[float, int, Lines, Entry]]] = []
    x = WIDTH
    for entry in entries:
        sample = max([10 if pen.rounded else 22 for pen in entry.pens])
        if lines := wrap(entry.label, WIDTH - sample - 7, 2):
            length = sample + 5 + widest(lines)
            if x + length > WIDTH:
                rows.append([])
                x = 1
            rows[-1].append((x, sample, lines, entry))
            x += length + 8
    if rows:
        sheet.above(4)
    for row in reversed(rows):
        y = sheet.above(LINE * max([len(lines) for _, _, lines, _ in row]) + 1)
        for x, sample, lines, entry in row:
            sheet.add(*[_sample(pen, x, x + sample, y) for pen in entry.pens])
            sheet.add(Text(x + sample + 5, y, lines, colour=entry.colour))


def add_notes(sheet: ChartSheet, notes: Sequence[str]) -> None:
    """Set the notes in columns across the top of the sheet."""
    columns = max(int(WIDTH / (widest(notes) + 8)), 1)
    for first in reversed(range(0, len(notes), columns)):
        y = sheet.above(LINE)
        for column, note in enumerate(notes[first : first + columns]):
            sheet.add(Text(1 + column * WIDTH / columns, y, wrap(note, WIDTH - 2)))


@lru_cache(maxsize=64)
def _sample(pen: Pen, left: float, right: float, y: float) -> Shape:
    if pen.rounded:
        return dots([((left + right) / 2, y)], pen.colour, pen.width)
    if pen.width:
        return segments([(left, y, right, y)], pen)
    return rectangles([(left, y - 5, right, y + 5)], pen)
