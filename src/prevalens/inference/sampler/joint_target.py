"""One or two sides, each with its own rows and Beta prior, as one density to sample."""

from collections.abc import Sequence

import numpy as np

from prevalens.inference.distribution import Array, Floats
from prevalens.inference.sampler.coordinates import Coordinates
from prevalens.inference.sampler.design import Design, JointDraws
from prevalens.inference.sampler.hmc import Metric
from prevalens.inference.sampler.pilot import fit_pilot
from prevalens.inference.sampler.target import Target

_MOST_DENSE = 96


class JointTarget:
    """The sides share their uncertain accuracies, and nothing else.

    Gradients are in single precision, which is several times quicker. That costs no accuracy:
    any force gives a valid trajectory, and the density that accepts it is in double precision.
    """

    def __init__(self, designs: Sequence[Design], shapes: Array) -> None:
        self.designs = designs
        self.count = count = len(designs[0].uncertain)
        sides = [Coordinates(d, fit_pilot(d, *shape)) for d, shape in zip(designs, shapes)]
        for side in sides[1:]:
            side.origin[:count] = sides[0].origin[:count]
        self.exact, self.quick = (
            [Target(d, side, a, b, dtype) for d, side, (a, b) in zip(designs, sides, shapes)]
            for dtype in (np.float64, np.float32)
        )
        self.cost = sum(t.rows + t.end + len(t.weights) // 2 for t in self.exact)
        """Roughly the array elements that one chain touches for a gradient."""

        # Coordinates are put in order of rank, as the metric is dense for the first few only.
        own = [slice(count if k else 0, None) for k in range(len(sides))]
        rank = np.concatenate([side.rank[part] for side, part in zip(sides, own)])
        position = np.argsort(np.argsort(rank, kind="stable"))
        ends = np.cumsum([len(side.rank[part]) for side, part in zip(sides, own)])
        self.places = np.split(position, ends[:-1])
        self.places[1:] = [np.r_[position[:count], rest] for rest in self.places[1:]]

        dense = min(_MOST_DENSE, int(np.isfinite(rank).sum()))
        self.start, variance = np.empty(len(rank)), np.empty(len(rank))
        precision = np.zeros((dense, dense))
        for side, places in zip(sides, self.places):
            self.start[places], variance[places] = side.start, side.variance
            chosen = np.flatnonzero(places < dense)
            covariance, front = np.diag(side.variance[chosen]), chosen[chosen < side.edge]
            covariance[: len(front), : len(front)] = side.covariance[np.ix_(front, front)]
            precision[np.ix_(places[chosen], places[chosen])] += np.linalg.inv(covariance)
        self.metric = Metric(np.linalg.inv(precision).astype(float), variance[dense:])

    def log_density(self, x: Floats) -> Floats:
        x = x.astype(np.float64)
        total = sum(t.log_density(x[places]) for t, places in zip(self.exact, self.places))
        for target in self.exact[1:]:
            total -= target.accuracy.at(x).log_prior
        return np.asarray(total)

    def gradient(self, x: Floats) -> Floats:
        out = np.empty_like(x)
        out[self.places[0]] = self.quick[0].gradient(x.take(self.places[0], 0))
        for target, places in zip(self.quick[1:], self.places[1:]):
            shared = out[: self.count] - target.accuracy.at(x).gradient
            out[places] = target.gradient(x[places])
            out[: self.count] += shared
        return out

    def is_allowed(self, x: Floats) -> Floats:
        return self.exact[0].is_allowed(x)

    def samples(self, draws: Floats) -> list[JointDraws]:
        """Each side's parameters, from draws indexed by chain, iteration and coordinate."""
        return [
            JointDraws.join([target.sample(chain.T[places].astype(np.float64)) for chain in draws])
            for target, places in zip(self.exact, self.places)
        ]
