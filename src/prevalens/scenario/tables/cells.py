"""One cell of a table: text, or the number or date that a workbook holds."""

import datetime
import re

from prevalens.scenario import values
from prevalens.scenario.spelling import one_line, quoted

_GROUPED = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*|[1-9]\d?(,\d\d)+,\d{3}")
_NO_FRACTION = re.compile(r"[.,]00?$|(?<=\d{4})[.,]0+$|(?<=^0)[.,]0+$")
_NUMERIC = re.compile(r"[-+]?[.,]?\d[\d,. '’]*(e[-+]?\d+)? ?%?", re.IGNORECASE)
_EXCEL_TEXT = re.compile(r'="(.*)"')


class Incomplete(ValueError):
    """A value that is missing rather than wrong, so that `skip_incomplete` may drop its row."""


def label(cell: object) -> str:
    """A cell as its spreadsheet shows it, trimmed."""
    if isinstance(cell, float):
        return f"{cell:.15g}"
    if isinstance(cell, datetime.date):
        return cell.isoformat()[:10]
    text = "" if cell is None else one_line(str(cell))
    return protected[1] if (protected := _EXCEL_TEXT.fullmatch(text)) else text


def is_blank(cell: object) -> bool:
    return not label(cell)


def is_numeric(cell: object) -> bool:
    return _NUMERIC.fullmatch(label(cell)) is not None


def count(cell: object) -> int:
    """A count in a file, where thousands may be grouped in any country's way."""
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


def decimal_mark(text: str) -> str:
    """The last point or comma, unless it is repeated and so groups thousands."""
    last = max(".,", key=text.rfind)
    return ".,".replace(last, "") if text.count(last) > 1 else last


def decimal(cell: object, mark: str | None = None) -> float:
    """A measurement such as an age or a share. `mark` is the column's decimal point or comma."""
    text = label(cell)
    if not is_numeric(text):
        raise Incomplete(f"Expected a number, but got {quoted(text)}. Type the number.")
    if isinstance(cell, str):
        mark = mark or decimal_mark(text)
        ungrouped = re.sub(rf"(?<=\d)[^\d{mark}](?=\d{{3}}(?!\d))| ?%", "", text)
        text = ungrouped.replace(mark, ".")
    return values.number(text)
