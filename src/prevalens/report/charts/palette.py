"""Colours and line styles. The palette is that of the UK Government Analysis Function."""

from collections.abc import Iterable
from typing import NamedTuple

from prevalens.report.charts.kinds import Role, Tone
from prevalens.report.charts.marks import INK, Pen


class Style(NamedTuple):
    """`text` is the line's colour, darkened where needed for 4.5:1 on white and on every tint."""

    line: Pen
    text: str

    @property
    def colour(self) -> str:
        return self.line.colour

    @property
    def wash(self) -> Pen:
        return Pen(self.colour, opacity=0.18)


# Each has its own dashes, so that greyscale loses nothing.
NAVY = Style(Pen("#12436d", 2.2), "#12436d")
TEAL = Style(Pen("#28a197", 1.8, (7, 2.5)), "#14655e")
MAROON = Style(Pen("#801650", 1.8, (7, 2, 1.8, 2)), "#801650")
ORANGE = Style(Pen("#f46a25", 1.8, (3.5, 2)), "#a33c08")
GREY = Style(Pen("#8a8a8a", 1.3), "#595959")
STYLES = NAVY, TEAL, MAROON, ORANGE, GREY

WHITE = "#ffffff"
PALE = "#a3bbd1"
CROWD = "#bfbfbf"
BANDS = ("#d0dde9", "#a3bbd1", "#7c9dbb")
FAN = ("#fde3d3", "#fbc7a8", "#f8a67c")
GRID = Pen("#e0e0e0", 0.7)
AXIS = Pen("#8a8a8a", 0.8)
GUIDE = Pen(INK, 0.9, (3, 2.5))
TINTS: dict[Tone, str] = {
    "alert": "#efd9e5",
    "doubt": "#fef0e7",
    "neutral": "#e2e2e2",
    "calm": "#bfe3e0",
}
"""The tones of a call, pale enough to write on."""
TONES: dict[Tone, str] = {
    0: "#dde8f2",
    1: "#b4cbe0",
    2: "#8aaccc",
    3: "#42739f",
    4: "#12436d",
    "alert": "#801650",
    "doubt": "#f5935f",
    "neutral": "#eeeeee",
    "easing": "#a9dcd7",
    "calm": "#1b7f77",
    "blank": WHITE,
}
"""Fills for maps. Those that share a map differ in lightness, so greyscale loses nothing."""
DARK_TONES: tuple[Tone, ...] = (3, 4, "alert", "calm")
SPARE_DASHES = ((1.3, 2), (11, 3), (5, 5), (9, 2, 1.5, 2, 1.5, 2), (1.3, 5))

Styles = dict[Role, Style]


def styles(roles: Iterable[Role]) -> Styles:
    """The palette in order, except that a pair of series is navy and orange."""
    pair = {"third", "fourth"}.isdisjoint(roles)
    second = ORANGE if pair else TEAL
    return {
        "main": NAVY,
        "second": second,
        "third": MAROON,
        "fourth": ORANGE,
        "context": GREY,
        "rise": MAROON,
        "fall": TEAL,
    }
