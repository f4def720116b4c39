"""Charts that are read by counting: bars, stacked dots and rows of people."""

from collections import Counter
from math import ceil, floor

import numpy as np

from prevalens.report.charts.axis import Axis, extent
from prevalens.report.charts.key import Entry, add_key, dot
from prevalens.report.charts.kinds import Bars, Dots, People
from prevalens.report.charts.lettering import LINE, intact, widest, wrap
from prevalens.report.charts.marks import WIDTH, ChartSheet, Pen, Text, dots, rectangles, segments
from prevalens.report.charts.palette import CROWD, NAVY, ORANGE, PALE, styles
from prevalens.report.charts.plot import MARGIN, add_guides, open_plot

_TALLEST_STACK = 150
_IN_A_ROW = 50


def bars(chart: Bars) -> ChartSheet:
    counts = chart.counts
    step = float(counts[1] - counts[0]) if len(counts) > 1 else 1.0
    span = extent(chart.x, [counts - 0.6 * step, counts + 0.6 * step])
    plot = open_plot(chart.x, span, chart.y, extent(chart.y, [chart.chances], zero=True))
    sheet, base = plot.sheet, plot.y.start
    pitch = step / (span[1] - span[0]) * (plot.x.end - plot.x.start)
    half = step * (min(0.42, 35 / pitch) if pitch > 4 else 0.5)
    lefts, rights = plot.x.clamped(counts - half), plot.x.clamped(counts + half)
    boxes = np.array([lefts, plot.y.clamped(chart.chances), rights, np.full(len(counts), base)]).T
    seen = (boxes[:, 1] < base - 0.05) & (rights > lefts)
    inside = (counts >= chart.inside[0]) & (counts <= chart.inside[1])
    sheet.add(rectangles(boxes[seen & ~inside].tolist(), Pen(PALE)))
    sheet.add(rectangles(boxes[seen & inside].tolist(), Pen(NAVY.colour)))

    if inside.any() and (lines := wrap(chart.inside_label, WIDTH - 2, 2)):
        left, right, y = lefts[inside][0], rights[inside][-1], sheet.above(4) + 2
        bracket = [(left, y + 4, left, y), (left, y, right, y), (right, y, right, y + 4)]
        reach = widest(lines) / 2
        centre = min(max((left + right) / 2, reach), WIDTH - reach)
        sheet.add(segments(bracket, Pen(NAVY.colour, 1.0)))
        sheet.add(Text(centre, sheet.above(LINE * len(lines)) + 2, lines, "middle", NAVY.text))
    sheet.heading(chart.y.title)
    return sheet


def stacked_dots(chart: Dots) -> ChartSheet:
    cut = chart.threshold.value
    span = extent(chart.x, [chart.values, [cut]], pad=0.06)
    axis = Axis(*span, MARGIN, WIDTH - MARGIN, chart.x.log)
    line = axis.at(cut)
    offsets = (axis.clamped(chart.values) - line).tolist()
    sides = (chart.values >= cut).tolist()
    # Columns are counted out from the threshold, so that none straddles it.
    for pitch in (20, 17, 14, 12, 10, 8, 6, 4, 3):
        stacks = Counter(
            max(floor(offset / pitch), 0) if above else min(floor(offset / pitch), -1)
            for offset, above in zip(offsets, sides)
        )
        tallest = max(stacks.values(), default=0) * pitch
        if tallest <= _TALLEST_STACK or (pitch <= 6 and tallest <= 2 * _TALLEST_STACK):
            break

    left = wrap(chart.below_label, max(line - 10, 40), 3)
    right = wrap(chart.above_label, max(WIDTH - line - 10, 40), 3)
    direct = 50 < line < WIDTH - 50
    direct &= intact(left, chart.below_label) and intact(right, chart.above_label)
    strip = LINE * max(len(left), len(right)) if direct else 0
    plot = open_plot(chart.x, span, None, height=max(tallest, 50) + strip + 12)
    sheet, base = plot.sheet, plot.y.start - 1
    for style, above in ((NAVY, False), (ORANGE, True)):
        centres = (
            (min(max(line + (column + 0.5) * pitch, 9), WIDTH - 9), base - (level + 0.5) * pitch)
            for column, count in stacks.items()
            if (column >= 0) == above
            for level in range(count)
        )
        sheet.add(dots(centres, style.colour, 0.88 * pitch))
    add_guides(plot, [chart.threshold])
    if direct:
        sheet.add(Text(line - 8, 4 + strip / 2, left, "end", NAVY.text))
        sheet.add(Text(line + 8, 4 + strip / 2, right, "start", ORANGE.text))
    else:
        below = Entry(chart.below_label, [dot(NAVY.colour, 10)], NAVY.text)
        add_key(sheet, [below, Entry(chart.above_label, [dot(ORANGE.colour, 10)], ORANGE.text)])
    return sheet


def people(chart: People) -> ChartSheet:
    """Each group is a block under its own label, so colour is never needed to tell them apart."""
    sheet = ChartSheet()
    palette = styles(role for _, _, role in chart.groups)
    pitch = WIDTH / _IN_A_ROW
    for label, count, role in chart.groups:
        style = palette[role]
        lines = wrap(label, WIDTH - 2, 3)
        sheet.add(Text(1, sheet.below(LINE * len(lines) + 2), lines, colour=style.text))
        rows = []
        for row in range(ceil(count / _IN_A_ROW)):
            y, length = sheet.below(pitch), min(count - row * _IN_A_ROW, _IN_A_ROW)
            rows.append((pitch / 2, y, pitch * length, y))
        # A row of dots is one line whose round-ended dashes have almost no length.
        colour = CROWD if role == "context" else style.colour
        sheet.add(segments(rows, Pen(colour, 7.2, (0.1, pitch - 0.1), rounded=True)))
        sheet.below(6)
    return sheet
