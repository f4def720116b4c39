"""What heads a report or an overview: who was tested, when, and the author's own words."""

from prevalens.report.document import Prose, Section, Shown
from prevalens.report.numbers import count
from prevalens.report.voice import Voice, capital
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts


def about(scenario: Scenario, counts: Counts | None, say: Voice) -> str:
    rounds = len(scenario.data.rounds)
    subject = capital(say("about.subject"))
    if counts is None or not counts.tested:
        return subject
    size = say(
        "about.size", tested=count(counts.tested), rounds=count(rounds) if rounds > 1 else ""
    )
    return say("about.line", subject=subject, size=size)


def data_date(scenario: Scenario, say: Voice) -> tuple[str, str]:
    """In words, and as an ISO date to sort by."""
    data = scenario.data
    if data.last_date:
        return say("about.date", date=say.day(data.last_date)), data.last_date.isoformat()
    if data.rounds and (date := data.rounds[-1].date):
        return say("about.latest_round", round=data.rounds[-1].name), date.isoformat()
    return "", ""


def authors_words(scenario: Scenario, say: Voice) -> tuple[list[Section], list[Section]]:
    """What goes above the main points, and what goes below."""

    def section(name: str, shown: Shown) -> list[Section]:
        markdown, heading = getattr(scenario, name), say(f"about.{name}")
        return [Section(name, heading, heading, [Prose(markdown)], shown)] if markdown else []

    return (
        section("recommendation", Shown.EVERYWHERE),
        section("description", Shown.PAGE | Shown.BRIEFING),
    )
