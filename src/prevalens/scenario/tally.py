"""Adding rows up."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from prevalens.scenario.data import Data, Row


class Counts(NamedTuple):
    tested: int = 0
    positive: int = 0

    @property
    def negative(self) -> int:
        return self.tested - self.positive

    @property
    def rate(self) -> float | None:
        return self.positive / self.tested if self.tested else None


def total(rows: Iterable[Row | Counts]) -> Counts:
    tested = positive = 0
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
