"""A table's cells in one shape, and as a file for a spreadsheet."""

import csv
import io
import re
from functools import cache

from prevalens.report.document import Cell, Table
from prevalens.report.locale import Locale

_SIGNED_NUMBER = re.compile(r"[-+−][\d.,]+%?")
_BAND = re.compile(r"\d{1,2} ?- ?\d{1,4}")
_MONTH = "(jan|feb|mar|march|apr|may|jun|jul|aug|sep|sept|oct|nov|dec)"
_CONVERTED = re.compile(  # into a date, a time or another number
    rf"\d{{1,4}}[/:]\d{{1,4}}|\d{{1,2}}([-/]\d{{1,2}}){{2}}|0\d+|\d{{12,}}|\d+e\d+|{_MONTH}-?\d+",
    re.IGNORECASE,
)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")


def cells(table: Table) -> list[list[Cell]]:
    """The body's rows."""
    return [[Cell(cell) if isinstance(cell, str) else cell for cell in row] for row in table.rows]


def texts(table: Table) -> list[list[str]]:
    """The header and the rows as text."""
    return [list(table.header), *([_text(cell) for cell in row] for row in table.rows)]


def _text(cell: str | Cell) -> str:
    if isinstance(cell, str):
        return cell
    return f"{cell.text} ({cell.remark})" if cell.remark else cell.text


def as_csv(table: Table, locale: Locale) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs, and no cell that it runs or misreads.

    Where the comma is decimal, a spreadsheet expects semicolons between cells.
    """
    group, decimal = map(re.escape, (locale.group, locale.decimal))
    number = re.compile(rf"[-+−]?(\d+|[1-9]\d{{0,2}}({group}\d{{3}})+)({decimal}\d+)?(\s?%)?")
    spacing = re.compile(rf"{group}|\s")

    @cache
    def written(cell: str) -> str:
        # One country's 1,204 is another's 1.204.
        return _inert(spacing.sub("", cell) if number.fullmatch(cell) else cell)

    text = io.StringIO()
    writer = csv.writer(text, delimiter=";" if locale.decimal == "," else ",")
    writer.writerows(map(written, row) for row in texts(table))
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: str) -> str:
    if _SIGNED_NUMBER.fullmatch(cell):
        return cell.replace("−", "-")
    if _BAND.fullmatch(cell):
        return cell.replace("-", "–")  # with a hyphen, 5-9 is a date
    return f"'{cell}" if _FORMULA.match(cell) or _CONVERTED.fullmatch(cell) else cell
