"""Finding clear space on a plot for direct labels.

An area is a set of small square cells held as the bits of one integer, so that asking whether a
label would touch anything is a single `&`.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.report.charts.lettering import LINE, Lines, intact, widest, wrap
from prevalens.report.charts.marks import (
    SHARE_LEFT,
    WIDTH,
    Anchor,
    Box,
    Mark,
    Pen,
    Shape,
    Text,
    segments,
)

_CELL = 2
_BORDER = 16
_COLUMNS = int(WIDTH + 2 * _BORDER) // _CELL

Occupancy = int
Place = tuple[float, float]
Spot = tuple[float, float, Anchor]


class Space:
    """The inside of a plot, and how much of it is taken."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self.taken: Occupancy = 0
        self.labelled: Occupancy = 0

    def claim(self, spot: Spot, lines: Lines, colour: str, shun: Occupancy = 0) -> Text | None:
        """The label, if it fits at this spot and keeps its distance from the area to `shun`."""
        x, y, anchor = spot
        across, half = widest(lines), LINE * len(lines) / 2 - 1
        left = x - across * SHARE_LEFT[anchor]
        box = left, y - half, left + across, y + half
        if left < self.box[0] + 2 or box[2] > self.box[2] or box[1] < self.box[1]:
            return None
        if box[3] > self.box[3] - 1 or area(box) & self.taken or area(box, 4) & shun:
            return None
        self.labelled |= area(box, 1)
        self.taken |= self.labelled
        return Text(x, y, lines, anchor, colour)

    def beside(
        self, text: str, colour: str, points: Sequence[Place], gap: float, shun: Occupancy = 0
    ) -> list[Mark]:
        """The label above or next to the first of the points that has room for it."""
        for x, y in points:
            for lines in wrappings(text):
                rise = LINE * len(lines) / 2 + gap - 2
                spots: list[Spot] = [
                    (x, y - rise - 1, "middle"),
                    (x + gap, y - rise, "start"),
                    (x - gap, y - rise, "end"),
                    (x + gap + 3, y, "start"),
                    (x - gap - 3, y, "end"),
                ]
                for spot in spots:
                    if placed := self.claim(spot, lines, colour, shun):
                        return [placed]
        return []

    def pointing(
        self, text: str, colour: str, points: Sequence[Place], gap: float, shun: Occupancy = 0
    ) -> list[Mark]:
        """The label further off, with a pointer that crosses no label and nothing shunned."""
        ways = (1, 0), (-1, 0), (0, -1)
        for reach, (x, y), (right, down) in product((18, 32, 48, 70), points, ways):
            end_x, end_y = x + right * reach, y + down * reach
            if not (self.box[0] <= end_x <= self.box[2] and end_y > self.box[1]):
                continue
            start_x, start_y = x + right * gap, y + down * gap
            pointer = area((min(start_x, end_x), end_y, max(start_x, end_x), start_y))
            if pointer & (shun | self.labelled):
                continue
            for lines in wrappings(text):
                level = end_y + down * LINE * len(lines) / 2
                spots: list[Spot] = [(end_x + 3 * right, level, "end" if right < 0 else "start")]
                if down:
                    first, last = max(x - 4, self.box[0] + 2), min(x + 4, self.box[2])
                    spots = [(first, level, "start"), (x, level, "middle"), (last, level, "end")]
                for spot in spots:
                    if placed := self.claim(spot, lines, colour, shun):
                        self.taken |= pointer
                        line = segments([(start_x, start_y, end_x, end_y)], Pen(colour, 0.6))
                        return [line, placed]
        return []


@lru_cache(maxsize=512)
def wrappings(text: str) -> list[Lines]:
    """The ways to set a label with its words whole, widest first."""
    ways = dict.fromkeys(wrap(text, room, 3) for room in (220, 140, 90))
    return [lines for lines in ways if lines and intact(lines, text)]


def area(box: Box, grow: float = 0.0) -> Occupancy:
    left, top = int(box[0] - grow + _BORDER) // _CELL, int(box[1] - grow + _BORDER) // _CELL
    right, bottom = int(box[2] + grow + _BORDER) // _CELL, int(box[3] + grow + _BORDER) // _CELL
    return _block(right - left + 1, bottom - top + 1) << (top * _COLUMNS + left)


def follow(line: Shape) -> tuple[Array, Array]:
    """Points along a traced line, closer together than the cells."""
    codes = np.asarray(line.path.codes)[:-1]  # the last is the code to stop
    x, y = np.asarray(line.path.vertices)[:-1].T
    if len(x) < 2:
        return x, y
    steps = np.hypot(x[1:] - x[:-1], y[1:] - y[:-1]) * (codes[1:] != line.path.MOVETO)
    travelled = np.concatenate([[0.0], steps.cumsum()])
    stops = np.arange(0, travelled[-1] + 1e-9, 0.9 * _CELL)
    return np.interp(stops, travelled, x), np.interp(stops, travelled, y)


def covered(x: Array, y: Array) -> Occupancy:
    """The cells that hold these points."""
    cells = ((y + _BORDER) / _CELL).astype(int) * _COLUMNS + ((x + _BORDER) / _CELL).astype(int)
    bits = np.zeros(cells.max(initial=0) + 1, bool)
    bits[cells] = True
    return int.from_bytes(np.packbits(bits, bitorder="little").tobytes(), "little")


def apart(points: Sequence[Place], others: Occupancy) -> list[Place]:
    """The points at which a line can be told from the others."""
    return [(x, y) for x, y in points if not area((x, y, x, y), 2) & others]


@lru_cache(maxsize=1024)
def _block(columns: int, rows: int) -> Occupancy:
    return int.from_bytes(((1 << columns) - 1).to_bytes(_COLUMNS // 8, "little") * rows, "little")
