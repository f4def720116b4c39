"""The posterior density of the latent class model (Hui and Walter 1980), and its Gibbs sweep.

A state is (unknowns, chains). Its rows are each population's prevalence, each test's sensitivity,
and each test's false-positive rate.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.special import betaln, softmax, xlogy

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.several_tests import ErrorLink, complement

_LEAST, _MOST = 1e-100, 1 - 1e-15


class StateParts(NamedTuple):
    """Views of a state's rows."""

    prevalence: Array
    """(populations, chains)"""
    rates: Array
    """(2, tests, chains) The chance of a positive among the infected, then the uninfected."""


class LatentClasses:
    """`counts` is (populations, patterns). Bit k of a pattern is set if test k was positive.

    Every test is better than chance, which is what tells the two classes apart.
    """

    def __init__(
        self,
        counts: Indices,
        tests: Sequence[DiagnosticTest],
        prior: BetaMixture,
        link: ErrorLink | None = None,
    ) -> None:
        self.counts, self.prior, self.link = counts, prior, link
        self.populations, self.tests = len(counts), len(tests)
        self.bits = np.arange(2**self.tests) >> np.arange(self.tests)[:, None] & 1
        beliefs = [test.sensitivity for test in tests] + [
            complement(test.specificity) for test in tests
        ]
        self._stated = np.array([np.nan if isinstance(b, BetaMixture) else b for b in beliefs])
        shapes = [(b.alpha[0], b.beta[0]) for b in beliefs if isinstance(b, BetaMixture)]
        self._alpha, self._beta = np.reshape(shapes, (-1, 2)).T[..., None]
        self.is_free = np.r_[np.ones(self.populations, bool), np.isnan(self._stated)]
        self._uncertain = np.flatnonzero(self.is_free)[self.populations :]
        own = (prior.alpha[0], prior.beta[0]) if prior.is_single else (1.0, 1.0)
        self._powers = np.ravel([*[own] * self.populations, *shapes], order="F") - 1

    def parts(self, state: Array) -> StateParts:
        start = self.populations
        return StateParts(state[:start], state[start:].reshape(2, self.tests, -1))

    @cached_property
    def shares(self) -> Array:
        """Each population's share of those tested."""
        sizes = self.counts.sum(1) + 1e-9
        return np.asarray(sizes / sizes.sum())

    def class_chances(self, state: Array) -> Array:
        """(2, patterns, chains) Each pattern's chance among the infected, then the uninfected."""
        rates = self.parts(state).rates
        if not self.link:
            return _independent(rates)
        *pair, strength = self.link
        first, second = (rates[:, k, None] for k in pair)
        covariance = strength * (np.minimum(first, second) - first * second)
        signs = np.where(self.bits[pair[0]] == self.bits[pair[1]], 1, -1)[:, None]
        halves = rates.copy()
        halves[:, pair] = 0.5
        return _independent(rates) + signs * covariance * 4 * _independent(halves)

    def pattern_chances(self, state: Array) -> Array:
        """(populations, patterns, chains)"""
        ill, well = self.class_chances(state)
        return np.asarray(well + state[: self.populations, None] * (ill - well))

    def log_density(self, state: Array) -> Array:
        """Up to a constant; minus infinity or NaN for a state that is not allowed."""
        prevalence, rates = self.parts(state)
        free = state[self.is_free]
        chances = self.pattern_chances(state).reshape(self.counts.size, -1)
        total = self.counts.ravel() @ np.log(chances + 1e-300)
        # Even where a power is 0, this makes NaN of any value outside 0 to 1.
        total += self._powers @ np.log(np.concatenate([free, 1 - free]))
        if not self.prior.is_single:
            total += self.prior.log_density(prevalence).sum(0)
        return np.where((rates[0] > rates[1]).all(0), total, -np.inf)

    def draw_prior(self, count: int, rng: np.random.Generator) -> Array:
        state = np.tile(np.r_[np.zeros(self.populations), self._stated][:, None], count)
        nobody = np.zeros((self.populations, count))
        state[: self.populations] = draw_prevalence(self.prior, nobody, nobody, rng)
        rates, trial = self.parts(state).rates, state.copy()
        while not (is_useful := rates[0] > rates[1]).all():
            trial[self._uncertain] = _beta(self._alpha, self._beta + np.zeros(count), rng)
            rates[:] = np.where(is_useful, rates, self.parts(trial).rates)
        return state

    def _draw_infected(self, state: Array, counts: Indices, rng: np.random.Generator) -> Array:
        """(populations, patterns, chains) How many of those counted are truly infected."""
        ill, well = self.class_chances(state)
        prevalence = state[: self.populations, None]
        chance = prevalence * ill / (prevalence * ill + (1 - prevalence) * well + 1e-300)
        return rng.binomial(counts[..., None], chance).astype(float)

    def sweep(self, state: Array, counts: Indices, rng: np.random.Generator) -> tuple[Array, Array]:
        """Draw who is infected, and then all that is conjugate given that. Returns the new
        state, and each population's number infected.

        A link is allowed for by a Metropolis step, except in a warm-up on other `counts`.
        """
        infected, state = self._draw_infected(state, counts, rng), state.copy()
        prevalence, rates = self.parts(state)
        totals = infected.sum(1)
        prevalence[:] = draw_prevalence(self.prior, totals, counts.sum(1)[:, None], rng)
        ill = infected.sum(0)
        classes = np.array([ill, counts.sum(0)[:, None] - ill])
        rows, trial = self._uncertain - self.populations, state.copy()
        positive, negative = (
            (bits @ classes).reshape(2 * self.tests, -1)[rows]
            for bits in (self.bits, 1 - self.bits)
        )
        trial[self._uncertain] = _beta(self._alpha + positive, self._beta + negative, rng)
        # Keeping the old pair where the new is no better than chance is an exact Metropolis step.
        new = self.parts(trial).rates
        proposed = state.copy()
        self.parts(proposed).rates[:] = np.where(new[0] > new[1], new, rates)
        if not self.link or counts is not self.counts:
            return proposed, totals
        gain = self._log_linking(proposed, classes) - self._log_linking(state, classes)
        return np.where(gain > -rng.standard_exponential(len(gain)), proposed, state), totals

    def _log_linking(self, state: Array, classes: Array) -> Array:
        """What the link adds to the log likelihood of each class's counts."""
        ratio = self.class_chances(state) / _independent(self.parts(state).rates)
        return np.asarray(xlogy(classes, np.where(classes > 0, ratio, 1)).sum((0, 1)))


def _independent(rates: Array) -> Array:
    """Each test doubles the patterns: those so far with a negative, then with a positive."""
    chances = np.ones((2, 2 ** rates.shape[1], rates.shape[2]))
    for k in range(rates.shape[1]):
        so_far, rate = chances[:, : 2**k], rates[:, k, None]
        np.multiply(so_far, rate, out=chances[:, 2**k : 2 ** (k + 1)])
        so_far *= 1 - rate
    return chances


def draw_prevalence(
    prior: BetaMixture, infected: Array, tested: Array | Indices, rng: np.random.Generator
) -> Array:
    """One draw for each count of the infected, from the prior updated by it."""
    alpha, beta = prior.alpha + infected[..., None], prior.beta + (tested - infected)[..., None]
    if not prior.is_single:
        below = softmax(prior.log_scale + betaln(alpha, beta), -1).cumsum(-1)[..., :-1]
        part = (below < rng.random(infected.shape)[..., None]).sum(-1, keepdims=True)
        alpha, beta = (np.take_along_axis(shape, part, -1) for shape in (alpha, beta))
    return _beta(alpha[..., 0], beta[..., 0], rng)


def _beta(alpha: Array, beta: Array, rng: np.random.Generator) -> Array:
    return np.minimum(np.maximum(rng.beta(alpha, beta), _LEAST), _MOST)
