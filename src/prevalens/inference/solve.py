"""Bisection, for real numbers and for counts."""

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
    while low < high:
        middle = (low + high) // 2
        if is_enough(middle):
            high = middle
        else:
            low = middle + 1
    return low
