"""Prevalence in one level of a column, and in a cluster that has not been sampled.

`shift` is (1, draws): the latest round's logit less the first's.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.special import ndtri

from prevalens.inference.distribution import Array, Floats
from prevalens.inference.nesting import parents, shares
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.sampler.averages import Averages
from prevalens.inference.sampler.design import NODE_WEIGHTS, NODES, Design, JointDraws
from prevalens.inference.terms.cluster_size import ClusterSize

_AT_ONCE = 500


class _Home(NamedTuple):
    """A `share` of the individuals of the level at `position`, and the effects that are theirs."""

    position: int
    share: float
    places: list[int]


def each_level(
    design: Design, sample: JointDraws, shift: Floats, column: str, labels: list[str]
) -> Array:
    """(labels, draws) Each averaged over its own cells, if the population table gives it any."""
    places = [design.place(column, label) for label in labels]
    weights = sparse.csr_array(design.cells[:, places].T * design.cell_weight)
    sizes = weights.sum(1)
    out = np.zeros((len(places), len(sample)))
    if sizes.any():
        out = Averages(design, sample).by_level(weights / (sizes[:, None] + 1e-300), shift[0])
    absent = {i: labels[i] for i in np.flatnonzero(sizes == 0).tolist()}
    for (without, given), homes in _homes(design, column, absent).items():
        averages = Averages(design, sample, without, dict(given))
        for start in range(0, len(homes), _AT_ONCE):
            positions, parts, own = zip(*homes[start : start + _AT_ONCE])
            found = averages.headline(shift + sample.effects[np.array(own)].sum(1))
            for position, share, values in zip(positions, parts, found):
                out[position] += share * values
    return out.clip(0, 1, out=out)


def _homes(
    design: Design, column: str, labels: dict[int, str]
) -> dict[tuple[tuple[str, ...], tuple[tuple[str, str], ...]], list[_Home]]:
    """Where these levels lie, by the columns whose effects are their own and the cells they share.

    A village keeps its district's effect and its size's, and is averaged over its region's cells.
    """
    model = design.model
    outer = parents(model, column)
    sizes = [term.columns[0] for term in model.terms if isinstance(term, ClusterSize)]
    around = outer + (sizes if column in model.clusters else [])
    listed = [name for name in outer if model.is_listed([name])]
    peopled = {levels for levels, size in model.sizes(listed).items() if size > 0}
    homes, found = shares(model, [column], around), defaultdict(list)
    for position, label in labels.items():
        for levels, share in homes.get((label,), {(): 1.0}).items():
            own, given = {column: label, **dict(zip(around, levels))}, {}
            if tuple(own.get(name) for name in listed) in peopled:
                given = {name: own.pop(name) for name in listed}
            places = [design.place(*item) for item in own.items()]
            found[tuple(own), tuple(given.items())].append(_Home(position, share, places))
    return found


def correlation(design: Design, sample: JointDraws, shift: Floats, column: str) -> Array:
    """(draws,) Var(theta) / (m (1 - m)) over clusters whose mean prevalence is m."""
    scale = sample.scales[design.find(column)]
    clusters = Averages(design, sample, [column]).headline(shift + NODES[:, None] * scale)
    mean = np.einsum("q,qd->d", NODE_WEIGHTS, clusters)
    variance = np.einsum("q,qd->d", NODE_WEIGHTS, (clusters - mean) ** 2)
    return np.asarray(variance / np.maximum(mean * (1 - mean), 1e-300)).clip(0, 1)


def unsampled(design: Design, sample: JointDraws, shift: Floats, column: str) -> Array:
    """(draws,) A fresh cluster, in a fresh district or a region picked by its population."""
    model, rng = design.model, np.random.default_rng(design.seed())
    outer = parents(model, column)
    sizes = [term for term in model.terms if isinstance(term, ClusterSize)]
    listed = [name for name in outer if model.is_listed([name])]
    fresh = [column, *(name for name in outer if name not in listed)]
    listed += [term.columns[0] for term in sizes if term.clusters in fresh]
    scale = np.sqrt(sum(sample.scales[design.find(name)] ** 2 for name in fresh))
    shift = shift + scale * ndtri(rng.permutation(midpoints(len(sample))))

    regions = model.sizes(listed) or {(): 1.0}
    below = np.cumsum(list(regions.values()))
    picked = rng.permutation(below.searchsorted(midpoints(len(sample)) * below[-1]))
    out = np.empty(len(sample))
    for index, region in enumerate(regions):
        if len(draws := np.flatnonzero(picked == index)):
            averages = Averages(design, sample.take(draws), fresh, dict(zip(listed, region)))
            out[draws] = averages.headline(shift[:, draws])[0]
    return out
