"""A table with one row for each test, added up as it is read."""

import re
from collections import Counter
from itertools import compress
from operator import eq
from typing import Any

from prevalens.scenario.data import Row
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.options import ResultValues
from prevalens.scenario.tables.table import Table

_POSITIVE = ("positive", "pos", "detected", "yes", "true", "1", "1.0")
_NEGATIVE = ("negative", "neg", "not detected", "no", "false", "0", "0.0")
_NO_IDENTIFIER = frozenset(("", "na", "n/a", "null", "none", "nan", "unknown", "-", "?", "#n/a"))


def read_results(table: Table) -> None:
    """Set `result` to whether each test was positive, and drop the rows to ignore."""
    _refuse_tallies(table)
    given = table.options.results or ResultValues.model_construct()
    meanings = dict.fromkeys(() if given.positive else _POSITIVE, True)
    meanings |= dict.fromkeys(() if given.negative else _NEGATIVE, False)
    meanings |= {text.casefold(): True for text in given.positive}
    meanings |= {text.casefold(): False for text in given.negative}
    ignored = {text.casefold() for text in given.ignore}

    def read(cell: object) -> bool:
        text = cells.label(cell)
        if text.casefold() in meanings:
            return meanings[text.casefold()]
        fix = 'List it under "results: {positive: [...], negative: [...], ignore: [...]}".'
        kind = ValueError if text else cells.Incomplete
        raise kind(f"Expected a positive or negative result, but got {quoted(text)}. {fix}")

    position = table.found["result"][0]
    if ignored:
        column = table.cells[position]
        table.keep(column.map(lambda cell: cells.label(cell).casefold() not in ignored), "ignored")
    table.values["result"] = table.parse(position, read)


def _refuse_tallies(table: Table) -> None:
    """A row that stands for many tests must not be counted as one."""
    if "result" in map(fold_heading, table.options.columns) or "person" in table.found:
        return
    for heading in table.headings:
        if fold_heading(heading) in ("n", "count", "freq", "frequency"):
            table.refuse_key(
                (table.key,),
                f"{table.name} has results and a column {quoted(heading)}. If that counts tests, "
                'give the table "tested" and "positive" columns instead. If each row is one test, '
                'say so with "columns: {result: result}".',
            )


def drop_repeats(table: Table) -> int:
    """Keep one row for each person in a round: their first positive, or else their first.

    Returns how many different people there are.
    """
    texts = table.people if table.separator else map(cells.label, table.people)
    people = list(map(str.casefold, map(str.strip, texts)))
    firsts: dict[int, dict[str, int]] = {n: {} for n in table.values["Round"].distinct}
    seen = list(table.values["Round"].map(firsts.get))
    rows = range(len(people))
    for row in compress(rows, table.values["result"]):
        seen[row].setdefault(people[row], row)
    wanted = list(map(eq, map(dict.setdefault, seen, people, rows), rows))
    everyone = set(people)
    unknown = []
    if not everyone.isdisjoint(_NO_IDENTIFIER):
        unknown = [row for row, person in enumerate(people) if person in _NO_IDENTIFIER]
        table.note(f"No person is named in {table.rows_named(unknown)}; each counts as one person.")
        for row in unknown:
            wanted[row] = True
    table.people = []
    table.keep(wanted, "repeats")
    return len(everyone) + len(unknown)


def add_up(table: Table, groups: list[Column]) -> list[Row]:
    """One row for each round, pool size and combination of levels, in an order of their own."""
    pools = [table.values["pool size"]] if "pool size" in table.values else []
    keys = (table.values["Round"], *groups, *pools)
    tested: Counter[tuple[Any, ...]] = Counter()
    positive: Counter[tuple[Any, ...]] = Counter()
    for key, number in Counter(zip(*keys, table.values["result"])).items():
        tested[key[:-1]] += number
        positive[key[:-1]] += number * key[-1]
    rows = (
        Row(key[0], number, positive[key], key[-1] if pools else 1, key[1 : 1 + len(groups)])
        for key, number in tested.items()
    )
    levels = sorted({level for column in groups for level in column.distinct}, key=_natural)
    rank = {level: n for n, level in enumerate(levels)}
    return sorted(rows, key=lambda row: (row.round, [rank[v] for v in row.levels], row.pool_size))


def _natural(text: str) -> tuple[list[Any], str]:
    """Sorts 5-14 before 15-49, and Ward 2 before Ward 10."""
    parts = re.split(r"([0-9]+)", text.casefold())
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], text
