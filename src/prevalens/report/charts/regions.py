"""A map of where an answer changes."""

from itertools import pairwise, product
from math import nan

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.report.charts.axis import extent
from prevalens.report.charts.curves import add_points
from prevalens.report.charts.key import Entry, add_key
from prevalens.report.charts.kinds import Regions
from prevalens.report.charts.label_placement import (
    Occupancy,
    Space,
    area,
    covered,
    follow,
    wrappings,
)
from prevalens.report.charts.marks import INK, ChartSheet, Pen, Text, trace
from prevalens.report.charts.palette import NAVY, TINTS, styles
from prevalens.report.charts.plot import open_plot


def regions(chart: Regions) -> ChartSheet:
    x_span = extent(chart.x, [*chart.borders, [point.x for point in chart.points]])
    plot = open_plot(chart.x, x_span, chart.y, extent(chart.y, [chart.heights]), height=200)
    sheet, space = plot.sheet, Space(plot.box)
    start, end = plot.x.start, plot.x.end
    # Borders are resampled finely before they are cut off, or they would bend at the rim.
    given = plot.y.places(chart.heights)
    order = given.argsort()
    y = np.linspace(plot.y.at(chart.heights.max()), plot.y.at(chart.heights.min()), 201)
    borders = [
        np.fmin(np.interp(y, given[order], plot.x.places(border)[order]), end)
        for border in chart.borders
    ]
    edges = np.maximum.accumulate([np.full(len(y), start), *borders, np.full(len(y), end)])

    tints = {label: TINTS[tone] for label, tone in zip(chart.labels, chart.tones)}
    shown = [
        (label, left, right)
        for label, (left, right) in zip(chart.labels, pairwise(edges))
        if (right - left > 0.05).any()
    ]
    for label, left, right in shown:
        outline = np.concatenate([left, right[::-1]])
        sheet.add(trace(outline, np.concatenate([y, y[::-1]]), Pen(tints[label])))
    for edge in edges[1:-1]:
        line = trace(_off_the_rim(edge, start, end), y, Pen(NAVY.colour, 1.3))
        sheet.add(line)
        space.taken |= covered(*follow(line))

    key = add_points(plot, space, chart.points, styles(point.role for point in chart.points))
    near_points = 0
    for point in chart.points:
        across, down = plot.x.at(point.x), plot.y.at(point.y)
        near_points |= area((across, max(down - 20, 0), across, down + 20), 12)
    unplaced = {}
    for label, left, right in shown:
        if text := _label_within(space, label, left, right, y, near_points):
            sheet.add(text)
        else:
            unplaced[label] = Entry(label, [Pen(tints[label])])
    sheet.heading(chart.y.title)
    add_key(sheet, [*unplaced.values(), *key])
    return sheet


def _off_the_rim(edge: Array, start: float, end: float) -> Array:
    """A border without the stretches that only run along the side of the map."""
    moves = (edge[1:] != edge[:-1]) | ((edge[1:] > start + 0.05) & (edge[1:] < end - 0.05))
    return np.where(np.concatenate([moves, [False]]) | np.concatenate([[False], moves]), edge, nan)


def _label_within(
    space: Space, label: str, left: Array, right: Array, y: Array, near_points: Occupancy
) -> Text | None:
    """The label where the region is wide, and otherwise near the middle height."""
    levels, left, right = (each[12:-1:11] for each in (y, left, right))
    merit = np.minimum(right - left, 220) - 0.4 * abs(levels - levels.mean())
    best = [row for row in (-merit).argsort(kind="stable") if right[row] - left[row] > 10]
    # Close to a point, the label would be read as that point's.
    for shun, lines, row in product((near_points, 0), wrappings(label), best):
        spot = float(left[row] + right[row]) / 2, float(levels[row])
        if text := space.claim((*spot, "middle"), lines, INK, shun):
            return text
    return None
