"""The handful of numbers that stand for a distribution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt
from typing import NamedTuple

import numpy as np

from prevalens.findings import Json, attributes, present
from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.head_count import InfectedShare
from prevalens.questions.restraint import Bound
from prevalens.scenario.data import Row

_SATURATED = 0.999
_TAIL_ERROR = 2.7  # a 2.5% quantile's standard error, in sd / sqrt(draws)


@dataclass(frozen=True)
class Summary:
    """`lower` and `upper` leave equal tails outside the scenario's interval."""

    mean: float
    sd: float
    median: float
    lower: float
    upper: float
    shortest: tuple[float, float]
    """The highest-density interval of the same width."""
    effective_draws: float
    """Infinite unless it was simulated."""

    def json(self) -> Json:
        shortest = dict(zip(("hdi_lower", "hdi_upper"), self.shortest))
        return attributes(self, "mean", "sd", "median", "lower", "upper") | shortest


class BetaPart(NamedTuple):
    alpha: float
    beta: float
    weight: float


@dataclass(frozen=True)
class Estimate(Summary):
    """A prevalence as it is quoted."""

    quoted: float | None
    """The mean; with pools, the median; None where the results set only one limit."""
    components: tuple[BetaPart, ...] = ()
    """If it is exactly a mixture of Betas."""
    bound: Bound | None = None
    """With nothing to quote, that limit."""
    underlying: "Estimate | None" = None
    """Where this is the share of a head count, the rate behind it."""

    @property
    def rate(self) -> "Estimate":
        return self.underlying or self

    @property
    def error(self) -> float:
        """The simulation error in the interval's limits."""
        return _TAIL_ERROR * self.sd / sqrt(self.effective_draws)

    @property
    def worth_tests(self) -> float:
        """alpha + beta of the Beta with the same mean and variance."""
        return self.mean * (1 - self.mean) / max(self.sd**2, 1e-300) - 1

    def json(self) -> Json:
        if self.underlying:
            return self.underlying.json()
        parts = [part._asdict() for part in self.components]
        extras = present(estimate=self.quoted, error=self.error or None, components=parts)
        return super().json() | extras


def summarise(distribution: Distribution, interval: float, is_rough: bool = False) -> Summary:
    """A rough one, for a slider's frame, saves the search for the shortest interval."""
    tail = (1 - interval) / 2
    lower, median, upper = distribution.quantile(np.array([tail, 0.5, 1 - tail])).tolist()
    shortest = (lower, upper) if is_rough else distribution.shortest(interval)
    moments = distribution.mean, distribution.sd
    return Summary(*moments, median, lower, upper, shortest, distribution.effective_draws)


def estimate(
    distribution: Distribution,
    interval: float,
    rows: Sequence[Row] = (),
    is_rough: bool = False,
    bound: Bound | None = None,
) -> Estimate:
    """`rows` are those that it rests on. Saturated pools set only a lower limit, too."""
    if isinstance(distribution, InfectedShare):
        rate = estimate(distribution.rate, interval, rows, is_rough, bound)
        share = summarise(distribution, interval, is_rough=True)
        if not is_rough:
            members = distribution.population
            ends = np.rint(np.multiply(distribution.smoothed.shortest(interval), members))
            share = replace(share, shortest=(ends[0] / members, ends[1] / members))
        found = replace(rate, **vars(share), underlying=rate)
        is_open = rate.bound and share.sd > 0
        return found if is_open else replace(found, quoted=share.mean, bound=None)
    summary = summarise(distribution, interval, is_rough)
    sizes = {row.pool_size for row in rows if row.tested} or {1}
    quoted = summary.mean if max(sizes) == 1 else summary.median
    if min(sizes) > 1 and 1 - (1 - summary.upper) ** min(sizes) > _SATURATED:
        bound = bound or "lower"
    return Estimate(
        **vars(summary),
        quoted=None if bound else quoted,
        bound=bound,
        components=beta_parts(distribution),
    )


def beta_parts(found: Distribution) -> tuple[BetaPart, ...]:
    if not isinstance(found, BetaMixture):
        return ()
    return tuple(map(BetaPart, found.alpha.tolist(), found.beta.tolist(), found.weight.tolist()))
