"""Which areas are rising or falling, over the longer view that their own pages take."""

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.report.document import Cell, Item
from prevalens.report.overview.areas import listed
from prevalens.report.phrasebook import Phrasebook, join

_MOST_NAMED = 8
COURSES = {2: "rising", 1: "possibly_rising", 0: "unclear", -1: "possibly_falling", -2: "falling"}
"""By `Member.course`."""


def course_cell(area: Member, say: Phrasebook) -> Cell:
    if area.course is None:
        return Cell("")
    return Cell(say(f"course.{COURSES[area.course]}"), area.course, warning=area.course == 2)


def courses(collection: Collection, say: Phrasebook) -> list[Item]:
    """One point, if any area has a longer view than its last step."""
    judged = [area for area in collection.members if area.trend and area.course is not None]
    if not any(area.speaks_of_change for area in judged):
        return []
    rest, unjudged = sum(not area.course for area in judged), len(collection.areas) - len(judged)
    column, back = say.scenario.split_by, max(area.trend.back for area in judged if area.trend)
    clauses = []
    for course in (2, 1, -2, -1):
        if found := [(area, None) for area in judged if area.course == course]:
            is_all = len(found) == len(collection.areas) > 2 and not any(a.warnings for a in judged)
            names = (
                say("course.every", column=column) if is_all else listed(found, say, _MOST_NAMED)
            )
            clauses.append(say(f"course.where.{COURSES[course]}", names=names))
    if not clauses:
        return [Item(say("course.none", column=column, n=rest, unjudged=unjudged))]
    others = say.when(rest, "course.others", n=rest)
    uncompared = say.when(unjudged, "overview.uncompared", n=unjudged)
    lead = say("course.lead", n=back, clauses=say.series(clauses))
    return [Item(lead, join([others, uncompared]))]
