"""From logit prevalence to a test's results: Se q + (1 - Sp)(1 - q), q = 1 - (1 - theta)^pool_size.

It comes in two forms. `binomial_kernel` stays in logs, and is exact at any depth. `result_chances`
is quicker and gives slopes, but stops at a floor.
"""

from collections.abc import Iterable
from math import log
from typing import NamedTuple

import numpy as np
from scipy.special import log_expit

from prevalens.inference.distribution import Array, Floats, Values
from prevalens.inference.model import totals_by
from prevalens.scenario.data import Row


def pooled_logit(logits: Array, pool_size: int) -> Array:
    """The logit of 1 - (1 - p)^pool_size, which stays finite where that rounds to 1."""
    if pool_size == 1:
        return logits
    hazard = -pool_size * log_expit(-np.maximum(logits, -600))
    return hazard + np.log(-np.expm1(-hazard)) + np.minimum(logits + 600, 0)


def binomial_kernel(
    z: Array, span: tuple[float, float], positive: Values, negative: Values
) -> Array:
    """positive log p + negative log(1 - p), at p = low + (high - low) expit(z)."""
    low, high = span
    total = 0.0
    for count, floor, side in ((positive, low, z), (negative, 1 - high, -z)):
        rising = log(high - low) + log_expit(side)
        total += count * (np.logaddexp(log(floor), rising) if floor else rising)
    return np.asarray(total)


class PoolCounts:
    """Rows added up by pool size, smallest first."""

    def __init__(self, rows: Iterable[Row]) -> None:
        sums = totals_by(rows, lambda row: row.pool_size)
        self.sizes = sorted(size for size, counts in sums.items() if counts.tested)
        self.tested = np.array([sums[size].tested for size in self.sizes], float)
        self.positive = np.array([sums[size].positive for size in self.sizes], float)
        self.negative = self.tested - self.positive

    def log_likelihood(self, logits: Array, span: tuple[float, float]) -> Array:
        """For a test whose (1 - specificity, sensitivity) is known."""
        total = np.zeros(logits.shape)
        for size, positive, negative in zip(self.sizes, self.positive, self.negative):
            total += binomial_kernel(pooled_logit(logits, size), span, positive, negative)
        return total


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
