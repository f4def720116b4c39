"""The overview of a split scenario, composed from its Collection: which areas need attention?"""

from prevalens.collection.areas import Collection
from prevalens.report import front
from prevalens.report.document import Block, Bullets, Document, Item, Paragraph, Section, Shown
from prevalens.report.links import Links, by_area
from prevalens.report.overview import total
from prevalens.report.overview.card import card
from prevalens.report.overview.maps import area_map
from prevalens.report.overview.points import main_points
from prevalens.report.overview.ranking import ranking
from prevalens.report.overview.table import table
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import series_charts
from prevalens.report.sections.groups import MOST_DRAWN
from prevalens.report.sections.methodology import accounting
from prevalens.report.sections.small_counts import explanation
from prevalens.report.wording import Wording

_DRAWN_FIRST = 14
_SPARKS_IN_BRIEFING = 100


def overview(collection: Collection, links: Links, wording: Wording) -> Document:
    scenario = collection.scenario
    say = Phrasebook(scenario, wording, collection.is_pooled)
    main = main_points(collection, say)
    drawn = area_map(collection, by_area(links, scenario.split_by), say)
    lead, *_ = [drawn] if drawn else [*ranking(collection, _DRAWN_FIRST, say), None]
    sections = _total(collection, say)
    for number, one in enumerate((collection, *collection.others), 1):
        name = "areas" if number == 1 else f"areas-{number}"
        heading = say("overview.areas", column=one.scenario.split_by)
        on_page: list[Block] = [table(one, by_area(links, one.scenario.split_by), say)]
        if number == 1 and (drawn or len(one.areas) > _DRAWN_FIRST):
            on_page += ranking(one, MOST_DRAWN, say)
        in_briefing = [table(one, {}, say, len(one.areas) <= _SPARKS_IN_BRIEFING)]
        sections.append(Section(name, heading, heading, on_page, Shown.PAGE))
        sections.append(Section(name, heading, heading, in_briefing, Shown.BRIEFING))

    every, heading = notes(collection, say), say("overview.reading")
    said = {point.lead for point in main.items}
    reading: list[Block] = [Bullets(every), *accounting(scenario.data.account, say)]
    unsaid = Bullets([note for note in every if note.lead not in said])
    sections.append(Section("reading", heading, heading, reading, folded=True))
    sections.append(Section("reading", heading, heading, [unsaid], Shown.BRIEFING))
    own_card = card(collection, main.items[0].lead, main.figures[0], say)
    return front.document(main, sections, own_card, say, lead)


def _total(collection: Collection, say: Phrasebook) -> list[Section]:
    whole = collection.total
    if whole is None or len(collection.areas) < 2:
        return []
    level, topic = total.level(collection, whole, say), say("total.heading")
    heading = (
        say.labelled(topic, say.parts(whole.estimate).middle) if whole.can_be_judged else topic
    )
    points = [*total.course(collection, whole, say), *total.calls(collection, whole, say)]
    figures = total.series(whole, say)
    blocks: list[Block] = [Paragraph(level.text), *([Bullets(points)] if points else []), *figures]
    seasons = series_charts.seasons(whole.findings, say) if figures else None
    on_page = [*blocks, *filter(None, [seasons]), *total.each_round(whole, say)]
    page = Section("total", topic, heading, on_page, Shown.PAGE)
    # With no longer view to show, the briefing's main points have said enough of it.
    return (
        [page, Section("total", topic, heading, blocks, Shown.BRIEFING)] if whole.trend else [page]
    )


def notes(collection: Collection, say: Phrasebook) -> list[Item]:
    scenario = collection.scenario
    notes = (
        [say.item("overview.rule")] if collection.areas and len(scenario.data.rounds) > 1 else []
    )
    if collection.total and (trend := collection.total.trend):
        notes.insert(0, say.item("course.rule", n=trend.back))
    notes.append(say.item(f"assume.{scenario.sampling or 'typical'}"))
    notes.append(
        say.item("assume.test_corrected" if scenario.test_accuracy else "assume.test_perfect")
    )
    if any(
        area.findings.counts.is_range
        for area in [*collection.members, *total.beyond(collection, say)]
    ):
        notes.append(explanation(say, bool(scenario.clusters or scenario.adjust_for)))
    return notes
