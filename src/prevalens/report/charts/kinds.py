"""The kinds of chart, in data units and with every word already chosen."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypedDict

from prevalens.inference.distribution import Array
from prevalens.scenario.geojson import Boundaries

Role = Literal["main", "second", "third", "fourth", "context", "rise", "fall"]
"""Colour and line style: the palette in order, grey, or the colour of a direction."""

Tone = int | Literal["alert", "doubt", "calm", "easing", "neutral", "blank"]
"""A step of the scale from 0 (pale) to 4 (dark), or a colour with a meaning."""


@dataclass(frozen=True)
class Scale:
    """An axis. Without `limits` it covers the data; `ticks` replaces the automatic ticks."""

    title: str
    label: Callable[[float], str]
    limits: tuple[float, float] | None = None
    ticks: Sequence[float] | None = None
    whole: bool = False
    log: bool = False


@dataclass(frozen=True)
class Guide:
    """A labelled line across the plot, at a value of x or of y."""

    value: float
    label: str = ""
    axis: Literal["x", "y"] = "x"


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    label: str = ""
    role: Role = "second"


@dataclass(frozen=True)
class Curve:
    """A labelled line. `shade` fills under it between two x; `mark` drops a line at one."""

    x: Array
    y: Array
    label: str = ""
    role: Role = "main"
    shade: tuple[float, float] | None = None
    mark: float | None = None


@dataclass(frozen=True)
class Curves:
    """Densities, risk against capacity, precision against tests.

    With no `y` the heights are densities: no axis is drawn, and a spike or a context curve may
    run off the top.
    """

    x: Scale
    y: Scale | None
    curves: Sequence[Curve]
    guides: Sequence[Guide] = ()
    points: Sequence[Point] = ()


@dataclass(frozen=True)
class Bars:
    """The chance of each count (or evenly spaced run of counts), with the interval picked out."""

    x: Scale
    y: Scale
    counts: Array
    chances: Array
    inside: tuple[float, float]
    inside_label: str


@dataclass(frozen=True)
class Range:
    """An estimate with its interval, beside the raw figure. With no `middle`, only the interval."""

    label: str
    lower: float
    middle: float | None
    upper: float
    raw: float | tuple[float, float] | None = None
    """Two limits where its count is a range."""
    role: Role = "main"


@dataclass(frozen=True)
class Forest:
    """One range a line, top to bottom as given; 60 at most."""

    x: Scale
    ranges: Sequence[Range]
    range_label: str
    raw_label: str = ""
    guides: Sequence[Guide] = ()


@dataclass(frozen=True)
class Band:
    lower: Array
    upper: Array
    label: str


@dataclass(frozen=True)
class Fan:
    """A forecast's line in nested bands (widest first), from the latest estimate onwards."""

    times: Array
    middle: Array
    bands: Sequence[Band]
    label: str


@dataclass(frozen=True)
class History:
    """Estimates over time; NaN leaves a gap.

    `joined` draws a line in nested bands (widest first), otherwise dots with ranges. `x.ticks`
    offers positions, of which as many are labelled as fit.
    """

    x: Scale
    y: Scale
    times: Array
    middle: Array
    middle_label: str
    bands: Sequence[Band]
    joined: bool
    raw: Array | None = None
    raw_label: str = ""
    forecast: Fan | None = None
    guides: Sequence[Guide] = ()
    raw_range: Band | None = None
    """In place of `raw`, where a count is a range."""


@dataclass(frozen=True)
class Dots:
    """Equally likely values stacked as dots, coloured by their side of a threshold."""

    x: Scale
    values: Array
    threshold: Guide
    below_label: str
    above_label: str


@dataclass(frozen=True)
class People:
    """1,000 individuals in labelled groups of (label, count, role)."""

    groups: Sequence[tuple[str, int, Role]]


@dataclass(frozen=True)
class Regions:
    """A map of labelled regions from left to right; each border gives an x for each height."""

    x: Scale
    y: Scale
    heights: Array
    borders: Sequence[Array]
    labels: Sequence[str]
    tones: Sequence[Tone]
    points: Sequence[Point] = ()


@dataclass(frozen=True)
class MapLayer:
    """One shading of a map: each area's tone, and the tip that a pointer over it shows."""

    title: str
    key: Mapping[Tone, str]
    tones: Mapping[str, Tone]
    tips: Mapping[str, str]


@dataclass(frozen=True)
class Choropleth:
    """A map for each of one or two layers. An area with no tone is hatched."""

    boundaries: Boundaries
    layers: Sequence[MapLayer]
    no_data: str
    links: Mapping[str, str]
    most_points: int = 30_000


@dataclass(frozen=True)
class Spark:
    """A word-sized line for a table cell, from zero to `top`; None leaves a gap."""

    values: Sequence[float | None]
    top: float


class Sketch(TypedDict):
    """A card's picture: SVG paths in a box of 300 by 60, and the words under its two ends."""

    line: str
    area: str
    ends: list[str]


Chart = Curves | Bars | Forest | History | Dots | People | Regions | Choropleth | Spark
Overlay = Sequence[Curve | Guide | Point]
"""What one slider frame adds to a `Curves` chart."""
