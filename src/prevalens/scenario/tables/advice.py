"""What a `rounds` table leaves unsaid: how its rows lie in time, and what its other columns are."""

import re

from prevalens.scenario.model import OverTime
from prevalens.scenario.spelling import fold_heading, listed, quoted
from prevalens.scenario.tables.grouping import identifies
from prevalens.scenario.tables.table import InputTable

_DATES = re.compile(r"(?!.*(birth|dob)).*(\bdate|(?<!up)date\b|\b(day|week|month|year)\b)")
_ROUNDS = re.compile(r".*\b(round|wave|visit)\b")


def ask_about_time(table: InputTable, over_time: OverTime | None, dated_rounds: int) -> InputTable:
    if over_time is None and dated_rounds > 1:
        return table.deferring(
            ("rounds",),
            f"There are {dated_rounds:,} rounds on different dates, so say how prevalence behaves. "
            'Add "over_time: steady" (one prevalence: all rounds are pooled), '
            '"over_time: separate" (each round on its own: the latest is the headline) or '
            '"over_time: trend" (it drifts: the latest is smoothed by the earlier ones). '
            'To make one round of the dates in each week, month or year, add "period" too.',
        )
    # Asked for the latest round, a table whose dates are not read would give all rounds pooled.
    if over_time in ("separate", "trend") and (fix := _reading_rounds(table)):
        got = f'"{over_time}" needs rounds, but no "date" or "name" tells the rows of'
        return table.deferring(("over_time",), f"{got} {table.source.name} apart. To do so, {fix}.")
    return table


def note_unused(table: InputTable) -> InputTable:
    if not (unused := table.schema.unused):
        return table
    advice = 'If one marks clusters, such as villages, name it under "clusters".'
    if fix := _reading_rounds(table):
        advice += f" All rows are pooled as one round, unless you {fix}."
    people = [each for each in unused if identifies(each) and "birth" not in fold_heading(each)]
    if people and table.schema.is_line_list and not table.has("person"):
        fix = f"columns: {{person: {quoted(people[0])}}}"
        advice += f" Anyone tested twice counts twice, unless you add {fix}."
    return table.noting(f"Columns not used: {listed(unused)}. {advice}")


def _reading_rounds(table: InputTable) -> str | None:
    """How to read an unused column that seems to hold the rounds, if nothing else does."""
    if table.has("date") or table.has("name"):
        return None
    # A line list's unused columns are never held, so they may vary for all that is known.
    varied = [n for n in table.schema.spare if n not in table.cells or table.cells[n].distinct[1:]]
    parts = {fold_heading(table.heading(n)): table.heading(n) for n in table.schema.spare}
    part = parts.get("week") or parts.get("month") or parts.get("quarter")
    if not table.source.is_inline and varied and part and "year" in parts:
        return f'add columns: {{date: [{parts["year"]}, {part}]}} beside the table\'s "file"'
    for role, pattern in (("date", _DATES), ("name", _ROUNDS)):
        for heading in (table.heading(n) for n in varied):
            if pattern.match(fold_heading(heading)):
                if table.source.is_inline:
                    return f'change {quoted(heading)} to "{role}"'
                return f'add columns: {{{role}: {quoted(heading)}}} beside the table\'s "file"'
    return None
