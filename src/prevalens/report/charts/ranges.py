"""Estimates with their intervals: down the page by group, or across it over time."""

from collections.abc import Sequence
from itertools import accumulate
from math import nan

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.report.charts.axis import extent, ticks_across
from prevalens.report.charts.key import Entry, add_key, dot
from prevalens.report.charts.kinds import Band, Fan, Forest, History, Range
from prevalens.report.charts.lettering import LINE, Lines, widest, wrap
from prevalens.report.charts.marks import ChartSheet, Pen, Text, dots, segments, trace
from prevalens.report.charts.palette import BANDS, FAN, GREY, GRID, NAVY, ORANGE, WHITE, styles
from prevalens.report.charts.plot import (
    Extent,
    Plot,
    add_guides,
    label_ticks,
    open_plot,
    tallest,
    values_on,
)

_RING = (dot(GREY.text, 10), dot(WHITE, 8.4))
_SPAN = Pen("#c4c4c4", 10)
"""A raw result that is known only as a range."""


def forest(chart: Forest) -> ChartSheet:
    ranges = chart.ranges
    labels = [_name(each) for each in ranges]
    gap = 14 if len(ranges) <= 8 else 3
    heights = [LINE * max(len(lines), 1) + gap for lines in labels]
    rows = [end - height / 2 for end, height in zip(accumulate(heights), heights)]
    exact = [(r.raw, y) for r, y in zip(ranges, rows) if isinstance(r.raw, int | float)]
    ranged = [(r.raw, y) for r, y in zip(ranges, rows) if isinstance(r.raw, tuple)]
    values = [v for r in ranges for v in (r.lower, r.middle, r.upper) if v is not None]
    values += [raw for raw, _ in exact] + [end for ends, _ in ranged for end in ends]
    span = extent(chart.x, [values, values_on("x", chart.guides)], pad=0.04)
    left = max(map(widest, labels), default=0.0) + 12
    plot = open_plot(chart.x, span, None, height=sum(heights) + 2, left=left)
    sheet, x = plot.sheet, plot.x

    ticks = ticks_across(chart.x, x)
    sheet.add(segments(((tick.place, 0, tick.place, plot.y.start) for tick in ticks), GRID))
    if len(ranges) > 8:  # rules lead the eye from a name to its range
        sheet.add(segments(((left, y, x.end, y) for y in rows), Pen("#efefef", 0.6)))
    add_guides(plot, [guide for guide in chart.guides if guide.axis == "x"])
    if len(ranges) > 20 and not plot.visible(chart.guides):
        label_ticks(sheet, ticks, sheet.above(LINE * tallest(ticks)))

    palette = styles(each.role for each in ranges)
    raw = [(x.at(value), y) for value, y in exact if x.holds(value)]
    sheet.add(segments(((x.at(low), y, x.at(high), y) for (low, high), y in ranged), _SPAN))
    sheet.add(*(dots(raw, pen.colour, pen.width) for pen in _RING))
    for role, style in palette.items():
        if own := [(each, y) for each, y in zip(ranges, rows) if each.role == role]:
            bars = ((x.at(r.lower) - 0.3, y, x.at(r.upper) + 0.3, y) for r, y in own)
            sheet.add(segments(bars, Pen(style.colour, 2.2)))
            sheet.add(*(Text(left - 10, y, _name(r), "end") for r, y in own))
            centres = [
                (x.at(r.middle), y) for r, y in own if r.middle is not None and x.holds(r.middle)
            ]
            sheet.add(dots(centres, style.colour, 6.5))
    pens = [NAVY.line, dot(NAVY.colour, 6.5)]
    with_middle = any(each.middle is not None for each in ranges)
    key = [Entry(chart.range_label, pens if with_middle else pens[:1])]
    raw_pens = [*([_SPAN] if ranged else ()), *(_RING if raw else ())]
    add_key(sheet, [*key, Entry(chart.raw_label if raw_pens else "", raw_pens or _RING)])
    return sheet


def _name(line: Range) -> Lines:
    return wrap(line.label, 180, 4)


def history(chart: History) -> ChartSheet:
    values = [chart.middle, *(edge for band in chart.bands for edge in (band.lower, band.upper))]
    values += [] if chart.raw is None else [chart.raw]
    values += [chart.raw_range.lower, chart.raw_range.upper] if chart.raw_range else []
    ahead = chart.forecast.bands[0].upper if chart.forecast else np.empty(0)
    y_span = extent(chart.y, [*values, ahead, values_on("y", chart.guides)], zero=True)
    plot = open_plot(chart.x, _time_span(chart), chart.y, y_span, chart.guides)

    seen = (chart.times >= plot.x.low) & (chart.times <= plot.x.high)
    x = np.where(seen, plot.x.places(chart.times), nan)
    size = min(6.5, max(2.0, 0.4 * (plot.x.end - plot.x.start) / max(len(x), 1)))
    rings = not chart.joined and size >= 6
    raw = [] if chart.raw is None else _centres(plot, x, chart.raw)
    if rings:  # beneath the estimate, which they surround when the two agree
        plot.sheet.add(*(dots(raw, pen.colour, pen.width) for pen in _RING))
    ahead_key = [_forecast(plot, chart.forecast)] if chart.forecast else []
    key = _bands(plot, chart.bands, x, BANDS) if chart.joined else []
    pen = Pen(GREY.text, min(size, 2.4)) if chart.joined else _SPAN._replace(width=1.5 * size)
    spans = [_spans(plot, chart.raw_range, x, pen)] if chart.raw_range else []
    key += [] if chart.joined else _whiskers(plot, chart, x, size)
    if not rings:
        plot.sheet.add(dots(raw, GREY.text if chart.joined else GREY.colour, min(size, 3.6)))
    key.append(Entry(chart.raw_label if raw else "", _RING if rings else [dot(GREY.text, 3.6)]))
    if chart.joined:
        plot.sheet.add(trace(x, plot.y.places(chart.middle), NAVY.line, plot.box))
        alone = [run.start for run in _runs(x + chart.middle) if run.stop - run.start == 1]
        plot.sheet.add(dots(_centres(plot, x[alone], chart.middle[alone]), NAVY.colour, 5))
    else:
        plot.sheet.add(dots(_centres(plot, x, chart.middle), NAVY.colour, size))
    key.insert(0, Entry(chart.middle_label, [NAVY.line if chart.joined else dot(NAVY.colour, 6.5)]))
    key += spans + ahead_key
    add_guides(plot, chart.guides)
    plot.sheet.heading(chart.y.title)
    add_key(plot.sheet, key)
    return plot.sheet


def _spans(plot: Plot, band: Band, x: Array, pen: Pen) -> Entry:
    """An upright bar at each time that the band has limits."""
    lower, upper = plot.y.clamped(band.lower), plot.y.clamped(band.upper)
    ends = np.array([x, lower + 0.3, x, upper - 0.3]).T[np.isfinite(x + lower + upper)]
    plot.sheet.add(segments(ends.tolist(), pen))
    return Entry(band.label, [pen])


def _time_span(chart: History) -> Extent:
    """Limits that keep the first and last marks off the edges."""
    if chart.x.limits or chart.x.log or not len(chart.times):
        return extent(chart.x, [chart.times])
    times = [*chart.times.tolist(), *(chart.forecast.times[1:] if chart.forecast else ())]
    first, last = min(times), max(times)
    share = 0.5 / max(len(times) - 1, 1) if not chart.joined or len(times) < 4 else 0.0
    margin = max(share, 0.015) * (last - first) or 0.5
    return first - margin, last + margin


def _bands(plot: Plot, bands: Sequence[Band], x: Array, fills: Sequence[str]) -> list[Entry]:
    key = []
    for index, band in enumerate(bands):
        pen = Pen(fills[min(index, len(fills) - 1)])
        lower, upper = plot.y.clamped(band.lower), plot.y.clamped(band.upper)
        outline: list[Array] = []
        for run in _runs(x + lower + upper):
            out = np.array([x[run], upper[run], lower[run]])
            if out.shape[1] == 1:  # a round between two gaps still needs some width
                out = out + np.array([[-2.5, 2.5], [0, 0], [0, 0]])
            outline += [out[:2], out[::2, ::-1], np.full((2, 1), nan)]
        if outline:
            across, down = np.concatenate(outline, axis=1)
            plot.sheet.add(trace(across, down, pen))
        key.append(Entry(band.label, [pen]))
    return key


def _whiskers(plot: Plot, chart: History, x: Array, size: float) -> list[Entry]:
    key = []
    for index, band in enumerate(chart.bands):
        colour = NAVY.colour if size >= 6 else BANDS[min(index + 1, len(BANDS) - 1)]
        pen = Pen(colour, round(min(1.8, size / 2.5) * (1 + index), 1))
        _spans(plot, band, x, pen)
        key.append(Entry(band.label, [pen._replace(width=1.8 * (1 + index))]))
    return key


def _forecast(plot: Plot, fan: Fan) -> Entry:
    x = plot.x.clamped(fan.times)
    _bands(plot, fan.bands, x, FAN)
    plot.sheet.add(trace(x, plot.y.places(fan.middle), ORANGE.line, plot.box))
    plot.sheet.add(dots(_centres(plot, x[1:], fan.middle[1:])[-1:], ORANGE.colour, 5))
    return Entry(fan.label, [Pen(FAN[0]), ORANGE.line], ORANGE.text)


def _centres(plot: Plot, x: Array, values: Array) -> Sequence[tuple[float, float]]:
    """Values beyond the limits are left out, since at the edge they would be misread."""
    seen = np.isfinite(x) & (values >= plot.y.low) & (values <= plot.y.high)
    return list(zip(x[seen].tolist(), plot.y.places(values[seen]).tolist()))


def _runs(values: Array) -> list[slice]:
    """The stretches between gaps."""
    edges = np.flatnonzero(np.diff(np.isfinite(values), prepend=False, append=False))
    return [slice(start, stop) for start, stop in edges.reshape(-1, 2).tolist()]
