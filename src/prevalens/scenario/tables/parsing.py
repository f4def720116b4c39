"""Putting a column through a reader of single cells, and saying what it refused."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.table import InputTable

MOST_WRONG_VALUES = 10_000

_SKIP = ' Or add "skip_incomplete: true" to drop and count such rows.'
_FILL_DOWN = " If a blank means the same as the cell above it, fill the column down."

CellReader = Callable[[Any], Any]


class Parsed(NamedTuple):
    values: Column
    """None for each cell that was refused or skipped."""
    problems: Sequence[Problem] = ()


def parse(
    table: InputTable, position: int, reader: CellReader, column: Column | None = None
) -> Parsed:
    """Read the cells at `position`, or a `column` that was made from them."""
    column = table.cells[position] if column is None else column
    values: list[Any] = []
    wrong: dict[Any, str] = {}
    missing: dict[Any, str] = {}
    for cell in column.distinct:
        try:
            cells.refuse_error(cell)
            values.append(reader(cell))
        except ValueError as error:
            values.append(None)
            if not isinstance(error, cells.Incomplete):
                wrong[cell] = str(error)
            elif not table.options.skip_incomplete:
                missing[cell] = f"{error}{_way_out(table, column, cell, error)}"
        if len(wrong) + len(missing) > MOST_WRONG_VALUES:
            first, message = next(iter((wrong or missing).items()))
            row = int(np.argmax(column.codes == column.distinct.index(first)))
            more = "Likewise thousands more rows. Check that this is the right column."
            table.refuse([table.at_row(row, f"{message} {more}", position)])
    faults = (column.map(each.get) for each in (wrong, missing) if each)
    problems = [problem for each in faults for problem in table.at_rows(each, position)]
    return Parsed(column.recoded(values), problems)


def parse_sum(table: InputTable, name: str, reader: CellReader) -> Parsed:
    """A column of numbers, or the sum of the columns that are listed for it."""
    parts = [parse(table, position, reader) for position in table.schema.found[name]]
    together = Column.zipped(*(part.values for part in parts))
    total = together.map(lambda numbers: None if None in numbers else sum(numbers))
    return Parsed(total, [problem for part in parts for problem in part.problems])


def _way_out(table: InputTable, column: Column, cell: object, error: cells.Incomplete) -> str:
    """`skip_incomplete` is offered only where the rows that it drops hold no result."""
    if table.source.is_inline or error.is_explained or not cells.is_missing(cell):
        return ""
    if error.may_be_ditto and cells.is_blank(cell):
        # A pivot table, or a merged cell saved as CSV, names each group in its first row only.
        filled = ~column.where(cells.is_blank)
        said_once = filled[0] and np.diff(column.codes[filled]).all()
        if said_once and (~filled).sum() >= max(2, len(column) / 4):
            return _FILL_DOWN
    return _SKIP
