"""Cluster numbers that restart: village 1 of one district is not village 1 of the next."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from prevalens.problems import Refusal
from prevalens.scenario.data import Data, Levels, Population

LabelTest = Callable[[str], bool]


def with_unique_clusters(
    data: Data, population: Population | None, clusters: Sequence[str], strata: str | None = None
) -> tuple[Data, Population | None]:
    """Where a number recurs within earlier `clusters` columns, each is named as "North / 1".

    So is any label that recurs within `strata`.
    """
    named = [name for name in clusters if name in data.columns]
    for position, column in enumerate(named):
        outers: list[tuple[str, LabelTest]] = [
            (outer, _is_number) for outer in reversed(named[:position])
        ]
        for outer, may_restart in [*outers, (strata or "", bool)]:
            if outer in data.columns and _restarts(data, population, column, outer, may_restart):
                data, population = _qualified(data, population, column, outer, may_restart)
    return data, population


def _restarts(
    data: Data, population: Population | None, column: str, outer: str, may_restart: LabelTest
) -> bool:
    tables = [(data.columns, [row.levels for row in data.rows])]
    if population and {column, outer} <= set(population.columns):
        tables.append((population.columns, [cell.levels for cell in population.cells]))
    pairs: set[tuple[str, str]] = set()
    for columns, rows in tables:
        own, theirs = columns.index(column), columns.index(outer)
        pairs |= {(levels[own], levels[theirs]) for levels in rows}
    numbers = [label for label, _ in pairs if may_restart(label)]
    return len(numbers) > len(set(numbers))


def _qualified(
    data: Data, population: Population | None, column: str, outer: str, may_restart: LabelTest
) -> tuple[Data, Population | None]:
    def renamed(levels: Levels, columns: Levels) -> Levels:
        own = columns.index(column)
        if not may_restart(levels[own]):
            return levels
        return (
            *levels[:own],
            f"{levels[columns.index(outer)]} / {levels[own]}",
            *levels[own + 1 :],
        )

    if population and column in (listed := population.columns):
        if outer not in listed:
            got = f'The numbers under "{column}" restart in each "{outer}"'
            fix = f'Add a column "{outer}" to the population table, to say which one each row is.'
            raise Refusal(("population",), f"{got}. {fix}")
        cells = (cell._replace(levels=renamed(cell.levels, listed)) for cell in population.cells)
        population = replace(population, cells=tuple(cells))
    rows = (row._replace(levels=renamed(row.levels, data.columns)) for row in data.rows)
    return replace(data, rows=tuple(rows)), population


def _is_number(label: str) -> bool:
    return label.rpartition(" / ")[2].isdecimal()
