"""A round's posterior: over the points, a mixture of Normals that are each times a likelihood."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from typing import Self

import numpy as np
from scipy.special import expit

from prevalens.inference.distribution import Array
from prevalens.inference.draws import Draws
from prevalens.inference.interpolation import through_four
from prevalens.inference.statespace.rounds import RoundLikelihood
from prevalens.inference.statespace.sites import Tilted
from prevalens.inference.statespace.smoother import Normal
from prevalens.inference.tabulated import Tabulated

KERNEL = 0.08
"""The share of their variance by which points are blurred, where they would show as lumps."""
_COARSE, _FINE = np.linspace(-1, 1, 21), np.linspace(-1, 1, 81)
_TABLE = np.linspace(-1.3, 1.3, 201)
_SHARES = np.linspace(0, 1, 101)


@dataclass(frozen=True)
class Mixture:
    """Arrays are (points, rounds). `tilted` has the moments and mass of each product."""

    log_weight: Array
    normal: Normal
    tilted: Tilted
    likelihood: RoundLikelihood | None
    accuracy: Array

    @classmethod
    def plain(cls, log_weight: Array, normal: Normal, accuracy: Array) -> "Mixture":
        return cls(log_weight, normal, Tilted(*normal, 0 * normal.mean), None, accuracy)

    @property
    def location(self) -> tuple[Array, Array]:
        """(rounds, 1) Each round's mean and sd."""
        centre, between, within = self._spread
        return centre[:, None], np.sqrt(between + within)[:, None]

    def log_density(self, logits: Array) -> Array:
        """At logits (rounds, nodes).

        An uncertain test can move a precise round by many sds from point to point. Those points
        are blurred together in a way that keeps their mean and variance (West 1993).
        """
        centre, between, within = self._spread
        blur = np.maximum(KERNEL * between - within, 0)
        is_lumpy = blur > 0
        shrunk = centre + (self.tilted.mean - centre) * np.sqrt(1 - blur / (between + 1e-300))
        mean = np.where(is_lumpy, shrunk, self.normal.mean)
        variance = np.where(is_lumpy, self.tilted.variance + blur, self.normal.variance)
        height = self.log_weight - np.log(variance) / 2 - ~is_lumpy * self.tilted.log_mass
        logs = np.square(logits - mean[..., None])
        logs *= -0.5 / variance[..., None]
        logs += height[..., None]
        if self.likelihood:
            seen = self.likelihood.log(logits[:, None], self.accuracy).transpose(1, 0, 2)
            logs += seen * ~is_lumpy[:, None]
        peak = logs.max(0)
        logs -= peak
        return np.asarray(peak + np.log(np.exp(logs, out=logs).sum(0)))

    @cached_property
    def _spread(self) -> tuple[Array, Array, Array]:
        """Each round's mean, and its variance between and within points."""
        weights = np.exp(self.log_weight - self.log_weight.max(0))
        weights /= weights.sum(0)
        centre = (weights * self.tilted.mean).sum(0)
        between = (weights * (self.tilted.mean - centre) ** 2).sum(0)
        return centre, between, (weights * self.tilted.variance).sum(0)


def tabulated(mixtures: Sequence[Mixture]) -> Tabulated:
    """One round, out to its far tails. Each part of the prior, and each slice, is a mixture."""
    logits = np.unique([_logits(mixture, _TABLE) for mixture in mixtures])
    return Tabulated(logits, _log_density(mixtures, logits[None])[0])


def gridded(mixtures: Sequence[Mixture]) -> list[Draws]:
    """Every round at once, each as weights on a grid of its own."""
    logits = np.sort(np.hstack([_logits(mixture, _FINE) for mixture in mixtures]))
    logits = logits[:, :: (len(mixtures) + 1) // 2]
    heights = reduce(np.logaddexp, [_interpolated(mixture, logits) for mixture in mixtures])
    weights = np.exp(heights - heights.max(1, keepdims=True)) * np.gradient(logits, axis=1)
    values, weights = expit(logits), weights / weights.sum(1, keepdims=True)
    below = np.maximum.accumulate(weights.cumsum(1) - weights / 2, axis=1)
    below[:, 0], below[:, -1] = 0, 1
    means = (weights * values).sum(1)
    sds = np.sqrt((weights * (values - means[:, None]) ** 2).sum(1))
    return list(map(_Gridded.of, values, weights, below, means.tolist(), sds.tolist()))


class _Gridded(Draws):
    """With all that can be worked out for every round at once already done."""

    @classmethod
    def of(cls, values: Array, weights: Array, below: Array, mean: float, sd: float) -> Self:
        made = cls.__new__(cls)
        vars(made).update(values=values, weights=weights, _below=below, mean=mean, sd=sd)
        return made

    def shortest(self, interval: float) -> tuple[float, float]:
        """A coarse grid needs no zooming in."""
        tails = (1 - interval) * _SHARES
        lower, upper = self.quantile(tails), self.quantile(tails + interval)
        best = (upper - lower).argmin()
        return float(lower[best]), float(upper[best])


def _log_density(mixtures: Sequence[Mixture], logits: Array) -> Array:
    return np.asarray(np.logaddexp.reduce([mixture.log_density(logits) for mixture in mixtures]))


def _interpolated(mixture: Mixture, logits: Array) -> Array:
    """Its log density, by cubics through a coarse grid."""
    coarse = mixture.log_density(_logits(mixture, _COARSE))
    centre, sd = mixture.location
    places = (np.arcsinh((logits - centre) / (2 * sd)) / 2 + 1) / (_COARSE[1] - _COARSE[0])
    cell = places.astype(np.intp).clip(1, len(_COARSE) - 3)
    flat = cell + len(_COARSE) * np.arange(len(coarse))[:, None]
    heights = through_four([coarse.take(flat + i) for i in range(-1, 3)], places - cell)
    return np.where(abs(places - cell - 0.5) < 1.51, heights, -1e30)


def _logits(mixture: Mixture, places: Array) -> Array:
    """(rounds, places) From -1 to 1 is seven sds each way, spaced most closely in the middle."""
    centre, sd = mixture.location
    return np.asarray(centre + 2 * sd * np.sinh(2 * places))
