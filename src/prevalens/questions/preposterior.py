"""What may come of further tests, and the fewest that are likely to meet an aim."""

from collections.abc import Callable
from functools import cache, cached_property, partial
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy.special import ndtr, ndtri

from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.positives import TIE, Positives
from prevalens.inference.solve import least

MOST_TESTS = 10**9
"""If this many further tests are not enough, no number is said to be."""

_SCORES = np.array([-3.5, -1.8, -0.8, 0, 0.8, 1.8, 3.5])


class Aim(NamedTuple):
    """An interval within a `margin`, or `certainty` on either side of a `threshold`."""

    margin: float | None
    threshold: float | None
    certainty: float


def fewest(
    survey: Callable[[int], "FurtherTests"], wanted: float, tries: int, most: int
) -> int | None:
    """Branch and bound, as counts are whole and so the chance is a sawtooth.

    After none of 50, eight more tests are likely to settle 5%, and a hundred are not.
    """

    def first(low: int, high: int) -> int | None:
        nonlocal tries
        tries -= 1
        is_enough = survey(high).chance >= wanted
        if high - low <= 1 + high // 2000:
            return high if is_enough else None
        has_teeth = tries > 0 and survey(low).positives.sd < 100
        if not (is_enough or (has_teeth and survey(low).most_chance(survey(high)) >= wanted)):
            return None
        return first(low, (low + high) // 2) or first((low + high) // 2, high)

    if survey(0).chance >= wanted:
        return 0
    if survey(most).chance < wanted:
        return None
    high = min(100, most)
    while survey(high).chance < wanted:
        high = min(10 * high, most)
    return first(0, high)


class FurtherTests:
    """What may come of a given number of further tests.

    `after(tests, positive)` is what the aim would then be judged on.
    """

    def __init__(
        self,
        aim: Aim,
        after: Callable[[int, int], Distribution],
        positivity: Distribution,
        interval: float,
        tests: int,
    ) -> None:
        self._aim, self._positivity = aim, positivity
        self._tests, self._ends = tests, np.array([1 - interval, 1 + interval]) / 2
        self._prevalence = cache(partial(after, tests))
        self.positives = Positives(self._positivity, tests)

    @cached_property
    def margin(self) -> float:
        return self._margin(self._likely[len(_SCORES) // 2])

    @cached_property
    def chance(self) -> float:
        unmet = sum(self.positives.sf(low) - self.positives.sf(high) for low, high in self._unmet)
        return min(max(1 - float(unmet), 0.0), 1.0)

    def most_chance(self, larger: "FurtherTests") -> float:
        """A limit on the chance at any size from this to a larger one.

        The aim is met by few enough positives or few enough negatives, and each of those limits
        rises with the size. For a threshold, so do the limits on having enough of either.
        """
        if not (self._unmet and larger._unmet):
            return 1.0
        (low, high), (larger_low, larger_high) = self._unmet[0], larger._unmet[0]
        added = larger._tests - self._tests
        below, above = self.positives.cdf(larger_low), self.positives.sf(larger_high - added)
        if self._aim.threshold is not None:
            below = min(below, larger.positives.cdf(max(low, self._likely[0] - 1) + added))
            above = min(above, larger.positives.sf(min(high, self._likely[-1])))
        return float(below + above)

    @cached_property
    def _unmet(self) -> list[tuple[int, int]]:
        """The runs of counts that leave the aim unmet: above the first and up to the second."""
        if self._aim.margin is not None:
            return self._too_wide()
        low = self._last_negative(lambda k: -self._settled(k, is_above=False))
        high = self._last_negative(lambda k: self._settled(k, is_above=True))
        return [(low, high)] if low < high else []

    @cached_property
    def _likely(self) -> list[int]:
        """Counts of positives near the predictive's quantiles, from one tail to the other."""
        chance, tests = self._positivity, self._tests
        noise = sqrt(tests * chance.mean * (1 - chance.mean))
        total = np.hypot(noise, tests * chance.sd) + 1e-300
        p: Array = chance.quantile(ndtr(_SCORES * tests * chance.sd / total))
        counts = tests * p + _SCORES * np.sqrt(tests * p * (1 - p)) * noise / total
        counts[[0, -1]] += (-2, 2)  # The Normal is too short-tailed for a handful of positives.
        return sorted(int(count) for count in counts.round().clip(0, tests))

    def _last_negative(self, rising: Callable[[int], float]) -> int:
        """Counts that are too unlikely to try are taken to be like the nearest that is tried."""
        rising, counts = cache(rising), self._likely
        first = least(lambda index: rising(counts[index]) >= 0, 0, len(counts))
        if first in (0, len(counts)):
            return self._tests if first else -1
        return _last_alike(rising, counts[first - 1], counts[first])

    def _too_wide(self) -> list[tuple[int, int]]:
        slack = cache(self._within_margin)
        counts = sorted(set(self._likely))
        lowest = counts.index(min(counts, key=slack))
        if len(counts) > 2 and slack(counts[lowest]) >= 0:
            # The margin is widest near half positive, and may be too wide only between two counts.
            near = counts[min(max(lowest - 1, 0), len(counts) - 3) :][:3]
            counts = sorted({*counts, _trough(near, [slack(count) for count in near])})
        edges = [-1] * (slack(counts[0]) < 0)
        for low, high in pairwise(counts):
            if (slack(low) >= 0) != (slack(high) >= 0):
                edges.append(_last_alike(slack, low, high))
        return list(zip(edges[::2], [*edges[1::2], self._tests]))

    def _margin(self, positive: int) -> float:
        lower, upper = self._prevalence(positive).quantile(self._ends)
        return float(upper - lower) / 2

    def _within_margin(self, positive: int) -> float:
        assert self._aim.margin
        return 1 + TIE - self._margin(positive) / self._aim.margin

    def _settled(self, positive: int, is_above: bool) -> float:
        """On the scale of normal scores, which is nearly straight in the count."""
        prevalence = self._prevalence(positive)
        chance = (prevalence.sf if is_above else prevalence.cdf)(self._aim.threshold)
        return float(ndtri(min(max(chance, 1e-15), 1 - 1e-15)) - ndtri(self._aim.certainty) + TIE)


def _trough(counts: list[int], values: list[float]) -> int:
    """Where the parabola through three points is lowest, within their range."""
    first, second = np.diff(values) / np.diff(counts)
    if not first < second:
        return counts[0]
    vertex = (counts[0] + counts[1] + (counts[2] - counts[0]) * first / (first - second)) / 2
    return min(max(round(vertex), counts[0]), counts[2])


def _last_alike(slack: Callable[[int], float], low: int, high: int) -> int:
    """The last count from `low` with its sign of slack: by chords, and halving if they stall."""
    close, attempt = 1 + (high - low) // 500, 0
    while high - low > close:
        share = 0.5 if attempt % 3 == 2 else slack(low) / (slack(low) - slack(high))
        guess = min(max(low + round((high - low) * share), low + close), high - 1)
        guess = min(guess, max(high - close, low + 1))
        low, high = (guess, high) if (slack(guess) >= 0) == (slack(low) >= 0) else (low, guess)
        attempt += 1
    return (low + high) // 2
