"""Integrating an uncertain test out of the likelihood, at given prevalences.

Each integral's outer variable is the chance p that a pool of a chosen size tests positive, as the
logit y of its place in `span`. So one calculation gives both the marginal likelihood and the
distribution of p given prevalence. A pool of size 0 is never infected and one of infinite size
always is, which makes 1 - specificity and sensitivity two more cases of p.
"""

from abc import ABC, abstractmethod
from math import inf

import numpy as np
from scipy.special import expit, log_expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array
from prevalens.inference.model import Test
from prevalens.inference.quadrature.likelihood import SATURATED, Counts, Rates, weighted
from prevalens.inference.quadrature.slices import Slices
from prevalens.inference.tabulated import pooled_logit

NEVER, ALWAYS = 0.0, inf
"""The pool sizes whose chances of testing positive are 1 - specificity and sensitivity."""

_HALF = np.array([1.5, 3, 4.5, 6.5, 9, 14, 24, 50, 110, 280])
START = np.concatenate([-_HALF[::-1], [0], _HALF]) + 0.01
"""Logits from which to refine an accuracy. They avoid the corner at which p equals prevalence."""

_STEPS = np.linspace(-7.2, 7.2, 19)
_OFFSETS, _WEIGHTS = 2 * np.sinh(_STEPS / 2), np.cosh(_STEPS / 2) * (_STEPS[1] - _STEPS[0])


def span_of(test: Test) -> tuple[float, float]:
    """The least and the greatest that the chance of a positive result can be."""
    sensitivity, specificity = test.sensitivity, test.specificity
    return (
        0.0 if isinstance(specificity, BetaMixture) else 1 - specificity,
        1.0 if isinstance(sensitivity, BetaMixture) else sensitivity,
    )


def log_prior(test: Test, rates: Rates) -> Array:
    """The unnormalised log density of whichever accuracies are uncertain."""
    total = np.zeros(rates.false.shape)
    for prior, right, wrong in (
        (test.sensitivity, rates.sensitivity, rates.missed),
        (test.specificity, rates.specificity, rates.false),
    ):
        if isinstance(prior, BetaMixture):
            total += (prior.alpha[0] - 1) * np.log(right) + (prior.beta[0] - 1) * np.log(wrong)
    return total


def log_slope(logits: Array) -> Array:
    """The log derivative of expit."""
    return log_expit(logits) + log_expit(-logits)


def _infected_logit(logits: Array, size: float) -> Array:
    if size in (NEVER, ALWAYS):
        return np.full(logits.shape, SATURATED if size else -SATURATED)
    return pooled_logit(logits, int(size)).clip(-SATURATED, SATURATED)


class Uncertain(ABC):
    """A test with at least one uncertain accuracy, restricted to Se + Sp > 1."""

    anchor: float
    """The pool size whose y is the logit that `draw` starts from."""

    def __init__(self, test: Test, counts: Counts) -> None:
        self.test, self.counts, self.span = test, counts, span_of(test)

    @abstractmethod
    def given(self, logits: Array, size: float, chances: Array) -> tuple[Array, Array]:
        """At each logit of prevalence, the log marginal likelihood and those quantiles of y."""

    @abstractmethod
    def draw(self, logits: Array, y: Array, chances: Array) -> Rates:
        """Complete draws of prevalence and the anchor with a quantile of any other accuracy."""


class OneUncertain(Uncertain):
    """The other accuracy is fixed, so one integral over the uncertain one's place in the span."""

    def __init__(self, test: Test, counts: Counts) -> None:
        super().__init__(test, counts)
        self.anchor = ALWAYS if isinstance(test.sensitivity, BetaMixture) else NEVER

    def rates(self, y: Array) -> Rates:
        low, high = self.span
        chance, rest = low + (high - low) * expit(y), 1 - high + (high - low) * expit(-y)
        if self.anchor == ALWAYS:
            return Rates(chance, rest, low, 1 - low)
        return Rates(high, 1 - high, chance, rest)

    def given(self, logits: Array, size: float, chances: Array) -> tuple[Array, Array]:
        def log_density(row: Array, y: Array) -> Array:
            rates = self.rates(y)
            prior = log_prior(self.test, rates) + log_slope(y)
            return prior + self.counts.log_likelihood_at(logits[row], rates)

        slices = Slices(log_density, np.tile(START, (len(logits), 1)))
        # The place of p is a product: q t if sensitivity is free, else 1 - (1 - q)(1 - t).
        sign = 1 if self.anchor == ALWAYS else -1
        t, q = sign * slices.quantiles(chances), sign * _infected_logit(logits, size)[:, None]
        return slices.log_mass, -sign * np.logaddexp(np.logaddexp(-t, -q), -t - q)

    def draw(self, logits: Array, y: Array, chances: Array) -> Rates:
        return self.rates(y)


class BothUncertain(Uncertain):
    """An outer integral over p and an inner one over Se + Sp - 1, whose Jacobian is 1."""

    anchor = ALWAYS

    def given(self, logits: Array, size: float, chances: Array) -> tuple[Array, Array]:
        def log_density(row: Array, y: Array) -> Array:
            return _Lines(self, logits[row], size, y).log_integral()

        slices = Slices(log_density, np.tile(START, (len(logits), 1)))
        return slices.log_mass, slices.quantiles(chances)

    def draw(self, logits: Array, y: Array, chances: Array) -> Rates:
        y = y.clip(START[0], START[-1])
        lines = _Lines(self, logits, ALWAYS, y)
        mode, scale = lines.mode()
        start = mode[:, None] + scale[:, None] * _OFFSETS[::2]
        along = Slices(lines.log_density, start, 0.2).quantiles(chances[:, None])[:, 0]
        return Rates(expit(y), expit(-y), expit(y) * expit(-along), 1 - expit(y) * expit(-along))


class _Lines:
    """For each prevalence and p, the tests that give that p, from the useless one to the best.

    At a share t of the way along, every chance in the likelihood and in the two Beta priors is its
    value at the start times (1 - t) + ratio * t. The integrand is a product of powers of these,
    and so is log-concave in t unless a prior has a shape below 1.
    """

    def __init__(self, model: Uncertain, logits: Array, size: float, y: Array) -> None:
        infected, counts = _infected_logit(logits, size), model.counts
        sensitivity, specificity = model.test.sensitivity, model.test.specificity
        assert isinstance(sensitivity, BetaMixture) and isinstance(specificity, BetaMixture)
        # The line ends where specificity reaches 1 if p < q, and otherwise where sensitivity does.
        p, rest, gap, is_low = expit(y), expit(-y), -np.expm1(-np.abs(y - infected)), y < infected
        length = np.where(is_low, p / expit(infected), rest / expit(-infected))
        best = np.where(is_low, length, 1), is_low * rest * gap
        false = ~is_low * p * gap, np.where(is_low, 1, length)
        q, clear = counts.infected(logits)
        positive = np.append(counts.positive, [sensitivity.alpha - 1, specificity.beta - 1])
        negative = np.append(counts.negative, [sensitivity.beta - 1, specificity.alpha - 1])
        ratios = [
            np.vstack([q * best[side] + clear * false[side], best[side], false[side]]) / start
            for side, start in enumerate((p, rest))
        ]
        powers = np.append(positive, negative)
        varies = np.tile(np.array([*counts.sizes, ALWAYS, NEVER]) != size, 2) & (powers != 0)
        self._ratios, self._powers = np.vstack(ratios)[varies], powers[varies]
        self._constant = (positive.sum() + 1) * log_expit(y) + (negative.sum() + 1) * log_expit(-y)
        self._constant += np.log(length)

    def log_density(self, line: Array | slice, v: Array) -> Array:
        """On the scale v = logit t, leaving out what is constant along a line."""
        odds = np.exp(v.clip(-SATURATED, SATURATED))
        rest = 1 / (1 + odds)
        t = odds * rest
        total = np.log(t * rest)
        for power, ratio in zip(self._powers, self._ratios):
            total += power * np.log(rest + ratio[line] * t)
        return total

    def mode(self) -> tuple[Array, Array]:
        """The peak in v and its width, by bracketed Newton steps.

        The steps balance the logs of the rising and falling parts of the derivative, which are
        nearly straight in v where the derivative itself is exponential.
        """
        count = len(self._constant)
        mode, scale, active = np.zeros(count), np.ones(count), np.arange(count)
        v, low, high = np.zeros(count), np.full(count, -SATURATED), np.full(count, SATURATED)
        ratios, powers = self._ratios, self._powers[:, None]
        for attempt in range(60):
            t, rest = expit(v), expit(-v)
            slopes = (ratios - 1) * (t * rest) / (rest + ratios * t)
            pulls = powers * slopes
            ups = np.maximum(pulls, 0)
            downs = ups - pulls
            up, down, sizes = ups.sum(0) + rest, downs.sum(0) + t, np.abs(slopes)
            curvature = weighted(self._powers, slopes * slopes) + t * t + rest * rest
            change = ((ups * sizes).sum(0) + rest * rest) / up
            change += ((downs * sizes).sum(0) + t * t) / down
            step = np.log(up / down) / change
            width = np.maximum(curvature, 0.05) ** -0.5
            low, high = np.where(step > 0, v, low), np.where(step > 0, high, v)
            is_newton = (low <= v + step) & (v + step <= high) & (attempt % 5 < 4)
            going = np.abs(step) > 0.1 * width
            v = np.where(is_newton | ~going, v + step, (low + high) / 2)
            mode[active], scale[active] = v, width
            if not going.any():
                break
            active, v, low, high = active[going], v[going], low[going], high[going]
            ratios = ratios[:, going]
        return mode, scale

    def log_integral(self) -> Array:
        """The trapezoid rule after a sinh stretch, which reaches the exponential tails in v."""
        mode, scale = self.mode()
        heights = self.log_density(slice(None), mode + scale * _OFFSETS[:, None])
        peak = heights.max(0)
        return self._constant + peak + np.log(scale * weighted(_WEIGHTS, np.exp(heights - peak)))


def uncertain(test: Test, counts: Counts) -> Uncertain:
    both = isinstance(test.sensitivity, BetaMixture) and isinstance(test.specificity, BetaMixture)
    return BothUncertain(test, counts) if both else OneUncertain(test, counts)
