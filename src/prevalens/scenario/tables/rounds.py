"""The `rounds` table, from its rows to `Data`: the chain of steps, in order."""

import datetime
import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, get_args

from prevalens.problems import Key, Problem
from prevalens.scenario.data import Data, Period, Weeks
from prevalens.scenario.model import Origin, OverTime
from prevalens.scenario.several_tests import COUNT
from prevalens.scenario.spelling import counted, fold_heading
from prevalens.scenario.tables import (
    advice,
    counts,
    grouping,
    labels,
    patterns,
    periods,
    results,
    running_totals,
    selection,
    sums,
    survey_design,
    totals,
    versions,
    weights,
)
from prevalens.scenario.tables.adding_up import add_up, spare_columns
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.date_column import DateReader, date_cells, date_reader
from prevalens.scenario.tables.dates import first_day
from prevalens.scenario.tables.headings import Request, SharedTable
from prevalens.scenario.tables.options import InlineRows, TableFile
from prevalens.scenario.tables.parsing import Parsed, parse
from prevalens.scenario.tables.reader import read_table
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.table import WEIGHTS, InputTable

_OPTIONAL = ("date", "name", "pool size", "person")
RESERVED = (*counts.COUNTS, "result", "date", "pool size", "person")
"""Columns with a meaning of their own, which cannot also be groups."""
_CHOICES = {"where", "exclude", "results", "running_totals", "blank_is_zero", "skip_incomplete"}


@dataclass(frozen=True)
class RoundsPlan:
    """What the rest of the scenario says about its table."""

    groups: tuple[tuple[Key, str], ...] = ()
    """The grouping columns as typed, each with the key that names it."""
    over_time: OverTime | None = None
    period: Period | None = None
    weeks: Weeks | None = None
    weights: str | None = None
    checks_for_weights: bool = True
    """Whether to refuse an unused column that is plainly survey weights."""
    tests: tuple[str, ...] = ()
    """The folded names of those `groups` that are the results of several tests."""
    strata: str | None = None
    cluster: str | None = None
    unnamed: frozenset[str] = frozenset()
    """The folded names of a weighted survey's columns whose levels no report names."""
    shared: SharedTable | None = None


class RoundsRead(NamedTuple):
    data: Data
    period: Period | None
    """As asked for, or else what every date was written as."""
    weeks: Weeks | None
    table: InputTable


def rounds_table(source: TableFile | InlineRows, plan: RoundsPlan, origin: Origin) -> InputTable:
    """With its columns found, and no row chosen or read yet. Raises InputError."""
    optional = (*_OPTIONAL, "round") if plan.over_time in ("separate", "trend") else _OPTIONAL
    needed = (*plan.groups, *([(("weights",), plan.weights)] if plan.weights else []))
    forms = ((*plan.tests, COUNT), plan.tests) if plan.tests else (counts.COUNTS, ("result",))
    request = Request(forms, optional, needed, if_mapped=("version",))
    measured = plan.weights and fold_heading(plan.weights)
    return read_table(
        source, "rounds", replace(request, shared=plan.shared, measured=measured), origin
    )


def read_rounds(source: TableFile | InlineRows, plan: RoundsPlan, origin: Origin) -> RoundsRead:
    """Raises InputError."""
    table = rounds_table(source, plan, origin)
    groups = {fold_heading(name): (key, name) for key, name in plan.groups}
    groups = {name: group for name, group in groups.items() if table.has(name)}
    table = whole = survey_design.with_weights(
        _with_roles(table, set(groups)), plan.weights, groups
    )
    table.refuse(_unsuited_options(table, bool(plan.tests)))
    dates = date_reader(table, plan.period, plan.weeks) if table.has("date") else None
    written = dates.grain if dates and dates.grain != "day" else None
    period, weeks = plan.period or written, dates.weeks if dates else plan.weeks
    plan = replace(plan, groups=tuple(groups.values()), period=period, weeks=weeks)

    table = selection.select(table)
    table = _rows_that_count(table, dates, plan)
    table = _check_period(table, dates, plan)
    records = survey_design.without_zero_weights(_read_records(table, dates, plan))
    if table.options.running_totals:
        records = running_totals.undo_running_totals(records)
        if dates and records.dates:
            wanted = periods.between(records.dates, *periods.date_range(table, dates))
            records = records.keep(wanted, "filtered")
    records.table.refuse(_no_rows(records.table))
    records.table.refuse(periods.stray_dates(records))
    if not table.schema.is_line_list:
        records = _check_counted_once(records)
    design = survey_design.DesignColumns(whole, plan.strata, plan.cluster, plan.unnamed)
    data, table = add_up(records, plan.groups, period, weeks, design)
    if chosen := table.options.model_dump(mode="json", include=_CHOICES, exclude_defaults=True):
        data = replace(data, reading=json.dumps(chosen, sort_keys=True))
    return RoundsRead(data, period, weeks, advice.note_unused(table))


def _with_roles(table: InputTable, groups: set[str]) -> InputTable:
    """A heading such as `name` or `round` means the round only in some tables."""
    found = dict(table.schema.found)
    mapped = set(map(fold_heading, table.options.columns))
    if table.schema.is_line_list and "name" not in mapped | groups:
        found.pop("name", None)
    if not table.schema.is_line_list and "person" not in mapped:
        found.pop("person", None)
    # A column called round names the rounds, where nothing else does and they are to be kept apart.
    numbered = None if "round" in groups else found.pop("round", None)
    if numbered and not {"date", "name"} & found.keys():
        found["name"] = numbered
    return replace(table, schema=replace(table.schema, found=found))


def _unsuited_options(table: InputTable, has_tests: bool) -> Iterator[Problem]:
    options, line_list = table.options, table.schema.is_line_list
    has_results = line_list or has_tests
    undated = not table.has("date") and 'a "date" column'
    needs = {
        "from": options.since and undated,
        "to": options.to and undated,
        "running_totals": options.running_totals and has_results and "counts, not results",
        "blank_is_zero": options.blank_is_zero and has_results and "counts, not results",
        "results": options.results and not has_results and 'a "result" column, not counts',
        "columns": table.has("person") and not line_list and 'results to go with "person"',
    }
    for key, need in needs.items():
        if need:
            yield table.source.at_option(f'"{key}" needs {need}. Add that, or remove the key.', key)


def _days(table: InputTable, dates: DateReader | None) -> Column | None:
    """Each row's date, or None where it has none that can be read."""
    return date_cells(table).map(dates.or_none) if dates else None


def _rows_that_count(table: InputTable, dates: DateReader | None, plan: RoundsPlan) -> InputTable:
    """Rows are chosen before they are read, so that a mistake in one that is left out is none."""
    table = versions.latest_versions(table, _days(table, dates), plan.weeks)
    days = _days(table, dates)
    if table.has("result"):
        table.refuse(results.tallies(table))
    elif table.has("tested") and len(table):
        if not days or not days[-1]:
            table.refuse(totals.unlabelled_total(table))
        table.refuse(versions.unread_versions(table, days))
        table = running_totals.check_not_cumulative(table, days)
    if dates and days is not None:
        first, last = periods.date_range(table, dates)
        # The first round's own counts are found from the running total before it.
        first = datetime.date.min if table.options.running_totals else first
        table = table.keep(periods.between(days, first, last), "filtered")
    if table.has("result"):
        table = results.without_ignored(table, table.position("result"))
    return patterns.check_results(table, plan.tests) if plan.tests else table


def _check_period(table: InputTable, dates: DateReader | None, plan: RoundsPlan) -> InputTable:
    """March's tests, cut into weeks, would be reported as those of the week of 26 February."""
    units = get_args(Period)
    if dates and plan.period and units.index(dates.grain) > max(1, units.index(plan.period)):
        got = f"Each date is a whole {dates.grain}, which cannot be cut into {plan.period}s"
        return table.deferring(("period",), f'{got}. Remove "period", or give full dates.')
    return table


def _read_records(table: InputTable, dates: DateReader | None, plan: RoundsPlan) -> Records:
    """Read every column that is used, reporting all their mistakes together."""
    keys = {fold_heading(name): key for key, name in plan.groups}
    is_named = table.has("name") and "name" not in keys
    for name, key in (({"name": ("rounds", "columns", "name")} if is_named else {}) | keys).items():
        table.refuse(grouping.identifiers(table, key, name))
    by_test = {name: patterns.read_levels(table, name) for name in plan.tests}
    if by_test:
        tested, positive = patterns.read_counts(table, by_test)
    elif table.schema.is_line_list:
        tested = Parsed(Column.constant(1, len(table)))
        positive = results.read_results(table, table.position("result"))
    else:
        table.refuse(counts.doubtful_decimals(table))
        tested, positive = counts.read_counts(table)
    days = parse(table, table.position("date"), dates, date_cells(table)) if dates else None
    names = labels.read_names(table) if is_named else None
    pool_size = counts.read_pool_sizes(table)
    groups = {name: by_test.get(name) or labels.read_levels(table, name) for name in keys}
    weight = survey_design.read_weights(table) if table.has(WEIGHTS) else None
    parsed = (days, tested, positive, pool_size, names, weight, *groups.values())
    problems = [problem for each in parsed if each for problem in each.problems]
    if plan.checks_for_weights:
        problems += weights.unused_weights(table)
    records = Records(
        table,
        tested.values,
        positive.values,
        pool_size.values,
        dates=days.values if days else None,
        names=names.values if names else None,
        weights=weight.values if weight else None,
        groups={name: levels.values for name, levels in groups.items()},
    )
    records = records if problems else records.complete()
    days_read = filter(None, records.dates.distinct if records.dates else ())
    rounds = {first_day(when.date, plan.period or "day", plan.weeks) for when in days_read}
    table = advice.ask_about_time(records.table, plan.over_time, len(rounds))
    table.refuse(problems)
    return replace(records, table=table)


def _no_rows(table: InputTable) -> Iterator[Problem]:
    if not len(table):
        read = table.account.read
        why = f"all {counted(read, 'row')} were filtered or left out" if read else "it has none"
        fix = "Check the filters." if read else "Add the data under the headings."
        yield table.source.at_option(f"No rows of {table.source.name} can be used: {why}. {fix}")


def _check_counted_once(records: Records) -> Records:
    """Refuse rows that add up other rows, or are copies of them."""
    table = records.table
    spare = spare_columns(records)
    names = [name for name in (*records.groups, "name") if table.has(name)]
    positions = dict.fromkeys([*map(table.position, names), *spare])
    rounds = records.dates or Column.constant(0, len(table))
    table.refuse(sums.summing_rows(table, [records.tested, records.positive], rounds, positions))
    keys = [*([records.dates] if records.dates else []), *(table.cells[p] for p in positions)]
    return replace(records, table=totals.check_copied_rows(table, records.tested, keys))
