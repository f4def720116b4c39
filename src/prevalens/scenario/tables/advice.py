"""What a `rounds` table leaves unsaid: how its rows lie in time, and what its other columns are."""

import re
from collections import Counter
from itertools import pairwise

from prevalens.scenario.model import OverTime
from prevalens.scenario.spelling import fold_heading, listed, quoted
from prevalens.scenario.tables.dates import Grain, When, first_day
from prevalens.scenario.tables.labels import identifies
from prevalens.scenario.tables.table import Table

_DATES = re.compile(r"(?!.*(birth|dob)).*(\bdate|(?<!up)date\b|\b(day|week|month|year)\b)")
_ROUNDS = re.compile(r".*\b(round|wave|visit)\b")
_MANY_DATES = 5


def ask_about_time(table: Table, over_time: OverTime | None, grain: Grain) -> None:
    if over_time is None and "date" in table.values:
        _require_over_time(table, grain)
    elif over_time in ("separate", "trend"):
        _refuse_hidden_rounds(table, over_time)


def _require_over_time(table: Table, grain: Grain) -> None:
    dates = filter(None, table.values["date"].distinct)
    if (rounds := len({first_day(when.date, grain) for when in dates})) > 1:
        table.set_aside_key(
            ("rounds",),
            f"There are {rounds:,} rounds on different dates, so say how prevalence behaves. "
            'Add "over_time: steady" (one prevalence: all rounds are pooled), '
            '"over_time: separate" (each round on its own: the latest is the headline) or '
            '"over_time: trend" (it drifts: the latest is smoothed by the earlier ones).',
        )


def _refuse_hidden_rounds(table: Table, over_time: OverTime) -> None:
    """Asked for the latest round, a table whose dates are not read would give all rounds pooled."""
    if fix := _reading_rounds(table):
        got = f'"{over_time}" needs rounds, but no "date" or "name" tells the rows of {table.name}'
        table.set_aside_key(("over_time",), f"{got} apart. To do so, {fix}.")


def note_rising_counts(table: Table) -> None:
    """Running totals read as each date's own would count the early tests many times over."""
    if table.options.running_totals or len(table.values["date"].distinct) < _MANY_DATES:
        return
    sums: dict[str, Counter[When]] = {"tested": Counter(), "positive": Counter()}
    for name, by_date in sums.items():
        for when, number in zip(table.values["date"], table.values[name]):
            by_date[when] += number
    steps = [
        [by_date[b] - by_date[a] for a, b in pairwise(sorted(by_date))] for by_date in sums.values()
    ]
    if min(map(min, steps)) >= 0 and all(steps[0]):
        table.note('The counts never fall. If they are cumulative, add "running_totals: true".')


def note_unused(table: Table) -> None:
    if not (unused := table.unused):
        return
    advice = 'If one marks clusters, such as villages, name it under "clusters".'
    if fix := _reading_rounds(table):
        advice += f" All rows are pooled as one round, unless you {fix}."
    people = [each for each in unused if identifies(each) and "birth" not in fold_heading(each)]
    if people and table.is_line_list and "person" not in table.found:
        fix = f"columns: {{person: {quoted(people[0])}}}"
        advice += f" Anyone tested twice counts twice, unless you add {fix}."
    table.note(f"Columns not used: {listed(unused)}. {advice}")


def _reading_rounds(table: Table) -> str | None:
    """How to read an unused column that seems to hold the rounds, if nothing else does."""
    if "date" in table.found or "name" in table.found:
        return None
    # A line list's unused columns are never held, so they may vary for all that is known.
    varied = [n for n in table.spare if n not in table.cells or table.cells[n].distinct[1:]]
    parts = {fold_heading(table.headings[n]): table.headings[n] for n in table.spare}
    part = parts.get("week") or parts.get("month")
    if table.path and varied and part and "year" in parts:
        return f'add columns: {{date: [{parts["year"]}, {part}]}} beside the table\'s "file"'
    for role, pattern in (("date", _DATES), ("name", _ROUNDS)):
        for heading in (table.headings[n] for n in varied):
            if pattern.match(fold_heading(heading)):
                if table.path is None:
                    return f'change {quoted(heading)} to "{role}"'
                return f'add columns: {{{role}: {quoted(heading)}}} beside the table\'s "file"'
    return None
