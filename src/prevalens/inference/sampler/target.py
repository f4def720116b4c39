"""The log posterior density and its gradient, for a column of coordinates in each chain.

docs/sampler.md derives both. Points are (coordinates, chains); `by_x` is the gradient in x.
"""

from typing import Any, NamedTuple

import numpy as np

from prevalens.inference.distribution import Floats
from prevalens.inference.likelihood import expit_pair, result_chances
from prevalens.inference.sampler.accuracy import Accuracies, SampledAccuracy
from prevalens.inference.sampler.coordinates import Coordinates
from prevalens.inference.sampler.design import NODE_WEIGHTS, NODES, Design, JointDraws

_FAR = 25.0
"""Beyond this intercept the headline is exponential in it, so the excess is added in logs."""


class _Point(NamedTuple):
    """A point's parameters. `shrink` is r^2 / s^2, and `mean` is b r^2."""

    softplus: Floats
    scales: Floats
    prior_variance: Floats
    shrink: Floats
    r: Floats
    mean: Floats
    coefficients: Floats
    accuracy: Accuracies
    effects: Floats
    logits: Floats


class _Headline(NamedTuple):
    """Prevalence in each cell at each node, and its averages H, 1 - H and dH/dmu."""

    ill: Floats
    well: Floats
    spread: Floats
    excess: Floats
    mean: Floats
    rest: Floats
    slope: Floats


class Target:
    """The posterior under one Beta prior, in one precision.

    The prior is on the headline H, so the density gains log Beta(H) + log dH/dmu.
    """

    def __init__(
        self, design: Design, coordinates: Coordinates, alpha: float, beta: float, dtype: Any
    ) -> None:
        def column(values: Floats) -> Floats:
            return np.asarray(values, dtype)[:, None]

        self.design, self.alpha, self.beta = design, float(alpha), float(beta)
        self.count, self.edge = coordinates.count, coordinates.edge
        self.end, self.rows = self.count + design.size, len(design.pool_size)
        self.likelihood = design.likelihood.astype(dtype)
        self.pool_size = column(design.pool_size) if design.model.is_pooled else None
        self.is_plain = design.model.test.is_perfect and self.pool_size is None
        self.accuracy = SampledAccuracy(design, coordinates.origin[:-1], dtype)
        self.unit = column(design.prior_scale / 4)
        self.mirror = column(coordinates.mirror)
        self.origin = column(coordinates.origin)
        self.strength, self.pull = column(coordinates.strength), column(coordinates.pull)
        self.lift, self.shear = coordinates.lift.astype(dtype), coordinates.shear.astype(dtype)
        self.matrix = coordinates.design_matrix.astype(dtype)
        self.matrix_back, self.shear_back = self.matrix.T, self.shear.T
        self.blocks = np.equal.outer(range(len(design.blocks)), design.block_of).astype(dtype)
        nodes, weights = (NODES, NODE_WEIGHTS) if design.integrated else ([0], [1])
        self.nodes = np.asarray(nodes, dtype)
        self.weights = np.outer(weights, design.cell_weight).ravel().astype(dtype)

    def log_density(self, x: Floats) -> Floats:
        point = self._point(x)
        chances = result_chances(point.logits[: self.rows], self.pool_size, point.accuracy.values)
        total = self.likelihood.log_kernel(np.log(chances.positive), np.log(chances.negative)).sum(
            0
        )
        headline = self._headline(point)
        total += (self.alpha - 1) * np.log(headline.mean) + (self.beta - 1) * np.log(headline.rest)
        total += np.log(headline.slope) + self._tail_rate(headline.excess) * headline.excess
        total += (np.log(point.shrink) - point.coefficients**2 / point.prior_variance).sum(0) / 2
        total += (x[self.end :] - point.softplus).sum(0)
        for prior, softplus in zip(self.design.scale_priors, point.softplus):
            total += prior.log_density(softplus / 4)
        return total + point.accuracy.log_prior

    def gradient(self, x: Floats) -> Floats:
        count, edge, end, rows = self.count, self.edge, self.end, self.rows
        point = self._point(x)
        out, by_logit = np.empty_like(x), np.empty_like(point.logits)
        by_front = np.empty((len(self.lift), x.shape[1]), x.dtype)
        if self.is_plain:
            by_logit[:rows] = self.likelihood.logit_slope(*expit_pair(point.logits[:rows]))
        else:
            chances = result_chances(point.logits[:rows], self.pool_size, point.accuracy.values)
            by_chance = self.likelihood.slope(chances.positive, chances.negative)
            np.multiply(by_chance, chances.slope, out=by_logit[:rows])
            for i, which in enumerate(self.design.uncertain):
                lever = chances.clear if which else chances.infected
                by_front[i] = (-1) ** which * np.einsum("rc,rc->c", by_chance, lever)
            by_front[:count] *= point.accuracy.slope

        headline = self._headline(point)
        by_cell = (self.alpha - 1) / headline.mean - (self.beta - 1) / headline.rest
        by_cell = by_cell + (headline.well - headline.ill) / headline.slope
        by_cell *= headline.ill * headline.well * self.weights[:, None]
        by_cell = by_cell.reshape(len(self.nodes), -1, x.shape[1])
        by_logit[rows:] = by_cell.sum(0)

        by_effect = self.matrix_back @ by_logit
        by_front[count:] = by_effect[: self.design.front_effects]
        restoring = point.coefficients / point.prior_variance
        by_coefficient, core = -restoring, edge - count - 1
        if end > edge:
            by_coefficient[core:] += by_effect[self.design.front_effects :]
            by_front -= self.shear_back @ (by_coefficient[core:] * point.r[core:] ** 2)
        by_front = self.lift.T @ by_front
        by_coefficient[:core] += by_front[count + 1 :]
        out[: count + 1] = by_front[: count + 1]
        out[:count] += point.accuracy.gradient
        np.multiply(by_coefficient, point.r, out=out[count + 1 : end])
        if end > edge:
            out[edge:end] -= self.mirror * (self.mirror.T @ out[edge:end])

        moved = (by_coefficient * (point.mean + point.coefficients) + 1) * point.shrink
        by_log_scale = self.blocks @ (moved + restoring * point.coefficients - 1)
        if integrated := self.design.integrated:
            by_spread = self.nodes @ by_cell.sum(1)
            by_log_scale[integrated] += by_spread / headline.spread * point.scales[integrated] ** 2
        by_softplus = by_log_scale / point.softplus
        for k, prior in enumerate(self.design.scale_priors):
            by_softplus[k] += prior.slope(point.softplus[k] / 4) / 4
        out[end:] = (by_softplus - 1) * np.exp(x[end:] - point.softplus) + 1
        return out

    def is_allowed(self, x: Floats) -> Floats:
        """Whether the test is better than chance, which rules out the mirror image of the fit."""
        return self.accuracy.at(x).values.sum(0) > np.ones(x.shape[1])

    def sample(self, x: Floats) -> JointDraws:
        point = self._point(x)
        headline = self._headline(point)
        logit = np.log(headline.mean / headline.rest) + headline.excess
        accuracy = np.broadcast_to(point.accuracy.values, (2, len(logit)))
        return JointDraws(point.effects.astype(np.float32), point.scales, accuracy, logit)

    def _point(self, x: Floats) -> _Point:
        count, edge, end = self.count, self.edge, self.end
        softplus = np.logaddexp(0, x[end:])
        scales = self.unit * softplus
        prior_variance = (scales * scales).take(self.design.block_of, 0)
        shrink = 1 / (1 + self.strength * prior_variance)
        variance = prior_variance * shrink
        r, mean = np.sqrt(variance), self.pull * variance
        coefficients = mean + r * x[count + 1 : end]
        core = edge - count - 1
        front = self.lift @ np.concatenate([x[: count + 1] + self.origin, coefficients[:core]])
        effects = front[count:]
        if end > edge:
            shift = variance[core:] * (self.shear @ front)
            mean[core:] -= shift
            coefficients[core:] -= shift + r[core:] * self.mirror * (self.mirror.T @ x[edge:end])
            effects = np.concatenate([effects, coefficients[core:]])
        parts = softplus, scales, prior_variance, shrink, r, mean, coefficients
        return _Point(*parts, self.accuracy.at(x), effects, self.matrix @ effects)

    def _headline(self, point: _Point) -> _Headline:
        excess = point.effects[0] - point.effects[0].clip(-_FAR, _FAR)
        logits, spread = point.logits[self.rows :] - excess, excess
        if self.design.integrated:
            spread = np.sqrt((point.scales[self.design.integrated] ** 2).sum(0))
            logits = (logits + self.nodes[:, None, None] * spread).reshape(-1, len(spread))
        ill, well = expit_pair(logits)
        averages = self.weights @ ill, self.weights @ well, self.weights @ (ill * well)
        return _Headline(ill, well, spread, excess, *averages)

    def _tail_rate(self, excess: Floats) -> Floats:
        return np.where(excess < 0, self.alpha, -self.beta)
