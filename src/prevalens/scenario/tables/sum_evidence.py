"""How strongly counts suggest that one group is the sum of others, rather than only as large.

A sum shares its parts' sampling noise, so its positives match theirs far more closely than two
separate samples' would. Evidence is a log likelihood ratio for "the same tests, give or take a few"
against "different tests with the same prevalence".
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]

MOST_UNKNOWN = 0.1
"""The largest share of a total that may be missing from its parts."""

_WHOLE_NUMBERS = 1 / (2 * np.pi)
"""The variance at which a normal density is 1 at its mean, as the chance of an exact match is."""


class Tally(NamedTuple):
    """Counts in each round."""

    tested: Doubles
    positive: Doubles


def is_about(whole: Tally, parts: Tally) -> bool:
    total = whole.tested.sum()
    return bool(total and abs(total - parts.tested.sum()) <= MOST_UNKNOWN * total)


def from_positives(whole: Tally, parts: Tally, dispersion: float, times: float) -> float:
    """`dispersion` is how much more than by chance the table's groups differ in prevalence.

    `parts` are counts that have been divided by `times`, and their variance with them.
    """
    tested = whole.tested + parts.tested
    rate = np.clip((whole.positive + parts.positive) / np.maximum(tested, 1), 0, 1)
    unknown = whole.tested - parts.tested
    residual = whole.positive - parts.positive - unknown * rate
    variance = dispersion * rate * (1 - rate)
    same = _WHOLE_NUMBERS + variance * np.abs(unknown)
    different = _WHOLE_NUMBERS + variance * (whole.tested + parts.tested / times)
    log_ratios = (np.log(different / same) - residual**2 * (1 / same - 1 / different)) / 2
    return _with_exceptions(log_ratios)


def from_exact_tests(whole: Tally, parts: Tally) -> float:
    """Separate samples' sizes differ by chance too, unless they were set, and so are repeated."""
    _, rounds = np.unique(whole.tested, return_index=True)
    own, others = whole.tested[rounds], parts.tested[rounds]
    unset = own % 25 != 0
    chance = np.minimum(1, (2 * np.abs(own - others) + 1) / np.sqrt(2 * np.pi * (own + others + 1)))
    is_close = np.abs(own - others) <= 2
    return max(0.0, _with_exceptions(np.where(is_close, -np.log(chance), -np.inf)[unset]))


def from_size(whole: Tally, parts: Tally) -> float:
    """A group as large as all the others together is seldom almost exactly as large."""
    total = whole.tested.sum()
    return max(0.0, float(np.log(0.5 * total / (abs(total - parts.tested.sum()) + 1))))


def _with_exceptions(log_ratios: Doubles) -> float:
    """One round in ten may break the rule, through a correction or a missing row."""
    return float(np.logaddexp(np.log(0.1), np.log(0.9) + log_ratios).sum())
