"""From records to `Data`: rows put in rounds, and a line list added up."""

from collections.abc import Iterator, Sequence

import numpy as np

from prevalens.problems import Key, Problem
from prevalens.scenario.data import Data, Period, Round, Row, Weeks
from prevalens.scenario.spelling import fold_heading
from prevalens.scenario.tables import grouping, labels, people, periods
from prevalens.scenario.tables.column import Column, combinations, sums
from prevalens.scenario.tables.counts import COUNTS
from prevalens.scenario.tables.dates import first_day
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.survey_design import DesignColumns
from prevalens.scenario.tables.table import InputTable

MOST_ROUNDS = 20_000
MOST_SPARE_COLUMNS = 20


def add_up(
    records: Records,
    groups: Sequence[tuple[Key, str]],
    period: Period | None,
    weeks: Weeks | None,
    design: DesignColumns,
) -> tuple[Data, InputTable]:
    """Raises InputError, also for any mistake that was deferred."""
    if records.dates:
        rounds, index = periods.dated_rounds(records.dates, records.names, period or "day", weeks)
    else:
        rounds, index = _named_rounds(records)
    days = {when.date for when in records.dates.distinct} if records.dates else set()
    if records.table.has("person"):
        records, kept, individuals = people.without_repeats(records, index)
        index = index.take(kept)
    else:
        individuals = int(records.tested.array(float) @ records.pool_size.array(float))
    table = records.table
    table.refuse(_too_fine(records, groups, len(rounds), individuals))
    table.refuse_deferred()
    spare = {} if table.schema.is_line_list else spare_columns(records)
    orders = [labels.in_order(table, name, each.distinct) for name, each in records.groups.items()]
    unfinished = period is not None and periods.is_unfinished(days, period, weeks)
    by_day = (
        _days_in(records, period, weeks) if unfinished or not table.schema.is_line_list else None
    )
    columns = [*design.levels(records), *spare.values()]
    data = Data(
        rounds=tuple(rounds),
        rows=tuple(_rows(records, index, by_day, columns, orders, design)),
        columns=(*(name for _, name in groups), *map(table.heading, spare)),
        last_date=max(days, default=None),
        unfinished=unfinished,
        line_list=table.schema.is_line_list,
        account=table.account,
        frame=design.frame(records, rounds, index),
        orders=tuple(
            tuple(order) if labels.in_order(table, name, order[::-1]) == order else ()
            for name, order in zip(records.groups, orders)
        ),
    )
    return data, table


def spare_columns(records: Records) -> dict[int, Column]:
    """The unused columns that could be clusters, by position."""
    table = records.table
    # Under dates, names that vary within a round are places rather than rounds.
    dated_names = table.schema.found["name"] if records.dates and records.names else ()
    taken = {*records.groups, *COUNTS, "result", "date", "pool size", "person"}
    found: dict[int, Column] = {}
    for position in (*dated_names, *table.schema.spare):
        name = fold_heading(table.heading(position))
        is_wanted = name not in taken and len(found) < MOST_SPARE_COLUMNS
        if is_wanted and (column := labels.spare_labels(table, position)):
            found[position] = column
            taken.add(name)
    return found


def _named_rounds(records: Records) -> tuple[list[Round], Column]:
    """Inline rows that hold nothing but counts are each a round."""
    table = records.table
    names = records.names or Column.constant("", len(table))
    if table.source.is_inline and not table.schema.is_line_list:
        own = {position for name in COUNTS for position in table.schema.found.get(name, ())}
        others = [column for position, column in table.cells.items() if position not in own]
        names = Column.of(
            name if any(column[n] != "" for column in others) else n + 1
            for n, name in enumerate(names)
        )
    unnamed = "Other tests" if names.distinct[1:] else "All tests"
    rounds = [
        Round(f"Round {name}", number=name)
        if isinstance(name, int)
        else Round(name or unnamed, written=name or None)
        for name in names.distinct
    ]
    return rounds, Column(names.codes, range(len(rounds)))


def _too_fine(
    records: Records, groups: Sequence[tuple[Key, str]], rounds: int, tests: int
) -> Iterator[Problem]:
    table = records.table
    if rounds > MOST_ROUNDS:
        got = f"There are {rounds:,} rounds, over the limit of {MOST_ROUNDS:,}"
        yield table.source.at_option(f'{got}. Pool them, for example with "period: week".')
    if records.names and (table.schema.is_line_list or not table.source.is_inline):
        key: Key = ("rounds", "columns", "name")
        yield from grouping.unfit_grouping(table, key, "name", records.names.distinct, tests)
    for (key, _), (name, levels) in zip(groups, records.groups.items()):
        yield from grouping.unfit_grouping(table, key, name, levels.distinct, tests)


def _days_in(records: Records, period: Period | None, weeks: Weeks | None) -> Column | None:
    """How far each row's date is into its period."""
    if not (records.dates and period):
        return None
    return records.dates.map(lambda when: (when.date - first_day(when.date, period, weeks)).days)


def _rows(
    records: Records,
    rounds: Column,
    days: Column | None,
    columns: list[Column],
    orders: list[list[str]],
    design: DesignColumns,
) -> Iterator[Row]:
    """A line list has one row for each round, day, pool size and combination of levels.

    A table of counts keeps its rows, and their order too unless its levels have one of their own.
    """
    is_line_list = records.table.schema.is_line_list
    days = days or Column.constant(0, len(records))
    if is_line_list:
        codes, firsts = combinations(rounds, days, *columns, records.pool_size)
    else:
        codes = firsts = np.arange(len(records))
    is_sorted = is_line_list or any(list(c.distinct) != order for c, order in zip(columns, orders))
    ranks = [
        c.map({v: n for n, v in enumerate(["", *order])}.get) for c, order in zip(columns, orders)
    ]
    keys = [rounds, *(ranks if is_sorted else []), *([records.pool_size] if is_line_list else [])]
    order = np.lexsort([key.at(firsts) for key in reversed(keys)])
    rows = firsts[order]
    tested, positive = (
        sums(codes, each)[order].tolist() for each in (records.tested, records.positive)
    )
    levels = zip(*(column.at(rows) for column in columns)) if columns else [()] * len(rows)
    pools, weights = records.pool_size.at(rows), design.weights(records, codes, order)
    return map(Row, rounds.at(rows), tested, positive, pools, levels, days.at(rows), weights)
