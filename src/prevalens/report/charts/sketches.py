"""Pictures for the cards of the index, small enough to have thousands on one page."""

from collections.abc import Iterable, Sequence

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.report.charts.kinds import Curve, Range, Sketch

_WIDTH, _HEIGHT = 300, 60
MOST = 40


def hill(curve: Curve, ends: list[str]) -> Sketch:
    """A density, with its interval shaded. A spike against either edge is cut short."""
    assert curve.shade
    limits = curve.x[[0, -1]]
    x = np.interp(curve.x, limits, [0, _WIDTH])
    y = _heights(curve.y, min(curve.y.max(), 1.5 * curve.y[1:-1].max()))
    left, right = np.interp(curve.shade, limits, [0, _WIDTH])
    across = np.concatenate([[left], x[(x > left) & (x < right)], [right]])
    outline = [(left, _HEIGHT), *zip(across, np.interp(across, x, y)), (right, _HEIGHT)]
    return {"line": _path(zip(x, y)), "area": _path(outline), "ends": ends}


def ribbon(times: Array, ranges: Sequence[Range], ends: list[str]) -> Sketch:
    """Estimates over time, within their intervals."""
    lower, middle, upper = _levels(ranges)
    x = np.interp(times, times[[0, -1]], [0, _WIDTH])
    outline = [*zip(x, upper), *zip(x[::-1], lower[::-1])]
    return {"line": _path(zip(x, middle)), "area": _path(outline), "ends": ends}


def fence(ranges: Sequence[Range], ends: list[str]) -> Sketch:
    """Sorted estimates side by side, each a tick across its interval. Many are sampled evenly."""
    kept = np.linspace(0, len(ranges) - 1, min(len(ranges), MOST)).round().astype(int)
    heights = _levels([ranges[at] for at in kept])
    step = _WIDTH / len(kept)
    half, line, area = min(step / 3, 7), "", ""
    for x, lower, middle, upper in zip(step * (np.arange(len(kept)) + 0.5), *heights):
        left, right = x - half, x + half
        line += _path([(left, middle), (right, middle)])
        area += _path([(left, lower), (left, upper), (right, upper), (right, lower)])
    return {"line": line, "area": area, "ends": ends}


def _levels(ranges: Sequence[Range]) -> Array:
    """The heights of the lower limits, the middles and the upper limits."""
    values = np.array([(r.lower, r.middle or r.lower, r.upper) for r in ranges]).T
    return _heights(values, values.max())


def _heights(values: Array, top: float) -> Array:
    return _HEIGHT - (_HEIGHT - 2) * np.minimum(values / (top or 1), 1)


def _path(points: Iterable[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:.0f} {y:.1f}" for x, y in points)
