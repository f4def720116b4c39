"""The `rounds` table, from its rows to `Data`."""

import datetime
import math
from collections.abc import Sequence

from prevalens.problems import Key
from prevalens.scenario.data import Data, Round, Row
from prevalens.scenario.model import Origin, OverTime, Period
from prevalens.scenario.spelling import counted, fold_heading
from prevalens.scenario.tables import advice, counts, labels, line_list, periods, selection, totals
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.dates import Grain, When, first_day
from prevalens.scenario.tables.headings import Request
from prevalens.scenario.tables.options import InlineRows, TableFile
from prevalens.scenario.tables.reader import read_table
from prevalens.scenario.tables.table import Table

MOST_ROUNDS = 20_000
MOST_SPARE_COLUMNS = 20

_COUNTS = ("tested", "positive")
_OPTIONAL = ("date", "name", "pool size", "person")
RESERVED = (*_COUNTS, "result", "date", "pool size", "person")
"""Columns with a meaning of their own, which cannot also be groups."""

Groups = Sequence[tuple[Key, str]]


def read_rounds(
    source: TableFile | InlineRows,
    groups: Groups,
    period: Period | None,
    over_time: OverTime | None,
    origin: Origin,
) -> tuple[Data, Period | None, Table]:
    """`groups` are the columns that the scenario uses. Raises InputError.

    The period returned is as asked for, or else the week or month that every date was written as.
    """
    optional = (*_OPTIONAL, "round") if over_time in ("separate", "trend") else _OPTIONAL
    request = Request((_COUNTS, ("result",)), optional, tuple(groups))
    table = read_table(source, "rounds", request, origin)
    groups = [(key, name) for key, name in groups if fold_heading(name) in table.found]
    names = [fold_heading(name) for _, name in groups]
    _settle_roles(table, names)
    _read_values(table, groups)
    if table.problems:
        advice.ask_about_time(table, over_time, period or _written_grain(table))
    table.check()
    table.drop_unread()
    spare = {} if table.is_line_list else _spare_columns(table)
    if table.options.running_totals:
        spare_columns = [table.values[name] for name in spare]
        series = [table.values[name] for name in (*names, "pool size") if name in table.values]
        counts.undo_running_totals(table, series, spare_columns)
        periods.keep_date_range(table)
        counts.refuse_excess_positives(table)
    _refuse_no_rows(table)
    _refuse_shorter_period(table, period)
    grain = period or _written_grain(table)
    advice.ask_about_time(table, over_time, grain)
    if not table.is_line_list:
        labelled = (table.found[name][0] for name in (*names, "name") if name in table.found)
        totals.refuse_summing_label(table, _COUNTS, (*labelled, *table.spare))
        if table.path and "date" in table.values:
            totals.note_copied_rows(table)
            advice.note_rising_counts(table)
    rounds = _dated_rounds(table, grain) if "date" in table.values else _named_rounds(table)
    if len(rounds) > MOST_ROUNDS:
        got = f"There are {len(rounds):,} rounds, over the limit of {MOST_ROUNDS:,}"
        table.refuse_key(("rounds",), f'{got}. Pool them, for example with "period: week".')
    days = {when.date for when in _dates(table)}
    individuals = line_list.drop_repeats(table) if "person" in table.found else _specimens(table)
    _refuse_people(table, groups, individuals)
    table.check(last=True)
    columns = [table.values[name] for name in (*names, *spare)]
    data = Data(
        rounds=tuple(rounds),
        rows=tuple(
            line_list.add_up(table, columns) if table.is_line_list else _rows(table, columns)
        ),
        columns=(*(name for _, name in groups), *spare.values()),
        last_date=max(days, default=None),
        unfinished=period in ("week", "month") and periods.is_unfinished(days, grain),
        line_list=table.is_line_list,
        account=table.account,
    )
    advice.note_unused(table)
    return data, period or (grain if grain in ("week", "month") else None), table


def _settle_roles(table: Table, groups: list[str]) -> None:
    options = table.options
    mapped = set(map(fold_heading, options.columns))
    if table.is_line_list and "name" not in mapped and "name" not in groups:
        table.found.pop("name", None)
    if not table.is_line_list and "person" not in mapped:
        table.found.pop("person", None)
    # A column called round names the rounds, where nothing else does and they are to be kept apart.
    numbered = None if "round" in groups else table.found.pop("round", None)
    if numbered and not {"date", "name"} & table.found.keys():
        table.found["name"] = numbered
    undated = "date" not in table.found and 'a "date" column'
    unsuited = {
        "from": options.since and undated,
        "to": options.to and undated,
        "running_totals": options.running_totals and table.is_line_list and "counts, not results",
        "results": options.results and not table.is_line_list and 'a "result" column, not counts',
        "columns": "person" in table.found
        and not table.is_line_list
        and 'results to go with "person"',
    }
    for key, need in unsuited.items():
        if need:
            table.refuse_key(("rounds", key), f'"{key}" needs {need}. Add that, or remove the key.')
    table.check()


def _read_values(table: Table, groups: Groups) -> None:
    """Choose the rows and read every column that is used, reporting all their mistakes together."""
    calendar = periods.prepare_dates(table) if "date" in table.found else None
    selection.select(table, () if table.is_line_list else _COUNTS)
    names = {fold_heading(name): key for key, name in groups}
    for name, key in ({"name": ("rounds", "columns", "name")} | names).items():
        if name in table.found:
            labels.refuse_identifiers(table, key, name)
    table.check()
    if table.is_line_list:
        line_list.read_results(table)
    elif len(table):
        if not calendar or not calendar.readings[table.cells[table.found["Day"][0]][-1]]:
            totals.refuse_unlabelled_total(table, _COUNTS)
        counts.refuse_three_decimals(table, _COUNTS)
    if calendar:
        table.values["date"] = table.parse(table.found["Day"][0], calendar.read)
    if not table.options.running_totals:
        periods.keep_date_range(table)
    if not table.is_line_list:
        table.values |= {name: counts.read_counts(table, name) for name in _COUNTS}
        if not table.options.running_totals:
            counts.refuse_excess_positives(table)
    if "pool size" in table.found:
        table.values["pool size"] = counts.read_pool_sizes(table)
    if "name" in table.found and "name" not in names:
        reader = labels.label_reader(blank_allowed=True)
        table.values["name"] = table.parse(table.found["name"][0], reader)
        table.values["Round name"] = table.values["name"]
    table.values |= {name: labels.read_levels(table, name) for name in names}


def _spare_columns(table: Table) -> dict[str, str]:
    """Hold the unused columns that could be clusters, and give the heading of each."""
    # Under dates, names that vary within a round are places rather than rounds.
    dated_names = table.found["name"] if {"date", "Round name"} <= table.values.keys() else ()
    taken = {*table.values, *RESERVED} - {"name"}
    found: dict[str, str] = {}
    for position in (*dated_names, *table.spare):
        name = fold_heading(table.headings[position])
        fresh = (
            name not in taken and f"Spare {name}" not in found and len(found) < MOST_SPARE_COLUMNS
        )
        if fresh and (column := labels.spare_labels(table, position)):
            table.values[f"Spare {name}"] = column
            found[f"Spare {name}"] = table.headings[position]
    return found


def _refuse_no_rows(table: Table) -> None:
    if not len(table):
        read = table.account.read
        why = f"all {counted(read, 'row')} were filtered or left out" if read else "it has none"
        fix = "Check the filters." if read else "Add the data under the headings."
        table.refuse_key(("rounds",), f"No rows of {table.name} can be used: {why}. {fix}")
    table.check()


def _dates(table: Table) -> list[When]:
    return list(filter(None, table.values["date"].distinct)) if "date" in table.values else []


def _written_grain(table: Table) -> Grain:
    grains = {when.grain for when in _dates(table)}
    return grains.pop() if len(grains) == 1 else "day"


def _refuse_shorter_period(table: Table, period: Period | None) -> None:
    """March's tests would otherwise be reported as those of the week of 26 February."""
    if period and (written := _written_grain(table)) in ("month", "year") and period != written:
        got = f"Each date is a whole {written}, which cannot be cut into {period}s"
        table.set_aside_key(("period",), f'{got}. Remove "period", or give full dates.')


def _dated_rounds(table: Table, grain: Grain) -> list[Round]:
    """A round keeps the user's name for it if all its rows have that name and no others do."""
    starts = table.values["date"].map(lambda when: first_day(when.date, grain))
    days: list[datetime.date] = sorted(starts.distinct)
    table.values["Round"] = starts.map({day: n for n, day in enumerate(days)}.get)
    pairs = {
        (n, name)
        for n, name in zip(table.values["Round"], table.values.get("Round name", ()))
        if name
    }
    names = dict(pairs)
    if not len(pairs) == len(names) == len(set(names.values())):
        names = {}
    return [Round(names.get(n) or periods.date_name(day, grain), day) for n, day in enumerate(days)]


def _named_rounds(table: Table) -> list[Round]:
    names = table.values.get("Round name") or next(iter(table.values.values())).map(lambda _: "")
    if table.path is None and "tested" in table.values:
        own = {*table.found["tested"], *table.found["positive"]}
        others = [column for position, column in table.cells.items() if position not in own]
        names = Column.of(
            name if any(column[n] not in ("", None) for column in others) else f"Round {n + 1}"
            for n, name in enumerate(names)
        )
    index = {name: n for n, name in enumerate(names.distinct)}
    table.values["Round"] = names.map(index.get)
    return [Round(name or ("Other tests" if len(index) > 1 else "All tests")) for name in index]


def _specimens(table: Table) -> int:
    factors = [table.values[name] for name in ("tested", "pool size") if name in table.values]
    return sum(map(math.prod, zip(*factors))) if factors else len(table)


def _refuse_people(table: Table, groups: Groups, tests: int) -> None:
    if "Round name" in table.values and (table.is_line_list or table.path):
        labels.refuse_unfit_grouping(table, ("rounds", "columns", "name"), "name", tests)
    for key, name in groups:
        labels.refuse_unfit_grouping(table, key, fold_heading(name), tests)


def _rows(table: Table, columns: list[Column]) -> list[Row]:
    values = table.values
    pools = values.get("pool size") or [1] * len(table)
    levels = zip(*columns) if columns else [()] * len(table)
    rows = map(Row, values["Round"], values["tested"], values["positive"], pools, levels)
    return sorted(rows, key=lambda row: row.round)
