"""The rows of a text file or workbook, before anything is known about their meaning."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple, Self

from prevalens.scenario.files import decode, read_bytes, unreadable

MOST_MEGABYTES = 2000
MOST_COLUMNS = 16_384

# Small enough that a batch stays in the processor's cache.
_BATCH_ROWS = 512
_BATCH_CHARACTERS = 32_768

Cells = Sequence[object]

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)


class Batch(NamedTuple):
    """Rows of one width laid end to end, so that a column is a slice."""

    cells: list[object]
    width: int

    @classmethod
    def of(cls, rows: Sequence[Cells], least_width: int = 1) -> Self:
        widths = set(map(len, rows))
        width = max((least_width, *widths))
        if widths != {width}:
            rows = [[*row, *[""] * (width - len(row))] for row in rows]
        return cls(list(chain.from_iterable(rows)), width)

    @property
    def height(self) -> int:
        return len(self.cells) // self.width

    def column(self, position: int) -> list[object]:
        return self.cells[position :: self.width]

    def rows(self, start: int = 0) -> Iterator[Cells]:
        starts = range(max(start, 0) * self.width, len(self.cells), self.width)
        return (self.cells[first : first + self.width] for first in starts)


class Sheet(NamedTuple):
    """One way of seeing a file as rows: a workbook's sheet, or text cut at one separator."""

    batches: Iterator[Batch]
    name: str | None = None
    separator: str | None = None


def sheets(path: Path, name: str | None, encoding: str | None) -> Iterable[Sheet]:
    """Every view of the file that may hold the table. Content counts for more than the suffix."""
    content = read_bytes(path, MOST_MEGABYTES)
    if content.startswith(_WORKBOOK_SIGNATURES) or path.suffix.lower() in _WORKBOOK_SUFFIXES:
        from prevalens.scenario.tables.workbook import worksheets  # Text files skip this import.

        found = worksheets(path, content, name)
        return (Sheet(map(Batch.of, _batched(rows)), title) for title, rows in found)
    text = _text(path, content, encoding).removeprefix("\ufeff")
    declared = _SEPARATOR_LINE.match(text)
    separators = declared[1] if declared and declared[1] != '"' else ",;\t|"
    return (Sheet(_text_batches(path, text, each), separator=each) for each in separators)


def _batched(rows: Iterable[Cells]) -> Iterator[Sequence[Cells]]:
    remaining = iter(rows)
    return iter(lambda: list(islice(remaining, _BATCH_ROWS)), [])


def _text(path: Path, content: bytes, encoding: str | None) -> str:
    if encoding is None:
        return decode(path, content, 'Save it as CSV UTF-8, or name its "encoding", like cp1250.')
    try:
        return content.decode(encoding)
    except ValueError:
        message = f'The file is not in "{encoding}". Correct or remove "encoding".'
        raise unreadable(path, message) from None


def _text_batches(path: Path, text: str, separator: str) -> Iterator[Batch]:
    """Past the last quotation mark, plain splitting is right and three times as fast."""
    plain = text.find("\n", text.rfind('"')) + 1 or len(text) if '"' in text else 0
    yield from _parsed(path, _pieces(text, 0, plain), separator)
    for piece in _pieces(text, plain, len(text)):
        batch = _split(piece, separator)
        yield from [batch] if batch else _parsed(path, [piece], separator)


def _pieces(text: str, start: int, end: int) -> Iterator[str]:
    while start < end:
        stop = text.find("\n", start + _BATCH_CHARACTERS, end) + 1 or end
        yield text[start:stop]
        start = stop


def _split(piece: str, separator: str) -> Batch | None:
    """None unless every line is as wide as the first. Line ends stay on, to be trimmed later."""
    if not piece.endswith("\n") or ("\r" in piece and piece.count("\r") != piece.count("\r\n")):
        return None
    cells: list[Any] = piece.replace("\n", "\n" + separator).split(separator)[:-1]
    width, lines = piece.count(separator, 0, piece.index("\n")) + 1, piece.count("\n")
    even = len(cells) == width * lines and "".join(cells[width - 1 :: width]).count("\n") == lines
    return Batch(cells, width) if even and width <= MOST_COLUMNS else None


def _parsed(path: Path, pieces: Iterable[str], separator: str) -> Iterator[Batch]:
    lines = chain.from_iterable(io.StringIO(piece, newline="") for piece in pieces)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    unclosed = 'A quotation mark (") {} is not closed, so it swallows later rows. Remove it.'
    rows_before = lines_before = 0
    try:
        for rows in _batched(reader):
            if (width := max(map(len, rows))) > MOST_COLUMNS:
                raise unreadable(path, f"A row has over {MOST_COLUMNS:,} cells. Is this a table?")
            if reader.line_num - lines_before > len(rows):
                for number, row in enumerate(rows, rows_before + 1):
                    if any(_holds_rows(str(cell), separator, width) for cell in row):
                        raise unreadable(path, unclosed.format(f"in row {number}"))
            rows_before, lines_before = rows_before + len(rows), reader.line_num
            yield Batch.of(rows)
    except csv.Error:
        raise unreadable(path, unclosed.format(f"after row {rows_before}")) from None


def _holds_rows(cell: str, separator: str, width: int) -> bool:
    """A remark may run over lines, but not with a whole row's separators in each."""
    breaks = len(cell.strip().splitlines()) - 1
    return cell.count(separator) >= breaks * (width - 1) > 0
