"""One scenario for each value of `split_by`."""

from collections import defaultdict

from prevalens.problems import InputError, Refusal
from prevalens.scenario.data import Cell, Data, Population, Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.privacy import cover, is_small, protect, small_headline
from prevalens.scenario.tally import by_level, total


def split(scenario: Scenario) -> dict[str, Scenario | None]:
    """Each area on its own rows, or None where it is withheld.

    A part holds nothing that depends on another area's rows, so it changes only when they do.
    """
    assert scenario.split_by is not None
    data, min_count = scenario.data, scenario.min_count
    areas = by_level(data.rows, data.columns.index(scenario.split_by)) if data.rows else {}
    try:
        if is_small(total(data.rows), min_count):
            raise small_headline(min_count)
    except Refusal as refusal:
        raise InputError([scenario.origin.problem(refusal.key, refusal.message)]) from None
    tables = populations(scenario, scenario.split_by, list(areas))
    parts = {area: _part(scenario, area, rows, tables[area]) for area, rows in areas.items()}

    counts = {area: total(rows) for area, rows in areas.items()}
    hidden = {area for area, part in parts.items() if _needs_withholding(part)}
    if any(is_small(counts[area], min_count) for area in hidden):
        hidden = cover(counts, hidden, min_count)
    return {area: None if area in hidden else part for area, part in parts.items()}


def _needs_withholding(part: Scenario) -> bool:
    """An area cannot hide its own total, which the grand total would give back."""
    try:
        return protect(part).total
    except Refusal:
        return True


def _part(
    scenario: Scenario, area: str, rows: tuple[Row, ...], population: Population | None
) -> Scenario:
    data = scenario.data
    kept = {old: new for new, old in enumerate(sorted({row.round for row in rows}))}
    rounds = tuple(data.rounds[old] for old in kept)
    own = Data(
        rounds=rounds,
        rows=tuple(row._replace(round=kept[row.round]) for row in rows),
        columns=data.columns,
        last_date=rounds[-1].date if scenario.period in (None, "day") else None,
        line_list=data.line_list,
    )
    changes = {"data": own, "area": area, "population": population, "split_by": None}
    return scenario.model_copy(update=changes)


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
        cells[levels[at]].append(Cell(levels[:at] + levels[at + 1 :], size))
    for area in areas:
        if not sum(cell.size for cell in cells[area]):
            message = (
                f'The table has nobody in {column} "{area}". Add its rows, or leave it out of '
                '"rounds" with "exclude".'
            )
            raise InputError([scenario.origin.problem(("population",), message)])
    return {area: Population(columns, tuple(cells[area])) for area in areas}
