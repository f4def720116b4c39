"""From logit prevalence to the chance of a positive result, and on to the likelihood of rows.

The chance is p = Se q + (1 - Sp)(1 - q), with q = 1 - (1 - theta)^pool_size. `log_chances` stays
in logs, and is exact at any depth. `result_chances` is quicker and gives slopes, but has a floor.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import log
from typing import Any, NamedTuple, Self

import numpy as np
from scipy.special import log_expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.censored import CensoredCounts, log_ways
from prevalens.inference.distribution import Array, FloatOrArray, Floats
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import CountRange
from prevalens.scenario.tally import total


def merge_rows(
    rows: Iterable[Row],
    levels: Callable[[Row], tuple[str, ...]] = lambda row: (),
    by_round: bool = False,
) -> list[Row]:
    """The fewest rows with the same likelihood, where only these levels and rounds differ.

    They are sorted, so that the order in which rows were written can change nothing.
    """
    alike = defaultdict(list)
    for row in rows:
        if row.tested:
            alike[row.round * by_round, row.pool_size, levels(row)].append(row)
    return [
        Row(when, *total(found), pool_size, cell)
        for (when, pool_size, cell), found in sorted(alike.items())
    ]


class Likelihood:
    """Rows as binomial counts, which may be fractional or ranges. Engines know only this of a row.

    Attributes are (rows,); for a range, `positive` and `negative` are the least that each can be.
    A chance p of a positive, and its complement q, are (rows, ...).
    """

    def __init__(self, rows: Sequence[Row], dtype: Any = np.float64) -> None:
        self.rows = rows
        self.sizes = [row.pool_size for row in rows]
        self.tested: Floats = np.array([row.tested for row in rows], dtype)
        self._counts = counts = CensoredCounts([row.positive for row in rows])
        self.positive: Floats = counts.low.astype(dtype)
        self.negative: Floats = np.array([row.tested for row in rows] - counts.high, dtype)

    def log_kernel(self, log_p: Floats, log_q: Floats) -> Floats:
        """Each row's log likelihood, up to a constant."""
        if not len(self._counts.ranged):
            return _by_row(self.positive, log_p) * log_p + _by_row(self.negative, log_q) * log_q
        least, rest = _by_row(self.positive, log_p), _by_row(self.tested - self.positive, log_q)
        return least * log_p + rest * log_q + self._counts.log_excess(log_p - log_q)

    def expected(self, p: Floats, q: Floats) -> tuple[Floats, Floats]:
        """Each row's positives and negatives, given the row and p. Every slope follows from it."""
        if not len(self._counts.ranged):
            return _by_row(self.positive, p), _by_row(self.negative, q)
        positive = self._counts.expected(np.log(p) - np.log(q))
        return positive, _by_row(self.tested, p) - positive

    def updated(self, prior: BetaMixture) -> BetaMixture:
        """The exact posterior of a p that all the rows share."""
        tested, positive = total(self.rows)
        if isinstance(positive, CountRange):
            return prior.updated_by_range(positive.low, log_ways(positive), tested)
        return prior.updated(positive, tested)

    def slope(self, p: Floats, q: Floats) -> Floats:
        """The derivative of `log_kernel` in p."""
        positive, negative = self.expected(p, q)
        return positive / p - negative / q

    def logit_slope(self, p: Floats, q: Floats) -> Floats:
        """The derivative of `log_kernel` in logit p."""
        return self.expected(p, q)[0] - _by_row(self.tested, p) * p

    def log_likelihood(self, logits: Array, span: tuple[float, float]) -> Array:
        """Of all rows at each logit of one prevalence, given (1 - specificity, sensitivity)."""
        pooled = np.reshape([pooled_logit(logits, n) for n in self.sizes], (-1, *logits.shape))
        return np.asarray(self.log_kernel(*log_chances(pooled, span)).sum(0))

    def where(self, is_kept: Iterable[bool]) -> Self:
        return type(self)([row for row, kept in zip(self.rows, is_kept) if kept])

    def astype(self, dtype: Any) -> Self:
        return type(self)(self.rows, dtype)


class PoolCounts(Likelihood):
    """Rows of one prevalence, added up by pool size, smallest first."""

    def __init__(self, rows: Iterable[Row], dtype: Any = np.float64) -> None:
        super().__init__(merge_rows(rows), dtype)


def _by_row(values: Floats, like: Floats) -> Floats:
    return values.reshape((-1,) + (1,) * (like.ndim - 1))


def pooled_logit(logits: Array, pool_size: int) -> Array:
    """The logit of 1 - (1 - p)^pool_size, which stays finite where that rounds to 1."""
    if pool_size == 1:
        return logits
    hazard = -pool_size * log_expit(-np.maximum(logits, -600))
    return hazard + np.log(-np.expm1(-hazard)) + np.minimum(logits + 600, 0)


def log_chances(z: Array, span: tuple[float, float]) -> tuple[Array, Array]:
    """log p and log(1 - p), at p = low + (high - low) expit(z)."""
    low, high = span

    def above(floor: float, side: Array) -> Array:
        rising = log(high - low) + log_expit(side)
        return np.logaddexp(log(floor), rising) if floor else rising

    return above(low, z), above(1 - high, -z)


def binomial_kernel(
    z: Array, span: tuple[float, float], positive: FloatOrArray, negative: FloatOrArray
) -> Array:
    """The log likelihood of further tests, at the p of `log_chances`."""
    log_p, log_q = log_chances(z, span)
    return np.asarray(positive * log_p + negative * log_q)


class ResultChances(NamedTuple):
    """The chances of each result, and how the first moves with logit prevalence."""

    positive: Floats
    negative: Floats
    slope: Floats
    infected: Floats
    """The chance that the pool holds infection, and so the derivative in sensitivity."""
    clear: Floats


def expit_pair(logits: Floats) -> tuple[Floats, Floats]:
    """A prevalence and its complement, each to full relative precision."""
    limit = 40 if logits.dtype == np.float32 else 300
    odds = np.exp(logits.clip(-limit, limit))
    well = 1 / (1 + odds)
    return odds * well, well


def result_chances(logits: Floats, pool_size: Floats | None, accuracy: Floats) -> ResultChances:
    """`accuracy` is sensitivity and specificity. No `pool_size` means single samples."""
    infected, clear = expit_pair(logits)
    if pool_size is None:
        slope = infected * clear
    else:
        # The floor keeps a saturated pool's tiny chance of being clear from reaching zero.
        floor = -60 if logits.dtype == np.float32 else -600
        log_clear = np.maximum(-pool_size * np.log1p(infected / clear), floor)
        clear = np.exp(log_clear)
        slope = pool_size * infected * clear
        infected = -np.expm1(log_clear)
    sensitivity, specificity = accuracy
    gain = sensitivity + specificity - 1
    positive, negative = (1 - specificity) + gain * infected, (1 - sensitivity) + gain * clear
    return ResultChances(positive, negative, gain * slope, infected, clear)
