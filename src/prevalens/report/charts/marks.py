"""The two marks that every chart is made of, and the sheet that holds them.

A sheet is `WIDTH` units across, with y downwards from the top of the plot. It grows upwards and
downwards as keys and titles are added, so nothing has to be laid out twice.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import nan
from typing import Literal, NamedTuple

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

from prevalens.inference.distribution import Array
from prevalens.report.charts.lettering import LEADING, LINE, Lines, wrap

WIDTH = 480.0
INK = "#3d3d3d"
EDGE_WIDTH = 0.5

Anchor = Literal["start", "middle", "end"]
SHARE_LEFT = {"start": 0.0, "middle": 0.5, "end": 1.0}
"""How much of a line of text lies to the left of its anchor."""

Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""


class Pen(NamedTuple):
    """A stroke or, with no width, a fill, which may have a thin `edge` of another colour."""

    colour: str
    width: float = 0.0
    dashes: tuple[float, ...] = ()
    rounded: bool = False
    opacity: float = 1.0
    edge: str = ""


class Shape(NamedTuple):
    """On a page it shows its `tip` under the pointer, and leads to its `link`."""

    path: Path
    pen: Pen
    tip: str = ""
    link: str = ""


class Text(NamedTuple):
    """Lines centred on `y`. Without a `size` they follow the chart's own."""

    x: float
    y: float
    lines: Lines
    anchor: Anchor = "start"
    colour: str = INK
    size: float | None = None
    bold: bool = False

    def baselines(self) -> list[tuple[str, float]]:
        """Each line, with how many ems below `y` it stands."""
        first = 0.35 - LEADING * (len(self.lines) - 1) / 2
        return [(line, first + LEADING * index) for index, line in enumerate(self.lines)]


Mark = Shape | Text


@dataclass
class ChartSheet:
    top: float = 0.0
    bottom: float = 0.0
    left: float = 0.0
    right: float = WIDTH
    marks: list[Mark] = field(default_factory=list)

    def add(self, *marks: Mark) -> None:
        self.marks += marks

    def above(self, height: float) -> float:
        """Add a strip at the top, and give its centre."""
        self.top -= height
        return self.top + height / 2

    def below(self, height: float) -> float:
        self.bottom += height
        return self.bottom - height / 2

    def heading(self, text: str) -> None:
        if lines := wrap(text, WIDTH - 2, 3):
            self.add(Text(1, self.above(LINE * len(lines) + 4), lines))


def shape(points: ArrayLike, pen: Pen) -> Shape:
    """A line or area through (x, y) points, broken at each NaN."""
    path = Path(np.asarray(points, float).reshape(-1, 2).round(1))
    path.should_simplify = False  # or a matplotlibrc would decide
    return Shape(path, pen)


def trace(x: Array, y: Array, pen: Pen, within: Box | None = None) -> Shape:
    """A long line or area without the points that make no visible difference."""
    path = shape(np.array([x, y]).T, pen).path
    path.simplify_threshold = 0.2
    path = path.cleaned(remove_nans=True, clip=within, simplify=True)
    path.should_simplify = False
    return Shape(path, pen)


def segments(ends: Iterable[Box], pen: Pen) -> Shape:
    """Separate straight lines, as one path."""
    return shape([(*line, nan, nan) for line in ends], pen)


def rectangles(boxes: Iterable[Box], pen: Pen) -> Shape:
    return shape([(a, b, c, b, c, d, a, d, nan, nan) for a, b, c, d in boxes], pen)


def dots(centres: Iterable[tuple[float, float]], colour: str, diameter: float) -> Shape:
    """Discs, as one path: each is a very short stroke with round ends."""
    pen = Pen(colour, round(diameter, 1), rounded=True)
    return segments(((x, y, x + 0.11, y) for x, y in centres), pen)
