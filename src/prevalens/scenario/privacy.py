"""Which rounds and groups must be withheld so that no small count is shown or can be worked out."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import TypeVar

from prevalens.problems import Refusal
from prevalens.scenario.data import Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, by_level, by_round, total

K = TypeVar("K", bound=Hashable)
Margin = tuple[int | None, str | int]
"""A published count: a level of the column at that position, or (None, a round)."""


@dataclass(frozen=True)
class Withheld:
    rounds: frozenset[int] = frozenset()
    groups: Mapping[str, frozenset[str]] = field(default_factory=dict)
    total: bool = False
    """The grand total goes when the only other round it could hide behind is the headline."""

    def __bool__(self) -> bool:
        return bool(self.rounds) or any(self.groups.values())


def is_small(counts: Counts, min_count: int) -> bool:
    return 0 < counts.positive < min_count or 0 < counts.negative < min_count


def is_exposed(hidden: Sequence[Counts], min_count: int) -> bool:
    """Whether the sum of these counts, which subtraction gives, tells too much about them."""
    rest = total(hidden)
    pinned = (len(hidden), len(hidden) * (min_count - 1)) if len(hidden) > 2 else ()
    return (
        len(hidden) == 1
        or is_small(rest, min_count)
        or bool({rest.positive, rest.negative} & {*pinned})
    )


def cover(
    counts: Mapping[K, Counts], hidden: set[K], min_count: int, keep: K | None = None
) -> set[K]:
    """`hidden`, with the next smallest of `counts` added until their total reveals nothing."""
    hidden = hidden & counts.keys()
    spare = [key for key in counts if key not in hidden and key != keep and counts[key].tested]
    for key in sorted(spare, key=lambda key: counts[key].tested):
        if not is_exposed([counts[one] for one in hidden], min_count):
            break
        hidden.add(key)
    return hidden


def refuse_small_headline(scenario: Scenario, counts: Counts) -> None:
    if is_small(counts, scenario.min_count):
        raise Refusal(
            ("min_count",),
            f"the headline would rest on fewer than {scenario.min_count} positive or negative "
            "results, which could identify someone. Pool more results (dated ones with a longer "
            "`period`, week or month), or write `min_count: 0` if small counts may be published.",
        )


def grouped_rows(scenario: Scenario) -> tuple[Row, ...]:
    """The rows behind each group's counts."""
    data = scenario.data
    return by_round(data)[-1] if data.rounds and scenario.over_time == "separate" else data.rows


def protect(scenario: Scenario) -> Withheld:
    data, least = scenario.data, scenario.min_count
    if least < 2 or not data.rows:
        return Withheld()
    rounds: dict[Margin, Counts] = {(None, i): total(rows) for i, rows in enumerate(by_round(data))}
    headline = None if scenario.over_time == "steady" else (None, len(rounds) - 1)
    refuse_small_headline(scenario, rounds[headline] if headline else total(data.rows))

    compared = [scenario.compare.by] if scenario.compare and scenario.compare.by else []
    columns = {data.columns.index(c) for c in (*scenario.clusters, *scenario.adjust_for, *compared)}
    rows = _with_one_rest(grouped_rows(scenario), scenario)
    counts = dict(rounds)
    for position in sorted(columns):
        counts |= {(position, name): total(r) for name, r in by_level(rows, position).items()}

    def among(margins: Sequence[Margin]) -> dict[Margin, Counts]:
        return {margin: counts[margin] for margin in margins}

    ways: list[int | None] = [None, *sorted(columns)]
    wholes = [among([margin for margin in counts if margin[0] == way]) for way in ways]
    related = ways[1:] if scenario.over_time == "separate" else ways
    twins = [
        (among(left), among(right))
        for pair in combinations(related, 2)
        for left, right in _same_rows(rows, *pair)
    ]

    hidden = {margin for margin, found in counts.items() if is_small(found, least)}
    before = -1
    while len(hidden) > before:
        before = len(hidden)
        for whole in wholes:
            hidden |= cover(whole, hidden, least, headline)
        for twin in twins:
            for side, other in (twin, twin[::-1]):
                hidden |= cover(side, hidden, least, headline)
                is_open = is_exposed([side[m] for m in side if m in hidden], least)
                if is_open and not hidden & other.keys():
                    hidden.add(min(other, key=lambda m: (m == headline, counts[m].tested)))
    if headline in hidden:
        refuse_small_headline(scenario, Counts(1, 1))

    hide_total = bool(headline) and is_exposed([rounds[m] for m in rounds if m in hidden], least)
    if hide_total and scenario.over_time == "trend":  # the groups would add up to it
        hidden |= counts.keys() - rounds.keys()
    return Withheld(
        frozenset(int(name) for way, name in hidden if way is None),
        {data.columns[c]: frozenset(str(n) for way, n in hidden if way == c) for c in columns},
        hide_total,
    )


def _with_one_rest(rows: Sequence[Row], scenario: Scenario) -> Sequence[Row]:
    """A column that is only compared shows two levels, and subtraction the others' sum."""
    asked = scenario.compare
    if not (asked and asked.by) or asked.by in scenario.clusters + scenario.adjust_for:
        return rows
    at = scenario.data.columns.index(asked.by)
    rest = next((row.levels[at] for row in rows if row.levels[at] not in asked.groups), "")
    return [
        row
        if row.levels[at] in asked.groups
        else row._replace(levels=(*row.levels[:at], rest, *row.levels[at + 1 :]))
        for row in rows
    ]


def _same_rows(
    rows: Sequence[Row], first: int | None, second: int | None
) -> list[tuple[list[Margin], list[Margin]]]:
    """Counts from two breakdowns that cover the same rows, as villages do their district."""
    links: dict[Margin, dict[Margin, None]] = defaultdict(dict)
    for row in rows:
        if row.tested:
            a, b = ((way, row.round if way is None else row.levels[way]) for way in (first, second))
            links[a][b] = links[b][a] = None
    found = []
    while links:
        reached, waiting = [], [next(iter(links))]
        while waiting:
            if (margin := waiting.pop()) in links:
                reached.append(margin)
                waiting += links.pop(margin)
        found.append(
            ([m for m in reached if m[0] == first], [m for m in reached if m[0] == second])
        )
    return found
