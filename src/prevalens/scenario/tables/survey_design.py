"""A survey's weights, and the units that it drew."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import nan
from typing import Any

import numpy as np
from numpy.typing import NDArray

from prevalens.scenario.data import Round
from prevalens.scenario.design import Drawn, Weights
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables import cells, labels, totals
from prevalens.scenario.tables.column import Column, IndexArray, combinations
from prevalens.scenario.tables.date_column import date_cells
from prevalens.scenario.tables.parsing import Parsed, parse
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.table import WEIGHTS, InputTable

LEAST_WEIGHT, MOST_WEIGHT = 1e-30, 1e30


def with_weights(table: InputTable, heading: str | None, groups: Collection[str]) -> InputTable:
    """With the column of weights, if there is one, under the name `WEIGHTS`."""
    found = dict(table.schema.found)
    if (name := fold_heading(heading or "")) not in found:
        return table
    if name in (*groups, *table.schema.form):
        message = f"{quoted(heading)} already has another use. Name the column of survey weights."
        table.refuse([table.source.origin.problem(("weights",), message)])
    found[WEIGHTS] = found.pop(name)
    return replace(table, schema=replace(table.schema, found=found))


def read_weights(table: InputTable) -> Parsed:
    """Nearly every weight is distinct, so only those that are not plain numbers are read slowly."""
    position = table.position(WEIGHTS)
    column = table.cells[position]
    mark = _decimal_mark(table, column)
    numbers = _plain_numbers(column.distinct, mark)
    values = numbers.tolist()
    odd = np.flatnonzero(~((numbers >= LEAST_WEIGHT) & (numbers <= MOST_WEIGHT)))
    if not len(odd):
        return Parsed(Column(column.codes, values))
    rows = np.isin(column.codes, odd)
    read, problems = parse(table.take(rows), position, partial(_weight, mark))
    for code, weight in zip(column.codes[rows].tolist(), read):
        values[code] = weight
    return Parsed(Column(column.codes, values), problems)


def _decimal_mark(table: InputTable, column: Column) -> str:
    """A comma with three digits after it groups thousands, unless semicolons part the cells."""
    text = "\n".join(map(cells.label, column.distinct[:2000]))
    is_decimal = re.search(r"(?m),(\d\d?|\d{4,})$|(^0|\d{4}|\.\d{3}),", text)
    is_likely = "," in text and "." not in text and table.source.separator == ";"
    return "," if is_decimal or is_likely else "."


def _plain_numbers(written: Sequence[Any], mark: str) -> NDArray[np.float64]:
    """NaN for any other cell."""
    if mark == ".":
        with suppress(TypeError, ValueError):
            return np.fromiter(map(float, written), np.float64)
    return np.fromiter(map(partial(_plain, mark), written), np.float64)


def _plain(mark: str, cell: Any) -> float:
    if mark == "," and isinstance(cell, str):
        cell = cell.replace(".", "?").replace(",", ".")
    try:
        return float(cell)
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


@dataclass(frozen=True)
class DesignColumns:
    whole: InputTable
    """Before any row was filtered or skipped."""
    strata: str | None
    cluster: str | None
    unnamed: Collection[str] = ()
    """The folded names of those that only the design needs."""

    def levels(self, records: Records) -> list[Column]:
        """The grouping columns. In a line list, those that `Weights` hold instead are blank."""
        packed = self.unnamed if records.table.schema.is_line_list else ()
        blank = Column.constant("", len(records))
        return [blank if name in packed else column for name, column in records.groups.items()]

    def weights(
        self, records: Records, rows: IndexArray, order: IndexArray
    ) -> Sequence[Weights | None]:
        """For each row in `order`. `rows` numbers the row that each record is added up into."""
        if records.weights is None:
            return [None] * len(order)
        blank = Column.constant("", len(records))
        stratum, cluster = (records.groups.get(name, blank) for name in self._names)
        units, firsts = combinations(Column(rows, range(len(order))), stratum, cluster)
        weight, positive = records.weights.array(float), records.positive.array(float)
        results = records.tested.array(float) - positive, positive
        sums = (np.bincount(units, n * w) for w in (1, weight, weight**2) for n in results)
        fields = np.column_stack([stratum.codes[firsts], cluster.codes[firsts], *sums])
        by_row = np.argsort(rows[firsts], kind="stable")
        parts = np.split(fields[by_row], np.cumsum(np.bincount(rows[firsts]))[:-1])
        strata = tuple(stratum.distinct)
        return [Weights(strata, parts[row].tobytes()) for row in order.tolist()]

    def frame(self, records: Records, rounds: list[Round], index: Column) -> tuple[Drawn, ...]:
        """`index` is each record's round. Strata with no records are left out."""
        whole = self.whole
        strata, cluster = self._names
        if not (strata in records.groups or cluster in records.groups or records.weights):
            return ()
        spelt = records.groups[strata].distinct if strata in records.groups else [""]
        stratum, unit = (self._levels(records, name) for name in (strata, cluster))
        stratum = stratum.map({cells.code(each): each for each in spelt}.get)
        when = _round_cells(whole, len(rounds))
        round_of = np.full(len(when.distinct), -1)
        round_of[when.codes[np.isin(whole.numbers, records.table.numbers)]] = index.array()
        when = when.recoded(round_of.tolist())
        codes, firsts = combinations(when, stratum, unit)
        individuals = np.bincount(codes, _individuals(whole) * (not cluster)).astype(int).tolist()
        found = zip(when.at(firsts), stratum.at(firsts), unit.at(firsts), individuals)
        return tuple(
            Drawn(rounds[number].name, within, label or None, count)
            for number, within, label, count in found
            if number >= 0 and within is not None and label is not None
        )

    @property
    def _names(self) -> tuple[str, str]:
        return fold_heading(self.strata or ""), fold_heading(self.cluster or "")

    def _levels(self, records: Records, name: str) -> Column:
        """In the whole table, as they are compared; None where there is no label."""
        if name not in records.groups:
            return Column.constant("", len(self.whole))
        is_whole = len(records) == len(self.whole)
        levels = records.groups[name] if is_whole else labels.read_levels(self.whole, name).values
        return levels.map(
            lambda text: cells.code(text) if text and not totals.is_total(text) else None
        )


def _round_cells(table: InputTable, rounds: int) -> Column:
    """Rows with the same cell here are of the same round."""
    if rounds == 1:
        return Column.constant(0, len(table))
    if table.has("date"):
        return date_cells(table)
    if table.has("name") and not table.source.is_inline:
        return table.cells[table.position("name")]
    return Column(np.arange(len(table)), range(len(table)))


def _individuals(table: InputTable) -> IndexArray:
    if table.schema.is_line_list:
        return np.ones(len(table), int)
    columns = (table.cells[position] for position in table.schema.found["tested"])
    return np.sum([column.map(cells.count_or_zero).array() for column in columns], 0)
