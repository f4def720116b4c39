"""Curves, and the frames that a slider lays over them."""

from collections import Counter
from collections.abc import Sequence
from copy import copy
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from prevalens.inference.distribution import Array
from prevalens.report.charts.axis import extent
from prevalens.report.charts.key import Entry, add_key, dot
from prevalens.report.charts.kinds import Curve, Curves, Guide, Overlay, Point
from prevalens.report.charts.label_placement import Space, apart, area, covered, follow
from prevalens.report.charts.lettering import LINE
from prevalens.report.charts.marks import Box, ChartSheet, Pen, Shape, dots, segments, trace
from prevalens.report.charts.palette import ORANGE, SPARE_DASHES, WHITE, Style, Styles, styles
from prevalens.report.charts.plot import (
    HEIGHT,
    Extent,
    Plot,
    add_guides,
    label_above,
    open_plot,
    values_on,
)

_MOVING_GUIDE = Pen(ORANGE.colour, 1.8)


class _Drawn(NamedTuple):
    curve: Curve
    style: Style
    under: list[Shape]
    line: Shape

    @property
    def entry(self) -> Entry:
        return Entry(self.curve.label, [self.style.line], self.style.text)


_FLAT = 1e-30
"""Too low a density to scale an axis to."""


def curves(chart: Curves) -> ChartSheet:
    return with_frames(chart, [])[0]


def with_frames(chart: Curves, overlays: Sequence[Overlay]) -> tuple[ChartSheet, list[ChartSheet]]:
    """The chart, on axes that fit every overlay, and a sheet of marks for each overlay."""
    items = [*chart.curves, *chart.guides, *chart.points, *(i for each in overlays for i in each)]
    lines = [item for item in items if isinstance(item, Curve)]
    points = [item for item in items if isinstance(item, Point)]
    guides = [item for item in items if isinstance(item, Guide)]
    palette = styles(item.role for item in items if not isinstance(item, Guide))

    across: list[ArrayLike] = [
        *(line.x for line in lines),
        [p.x for p in points],
        values_on("x", guides),
    ]
    x_span = extent(chart.x, across)
    if chart.y:
        up: list[ArrayLike] = [
            *(line.y for line in lines),
            [p.y for p in points],
            values_on("y", guides),
        ]
        y_span = extent(chart.y, up, zero=True)
    else:
        y_span = 0.0, _ceiling(lines, x_span) * HEIGHT / (HEIGHT - LINE - 8)
    plot = open_plot(chart.x, x_span, chart.y, y_span, chart.guides)
    sheet = plot.sheet
    space = Space(plot.box)
    crossed = any(not isinstance(item, Point) for each in overlays for item in each)
    key = _draw_fixed(plot, space, chart, palette, crossed)
    add_guides(plot, chart.guides)

    # A moving guide carries its label, unless fixed labels are in the way.
    carried = not any(guide.label and guide.axis == "x" for guide in plot.visible(chart.guides))
    frames = [ChartSheet(top=sheet.top) for _ in overlays]
    keys = [
        _draw_frame(
            Plot(frame, plot.x, plot.y, plot.densities), copy(space), overlay, palette, carried
        )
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
    shown.sort(key=lambda point: -point.x)  # labels lean right, over their neighbours
    centres = [_draw_point(plot, point, palette[point.role]) for point in shown]
    for x, y in centres:
        space.taken |= area((x, y, x, y), 3)
    key = []
    for point, centre in zip(shown, centres):
        style = palette[point.role]
        words = point.label, style.text, [centre], 7
        label = space.beside(*words) or space.pointing(*words)
        plot.sheet.add(*label)
        if not label:
            key.append(Entry(point.label, [dot(style.colour, 8)], style.text))
    return key


def _draw_fixed(
    plot: Plot, space: Space, chart: Curves, palette: Styles, crossed: bool
) -> list[Entry]:
    """If moving marks would be `crossed` over direct labels, the curves are named in the key."""
    drawn = [_draw(plot, *pair) for pair in zip(chart.curves, _distinct(chart.curves, palette))]
    plot.sheet.add(*(shape for each in drawn for shape in each.under))
    # Dashed lines go over the solid one, so that both show where they coincide.
    layers = {"context": 0, "main": 1}
    plot.sheet.add(
        *(each.line for each in sorted(drawn, key=lambda d: layers.get(d.curve.role, 2)))
    )
    named = [] if crossed else [i for i, each in enumerate(drawn) if each.curve.label]

    tracks = [follow(each.line) for each in drawn]
    inks = [covered(*track) for track in tracks]
    rules = [plot.across(guide) for guide in plot.visible(chart.guides)]
    rules += [box for each, track in zip(drawn, tracks) for box in _under(plot, each.curve, *track)]
    space.taken = reduce(or_, [*inks, *(area(rule, 2) for rule in rules)], 0)
    key = add_points(plot, space, chart.points, palette)
    labels = {}
    for index in sorted(named, key=lambda i: chart.curves[i].role != "main"):
        curve, style = drawn[index].curve, drawn[index].style
        others = reduce(or_, inks[:index] + inks[index + 1 :], 0)
        anchors = apart(_anchors(*tracks[index]), others)
        words = curve.label, style.text
        labels[index] = (
            space.beside(*words, anchors[:8], 5, others)
            or space.pointing(*words, anchors[:8], 2, others)
            or space.beside(*words, anchors[8:], 5, others)
        )
        plot.sheet.add(*labels[index])
    return [each.entry for i, each in enumerate(drawn) if not labels.get(i)] + key


def _draw_frame(
    plot: Plot, space: Space, overlay: Overlay, palette: Styles, carried: bool
) -> list[Entry]:
    """Curves are named in a key, which stays still while they move."""
    key = []
    for item in overlay:
        if isinstance(item, Curve):
            drawn = _draw(plot, item, palette[item.role])
            plot.sheet.add(*drawn.under, drawn.line)
            key.append(drawn.entry)
    guides = plot.visible([item for item in overlay if isinstance(item, Guide)])
    if guides:
        plot.sheet.add(segments(map(plot.across, guides), _MOVING_GUIDE))
        above = [guide for guide in guides if carried and guide.label and guide.axis == "x"]
        label_above(plot, above, ORANGE.text)
        key += [Entry(g.label, [_MOVING_GUIDE], ORANGE.text) for g in guides if g not in above]
    if points := [item for item in overlay if isinstance(item, Point)]:
        key += add_points(plot, space, points, palette)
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


def _ceiling(lines: Sequence[Curve], span: Extent) -> float:
    """The greatest density to show: the main curves whole, and others within reason."""
    peaks = [(curve.role, _peak(curve, span)) for curve in lines]
    main = max((peak for role, peak in peaks if role == "main"), default=0.0)
    if main < _FLAT:
        main = max([_FLAT, *(peak for _, peak in peaks)])
    return max([main, *(min(p, main * (1.5 if role == "context" else 4)) for role, p in peaks)])


def _peak(curve: Curve, span: Extent) -> float:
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
    return float(min(whole, 2.5 * inner) if inner > whole * 1e-30 else whole)


def _anchors(x: Array, y: Array) -> list[tuple[float, float]]:
    """Places on a line to try a label, from the highest down."""
    if not len(x):
        return []
    tried = np.concatenate([[y.argmin()], np.arange(0, len(x), max(6, len(x) // 40))])
    tried = tried[y[tried].argsort(kind="stable")]
    return list(zip(x[tried].tolist(), y[tried].tolist()))


def _draw(plot: Plot, curve: Curve, style: Style) -> _Drawn:
    x, y = plot.x.places(curve.x), plot.y.places(curve.y)
    base = plot.y.start
    # A density's dashes stop where it meets the axis, or they would chequer it.
    floor = base - 1.6 if plot.densities and style.line.dashes else base
    drawn = _Drawn(curve, style, [], trace(x, y, style.line, (*plot.box[:3], floor)))
    if not len(x) or (curve.shade is None and curve.mark is None):
        return drawn
    y = np.fmin(np.maximum(y, plot.y.end), base)
    if curve.shade:
        left, right = max(plot.x.at(curve.shade[0]), x[0]), min(plot.x.at(curve.shade[1]), x[-1])
        if left < right:
            inside = slice(*x.searchsorted([left, right]))
            first, last = np.interp([left, right], x, y)
            outline = np.concatenate([[left, left], x[inside], [right, right]])
            heights = np.concatenate([[base, first], y[inside], [last, base]])
            drawn.under.append(trace(outline, heights, style.wash))
    if curve.mark is not None and plot.x.holds(curve.mark):
        mark = plot.x.at(curve.mark)
        drop = mark, float(np.interp(mark, x, y)), mark, base
        drawn.under.append(segments([drop], Pen(style.colour, 1.2)))
    return drawn


def _under(plot: Plot, curve: Curve, x: Array, y: Array) -> list[Box]:
    """Strips beneath the shaded and marked parts of a curve, where no label should go."""
    if not len(x):
        return []
    left, right = map(plot.x.at, curve.shade or (0.0, 0.0))
    places = np.arange(left, right, 16.0).tolist()
    places += [] if curve.mark is None else [plot.x.at(curve.mark)]
    return [(a, b, a, plot.y.start) for a, b in zip(places, np.interp(places, x, y).tolist())]


def _draw_point(plot: Plot, point: Point, style: Style) -> tuple[float, float]:
    centre = plot.x.at(point.x), plot.y.at(point.y)
    disc = dots([centre], style.colour, 8)
    plot.sheet.add(Shape(disc.path, dot(WHITE, 10)), disc)
    return centre
