"""The overview of a split scenario, composed from its Collection: which areas changed?"""

from collections.abc import Mapping, Sequence

from prevalens.collection import Collection, Member
from prevalens.report import front
from prevalens.report.charts import sketches
from prevalens.report.charts.kinds import Range, Sketch
from prevalens.report.document import (
    Block,
    Bullets,
    Card,
    Document,
    Figure,
    Item,
    MainPoints,
    Paragraph,
    Section,
    Shown,
)
from prevalens.report.overview.areas import faults, highest_first
from prevalens.report.overview.points import main_points, verdicts
from prevalens.report.overview.table import table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.groups import MOST_DRAWN
from prevalens.report.sections.methodology import accounting
from prevalens.report.sections.part import shortened, verdict
from prevalens.report.wording import Values, Wording
from prevalens.scenario.tally import Counts

_IN_BRIEFING = 14


def overview(collection: Collection, links: Mapping[str, str], wording: Wording) -> Document:
    scenario = collection.scenario
    say = Phrasebook(scenario, wording, collection.is_pooled)
    areas = sorted(collection.members, key=lambda area: -abs(area.flag or 0))
    withheld = collection.withheld
    main = main_points(areas, withheld, say)

    def section(name: str, blocks: Sequence[Block], shown: Shown) -> Section:
        heading = say(f"overview.{name}", column=scenario.split_by)
        return Section(name, heading, heading, blocks, shown)

    notes = _notes(withheld, say)
    said = {point.lead for point in main.items}
    sections = [
        section(
            "areas",
            [table(areas, withheld, links, say), *_forest(areas, MOST_DRAWN, say)],
            Shown.PAGE,
        ),
        section("areas", _in_brief(areas, withheld, say), Shown.BRIEFING),
        section("reading", [Bullets(notes), *accounting(scenario.data.account, say)], Shown.PAGE),
        section("reading", [Bullets([n for n in notes if n.lead not in said])], Shown.BRIEFING),
    ]
    return front.document(main, sections, _card(areas, collection.counts, main, say), say)


def _in_brief(areas: list[Member], withheld: list[str], say: Phrasebook) -> list[Block]:
    """A table that is cut short keeps the flagged changes, and then the highest estimates."""
    if len(areas) <= _IN_BRIEFING:
        return [table(areas, withheld, {}, say), *_forest(areas, _IN_BRIEFING, say)]
    kept = sorted(highest_first(areas), key=lambda area: -abs(area.flag or 0))[:_IN_BRIEFING]
    cut = Paragraph(say("overview.cut", shown=len(kept), all=len(areas)), "note")
    return [table(kept, [], {}, say), cut, *_forest(areas, _IN_BRIEFING, say)]


def _notes(withheld: list[str], say: Phrasebook) -> list[Item]:
    scenario = say.scenario
    notes = [say.item("overview.rule")] if len(scenario.data.rounds) > 1 else []
    notes.append(say.item(f"assume.{scenario.sampling or 'typical'}"))
    notes.append(
        say.item("assume.test_corrected" if scenario.test_accuracy else "assume.test_perfect")
    )
    if withheld:
        notes.append(Item(say("privacy.lead"), say("privacy.rows", least=scenario.min_count)))
    return notes


def _line(area: Member) -> Range:
    return ranged(area.name, area.estimate, role="second" if area.flag else "main")


def _forest(areas: list[Member], most: int, say: Phrasebook) -> list[Figure]:
    ranked = highest_first(areas)
    if not (drawn := ranked[:most]):
        return []
    top = say.parts(drawn[0].estimate)
    title = say("overview.figure", top=drawn[0].name, highest=top.middle, limited=not top.upper)
    alt = say.series(
        say.labelled(area.name, say.parts(area.estimate).middle) for area in drawn[:12]
    )
    flagged = say.when(any(area.flag for area in drawn), "overview.note_flagged")
    cut = say.when(len(ranked) > most, "groups.cut", shown=most, all=len(ranked))
    name = f"areas-top-{most}" if cut else "areas"  # a drawing is shared by name
    return [Figure(name, title, alt, say.forest(list(map(_line, drawn))), join([flagged, cut]))]


def _card(areas: list[Member], counts: Counts, main: MainPoints, say: Phrasebook) -> Card:
    date, iso_date = front.data_date(say.scenario, say)
    failed = []
    if failing := sum(bool(area.failed_checks) for area in areas):
        values: Values = {"faults": say.capital(faults(areas, say)), "all": len(areas)}
        failed.append(say("overview.failing_card", n=failing, **values))
    figure = main.figures[0]
    return Card(
        title=say.scenario.title,
        about=front.about(say.scenario, counts, say),
        headline=main.items[0].lead,
        figure=figure.value,
        figure_label=figure.label,
        figure_detail=figure.detail,
        order=None,
        date=date,
        iso_date=iso_date,
        verdicts=shortened([verdict(point, say) for point in verdicts(areas, say)], say),
        failed_checks=failed,
        sketch=_sketch(highest_first(areas)[::-1], say),
    )


def _sketch(rising: list[Member], say: Phrasebook) -> Sketch | None:
    if len(rising) < 2:
        return None
    ends = [
        say("overview.end", name=area.name, middle=say.parts(area.estimate).middle)
        for area in (rising[0], rising[-1])
    ]
    return sketches.fence(list(map(_line, rising)), ends)
