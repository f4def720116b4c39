"""The inner integral for a test whose two accuracies are both uncertain."""

from functools import lru_cache

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.likelihood import Likelihood, expit_pair
from prevalens.inference.quadrature.adaptive import AdaptiveDensities
from prevalens.inference.quadrature.rates import (
    ALWAYS,
    NEVER,
    SATURATED,
    infected_chances,
    infected_logit,
)

Priors = tuple[BetaMixture, BetaMixture]
"""On sensitivity and on specificity."""

_STEPS = np.linspace(-7.2, 7.2, 19)
_OFFSETS, _WEIGHTS = 2 * np.sinh(_STEPS / 2), np.cosh(_STEPS / 2) * (_STEPS[1] - _STEPS[0])


@lru_cache(maxsize=4)
def _split(counts: Likelihood, size: float) -> tuple[Likelihood, Likelihood]:
    """The rows of this pool size, and the rest."""
    is_own = np.equal(counts.sizes, size)
    return counts.where(is_own), counts.where(~is_own)


class AccuracyIntegral:
    """For each prevalence and p, the tests that give that p, from the useless one to the best.

    At a share t of the way along, every chance in the likelihood and in the two Beta priors is its
    value at the start times (1 - t) + ratio * t. The integrand is a product of powers of these,
    and so is log-concave in t unless a prior has a shape below 1.
    """

    def __init__(
        self, priors: Priors, counts: Likelihood, logits: Array, size: float, y: Array
    ) -> None:
        infected = infected_logit(logits, size)
        sensitivity, specificity = priors
        # The line ends where specificity reaches 1 if p < q, and otherwise where sensitivity does.
        (p, rest), is_low = expit_pair(y), y < infected
        gap = np.maximum(-np.expm1(-np.abs(y - infected)), 1e-11)  # At 0 the integral can diverge.
        holds, lacks = expit_pair(infected)
        length = np.where(is_low, p / holds, rest / lacks)
        best = np.where(is_low, length, 1), is_low * rest * gap
        false = ~is_low * p * gap, np.where(is_low, 1, length)
        self._start = np.log(p), np.log(rest)
        anchored, varying = _split(counts, size)
        self._varying = varying
        q, clear = infected_chances(varying, logits)
        self._row_ratios = [
            (q * best[side] + clear * false[side]) / start for side, start in enumerate((p, rest))
        ]
        """Of a positive and of a negative: (varying rows, lines)."""
        self._row_powers = [
            np.broadcast_to(count, q.shape)
            for count in varying.expected(*(np.broadcast_to(x, q.shape) for x in (p, rest)))
        ]
        """Good enough to find the peak."""

        ratios = np.array([best[0] / p, false[0] / p, best[1] / rest, false[1] / rest])
        shapes = sensitivity.alpha, specificity.beta, sensitivity.beta, specificity.alpha
        powers = np.concatenate(shapes) - 1
        varies = (np.array([ALWAYS, NEVER] * 2) != size) & (powers != 0)
        self._ratios, self._powers = ratios[varies], powers[varies]
        log_p, log_q = self._start
        self._constant = (powers[:2].sum() + 1) * log_p + (powers[2:].sum() + 1) * log_q
        self._constant += np.log(length) + anchored.log_kernel(log_p[None], log_q[None]).sum(0)

    def log_density(self, line: Indices | slice, v: Array) -> Array:
        """On the scale v = logit t, leaving out what is constant along a line."""
        odds = np.exp(v.clip(-2 * SATURATED, 2 * SATURATED))
        rest = 1 / (1 + odds)
        t = odds * rest
        total = np.log(t * rest)
        for power, ratio in zip(self._powers, self._ratios):
            total += power * np.log(rest + ratio[line] * t)
        if self._varying.rows:
            log_p, log_q = (
                np.array([start[line] + np.log(rest + ratio[line] * t) for ratio in ratios])
                for start, ratios in zip(self._start, self._row_ratios)
            )
            total += self._varying.log_kernel(log_p, log_q).sum(0)
        return total

    def mode(self) -> tuple[Array, Array]:
        """The peak in v and its width, by bracketed Newton steps.

        The steps balance the logs of the rising and falling parts of the derivative, which are
        nearly straight in v where the derivative itself is exponential.
        """
        count = len(self._constant)
        mode, scale, active = np.zeros(count), np.ones(count), np.arange(count)
        v, low, high = np.zeros(count), np.full(count, -SATURATED), np.full(count, SATURATED)
        ratios = np.vstack([self._ratios, *self._row_ratios])
        powers = np.vstack([self._powers[:, None].repeat(count, 1), *self._row_powers])
        for attempt in range(60):
            t, rest = expit_pair(v)
            slopes = (ratios - 1) * (t * rest) / (rest + ratios * t)
            pulls = powers * slopes
            ups = np.maximum(pulls, 0)
            downs = ups - pulls
            up, down, sizes = ups.sum(0) + rest, downs.sum(0) + t, np.abs(slopes)
            curvature = (pulls * slopes).sum(0) + t * t + rest * rest
            change = ((ups * sizes).sum(0) + rest * rest) / up
            change += ((downs * sizes).sum(0) + t * t) / down
            step = np.log(up / down) / change
            width = np.maximum(curvature, 0.05) ** -0.5
            low, high = np.where(step > 0, v, low), np.where(step > 0, high, v)
            is_newton = (low <= v + step) & (v + step <= high) & (attempt % 5 < 4)
            is_far = np.abs(step) > 0.1 * width
            v = np.where(is_newton | ~is_far, v + step, (low + high) / 2)
            mode[active], scale[active] = v, width
            going = np.flatnonzero(is_far)
            if not len(going):
                break
            active, v, low, high = active[going], v[going], low[going], high[going]
            ratios, powers = ratios.take(going, 1), powers.take(going, 1)
        return mode, scale

    def slices(
        self, lines: Indices, mode: Array, scale: Array, tolerance: float
    ) -> AdaptiveDensities:
        near = (mode[:, None] + scale[:, None] * _OFFSETS[3:-3:2]).clip(-250, 250)
        start = np.sort(np.hstack([near, np.tile([-290.0, 290.0], (len(lines), 1))]))
        start += 1e-9 * np.arange(start.shape[1])  # Clipping may have left two points equal.
        return AdaptiveDensities(lambda row, v: self.log_density(lines[row], v), start, tolerance)

    def log_integral(self) -> Array:
        """The trapezoid rule after a sinh stretch, which reaches the exponential tails in v.

        A plateau that ends in a cliff defeats it. Its odd and even points then disagree, or its
        last ones still count, and those lines are integrated adaptively.
        """
        mode, scale = self.mode()
        heights = self.log_density(slice(None), mode + scale * _OFFSETS[:, None])
        peak = heights.max(0)
        terms = _WEIGHTS[:, None] * np.exp(heights - peak)
        total = terms.sum(0)
        logs = peak + np.log(scale * total)
        doubt = np.abs(2 * terms[::2].sum(0) - total) + 50 * (terms[0] + terms[-1])
        hard = np.flatnonzero(doubt > 0.08 * total)
        if len(hard):
            logs[hard] = self.slices(hard, mode[hard], scale[hard], 0.1).log_mass
        return self._constant + logs
