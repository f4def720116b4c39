"""What a `rounds` table leaves unsaid: how its rows lie in time, and what its other columns are."""

import re

from prevalens.scenario.model import OverTime
from prevalens.scenario.spelling import fold_heading, listed, quoted
from prevalens.scenario.tables.dates import Grain, first_day
from prevalens.scenario.tables.labels import identifies
from prevalens.scenario.tables.table import Table

_DATES = re.compile(r"(?!.*(birth|dob)).*(date|\b(day|week|month|year)\b)")
_ROUNDS = re.compile(r".*\b(round|wave|visit)\b")


def require_over_time(table: Table, grain: Grain) -> None:
    dates = filter(None, table.values["date"].distinct)
    if (rounds := len({first_day(when.date, grain) for when in dates})) > 1:
        table.set_aside_key(
            ("rounds",),
            f"There are {rounds:,} rounds on different dates, so say how prevalence behaves. "
            'Add "over_time: steady" (one prevalence: all rounds are pooled), '
            '"over_time: separate" (each round on its own: the latest is the headline) or '
            '"over_time: trend" (it drifts: the latest is smoothed by the earlier ones).',
        )


def refuse_hidden_rounds(table: Table, over_time: OverTime) -> None:
    """Asked for the latest round, a table whose dates are not read would give all rounds pooled."""
    if fix := _reading_rounds(table):
        got = f'"{over_time}" needs rounds, but no "date" or "name" tells the rows of {table.name}'
        table.set_aside_key(("over_time",), f"{got} apart. To do so, {fix}.")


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
    for role, pattern in (("date", _DATES), ("name", _ROUNDS)):
        for heading in (table.headings[n] for n in varied):
            if pattern.match(fold_heading(heading)):
                if table.path is None:
                    return f'change {quoted(heading)} to "{role}"'
                return f'add columns: {{{role}: {quoted(heading)}}} beside the table\'s "file"'
    return None
