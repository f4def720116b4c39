"""Small counts become ranges here, once, before anything is fitted (docs/privacy.md).

Later code is given only what may be published, so it has nothing to leak. The exception is a model
with groups, which is fitted to the true rows and prints the counts in `Disclosure.shown`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from prevalens.disclosure.margins import TOTAL, Margin
from prevalens.disclosure.publication import Publication
from prevalens.disclosure.waiting import Placed, place_rows
from prevalens.scenario.data import Account, Data, Round, Row
from prevalens.scenario.disclosed import Disclosure
from prevalens.scenario.model import Scenario
from prevalens.scenario.split import populations


@dataclass(frozen=True)
class Areas:
    total: Scenario
    """All areas together."""
    breakdowns: Mapping[str, Mapping[str, Scenario | None]]
    """By column and area. An area is None while all its results are waiting."""


def disclose(scenario: Scenario) -> Scenario:
    """The scenario with only what may be published. Doing it again changes nothing."""
    if scenario.disclosure or not scenario.least_count:
        return scenario
    return disclose_areas(scenario, ()).total


def disclose_areas(scenario: Scenario, columns: Sequence[str]) -> Areas:
    """A scenario for each value of each column, protected against all the others.

    With one column, an area holds nothing that depends on another's rows, so its report changes
    only when its own do.
    """
    data = scenario.data
    places = [data.columns.index(column) for column in columns] if data.rows else []
    placed = place_rows(data, places, scenario.least_count)
    publication = Publication(scenario, _counted(placed), places)
    breakdowns: dict[str, dict[str, Scenario | None]] = {column: {} for column in columns}
    for column, place in zip(columns, places):
        names = data.in_order(column, dict.fromkeys(row.levels[place] for row in data.rows))
        areas: dict[str, list[Placed]] = {name: [] for name in names}
        for each in placed:
            areas[each.row.levels[place]].append(each)
        for area, population in populations(scenario, column, list(areas)).items():
            changes = _report(publication, Margin((place,), (area,)), areas[area])
            part = scenario.model_copy(update=changes | {"area": area, "population": population})
            breakdowns[column][area] = part if part.data.rows else None
    return Areas(scenario.model_copy(update=_report(publication, TOTAL, placed)), breakdowns)


def _counted(placed: Sequence[Placed]) -> list[Row]:
    return [_in_round(row, index) for row, index in placed if index is not None]


def _in_round(row: Row, index: int) -> Row:
    return row if row.round == index else row._replace(round=index)


def _report(publication: Publication, area: Margin, placed: Sequence[Placed]) -> dict[str, object]:
    """How one report's scenario differs from the one that was read."""
    scenario, own = publication.scenario, _counted(placed)
    data = scenario.data
    kept = {old: new for new, old in enumerate(sorted({row.round for row in own}))}
    rounds = tuple(data.rounds[old] for old in kept)
    rows = tuple(_in_round(row, kept[row.round]) for row in publication.rows(area, own))
    waiting = [row for row, index in placed if index is None]
    merged = [row for row, index in placed if index not in (None, row.round)]

    present = zip(data.columns, data.orders, zip(*(row.levels for row in own)))
    orders = tuple(order and tuple(data.in_order(name, set(seen))) for name, order, seen in present)
    left = replace(data, rounds=rounds, rows=rows, orders=orders)
    has_latest = len(data.rounds) - 1 in kept
    if area != TOTAL or not has_latest:
        is_daily = rounds and scenario.period in (None, "day")
        left = replace(left, last_date=rounds[-1].date if is_daily else None)
    if area != TOTAL and not (has_latest or waiting):
        left = replace(left, missed=data.rounds[-1])
    if area != TOTAL and not scenario.has_design:
        left = replace(left, frame=())  # its own clusters are its sample
    left = replace(left, unfinished=data.unfinished and has_latest)
    left = replace(left, account=_without(data, waiting) if area == TOTAL else Account())
    if shown := publication.shown(area, own):
        shown = replace(shown, rounds=tuple(_in_round(r, kept[r.round]) for r in shown.rounds))
    disclosure = Disclosure(_rounds_of(data, merged), _rounds_of(data, waiting), shown)
    return {"data": left, "disclosure": disclosure, "split_by": None}


def _rounds_of(data: Data, rows: Sequence[Row]) -> tuple[Round, ...]:
    return tuple(data.rounds[index] for index in sorted({row.round for row in rows if row.tested}))


def _without(data: Data, waiting: Sequence[Row]) -> Account:
    account = data.account
    count = min(sum(row.tested if data.line_list else 1 for row in waiting), account.used)
    return replace(account, read=account.read - count, used=account.used - count)
