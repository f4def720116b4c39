"""From dates to rounds: reading the column, pooling it, and naming the result."""

import datetime
import re
from collections.abc import Collection

from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.dates import (
    DateColumn,
    Grain,
    first_day,
    last_day,
    month_name,
    readings,
    without_time,
)
from prevalens.scenario.tables.table import MOST_WRONG_VALUES, Table

_MONTH_HEADING = re.compile(r"month|monat|maand|m[åa]n[ae]d|\b(mois|m[eê]s|mese|mth|mm)\b")


def prepare_dates(table: Table) -> DateColumn:
    """Call this before filtering, so that the whole column settles the order of day and month."""
    first, *second = table.found["date"]
    if second:
        mark = "-" if _MONTH_HEADING.search(fold_heading(table.headings[second[0]])) else "-W"
        pairs = Column.of(zip(table.cells[first], table.cells[second[0]]))
        days = pairs.map(lambda pair: _joined(pair[0], pair[1], mark))
    else:
        days = table.cells[first].map(without_time)
    # A column of its own, since filters may still want the year and the week as written.
    table.found["Day"] = (len(table.headings),)
    table.cells[len(table.headings)] = days
    table.headings.append(" and ".join(table.headings[n] for n in table.found["date"]))
    distinct = days.distinct
    if len(distinct) > MOST_WRONG_VALUES and not any(map(readings, distinct[:1000])):
        message = f"{quoted(cells.label(distinct[0]))} is not a date. Write it like 2024-03-09."
        table.refuse_column(table.found["Day"][0], distinct[0], message)
    fix = 'Add "date_format: DD/MM/YYYY" or "date_format: MM/DD/YYYY" beside the table\'s "file".'
    inline_fix = "Write it year first, like 2024-03-09."
    return DateColumn(distinct, table.options.date_format, fix if table.path else inline_fix)


def _joined(year: object, part: object, mark: str) -> str:
    texts = [cells.label(each).removesuffix(".0") for each in (year, part)]
    return mark.join([texts[0], texts[1].lstrip("Ww")]) if all(texts) else ""


def keep_date_range(table: Table) -> None:
    if "date" in table.values:
        since, to = table.options.since or datetime.date.min, table.options.to or datetime.date.max
        wanted = table.values["date"].map(lambda when: when is None or since <= when.date <= to)
        table.keep(wanted, "filtered")


def date_name(date: datetime.date, grain: Grain) -> str:
    month = month_name(date)
    day = f"{date.day} {month[:3]} {date.year}"
    names = {"day": day, "week": f"Week of {day}", "month": f"{month} {date.year}"}
    return names.get(grain, str(date.year))


def is_unfinished(days: Collection[datetime.date], grain: Grain) -> bool:
    """Whether the dates stop earlier in the last week or month than they usually do.

    Days of the week on which nothing was ever tested are not waited for.
    """
    latest = {first_day(day, grain): day for day in sorted(days)}
    if len(latest) < 2 or len(latest) == len(days):
        return False
    *earlier, left = ((last_day(day, grain) - day).days for day in latest.values())
    worked = {day.weekday() for day in days}
    to_come = {(max(days).weekday() + ahead) % 7 for ahead in range(1, left + 1)}
    return left > sorted(earlier)[len(earlier) // 2] and not worked.isdisjoint(to_come)
