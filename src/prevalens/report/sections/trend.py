"""The direction, the peak and a year ago."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Headline
from prevalens.questions.trend import Movement, Trend
from prevalens.questions.unfinished import Unfinished
from prevalens.report.document import Item, KeyFigure
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.comparison import difference, only_leans
from prevalens.report.sections.part import Part, Rank

WAYS = {1: "rising", -1: "falling", 0: "unclear"}


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    """Its main point is given with the latest change, by `rounds`."""
    trend, facts, key_figure = findings[Trend], [], None
    if (movement := trend.movement) and _has_size(movement) and not only_leans(movement):
        size = difference(movement, say)
        facts.append((say("trend.fact", n=trend.back), size["span"]))
        if trend.direction:
            label = say("trend.key", n=trend.back)
            detail = say("estimate.key_range", range=size["span"])
            way = "change.key_rise" if trend.direction > 0 else "change.key_fall"
            key_figure = KeyFigure(say(way, **size), label, detail)
    if trend.year_ago:
        facts.append((say("trend.fact_year_ago"), say.quote(trend.year_ago.prevalence)))
    yield Part(Rank.CHANGE, key_figure=key_figure, facts=facts)


def point(findings: Findings, say: Phrasebook) -> Item:
    trend, sentences = findings[Trend], []
    if (movement := trend.movement) is None:
        return Item(say("trend.unknown"), year_ago(trend, say))
    if only_leans(movement):
        sentences.append(say("change.only_leans"))
    elif _has_size(movement):
        sentences.append(
            say(
                "trend.went" if trend.direction else "trend.fits",
                n=trend.back,
                same_days=bool(findings.get(Unfinished)),
                then=in_passing(movement.then, say),
                now=say.parts(movement.now).middle,
                span=difference(movement, say)["span"],
            )
        )
    peak, now = trend.peak, findings[Headline].estimate
    is_past = peak and peak.prevalence.median > now.upper and peak.prevalence.lower > now.median
    is_first = peak and peak.round == findings.scenario.data.rounds[0]
    if peak and is_past and not is_first and peak.prevalence.quoted is not None:
        middle = in_passing(peak.prevalence, say)
        sentences.append(say("trend.peak", middle=middle, round=say.round(peak.round)))
    sentences.append(year_ago(trend, say))
    is_level = "weekday" in findings.model.features and "jump" not in findings.model.features
    sentences.append(say.when(is_level, "trend.level"))
    return Item(say(f"trend.{WAYS[trend.direction]}"), join(sentences))


def certainty(findings: Findings, say: Phrasebook) -> str:
    """For the section: how the direction was judged."""
    trend = findings[Trend]
    if not (trend.movement and findings.model.is_trend):
        return ""
    chance = say.chance(
        trend.movement.chance_rising, draws=trend.movement.difference.effective_draws
    )
    return say("trend.chance", chance=chance, round=say.round(trend.since))


def year_ago(trend: Trend, say: Phrasebook) -> str:
    if not trend.year_ago or trend.year_ago.prevalence.quoted is None:
        return ""
    return say("trend.year_ago", middle=in_passing(trend.year_ago.prevalence, say))


def in_passing(estimate: Estimate, say: Phrasebook) -> str:
    """An earlier round's figure, without the digits that a vast sample would allow."""
    if (quoted := estimate.quoted) is None:
        return say.parts(estimate).middle
    slack = 0.03 * min(quoted, 1 - quoted)
    ends = min(estimate.lower, quoted - slack), max(estimate.upper, quoted + slack)
    return say.range(quoted, *ends, estimate.error).middle


def _has_size(movement: Movement) -> bool:
    return None not in (movement.now.quoted, movement.then.quoted)
