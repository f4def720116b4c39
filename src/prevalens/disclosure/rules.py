"""The ranges that a small count, and a total of small counts, are given as."""

from collections.abc import Sequence
from typing import NamedTuple

BAND = 3
"""How many values a withheld count should still be able to take, after any subtraction."""


class BoundedCount(NamedTuple):
    """A true count, and the bounds published in its place. If they are equal it is shown."""

    tested: int
    positive: int
    low: int
    high: int

    @property
    def is_withheld(self) -> bool:
        return self.low < self.high

    @property
    def values(self) -> int:
        return self.high - self.low + 1

    def between(self, low: int, high: int) -> "BoundedCount":
        return BoundedCount(self.tested, self.positive, max(low, 0), min(high, self.tested))

    def widened(self, low: int, high: int) -> "BoundedCount":
        return self.between(min(low, self.low), max(high, self.high))

    def shown(self) -> "BoundedCount":
        return self.between(self.positive, self.positive)


def alone(tested: int, positive: int, min_count: int) -> BoundedCount:
    """A count as it would be published if nothing else were."""
    if tested < min_count:
        low, high = 0, tested
    elif min(positive, tested - positive) not in range(1, min_count):
        low, high = positive, positive
    elif tested < 2 * min_count - 1:
        low, high = 1, tested - 1
    elif positive < min_count:
        low, high = 1, min_count - 1
    else:
        low, high = tested - min_count + 1, tested - 1
    return BoundedCount(tested, positive, low, high)


def added(figures: Sequence[BoundedCount]) -> BoundedCount:
    """What a reader gets by adding up the published bounds."""
    return BoundedCount(*map(sum, zip(*figures))) if figures else BoundedCount(0, 0, 0, 0)


def total_of(figures: Sequence[BoundedCount], min_count: int) -> BoundedCount:
    """A total that tells as much as it safely can.

    Three or more ranges hide each other, so their total is exact, unless it is so near an end that
    it would pin them all down, or is small itself. Then it is the band at that end.
    """
    whole = added(figures)
    bottom = max(whole.low + BAND - 1, min_count - 1)
    top = min(whole.high - BAND + 1, whole.tested - min_count + 1)
    if sum(figure.is_withheld for figure in figures) < 3 or bottom >= top:
        return whole
    if whole.positive <= bottom:
        return whole.between(whole.low, bottom)
    if whole.positive >= top:
        return whole.between(top, whole.high)
    return whole.shown()
