"""From dates to rounds: choosing them, pooling them, and naming the result."""

import datetime
from collections.abc import Collection, Iterator
from itertools import pairwise

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.data import Period, Round, Weeks
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables.column import Column, Mask
from prevalens.scenario.tables.date_column import DateReader
from prevalens.scenario.tables.dates import When, first_day, last_day, month_name
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.table import Table

_FAR_DAYS = 270
"""Longer than the break between two seasons, and shorter than a slip in the year."""
_FAR_GAPS = 8


def date_range(table: Table, reader: DateReader) -> tuple[datetime.date, datetime.date]:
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
    table = records.table
    days = sorted(when.date for when in records.dates.distinct) if records.dates else []
    if len(days) < 4 or records.dates is None:
        return
    gaps = [(later - earlier).days for earlier, later in pairwise(days)]
    at_each_end = 2 if len(gaps) > 6 else 1
    usual = max(gaps[at_each_end:-at_each_end])
    far = [n for n, gap in enumerate(gaps) if gap > max(_FAR_DAYS, _FAR_GAPS * usual)]
    for n in far[-1:]:
        is_late = n >= len(gaps) - at_each_end
        key, stated = ("to", table.options.to) if is_late else ("from", table.options.since)
        stray, nearest = (days[n + 1], days[n]) if is_late else (days[n], days[n + 1])
        row = int(np.argmax(records.dates.map(lambda when: when.date).where(stray.__eq__)))
        if stated or (table.source.is_inline and records.names and records.names[row]):
            return
        keep = f'add "{key}: {days[-1] if is_late else days[0]}" beside the table\'s "file"'
        fix = 'give its row a "name"' if table.source.is_inline else keep
        got = f"{stray} is far from all the other dates, the nearest being {nearest}"
        yield table.at_row(
            row, f"{got}. Correct it or, if it is right, {fix}.", table.position("date")
        )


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
    return left > sorted(earlier)[len(earlier) // 2] and not worked.isdisjoint(to_come)
