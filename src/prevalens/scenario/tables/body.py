"""The rows under a file's headings, less empty rows, repeated headings and footnotes."""

import re
from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from contextlib import suppress

import numpy as np

from prevalens.problems import InputError, Problem
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables.blocks import Cells, RowBlock
from prevalens.scenario.tables.cells import is_blank, is_numeric, label
from prevalens.scenario.tables.column import Column, IndexArray
from prevalens.scenario.tables.dates import without_plain_times
from prevalens.scenario.tables.table import InputTable, TableSchema, TableSource
from prevalens.scenario.tables.text import TextBlock
from prevalens.scenario.tables.totals import is_total

MOST_ROWS = 10_000_000
MOST_FOOTNOTES = 100

_PROSE = re.compile(
    r"(?!#\S+[!?])[*#†‡]|(source|note|n\.?b\.?)s?\b|[^\d:]{2,40}:( |$)|(\S+ ){4}", re.I
)


def read_body(
    source: TableSource,
    schema: TableSchema,
    held: Sequence[int],
    blocks: Iterable[RowBlock],
    first: int,
) -> InputTable:
    """The columns at the `held` positions. The first row under the headings is numbered `first`."""
    headings = schema.headings[: _width(schema)]
    required = _required(schema)[0]
    parts: dict[int, list[Column]] = defaultdict(list)
    numbers: list[IndexArray] = [np.empty(0, np.int32)]
    overflowing: list[int] = []
    tail: deque[RowBlock] = deque(maxlen=2)
    for whole in blocks:
        if whole.fault:
            raise InputError([Problem(whole.fault, str(source.path))])
        telling = whole.column(required)
        rows = _rows_of_data(whole, headings, required, telling)
        numbers.append((first + rows).astype(np.int32))
        first += len(whole)
        if first > 2 * MOST_ROWS or sum(map(len, numbers)) > MOST_ROWS:
            raise too_many_rows(source)
        if len(block := whole.take(rows)):
            tail.append(block)
            overflowing += numbers[-1][_overflowing(block, len(headings))].tolist()
            parts[required].append(telling if len(block) == len(whole) else telling.take(rows))
            for position in set(held) - {required}:
                parts[position].append(_column(block, position, source, schema))
    cells = {
        position: Column.stacked(parts.pop(position, []), merge=position not in schema.measured)
        for position in held
    }
    table = _without_footnotes(InputTable(source, schema, cells, np.concatenate(numbers)), tail)
    if overflowing and source.separator:
        _refuse_overflow(table, overflowing)
    return table


def too_many_rows(source: TableSource) -> InputError:
    fix = "Add the rows up, or cut the table down."
    return InputError([source.at_option(f"{source.name} has over {MOST_ROWS:,} rows. {fix}")])


def _width(schema: TableSchema) -> int:
    return max(n for n, heading in enumerate(schema.headings, 1) if heading)


def _required(schema: TableSchema) -> list[int]:
    return [position for name in schema.form for position in schema.found[name]]


def _column(block: RowBlock, position: int, source: TableSource, schema: TableSchema) -> Column:
    if position in schema.measured and isinstance(block, TextBlock):
        with suppress(ValueError):
            return Column(np.arange(len(block)), block.numbers(position).tolist())
    column = block.column(position)
    if source.separator and position in schema.found.get("date", ()):
        return column.recoded(without_plain_times(column.distinct))
    return column


def _rows_of_data(
    block: RowBlock, headings: Sequence[str], required: int, telling: Column
) -> IndexArray:
    """All but the empty rows and the headings again, either of which shows in any one column."""
    wanted = np.ones(len(block), bool)
    texts = telling.map(label)
    for model in ([""] * len(headings), headings):
        rows = np.flatnonzero(texts.where(model[required].__eq__))
        for position, text in enumerate(model):
            if len(rows):
                rows = rows[block.take(rows).column(position).map(label).where(text.__eq__)]
        wanted[rows] = False
    return np.flatnonzero(wanted)


def _overflowing(block: RowBlock, width: int) -> IndexArray:
    """The rows with something past the last heading."""
    widths = block.widths
    filled = np.zeros(len(block), bool)
    for position in range(width, widths.max()):
        rows = np.flatnonzero((widths > position) & ~filled)
        filled[rows] = ~block.take(rows).column(position).where(is_blank)
    return np.flatnonzero(filled)


def _refuse_overflow(table: InputTable, numbers: list[int]) -> None:
    """In text, a cell past the last heading means that a separator has shifted the others."""
    message = (
        f"This row has more cells than there are headings ({_width(table.schema)}). "
        "Give each column a heading, and put any number or label that holds a "
        f'"{table.source.separator}" in "quotes".'
    )
    shifted = Column.of(np.isin(table.numbers, numbers).tolist())
    table.refuse(table.at_rows(shifted.map(lambda is_shifted: is_shifted and message)))


def _without_footnotes(table: InputTable, blocks: Iterable[RowBlock]) -> InputTable:
    """Only the last rows can be footnotes; a note names them, in case they were not."""
    padding = [""] * _width(table.schema)
    last = [(block, n) for block in blocks for n in range(len(block))[-MOST_FOOTNOTES:]]
    tail = [[*block.row(n), *padding] for block, n in last[-MOST_FOOTNOTES:]]
    numbers = table.numbers[len(table) - len(tail) :]
    end = len(tail)
    for start in reversed(range(1, len(tail))):
        after_gap = numbers[start] > numbers[start - 1] + 1
        if all(_is_footnote(table.schema, row, after_gap) for row in tail[start:end]):
            end = start
    if end < len(tail):
        note = f"Left out the text from row {numbers[end]} on: {quoted(_lead(tail[end]))}."
        table = table.noting(note).take(table.numbers < numbers[end])
    if table.schema.is_line_list and end > 1 and _is_total(table.schema, *tail[end - 2 : end]):
        table = table.noting(f"Left out the Total in row {numbers[end - 1]}.")
        table = table.keep(table.numbers < numbers[end - 1], "totals")
    return table


def _is_footnote(schema: TableSchema, row: Cells, after_gap: bool) -> bool:
    own = [label(row[position]) for position in _required(schema)]
    if all(map(is_numeric, own)):
        return False
    text, width = _lead(row), _width(schema)
    prose = _PROSE.match(text) is not None and not is_total(text)
    alone = sum(not is_blank(cell) for cell in row) == 1 and width > 1
    if schema.is_line_list and own[0]:
        return prose and own[0] == text and (alone or (after_gap and width == 1))
    # A lone date or number is a row whose other cells are missing.
    wordy = not any(re.match(r"[<>]? ?\d|#\S+[!?]", cell) for cell in (text, *own))
    return (prose and after_gap) or (wordy and alone and (after_gap or prose))


def _is_total(schema: TableSchema, above: Cells, row: Cells) -> bool:
    result = row[_required(schema)[0]]
    unlike_a_test = is_blank(result) or is_numeric(result) or is_total(label(result))
    return is_total(_lead(row)) and not is_total(_lead(above)) and unlike_a_test


def _lead(row: Cells) -> str:
    return next(filter(None, map(label, row)), "")
