"""The sheets of an xlsx, xls or ods workbook."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from prevalens.problems import InputError
from prevalens.scenario.files import unreadable
from prevalens.scenario.spelling import fold, listed, quoted
from prevalens.scenario.tables import sheet_xml
from prevalens.scenario.tables.blocks import CellBlock, Sheet


def worksheets(path: Path, content: bytes, name: str | None) -> Iterator[Sheet]:
    """The named sheet, or each visible one, with its rows counted from the very top."""
    with _opening(path):
        sheet_xml.refuse_oversized(path, content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(sheet_xml.with_errors_as_text(content)))
    every = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    if name is None:
        chosen = [sheet for sheet in every if sheet.visible == SheetVisibleEnum.Visible]
    else:
        chosen = [sheet for sheet in every if fold(sheet.name) == fold(name)]
    if not chosen:
        wanted = f"sheet {quoted(name)}" if name else "visible sheet"
        names = listed(sheet.name for sheet in every)
        raise unreadable(path, f'There is no {wanted}. Set "sheet" to one of: {names}.')
    for each in chosen:
        with _opening(path):
            block = _block(book, each.name, sheet_xml.read(content, each.name))
        yield Sheet(iter([block]), each.name)


def _block(book: CalamineWorkbook, name: str, xml: bytes) -> CellBlock:
    if corner := sheet_xml.stray_corner(xml):
        fix = "Delete the rows and columns beyond the table, or save it as CSV."
        return CellBlock([], f'Sheet "{name}" has a stray cell as far out as {corner}. {fix}')
    sheet, merged = _with_merged_ranges(book, name)
    rows: list[Any] = sheet.to_python(skip_empty_area=False)
    for row, column, error in sheet_xml.error_cells(xml):
        rows[row][column] = error
    for (top, left), (bottom, _) in merged:
        _fill_down(rows[top : bottom + 1], left)
    return CellBlock(rows)


def _with_merged_ranges(book: CalamineWorkbook, name: str) -> tuple[CalamineSheet, list[Any]]:
    try:
        sheet = book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False), []
    return sheet, sheet.merged_cell_ranges


def _fill_down(rows: list[list[Any]], column: int) -> None:
    """A label merged down several rows belongs to each. A number does not: it would count twice."""
    if rows and column < len(rows[0]) and not isinstance(rows[0][column], int | float):
        for row in rows[1:]:
            row[column] = rows[0][column]


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except (InputError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # The library's panics are not Exceptions.
        if isinstance(error, PasswordError) or _is_encrypted(path):
            message = "The workbook is protected by a password. Save a copy without one."
        else:
            message = "The workbook is damaged, or is not one. Open it and save it again as xlsx."
        raise unreadable(path, message) from None


def _is_encrypted(path: Path) -> bool:
    return "EncryptedPackage".encode("utf-16-le") in path.read_bytes()
