"""Cumulative counts: turning them into each round's own, and noticing them when unannounced."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from prevalens.scenario.tables.column import Column, combinations, sums
from prevalens.scenario.tables.counts import COUNTS, rough_counts
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.series import telling_columns, text_column
from prevalens.scenario.tables.table import InputTable

_ROUNDS_TO_NOTE = 5
_ROUNDS_TO_REFUSE = 10


class Reached(NamedTuple):
    """A running total, and the row that gives it."""

    row: int
    tested: int
    positive: int

    def is_below(self, earlier: "Reached") -> bool:
        """Whether the positives or the negatives have fallen."""
        return not 0 <= self.positive - earlier.positive <= self.tested - earlier.tested


def undo_running_totals(records: Records) -> Records:
    """Each row's own counts. A total that dips is merged into the first round that recovers."""
    own: dict[int, tuple[int, int]] = {}
    for series in _series(records):
        _refuse_mostly_falling(records, series)
        highest = Reached(-1, 0, 0)
        for total in series:
            if not total.is_below(highest):
                own[total.row] = total.tested - highest.tested, total.positive - highest.positive
                highest = total
        if highest is not series[-1]:
            fix = "Correct the totals"
            if records.dates and not records.table.source.is_inline:
                fix += f', or stop before the fall with "to: {records.dates[highest.row].date}"'
            fall = series[series.index(highest) + 1]
            _refuse_fall(records, highest, fall, f"and has not recovered by the last round. {fix}.")
    wanted = np.isin(np.arange(len(records)), list(own))
    if not wanted.all():
        rows = records.table.rows_named(np.flatnonzero(~wanted))
        records = records.noting(f"A running total dips in {rows}; merged with the round after.")
    tested, positive = (Column.of(own[row][n] for row in sorted(own)) for n in (0, 1))
    return replace(records.keep(wanted, "ignored"), tested=tested, positive=positive)


def _series(records: Records) -> list[list[Reached]]:
    """Each group's totals, in order. Spare columns join only as needed to tell the groups apart."""
    table = records.table
    named = records.names is not None and all(records.names.distinct)
    moments = records.dates or (records.names if named else None) or Column.of(range(len(table)))
    known = [records.pool_size, *records.groups.values()]
    spare = [*table.schema.spare, *(table.schema.found.get("name", ()) if records.dates else ())]
    keys = [
        *known,
        *(text_column(table, p) for p in telling_columns(table, [moments, *known], spare)),
    ]
    found: dict[int, list[Reached]] = defaultdict(list)
    times: list[Any] = list(moments) if records.dates else list(range(len(table)))
    groups, tested, positive = combinations(*keys)[0], list(records.tested), list(records.positive)
    for row in sorted(range(len(table)), key=times.__getitem__):
        series = found[groups[row]]
        if series and moments[series[-1].row] == moments[row]:
            message = (
                f'One group has two running totals{_on(records, row)}. Keep one, with "where".'
            )
            table.refuse([table.at_row(row, message, table.position("tested"))])
        series.append(Reached(row, tested[row], positive[row]))
    return list(found.values())


def _refuse_mostly_falling(records: Records, series: Sequence[Reached]) -> None:
    """Corrections are rare and small. Counts that keep falling were never cumulative."""
    falls = [(a, b) for a, b in pairwise(series) if b.tested < a.tested]
    if len(falls) >= max(3, len(series) / 4):
        fix = 'Remove "running_totals" if each row counts only its own date\'s tests.'
        _refuse_fall(records, *falls[0], f"and {len(falls) - 1:,} more times. {fix}")


def _refuse_fall(records: Records, before: Reached, after: Reached, rest: str) -> None:
    pairs = {
        "tests": (before.tested, after.tested),
        "positives": (before.positive, after.positive),
        "negatives": (before.tested - before.positive, after.tested - after.positive),
    }
    what, (high, low) = next((what, pair) for what, pair in pairs.items() if pair[1] < pair[0])
    got = f"The running total of {what} falls from {high:,} to {low:,}{_on(records, after.row)}"
    table = records.table
    position = table.position("tested" if what == "tests" else "positive")
    table.refuse([table.at_row(after.row, f"{got}, {rest}", position)])


def _on(records: Records, row: int) -> str:
    return f" on {records.dates[row].date}" if records.dates else ""


def check_not_cumulative(table: InputTable, dates: Column | None) -> InputTable:
    """Running totals read as each date's own would count the early tests many times over."""
    if table.options.running_totals is not None or table.source.is_inline:
        return table
    if dates:
        rounds = dates.codes
        order = [n for _, n in sorted((when, n) for n, when in enumerate(dates.distinct) if when)]
    elif table.has("name"):
        rounds = table.cells[table.position("name")].codes
        order = list(range(rounds.max() + 1))
    else:
        return table
    tested, positive = (sums(rounds, rough_counts(table, name))[order] for name in COUNTS)
    rows = np.bincount(rounds)[order]
    tested, positive, rows = (each[tested > 0] for each in (tested, positive, rows))
    if len(tested) < _ROUNDS_TO_NOTE:
        return table
    falls = np.mean((np.diff(tested) < 0) | (np.diff(positive) < 0))
    # Steps between plateaus are a programme that grows, or that tests a set number each round.
    rises = np.mean(np.diff(tested) > 0)
    is_fivefold = tested[-1] / rows[-1] >= 5 * tested[0] / rows[0]
    if len(tested) >= _ROUNDS_TO_REFUSE and is_fivefold and falls < 0.15 and rises > 0.5:
        message = (
            f"The counts look cumulative: tests rise from {tested[0]:,} to {tested[-1]:,} and "
            'hardly ever fall. If so, add "running_totals: true" beside the table\'s "file". '
            'If each row counts only its own date\'s tests, add "running_totals: false".'
        )
        table.refuse([table.source.at_option(message)])
    if rises == 1 and not falls:
        return table.noting(
            'The counts never fall. If they are cumulative, add "running_totals: true".'
        )
    return table
