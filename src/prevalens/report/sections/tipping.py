"""Which belief would change a call: one sentence, over a map if that has more to show."""

import numpy as np

from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.estimate import Estimate
from prevalens.questions.priors import TippingMap
from prevalens.questions.thresholds import Verdict
from prevalens.report.charts.kinds import Point, Regions, Scale, Tone
from prevalens.report.document import Block, Figure, Paragraph, Table
from prevalens.report.numbers import figures, worth
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import decisions, thresholds

_NEARLY_BLANK = 0.8
"""The share of a map that one call must cover for a sentence to say as much."""


def blocks(prior: Estimate, tipping: TippingMap, name: str, say: Phrasebook) -> list[Block]:
    subject, labels, tones = _calls(tipping, say)
    title = _sentence(tipping, subject, say)
    if _largest_share(tipping) >= _NEARLY_BLANK:
        return [Paragraph(say("text.sentence", clause=title))]
    here = [Point(prior.mean, max(prior.worth_tests, 1), say("name.as_stated"), "main")]
    chart = Regions(
        say.rate_scale((0, tipping.top), say("tipping.x")),
        Scale(
            say("tipping.y"),
            lambda tests: say.number(worth(tests)),
            (1, tipping.strengths[-1]),
            log=True,
        ),
        tipping.strengths,
        tipping.borders,
        [say("tipping.region", verdict=label) for label in labels],
        tones,
        here if len(prior.components) == 1 and prior.mean <= tipping.top else [],
    )
    return [
        Figure(name, title, say("tipping.alt", title=title), chart, say("tipping.note")),
        _table(tipping, subject, labels, say),
    ]


def _calls(tipping: TippingMap, say: Phrasebook) -> tuple[str, list[str], list[Tone]]:
    """What is being decided; then its calls and their colours, from a low figure to a high one."""
    call = tipping.call
    if isinstance(call, DecisionAnswer):
        subject = say("tipping.decision", **decisions.words(call, say))
        return subject, [say("verdict.enough"), say("verdict.not_enough")], ["neutral", "alert"]
    order = [Verdict.MET, Verdict.UNCLEAR, Verdict.NOT_MET]
    if call.asked.side == "above":
        order.reverse()
    return (
        say("tipping.rule", **thresholds.words(call, say)),
        [say(f"verdict.{verdict}") for verdict in order],
        [thresholds.tone(verdict, is_high=verdict is order[-1]) for verdict in order],
    )


def _sentence(tipping: TippingMap, subject: str, say: Phrasebook) -> str:
    def rate(value: float) -> str:
        return say.numbers.with_unit(figures(value * say.numbers.scale))

    if tip := tipping.tip:
        believed, tests = rate(tip.estimate), worth(tip.tests)
        return say(
            "tipping.tip", subject=subject, estimate=believed, upwards=tip.upwards, worth=tests
        )
    strongest = worth(tipping.strengths[-1])
    return say("tipping.none", subject=subject, top=rate(tipping.top), worth=strongest)


def _largest_share(tipping: TippingMap) -> float:
    """Of the map's area, under any one call."""
    edges = [0.0, *(float(border.mean()) for border in tipping.borders), tipping.top]
    return float(np.diff(edges).max() / tipping.top)


def _table(tipping: TippingMap, subject: str, labels: list[str], say: Phrasebook) -> Table:
    """Only the strengths at which some call changes."""
    header = [
        say("tipping.y"),
        *(say("tipping.column", a=a, b=b) for a, b in zip(labels, labels[1:])),
    ]
    rows = []
    for tests, *borders in zip(tipping.strengths, *tipping.borders):
        cells = [say.numbers.raw(at) if 0 < at < tipping.top else "" for at in borders]
        if any(cells):
            rows.append([say.number(worth(tests)), *(c or say("tipping.off_map") for c in cells)])
    return Table(
        say("tipping.table", subject=subject), header, rows, "r" * len(header), folded=True
    )
