"""The binomial likelihood of counts that may be known only as ranges (interval censoring).

For `tested` results with a chance p of a positive, and positives from `low` upwards,

    L(p) = p^low (1 - p)^(tested - low) * sum over j of ways[j] * odds^j,    odds = p / (1 - p)

An exact count has one term. The score is that of an exact count, with the positives replaced by
their expectation given p (Fisher's identity; Dempster, Laird and Rubin 1977).
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from prevalens.inference.distribution import Array, Floats
from prevalens.scenario.ranges import Count, CountRange, RangePart, bounds


def log_ways(count: Count) -> Array:
    """The log of the number of ways to reach each of a count's values, up to a constant."""
    return _log_ways(count.parts) if isinstance(count, CountRange) else np.zeros(1)


@lru_cache(maxsize=256)
def _log_ways(parts: tuple[RangePart, ...]) -> Array:
    """Halved at a power of two, so that the running totals of a series share their work."""
    if len(parts) == 1:
        tested, low, high = parts[0]
        k = np.arange(low, high)
        return np.append(0.0, np.cumsum(np.log((tested - k) / (k + 1))))
    half = 1 << ((len(parts) - 1).bit_length() - 1)
    first, second = _log_ways(parts[:half]), _log_ways(parts[half:])
    convolved = np.full(len(first) + len(second) - 1, -np.inf)
    for shift, ways in enumerate(second):
        window = convolved[shift : shift + len(first)]
        np.logaddexp(window, first + ways, out=window)
    return convolved


class CensoredCounts:
    """The positives of several rows. Every array argument has these rows along its first axis."""

    def __init__(self, positives: Sequence[Count]) -> None:
        self.low, self.high = (
            np.array([bounds(count) for count in positives], float).reshape(-1, 2).T
        )
        self.ranged = np.flatnonzero(self.high > self.low)
        """The rows that are ranges. The others cost nothing."""
        width = int((self.high - self.low).max(initial=0)) + 1
        self._ways = np.full((width, len(self.ranged)), -np.inf)
        for column, row in enumerate(self.ranged.tolist()):
            ways = log_ways(positives[row])
            self._ways[: len(ways), column] = ways

    def log_excess(self, log_odds: Floats) -> Floats:
        """What to add to each row's low log p + (tested - low) log(1 - p)."""
        excess = np.zeros_like(log_odds)
        if len(self.ranged):
            peak, terms = self._terms(log_odds)
            excess[self.ranged] = peak + np.log(terms.sum(0))
        return excess

    def expected(self, log_odds: Floats) -> Floats:
        """Each row's mean positives, given its chance and what is known of its count."""
        mean = (np.zeros_like(log_odds).T + self.low.astype(log_odds.dtype)).T
        if len(self.ranged):
            _, terms = self._terms(log_odds)
            steps = np.arange(len(terms), dtype=terms.dtype)
            mean[self.ranged] += np.einsum("j,j...->...", steps, terms) / terms.sum(0)
        return mean

    def _terms(self, log_odds: Floats) -> tuple[Floats, Floats]:
        """The log of each sum's largest term, and the terms over it: (width, ranged rows, ...)."""
        own = log_odds[self.ranged]
        logs = np.multiply.outer(np.arange(len(self._ways), dtype=own.dtype), own)
        logs += self._ways.reshape(self._ways.shape + (1,) * (own.ndim - 1))
        peak = logs.max(0)
        return peak, np.exp(logs - peak)
