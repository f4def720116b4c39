"""Where to put the lattice: a window of logits for each round, and the values of sigma to mix.

A Normal approximation proposes them. It decides no answer: the lattice is widened or refined
until the exact posterior fits well inside it.
"""

from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_expit, logit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array
from prevalens.inference.lattice.series import Series
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.terms.random_walk import RandomWalk

_DEPTH = 20.0
"""How far below its peak, in nats, the posterior is followed."""
_SIGMAS = np.geomspace(1e-6, 30, 32)


@dataclass(frozen=True)
class LatticePlan:
    """Each round's window and spacing. Sigma is knee * sinh(u), with u between its two limits."""

    low: Array
    high: Array
    spacing: Array
    knee: float
    u_low: float
    u_high: float
    sigma_count: int

    def sigmas(self) -> tuple[Array, Array]:
        """Points and log weights of the midpoint rule, times sigma's prior."""
        u = self.u_low + (self.u_high - self.u_low) * midpoints(self.sigma_count)
        sigma = self.knee * np.sinh(u)
        return sigma, np.log(np.cosh(u)) - (sigma / RandomWalk.scale_prior.scale) ** 2 / 2

    @property
    def points(self) -> list[int]:
        return [max(ceil(n) + 1, 8) for n in (self.high - self.low) / self.spacing]


class _Guide(NamedTuple):
    """Modes and sds by round and case, and how far each case's probability is below the best."""

    mode: Array
    sd: Array
    deficit: Array


def propose(series: Series, prior: BetaMixture) -> LatticePlan:
    sigmas = _SIGMAS
    for _ in range(4):
        guide = _approximate(series, prior, sigmas)
        deficit = guide.deficit.reshape(-1, len(sigmas)).min(0)
        held = np.flatnonzero(deficit < _DEPTH)
        first, last = max(held[0] - 1, 0), min(held[-1] + 1, len(sigmas) - 1)
        if np.sum(deficit < 4) >= 4:
            break
        scanned, sigmas = sigmas, np.geomspace(sigmas[first], sigmas[last], 24)
    else:
        sigmas = scanned
    mass = np.cumsum(np.exp(-deficit))
    knee = float(sigmas[mass.searchsorted(0.05 * mass[-1])])
    u_low, u_high = np.arcsinh(sigmas[[first, last]] / knee)

    mode, sd, deficit = (part[..., guide.deficit < _DEPTH] for part in guide)
    # With few positives a logit's tail is exponential, and reaches further than a Normal's.
    reach = np.sqrt(2 * (_DEPTH - deficit)) * sd * (1 + sd.clip(0, 1.5))
    spacing = np.minimum(sd[:, deficit < 9].min(1) / 1.5, 0.1 if series.is_pooled else 0.25)
    return LatticePlan(
        (mode - reach).min(1).clip(-60) - 2 * spacing,
        (mode + reach).max(1).clip(None, 60) + 2 * spacing,
        spacing,
        knee,
        u_low if u_low > 0.05 else 0.0,
        u_high,
        max(16, ceil((u_high - u_low) / 0.35)),
    )


def _approximate(series: Series, prior: BetaMixture, sigmas: Array) -> _Guide:
    """Laplace's approximation for every part of the prior with every sigma, by Fisher scoring."""
    alpha, beta, scale = np.repeat([prior.alpha, prior.beta, prior.log_scale], len(sigmas), 1)
    sigma = np.tile(sigmas, len(prior.alpha))
    variance = (series.steps[:, None] * sigma) ** 2

    def assess(path: Array) -> tuple[Array, Array, Array]:
        height, slope, information = series.likelihood(path)
        ill, well = expit(path[0]), expit(-path[0])
        slope[0] += alpha * well - beta * ill
        information[0] += (alpha + beta) * ill * well + 1e-9
        total = height.sum(0) + alpha * log_expit(path[0]) + beta * log_expit(-path[0])
        return total - (np.diff(path, axis=0) ** 2 / variance).sum(0) / 2, slope, information

    samples = (series.tested * series.pool_size).sum()
    start = logit((series.positive.sum() + alpha) / (samples + alpha + beta)).clip(-30, 30)
    path = np.tile(start, (len(series.tested), 1))
    (height, slope, information), trust = assess(path), np.ones(len(sigma))
    for _ in range(60):
        mode, sd, volume = _smooth(information, information * path + slope, variance)
        step = mode - path
        evidence = (
            height
            + volume
            + scale
            + np.log(sigma)
            - (sigma / RandomWalk.scale_prior.scale) ** 2 / 2
        )
        # A case that could not catch up with the best, however far it climbs, need not settle.
        distance = trust * ((step / sd) ** 2).sum(0)
        if not np.any((distance > 0.01) & (evidence + 10 * distance > evidence.max() - 3 * _DEPTH)):
            break
        trial = path + step * trust / np.maximum(np.abs(step).max(0) / 2, 1)
        new = assess(trial)
        better = new[0] >= height
        path, height, slope, information = (
            np.where(better, a, b)
            for a, b in zip((trial, *new), (path, height, slope, information))
        )
        trust = np.where(better, np.minimum(trust * 1.5, 1), trust / 4)
    return _Guide(path, sd, evidence.max() - evidence)


def _smooth(information: Array, pull: Array, variance: Array) -> tuple[Array, Array, Array]:
    """A Kalman smoother in information form: means, sds and the log of the posterior's volume."""
    known, mean, gain = information.copy(), pull.copy(), np.empty_like(variance)
    for t, step in enumerate(variance):
        gain[t] = share = 1 / (1 + step * known[t])
        known[t + 1] += share * known[t]
        mean[t + 1] += share * mean[t]
    spread = np.vstack([gain * variance, 1 / known[-1]])
    mean *= spread
    for t in reversed(range(len(variance))):
        mean[t] += gain[t] * mean[t + 1]
        spread[t] += gain[t] ** 2 * spread[t + 1]
    return mean, np.sqrt(spread), (np.log(gain).sum(0) - np.log(known[-1])) / 2
