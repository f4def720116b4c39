"""How many members of a finite population are infected, given what their own results say.

The tested are members. Given the model's parameters, each result says by Bayes' rule whether its
individual or pool holds infection, and only the untested are predicted from the headline.
"""

from functools import cached_property
from math import ceil, inf
from typing import NamedTuple, Protocol, Self

import numpy as np
from scipy.special import ndtr, ndtri

from prevalens.inference.binomial_sum import BinomialSum
from prevalens.inference.censored import log_ways
from prevalens.inference.distribution import Array, Distribution, FloatOrArray
from prevalens.inference.draws import Draws
from prevalens.inference.model import Model
from prevalens.inference.positives import TIE, Positives
from prevalens.inference.posterior import Joint, Posterior
from prevalens.inference.quasi_random import midpoints, weighted_cube
from prevalens.problems import Refusal
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import CountRange, bounds

_NORMAL_SCORES = np.linspace(-6, 6, 161)
_SIMULATED = 65_536


class CountDistribution(Protocol):
    @property
    def mean(self) -> float: ...

    @property
    def sd(self) -> float: ...

    def cdf(self, k: FloatOrArray) -> FloatOrArray: ...

    def sf(self, k: FloatOrArray) -> FloatOrArray: ...

    def quantile(self, q: float) -> int: ...


class InfectedShare(Distribution):
    """A count over the head count. A share equal to a level is not below it, so `cdf` is strict."""

    def __init__(self, count: CountDistribution, population: int, rate: Distribution) -> None:
        self.count, self.population, self.rate = count, population, rate
        simulated = _SIMULATED if isinstance(count, _Simulated) else inf
        self.effective_draws = min(rate.effective_draws, simulated) if count.sd else inf

    @property
    def mean(self) -> float:
        return self.count.mean / self.population

    @property
    def sd(self) -> float:
        return self.count.sd / self.population

    def cdf(self, x: FloatOrArray) -> FloatOrArray:
        return self.count.cdf(self._most_below(x))

    def sf(self, x: FloatOrArray) -> FloatOrArray:
        return self.count.sf(self._most_below(x))

    def quantile(self, q: FloatOrArray) -> FloatOrArray:
        return np.vectorize(self.count.quantile)(q) / self.population

    def density(self, x: FloatOrArray) -> FloatOrArray:
        return self.smoothed.density(x)

    def updated(self, positive: int, tested: int) -> Self:
        raise NotImplementedError

    @cached_property
    def smoothed(self) -> Draws:
        """Each count spread evenly over its own bar, so that it can be drawn as a curve."""
        first, last = self.count.quantile(1e-4), self.count.quantile(1 - 1e-4)
        edges = np.unique(np.linspace(first - 1, last, 60).round().astype(np.int64))
        counts = np.interp(midpoints(2000), self.count.cdf(edges), edges + 0.5)
        return Draws(1 - abs(1 - abs(counts) / self.population))

    def _most_below(self, x: FloatOrArray) -> FloatOrArray:
        return np.ceil(np.asarray(x) * self.population * (1 - TIE)).astype(np.int64) - 1


def drawable(headline: Distribution) -> Distribution:
    return headline.smoothed if isinstance(headline, InfectedShare) else headline


def members_tested(model: Model) -> dict[int, Row]:
    """The merged rows that are of distinct members, by position: a trend's latest round."""
    latest = len(model.timeline) - 1 if model.timeline else 0
    return {i: row for i, row in enumerate(model.merged_rows) if row.round == latest}


def individuals_tested(model: Model) -> int:
    return sum(row.tested * row.pool_size for row in members_tested(model).values())


def infected_share(
    posterior: Posterior, model: Model, population: int, draws: int = 4096
) -> InfectedShare:
    """`draws` of the parameters are needed unless the results give the tested members' count."""
    members, untested = members_tested(model), population - individuals_tested(model)
    if untested < 0:
        got = f"The population is {population:,}, but {population - untested:,} were tested"
        raise Refusal(("population",), f"{got}. Correct the head count.")
    rows, rate = list(members.values()), posterior.prevalence
    counted = [r.positive for r in rows if r.pool_size == 1 and isinstance(r.positive, int)]
    count: CountDistribution
    if len(counted) == len(rows) and (model.test.is_perfect or not rows):
        count = Positives(rate, untested, known=sum(counted))
        return InfectedShare(count, population, rate)
    joint = posterior.joint(draws) or _from_marginals(posterior, model, draws)
    if joint.infected is not None:
        rest = np.random.default_rng(0).binomial(untested, joint.prevalence)
        count = _Simulated((joint.infected + rest)[None], joint.weights)
        return InfectedShare(count, population, rate)
    own = joint.prevalence[None]
    if joint.by_row is not None and model.modelled:
        own = joint.by_row[list(members)]
    status = _status(rows, own, joint)
    if len(counted) < len(rows):
        count = _Simulated(_simulate(rows, status, joint, untested), joint.weights)
        return InfectedShare(count, population, rate)
    # Rows are added up as two binomials with their mean chances, which errs a little wide.
    positive = np.array(counted, float)
    negative = np.array([row.tested for row in rows]) - positive
    parts = (positive, status.if_positive), (negative, status.if_negative)
    chances = [np.average(chance, 0, counts + 1e-100) for counts, chance in parts]
    sizes = np.array([positive.sum(), negative.sum(), untested])
    count = BinomialSum(sizes, np.array([*chances, joint.prevalence]), joint.weights)
    return InfectedShare(count, population, rate)


def _from_marginals(posterior: Posterior, model: Model, draws: int) -> Joint:
    """Taking prevalence and the accuracies as independent, which errs a little wide."""
    chances, weights = weighted_cube(draws)
    sensitivity, specificity = (
        posterior.accuracy[name].quantile(q) if name in posterior.accuracy else np.full(draws, mean)
        for name, q, mean in zip(("sensitivity", "specificity"), chances[1:], model.test.means)
    )
    # Interpolated, as each quantile of a long mixture is costly.
    knots = posterior.prevalence.quantile(ndtr(_NORMAL_SCORES))
    prevalence = np.interp(ndtri(chances[0]), _NORMAL_SCORES, knots)
    return Joint(prevalence, sensitivity, specificity, weights)


class _Status(NamedTuple):
    """Each is (rows, draws)."""

    if_positive: Array
    """The chance that an individual or pool with this result holds infection."""
    if_negative: Array
    log_odds: Array
    """Of a positive result."""
    others: Array
    """In an infected pool, the share infected besides one."""


def _status(rows: list[Row], prevalence: Array, joint: Joint) -> _Status:
    size = np.array([[row.pool_size] for row in rows])
    prevalence = prevalence.clip(1e-100, 1 - 1e-16)
    log_clear = np.maximum(size * np.log1p(-prevalence), -200)
    ill, well = -np.expm1(log_clear), np.exp(log_clear)
    found, missed = ill * joint.sensitivity, ill * (1 - joint.sensitivity)
    positive, negative = found + well * (1 - joint.specificity), missed + well * joint.specificity
    others = (size * prevalence / ill - 1) / np.maximum(size - 1, 1)
    return _Status(
        found / positive, missed / negative, np.log(positive / negative), others.clip(0, 1)
    )


def _simulate(rows: list[Row], status: _Status, joint: Joint, untested: int) -> Array:
    """(repeats, draws) Counts of the infected, where there are pools or a count is a range."""
    rng, draws = np.random.default_rng(0), len(joint.weights)
    shape = ceil(_SIMULATED / draws / ceil(len(rows) / 8)), draws
    total = rng.binomial(untested, joint.prevalence, shape)
    for row, if_positive, if_negative, log_odds, others in zip(rows, *status):
        positive: FloatOrArray = bounds(row.positive)[0]
        if isinstance(row.positive, CountRange):
            ways = log_ways(row.positive)
            logs = ways[:, None] + np.outer(np.arange(len(ways)), log_odds)
            below = np.exp(logs - np.logaddexp.reduce(logs)).cumsum(0)[:-1]
            positive = positive + (below[:, None] < rng.random(shape)).sum(0)
        infected = rng.binomial(positive, if_positive, shape)
        infected += rng.binomial(row.tested - positive, if_negative, shape)
        total += infected + rng.binomial(infected * (row.pool_size - 1), others)
    return np.asarray(total, float)


class _Simulated:
    def __init__(self, counts: Array, weights: Array) -> None:
        self._values, index = np.unique(counts.ravel(), return_inverse=True)
        chances = np.bincount(index, np.tile(weights, len(counts)))
        below = np.append(0, chances.cumsum())
        self._below = below / below[-1]
        self.mean = float(np.average(self._values, weights=chances))
        self.sd = float(np.average((self._values - self.mean) ** 2, weights=chances)) ** 0.5

    def cdf(self, k: FloatOrArray) -> FloatOrArray:
        return self._below[self._values.searchsorted(k, "right")]

    def sf(self, k: FloatOrArray) -> FloatOrArray:
        return 1 - self.cdf(k)

    def quantile(self, q: float) -> int:
        return int(self._values[self._below[1:].searchsorted(q * (1 - TIE))])
