"""Which areas are rising or falling, over the longer view that their own pages take."""

from prevalens.collection import Collection, Member
from prevalens.report.document import Cell, Item
from prevalens.report.overview.areas import MOST_NAMED, named
from prevalens.report.phrasebook import Phrasebook, join

COURSES = {2: "rising", 1: "possibly_rising", 0: "unclear", -1: "possibly_falling", -2: "falling"}
"""By `Member.course`."""


def course_cell(area: Member, say: Phrasebook) -> Cell:
    if area.course is None:
        return Cell("")
    return Cell(say(f"course.{COURSES[area.course]}"), area.course, warning=area.course == 2)


def courses(collection: Collection, say: Phrasebook) -> list[Item]:
    """One point, if any area has a longer view than its last step."""
    judged = [area for area in collection.members if area.trend and area.course is not None]
    if not judged:
        return []
    where = {
        key: say.listing([named(area, say) for area in judged if area.course == course], MOST_NAMED)
        for course, key in COURSES.items()
        if course
    }
    sentences = [say(f"course.where.{key}", names=names) for key, names in where.items() if names]
    rest, unjudged = sum(not area.course for area in judged), len(collection.areas) - len(judged)
    if not sentences:
        return [Item(say("course.none", column=say.scenario.split_by, n=rest, unjudged=unjudged))]
    sentences.append(say.when(rest, "course.others", n=rest))
    sentences.append(say.when(unjudged, "overview.uncompared", n=unjudged))
    return [Item(sentences[0], join(sentences[1:]))]
