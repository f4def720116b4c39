"""Cutting an uncertain specificity into slices, within each of which a Normal proposal will do.

As the false-positive rate nears the lowest share of positive results, prevalence falls towards
zero and the trend's scales grow to match. So the slices narrow geometrically towards that share.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array
from prevalens.inference.model import Model

_NARROWING = 2.5
_NOTHING = 1e-5


class Slice(NamedTuple):
    """An accuracy's prior, between two of its quantiles."""

    prior: BetaMixture
    low: float = 0.0
    high: float = 1.0

    def at(self, score: Array) -> Array:
        return np.asarray(self.prior.quantile(self.low + (self.high - self.low) * ndtr(score)))


SlicedAccuracy = float | Slice


def sliced_tests(model: Model) -> list[tuple[SlicedAccuracy, SlicedAccuracy]]:
    """Sensitivity and specificity in each slice, from the fewest false positives to the most."""
    sensitivity, specificity = model.test.sensitivity, model.test.specificity
    whole = Slice(sensitivity) if isinstance(sensitivity, BetaMixture) else sensitivity
    if not isinstance(specificity, BetaMixture):
        return [(whole, specificity)]
    lowest, error = _lowest_share(model)
    gaps = lowest / _NARROWING ** np.arange(1, 10)
    edges = specificity.cdf(1 - lowest + np.append(gaps[gaps > 1.5 * error], 0)).tolist()
    cuts = [1.0, *(edge for edge in edges if _NOTHING < edge < 1 - _NOTHING), 0.0]
    return [(whole, Slice(specificity, low, high)) for high, low in pairwise(cuts)]


def _lowest_share(model: Model) -> tuple[float, float]:
    """Of positive results in any run of rounds, plus two standard errors; and that error."""
    rounds, rows = model.row_rounds, model.likelihood
    tested, positive = (
        np.r_[0, np.bincount(rounds, c).cumsum()] for c in (rows.tested, rows.positive)
    )
    found = [(1.0, 1.0)]
    for length in 2 ** np.arange((len(tested) - 1).bit_length()):
        trials = tested[length:] - tested[:-length] + 1
        hits = positive[length:] - positive[:-length] + 1
        errors = np.sqrt(hits) / trials
        shares = hits / trials + 2 * errors
        found.append((float(shares.min()), float(errors[shares.argmin()])))
    return min(found)
