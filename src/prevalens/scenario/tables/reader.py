"""From wherever a table is to a Table: headings found, and all but the rows of data left out."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path

import numpy as np

from prevalens.problems import InputError
from prevalens.scenario.files import locate, opened, unreadable
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import fold_heading
from prevalens.scenario.tables import body, frames, long_format
from prevalens.scenario.tables.blocks import RowBlock, Sheet
from prevalens.scenario.tables.cells import label
from prevalens.scenario.tables.headings import Request, Search
from prevalens.scenario.tables.inline import read_inline
from prevalens.scenario.tables.options import InlineRows, TableFile
from prevalens.scenario.tables.table import InputTable, TableSchema, TableSource
from prevalens.scenario.tables.text import text_sheets
from prevalens.scenario.tables.weights import weight_columns

MOST_TITLE_ROWS = 100
MOST_MEGABYTES = 2000

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def read_table(
    given: TableFile | InlineRows, key: str, request: Request, origin: Origin
) -> InputTable:
    """Raises InputError if the file or a column cannot be found."""
    given = given if isinstance(given, TableFile) else TableFile.model_construct(file=given)
    source = TableSource(origin, key, given)
    read = _read_file if isinstance(given.file, str) else _read_frame
    if source.is_inline:
        table = read_inline(source, given.file, request)
    elif given.long_format:
        indicators = replace(long_format.REQUEST, shared=request.shared)
        long = read(replace(source, options=long_format.options(given)), indicators)
        table = long_format.widened(long, given, request)
    else:
        table = read(source, request)
    return _without_others(table, request.shared.mapped) if request.shared else table


def _without_others(table: InputTable, mapped: frozenset[str]) -> InputTable:
    """Another condition's results are neither a spare label nor a column that was forgotten."""
    schema = table.schema
    others = [n for n, name in enumerate(schema.headings) if name in schema.unused]
    others = [n for n in others if fold_heading(schema.headings[n]) in mapped]
    headings = ["" if n in others else name for n, name in enumerate(schema.headings)]
    cells = {n: column for n, column in table.cells.items() if n not in others}
    return replace(table, schema=replace(schema, headings=headings), cells=cells)


def _read_file(source: TableSource, request: Request) -> InputTable:
    shared = request.shared
    if shared is None:
        return _from_disk(source, request)
    # Conditions may be on different sheets of one workbook.
    if not (shared.read and Search(source, request).likeness(shared.read.schema.headings)[0]):
        shared.read = _from_disk(source, request, shared.mapped | shared.filters)
    table = shared.read
    found = replace(table.source, origin=source.origin, options=source.options)
    schema, lacking = Search(found, request).settle(table.schema.headings)
    if not table.cells.keys() >= set(_held(schema)):
        return _from_disk(source, request)
    cells = {position: table.cells[position] for position in _held(schema)}
    return replace(table, source=found, schema=schema, cells=cells, deferred=lacking)


def _from_disk(source: TableSource, request: Request, also: Collection[str] = ()) -> InputTable:
    """`also` are the folded headings of further columns to hold."""
    try:
        path = locate(Path(source.origin.file or "").parent, source.options.file)
    except ValueError as error:
        raise InputError([source.at_option(str(error), "file")]) from None
    sheet, headings, number = _find_headings(path, source, Search(source, request))
    source = replace(
        source, path=path, sheet=sheet.name, separator=sheet.separator, encoding=sheet.encoding
    )
    schema, lacking = Search(source, request).settle(headings)
    held = {*_held(schema), *(n for n, name in enumerate(headings) if fold_heading(name) in also)}
    table = body.read_body(source, schema, sorted(held), sheet.blocks, number + 1)
    return replace(table, deferred=lacking)


def _read_frame(source: TableSource, request: Request) -> InputTable:
    frame = frames.with_index_as_columns(source.options.file)
    if len(frame) > body.MOST_ROWS:
        raise body.too_many_rows(source)
    schema, lacking = Search(source, request).settle([label(each) for each in frame.columns])
    try:
        cells = {position: frames.frame_column(frame, position) for position in _held(schema)}
    except TypeError:
        message = "A column of the DataFrame holds lists or the like. Drop it, or give each a row."
        raise InputError([source.at_option(message)]) from None
    return InputTable(source, schema, cells, np.arange(len(frame)) + 1, deferred=lacking)


def _held(schema: TableSchema) -> list[int]:
    """A line list's other columns are personal and large, so they are never held."""
    others = weight_columns(schema) if schema.is_line_list else schema.spare
    return sorted({*chain(*schema.found.values()), *schema.named.values(), *others})


def _sheets(path: Path, options: TableFile) -> Iterable[Sheet]:
    """Every view of the file that may hold the table. Content counts for more than the suffix."""
    with opened(path, MOST_MEGABYTES) as file:
        start = file.read(4)
        if start not in _WORKBOOK_SIGNATURES and path.suffix.lower() not in _WORKBOOK_SUFFIXES:
            return text_sheets(path, options.encoding)
        content = start + file.read()
    from prevalens.scenario.tables.workbook import worksheets  # Text files skip this import.

    return worksheets(path, content, options.sheet)


def _find_headings(path: Path, source: TableSource, search: Search) -> tuple[Sheet, list[str], int]:
    """The first row that has every column, or else the likeliest, and its number.

    The sheet that is returned goes on from the row under it.
    """
    best, fault = None, None
    for sheet in _sheets(path, source.options):
        for block, n in _top_rows(sheet.blocks):
            fault = fault or block.fault
            headings = [label(cell) for cell in block.row(n)] if len(block) else []
            likeness = search.likeness(headings)
            if best is None or likeness > best[0]:
                rest = block.take(np.arange(n + 1, len(block)))
                best = likeness, sheet._replace(blocks=chain([rest], sheet.blocks)), headings, n + 1
            if likeness[0]:
                return best[1:]
    if fault or best is None or not any(best[2]):
        empty = "The file is empty. It needs a row of headings, then the data."
        raise unreadable(path, fault or empty)
    return best[1:]


def _top_rows(blocks: Iterator[RowBlock]) -> Iterator[tuple[RowBlock, int]]:
    block = next((each for each in blocks if len(each) or each.fault), None)
    if block is not None:
        yield from ((block, n) for n in range(min(len(block), MOST_TITLE_ROWS) or 1))
