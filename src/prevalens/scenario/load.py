"""From a scenario file or mapping to a validated Scenario."""

import re
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from prevalens.problems import InputError, Key
from prevalens.scenario.asked import Compare
from prevalens.scenario.data import Data, Population
from prevalens.scenario.model import Keys, Period, Scenario
from prevalens.scenario.rules import broken_rules
from prevalens.scenario.spelling import fold, fold_heading, one_line, quoted, suggestion
from prevalens.scenario.tables.dates import first_day, readings
from prevalens.scenario.tables.population import read_population
from prevalens.scenario.tables.rounds import RESERVED, read_rounds
from prevalens.scenario.tables.table import Table
from prevalens.scenario.validation import Validation, validate
from prevalens.scenario.written import Written

LINE_LIST_MIN_COUNT = 5


def load(source: str | PathLike[str] | Mapping[str, Any]) -> Scenario:
    """Read a scenario and its tables. Raises InputError with every mistake found.

    Paths in a file start from its folder, and paths in a mapping from the working folder.
    """
    validation = validate(Written, source if isinstance(source, Mapping) else Path(source))
    written, origin = validation.model, validation.origin
    tables: list[Table] = []
    groups = _groups(validation)
    data, period = _rounds(validation, groups, tables)
    population = _population(validation, groups, data, tables)
    default_min_count = LINE_LIST_MIN_COUNT if data.line_list else 0
    resolved: dict[str, Any] = {
        "title": written.title or _title(origin.file),
        "data": data,
        "period": period,
        "over_time": written.over_time or "steady",
        "population": population,
        "min_count": default_min_count if written.min_count is None else written.min_count,
        "compare": _comparison(validation, data, period),
        "origin": replace(
            origin,
            tables=tuple(table.path for table in tables if table.path),
            notes=tuple(note for table in tables for note in table.remarks),
        ),
    }
    kept = {key: getattr(written, key) for key in Keys.model_fields}
    scenario = Scenario.model_construct(**kept | resolved)
    validation.add(broken_rules(written, scenario, validation.broken))
    validation.finish()
    return scenario


def _title(file: str | None) -> str:
    words = one_line(re.sub(r"_|(?<!\d)-|-(?!\d)", " ", Path(file or "").stem))
    return words[:1].upper() + words[1:] or "Testing report"


def _groups(validation: Validation[Written]) -> list[tuple[Key, str]]:
    """Each column that the scenario groups by, once."""
    found: dict[str, tuple[Key, str]] = {}
    for key, name in validation.model.groupings():
        if fold_heading(name) in (*RESERVED, "size"):
            fix = 'Name a column such as village; for dates, use "over_time" and "period".'
            validation.add([(key, f"{quoted(name)} cannot be a grouping column. {fix}")])
            validation.broken.add(str(key[0]))
        else:
            found.setdefault(fold_heading(name), (key, name))
    return list(found.values())


def _rounds(
    validation: Validation[Written], groups: list[tuple[Key, str]], tables: list[Table]
) -> tuple[Data, Period | None]:
    written = validation.model
    if written.rounds:
        try:
            data, period, table = read_rounds(
                written.rounds, groups, written.period, validation.origin
            )
        except InputError as error:
            validation.problems += error.problems
            validation.broken.add("rounds")
        else:
            tables.append(table)
            return data, period
    return Data(), written.period


def _population(
    validation: Validation[Written], groups: list[tuple[Key, str]], data: Data, tables: list[Table]
) -> int | Population | None:
    source = validation.model.population
    if source is None or isinstance(source, int):
        return source
    if validation.broken & {"clusters", "adjust_for", "split_by"}:
        return None
    modelled = [(key, name) for key, name in groups if key[0] != "compare"]
    try:
        population, table = read_population(source, modelled, data, validation.origin)
    except InputError as error:
        validation.problems += error.problems
        return None
    tables.append(table)
    return population


def _comparison(
    validation: Validation[Written], data: Data, period: Period | None
) -> Compare | None:
    """The comparison, with its column and groups spelt as in the data."""
    compare = validation.model.compare
    if compare is None or validation.broken & {"rounds", "compare", "period"}:
        return None
    if not data.rows:
        validation.add([(("compare",), 'There is nothing to compare. Add "rounds".')])
        return None
    column = validation.model.compared_column
    by = next((c for c in data.columns if column and fold_heading(c) == fold_heading(column)), None)
    if by:
        position = data.columns.index(by)
        known = {fold(level): level for level in (row.levels[position] for row in data.rows)}
    else:
        known = {fold(each.name): each.name for each in data.rounds}
    groups = [
        known.get(fold(group)) or (None if by else _round_on(group, data, period))
        for group in compare.groups
    ]
    for n, (typed, found) in enumerate(zip(compare.groups, groups)):
        if found is None:
            kind = f'value of "{by}"' if by else 'round (for groups, name their column in "by")'
            fix = suggestion(typed, dict.fromkeys(known.values()))
            validation.add([(("compare", "groups", n), f"{quoted(typed)} is not a {kind}. {fix}")])
    if groups[0] and groups[0] == groups[1]:
        validation.add([(("compare", "groups"), f'Both are "{groups[0]}". Name two rounds.')])
    return compare.model_copy(update={"by": by, "groups": tuple(groups)})


def _round_on(typed: str, data: Data, period: Period | None) -> str | None:
    """The name of the round that holds a date."""
    days = {first_day(when.date, period or "day") for when in readings(typed).values()}
    return next((each.name for each in data.rounds if {each.date} == days), None)
