"""What charts with axes share: margins, grid, ticks, titles and guides."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from prevalens.report.charts.axis import Axis, Tick, ticks_across, ticks_up
from prevalens.report.charts.key import add_notes
from prevalens.report.charts.kinds import Guide, Scale
from prevalens.report.charts.lettering import LINE, Lines, intact, spread, widest, wrap
from prevalens.report.charts.marks import INK, WIDTH, Anchor, Box, ChartSheet, Pen, Text, segments
from prevalens.report.charts.palette import AXIS, GRID, GUIDE

HEIGHT = 185.0
MARGIN = 16.0
_SIDE = 92.0
"""The most room for labels to the right of a plot."""

Extent = tuple[float, float]


@dataclass(frozen=True)
class Plot:
    sheet: ChartSheet
    x: Axis
    y: Axis
    densities: bool = False

    @property
    def box(self) -> Box:
        return self.x.start, self.y.end, self.x.end, self.y.start

    def visible(self, guides: Sequence[Guide]) -> list[Guide]:
        shown = (
            each for each in guides if (self.x if each.axis == "x" else self.y).holds(each.value)
        )
        return sorted(shown, key=lambda guide: guide.value)

    def across(self, guide: Guide) -> Box:
        """The ends of a guide's line."""
        left, top, right, bottom = self.box
        if guide.axis == "x":
            return (x := self.x.at(guide.value)), top, x, bottom
        return left, (y := self.y.at(guide.value)), right, y


def values_on(axis: str, guides: Sequence[Guide]) -> list[float]:
    return [guide.value for guide in guides if guide.axis == axis]


def open_plot(
    x: Scale,
    x_span: Extent,
    y: Scale | None,
    y_span: Extent = (0.0, 1.0),
    guides: Sequence[Guide] = (),
    *,
    height: float = HEIGHT,
    left: float = MARGIN,
) -> Plot:
    """A sheet with the axes drawn, and room at the side for the labels of level guides."""
    up = Axis(*y_span, height, 0.0, y is not None and y.log)
    beside = [each for each in guides if each.axis == "y" and each.label and up.holds(each.value)]
    up = replace(up, start=max(height, LINE * len(beside)))
    side = max((widest(wrap(each.label, _SIDE, 3)) + 12 for each in beside), default=0.0)
    levels = ticks_up(y, up) if y else []
    left = max([left, *(widest(tick.lines) + 7 for tick in levels)])
    along = Axis(*x_span, left, WIDTH - max(side, MARGIN), x.log)

    sheet = ChartSheet(top=-LINE / 2 if y else -3, bottom=up.start)
    if levels:
        sheet.add(segments(((left, t.place, along.end, t.place) for t in levels), GRID))
        sheet.add(*(Text(left - 6, tick.place, tick.lines, "end") for tick in levels))
    ticks = ticks_across(x, along)
    stubs = [(tick.place, up.start, tick.place, up.start + 4) for tick in ticks]
    sheet.add(segments([(left, up.start, along.end, up.start), *stubs], AXIS))
    label_ticks(sheet, ticks, sheet.below(12 + LINE * tallest(ticks)) + 2)
    if lines := wrap(x.title, WIDTH - 2, 3):
        centre = min((left + along.end) / 2, WIDTH - widest(lines) / 2)
        y_title = sheet.below(LINE * len(lines) + 1) - 2
        sheet.add(Text(max(centre, widest(lines) / 2), y_title, lines, "middle"))
    return Plot(sheet, along, up, y is None)


def tallest(ticks: Sequence[Tick]) -> int:
    return max((len(tick.lines) for tick in ticks), default=0)


def label_ticks(sheet: ChartSheet, ticks: Sequence[Tick], y: float) -> None:
    sheet.add(*(Text(tick.centre, y, tick.lines, "middle") for tick in ticks))


def add_guides(plot: Plot, guides: Sequence[Guide]) -> None:
    """Draw the guides, labelled above the plot or to its right."""
    if shown := plot.visible(guides):
        plot.sheet.add(segments(map(plot.across, shown), GUIDE))
        _label_beside(plot, [each for each in shown if each.label and each.axis == "y"])
        label_above(plot, [each for each in shown if each.label and each.axis == "x"])


def label_above(plot: Plot, guides: Sequence[Guide], colour: str = INK) -> None:
    """One row of labels, pushed apart if need be; if they cannot fit, numbers and a key."""
    if not guides:
        return
    sheet, key = plot.sheet, []
    labels = _side_by_side([guide.label for guide in guides])
    if labels is None:
        labels = [(str(number),) for number in range(1, len(guides) + 1)]
        key = [f"({number}) {each.label}" for (number,), each in zip(labels, guides)]
    places = [plot.x.at(guide.value) for guide in guides]
    centres = spread(places, [widest(lines) + 6 for lines in labels], -3, WIDTH + 3)
    anchor: Anchor = "middle"
    shifts = [abs(place - centre) for place, centre in zip(places, centres)]
    if len(guides) == 1 and shifts[0] > 1:  # set against the edge, it still covers its line
        centres, anchor = ([0.0], "start") if centres[0] > places[0] else ([WIDTH], "end")
    elif any(shift > widest(lines) / 4 for shift, lines in zip(shifts, labels)):
        sheet.above(min(6 + max(shifts) / 6, 30))
        leaders = ((a, 0, b, sheet.top) for a, b in zip(places, centres))
        sheet.add(segments(leaders, Pen(colour, 0.6)))
    foot = sheet.top
    sheet.above(LINE * max(map(len, labels)))
    for x, lines in zip(centres, labels):
        sheet.add(Text(x, foot - LINE * len(lines) / 2, lines, anchor, colour))
    add_notes(sheet, key)


def _side_by_side(labels: Sequence[str]) -> list[Lines] | None:
    if len(labels) == 1:
        return [wrap(labels[0], WIDTH - 6, 2)]
    for room in (WIDTH, 150, 110, 70, 45):
        wrapped = [wrap(label, room, 3) for label in labels]
        fits = sum(widest(lines) + 6 for lines in wrapped) <= WIDTH
        if fits and all(map(intact, wrapped, labels)):
            return wrapped
    return None


def _label_beside(plot: Plot, guides: Sequence[Guide]) -> None:
    if not guides:
        return
    guides, right, height = guides[::-1], plot.x.end, plot.y.start
    most = min(3, int(height / LINE / len(guides) + 1e-9))
    labels = [wrap(guide.label, WIDTH - right - 11.9, most) for guide in guides]
    places = [plot.y.at(guide.value) for guide in guides]
    centres = spread(places, [LINE * len(lines) for lines in labels], -LINE / 2, height + 6)
    leaders = ((right, a, right + 8, b) for a, b in zip(places, centres))
    plot.sheet.add(segments(leaders, Pen(INK, 0.6)))
    plot.sheet.add(*(Text(right + 11, y, lines) for y, lines in zip(centres, labels)))
