"""The sheets of an xlsx, xls or ods workbook."""

import io
import re
import zipfile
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

MOST_UNPACKED_BYTES = 4 * 10**9
MOST_EMPTY_CELLS = 30_000_000

_EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,7})"')


def worksheets(path: Path, content: bytes, name: str | None) -> Iterator[tuple[str, list[Any]]]:
    """The named sheet, or each visible one, with its rows counted from the very top."""
    with _opening(path):
        _check_size(path, content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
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
            sheet, merged = _with_merged_ranges(book, each.name)
            rows = sheet.to_python(skip_empty_area=False)
        for (top, left), (bottom, _) in merged:
            _fill_down(rows[top : bottom + 1], left)
        yield each.name, rows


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


def _check_size(path: Path, content: bytes) -> None:
    """The library fills a sheet's whole rectangle in memory, and cannot fail gently."""
    if not content.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise unreadable(path, "The workbook unpacks to over 4 GB. Save the sheet as CSV.")
        for part in archive.infolist():
            with archive.open(part) as file:
                extent = _EXTENT.search(file.read(4096)) if "worksheets/" in part.filename else None
            if not extent:
                continue
            width = sum((letter - 64) * 26**n for n, letter in enumerate(reversed(extent[1])))
            if width * int(extent[2]) > max(MOST_EMPTY_CELLS, part.file_size):
                corner = (extent[1] + extent[2]).decode()
                fix = "Delete the empty rows and columns beyond the table, or save it as CSV."
                raise unreadable(path, f"A sheet has a stray cell as far out as {corner}. {fix}")
