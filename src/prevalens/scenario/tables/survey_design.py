"""A survey's weights, and the units that it drew."""

import re
from functools import partial
from math import nan

import numpy as np

from prevalens.scenario.data import Round
from prevalens.scenario.design import Drawn, Weights
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables import cells, labels, totals
from prevalens.scenario.tables.column import Column, Indices, combinations
from prevalens.scenario.tables.date_column import date_cells
from prevalens.scenario.tables.parsing import Parsed, parse
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.table import Table

LEAST_WEIGHT, MOST_WEIGHT = 1e-30, 1e30


def read_weights(table: Table, name: str) -> Parsed:
    """Nearly every weight is distinct, so only those that are not plain numbers are read slowly."""
    position = table.position(name)
    column = table.cells[position]
    mark = _decimal_mark(table, column)
    numbers = np.fromiter(map(partial(_plain, mark), column.distinct), np.float64)
    values = numbers.tolist()
    odd = np.flatnonzero(~((numbers >= LEAST_WEIGHT) & (numbers <= MOST_WEIGHT)))
    if not len(odd):
        return Parsed(Column(column.codes, values))
    rows = np.isin(column.codes, odd)
    read, problems = parse(table.take(rows), position, partial(_weight, mark))
    for code, weight in zip(column.codes[rows].tolist(), read):
        values[code] = weight
    return Parsed(Column(column.codes, values), problems)


def _decimal_mark(table: Table, column: Column) -> str:
    """A comma with three digits after it groups thousands, unless semicolons part the cells."""
    text = "\n".join(map(cells.label, column.distinct[:2000]))
    is_decimal = re.search(r"(?m),(\d\d?|\d{4,})$|(^0|\d{4}|\.\d{3}),", text)
    is_likely = "," in text and "." not in text and table.source.separator == ";"
    return "," if is_decimal or is_likely else "."


def _plain(mark: str, cell: object) -> float:
    if mark == "," and isinstance(cell, str):
        cell = cell.replace(".", "?").replace(",", ".")
    try:
        return float(cell)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return nan


def _weight(mark: str, cell: object) -> float:
    text = cells.label(cell)
    if not cells.is_numeric(text):
        kind = cells.Incomplete if cells.is_missing(cell) else ValueError
        raise kind(f"Expected a survey weight, but got {quoted(text)}. Type the number.")
    weight = cells.decimal(cell, mark, least=-MOST_WEIGHT)
    if weight < 0:
        fix = 'Correct it or, if it is a code for "missing", leave it out with "exclude".'
        raise ValueError(f"A survey weight cannot be negative, but this is {quoted(text)}. {fix}")
    if weight and not LEAST_WEIGHT <= weight <= MOST_WEIGHT:
        raise ValueError(f"{quoted(text)} is too extreme to be a survey weight. Correct it.")
    return weight


def without_zero_weights(records: Records) -> Records:
    if records.weights is None or 0 not in records.weights.distinct:
        return records
    counted = records.weights.where(bool)
    rows = records.table.rows_named(np.flatnonzero(~counted))
    return records.noting(f"Left out {rows}, where the weight is 0.").keep(counted, "ignored")


def summed_weights(records: Records, codes: Indices, order: Indices) -> list[Weights | None]:
    """Over the records that share a code, for each code in `order`."""
    if records.weights is None:
        return [None] * len(order)
    weight, positive = records.weights.array(float), records.positive.array(float)
    results = records.tested.array(float) - positive, positive
    sums = (np.bincount(codes, count * weight**power) for power in (1, 2) for count in results)
    return list(map(Weights, *(each[order].tolist() for each in sums)))


def frame(
    whole: Table,
    records: Records,
    rounds: list[Round],
    index: Column,
    strata: str | None,
    cluster: str | None,
) -> tuple[Drawn, ...]:
    """The units of the `whole` table, from which `records` are what filters and gaps have left.

    `index` is each record's round. Strata with no records are left out, as they add no variance.
    """
    used = np.searchsorted(whole.numbers, records.table.numbers)
    stratum, unit = (_levels(whole, name) for name in (strata, cluster))
    spelt = records.groups[strata].distinct if strata else [""]
    stratum = stratum.map({cells.code(each): each for each in spelt}.get)
    when = _round_cells(whole, len(rounds))
    round_of = np.full(len(when.distinct), -1)
    round_of[when.codes[used]] = index.array()
    round_column = when.recoded(round_of.tolist())
    codes, firsts = combinations(round_column, stratum, unit)
    individuals = np.bincount(codes, _individuals(whole) * (cluster is None)).astype(int).tolist()
    found = zip(round_column.at(firsts), stratum.at(firsts), unit.at(firsts), individuals)
    return tuple(
        Drawn(rounds[number].name, within, label if cluster else None, count)
        for number, within, label, count in found
        if number >= 0 and within is not None and label is not None
    )


def _levels(table: Table, name: str | None) -> Column:
    """As they are compared; None where there is no label."""
    if name is None:
        return Column.constant("", len(table))
    levels = labels.read_levels(table, name).values
    return levels.map(lambda text: cells.code(text) if text and not totals.is_total(text) else None)


def _round_cells(table: Table, rounds: int) -> Column:
    """Rows with the same cell here are of the same round."""
    if rounds == 1:
        return Column.constant(0, len(table))
    if table.has("date"):
        return date_cells(table)
    if table.has("name") and not table.source.is_inline:
        return table.cells[table.position("name")]
    return Column(np.arange(len(table)), range(len(table)))


def _individuals(table: Table) -> Indices:
    if table.schema.is_line_list:
        return np.ones(len(table), int)
    columns = (table.cells[position] for position in table.schema.found["tested"])
    return np.sum([column.map(cells.count_or_zero).array() for column in columns], 0)
