"""A key, for whatever cannot be labelled where it stands."""

from collections.abc import Sequence
from typing import NamedTuple

from prevalens.report.charts.lettering import LINE, Lines, widest, wrap
from prevalens.report.charts.marks import INK, WIDTH, Pen, Sheet, Text, dots, rectangles, segments

_SAMPLE = 22


class Entry(NamedTuple):
    """A label after a sample of its pens: a patch for a fill, a dot for a round pen, or a line."""

    label: str
    pens: Sequence[Pen] = ()
    colour: str = INK


def dot(colour: str, diameter: float) -> Pen:
    return Pen(colour, diameter, rounded=True)


def add_key(sheet: Sheet, entries: Sequence[Entry]) -> None:
    """Flow the entries in rows across the top of the sheet."""
    rows: list[list[tuple[float, Lines, Entry]]] = []
    x = WIDTH
    for entry in entries:
        indent = _SAMPLE + 5 if entry.pens else 0
        if lines := wrap(entry.label, WIDTH - indent - 2, 2):
            length = indent + widest(lines)
            if x + length > WIDTH:
                rows.append([])
                x = 1
            rows[-1].append((x, lines, entry))
            x += length + 10
    if rows:
        sheet.above(4)
    for row in reversed(rows):
        y = sheet.above(LINE * max(len(lines) for _, lines, _ in row) + 1)
        for x, lines, entry in row:
            for pen in entry.pens:
                if pen.rounded:
                    sheet.add(dots([(x + _SAMPLE / 2, y)], pen.colour, pen.width))
                elif pen.width:
                    sheet.add(segments([(x, y, x + _SAMPLE, y)], pen))
                else:
                    sheet.add(rectangles([(x, y - 5, x + _SAMPLE, y + 5)], pen))
            sheet.add(Text(x + _SAMPLE + 5 if entry.pens else x, y, lines, colour=entry.colour))
