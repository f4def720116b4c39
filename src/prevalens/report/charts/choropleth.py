"""Areas shaded on a map: one map, or two side by side, each over its own key."""

from collections.abc import Sequence
from math import ceil, nan

import numpy as np
from matplotlib.path import Path

from prevalens.inference.distribution import Array
from prevalens.report.charts.kinds import Choropleth, MapLayer
from prevalens.report.charts.label_placement import wrappings
from prevalens.report.charts.lettering import LINE, widest, wrap
from prevalens.report.charts.marks import INK, WIDTH, ChartSheet, Pen, Text, segments, shape
from prevalens.report.charts.outlines import outlines, signed_area
from prevalens.report.charts.palette import DARK_TONES, GREY, TONES, WHITE

_TALLEST = 300.0
_GUTTER = 14.0
_HATCH = Pen(GREY.colour, 0.6)
_HATCH_GAP = 5.0
_SPECK = 3.0
"""The radius of the disc that stands for an area too small to see."""
_MOST_NAMED = 40
_SAMPLE = np.array([(0, -5.5), (17, -5.5), (17, 5.5), (0, 5.5), (0, -5.5)])

Rings = Sequence[Array]


def choropleth(chart: Choropleth) -> ChartSheet:
    drawn = outlines(chart.boundaries, chart.most_points // len(chart.layers))
    room = (WIDTH + _GUTTER) / len(chart.layers) - _GUTTER
    scale = min((room - 8) / max(drawn.width, 0.01), _TALLEST / max(drawn.height, 0.01))
    corner = np.array([(room - scale * drawn.width) / 2, 2 * _SPECK])
    shapes = {
        name: _visible([ring * scale + corner for ring in rings])
        for name, rings in zip(chart.boundaries.names, drawn.shapes)
    }
    # The largest go first, so that none hides a small one.
    shapes = dict(sorted(shapes.items(), key=lambda named: -sum(map(signed_area, named[1]))))
    named = [name for name in shapes if name] if len(shapes) <= _MOST_NAMED else []
    labels = {name: label for name in named if (label := _label(name, shapes[name]))}

    foot = scale * drawn.height + 4 * _SPECK
    sheet = ChartSheet(bottom=foot)
    for place, layer in enumerate(chart.layers):
        left = place * (room + _GUTTER)
        lines = wrap(layer.title, room - 2, 3)
        sheet.add(Text(left + 1, -LINE * len(lines) / 2, lines))
        sheet.top = min(sheet.top, -LINE * len(lines))
        _shade(sheet, chart, layer, {n: [r + [left, 0] for r in s] for n, s in shapes.items()})
        for name, label in labels.items():
            is_dark = layer.tones.get(name) in DARK_TONES
            sheet.add(label._replace(x=label.x + left, colour=WHITE if is_dark else INK))
        key = [(text, TONES[tone]) for tone, text in layer.key.items()]
        key += [(chart.no_data, "")] * bool(shapes.keys() - layer.tones.keys())
        sheet.bottom = max(sheet.bottom, _key(sheet, key, left, foot, room))
    return sheet


def _visible(rings: Rings) -> Rings:
    if sum(map(signed_area, rings)) > _SPECK**2:
        return rings
    turn = np.linspace(0, 2 * np.pi, 9)
    centre = max(rings, key=signed_area).mean(axis=0)
    return [centre + _SPECK * np.column_stack([np.cos(turn), np.sin(turn)])]


def _shade(sheet: ChartSheet, chart: Choropleth, layer: MapLayer, shapes: dict[str, Rings]) -> None:
    for name, rings in shapes.items():
        tone = layer.tones.get(name)
        edge = WHITE if tone in DARK_TONES else GREY.text
        points = np.concatenate([part for ring in rings for part in (ring, [(nan, nan)])])
        patch = shape(points, Pen(WHITE if tone is None else TONES[tone], edge=edge))
        sheet.add(patch._replace(tip=layer.tips.get(name, name), link=chart.links.get(name, "")))
        if tone is None:
            sheet.add(segments(_hatching(rings), _HATCH))


def _hatching(rings: Rings) -> list[tuple[float, float, float, float]]:
    """The pieces of the diagonals x + y = constant that lie inside the rings."""
    start = np.concatenate([ring[:-1] for ring in rings])
    end = np.concatenate([ring[1:] for ring in rings])
    before, after = start.sum(axis=1), end.sum(axis=1)
    pieces = []
    for step in range(ceil(before.min() / _HATCH_GAP), ceil(before.max() / _HATCH_GAP)):
        level = step * _HATCH_GAP
        crosses = (before <= level) != (after <= level)
        share = (level - before[crosses]) / (after - before)[crosses]
        x = np.sort(start[crosses, 0] + share * (end - start)[crosses, 0]).tolist()
        pieces += [(a, level - a, b, level - b) for a, b in zip(x[::2], x[1::2])]
    return pieces


def _label(name: str, rings: Rings) -> Text | None:
    """The name where it has most room, if it fits within the shape."""
    main = max(rings, key=signed_area)
    across, down = np.linspace(main.min(axis=0), main.max(axis=0), 17)[1:-1].T
    spots = np.stack(np.meshgrid(across, down), axis=-1).reshape(-1, 2)
    spots = spots[sum(Path(ring).contains_points(spots) for ring in rings) % 2 == 1]
    border = np.concatenate([_dotted(ring) for ring in rings])
    sideways, upright = (abs(ours[:, None] - its) for ours, its in zip(spots.T, border.T))
    for lines in wrappings(name) if len(spots) else ():
        half_width, half_height = widest(lines) / 2, LINE * len(lines) / 2
        room = np.maximum(sideways / half_width, upright / half_height).min(axis=1)
        if room.max() >= 1:
            x, y = spots[room.argmax()].tolist()
            return Text(x, y, lines, "middle")
    return None


def _dotted(ring: Array) -> Array:
    """Points every few units along a ring."""
    travelled = np.concatenate([[0], np.hypot(*np.diff(ring, axis=0).T).cumsum()])
    stops = np.arange(0, travelled[-1] + 1, 3.0)
    return np.column_stack([np.interp(stops, travelled, side) for side in ring.T])


def _key(
    sheet: ChartSheet, key: list[tuple[str, str]], left: float, top: float, room: float
) -> float:
    """Set (label, colour) pairs in columns, hatched if there is no colour; give the foot."""
    columns = max(int(room / (widest([text for text, _ in key]) + 22)), 1)
    rows, foot = ceil(len(key) / columns), top
    for column in range(columns):
        x, y = left + 1 + column * room / columns, top
        for text, colour in key[column * rows : (column + 1) * rows]:
            lines = wrap(text, room / columns - 21, 3)
            height = LINE * len(lines) + 1
            patch = _SAMPLE + [x, y + height / 2]
            sheet.add(shape(patch, Pen(colour or WHITE, edge=GREY.text)))
            sheet.add(segments([] if colour else _hatching([patch]), _HATCH))
            sheet.add(Text(x + 21, y + height / 2, lines))
            y += height
        foot = max(foot, y)
    return foot
