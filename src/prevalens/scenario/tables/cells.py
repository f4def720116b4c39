"""One cell of a table: text, or the number or date that a workbook holds."""

import datetime
import re

from prevalens.scenario import values
from prevalens.scenario.spelling import one_line, quoted

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*|[1-9]\d?(,\d\d)+,\d{3}")
_NO_FRACTION = re.compile(r"[.,]00?$|(?<=\d{4})[.,]0+$|(?<=^0)[.,]0+$")
_NUMERIC = re.compile(r"[-+]?[.,]?\d[\d,. '’]*(e[-+]?\d+)? ?%?", re.IGNORECASE)
_EXCEL_TEXT = re.compile(r'="(.*)"')
_ERROR = re.compile(r"\s*(#[A-ZÀ-Ý¡¿][A-ZÀ-Ý/0]{2,12}[!?]|#{3,}|Err:\d{3})\s*")
_SHORTENED = re.compile(r"^\s*\d(?:[.,]\d+)?e\+\d\d+\s*$", re.IGNORECASE | re.MULTILINE)
_MISSING = frozenset(
    ("", "na", "n/a", "#n/a", "nan", "null", "none", "missing", "unknown", "?", ".", "..", "x")
)


class Incomplete(ValueError):
    """A value that is missing rather than wrong, so that `skip_incomplete` may drop its row."""

    def __init__(self, message: str, *, is_explained: bool = False, may_be_ditto: bool = False):
        super().__init__(message)
        self.is_explained = is_explained
        """Whether the message itself says when dropping the row is right."""
        self.may_be_ditto = may_be_ditto
        """Whether a blank here could stand for the cell above."""


def label(cell: object) -> str:
    """A cell as its spreadsheet shows it, trimmed. Python's ways of saying "missing" are blank."""
    if cell is None or type(cell).__name__ in ("NAType", "NaTType") or cell != cell:
        return ""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat()[:10]
    text = one_line(str(cell))
    return protected[1] if (protected := _EXCEL_TEXT.fullmatch(text)) else text


def code(text: str) -> str:
    """A label as it is compared with others: in any case, and with 1.0 the same as 1."""
    whole = re.fullmatch(r"(-?\d+)[.,]0", text)
    return whole[1] if whole else text.casefold()


def is_blank(cell: object) -> bool:
    return not label(cell)


def is_missing(cell: object) -> bool:
    return label(cell).casefold() in _MISSING


def is_numeric(cell: object) -> bool:
    return _NUMERIC.fullmatch(label(cell)) is not None


def refuse_error(cell: object) -> None:
    """A broken formula, in any language, hides a value that its author meant to be there."""
    if isinstance(cell, str) and _ERROR.fullmatch(cell):
        fix = "Mend its formula or type the value, and save the file again."
        raise ValueError(f"{quoted(cell)} is a spreadsheet's error, not a value. {fix}")


def refuse_shortened(lines: str) -> None:
    """Spreadsheets round long identifiers, which makes different ones alike."""
    if "+" in lines and (found := _SHORTENED.search(lines)):
        raise ValueError(
            f"{quoted(found[0].upper())} is an identifier that a spreadsheet has shortened, so "
            "different ones would be merged. Export the data again, and either leave the file "
            "unopened or import this column as text."
        )


def count(cell: object) -> int:
    """A count in a file, where thousands may be grouped in any country's way."""
    if isinstance(cell, str) and cell.isascii() and cell.isdigit():
        return values.count(cell)
    text = label(cell)
    if not is_numeric(text):
        raise Incomplete(f"Expected a count, but got {quoted(text)}. Type the number.")
    if not isinstance(cell, str):
        # A workbook's own 1.204 is a fraction, whatever the same text would mean.
        if isinstance(cell, float) and "." in text and "e" not in text:
            raise ValueError(f"Expected a whole number, but got {quoted(text)}. Give the count.")
        return values.count(text)
    whole = _NO_FRACTION.sub("", text)
    return values.count(re.sub(r"\D", "", whole) if _GROUPED.fullmatch(whole) else whole)


def count_or_zero(cell: object) -> int:
    """For looking at a table's shape before its mistakes are reported."""
    try:
        return count(cell)
    except ValueError:
        return 0


def decimal_mark(text: str) -> str:
    """The last point or comma, unless it is repeated and so groups thousands."""
    last = max(".,", key=text.rfind)
    return ".,".replace(last, "") if text.count(last) > 1 else last


def decimal(cell: object, mark: str | None = None, least: float = 0) -> float:
    """A measurement such as an age or a share. `mark` is the column's decimal point or comma."""
    text = label(cell)
    if not is_numeric(text):
        raise Incomplete(f"Expected a number, but got {quoted(text)}. Type the number.")
    if isinstance(cell, str):
        mark = mark or decimal_mark(text)
        ungrouped = re.sub(rf"(?<=\d)[^\d{mark}](?=\d{{3}}(?!\d))| ?%", "", text)
        text = ungrouped.replace(mark, ".")
    return values.number(text, least)
