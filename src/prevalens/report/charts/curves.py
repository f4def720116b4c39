"""Curves, and the frames that a slider lays over them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.report.charts.axis import extent
from prevalens.report.charts.key import Entry, add_key, dot
from prevalens.report.charts.kinds import Curve, Curves, Guide, Overlay, Point
from prevalens.report.charts.lettering import LINE
from prevalens.report.charts.marks import Pen, Shape, Sheet, dots, segments, trace
from prevalens.report.charts.palette import ORANGE, SPARE_DASHES, WHITE, Style, Styles, styles
from prevalens.report.charts.plot import (
    HEIGHT,
    Plot,
    Span,
    add_guides,
    label_above,
    open_plot,
    values_on,
)
from prevalens.report.charts.space import Space, apart, area, covered, follow

_MOVING_GUIDE = Pen(ORANGE.colour, 1.8)


def curves(chart: Curves) -> Sheet:
    return with_frames(chart, [])[0]


def with_frames(chart: Curves, overlays: Sequence[Overlay]) -> tuple[Sheet, list[Sheet]]:
    """The chart, on axes that fit every overlay, and a sheet of marks for each overlay."""
    items = [*chart.curves, *chart.guides, *chart.points, *(i for each in overlays for i in each)]
    lines = [item for item in items if isinstance(item, Curve)]
    points = [item for item in items if isinstance(item, Point)]
    guides = [item for item in items if isinstance(item, Guide)]
    palette = styles(item.role for item in items if not isinstance(item, Guide))

    across = [*(line.x for line in lines), [p.x for p in points], values_on("x", guides)]
    x_span = extent(chart.x, across)
    if chart.y:
        up = [*(line.y for line in lines), [p.y for p in points], values_on("y", guides)]
        y_span = extent(chart.y, up, zero=True)
    else:
        y_span = 0.0, _ceiling(lines, x_span) * HEIGHT / (HEIGHT - LINE - 8)
    plot = open_plot(chart.x, x_span, chart.y, y_span, chart.guides)
    sheet = plot.sheet
    key = _draw_fixed(plot, chart, palette)
    add_guides(plot, chart.guides)

    # A moving guide carries its label, unless fixed labels are in the way.
    carried = not any(guide.label and guide.axis == "x" for guide in plot.visible(chart.guides))
    frames = [Sheet(top=sheet.top) for _ in overlays]
    keys = [
        _draw_frame(replace(plot, sheet=frame), overlay, palette, carried)
        for frame, overlay in zip(frames, overlays)
    ]
    sheet.top = min(each.top for each in [sheet, *frames])
    sheet.heading(chart.y.title if chart.y else "")
    add_key(sheet, key)
    for frame, entries in zip(frames, keys):
        frame.top = sheet.top
        add_key(frame, entries)
    sheet.top = min(each.top for each in [sheet, *frames])
    return sheet, frames


def add_points(plot: Plot, space: Space, points: Sequence[Point], palette: Styles) -> list[Entry]:
    """Draw and label the points; give key entries for those with no room for a label."""
    shown = [point for point in points if plot.x.holds(point.x) and plot.y.holds(point.y)]
    centres = [_draw_point(plot, point, palette[point.role]) for point in shown]
    for x, y in centres:
        space.taken |= area((x, y, x, y), 3)
    key = []
    for point, centre in zip(shown, centres):
        style = palette[point.role]
        if text := space.label(point.label, style.text, [centre], 7):
            plot.sheet.add(text)
        else:
            key.append(Entry(point.label, [dot(style.colour, 8)], style.text))
    return key


def _draw_fixed(plot: Plot, chart: Curves, palette: Styles) -> list[Entry]:
    looks = _distinct(chart.curves, palette)
    for curve, style in zip(chart.curves, looks):
        _draw_under(plot, curve, style)
    lines = [_line(plot, curve, style.line) for curve, style in zip(chart.curves, looks)]
    layers = sorted(zip(chart.curves, lines), key=lambda pair: pair[0].role != "context")
    plot.sheet.add(*(line for _, line in layers))
    if not chart.points and not any(curve.label for curve in chart.curves):
        return []

    tracks = [follow(line) for line in lines]
    inks = [covered(*track) for track in tracks]
    space = Space(plot.box)
    rules = [plot.across(guide) for guide in plot.visible(chart.guides)]
    rules += [drop for curve in chart.curves for drop in _drop(plot, curve)]
    space.taken = reduce(or_, [*inks, *map(area, rules)], 0)
    key = add_points(plot, space, chart.points, palette)
    unplaced = set()
    for index in sorted(range(len(lines)), key=lambda i: chart.curves[i].role != "main"):
        if label := chart.curves[index].label:
            others = reduce(or_, inks[:index] + inks[index + 1 :], 0)
            anchors = apart(_anchors(*tracks[index]), others)
            if text := space.label(label, looks[index].text, anchors, 5, others):
                plot.sheet.add(text)
            else:
                unplaced.add(index)
    return [
        Entry(chart.curves[i].label, [looks[i].line], looks[i].text) for i in sorted(unplaced)
    ] + key


def _draw_frame(plot: Plot, overlay: Overlay, palette: Styles, carried: bool) -> list[Entry]:
    """Labels go in a key, which stays still while the marks move."""
    key = []
    for item in overlay:
        if isinstance(item, Curve):
            style = palette[item.role]
            _draw_under(plot, item, style)
            plot.sheet.add(_line(plot, item, style.line))
            key.append(Entry(item.label, [style.line], style.text))
    guides = plot.visible([item for item in overlay if isinstance(item, Guide)])
    if guides:
        plot.sheet.add(segments(map(plot.across, guides), _MOVING_GUIDE))
        above = [guide for guide in guides if carried and guide.label and guide.axis == "x"]
        label_above(plot, above, ORANGE.text)
        key += [Entry(g.label, [_MOVING_GUIDE], ORANGE.text) for g in guides if g not in above]
    for item in overlay:
        if isinstance(item, Point) and plot.x.holds(item.x) and plot.y.holds(item.y):
            style = palette[item.role]
            _draw_point(plot, item, style)
            key.append(Entry(item.label, [dot(style.colour, 8)], style.text))
    return key


def _distinct(lines: Sequence[Curve], palette: Styles) -> list[Style]:
    """Each curve's style, with other dashes for a labelled curve whose role is already used."""
    seen: Counter[str] = Counter()
    looks = []
    for curve in lines:
        style = palette[curve.role]
        if curve.label:
            if repeats := seen[curve.role]:
                dashes = SPARE_DASHES[(repeats - 1) % len(SPARE_DASHES)]
                style = style._replace(line=style.line._replace(dashes=dashes))
            seen[curve.role] += 1
        looks.append(style)
    return looks


def _ceiling(lines: Sequence[Curve], span: Span) -> float:
    """The greatest density to show: the main curves whole, and others within reason."""
    peaks = [(curve.role, _peak(curve, span)) for curve in lines]
    main = max((peak for role, peak in peaks if role == "main"), default=0.0)
    main = main or max((peak for _, peak in peaks), default=0.0) or 1.0
    return max([main, *(min(p, main * (1.5 if role == "context" else 4)) for role, p in peaks)])


def _peak(curve: Curve, span: Span) -> float:
    """A density's height, leaving out most of a spike against either edge."""
    low, high = span
    x, y = curve.x, curve.y
    if not len(x):
        return 0.0
    rim = 0.02 * (high - low)
    top = y.argmax()
    if low + rim <= x[top] <= high - rim and y[top] < np.inf:
        return float(y[top])
    finite = np.isfinite(y)
    whole = y[finite & (x >= low) & (x <= high)].max(initial=0.0)
    inner = y[finite & (x >= low + rim) & (x <= high - rim)].max(initial=0.0)
    return float(min(whole, 2.5 * inner) or whole)


def _anchors(x: Array, y: Array) -> list[tuple[float, float]]:
    """Places on a line to try a label, from the highest down."""
    if not len(x):
        return []
    tried = np.concatenate([[y.argmin()], np.arange(0, len(x), max(6, len(x) // 40))])
    tried = tried[y[tried].argsort(kind="stable")]
    return list(zip(x[tried].tolist(), y[tried].tolist()))


def _line(plot: Plot, curve: Curve, pen: Pen) -> Shape:
    return trace(plot.x.places(curve.x), plot.y.places(curve.y), pen, plot.box)


def _drop(plot: Plot, curve: Curve) -> list[tuple[float, float, float, float]]:
    """The ends of the line from the curve to the axis at its mark, if it has one in view."""
    if curve.mark is None or not len(curve.x) or not plot.x.holds(curve.mark):
        return []
    x, top = plot.x.at(curve.mark), np.interp(curve.mark, curve.x, plot.y.clamped(curve.y))
    return [(x, float(top), x, plot.y.start)] if np.isfinite(top) else []


def _draw_under(plot: Plot, curve: Curve, style: Style) -> None:
    if curve.shade and len(curve.x):
        x, y = plot.x.places(curve.x), np.fmin(plot.y.clamped(curve.y), plot.y.start)
        left, right = max(plot.x.at(curve.shade[0]), x[0]), min(plot.x.at(curve.shade[1]), x[-1])
        if left < right:
            inside = slice(*x.searchsorted([left, right]))
            first, last = np.interp([left, right], x, y)
            outline = np.concatenate([[left, left], x[inside], [right, right]])
            heights = np.concatenate([[plot.y.start, first], y[inside], [last, plot.y.start]])
            plot.sheet.add(trace(outline, heights, style.wash))
    if drop := _drop(plot, curve):
        plot.sheet.add(segments(drop, Pen(style.colour, 1.2)))


def _draw_point(plot: Plot, point: Point, style: Style) -> tuple[float, float]:
    centre = plot.x.at(point.x), plot.y.at(point.y)
    plot.sheet.add(dots([centre], WHITE, 10), dots([centre], style.colour, 8))
    return centre
