"""Results that are too few to publish wait for the next round."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from prevalens.scenario.data import Data, Row
from prevalens.scenario.tally import by_round


class Placed(NamedTuple):
    """A row as it was read, and the round that it is counted in, if there is one yet."""

    row: Row
    round: int | None


def place_rows(data: Data, areas: Sequence[int], min_count: int) -> list[Placed]:
    """`areas` are the positions of the columns to split by.

    A row that waits does so in every breakdown, or their difference would be its count. Only the
    numbers tested decide, and a later round changes nothing about an earlier one.
    """
    placed: list[Placed] = []
    waiting: list[Row] = []
    for index, rows in enumerate(by_round(data)):
        ready, waiting = [*waiting, *rows], []
        while few := _too_few(ready, areas, min_count):
            waiting += [row for at, row in enumerate(ready) if at in few]
            ready = [row for at, row in enumerate(ready) if at not in few]
        placed += [Placed(row, index) for row in ready]
    return placed + [Placed(row, None) for row in waiting]


def _too_few(rows: Sequence[Row], areas: Sequence[int], min_count: int) -> set[int]:
    few: set[int] = set()
    for labels in [[row.levels[at] for row in rows] for at in areas] or [[""] * len(rows)]:
        tested: Counter[str] = Counter()
        for label, row in zip(labels, rows):
            tested[label] += row.tested
        few.update(at for at, label in enumerate(labels) if 0 < tested[label] < min_count)
    return few
