"""Reading the tables and the map that a scenario names. Mistakes are added to its validation."""

from pathlib import Path

from prevalens.problems import InputError, Key, Refusal
from prevalens.scenario.cluster_labels import with_unique_clusters
from prevalens.scenario.data import Data, Period, Population, Weeks
from prevalens.scenario.files import locate
from prevalens.scenario.geojson import Boundaries, read_boundaries
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables.population import read_population
from prevalens.scenario.tables.rounds import RESERVED, RoundsPlan, read_rounds
from prevalens.scenario.tables.table import InputTable
from prevalens.scenario.validation import Validation
from prevalens.scenario.written import Written


def as_in(data: Data, name: str) -> str:
    """A column with two roles is spelt as in the first."""
    return next((each for each in data.columns if fold_heading(each) == fold_heading(name)), name)


def grouping_columns(validation: Validation[Written]) -> list[tuple[Key, str]]:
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


def rounds_plan(validation: Validation[Written], groups: list[tuple[Key, str]]) -> RoundsPlan:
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


def rounds_of(
    validation: Validation[Written], plan: RoundsPlan, tables: list[InputTable]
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


def map_of(validation: Validation[Written], data: Data) -> tuple[Path | None, Boundaries | None]:
    given, columns = validation.model.map, validation.model.split_by
    if given and columns and columns[0] in data.columns:
        at = data.columns.index(columns[0])
        areas = list(dict.fromkeys(row.levels[at] for row in data.rows))
        with validation.noting(("map",)):
            path = locate(Path(validation.origin.file or "").parent, given.file)
            return path, read_boundaries(path, given.name, areas)
    return None, None


def population_of(
    validation: Validation[Written],
    groups: list[tuple[Key, str]],
    data: Data,
    tables: list[InputTable],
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


def unique_clusters(
    validation: Validation[Written], data: Data, population: int | Population | None
) -> tuple[Data, int | Population | None]:
    table = population if isinstance(population, Population) else None
    written = validation.model
    if written.weights_column and not set(written.clusters) & set(written.report_by):
        return data, population  # no cluster is named, and the design knows them by their strata
    strata = as_in(data, written.strata or "")
    try:
        data, table = with_unique_clusters(data, table, written.clusters, strata)
    except Refusal as refusal:
        validation.add([(refusal.key, refusal.message)])
    return data, table or population
