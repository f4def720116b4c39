"""A condition's panel: its course, and where it is high."""

from dataclasses import replace

from prevalens.findings import Urgency
from prevalens.report.bulletin.condition import ConditionView
from prevalens.report.bulletin.summary import movement
from prevalens.report.document import Block, Bullets, Item, Section, Shown
from prevalens.report.links import by_area
from prevalens.report.overview import points, total
from prevalens.report.overview.maps import area_map
from prevalens.report.overview.ranking import ranking
from prevalens.report.phrasebook import join

_MOST_RANKED = 12


def panel(condition: ConditionView, number: int, panels: int) -> Section:
    found, say, whole = condition.found, condition.say, condition.found.total
    figures = total.series(whole, say) if whole else []
    drawn = area_map(found, by_area(condition.links, found.scenario.split_by), say, panels)
    figures += [drawn] if drawn else ranking(found, _MOST_RANKED, say)
    blocks: list[Block] = [Bullets(items)] if (items := _points(condition)) else []
    blocks += [replace(one, name=f"{one.name}-{number}") for one in figures]
    name, heading = f"condition-{number}", _heading(condition)
    shown = Shown.PAGE | Shown.BRIEFING
    return Section(name, condition.name, heading, blocks, shown, is_panel=True)


def _heading(condition: ConditionView) -> str:
    say, whole = condition.say, condition.found.total
    name = say.aside(condition.name, condition.cautions)
    if not (whole and whole.can_be_judged):
        return name
    way = movement(whole, say, is_one_of_many=False) if whole.course else ""
    return say("bulletin.panel", name=name, level=say.parts(whole.estimate).middle, movement=way)


def _points(condition: ConditionView) -> list[Item]:
    """The level and course overall, the areas' courses, and the calls that ask for no action."""
    found, say, whole = condition.found, condition.say, condition.found.total
    items, calls = [], list(condition.calls)
    if whole and whole.counts:
        items += [total.level(found, whole, say), *total.course(found, whole, say)]
        # Where every area is reassuring, the total's reassurance adds nothing.
        if found.areas and any(point.urgency < Urgency.REASSURANCE for point in calls):
            calls += total.calls(found, whole, say)
    items += points.moves(found, say)
    if others := [point for point in calls if point.urgency is not Urgency.ACTION]:
        first, *rest = others
        items.append(Item(first.lead, join([first.text, *(point.lead for point in rest)])))
    return items
