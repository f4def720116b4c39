"""Which of the columns that nothing uses tell a table's rows apart."""

from collections.abc import Sequence

from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column, combinations
from prevalens.scenario.tables.table import InputTable

_SAMPLE = 200


def text_column(table: InputTable, position: int) -> Column:
    """Cells as they are compared: whatever their case and spacing."""
    return table.cells[position].map(lambda cell: cells.code(cells.label(cell)))


def is_wordy(column: Column) -> bool:
    filled = [cell for cell in column.distinct[:_SAMPLE] if not cells.is_missing(cell)]
    return 2 * sum(map(cells.is_numeric, filled)) < len(filled)


def is_labels(column: Column) -> bool:
    """Whether a column holds words, or codes that repeat, rather than measurements."""
    if is_wordy(column):
        return True
    filled = [cells.label(cell) for cell in column.distinct if not cells.is_missing(cell)]
    codes = all(cells.code(text).isdigit() for text in filled if cells.is_numeric(text))
    return codes and 0 < 2 * len(filled) <= len(column)


def telling_columns(table: InputTable, known: Sequence[Column], spare: Sequence[int]) -> list[int]:
    """The fewest of the `spare` columns that, with those `known`, tell rows apart as all would.

    So an area is among them, and a remark or a percentage is not.
    """
    columns = {position: text_column(table, position) for position in spare}
    whole = Column.constant("", len(table))

    def told_apart(positions: Sequence[int]) -> int:
        return len(combinations(whole, *known, *(columns[p] for p in positions))[1])

    def worth(position: int) -> tuple[bool, bool, int]:
        column = columns[position]
        return is_labels(column), is_wordy(column), -len(column.distinct)

    kept = list(spare)
    most = told_apart(kept)
    for position in sorted(spare, key=worth):
        fewer = [other for other in kept if other != position]
        kept = fewer if told_apart(fewer) == most else kept
    return kept
