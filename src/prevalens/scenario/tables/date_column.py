"""A table's dates, read in the one way that fits the whole column."""

import datetime
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import get_args

from prevalens.scenario.data import Period, Weeks
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.dates import CERTAIN, YEAR_AND_NUMBER, When, readings, without_time
from prevalens.scenario.tables.parsing import MOST_WRONG_VALUES
from prevalens.scenario.tables.table import InputTable

_UNITS: dict[Period, str] = {
    "week": r"week|woche|semaine|semana|settimana|vecka|mmwr|\b(wk|kw|se|uke|uge|ww)\b|yearwk",
    "month": r"month|monat|maand|m[åa]n[ae]d|\b(mois|m[eê]s|mese|mth|mm|yyyymm)\b",
    "quarter": r"quarter|quartal|kwartaal|trimest|\b(qtr|q)\b",
}
_SEASON = re.compile(r"(\d\d)(\d\d)[-/\u2013](?:\d\d)?(\d\d)")


@dataclass(frozen=True)
class DateReader:
    """Made before any rows are filtered out, so that they too settle the order of day and month."""

    readings: Mapping[object, Mapping[str, When]]
    orders: Sequence[str]
    grain: Period
    """What most of the dates are written as."""
    weeks: Weeks | None
    unit: Period | None
    """What the number in 2026-01 counts, if anything says."""
    half_converted: bool
    fix: str

    def __call__(self, cell: object) -> When:
        found = self.readings[cell]
        meant = {found[order] for order in (CERTAIN, *self.orders) if order in found}
        shown = quoted(cells.label(cell))
        if len(meant) > 1:
            options = " or ".join(sorted(str(when.date) for when in meant))
            raise ValueError(f"{shown} could be {options}. {self.fix}")
        if found and CERTAIN not in found and not all(order in found for order in self.orders):
            fix = "Write them all one way, best like 2024-03-09, and check any date_format."
            raise ValueError(f"{shown} has day and month in another order than expected. {fix}")
        if not meant:
            raise self._not_a_date(cell)
        if (when := meant.pop()).grain != self.grain:
            fix = "Write them all the same way."
            raise ValueError(f"{shown} is a {when.grain} in a column of {self.grain}s. {fix}")
        if self.half_converted and CERTAIN not in found:
            raise ValueError(
                f"{shown} is text among the spreadsheet's own dates, none past the 12th, so the "
                f"spreadsheet may have swapped their day and month. Check them. {self.fix}"
            )
        return when

    def or_none(self, cell: object) -> When | None:
        """For choosing rows before their mistakes are reported."""
        try:
            return self(cell)
        except ValueError:
            return None

    def bound(self, typed: str) -> When | None:
        """A date in the scenario, such as `from`, read as this column's are."""
        found = readings(typed, self.weeks, self.unit if self.grain != "day" else None)
        return next((when for order, when in found.items() if order != "ymd"), None)

    def _not_a_date(self, cell: object) -> ValueError:
        text = cells.label(cell)
        if not re.search(r"\d", text):
            message = f"Expected a date, but got {quoted(text)}. Write it like 2024-03-09."
            return cells.Incomplete(message, may_be_ditto=True)
        fix = "Write it like 2024-03-09."
        if self.weeks != "mmwr" and readings(text, "mmwr", self.unit):
            fix = 'That year has 52 ISO weeks. If these are the US CDC\'s weeks, add "weeks: mmwr".'
        elif readings(text, "iso", self.unit):
            fix = 'That year has 52 MMWR weeks. If these are ISO weeks, write "weeks: iso".'
        elif "-W" in text:
            fix = "That year has no such week, in ISO weeks or MMWR weeks. Correct it."
        elif re.fullmatch(r"\d\d?", text):
            fix += ' For week numbers, write "columns: {date: [YEAR, WEEK]}", or map "name".'
        return ValueError(f"{quoted(text)} is not a date. {fix}")


def date_cells(table: InputTable, name: str = "date") -> Column:
    """The dates without their times, or a year and a number joined into one."""
    columns = [table.cells[position] for position in table.schema.found[name]]
    if len(columns) == 1:
        return columns[0].map(without_time)
    return Column.zipped(*columns).map(_joined)


def _joined(pair: tuple[object, object]) -> str:
    year, part = (cells.label(each).removesuffix(".0") for each in pair)
    if cells.is_missing(year) or cells.is_missing(part):
        return ""
    return next((text for text in (year, part) if text.startswith("#")), f"{year}-{part}")


def date_reader(
    table: InputTable, period: Period | None = None, weeks: Weeks | None = None, name: str = "date"
) -> DateReader:
    """Raises InputError if the column as a whole is in doubt."""
    distinct = date_cells(table, name).distinct
    position = table.schema.found[name][-1]
    if len(distinct) > MOST_WRONG_VALUES and not any(map(readings, distinct[:1000])):
        got = f"{quoted(cells.label(distinct[0]))} is not a date, nor are thousands more"
        table.refuse([table.at_row(0, f"{got}. Check that this is the right column.", position)])
    if weeks is None and any("mmwr" in each.casefold() for each in table.schema.headings):
        weeks = "mmwr"
    unit = _unit(table, name, period, list(map(cells.label, distinct)))
    found = {cell: readings(cell, weeks, unit) for cell in distinct}
    grains = Counter(when.grain for each in found.values() for when in each.values())
    stated = (
        table.options.date_format if table.options.date_format in ("dmy", "mdy", "ymd") else None
    )
    orders = [stated] if stated else _likely_orders(found)
    formats = {"dmy": "DD/MM/YYYY", "mdy": "MM/DD/YYYY", "ymd": "YY/MM/DD"}
    choices = " or ".join(
        f'"date_format: {formats[o]}"' for o in (orders[1:] and orders or ("dmy", "mdy"))
    )
    fix = f'Add {choices} beside the table\'s "file".'
    return DateReader(
        found,
        orders,
        grain=max(get_args(Period), key=grains.__getitem__),
        weeks=weeks,
        unit=unit,
        half_converted=not stated and _is_half_converted(found),
        fix="Write it year first, like 2024-03-09." if table.source.is_inline else fix,
    )


def _unit(table: InputTable, name: str, period: Period | None, texts: list[str]) -> Period | None:
    """What the number counts in 2026-01, or in the second of two columns."""
    positions = table.schema.found[name]
    heading = table.heading(positions[-1])
    said = [unit for unit, words in _UNITS.items() if re.search(words, fold_heading(heading))]
    order = table.options.date_format
    if order and "d" not in order:
        return "week" if "w" in order else "month"
    if len(said) == 1:
        return said[0]
    bare = [found for text in texts if (found := YEAR_AND_NUMBER.fullmatch(text))]
    seasons = [found for text in texts if (found := _SEASON.fullmatch(text))]
    run_on = all((int(each[2]) + 1) % 100 == int(each[3]) for each in seasons)
    if run_on and len(seasons) > (period == "month") and not positions[1:]:
        fix = "name" if table.source.is_inline else f"columns: {{name: {heading}}}"
        got = f"{quoted(seasons[0][0])} looks like a season, not a month"
        message = f'{got}. To make each season a round, use "{fix}" in place of "date".'
        table.refuse([table.at_row(0, message, positions[-1])])
    if not bare or period == "month":
        return None
    if positions[1:] and (period == "week" or any(int(each["week"]) > 12 for each in bare)):
        return "week"
    fix = 'Add "date_format: YYYY-WW" or "date_format: YYYY-MM" beside the table\'s "file".'
    if table.source.is_inline:
        fix = 'Write a week like 2026-W01, or a month like January 2026; or add "period: month".'
    got = f"{quoted(bare[0][0])} could be a week or a month, and the heading does not say which"
    table.refuse([table.at_row(0, f"{got}. {fix}", positions[-1])])
    return None


def _likely_orders(found: Mapping[object, Mapping[str, When]]) -> list[str]:
    """The orders that fit the most dates."""
    fits = Counter(order for each in found.values() for order in each if order != CERTAIN)
    best = [order for order, number in fits.items() if number == max(fits.values())]
    dashed = any("-" in cells.label(cell) for cell, each in found.items() if "ymd" in each)
    if "ymd" not in best or len(best) == 1 or dashed:
        return best
    # 25/03/24 is the usual way to write a date, so the year is taken to come last unless the dates
    # then scatter over the years, or are years older.
    first, last = ([each[o].date for each in found.values() if o in each] for o in ("ymd", best[0]))
    spans = [(max(days) - min(days)).days for days in (first, last)]
    is_older = spans[0] <= 2 * spans[1] and max(first).year > max(last).year + 1
    return best if 2 * spans[0] < spans[1] or is_older else [o for o in best if o != "ymd"]


def _is_half_converted(found: Mapping[object, Mapping[str, When]]) -> bool:
    """A spreadsheet set to the other order converts those that it can, wrongly."""
    own = [cell for cell in found if isinstance(cell, datetime.date)]
    typed = [each for each in found.values() if each and CERTAIN not in each]
    swappable = all(d.day <= 12 for d in own) and any(d.day != d.month for d in own)
    return swappable and all(len(each.keys() - {"ymd"}) <= 1 for each in typed)
