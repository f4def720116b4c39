"""From the linear predictor to a test's result."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[Any]
"""An array in single or double precision."""


class Result(NamedTuple):
    """The chances of each result, and how the first moves with logit prevalence."""

    positive: Floats
    negative: Floats
    slope: Floats
    infected: Floats
    """The chance that the pool holds infection, and so the derivative in sensitivity."""
    clear: Floats


def split(logits: Floats) -> tuple[Floats, Floats]:
    """A prevalence and its complement, each to full relative precision."""
    limit = 40 if logits.dtype == np.float32 else 300
    odds = np.exp(logits.clip(-limit, limit))
    well = 1 / (1 + odds)
    return odds * well, well


def result(logits: Floats, pool_size: Floats | None, accuracy: Floats) -> Result:
    """Se q + (1 - Sp)(1 - q), where q = 1 - (1 - theta)^pool_size; None means single samples."""
    infected, clear = split(logits)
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
    return Result(positive, negative, gain * slope, infected, clear)
