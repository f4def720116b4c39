"""From dates to rounds: choosing them, pooling them, and naming the result."""

import datetime
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.data import Period, Round, Weeks
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables.column import Column, Mask
from prevalens.scenario.tables.date_column import DateReader
from prevalens.scenario.tables.dates import When, first_day, last_day, month_name
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.table import InputTable

_FAR_DAYS = 270
"""Longer than the break between two seasons, and shorter than a slip in the year."""
_FAR_GAPS = 8
_SLACK = 0.05
"""The share of a period by which fieldwork may end early: none of a week, 18 days of a year."""


def date_range(table: InputTable, reader: DateReader) -> tuple[datetime.date, datetime.date]:
    """`from` and `to`. A week, month or year stands for its first day, or its last."""
    options = table.options
    ends = {"from": options.since, "to": options.to}
    since, to = found = [reader.bound(typed) if typed else None for typed in ends.values()]
    table.refuse(
        table.source.at_option(f"{quoted(typed)} is not a date. Write it like 2024-03-09.", key)
        for (key, typed), when in zip(ends.items(), found)
        if typed and not when
    )
    first = since.date if since else datetime.date.min
    last = last_day(*to, reader.weeks) if to else datetime.date.max
    if first > last:
        message = f'{options.to} is before "from", {options.since}. Swap them.'
        table.refuse([table.source.at_option(message, "to")])
    return first, last


def between(dates: Column, first: datetime.date, last: datetime.date) -> Mask:
    """A date that could not be read is kept, to be reported."""
    return dates.where(lambda when: when is None or first <= when.date <= last)


def stray_dates(records: Records) -> Iterator[Problem]:
    """A slip in the year would become the latest round, or stretch a trend over decades."""
    if records.dates is None:
        return
    table, dates = records.table, records.dates.map(lambda when: when.date)
    days = sorted(dates.distinct)
    for key, stated, inwards in (
        ("to", table.options.to, days[::-1]),
        ("from", table.options.since, days),
    ):
        if not (found := _stray(inwards)) or str(inwards[0].year) in (stated or ""):
            continue
        row = int(np.argmax(dates.where(found[0].__eq__)))
        if not table.source.is_inline:
            fix = f'add "{key}: {inwards[0]}" beside the table\'s "file"'
        elif not (records.names and records.names[row]):
            fix = 'give its row a "name"'
        else:
            continue
        got = f"{found[0]} is far from all the other dates, the nearest being {found[1]}"
        message = f"{got}. Correct it or, if it is right, {fix}."
        yield table.at_row(row, message, table.position("date"))


def _stray(days: Sequence[datetime.date]) -> tuple[datetime.date, datetime.date] | None:
    """The first day, or the second in a long series, if it is far from the next; and the next."""
    gaps = [abs(later - earlier).days for earlier, later in pairwise(days)]
    if len(gaps) < 2:
        return None
    outer = 2 if len(gaps) > 6 else 1
    # Three dates show no habit, so only a slip of a decade is plain.
    usual = max(gaps[outer:-outer], default=max(gaps[-1], 365))
    far = [n for n in range(outer) if gaps[n] > max(_FAR_DAYS, _FAR_GAPS * usual)]
    return (days[far[-1]], days[far[-1] + 1]) if far else None


def dated_rounds(
    dates: Column, names: Column | None, grain: Period, weeks: Weeks | None
) -> tuple[list[Round], Column]:
    """The rounds, and each row's.

    A round keeps the user's name for it if all its rows have that name and no others do.
    """
    # A week's results dated by its Saturday stay on that Saturday.
    weekdays = {when.date.weekday() for when in dates.distinct}
    are_weekly = grain == "week" and len(weekdays) == 1 and len(dates.distinct) > 1
    starts = dates.map(lambda when: when.date if are_weekly else first_day(when.date, grain, weeks))
    days: list[datetime.date] = sorted(starts.distinct)
    index = starts.map({day: n for n, day in enumerate(days)}.get)
    pairs = [pair for pair in Column.zipped(index, names).distinct if pair[1]] if names else []
    written = dict(pairs)
    if not len(pairs) == len(written) == len(set(written.values())):
        written = {}
    by_number = weeks is None and dates.distinct[0].grain == "week" == grain
    return [
        _round(When(day, grain), written.get(n), by_number) for n, day in enumerate(days)
    ], index


def _round(when: When, written: str | None, by_number: bool) -> Round:
    """Nothing says on which day a numbered week starts, so its name claims none."""
    date, unit = when
    month, week = month_name(date), date.isocalendar()
    day = f"{date.day} {month[:3]} {date.year}"
    names = {
        "day": day,
        "week": f"Week {week.week} of {week.year}" if by_number else f"Week of {day}",
        "month": f"{month} {date.year}",
        "quarter": f"Q{(date.month + 2) // 3} {date.year}",
        "year": str(date.year),
    }
    return Round(written or names[unit], date, unit, written, week.week if by_number else None)


def is_unfinished(days: Collection[datetime.date], grain: Period, weeks: Weeks | None) -> bool:
    """Whether the dates stop earlier in the last period than they usually do.

    Days of the week on which nothing was ever tested are not waited for.
    """
    latest = {first_day(day, grain, weeks): day for day in sorted(days)}
    if len(latest) < 2 or len(latest) == len(days):
        return False
    *earlier, left = ((last_day(day, grain, weeks) - day).days for day in latest.values())
    worked = {day.weekday() for day in days}
    to_come = {(max(days).weekday() + ahead) % 7 for ahead in range(1, left + 1)}
    length = (last_day(max(days), grain, weeks) - max(latest)).days + 1
    usual = sorted(earlier)[len(earlier) // 2]
    return left > usual + _SLACK * length and not worked.isdisjoint(to_come)
