"""A condition's panel: its course, and where it is high."""

from dataclasses import replace

from prevalens.findings import Urgency
from prevalens.report.bulletin.condition import ConditionView
from prevalens.report.bulletin.summary import movement
from prevalens.report.document import Block, Bullets, Figure, Item, Section, Shown
from prevalens.report.links import by_area
from prevalens.report.overview import points, total
from prevalens.report.overview.maps import area_map
from prevalens.report.overview.ranking import ranking
from prevalens.report.phrasebook import join

_MOST_RANKED = 12


def panel(condition: ConditionView, number: int, panels: int) -> Section:
    found, say, whole = condition.found, condition.say, condition.found.total
    heading, items, figures = condition.name, list[Item](), list[Figure]()
    if whole and whole.counts:
        heading = say(
            "bulletin.panel",
            name=say.aside(condition.name, condition.cautions),
            level=say.parts(whole.estimate).middle,
            movement=movement(whole, say, is_one_of_many=False) if whole.course else "",
        )
        items += [total.level(found, whole, say), *total.course(whole, say)]
        figures += total.series(whole, say)
    if moves := points.moves(found, say):
        items.append(Item(moves[0].lead, join([moves[0].text, *(one.lead for one in moves[1:])])))
    if others := [point for point in condition.calls if point.urgency is not Urgency.ACTION]:
        items.append(Item(others[0].lead, join(_in_full(others))))
    drawn = area_map(found, by_area(condition.links, found.scenario.split_by), say, panels)
    figures += [drawn] if drawn else ranking(found, _MOST_RANKED, say)
    blocks: list[Block] = [Bullets(items)] if items else []
    blocks += [replace(one, name=f"{one.name}-{number}") for one in figures]
    shown = Shown.PAGE | Shown.BRIEFING
    return Section(f"condition-{number}", condition.name, heading, blocks, shown, is_panel=True)


def _in_full(calls: list[Item]) -> list[str]:
    """All but the opening sentence."""
    return [words for point in calls for words in (point.lead, point.text)][1:]
