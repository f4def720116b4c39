"""Several conditions in one document: a row for each, a panel for each, and then every area."""

from collections.abc import Sequence
from dataclasses import replace

from prevalens.collection.bulletin import Bulletin
from prevalens.report import front
from prevalens.report.bulletin import summary
from prevalens.report.bulletin.condition import ConditionView
from prevalens.report.bulletin.grid import grids
from prevalens.report.bulletin.panel import panel
from prevalens.report.bulletin.together import together
from prevalens.report.card import calls
from prevalens.report.document import (
    Bullets,
    Card,
    Document,
    Item,
    KeyFigure,
    MainPoints,
    Section,
    Shown,
)
from prevalens.report.links import Links, within
from prevalens.report.overview import notes, total
from prevalens.report.overview.card import card
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import rounds
from prevalens.report.wording import Wording


def bulletin(found: Bulletin, links: Links, wording: Wording) -> Document:
    dated = found.scenario.model_copy(update={"data": found.latest.scenario.data})
    say = Phrasebook(dated, wording, found.is_pooled)
    conditions = [
        ConditionView(
            one,
            within(links, one.scenario.title),
            Phrasebook(one.scenario, wording, one.is_pooled),
            found.is_behind(one),
        )
        for one in found.conditions
    ]
    main = MainPoints(summary.main_points(conditions, say))
    sections = [panel(one, number, len(conditions)) for number, one in enumerate(conditions, 1)]
    shown = Shown.PAGE | Shown.BRIEFING
    for index, column in enumerate(found.scenario.split_columns):
        heading, tables = say("overview.areas", column=column), grids(conditions, index, say)
        sections.append(Section(f"areas-{index + 1}", heading, heading, tables, shown))
    heading, reading = say("overview.reading"), [Bullets(_notes(conditions, main))]
    sections.append(Section("reading", heading, heading, reading, shown, folded=True))
    own_card = _card(found, conditions, main, say)
    figure, table = together(conditions, say), summary.table(conditions, say)
    return front.document(main, sections, own_card, say, figure, table)


def _notes(conditions: Sequence[ConditionView], main: MainPoints) -> list[Item]:
    """One that holds for only some conditions names them."""
    each = [notes(one.found, one.say) for one in conditions]
    found = [
        note if all(note in own for own in each) else one.labelled(note)
        for one, given in zip(conditions, each)
        for note in given
    ]
    return [note for note in dict.fromkeys(found) if note not in main.items]


def _figure(condition: ConditionView) -> KeyFigure:
    found, say = condition.found, condition.say
    if found.total and found.total.can_be_judged:
        return total.key_figure(found, found.total, say)
    return KeyFigure("", say("map.no_estimate"))


def _card(
    found: Bulletin, conditions: Sequence[ConditionView], main: MainPoints, say: Phrasebook
) -> Card:
    """Its figure is that of the first condition that calls for action, or else of the first."""
    leading = next((one for one in conditions if one.actions), conditions[0])
    cards = {
        one.name: card(one.found, main.items[0].lead, _figure(one), one.say) for one in conditions
    }
    own, whole = cards[leading.name], leading.found.total
    every, actions = calls([one.labelled(p) for one in conditions for p in one.calls], say)
    date, iso_date = front.data_date(say.scenario, say)
    names = say.listing([one.name for one in conditions])
    return replace(
        own,
        title=found.scenario.title,
        about=say.capital(say("bulletin.about", names=names)),
        figure_label=say.labelled(say.aside(leading.name, leading.behind), own.figure_label),
        date=date,
        iso_date=iso_date,
        verdicts=every,
        actions=actions,
        failed_checks=[say.labelled(n, one) for n, c in cards.items() for one in c.failed_checks],
        warnings=[
            say.labelled(one.name, words)
            for one in conditions
            for words in filter(None, [one.behind, *cards[one.name].warnings])
        ],
        areas=list(dict.fromkeys([*cards, *(area for c in cards.values() for area in c.areas)])),
        sketch=rounds.sketch(whole.findings, leading.say) if whole else None,
    )
