"""The areas drawn in order, as a figure and as a card's sketch."""

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.report.charts import sketches
from prevalens.report.charts.kinds import Range, Role, Sketch
from prevalens.report.document import Figure
from prevalens.report.overview.areas import highest_first, named
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import ranged

_FLAGGED: dict[int, tuple[Role, str]] = {1: ("rise", "▲"), 0: ("main", ""), -1: ("fall", "▼")}


def ranking(collection: Collection, most: int, say: Phrasebook) -> list[Figure]:
    ranked = highest_first(collection.members)
    if not (drawn := ranked[:most]):
        return []
    top, unranked = drawn[0], len(collection.areas) - len(ranked)
    title = say(
        "overview.figure_none" if top.estimate.bound == "upper" else "overview.figure",
        top=named(top, say),
        highest=say.parts(top.estimate).middle,
        limited=top.estimate.bound == "lower",
        ranked=len(ranked),
        unranked=unranked,
    )
    alt = say.series(say.labelled(a.name, say.parts(a.estimate).middle) for a in drawn[:12])
    flagged = say.when(any(area.flag for area in drawn), "overview.note_flagged")
    cut = say.when(len(ranked) > most, "groups.cut", shown=most, all=len(ranked))
    name = f"areas-top-{most}" if cut else "areas"  # a drawing is shared by name
    return [Figure(name, title, alt, say.forest(list(map(_line, drawn))), join([flagged, cut]))]


def sketch(collection: Collection, say: Phrasebook) -> Sketch | None:
    rising = highest_first(collection.members)[::-1]
    if len(rising) < 2:
        return None
    ends = [
        say("overview.end", name=area.name, middle=say.parts(area.estimate).middle)
        for area in (rising[0], rising[-1])
    ]
    return sketches.fence(list(map(_line, rising)), ends)


def _line(area: Member) -> Range:
    role, arrow = _FLAGGED[area.flag or 0]
    return ranged(join([area.name, arrow]), area.estimate, role=role)
