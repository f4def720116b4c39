"""Root finders, for real numbers and for counts."""

from bisect import bisect_left
from collections.abc import Callable

import numpy as np

from prevalens.inference.distribution import FloatOrArray


def crossing(
    is_past: Callable[[FloatOrArray], FloatOrArray],
    low: FloatOrArray,
    high: FloatOrArray,
    steps: int,
) -> FloatOrArray:
    """Where `is_past` turns true between `low` and `high`, for one problem or an array of them."""
    for _ in range(steps):
        middle = (low + high) / 2
        past = is_past(middle)
        low, high = np.where(past, low, middle), np.where(past, middle, high)
    return (low + high) / 2


def least(is_enough: Callable[[int], bool], low: int, high: int) -> int:
    """The least whole number from `low` that is enough, given that `high` is."""
    return bisect_left(range(high), True, low, key=is_enough)


def least_near(is_enough: Callable[[int], bool], guess: int, most: int) -> int:
    """The same from 0 to `most`, in strides that double away from a good guess."""
    stride, low, high = 1, guess, guess
    while low > 0 and is_enough(low - 1):
        low, high, stride = max(low - stride, 0), low - 1, 2 * stride
    if low == guess:
        while high < most and not is_enough(high):
            low, high, stride = high + 1, min(high + stride, most), 2 * stride
    return least(is_enough, low, high)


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
