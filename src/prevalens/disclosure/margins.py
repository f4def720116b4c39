"""One set of results, published in several ways at once: in total, by region, by age."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from prevalens.disclosure.rules import BoundedCount, alone
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import exact
from prevalens.scenario.tally import total

ROUND = -1
"""Stands for the round among the positions of columns."""
ColumnPositions = tuple[int, ...]
"""The positions of the columns that results are divided by. The total has none."""


class Margin(NamedTuple):
    """What one published count is of."""

    breakdown: ColumnPositions
    levels: tuple[Hashable, ...]


TOTAL = Margin((), ())
K = TypeVar("K", bound=tuple[Hashable, ...])


class CrossCell(NamedTuple):
    """Results that no published count tells apart, and their margin in each breakdown."""

    margins: tuple[Margin, ...]
    tested: int
    positive: int


def margin_of(row: Row, breakdown: ColumnPositions) -> Margin:
    levels = [row.round if place == ROUND else row.levels[place] for place in breakdown]
    return Margin(breakdown, tuple(levels))


def levels_of(rows: Sequence[Row], breakdown: ColumnPositions) -> Iterable[tuple[Hashable, ...]]:
    """Each row's `Margin.levels`, a column at a time, as a survey may have very many rows."""
    columns = [
        [row.round for row in rows] if place == ROUND else [row.levels[place] for row in rows]
        for place in breakdown
    ]
    return zip(*columns) if columns else [()] * len(rows)


def cross_cells(rows: Sequence[Row], breakdowns: Sequence[ColumnPositions]) -> list[CrossCell]:
    sums = _sums(rows, zip(*(levels_of(rows, each) for each in breakdowns)))
    return [
        CrossCell(tuple(map(Margin, breakdowns, levels)), *counts)
        for levels, counts in sums.items()
        if counts[0]
    ]


def own_figures(
    rows: Sequence[Row], breakdown: ColumnPositions, min_count: int
) -> dict[Margin, BoundedCount]:
    """Each level's count, as a range if it is small."""
    sums = _sums(rows, levels_of(rows, breakdown))
    return {Margin(breakdown, key): alone(*counts, min_count) for key, counts in sums.items()}


def families(
    cells: Sequence[CrossCell], place: int, above: Iterable[int]
) -> dict[Margin, list[Margin]]:
    """The margins at `place`, by the finest margins in `above` that they lie within and add up to.

    Villages go under their districts, and anything goes under the total.
    """
    found: dict[Margin, list[Margin]] = {}
    for candidate in above:
        pairs = dict.fromkeys((cell.margins[place], cell.margins[candidate]) for cell in cells)
        within = defaultdict(list)
        for child, parent in pairs:
            within[parent].append(child)
        if len(dict(pairs.keys())) == len(pairs) and len(within) > len(found):
            found = within
    return found


def _sums(rows: Sequence[Row], keys: Iterable[K]) -> dict[K, tuple[int, int]]:
    """Tested and positive. They are sorted, as the order of rows may follow their results."""
    alike = defaultdict(list)
    for key, row in zip(keys, rows):
        alike[key].append(row)
    totals = {key: total(alike[key]) for key in sorted(alike)}
    return {key: (tested, exact(positive)) for key, (tested, positive) in totals.items()}
