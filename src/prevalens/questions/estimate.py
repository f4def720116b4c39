"""A prevalence as it is quoted."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from prevalens.inference.distribution import Distribution
from prevalens.inference.summary import Summary, summarise
from prevalens.scenario.data import Row

_SATURATED = 0.999
_TAIL_ERROR = 2.7  # a 2.5% quantile's standard error, in sd / sqrt(draws)


@dataclass(frozen=True)
class Estimate(Summary):
    quoted: float | None
    """The mean; with pools, the median; None where saturated pools set only a lower limit."""

    @property
    def error(self) -> float:
        """The simulation error in the interval's limits."""
        return _TAIL_ERROR * self.sd / sqrt(self.distribution.effective_draws)


def estimate(distribution: Distribution, interval: float, rows: Sequence[Row] = ()) -> Estimate:
    found = summarise(distribution, interval)
    sizes = {row.pool_size for row in rows if row.tested} or {1}
    quoted: float | None = found.mean if max(sizes) == 1 else found.median
    if min(sizes) > 1 and 1 - (1 - found.upper) ** min(sizes) > _SATURATED:
        quoted = None
    return Estimate(distribution, interval, found.lower, found.median, found.upper, quoted)
