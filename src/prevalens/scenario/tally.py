"""Adding rows up."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from prevalens.scenario.data import Data, Row
from prevalens.scenario.ranges import Count, CountRange, bounds

K = TypeVar("K")
RawShare = float | tuple[float, float]
"""The share positive, or the least and greatest that it can be."""


class Counts(NamedTuple):
    tested: int = 0
    positive: Count = 0

    @property
    def negative(self) -> Count:
        return self.tested - self.positive

    @property
    def is_range(self) -> bool:
        return isinstance(self.positive, CountRange)

    @property
    def rate(self) -> float | None:
        """None with no tests, and for a range. To show it to readers, use `share`."""
        if isinstance(self.positive, CountRange) or not self.tested:
            return None
        return self.positive / self.tested

    @property
    def share(self) -> RawShare | None:
        if isinstance(self.positive, CountRange):
            return self.positive.low / self.tested, self.positive.high / self.tested
        return self.rate

    @property
    def order(self) -> float:
        """For sorting by the share positive, with a range at its middle."""
        return sum(bounds(self.positive)) / (2 * self.tested) if self.tested else 0.0

    def json(self) -> dict[str, Any]:
        if isinstance(self.positive, CountRange):
            limits = list(bounds(self.positive))
            return {"tested": self.tested, "withheld": True, "positive_range": limits}
        return self._asdict()


def total(rows: Iterable[Row | Counts]) -> Counts:
    tested = 0
    positive: Count = 0
    for row in rows:
        tested += row.tested
        positive += row.positive
    return Counts(tested, positive)


def by_round(data: Data) -> list[tuple[Row, ...]]:
    rounds: list[list[Row]] = [[] for _ in data.rounds]
    for row in data.rows:
        rounds[row.round].append(row)
    return [tuple(rows) for rows in rounds]


def by_level(rows: Iterable[Row], position: int) -> dict[str, tuple[Row, ...]]:
    """The rows at each level of the column at `position`, in order of first appearance."""
    levels = defaultdict(list)
    for row in rows:
        levels[row.levels[position]].append(row)
    return {level: tuple(found) for level, found in levels.items()}


def totals_by(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, Counts]:
    """Rows added up for each value of `key`, in order of first appearance."""
    alike = defaultdict(list)
    for row in rows:
        alike[key(row)].append(row)
    return {value: total(found) for value, found in alike.items()}
