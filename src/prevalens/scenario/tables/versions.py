"""Rows that are published again as late results come in."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.data import Weeks
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column, IndexArray, combinations
from prevalens.scenario.tables.counts import COUNTS, rough_counts
from prevalens.scenario.tables.date_column import date_cells, date_reader
from prevalens.scenario.tables.dates import last_day, readings
from prevalens.scenario.tables.parsing import parse
from prevalens.scenario.tables.series import is_labels, is_wordy, telling_columns, text_column
from prevalens.scenario.tables.table import InputTable

_VERSION = re.compile(
    r"version|publi|issue|as ?of|release|vintage|snapshot|revision|updated|extract"
)
_ABOUT_THE_VERSION = re.compile(r"status|statut|estado|flag|note|remark|comment|provisional|final")


def latest_versions(table: InputTable, dates: Column | None, weeks: Weeks | None) -> InputTable:
    """For each date and group, the rows that were published last, as of `as_of`."""
    if not table.has("version"):
        return table
    position = table.position("version")
    versions = _read_versions(table, weeks)
    if table.options.as_of:
        as_of = [last_day(*when, weeks) for when in readings(table.options.as_of, weeks).values()]
        if not as_of or any(isinstance(each, float) for each in versions.distinct):
            message = '"as_of" needs a date, and versions that are dates. Or use "where".'
            table.refuse([table.source.at_option(message, "as_of")])
        known = versions.where(lambda version: version[0] <= as_of[0])
    else:
        known = np.ones(len(table), bool)
    rank = {version: n for n, version in enumerate(sorted(versions.distinct))}
    ranks = np.where(known, versions.map(rank.get).array(), -1)
    series = _series(table, dates, position)
    latest = np.full(len(table), -1)
    np.maximum.at(latest, series, ranks)
    return table.keep(known, "filtered").keep((ranks == latest[series])[known], "repeats")


def _read_versions(table: InputTable, weeks: Weeks | None) -> Column:
    """Numbers; or dates, each with its time of day as written."""
    position = table.position("version")
    column = table.cells[position]
    numbers = column.map(lambda cell: cells.label(cell).lstrip("vV"))
    if all(re.fullmatch(r"\d{1,4}(\.\d)?|\d{6}", text) for text in numbers.distinct):
        return numbers.map(float)
    days = date_cells(table, "version")
    parsed = parse(table, position, date_reader(table, weeks=weeks, name="version"), days)
    table.refuse(parsed.problems)
    undated = parsed.values.map(lambda when: not when and "The version is missing. Fill it in.")
    table.refuse(table.at_rows(undated, position))
    return Column.zipped(parsed.values.map(lambda when: when.date), column.map(_time_of_day))


def _time_of_day(cell: object) -> tuple[int, ...]:
    found = re.search(r"(\d\d?):(\d\d)(?::(\d\d))?(?: ?([ap])\.?m)?", str(cell).lower())
    if not found:
        return ()
    hour = int(found[1]) % 12 + 12 * (found[4] == "p") if found[4] else int(found[1])
    return hour, int(found[2]), int(found[3] or 0)


def _series(table: InputTable, dates: Column | None, version: int) -> IndexArray:
    """A number for each date and group, whether or not the scenario uses the groups' columns."""
    schema = table.schema
    roles = [
        p for name, ps in schema.found.items() if name not in (*schema.form, "date") for p in ps
    ]
    known = [dates or Column.constant("", len(table))]
    known += [text_column(table, position) for position in roles if position != version]
    spare = [p for p in schema.spare if p != version and p in table.cells]
    needed = telling_columns(table, [*known, table.cells[version]], spare)
    # Two laboratories that publish on different days are still two, though no version has both.
    places = [
        position
        for position in spare
        if is_wordy(column := table.cells[position])
        and not any(map(cells.is_blank, column.distinct))
        and not _are_dates(column)
        and not _ABOUT_THE_VERSION.search(heading := fold_heading(table.heading(position)))
        and not _VERSION.search(heading)
    ]
    labels = [p for p in needed if is_labels(table.cells[p])]
    return combinations(*known, *(text_column(table, p) for p in {*labels, *places}))[0]


def _are_dates(column: Column) -> bool:
    return all(readings(cell, unit="week") or readings(cell) for cell in column.distinct[:20])


def unread_versions(table: InputTable, dates: Column | None) -> Iterator[Problem]:
    """A column along which each date's counts are repeated, a little larger every time."""
    if table.has("version") or table.source.is_inline or not table.options.totals_row:
        return
    for position in table.schema.spare:
        column, heading = table.cells[position], table.heading(position)
        is_named = _VERSION.search(fold_heading(heading)) is not None
        is_suspect = column.distinct[1:] and (is_named or (dates and _are_dates(column)))
        if is_suspect and _is_republished(table, dates, position, is_named):
            yield table.source.at_option(
                f"The same counts are given again for each {quoted(heading)}, and would all be "
                f'added up. To use the latest, add "columns: {{version: {heading}}}" beside the '
                'table\'s "file". If every row is different tests, add "totals_row: false".'
            )
            return


def _is_republished(table: InputTable, dates: Column | None, position: int, is_named: bool) -> bool:
    series = _series(table, dates, position)
    column = table.cells[position]
    order = np.lexsort((_ranks(column), series))
    earlier, later = order[:-1], order[1:]
    steps = (series[earlier] == series[later]) & (column.codes[earlier] != column.codes[later])
    tested, positive = (rough_counts(table, name).array() for name in COUNTS)
    steps &= tested[earlier] > 0
    earlier, later = earlier[steps], later[steps]
    if not len(earlier):
        return False
    growth = tested[later] / tested[earlier]
    if is_named:
        return bool(0.9 <= np.median(growth) <= 2)
    # Different tests would fall as often as they rise; a set number each day would never rise.
    rose = (growth >= 1) & (positive[later] >= positive[earlier])
    is_unchanged = (growth == 1) & (positive[later] == positive[earlier])
    varies = len(np.unique(tested)) > 2
    enough = len(earlier) >= 8 or (len(earlier) >= 3 and is_unchanged.all())
    shared = dates is not None and len(combinations(column, dates)[1]) > len(column.distinct)
    return bool(shared and varies and enough and rose.mean() >= 0.85 and np.median(growth) <= 1.5)


def _ranks(column: Column) -> IndexArray:
    """Versions in order, as far as can be told without knowing how they are written."""
    found = [readings(cell) or readings(cell, unit="week") for cell in column.distinct]
    shared: Sequence[str] = sorted(set.intersection(*map(set, found)))
    if not shared:
        return column.codes
    return np.array([each[shared[0]].date.toordinal() for each in found])[column.codes]
