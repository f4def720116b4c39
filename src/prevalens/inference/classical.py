"""Conventional tests on the raw counts, which no prior can sway."""

from collections.abc import Sequence
from math import sqrt

import numpy as np
from scipy.special import chdtrc, rel_entr, xlogy

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, binomial_pmf
from prevalens.scenario.ranges import exact
from prevalens.scenario.tally import Counts

_MANY = 10


def exact_limits(positive: float, negative: float, interval: float) -> tuple[float, float]:
    """Clopper and Pearson's, for counts that need not be whole."""
    tail = (1 - interval) / 2
    lower = BetaMixture.single(positive, negative + 1).quantile(tail) if positive else 0
    upper = BetaMixture.single(positive + 1, negative).quantile(1 - tail) if negative else 1
    return float(lower), float(upper)


def hypergeometric(total: int, marked: int, drawn: int) -> tuple[Array, Array]:
    """The numbers marked among those drawn, within 14 sd of the mean, and their chances."""
    mean = drawn * marked / total
    reach = 14 * sqrt(mean * (1 - marked / total) * (1 - drawn / total)) + 60
    low = max(0, drawn + marked - total, int(mean - reach))
    k = np.arange(low, min(drawn, marked, int(mean + reach)) + 1, dtype=float)
    j = k[:-1]
    ratios = (marked - j) * (drawn - j) / ((j + 1) * (total - marked - drawn + j + 1))
    logs = np.concatenate([[0], np.cumsum(np.log(ratios))])
    chances = np.exp(logs - logs.max())
    return k, chances / chances.sum()


def fisher(first: Counts, second: Counts) -> float:
    """Fisher's exact two-sided p: the chance of a table no likelier than the one seen."""
    if not (first.tested and second.tested):
        return 1.0
    positive = exact(first.positive + second.positive)
    k, chances = hypergeometric(first.tested + second.tested, positive, first.tested)
    seen = chances[k == first.positive].sum()
    return min(float(chances[chances <= seen * (1 + 1e-7)].sum()), 1.0)


def likelihood_ratio(counts: Sequence[Counts]) -> float:
    """The G-test's p that all the counts share one rate, with no continuity correction."""
    seen = np.array([(c.positive, c.negative) for c in counts if c.tested], float)
    if len(seen) < 2:
        return 1.0
    expected = np.outer(seen.sum(1), seen.sum(0) / seen.sum())
    return deviance_tail(2 * xlogy(seen, seen / np.maximum(expected, 1e-300)).sum(), seen)


def deviance_tail(deviance: float, seen: Array) -> float:
    """The p of a deviance between sets, each with a row of positives and negatives in `seen`.

    A sparse set adds a little more than chi-squared expects, and over many that adds up to a false
    alarm. So from ten sets, the deviance is scaled by its exact mean (Bartlett 1937).
    """
    if len(seen) >= _MANY:
        deviance /= max(_mean_deviances(seen.sum(1), seen.sum(0).min() / seen.sum()).mean(), 1)
    return float(chdtrc(len(seen) - 1, max(deviance, 0)))


def _mean_deviances(tested: Array, rate: float) -> Array:
    """What each Binomial(tested, rate <= 1/2) count adds on average: 1 unless it is sparse."""
    means, is_sparse = np.ones(len(tested)), (tested * rate < 50) & (rate > 0)
    n, counts = tested[is_sparse, None], np.arange(150)
    k = np.minimum(counts, n)
    deviances = 2 * (rel_entr(k, n * rate) + rel_entr(n - k, n * (1 - rate)))
    means[is_sparse] = (binomial_pmf(k, n, rate) * deviances * (counts <= n)).sum(1)
    return means


def holm(p_values: Sequence[float], level: float) -> list[bool]:
    """Which tests Holm's (1979) step-down rule rejects; `level` is the chance of a false alarm."""
    rejected = [False] * len(p_values)
    for rank, index in enumerate(np.argsort(p_values, kind="stable")):
        if p_values[index] * (len(p_values) - rank) >= level:
            break
        rejected[index] = True
    return rejected
