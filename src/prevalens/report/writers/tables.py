"""A table's cells in one shape, and as a file for a spreadsheet."""

import csv
import io
import re

from prevalens.report.document import Cell, Table

_SIGNED_NUMBER = re.compile(r"[-+−][\d.,]+%?")
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def cells(table: Table) -> list[list[Cell]]:
    """The body's rows."""
    return [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows]


def texts(table: Table) -> list[list[str]]:
    """The header and the rows as text."""
    rows = cells(table)
    return [list(table.header), *([cell.text for cell in row] for row in rows)]


def as_csv(table: Table) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs, and no cell that it would run."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_inert, row) for row in texts(table))
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    if _SIGNED_NUMBER.fullmatch(cell):
        return cell.replace("−", "-")
    return f"'{cell}" if _FORMULA.match(cell) else cell
