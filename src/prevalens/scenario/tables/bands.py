"""Ages and other numbers, put in bands."""

import math
import re
from bisect import bisect_right
from collections.abc import Sequence

from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables import cells

_UNITS = {
    r"years?|yrs?|y|ans?|años?|anos?|jahre?": 1,
    r"months?|mths?|mos?|m|mois|mes|meses|monate?": 12,
    r"weeks?|wks?|w|semaines?|semanas?": 52,
    r"days?|d|jours?|d[ií]as?": 365,
}
_AMOUNT = rf"(\d+(?:\.\d+)?) ?({'|'.join(_UNITS)})?(?: old)?"
_RANGE = re.compile(rf"{_AMOUNT} ?(?:-|\u2013|to|à|a|bis) ?(<?) ?{_AMOUNT}")
_INTERVAL = re.compile(r"([\[(\]])(\d+(?:\.\d+)?) ?[,;] ?(\d+(?:\.\d+)?|inf)([\[)\]])")
_OR_MORE = r"\+|plus|(?:and|or) (?:over|older|above|more)|(?:et|ou) plus|[yo] m[aá]s"
_FROM = re.compile(rf"(?:≥|>=) ?{_AMOUNT}|{_AMOUNT} ?(?:{_OR_MORE})(?: ?(?:{'|'.join(_UNITS)}))?")
_ABOVE = re.compile(rf"(?:>|over) ?{_AMOUNT}")
_BELOW = re.compile(rf"(<=|≤|<|under|less than|moins d[e']|menor(?:es)? de) ?{_AMOUNT}")


def band_names(edges: Sequence[float]) -> list[str]:
    """Each band runs up to the next edge, so 4.5 years is in 0-4."""
    if all(edge.is_integer() for edge in edges):
        ends = [
            "" if high - 1 == low else f"-{high - 1:.15g}" for low, high in zip(edges, edges[1:])
        ]
    else:
        ends = [f"-<{high:.15g}" for high in edges[1:]]
    return [f"{low:.15g}{end}" for low, end in zip(edges, [*ends, "+"])]


def units_per_year(heading: str, written: Sequence[object], edges: Sequence[float]) -> int:
    """Edges are in years, unless the heading names another unit or every age is in months."""

    def stated(text: str) -> int:
        return max(map(_per_year, re.findall(r"[^\W\d_]{3,}", text.casefold())), default=1)

    are_half_years = edges and all(edge % 6 == 0 for edge in edges)
    if are_half_years and all(stated(cells.label(cell)) == 12 for cell in written):
        return 12
    return stated(heading)


def band(cell: object, edges: Sequence[float], per_year: int) -> str:
    index, last = (bisect_right(edges, end) - 1 for end in _span(cell, per_year))
    if 0 <= index < last:
        fix = f"Start no band at {edges[last]:g}, which is inside it."
        raise ValueError(f"{quoted(cells.label(cell))} lies in more than one band. {fix}")
    if index < 0:
        fix = f"Start the bands lower than {edges[0]:g}, or exclude such rows."
        raise ValueError(f"{quoted(cells.label(cell))} is below the first band. {fix}")
    return band_names(edges)[index]


def _per_year(unit: str) -> int:
    return next((n for words, n in _UNITS.items() if re.fullmatch(words, unit)), 1)


def _span(cell: object, per_year: int) -> tuple[float, float]:
    """The least and most that a cell stands for: a census has 5-9 and 90+ among its ages."""

    def amount(number: str, unit: str | None) -> float:
        return float(number) * per_year / _per_year(unit) if unit else float(number)

    def just_under(number: float) -> float:
        return math.nextafter(number, 0)

    text = cells.label(cell).casefold()
    if found := _RANGE.fullmatch(text):
        low, high = amount(found[1], found[2] or found[5]), amount(found[4], found[5])
        if low <= high:
            return low, just_under(high) if found[3] else high
    elif found := _INTERVAL.fullmatch(text):
        high = float(found[3])
        return float(found[2]) + (found[1] != "[") * 1e-9, high if found[4] == "]" else just_under(
            high
        )
    elif found := _FROM.fullmatch(text):
        return amount(found[1] or found[3], found[2] or found[4]), math.inf
    elif found := _ABOVE.fullmatch(text):
        return amount(found[1], found[2]), math.inf
    elif found := _BELOW.fullmatch(text):
        high = amount(found[2], found[3])
        return 0, high if found[1] in ("<=", "≤") else just_under(high)
    elif (found := re.fullmatch(_AMOUNT, text)) and found[2]:
        return amount(found[1], found[2]), amount(found[1], found[2])
    if not cells.is_numeric(cell) and not cells.is_missing(cell):
        fix = 'Write it like 3, 5-9 or 6-11 months, or give it a band under "labels".'
        raise cells.Incomplete(f"Expected a number or a range, but got {quoted(text)}. {fix}")
    number = cells.decimal(cell)
    return number, number
