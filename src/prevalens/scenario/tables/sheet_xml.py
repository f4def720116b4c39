"""What the workbook library does not tell of a sheet: its errors, and how far it reaches."""

import io
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import fromstring

from prevalens.scenario.files import unreadable

MOST_UNPACKED_BYTES = 4 * 10**9
MOST_EMPTY_CELLS = 30_000_000

_ODS_ERROR = b' office:string-value="" calcext:value-type="error"'
_EXTENT = re.compile(rb'dimension ref="(?:[A-Z]+\d+:)?([A-Z]{1,3})(\d{1,7})"')
_FILLED = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^>/]*><(?!/)')
_ERROR = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>]* t="e"[^>/]*>(?:(?!</c>).)*?<v>([^<]+)', re.DOTALL)


def refuse_oversized(path: Path, content: bytes) -> None:
    if content.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise unreadable(path, "The workbook unpacks to over 4 GB. Save the sheet as CSV.")


def with_errors_as_text(content: bytes) -> bytes:
    """An ods file gives an error the value "" beside its text. Without that, the text is read."""
    if not content.startswith(b"PK"):
        return content
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = archive.namelist()
        if "content.xml" not in names or _ODS_ERROR not in archive.read("content.xml"):
            return content
        changed = io.BytesIO()
        with zipfile.ZipFile(changed, "w") as copy:
            for name in names:
                copy.writestr(name, archive.read(name).replace(_ODS_ERROR, b""))
    return changed.getvalue()


def read(content: bytes, sheet: str) -> bytes:
    """A sheet's XML, or nothing if the workbook is of another kind."""
    if not content.startswith(b"PK"):
        return b""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            return b""
        sheets = fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet")
        ids = {v for s in sheets if s.get("name") == sheet for k, v in s.items() if "}id" in k}
        links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        ends = tuple(link.attrib["Target"].lstrip("/") for link in links if link.get("Id") in ids)
        return b"".join(archive.read(part) for part in archive.namelist() if part.endswith(ends))


def stray_corner(xml: bytes) -> str | None:
    """The library fills the rectangle of a sheet's values in memory, and cannot fail gently."""
    most = max(MOST_EMPTY_CELLS, len(xml))
    extent = _EXTENT.search(xml, 0, 4096)
    if not extent or _column_number(extent[1]) * int(extent[2]) <= most:
        return None
    filled = _FILLED.findall(xml)  # The extent also counts cells that are merely formatted.
    column = max({letters for letters, _ in filled}, key=_column_number, default=b"A")
    row = max((int(digits) for _, digits in filled), default=1)
    return f"{column.decode()}{row}" if _column_number(column) * row > most else None


def error_cells(xml: bytes) -> Iterator[tuple[int, int, str]]:
    """The row, column and text of each error, which the library reads as a blank."""
    for letters, digits, error in _ERROR.findall(xml) if b't="e"' in xml else ():
        yield int(digits) - 1, _column_number(letters) - 1, error.decode()


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**n for n, letter in enumerate(reversed(letters)))
