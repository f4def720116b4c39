"""A count that is known only to lie in a range."""

from dataclasses import dataclass
from typing import NamedTuple, Self


class RangePart(NamedTuple):
    """Of these `tested`, between `low` and `high` had the result."""

    tested: int
    low: int
    high: int


@dataclass(frozen=True, slots=True)
class CountRange:
    """From `low` to `high`, both included.

    It adds up like a number, and a sum remembers the ranges that went into it, so that rows with
    one chance of a positive can be added up without changing their likelihood. It cannot be
    divided, ordered or put in an array: code that takes it for an exact count fails at once.
    """

    low: int
    high: int
    parts: tuple[RangePart, ...]

    @classmethod
    def of(cls, tested: int, low: int, high: int) -> Self:
        return cls(low, high, (RangePart(tested, low, high),))

    def __add__(self, other: "Count") -> "CountRange":
        if isinstance(other, CountRange):
            parts = self.parts + other.parts
            return CountRange(self.low + other.low, self.high + other.high, parts)
        return CountRange(self.low + other, self.high + other, self.parts)

    def __radd__(self, other: int) -> "CountRange":
        return self + other

    def __rsub__(self, tested: int) -> "CountRange":
        """The negatives, given the positives."""
        parts = tuple(RangePart(n, n - high, n - low) for n, low, high in self.parts)
        return CountRange(tested - self.high, tested - self.low, parts)


Count = int | CountRange


def bounds(count: Count) -> tuple[int, int]:
    """The least and the greatest that a count can be."""
    return (count.low, count.high) if isinstance(count, CountRange) else (count, count)


def exact(count: Count) -> int:
    """For code that is only ever given true counts."""
    if isinstance(count, CountRange):
        raise TypeError("A range was given where only an exact count will do.")
    return count
