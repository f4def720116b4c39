"""A map's boundaries as light outlines, with no gap or overlap along a shared border.

Rings are thinned by Douglas and Peucker's (1973) rule. A point is kept or dropped for every ring
that passes through it at once, and the points where borders meet are always kept.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from prevalens.inference.distribution import Array, Indices
from prevalens.report.charts.projection import project
from prevalens.scenario.geojson import Boundaries

_FINEST = 1 / 2000
"""The least detail worth keeping, as a share of the map's longer side."""
_SAME_POINT = 10**7


@dataclass(frozen=True)
class Outlines:
    """Closed rings (n, 2) for each shape, in a box whose longer side is 1, with y downwards.

    Holes wind the other way. A shape keeps its largest ring, however small.
    """

    shapes: list[list[Array]]
    width: float
    height: float


@lru_cache(maxsize=4)
def outlines(boundaries: Boundaries, most_points: int) -> Outlines:
    """As fine as `most_points` allows, though every corner where borders meet is kept."""
    rings = [ring for shape in boundaries.rings for ring in shape]
    closed = [np.frombuffer(ring.degrees + ring.degrees[:16]).reshape(-1, 2) for ring in rings]
    sizes = np.array([len(ring) for ring in closed])
    starts = sizes.cumsum() - sizes
    points = project(np.concatenate(closed)) * [1, -1]
    points -= points.min(axis=0)
    points /= points.max() or 1.0

    weights = _weights(points, starts, starts + sizes - 1)
    extents = (np.maximum.reduceat(points, starts) - np.minimum.reduceat(points, starts)).max(1)
    # A speck of an island goes whole, as a point does, once the tolerance passes its size.
    ranked = np.sort(np.minimum(weights, np.repeat(extents / 2, sizes)))
    tolerance = max(_FINEST, ranked[-most_points - 1] if len(ranked) > most_points else 0.0)

    shapes, first = [], 0
    for shape in boundaries.rings:
        own = range(first, first := first + len(shape))
        largest = max(own, key=lambda at: extents[at])
        kept = []
        for at in (at for at in own if at == largest or extents[at] / 2 > tolerance):
            span = slice(starts[at], starts[at] + sizes[at])
            kept.append(_wound(points[span][weights[span] > tolerance], rings[at].is_hole))
        shapes.append(kept)
    return Outlines(shapes, *points.max(axis=0).tolist())


def signed_area(ring: Array) -> float:
    x, y = ring.T
    return float(x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2


def _wound(ring: Array, is_hole: bool) -> Array:
    return ring[::-1] if (signed_area(ring) < 0) != is_hole else ring


def _weights(points: Array, firsts: Indices, lasts: Indices) -> Array:
    """The tolerance at which each point would be dropped, the same in every ring that has it."""
    grid = (points * _SAME_POINT).round().astype(np.int64)
    _, identity = np.unique(grid[:, 0] * 2 * _SAME_POINT + grid[:, 1], return_inverse=True)
    count = int(identity.max()) + 1
    is_edge = identity[:-1] != identity[1:]
    is_edge[lasts[:-1]] = False
    ends = np.sort([identity[:-1][is_edge], identity[1:][is_edge]], axis=0)
    edges = np.unique(ends[0] * count + ends[1])
    is_fixed = np.bincount(np.concatenate(np.divmod(edges, count)), minlength=count) != 2
    is_fixed[identity[firsts]] = True

    shared = np.zeros(count)
    np.maximum.at(shared, identity, _douglas_peucker(points, np.flatnonzero(is_fixed[identity])))
    return shared[identity]


def _douglas_peucker(points: Array, fixed: Indices) -> Array:
    """Splits every stretch between two fixed points at once, at its farthest point."""
    plane = points[:, 0] + 1j * points[:, 1]
    weights = np.zeros(len(points))
    weights[fixed] = np.inf
    left, right = fixed[:-1], fixed[1:]
    while (wide := right - left > 1).any():
        left, right = left[wide], right[wide]
        counts = right - left - 1
        offsets = counts.cumsum() - counts
        inner = np.arange(counts.sum()) + np.repeat(left + 1 - offsets, counts)
        chord = np.repeat(plane[right] - plane[left], counts)
        reach = plane[inner] - np.repeat(plane[left], counts)
        along = (reach * chord.conj()).real / np.maximum(abs(chord) ** 2, 1e-30)
        distances = abs(reach - along.clip(0, 1) * chord)

        farthest = np.maximum.reduceat(distances, offsets)
        ties = np.flatnonzero(distances == np.repeat(farthest, counts))
        first, past = ties.searchsorted(offsets), ties.searchsorted(offsets + counts)
        middle = inner[ties[(first + past - 1) // 2]]
        weights[middle] = np.minimum(farthest, np.minimum(weights[left], weights[right]))
        rough = farthest > _FINEST
        left = np.concatenate([left[rough], middle[rough]])
        right = np.concatenate([middle[rough], right[rough]])
    return weights
