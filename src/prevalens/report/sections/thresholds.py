"""Above or below each threshold, and the verdict of each rule."""

from collections.abc import Iterator

import numpy as np

from prevalens.findings import Findings
from prevalens.inference.quasi_random import midpoints
from prevalens.questions.headline import Densities, Headline
from prevalens.questions.thresholds import (
    ThresholdAnswer,
    ThresholdFinding,
    Verdict,
    leading,
)
from prevalens.report.charts.kinds import Dots, Guide, Tone
from prevalens.report.document import (
    Block,
    Bullets,
    Figure,
    Item,
    KeyFigure,
    Paragraph,
    Table,
)
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import official
from prevalens.report.sections.part import Part, Rank, called, finding
from prevalens.report.wording import Values

_DOTS = 50
_MOST_FACTS = 4


def words(answer: ThresholdAnswer, say: Phrasebook) -> dict[str, str]:
    """The level, the side asked about, and the chance of that side."""
    asked = answer.asked
    return {
        "level": say.level(asked.level),
        "side": say(f"threshold.{asked.side}"),
        "other_side": say("threshold.below" if asked.side == "above" else "threshold.above"),
        "chance": chance_of(answer, answer.chance, say),
        "certainty": say.percent(asked.certainty),
    }


def chance_of(answer: ThresholdAnswer, chance: float, say: Phrasebook) -> str:
    if answer.is_unfounded:
        return say("threshold.not_known")
    certainty = answer.asked.certainty
    limit = (certainty if chance > 0.5 else 1 - certainty) if answer.verdict else None
    return say.chance(chance, limit, answer.effective_draws)


def sentence(answer: ThresholdAnswer, say: Phrasebook) -> str:
    """The chance and any verdict, in one breath."""
    return say("threshold.brief", verdict=verdict_word(answer, say), **words(answer, say))


def verdict_word(answer: ThresholdAnswer, say: Phrasebook) -> str:
    return say(f"verdict.{answer.verdict}") if answer.verdict else ""


def tone(verdict: Verdict | None, is_high: bool) -> Tone:
    """A rule is coloured by its side: high is the alert, whether that means met or not met."""
    if verdict is Verdict.UNCLEAR:
        return "doubt"
    return "alert" if is_high else "calm" if verdict is Verdict.MET else "neutral"


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found = findings.all(ThresholdFinding)
    answers = [one.own for one in found]
    points = [called(one, _point(findings, one, say)) for one in found]
    first = (leading(found) or found[0]).index
    figure = None if answers[first].is_unfounded else _figure(findings, answers[first], say)
    others = [point for index, point in enumerate(points) if index != first]
    blocks: list[Block] = [Paragraph(points[first].text), *filter(None, [figure])]
    if others:
        blocks.append(Bullets(others))
    blocks.append(_table(found, say))
    # Those nearest the estimate come first: they say most, and the rest may be cut short.
    nearest = sorted(range(len(answers)), key=lambda i: -min(answers[i].above, answers[i].below))
    rules = [index for index in nearest if answers[index].verdict]
    if len(rules) <= _MOST_FACTS:
        rules.sort()
    facts = [
        (say("threshold.fact", **words(answers[i], say)), with_verdict(answers[i], say))
        for i in sorted(nearest[:_MOST_FACTS])
    ]
    values = _stressed(answers[first], answers[first], say)
    label = say("threshold.key", **values)
    key_figure = KeyFigure(
        values["chance"], label, say.when(rules, "threshold.key_needs", **values)
    )
    if answers[first].is_official:
        key_figure = official.key_figure(answers[first], verdict_word(answers[first], say), say)
    facts[:0] = [
        (official.name(one, say), say.aside(official.brief(one, say), verdict_word(one, say)))
        for one in answers
        if one.is_official
    ]
    yield Part(
        Rank.ACTION if rules else Rank.EXTRA,
        finding("thresholds", say("threshold.topic"), points[first], blocks, say),
        [points[index] for index in rules or [first]],
        key_figure if figure or answers[first].is_official else None,
        figure,
        facts,
    )


def _stressed(answer: ThresholdAnswer, main: ThresholdAnswer, say: Phrasebook) -> dict[str, str]:
    """The words for a rule's own side or, with no rule, for the side that `main` finds likelier."""
    values = words(answer, say)
    if main.verdict or main.is_unfounded or main.chance >= main.other_chance:
        return values
    return values | {
        "side": values["other_side"],
        "chance": chance_of(answer, answer.other_chance, say),
    }


def with_verdict(answer: ThresholdAnswer, say: Phrasebook) -> str:
    """A programme's verdict does not follow from the chance, so it is not set beside it."""
    verdict = "" if answer.is_official else verdict_word(answer, say)
    return say.aside(chance_of(answer, answer.chance, say), verdict)


def _point(findings: Findings, found: ThresholdFinding, say: Phrasebook) -> Item:
    answer = found.own
    values = _stressed(answer, answer, say)
    if answer.is_official:
        return official.point(answer, values, say)
    if answer.is_unfounded:
        headline = findings[Headline]
        why = "few" if headline.is_few else "none" if headline.counts.positive == 0 else "all"
        text = say(f"threshold.unfounded.{why}", **values)
        if answer.verdict is None or (answer.hints_high and not answer.action):
            return Item(say("threshold.unknown", **values), text)
        return Item(
            say("threshold.unclear.lead", otherwise=say.clause(answer.action), **values), text
        )
    if answer.verdict is None:
        word = say.numbers.likelihood(max(answer.above, answer.below))
        return say.item("threshold.plain", word=word, **values)

    none_found = findings[Headline].counts.tested and findings[Headline].counts.positive == 0
    is_assumed = none_found and answer.above > 0.5 and answer.verdict is not Verdict.UNCLEAR
    is_unclear = answer.verdict is Verdict.UNCLEAR
    return say.item(
        f"threshold.{answer.verdict}",
        say.when(is_assumed and not findings.model.is_trend, "threshold.no_positives"),
        say.when(answer.official, "official.unknown"),
        _close_call(found, say),
        action="" if is_unclear else say.clause(answer.action),
        otherwise=say.clause(answer.action) if is_unclear else "",
        other_chance=chance_of(answer, answer.other_chance, say),
        **values,
    )


def _close_call(found: ThresholdFinding, say: Phrasebook) -> str:
    if other := found.dissent:
        chance = other.other_chance if found.own.verdict is Verdict.NOT_MET else other.chance
        return say.close_call(chance_of(other, chance, say), other.above - found.own.above)
    return say.when(found.close_call, "close_call.simulation")


def _figure(findings: Findings, answer: ThresholdAnswer, say: Phrasebook) -> Figure:
    level = answer.asked.level
    values = findings[Densities].prevalence.own.quantile(midpoints(_DOTS))
    above = int(np.sum(values >= level))
    counts: Values = {
        "above": above,
        "below": _DOTS - above,
        "dots": _DOTS,
        "level": say.level(level),
    }
    chart = Dots(
        say.rate_scale(),
        values,
        Guide(level, say.level(level)),
        say("threshold.dots_below", **counts),
        say("threshold.dots_above", **counts),
    )
    title = say(
        "threshold.figure",
        **_stressed(answer, answer, say),
    )
    return Figure("threshold", title, say("threshold.alt", **counts), chart, say("threshold.note"))


def _table(found: list[ThresholdFinding], say: Phrasebook) -> Table:
    answers = [one.own for one in found]
    columns = [
        ("threshold", "l", [say.level(a.asked.level) for a in answers]),
        ("below", "r", [chance_of(a, a.below, say) for a in answers]),
        ("above", "r", [chance_of(a, a.above, say) for a in answers]),
    ]
    if any(answer.is_official for answer in answers):
        figures = [official.brief(a, say) if a.is_official else "" for a in answers]
        columns.append(("official", "r", figures))
    if any(answer.verdict for answer in answers):
        columns.append(("verdict", "l", [_rule(a, say) for a in answers]))
    names, align, texts = zip(*columns)
    return Table(say("threshold.table"), say.columns(*names), list(zip(*texts)), "".join(align))


def _rule(answer: ThresholdAnswer, say: Phrasebook) -> str:
    found = verdict_word(answer, say)
    return say.when(found, "threshold.rule", verdict=found, **words(answer, say))
