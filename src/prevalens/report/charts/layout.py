"""From any kind of chart to its sheet of marks."""

from math import isfinite, nan

from prevalens.report.charts.choropleth import choropleth
from prevalens.report.charts.curves import curves
from prevalens.report.charts.kinds import (
    Bars,
    Chart,
    Choropleth,
    Curves,
    Dots,
    Forest,
    History,
    People,
    Regions,
    Spark,
)
from prevalens.report.charts.lettering import LARGEST, LEADING, wrap
from prevalens.report.charts.marks import WIDTH, ChartSheet, Pen, Text, dots, segments, shape
from prevalens.report.charts.palette import GREY, GRID, NAVY
from prevalens.report.charts.ranges import forest, history
from prevalens.report.charts.regions import regions
from prevalens.report.charts.tallies import bars, people, stacked_dots


def lay_out(chart: Chart) -> ChartSheet:
    match chart:
        case Curves():
            return curves(chart)
        case Bars():
            return bars(chart)
        case Forest():
            return forest(chart)
        case History():
            return history(chart)
        case Dots():
            return stacked_dots(chart)
        case People():
            return people(chart)
        case Regions():
            return regions(chart)
        case Choropleth():
            return choropleth(chart)
        case Spark():
            return _spark(chart)


def captioned(chart: Chart, title: str, notes: list[str]) -> ChartSheet:
    """A chart that travels alone: under its title, over its notes, and with a margin."""
    sheet = lay_out(chart)
    size, bold_stretch = 13.0, 1.2
    lines = wrap(title, WIDTH * LARGEST / size / bold_stretch, 8)
    y = sheet.above(size * LEADING * len(lines) + 10) - 4
    sheet.add(Text(1, y, lines, size=size, bold=True))
    size = 8.5
    for note in filter(None, notes):
        lines = wrap(note, WIDTH * LARGEST / size, 8)
        y = sheet.below(size * LEADING * len(lines) + 4) + 2
        sheet.add(Text(1, y, lines, colour=GREY.text, size=size))
    return ChartSheet(sheet.top - 14, sheet.bottom + 14, -16, WIDTH + 16, sheet.marks)


def _spark(chart: Spark) -> ChartSheet:
    sheet = ChartSheet(bottom=22, right=80)
    values = [nan if value is None else value for value in chart.values]
    step, top = 74 / max(len(values) - 1, 1), chart.top or 1.0
    points = [
        (77 - step * (len(values) - 1 - index), 19 - 16 * min(value / top, 1.0))
        for index, value in enumerate(values)
    ]
    known = [False, *map(isfinite, values), False]
    # Dots mark the latest value, and any that has no neighbour to be joined to.
    alone = [p for i, p in enumerate(points) if known[i : i + 3] == [False, True, False]]
    latest = [point for point in points if isfinite(point[1])][-1:]
    sheet.add(segments([(3, 19, 77, 19)], GRID), shape(points, Pen(NAVY.colour, 1.4)))
    sheet.add(dots(alone, NAVY.colour, 2.5), dots(latest, NAVY.colour, 4.5))
    return sheet
