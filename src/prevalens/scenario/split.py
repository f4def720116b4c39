"""Dividing a population table among the values of `split_by`."""

from collections import defaultdict

from prevalens.problems import InputError
from prevalens.scenario.data import Population, PopulationCell
from prevalens.scenario.model import Scenario


def populations(scenario: Scenario, column: str, areas: list[str]) -> dict[str, Population | None]:
    """The part of the population table that belongs to each value of `column`."""
    table = scenario.population if isinstance(scenario.population, Population) else None
    if table is None or column not in table.columns:
        return dict.fromkeys(areas, table)
    at = table.columns.index(column)
    columns = table.columns[:at] + table.columns[at + 1 :]
    if not columns:
        return dict.fromkeys(areas)
    cells = defaultdict(list)
    for levels, size in table.cells:
        cells[levels[at]].append(PopulationCell(levels[:at] + levels[at + 1 :], size))
    for area in areas:
        if not sum(cell.size for cell in cells[area]):
            message = (
                f'The table has nobody in {column} "{area}". Add its rows, or leave it out of '
                '"rounds" with "exclude".'
            )
            raise InputError([scenario.origin.problem(("population",), message)])
    return {area: Population(columns, tuple(cells[area])) for area in areas}
