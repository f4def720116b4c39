"""The rows of a text file or workbook, before anything is known about their meaning."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from prevalens.scenario.files import decode, read_bytes, unreadable

MOST_MEGABYTES = 2000
BATCH = 512
"""Rows handled at a time: few enough to stay in the processor's cache."""

Cells = Sequence[object]

_WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".ods")
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)', re.IGNORECASE)


class Sheet(NamedTuple):
    """One way of seeing a file as rows: a workbook's sheet, or text cut at one separator."""

    batches: Iterator[Sequence[Cells]]
    name: str | None = None
    separator: str | None = None


def sheets(path: Path, name: str | None, encoding: str | None) -> Iterable[Sheet]:
    """Every view of the file that may hold the table. Content counts for more than the suffix."""
    content = read_bytes(path, MOST_MEGABYTES)
    if content.startswith(_WORKBOOK_SIGNATURES) or path.suffix.lower() in _WORKBOOK_SUFFIXES:
        from prevalens.scenario.tables.workbook import worksheets  # Text files skip this import.

        found = worksheets(path, content, name)
        return (Sheet(batched(rows), title) for title, rows in found)
    text = _text(path, content, encoding).removeprefix("\ufeff")
    declared = _SEPARATOR_LINE.match(text)
    separators = declared[1] if declared and declared[1] != '"' else ",;\t|"
    return (Sheet(_records(path, text, each), separator=each) for each in separators)


def batched(rows: Iterable[Cells]) -> Iterator[Sequence[Cells]]:
    remaining = iter(rows)
    return iter(lambda: list(islice(remaining, BATCH)), [])


def _text(path: Path, content: bytes, encoding: str | None) -> str:
    if encoding is None:
        return decode(path, content, 'Save it as CSV UTF-8, or name its "encoding", like cp1250.')
    try:
        return content.decode(encoding)
    except ValueError:
        message = f'The file is not in "{encoding}". Correct or remove "encoding".'
        raise unreadable(path, message) from None


def _lines(text: str) -> Iterator[io.StringIO]:
    """In pieces, because StringIO takes four bytes for every character."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + 65_536) + 1 or len(text)
        yield io.StringIO(text[start:end], newline="")
        start = end


def _records(path: Path, text: str, separator: str) -> Iterator[Sequence[Cells]]:
    lines = chain.from_iterable(_lines(text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    unclosed = 'A quotation mark (") {} is never closed, so it swallows later rows. Remove it.'
    rows_before = lines_before = 0
    try:
        for batch in batched(reader):
            if reader.line_num - lines_before > len(batch):
                width = max(map(len, batch))
                for number, row in enumerate(batch, rows_before + 1):
                    if any(_holds_rows(str(cell), separator, width) for cell in row):
                        raise unreadable(path, unclosed.format(f"in row {number}"))
            rows_before, lines_before = rows_before + len(batch), reader.line_num
            yield batch
    except csv.Error:
        raise unreadable(path, unclosed.format(f"after row {rows_before}")) from None


def _holds_rows(cell: str, separator: str, width: int) -> bool:
    """A remark may run over lines, but not with a whole row's separators in each."""
    breaks = len(cell.strip().splitlines()) - 1
    return cell.count(separator) >= breaks * (width - 1) > 0
