"""Every area against every condition, in one table for each breakdown."""

from collections.abc import Sequence

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.findings import Urgency
from prevalens.report.bulletin.condition import ConditionView
from prevalens.report.bulletin.summary import action, movement
from prevalens.report.document import Cell, Table
from prevalens.report.links import by_area
from prevalens.report.overview.areas import cautions, order
from prevalens.report.phrasebook import Phrasebook

_MOST_COLUMNS = 4


def grids(conditions: Sequence[ConditionView], breakdown: int, say: Phrasebook) -> list[Table]:
    """More conditions than fit across a page go on in further tables."""
    starts = range(0, len(conditions), _MOST_COLUMNS)
    return [_grid(conditions[at : at + _MOST_COLUMNS], breakdown, say) for at in starts]


def _grid(conditions: Sequence[ConditionView], breakdown: int, say: Phrasebook) -> Table:
    found = [one.found.breakdowns[breakdown] for one in conditions]
    column = found[0].scenario.split_by or ""
    columns = [_cells(one, each) for one, each in zip(conditions, found)]
    names = dict.fromkeys(name for each in found for name in each.areas)
    absent = Cell(say("overview.no_data"))
    return Table(
        say("bulletin.grid", column=column),
        [say.capital(column), *(say.aside(one.name, one.behind) for one in conditions)],
        [[name, *(cells.get(name, absent) for cells in columns)] for name in names],
        "l" * (1 + len(conditions)),
        sortable=len(names) > 12,
    )


def _cells(condition: ConditionView, found: Collection) -> dict[str, Cell]:
    say, links = condition.say, by_area(condition.links, found.scenario.split_by)
    cells = dict.fromkeys(found.waiting, Cell(say("overview.too_few")))
    return cells | {area.name: _cell(area, links.get(area.name), say) for area in found.members}


def _cell(area: Member, link: str | None, say: Phrasebook) -> Cell:
    actions = [action(one, say) for one in area.findings if one.urgency is Urgency.ACTION]
    level = say.quote(area.estimate) if area.counts else say("overview.no_data")
    remarks = [*actions, movement(area, say), cautions(area.warnings, say)]
    return Cell(
        level,
        order(area) if area.can_be_judged else None,
        link,
        warning=bool(actions),
        remark=say.capital(say.series(filter(None, remarks))),
    )
