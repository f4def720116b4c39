"""What a report and an overview share: the title, who was tested and when, and the opening."""

from collections.abc import Sequence

from prevalens.report.document import (
    Block,
    Card,
    Document,
    Figure,
    MainPoints,
    Prose,
    Section,
    Shown,
    Table,
)
from prevalens.report.folding import shortened
from prevalens.report.phrasebook import Phrasebook
from prevalens.scenario.model import Scenario
from prevalens.scenario.spacing import usual_unit
from prevalens.scenario.tally import Counts


def document(
    main: MainPoints,
    sections: Sequence[Section],
    card: Card,
    say: Phrasebook,
    figure: Figure | None = None,
    table: Table | None = None,
) -> Document:
    """The author's words go around the main points and their figure, and `sections` after them."""
    scenario, heading = say.scenario, say("main.heading")
    blocks: list[Block] = [block for block in (table, main, figure) if block]
    opening = [
        *_authors("recommendation", Shown.EVERYWHERE, say),
        Section("main-points", heading, heading, blocks, Shown.EVERYWHERE),
        *_authors("description", Shown.PAGE | Shown.BRIEFING, say),
    ]
    author = scenario.author or ""
    source = say("about.source", title=card.title, author=author, date=card.date)
    return Document(
        card.title,
        card.about,
        author,
        card.date,
        source,
        [*opening, *(shortened(section, main.items, figure) for section in sections)],
        card,
        scenario.draft,
        say.wording.language,
    )


def about(scenario: Scenario, counts: Counts, say: Phrasebook) -> str:
    if not counts.tested:
        return say.capital(say("about.untested"))
    rounds = len(scenario.data.rounds)
    key = "several.size" if scenario.tests else "about.size"
    size = say(key, tested=counts.tested, rounds=rounds if rounds > 1 else "")
    return say.capital(say("about.line", size=size))


def data_date(scenario: Scenario, say: Phrasebook) -> tuple[str, str]:
    """In words, and as an ISO date to sort by."""
    data = scenario.data
    # A date that only labels a longer period is not the day that the data stop.
    is_longer = (scenario.period or usual_unit(data.rounds) or "day") != "day"
    is_label = is_longer and data.last_date in [one.date for one in data.rounds]
    if data.last_date and not is_label:
        return say("about.date", date=data.last_date), data.last_date.isoformat()
    if data.rounds and (date := data.rounds[-1].date):
        return say("about.latest_round", round=say.round(data.rounds[-1])), date.isoformat()
    return "", ""


def _authors(name: str, shown: Shown, say: Phrasebook) -> list[Section]:
    markdown, heading = getattr(say.scenario, name), say(f"about.{name}")
    return [Section(name, heading, heading, [Prose(markdown)], shown)] if markdown else []
