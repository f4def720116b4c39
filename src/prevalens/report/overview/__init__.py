"""The overview of a split scenario, composed from its Collection: which areas need attention?"""

from collections.abc import Mapping, Sequence

from prevalens.collection import Collection
from prevalens.report import front
from prevalens.report.document import Block, Bullets, Document, Item, Section, Shown
from prevalens.report.overview.card import card
from prevalens.report.overview.points import main_points
from prevalens.report.overview.ranking import ranking
from prevalens.report.overview.table import table
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.groups import MOST_DRAWN
from prevalens.report.sections.methodology import accounting
from prevalens.report.sections.small_counts import explanation
from prevalens.report.wording import Wording

_DRAWN_IN_BRIEFING = 14
_SPARKS_IN_BRIEFING = 100


def overview(collection: Collection, links: Mapping[str, str], wording: Wording) -> Document:
    scenario = collection.scenario
    say = Phrasebook(scenario, wording, collection.is_pooled)
    main = main_points(collection, say)

    def section(name: str, blocks: Sequence[Block], shown: Shown) -> Section:
        heading = say(f"overview.{name}", column=scenario.split_by)
        return Section(name, heading, heading, blocks, shown)

    notes = _notes(collection, say)
    said = {point.lead for point in main.items}
    on_page: list[Block] = [table(collection, links, say), *ranking(collection, MOST_DRAWN, say)]
    in_briefing: list[Block] = [
        table(collection, {}, say, len(collection.areas) <= _SPARKS_IN_BRIEFING),
        *ranking(collection, _DRAWN_IN_BRIEFING, say),
    ]
    sections = [
        section("areas", on_page, Shown.PAGE),
        section("areas", in_briefing, Shown.BRIEFING),
        section("reading", [Bullets(notes), *accounting(scenario.data.account, say)], Shown.PAGE),
        section("reading", [Bullets([n for n in notes if n.lead not in said])], Shown.BRIEFING),
    ]
    return front.document(main, sections, card(collection, main, say), say)


def _notes(collection: Collection, say: Phrasebook) -> list[Item]:
    scenario = collection.scenario
    notes = [say.item("overview.rule")] if len(scenario.data.rounds) > 1 else []
    notes.append(say.item(f"assume.{scenario.sampling or 'typical'}"))
    notes.append(
        say.item("assume.test_corrected" if scenario.test_accuracy else "assume.test_perfect")
    )
    if any(area.findings.counts.is_range for area in collection.members):
        notes.append(explanation(say, bool(scenario.clusters or scenario.adjust_for)))
    return notes
