"""The unit by which rounds are spaced, and the rounds that would come next."""

import datetime
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from prevalens.scenario.data import Period, Round

_DAYS: dict[Period, tuple[int, int]] = {
    "day": (1, 1),
    "week": (7, 7),
    "month": (28, 31),
    "quarter": (89, 92),
    "year": (365, 366),
}
_MONTHS = {"month": 1, "quarter": 3, "year": 12}


def ordinals(rounds: Sequence[Round]) -> tuple[int, ...]:
    """Each round's day; nothing unless all have dates."""
    days = tuple(one.date.toordinal() for one in rounds if one.date)
    return days if len(days) == len(rounds) else ()


def usual_gap(rounds: Sequence[Round]) -> float | None:
    gaps = [later - earlier for earlier, later in pairwise(ordinals(rounds))]
    return median(gaps) if gaps else None


def usual_unit(rounds: Sequence[Round]) -> Period | None:
    """None for rounds with no dates, or that are not usually one such unit apart."""
    gap = usual_gap(rounds) or 0
    return next((unit for unit, (least, most) in _DAYS.items() if least <= gap <= most), None)


def round_after(rounds: Sequence[Round], ahead: int) -> Round | None:
    """So many usual gaps after the latest, if rounds have dates. It has no name yet."""
    latest, gap = rounds[-1], usual_gap(rounds)
    if not (gap and latest.date):
        return None
    date = latest.date + datetime.timedelta(round(gap * ahead))
    if latest.unit in _MONTHS:
        usual = round(gap / 30.4 / _MONTHS[latest.unit]) * _MONTHS[latest.unit]
        year, month = divmod(12 * latest.date.year + latest.date.month - 1 + usual * ahead, 12)
        date = datetime.date(year, month + 1, 1)
    return Round("", date, latest.unit, number=latest.number and date.isocalendar().week)
