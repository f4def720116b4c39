"""From a scenario file or mapping to a validated Scenario."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from prevalens.problems import InputError, Key, Refusal
from prevalens.scenario.asked import Compare, Option
from prevalens.scenario.beliefs import Named, Prior
from prevalens.scenario.cluster_labels import with_unique_clusters
from prevalens.scenario.conditions import conditions_of
from prevalens.scenario.data import Data, Period, Population, Weeks
from prevalens.scenario.fields import Mistake
from prevalens.scenario.files import locate
from prevalens.scenario.geojson import Boundaries, read_boundaries
from prevalens.scenario.model import Keys, Scenario
from prevalens.scenario.rules import broken_rules
from prevalens.scenario.spelling import fold, fold_heading, listed, one_line, quoted, suggestion
from prevalens.scenario.tables.dates import first_day, readings
from prevalens.scenario.tables.headings import SharedTable
from prevalens.scenario.tables.population import read_population
from prevalens.scenario.tables.rounds import RESERVED, RoundsPlan, read_rounds
from prevalens.scenario.tables.table import Table
from prevalens.scenario.validation import Validation, validate
from prevalens.scenario.written import Written, with_options

LINE_LIST_MIN_COUNT = 5

Further = Callable[[Scenario], Iterable[Mistake]]


def load(
    source: str | PathLike[str] | Mapping[str, Any],
    options: tuple[Option[Any], ...] = (),
    further: Further = lambda _: (),
) -> Scenario:
    """Read a scenario and its tables. Raises InputError with every mistake found.

    Paths in a file start from its folder, and paths in a mapping from the working folder.
    `options` are the keys of the questions that may be asked.
    `further` finds the mistakes that take more than reading, in whichever keys are valid.
    """
    kind = with_options(options)
    validation = validate(kind, source if isinstance(source, Mapping) else Path(source))
    if "conditions" in validation.broken:  # without them, the table cannot be read
        validation.finish()
    if validation.model.conditions and validation.model.rounds:
        return _bulletin(validation, further)
    return _resolved(validation, further)


def _bulletin(validation: Validation[Written], further: Further) -> Scenario:
    """What its conditions have in common is the first one's."""
    conditions, notes = [], defaultdict(list)
    with validation.noting():
        alone, shared = conditions_of(validation, _plan(validation, _groups(validation)))
        for name, own in alone.items():
            with validation.noting():
                conditions.append(_resolved(own, further, shared))
                for note in conditions[-1].origin.notes:
                    notes[note].append(name)
    validation.finish()
    said = (n if len(of) == len(conditions) else f"{listed(of)}: {n}" for n, of in notes.items())
    written, first = validation.model, conditions[0]
    own_keys: dict[str, Any] = {
        "title": written.title or _title(first.origin.file),
        "condition": None,
        "recommendation": written.recommendation,
        "asked": {},
        "data": Data(),
        "conditions": tuple(conditions),
        "origin": replace(validation.origin, tables=first.origin.tables, notes=tuple(said)),
    }
    return first.model_copy(update=own_keys)


def _resolved(
    validation: Validation[Written], further: Further, shared: SharedTable | None = None
) -> Scenario:
    written, origin = validation.model, validation.origin
    tables: list[Table] = []
    groups = _groups(validation)
    data, period, weeks = _rounds(
        validation, replace(_plan(validation, groups), shared=shared), tables
    )
    map_file, boundaries = _map(validation, data)
    population = _population(validation, groups, data, tables)
    data, population = _unique_clusters(validation, data, population)
    default_min_count = LINE_LIST_MIN_COUNT if data.line_list else 0
    resolved: dict[str, Any] = {
        "title": written.title or _title(origin.file),
        "data": data,
        "weights": written.weights_column,
        "strata": _as_in(data, written.strata) if written.strata else None,
        "report_by": tuple(dict.fromkeys(_as_in(data, name) for name in written.report_by)),
        "period": period,
        "weeks": weeks,
        "over_time": written.over_time or "steady",
        "population": population,
        "split_by": next(iter(written.split_by), None),
        "split_columns": written.split_by,
        "boundaries": boundaries,
        "has_prior": "prior" in written.model_fields_set,
        "min_count": default_min_count if written.min_count is None else written.min_count,
        "alternative_priors": {
            name: prior
            for name, prior in written.alternative_priors.items()
            if not _is_standard(name, prior)
        },
        "compare": _comparison(validation, data, weeks),
        "asked": {
            one.key: value
            for one in written.options
            if (value := getattr(written, one.key)) != one.default
        },
        "origin": replace(
            origin,
            tables=tuple(filter(None, [*(table.source.path for table in tables), map_file])),
            notes=(*origin.notes, *(note for table in tables for note in table.remarks)),
        ),
    }
    kept = {key: getattr(written, key) for key in Keys.model_fields}
    scenario = Scenario.model_construct(**kept | resolved)
    validation.add(broken_rules(written, scenario, validation.broken))
    validation.add(further(scenario))
    validation.finish()
    notes = (*scenario.origin.notes, *_absent_groups(scenario))
    return scenario.model_copy(update={"origin": replace(scenario.origin, notes=notes)})


def _title(file: str | None) -> str:
    words = one_line(re.sub(r"_|(?<!\d)-|-(?!\d)", " ", Path(file or "").stem))
    return words[:1].upper() + words[1:] or "Testing report"


def _as_in(data: Data, name: str) -> str:
    """A column with two roles is spelt as in the first."""
    return next((each for each in data.columns if fold_heading(each) == fold_heading(name)), name)


def _is_standard(name: str, prior: Prior) -> bool:
    """Whether this only spells out an alternative that is tried anyway."""
    return all(isinstance(part, Named) and part.name == fold(name) for part in prior)


def _groups(validation: Validation[Written]) -> list[tuple[Key, str]]:
    """Each column that the scenario groups by, once."""
    found: dict[str, tuple[Key, str]] = {}
    sized = () if isinstance(validation.model.population, int | None) else ("size",)
    for key, name in validation.model.groupings():
        if fold_heading(name) in (*RESERVED, *sized):
            fix = 'Name a column such as village; for dates, use "over_time" and "period".'
            validation.add([(key, f"{quoted(name)} cannot be a grouping column. {fix}")])
            validation.broken.add(str(key[0]))
        else:
            found.setdefault(fold_heading(name), (key, name))
    return list(found.values())


def _plan(validation: Validation[Written], groups: list[tuple[Key, str]]) -> RoundsPlan:
    written = validation.model
    # Nothing more is asked of dates while the keys about them are themselves wrong.
    over_time = "steady" if validation.broken & {"over_time", "period"} else written.over_time
    return RoundsPlan(
        tuple(groups),
        over_time,
        written.period,
        written.weeks,
        weights=written.weights_column,
        checks_for_weights=not written.weights and "weights" not in validation.broken,
        tests=tuple(map(fold_heading, written.tests or ())),
        strata=written.strata,
        cluster=next(iter(written.clusters), None),
        unnamed=_unnamed(written) if written.weights_column else frozenset(),
    )


def _unnamed(written: Written) -> frozenset[str]:
    """Clusters and strata that have no other role. A named cluster needs its stratum's name."""
    roles = [(key[0], fold_heading(name)) for key, name in written.groupings()]
    named = {name for role, name in roles if role not in ("clusters", "strata")}
    if named & set(map(fold_heading, written.clusters)):
        return frozenset()
    return frozenset(name for _, name in roles) - named


def _rounds(
    validation: Validation[Written], plan: RoundsPlan, tables: list[Table]
) -> tuple[Data, Period | None, Weeks | None]:
    written = validation.model
    if "tests" in validation.broken:  # its columns are what the table is read by
        validation.broken.add("rounds")
    elif written.rounds:
        try:
            data, period, weeks, table = read_rounds(written.rounds, plan, validation.origin)
        except InputError as error:
            validation.problems += error.problems
            validation.broken.add("rounds")
        else:
            tables.append(table)
            return data, period, weeks
    return Data(), written.period, written.weeks


def _map(validation: Validation[Written], data: Data) -> tuple[Path | None, Boundaries | None]:
    given, columns = validation.model.map, validation.model.split_by
    if given and columns and columns[0] in data.columns:
        at = data.columns.index(columns[0])
        areas = list(dict.fromkeys(row.levels[at] for row in data.rows))
        with validation.noting(("map",)):
            path = locate(Path(validation.origin.file or "").parent, given.file)
            return path, read_boundaries(path, given.name, areas)
    return None, None


def _population(
    validation: Validation[Written], groups: list[tuple[Key, str]], data: Data, tables: list[Table]
) -> int | Population | None:
    source = validation.model.population
    if source is None or isinstance(source, int):
        return source
    if validation.broken & {"clusters", "adjust_for", "split_by"}:
        return None
    sized = {"adjust_for", "split_by", *([] if validation.model.weights_column else ["clusters"])}
    modelled = [(key, name) for key, name in groups if key[0] in sized]
    try:
        population, table = read_population(source, modelled, data, validation.origin)
    except InputError as error:
        validation.problems += error.problems
        return None
    tables.append(table)
    return population


def _unique_clusters(
    validation: Validation[Written], data: Data, population: int | Population | None
) -> tuple[Data, int | Population | None]:
    table = population if isinstance(population, Population) else None
    written = validation.model
    if written.weights_column and not set(written.clusters) & set(written.report_by):
        return data, population  # no cluster is named, and the design knows them by their strata
    strata = _as_in(data, written.strata or "")
    try:
        data, table = with_unique_clusters(data, table, written.clusters, strata)
    except Refusal as refusal:
        validation.add([(refusal.key, refusal.message)])
    return data, table or population


def _comparison(validation: Validation[Written], data: Data, weeks: Weeks | None) -> Compare | None:
    """The comparison, with its column and groups spelt as in the data."""
    compare = validation.model.compare
    if compare is None or validation.broken & {"rounds", "compare", "period"}:
        return None
    if not data.rows:
        validation.add([(("compare",), 'There is nothing to compare. Add "rounds".')])
        return None
    column = validation.model.compared_column
    levels = {
        name: {fold(level): level for level in dict.fromkeys(row.levels[n] for row in data.rows)}
        for n, name in enumerate(data.columns)
    }
    holders = [name for name in levels if all(fold(g) in levels[name] for g in compare.groups)]
    rounds = {fold(each.name): each.name for each in data.rounds}
    if not column and not all(fold(group) in rounds for group in compare.groups):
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
    for n, (typed, found) in enumerate(zip(compare.groups, groups)):
        if found is None:
            kind = f'value of "{by}"' if by else 'round (for groups, name their column in "by")'
            fix = suggestion(typed, dict.fromkeys(known.values()))
            validation.add([(("compare", "groups", n), f"{quoted(typed)} is not a {kind}. {fix}")])
    if groups[0] and groups[0] == groups[1]:
        validation.add([(("compare", "groups"), f'Both are "{groups[0]}". Name two rounds.')])
    return compare.model_copy(update={"by": by, "groups": tuple(groups)})


def _absent_groups(scenario: Scenario) -> Iterable[str]:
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
