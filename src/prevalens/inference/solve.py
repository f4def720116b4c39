"""Root finders, for real numbers and for counts."""

from bisect import bisect_left
from collections.abc import Callable

import numpy as np

from prevalens.inference.distribution import Values


def crossing(is_past: Callable[[Values], Values], low: Values, high: Values, steps: int) -> Values:
    """Where `is_past` turns true between `low` and `high`, for one problem or an array of them."""
    for _ in range(steps):
        middle = (low + high) / 2
        past = is_past(middle)
        low, high = np.where(past, low, middle), np.where(past, middle, high)
    return (low + high) / 2


def least(is_enough: Callable[[int], bool], low: int, high: int) -> int:
    """The least whole number from `low` that is enough, given that `high` is."""
    return bisect_left(range(high), True, low, key=is_enough)


def root(rising: Callable[[float], float], low: float, high: float, tolerance: float) -> float:
    """Where a nearly straight, rising function is zero, or the nearer end (the Illinois method)."""
    at_low = rising(low)
    if at_low >= 0:
        return low
    at_high = rising(high)
    if at_high <= 0:
        return high
    side = 0
    for _ in range(60):
        x = (low * at_high - high * at_low) / (at_high - at_low)
        value = rising(x)
        if abs(value) < tolerance or high - low < 1e-6 * x:
            return x
        if value < 0:
            low, at_low, at_high, side = x, value, at_high / (2 if side < 0 else 1), -1
        else:
            high, at_high, at_low, side = x, value, at_low / (2 if side > 0 else 1), 1
    raise ArithmeticError("the root finder did not converge")
