"""Which rounds and groups must be withheld so that no small count is shown or can be worked out."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeVar

from prevalens.problems import Refusal
from prevalens.scenario.data import Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, by_level, by_round, total

K = TypeVar("K", bound=Hashable)
Margin = tuple[int | None, str | int]
"""What a published count is of: a column's position and a level, or None and a round's number."""
Breakdown = dict[Margin, Counts]
"""Counts that share no rows, such as those of the rounds, or of one column's levels."""


@dataclass(frozen=True)
class Withheld:
    rounds: frozenset[int] = frozenset()
    groups: Mapping[str, frozenset[str]] = field(default_factory=dict)
    total: bool = False
    """The grand total goes when the only other round it could hide behind is the headline."""

    def __bool__(self) -> bool:
        return bool(self.rounds) or any(self.groups.values())


def protect(scenario: Scenario) -> Withheld:
    """Raises Refusal if the headline itself would have to be withheld."""
    data, min_count = scenario.data, scenario.min_count
    if min_count < 2 or not data.rows:
        return Withheld()
    rounds: Breakdown = {(None, n): total(rows) for n, rows in enumerate(by_round(data))}
    headline = None if scenario.over_time == "steady" else (None, len(rounds) - 1)
    if is_small(rounds[headline] if headline else total(data.rows), min_count):
        raise small_headline(min_count)

    columns, rows = _shown_columns(scenario), _grouped_rows(scenario)
    groups: list[Breakdown] = [
        {(at, level): total(own) for level, own in by_level(rows, at).items()} for at in columns
    ]
    # Under `separate`, the groups divide the latest round alone.
    related = groups if scenario.over_time == "separate" else [rounds, *groups]
    twins = [twin for pair in combinations(related, 2) for twin in _twins(rows, *pair)]
    hidden = _hide([rounds, *groups], twins, min_count, headline)
    if headline in hidden:
        raise small_headline(min_count)

    hide_total = headline is not None and _is_exposed(rounds, hidden, min_count)
    if hide_total and scenario.over_time == "trend":  # the groups would add up to it
        hidden.update(*groups)
    return Withheld(
        frozenset(int(label) for column, label in hidden if column is None),
        {
            data.columns[at]: frozenset(str(label) for column, label in hidden if column == at)
            for at in columns
        },
        hide_total,
    )


def is_small(counts: Counts, min_count: int) -> bool:
    return 0 < counts.positive < min_count or 0 < counts.negative < min_count


def small_headline(min_count: int) -> Refusal:
    return Refusal(
        ("min_count",),
        f"The headline would rest on fewer than {min_count} positive or negative results, which "
        'could identify someone. Pool more results (dated ones with a longer "period", week or '
        'month), or write "min_count: 0" if small counts may be published.',
    )


def cover(
    counts: Mapping[K, Counts], hidden: set[K], min_count: int, keep: K | None = None
) -> set[K]:
    """`hidden`, with the next smallest of `counts` added until their total reveals nothing."""
    hidden = hidden & counts.keys()
    spare = [key for key in counts if key not in hidden and key != keep and counts[key].tested]
    for key in sorted(spare, key=lambda key: counts[key].tested):
        if not _is_exposed(counts, hidden, min_count):
            break
        hidden.add(key)
    return hidden


def _is_exposed(counts: Mapping[K, Counts], hidden: set[K], min_count: int) -> bool:
    """Whether the sum of the hidden counts, which subtraction gives, tells too much about them."""
    parts = [counts[key] for key in hidden & counts.keys()]
    rest = total(parts)
    # Three small counts that add up to 3 are each 1, and likewise at the top of the range.
    pinned = {len(parts), len(parts) * (min_count - 1)} if len(parts) > 2 else set()
    return (
        len(parts) == 1
        or is_small(rest, min_count)
        or not pinned.isdisjoint((rest.positive, rest.negative))
    )


def _hide(
    breakdowns: Sequence[Breakdown],
    twins: Sequence[tuple[Breakdown, Breakdown]],
    min_count: int,
    headline: Margin | None,
) -> set[Margin]:
    """The small counts, and then others until no subtraction gives one back."""
    hidden = {m for each in breakdowns for m, counts in each.items() if is_small(counts, min_count)}
    before = -1
    while len(hidden) > before:
        before = len(hidden)
        for breakdown in breakdowns:
            hidden |= cover(breakdown, hidden, min_count, headline)
        for side, other in twins:
            hidden |= cover(side, hidden, min_count, headline)
            if _is_exposed(side, hidden, min_count) and hidden.isdisjoint(other):
                hidden.add(min(other, key=lambda m: (m == headline, other[m].tested)))
    return hidden


def _shown_columns(scenario: Scenario) -> list[int]:
    """The positions of the columns whose levels have their counts published."""
    compared = scenario.compare and scenario.compare.by
    names = (*scenario.clusters, *scenario.adjust_for, compared)
    return sorted({scenario.data.columns.index(name) for name in names if name})


def _grouped_rows(scenario: Scenario) -> Sequence[Row]:
    """The rows behind the groups' counts.

    A column that is only compared shows two levels, and subtraction gives the sum of the others,
    so here those others are one level.
    """
    data, compare = scenario.data, scenario.compare
    rows = by_round(data)[-1] if scenario.over_time == "separate" else data.rows
    if not (compare and compare.by) or compare.by in scenario.clusters + scenario.adjust_for:
        return rows
    at = data.columns.index(compare.by)
    rest = next((row.levels[at] for row in rows if row.levels[at] not in compare.groups), "")
    return [
        row
        if row.levels[at] in compare.groups
        else row._replace(levels=(*row.levels[:at], rest, *row.levels[at + 1 :]))
        for row in rows
    ]


def _twins(
    rows: Iterable[Row], first: Breakdown, second: Breakdown
) -> Iterator[tuple[Breakdown, Breakdown]]:
    """Parts of two breakdowns that hold the same rows, as villages do their district, each way."""
    columns = [next(iter(each))[0] for each in (first, second)]
    links: dict[Margin, dict[Margin, None]] = defaultdict(dict)
    for row in rows:
        if row.tested:
            a, b = ((at, row.round if at is None else row.levels[at]) for at in columns)
            links[a][b] = links[b][a] = None
    while links:
        reached, waiting = [], [next(iter(links))]
        while waiting:
            if (margin := waiting.pop()) in links:
                reached.append(margin)
                waiting += links.pop(margin)
        left, right = ({m: each[m] for m in reached if m in each} for each in (first, second))
        yield from ((left, right), (right, left))
