"""Above or below each threshold, and the verdict of each rule."""

from collections.abc import Iterator

import numpy as np

from prevalens.questions.results import Results
from prevalens.questions.thresholds import ThresholdAnswer, Verdict
from prevalens.report.charts.kinds import Dots, Guide
from prevalens.report.document import (
    Block,
    Bullets,
    Figure,
    Item,
    KeyFigure,
    Paragraph,
    Section,
    Table,
)
from prevalens.report.numbers import percent
from prevalens.report.sections.part import Part, Rank
from prevalens.report.voice import Voice, join

_DOTS = 50


def words(answer: ThresholdAnswer, say: Voice) -> dict[str, str]:
    """The level, the side asked about, and the chance of that side."""
    asked = answer.asked
    return {
        "level": say.level(asked.level),
        "side": say("threshold.above" if asked.below is None else "threshold.below"),
        "other_side": say("threshold.below" if asked.below is None else "threshold.above"),
        "chance": chance_of(answer, answer.chance, say),
        "certainty": percent(asked.certainty),
    }


def chance_of(answer: ThresholdAnswer, chance: float, say: Voice) -> str:
    certainty = answer.asked.certainty
    limit = (certainty if chance > 0.5 else 1 - certainty) if answer.verdict else None
    return say.chance(chance, limit, answer.effective_draws)


def sentence(answer: ThresholdAnswer, say: Voice) -> str:
    """The chance and any verdict, in one breath."""
    return say("threshold.brief", verdict=verdict_word(answer, say), **words(answer, say))


def verdict_word(answer: ThresholdAnswer, say: Voice) -> str:
    return say(f"verdict.{answer.verdict}") if answer.verdict else ""


def parts(results: Results, say: Voice) -> Iterator[Part]:
    answers = results.calls.thresholds
    if not answers:
        return
    points = [_point(results, index, say) for index in range(len(answers))]
    first = results.calls.leading or 0
    figure = _figure(results, answers[first], say)
    others = [point for index, point in enumerate(points) if index != first]
    blocks: list[Block] = [
        Paragraph(points[first].text),
        figure,
        *[Bullets(others)] * bool(others),
        _table(results, say),
    ]
    section = Section("thresholds", say("threshold.topic"), points[first].lead.rstrip("."), blocks)
    facts = [(say("threshold.fact", **words(a, say)), with_verdict(a, say)) for a in answers]
    rules = [point for point, answer in zip(points, answers) if answer.verdict]
    values = words(answers[first], say)
    detail = say("threshold.key_needs", **values) if rules else ""
    yield Part(
        Rank.ACTION if rules else Rank.EXTRA,
        section,
        rules or [points[first]],
        KeyFigure(values["chance"], say("threshold.key", **values), detail),
        figure,
        facts,
        [
            say("threshold.card", verdict=verdict_word(a, say), close=a.close_call, **words(a, say))
            for a in answers
            if a.verdict
        ],
    )


def with_verdict(answer: ThresholdAnswer, say: Voice) -> str:
    return join([chance_of(answer, answer.chance, say), _aside(answer, say)])


def _aside(answer: ThresholdAnswer, say: Voice) -> str:
    return f"({verdict_word(answer, say)})" if answer.verdict else ""


def _point(results: Results, index: int, say: Voice) -> Item:
    answer = results.calls.thresholds[index]
    asked, values = answer.asked, words(answer, say)
    latest = ""
    if results.latest:
        alone = results.latest.thresholds[index]
        found = words(alone, say)
        if not answer.verdict and answer.below > answer.above:  # the side that the lead names
            found |= {"side": found["other_side"], "chance": chance_of(alone, alone.below, say)}
        latest = say("threshold.latest", verdict=verdict_word(alone, say), **found)
    other = chance_of(answer, answer.other_chance, say)
    if answer.verdict is None:
        is_above = answer.above >= answer.below
        likelier = {
            "word": say.numbers.likelihood(max(answer.above, answer.below)),
            "likelier_side": values["side" if is_above else "other_side"],
            "likelier_chance": values["chance"] if is_above else other,
        }
        combined = bool(results.latest)
        return say.item("threshold.plain", latest, combined=combined, **values, **likelier)

    is_unfounded = results.has_tests and not results.headline_counts.positive and answer.above > 0.5
    is_unfounded &= not results.is_trend
    action = {Verdict.MET: asked.then, Verdict.NOT_MET: asked.otherwise}.get(answer.verdict)
    fallback = asked.otherwise if answer.verdict is Verdict.UNCLEAR else None
    return say.item(
        f"threshold.{answer.verdict}",
        say("threshold.no_positives") * (is_unfounded and answer.verdict is not Verdict.UNCLEAR),
        _close_call(results, index, say),
        latest,
        action=(action or "").rstrip("."),
        otherwise=(fallback or "").rstrip("."),
        other_chance=other,
        **values,
    )


def _close_call(results: Results, index: int, say: Voice) -> str:
    answer = results.calls.thresholds[index]
    for calls in results.alternatives.values():
        if (other := calls.thresholds[index]).verdict != answer.verdict:
            chance = other.other_chance if answer.verdict is Verdict.NOT_MET else other.chance
            return say("close_call.prior", chance=chance_of(other, chance, say))
    return say("close_call.simulation") if answer.close_call else ""


def _figure(results: Results, answer: ThresholdAnswer, say: Voice) -> Figure:
    level = answer.asked.level
    values = results.calls.prevalence.distribution.quantile((np.arange(_DOTS) + 0.5) / _DOTS)
    above = int(np.sum(values > level))
    counts = {"above": above, "below": _DOTS - above, "dots": _DOTS, "level": say.level(level)}
    chart = Dots(
        say.rate_scale(),
        values,
        Guide(level, say.level(level)),
        say("threshold.dots_below", **counts),
        say("threshold.dots_above", **counts),
    )
    title = say("threshold.figure", **counts)
    return Figure("threshold", title, say("threshold.alt", **counts), chart, say("threshold.note"))


def _table(results: Results, say: Voice) -> Table:
    answers = results.calls.thresholds
    has_rules = any(answer.verdict for answer in answers)
    header = say.columns("threshold", "below", "above", *["verdict"] * has_rules)
    rows = [
        [say.level(a.asked.level), chance_of(a, a.below, say), chance_of(a, a.above, say)]
        + [verdict_word(a, say)] * has_rules
        for a in answers
    ]
    if results.latest:
        header += say.columns("above_latest")
        for row, alone in zip(rows, results.latest.thresholds):
            row.append(join([chance_of(alone, alone.above, say), _aside(alone, say)]))
    align = "lrr" + "l" * has_rules + "r" * bool(results.latest)
    return Table(say("threshold.table"), header, rows, align)
