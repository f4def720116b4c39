"""A table with one row for each indicator, turned into one with a column for each."""

from dataclasses import replace

import numpy as np

from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables.cells import label
from prevalens.scenario.tables.column import Column, combinations
from prevalens.scenario.tables.headings import Request, Search
from prevalens.scenario.tables.options import TableFile
from prevalens.scenario.tables.series import telling_columns, text_column
from prevalens.scenario.tables.table import InputTable

REQUEST = Request((("values", "names"),))


def options(given: TableFile) -> TableFile:
    """How to read the file as it stands, before its indicators are columns."""
    assert given.long_format is not None
    columns = {"names": (given.long_format.names,), "values": (given.long_format.values,)}
    return TableFile.model_construct(
        file=given.file, sheet=given.sheet, encoding=given.encoding, columns=columns
    )


def widened(long: InputTable, given: TableFile, request: Request) -> InputTable:
    """The indicators that are asked for follow the other columns. One that a row lacks is blank."""
    at_names = long.position("names")
    width = len(long.schema.headings)
    spellings: dict[str, str] = {}
    names = long.cells[at_names].map(label).map(lambda n: spellings.setdefault(fold_heading(n), n))
    others = [h if n in long.schema.spare else "" for n, h in enumerate(long.schema.headings)]
    source = replace(long.source, options=given)
    schema, lacking = Search(source, request).settle([*others, *names.distinct])
    asked = {*(p for found in schema.found.values() for p in found), *schema.named.values()}
    indicators = {p: names.distinct[p - width] for p in sorted(asked) if p >= width}
    if not indicators:
        fix = 'Name them under "columns", or remove "long_format".'
        long.refuse([source.at_option(f"None of the indicators is used. {fix}", "long_format")])
    headings = [h if n < width or n in indicators else "" for n, h in enumerate(schema.headings)]
    rows = replace(long, source=source, schema=replace(schema, headings=headings), deferred=lacking)
    rows = replace(rows, cells={**long.cells, at_names: names})
    rows = rows.take(names.where(set(indicators.values()).__contains__))
    names, values = rows.cells[at_names], rows.cells[long.position("values")]

    known = [text_column(rows, position) for position in asked if position < width]
    spare = [position for position in long.schema.spare if position not in asked]
    keys = [*known, *(text_column(rows, p) for p in telling_columns(rows, [names, *known], spare))]
    row_of, firsts = combinations(Column.constant("", len(rows)), *keys)
    wide_rows = Column(row_of, range(len(firsts)))
    _refuse_twins(rows, wide_rows, names)
    # A unit or an indicator's code differs within a row, and belongs to no column of it.
    cells = {
        position: rows.cells[position].take(firsts)
        for position in long.schema.spare
        if len(combinations(wide_rows, text_column(rows, position))[1]) == len(firsts)
    }
    for position, name in indicators.items():
        own = np.flatnonzero(names.where(name.__eq__))
        found = dict(zip(row_of[own].tolist(), values.at(own)))
        cells[position] = Column.of(found.get(n, "") for n in range(len(firsts)))
    headings = [heading if n in cells else "" for n, heading in enumerate(headings)]
    schema = replace(schema, headings=headings)
    return replace(rows, schema=schema, cells=cells, numbers=rows.numbers[firsts])


def _refuse_twins(table: InputTable, rows: Column, names: Column) -> None:
    cell, firsts = combinations(rows, names)
    for n in np.flatnonzero(firsts[cell] != np.arange(len(table)))[:1]:
        first = table.numbers[firsts[cell[n]]]
        got = f"This row and row {first} both give {quoted(names[n])} for the same date and group"
        table.refuse([table.at_row(n, f"{got}. Delete one, or add them up.")])
