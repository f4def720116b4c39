"""Expectation propagation (Minka 2001): each site gives its cavity the moments that the round's
real likelihood would. Arrays are (points, rounds).
"""

from typing import NamedTuple

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.inference.statespace.rounds import RoundLikelihood
from prevalens.inference.statespace.smoother import Field, Normal, Sites, Smoothed

_SPACING = 1.2
_NODES = _SPACING * np.arange(-4, 5)
"""The trapezoid rule, which is as exact for a bell as Gauss-Hermite and kinder to a long tail."""
_POWERS = _NODES ** np.arange(3)[:, None]
_MOST_SWEEPS = 30


class Tilted(NamedTuple):
    """A cavity times the real likelihood."""

    mean: Array
    variance: Array
    log_mass: Array


class Sweep(NamedTuple):
    smoothed: Smoothed
    tilted: Tilted
    log_evidence: Array
    """The log likelihood of each point."""


def tilt(likelihood: RoundLikelihood, accuracy: Array, cavity: Normal, near: Array) -> Tilted:
    """By quadrature around the mode, which Fisher scoring finds from `near`."""
    mean, variance = (part.T[..., None] for part in cavity)
    mode, reach, last = near.T[..., None], np.array(2.0), np.zeros(())
    for _ in range(60):
        slope, information = likelihood.scoring(mode, accuracy)
        precision = information + 1 / variance
        step = (slope - (mode - mean) / variance) / precision
        is_far = step**2 * precision > 0.25
        reach = np.where(step * last < 0, reach / 2, reach)
        mode, last = mode + np.minimum(np.maximum(step, -reach), reach), step
        if not (is_far & (reach**2 * precision > 0.01)).any():
            break
    sd = precision**-0.5
    logits = mode + np.multiply(sd, _NODES, order="F")  # NumPy is quickest along the long axis
    logs = likelihood.log(logits, accuracy) - (logits - mean) ** 2 / (2 * variance)
    peak = logs[..., len(_NODES) // 2, None]
    masses = np.exp(np.minimum(logs - peak, 50))
    total, first, second = np.tensordot(_POWERS, masses.T, 1)
    mode, sd, peak = mode.T[0], sd.T[0], peak.T[0]
    offset = first / total
    spread = np.maximum(second / total - offset**2, 0.1)
    log_mass = peak + np.log(total * _SPACING * sd / np.sqrt(2 * np.pi * cavity.variance))
    return Tilted(mode + sd * offset, sd**2 * spread, log_mass)


def matched(cavity: Normal, tilted: Tilted) -> Sites:
    """A likelihood that is not log-concave could widen its cavity; its site only moves it."""
    precision = np.maximum(1 / tilted.variance - 1 / cavity.variance, 0)
    return Sites(precision, tilted.mean * precision + (tilted.mean - cavity.mean) / cavity.variance)


def combined(cavity: Normal, sites: Sites) -> Normal:
    variance = 1 / (1 / cavity.variance + sites.precision)
    return Normal(variance * (cavity.mean / cavity.variance + sites.shift), variance)


def sweep(
    field: Field, likelihood: RoundLikelihood, scores: Array, accuracy: Array, sites: Sites
) -> Sweep:
    smoothed = Smoothed(field, scores, sites)
    cavity = smoothed.cavity
    tilted = tilt(likelihood, accuracy, cavity, combined(cavity, sites).mean)
    return Sweep(smoothed, tilted, smoothed.log_evidence + log_scale(cavity, sites, tilted))


def log_scale(cavity: Normal, sites: Sites, tilted: Tilted) -> Array:
    """For each point, the log of the factor that gives its sites the real likelihoods' mass."""
    own = combined(cavity, sites)
    site_mass = own.mean**2 / own.variance - cavity.mean**2 / cavity.variance
    site_mass += np.log(own.variance / cavity.variance)
    return np.asarray((tilted.log_mass - site_mass / 2).sum(1))


def propagate(
    field: Field,
    likelihood: RoundLikelihood,
    scores: Array,
    accuracy: Array,
    sites: Sites,
    tolerance: float = 0.1,
) -> Sweep:
    """Sweep until the sites settle, with shorter steps whenever they overshoot.

    `tolerance` is the furthest, in sds, that one more sweep may move any round.
    """
    rate, last, together = 1.0, np.inf, min(field.rounds, 48) / 8
    for _ in range(_MOST_SWEEPS):
        swept = sweep(field, likelihood, scores, accuracy, sites)
        cavity = swept.smoothed.cavity
        better = matched(cavity, swept.tilted)
        now, then = combined(cavity, better), combined(cavity, sites)
        moves = (now.mean - then.mean) ** 2 / now.variance
        moves += np.log(now.variance / then.variance) ** 2 / 2
        # Small moves of neighbours add up, and points of no weight need not settle.
        counts = np.exp(swept.log_evidence - swept.log_evidence.max())
        furthest = np.maximum(moves.max(1), moves.mean(1) * together)
        distance = np.sqrt(counts @ furthest / counts.sum())
        if distance < tolerance:
            break
        rate, last = (max(rate / 2, 0.2) if distance > last else rate), distance
        sites = Sites(*(old + rate * (new - old) for old, new in zip(sites, better)))
    return swept
