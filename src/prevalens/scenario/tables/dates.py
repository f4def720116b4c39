"""Dates as people and spreadsheets write them."""

import calendar
import datetime
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from prevalens.scenario.spelling import quoted, skeleton
from prevalens.scenario.tables.cells import Incomplete, label

Grain = Literal["day", "week", "month", "year"]

# English, French, German, Spanish, Portuguese, Italian, Dutch and Scandinavian, without accents.
_MONTHS = (
    "january janvier januar janner enero janeiro gennaio januari",
    "february fevrier februar febrero fevereiro febbraio februari",
    "march mars marz mrz marzo marco maart mrt marts",
    "april avril abril aprile",
    "may mai mayo maio maggio mei maj",
    "june juin juni junio junho giugno",
    "july juillet juli julio julho luglio",
    "august aout agosto augustus augusti",
    "september septembre septiembre setembro settembre",
    "october octobre oktober octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december decembre dezember diciembre dezembro dicembre",
)
_FILLER = re.compile(r"st|nd|rd|th|er|of|de|del|(mon|tue|wed|thu|fri|sat|sun)\w*")
_TIME = re.compile(
    r"(?:(?<=\d)T|(?<=\d{4}):|,? |^)(?:at )?\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?(?: ?[ap]\.?m\.?)?"
    r"(?: ?(?:Z|UTC|GMT|[A-Z]{1,3}[SD]?T\b))?(?: ?[-+]\d\d(?::?\d\d)?)?",
    re.IGNORECASE,
)
_PLAIN_TIME = re.compile(r"[T ]\d\d?:\d\d[\d:.+Z-]*(?: [AP]M)?\s*\0")
_WEEKS = (
    re.compile(r"(?P<year>\d{4})[-_ /]?(?:w|wk|week|kw) ?(?P<week>\d\d?)(?:-(?P<day>[1-7]))?"),
    re.compile(r"(?:w|wk|week|kw) ?(?P<week>\d\d?),?[-_ /](?P<year>\d{4})(?P<day>)"),
)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_GRAINS: tuple[Grain, ...] = ("day", "week", "month", "year")
_CERTAIN = "any"


class When(NamedTuple):
    """A day, or the first day of the week, month or year that was written."""

    date: datetime.date
    grain: Grain = "day"


def first_day(date: datetime.date, grain: Grain) -> datetime.date:
    if grain == "week":
        return date - datetime.timedelta(date.weekday())
    if grain == "day":
        return date
    return date.replace(month=date.month if grain == "month" else 1, day=1)


def last_day(date: datetime.date, grain: Grain) -> datetime.date:
    if grain in ("day", "week"):
        return first_day(date, grain) + datetime.timedelta(6 if grain == "week" else 0)
    month = date.month if grain == "month" else 12
    return date.replace(month=month, day=calendar.monthrange(date.year, month)[1])


def month_name(date: datetime.date) -> str:
    """In English: strftime's names follow the machine's locale."""
    return _MONTHS[date.month - 1].split()[0].title()


def without_time(cell: object) -> object:
    if isinstance(cell, datetime.datetime):
        return cell.date()
    return _TIME.sub("", cell) if isinstance(cell, str) else cell


def without_plain_times(texts: list[Any]) -> list[Any]:
    """A head start on `without_time`, in one pass, so that time stamps are not all distinct."""
    joined = "\0".join(texts) + "\0"
    days = _PLAIN_TIME.sub("\0", joined).split("\0")[:-1] if ":" in joined else texts
    return days if len(days) == len(texts) else texts


def readings(cell: object) -> dict[str, When]:
    """What a cell could mean, by the order of its parts, such as "dmy"."""
    text = label(without_time(label(cell))).lower()
    if week := _WEEKS[0].fullmatch(text) or _WEEKS[1].fullmatch(text):
        return _iso_week(int(week["year"]), int(week["week"]), week["day"])
    if re.fullmatch(r"[3-5]\d{4}([.,]\d+)?", text) and int(text[:5]) > 36525:
        # A spreadsheet's day number since 2000. Other software counts from other days, and
        # gives smaller numbers.
        return {_CERTAIN: When(_SPREADSHEET_EPOCH + datetime.timedelta(int(text[:5])))}
    if re.fullmatch(r"\d{8}", text, re.ASCII):
        front = _dated("ymd", [text[:4], text[4:6], text[6:]])
        return {_CERTAIN: front} if front else _tried([text[:2], text[2:4], text[4:]], "dmy", "mdy")
    if len(text) > 60 or re.search(r"[<>?~]", text):
        return {}
    words = re.findall(r"[0-9]+|[^\W\d]+", text)
    parts = [word for word in words if not _FILLER.fullmatch(word)]
    orders = _orders(parts, dashed="-" in text)
    found = _tried(parts, *orders)
    return {_CERTAIN: found[orders[0]]} if found and len(orders) == 1 else found


def _orders(parts: list[str], dashed: bool) -> tuple[str, ...]:
    shape = "".join("m" if not p.isdecimal() else "y" if len(p) == 4 else "n" for p in parts)
    return {
        "y": ("y",),
        "yn": ("ym",),
        "ym": ("ym",),
        "ny": ("my",),
        "my": ("my",),
        "ynn": ("ymd",),
        "ymn": ("ymd",),
        "nmy": ("dmy",),
        "nmn": ("dmy",),
        "mny": ("mdy",),
        "mnn": ("mdy",),
        "nny": ("dmy", "mdy"),
        "nnn": ("dmy", "mdy", "ymd") if dashed else ("dmy", "mdy"),
    }.get(shape, ())


def _tried(parts: list[str], *orders: str) -> dict[str, When]:
    return {order: when for order in orders if (when := _dated(order, parts))}


def _dated(order: str, parts: list[str]) -> When | None:
    part = dict(zip(order, parts))
    year = int(part["y"])
    if len(part["y"]) == 2:
        year += 2000 if year < 69 else 1900
    try:
        date = datetime.date(year, _month(part.get("m", "1")), int(part.get("d", 1)))
    except (ValueError, OverflowError):
        return None
    grain: Grain = "day" if "d" in part else "month" if "m" in part else "year"
    return When(date, grain) if 1900 < year < 2200 else None


def _month(word: str) -> int:
    """The month's number, or 0 if the word begins the name of none or of several."""
    if word.isdecimal():
        return int(word)
    start = skeleton(word)
    found = [n for n, names in enumerate(_MONTHS, 1) if f" {start}" in f" {names}"]
    return found[0] if len(found) == 1 and len(start) >= 3 else 0


def _iso_week(year: int, week: int, day: str | None) -> dict[str, When]:
    try:
        date = datetime.date.fromisocalendar(year, week, int(day or 1))
    except ValueError:
        return {}
    return {_CERTAIN: When(date, "day" if day else "week")} if 1900 < year < 2200 else {}


class DateColumn:
    """Reads a column's dates in the one order of day and month that fits most of them."""

    def __init__(self, cells: Iterable[object], order: str | None, fix: str) -> None:
        self.readings = {cell: readings(cell) for cell in cells}
        self.fix = fix
        fits = Counter(o for found in self.readings.values() for o in found if o != _CERTAIN)
        best = [o for o, number in fits.items() if number == max(fits.values())]
        self.orders = [order] if order else best
        grains = Counter(w.grain for found in self.readings.values() for w in found.values())
        self.grain = max(_GRAINS, key=grains.__getitem__)
        self.half_converted = order is None and self._half_converted()

    def read(self, cell: object) -> When:
        found = self.readings[cell]
        meant = {found[order] for order in (_CERTAIN, *self.orders) if order in found}
        shown = quoted(label(cell))
        if len(meant) > 1:
            options = " or ".join(sorted(str(when.date) for when in meant))
            raise ValueError(f"{shown} could be {options}. {self.fix}")
        if found and _CERTAIN not in found and not all(order in found for order in self.orders):
            fix = "Write them all one way, best like 2024-03-09, and check any date_format."
            raise ValueError(f"{shown} has day and month in another order than expected. {fix}")
        if not meant and re.search(r"\d", shown):
            weeks = " Weeks must be ISO weeks." if "-W" in shown else ""
            if re.fullmatch(r'"\d\d?"', shown):
                weeks = ' For week numbers, write "columns: {date: [YEAR, WEEK]}", or map "name".'
            raise ValueError(f"{shown} is not a date. Write it like 2024-03-09.{weeks}")
        if not meant:
            raise Incomplete(f"Expected a date, but got {shown}. Write it like 2024-03-09.")
        if (when := meant.pop()).grain != self.grain:
            fix = "Write them all the same way."
            raise ValueError(f"{shown} is a {when.grain} in a column of {self.grain}s. {fix}")
        if self.half_converted and _CERTAIN not in found:
            raise ValueError(
                f"{shown} is text among the spreadsheet's own dates, none past the 12th, so the "
                f"spreadsheet may have swapped their day and month. Check them. {self.fix}"
            )
        return when

    def _half_converted(self) -> bool:
        """A spreadsheet set to the other order converts those that it can, wrongly."""
        own = [cell for cell in self.readings if isinstance(cell, datetime.date)]
        typed = [found for found in self.readings.values() if found and _CERTAIN not in found]
        swappable = all(d.day <= 12 for d in own) and any(d.day != d.month for d in own)
        return swappable and all(len(found) == 1 for found in typed)
