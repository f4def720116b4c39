"""Dates as people and spreadsheets write them."""

import calendar
import datetime
import re
from collections.abc import Sequence
from typing import NamedTuple

from epiweeks import Week

from prevalens.scenario.data import Period, Weeks
from prevalens.scenario.spelling import skeleton
from prevalens.scenario.tables.cells import label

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
_WEEK = r"(?:w|wk|week|kw|ew|se|s|sem|semaine|semana) ?(?P<week>\d\d?)"
_WEEKS = (
    re.compile(rf"(?P<year>\d{{4}})[-_ /]?{_WEEK}(?:-(?P<day>[1-7]))?"),
    re.compile(rf"{_WEEK}(?:,| of)?[-_ /](?P<year>\d{{4}})(?P<day>)"),
)
_NUMBER_AND_YEAR = re.compile(r"(?P<week>\d\d?)[-_/. ](?P<year>\d{4})(?P<day>)")
_QUARTER = r"(?:q|t|qtr|quarter) ?(?P<quarter>[1-4])"
_QUARTERS = (
    re.compile(rf"(?P<year>\d{{4}})[-_ /]?{_QUARTER}"),
    re.compile(rf"{_QUARTER},?[-_ /]?(?P<year>\d{{4}})"),
)
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}

CERTAIN = "any"
YEAR_AND_NUMBER = re.compile(
    r"(?P<year>(?:19|20|21)\d\d)(?:[-_/ ]|\.?(?=\d\d))(?P<week>\d\d?)(?:\.0)?(?P<day>)"
)
"""Such as 2026-01 or 202601: a week or a month."""


class When(NamedTuple):
    """A day, or the first day of the week, month, quarter or year that was written."""

    date: datetime.date
    grain: Period = "day"


def first_day(date: datetime.date, grain: Period, weeks: Weeks | None = None) -> datetime.date:
    if grain == "week":
        return Week.fromdate(date, _system(weeks)).startdate()
    if grain == "day":
        return date
    return date.replace(month=date.month - (date.month - 1) % _MONTHS_IN[grain], day=1)


def last_day(date: datetime.date, grain: Period, weeks: Weeks | None = None) -> datetime.date:
    first = first_day(date, grain, weeks)
    if grain in ("day", "week"):
        return first + datetime.timedelta(6 if grain == "week" else 0)
    month = first.month + _MONTHS_IN[grain] - 1
    return first.replace(month=month, day=calendar.monthrange(date.year, month)[1])


def _system(weeks: Weeks | None) -> str:
    return "cdc" if weeks == "mmwr" else "iso"


def month_name(date: datetime.date) -> str:
    """In English: strftime's names follow the machine's locale."""
    return _MONTHS[date.month - 1].split()[0].title()


def without_time(cell: object) -> object:
    if isinstance(cell, datetime.datetime):
        return cell.date()
    return _TIME.sub("", cell) if isinstance(cell, str) else cell


def without_plain_times(texts: Sequence[str]) -> Sequence[str]:
    """A head start on `without_time`, in one pass, so that time stamps are not all distinct."""
    joined = "\0".join(texts) + "\0"
    days = _PLAIN_TIME.sub("\0", joined).split("\0")[:-1] if ":" in joined else texts
    return days if len(days) == len(texts) else texts


def readings(
    cell: object, weeks: Weeks | None = None, unit: Period | None = None
) -> dict[str, When]:
    """What a cell could mean, by the order of its parts, such as "dmy".

    A year with a bare number is a month, unless `unit` says otherwise.
    """
    text = label(without_time(label(cell))).lower()
    bare = YEAR_AND_NUMBER.fullmatch(text) or _NUMBER_AND_YEAR.fullmatch(text)
    if bare:
        letter = {"week": "w", "quarter": "q"}.get(unit or "", "m")
        text = f"{bare['year']}{letter}{bare['week'].lstrip('0')}"
    if week := _WEEKS[0].fullmatch(text) or _WEEKS[1].fullmatch(text):
        return _week(int(week["year"]), int(week["week"]), week["day"], weeks)
    if quarter := _QUARTERS[0].fullmatch(text) or _QUARTERS[1].fullmatch(text):
        start = _dated("ym", [quarter["year"], str(3 * int(quarter["quarter"]) - 2)])
        return {CERTAIN: When(start.date, "quarter")} if start else {}
    text = re.sub(r"^(\d{4})m(\d\d?)$", r"\1-\2", text)
    if re.fullmatch(r"[3-5]\d{4}([.,]\d+)?", text) and int(text[:5]) > 36525:
        # A spreadsheet's day number since 2000. Other software counts from other days, and
        # gives smaller numbers.
        return {CERTAIN: When(_SPREADSHEET_EPOCH + datetime.timedelta(int(text[:5])))}
    if re.fullmatch(r"\d{8}", text, re.ASCII):
        front = _dated("ymd", [text[:4], text[4:6], text[6:]])
        return {CERTAIN: front} if front else _tried([text[:2], text[2:4], text[4:]], "dmy", "mdy")
    if len(text) > 60 or re.search(r"[<>?~]", text):
        return {}
    words = re.findall(r"[0-9]+|[^\W\d]+", text)
    parts = [word for word in words if not _FILLER.fullmatch(word)]
    orders = _orders(parts)
    found = _tried(parts, *orders)
    return {CERTAIN: found[orders[0]]} if found and len(orders) == 1 else found


def _orders(parts: list[str]) -> tuple[str, ...]:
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
        "nnn": ("dmy", "mdy", "ymd"),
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
    grain: Period = "day" if "d" in part else "month" if "m" in part else "year"
    return When(date, grain) if 1900 < year < 2200 else None


def _month(word: str) -> int:
    """The month's number, or 0 if the word begins the name of none or of several."""
    if word.isdecimal():
        return int(word)
    start = skeleton(word)
    found = [n for n, names in enumerate(_MONTHS, 1) if f" {start}" in f" {names}"]
    return found[0] if len(found) == 1 and len(start) >= 3 else 0


def _week(year: int, number: int, day: str | None, weeks: Weeks | None) -> dict[str, When]:
    try:
        date = Week(year, number, _system(weeks)).startdate() + datetime.timedelta(
            int(day or 1) - 1
        )
    except (ValueError, OverflowError):
        return {}
    return {CERTAIN: When(date, "day" if day else "week")} if 1900 < year < 2200 else {}
