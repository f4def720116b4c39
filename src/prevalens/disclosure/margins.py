"""One set of results, published in several ways at once: in total, by region, by age."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from prevalens.disclosure.rules import Figure, alone
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import exact

ROUND = -1
"""Stands for the round among the positions of columns."""
Breakdown = tuple[int, ...]
"""The positions of the columns that results are divided by. The total has none."""


class Margin(NamedTuple):
    """What one published count is of."""

    breakdown: Breakdown
    levels: tuple[Hashable, ...]


TOTAL = Margin((), ())
K = TypeVar("K", Margin, tuple[Margin, ...])


class CrossCell(NamedTuple):
    """Results that no published count tells apart, and their margin in each breakdown."""

    margins: tuple[Margin, ...]
    tested: int
    positive: int


def margin_of(row: Row, breakdown: Breakdown) -> Margin:
    levels = [row.round if place == ROUND else row.levels[place] for place in breakdown]
    return Margin(breakdown, tuple(levels))


def cross_cells(rows: Sequence[Row], breakdowns: Sequence[Breakdown]) -> list[CrossCell]:
    sums = _sums(rows, lambda row: tuple([margin_of(row, each) for each in breakdowns]))
    return [CrossCell(margins, *counts) for margins, counts in sums.items() if counts[0]]


def own_figures(rows: Sequence[Row], breakdown: Breakdown, min_count: int) -> dict[Margin, Figure]:
    """Each level's count, as a range if it is small."""
    sums = _sums(rows, lambda row: margin_of(row, breakdown))
    return {margin: alone(*counts, min_count) for margin, counts in sums.items()}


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


def _sums(rows: Sequence[Row], key: Callable[[Row], K]) -> dict[K, tuple[int, int]]:
    """Tested and positive. They are sorted, as the order of rows may follow their results."""
    sums: dict[K, tuple[int, int]] = {}
    for row in rows:
        own = key(row)
        tested, positive = sums.get(own, (0, 0))
        sums[own] = tested + row.tested, positive + exact(row.positive)
    return dict(sorted(sums.items()))
