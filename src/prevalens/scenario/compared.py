"""The two sides that `compare` names, found among the rounds or the levels of a column."""

from collections.abc import Iterable, Iterator

from prevalens.scenario.asked import Compare
from prevalens.scenario.data import Data, Weeks
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import fold, fold_heading, quoted, suggestion
from prevalens.scenario.tables.dates import first_day, readings
from prevalens.scenario.validation import Validation
from prevalens.scenario.written import Written


def comparison_in(
    validation: Validation[Written], data: Data, weeks: Weeks | None
) -> Compare | None:
    """The comparison, with its column and groups spelt as in the data."""
    compare = validation.model.compare
    if compare is None or validation.broken & {"rounds", "compare", "period"}:
        return None
    if not data.rows:
        validation.add([(("compare",), 'There is nothing to compare. Add "rounds".')])
        return None
    levels = {
        name: _by_folded(row.levels[place] for row in data.rows)
        for place, name in enumerate(data.columns)
    }
    rounds = {fold(each.name): each.name for each in data.rounds}
    typed = [fold(group) for group in compare.groups]
    holders = [name for name, own in levels.items() if all(group in own for group in typed)]
    column = validation.model.compared_column
    if not column and not all(group in rounds for group in typed):
        # Names that share a date are not rounds, but they are what the user calls them.
        column = next((name for name in holders if fold(name) == fold(compare.by or "name")), None)
    by = next((c for c in data.columns if column and fold_heading(c) == fold_heading(column)), None)
    known = levels[by] if by else rounds
    groups = [
        known.get(fold(group)) or (None if by else _round_on(group, data, weeks))
        for group in compare.groups
    ]
    if holders and not by and not any(groups):
        got = f"{' and '.join(map(quoted, compare.groups))} are not rounds"
        validation.add([(("compare", "groups"), f'{got}. Add "by: {holders[0]}".')])
        return None
    validation.add(_unmatched(compare, groups, by, known))
    return compare.model_copy(update={"by": by, "groups": tuple(groups)})


def _by_folded(labels: Iterable[str]) -> dict[str, str]:
    return {fold(label): label for label in dict.fromkeys(labels)}


def _unmatched(
    compare: Compare, groups: list[str | None], by: str | None, known: dict[str, str]
) -> Iterator[Mistake]:
    """`groups` are what was found for each side, among those `known`."""
    kind = f'value of "{by}"' if by else 'round (for groups, name their column in "by")'
    for side, (typed, found) in enumerate(zip(compare.groups, groups)):
        if found is None:
            fix = suggestion(typed, dict.fromkeys(known.values()))
            yield ("compare", "groups", side), f"{quoted(typed)} is not a {kind}. {fix}"
    if groups[0] and groups[0] == groups[1]:
        yield ("compare", "groups"), f'Both are "{groups[0]}". Name two rounds.'


def absent_groups(scenario: Scenario) -> Iterable[str]:
    """Not a mistake, as one late return must not stop the week's report."""
    compare, data = scenario.compare, scenario.data
    if compare and compare.by and scenario.over_time == "separate":
        position, latest = data.columns.index(compare.by), len(data.rounds) - 1
        present = {row.levels[position] for row in data.rows if row.round == latest}
        for group in (group for group in compare.groups if group not in present):
            yield f'"{group}" has no results in the latest round, where groups are compared.'


def _round_on(typed: str, data: Data, weeks: Weeks | None) -> str | None:
    """The name of the round that holds a date."""
    unit = data.rounds[0].unit or "day"
    found = readings(fold(typed).removeprefix("week of "), weeks, unit)
    days = {first_day(when.date, unit, weeks) for order, when in found.items() if order != "ymd"}
    dated = {first_day(each.date, unit, weeks): each.name for each in data.rounds if each.date}
    return dated.get(days.pop()) if len(days) == 1 else None
