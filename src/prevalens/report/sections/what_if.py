"""The sliders. Each frame's sentence comes from the same wording as the report's own."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.decisions import DecisionFinding
from prevalens.questions.headline import Densities
from prevalens.questions.thresholds import ThresholdAnswer
from prevalens.questions.what_if import Firmness, NextRound, Positions, WhatIf
from prevalens.report import numbers
from prevalens.report.charts.kinds import Curves, Guide, Point
from prevalens.report.document import Block, Frame, Paragraph, Section, Slider
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import decisions, predictions, thresholds
from prevalens.report.sections.curves import Limits, density, span
from prevalens.report.sections.part import Part, Rank
from prevalens.scenario.ranges import exact

_POINTS = 64


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found = findings[WhatIf]
    blocks: list[Block] = [
        Paragraph(say("what_if.intro")),
        _threshold(findings, found.threshold, say),
    ]
    if decision := findings.get(DecisionFinding):
        blocks.append(_capacity(decision, say))
    if found.next_round:
        blocks.append(_next_round(findings, found.next_round, say))
    if found.firmness:
        blocks.append(_firmness(findings, found.firmness, say))
    section = Section("what-if", say("what_if.topic"), say("what_if.heading"), blocks, folded=True)
    yield Part(Rank.EXTRA, section)


def _backdrop(
    findings: Findings, limits: Limits, say: Phrasebook, is_context: bool = True
) -> Curves:
    prevalence = findings[Densities].prevalence.own
    label = say("name.reported") if is_context else ""
    curve = density(prevalence, limits, label, "context" if is_context else "main")
    return Curves(say.rate_scale(limits), None, [curve])


def _threshold(
    findings: Findings, positions: Positions[ThresholdAnswer], say: Phrasebook
) -> Slider:
    levels = [answer.asked.level for answer in positions.frames]
    low, high = span([findings[Densities].prevalence.own])
    frames = [
        Frame(say.level(level), thresholds.sentence(answer, say), [Guide(level, say.level(level))])
        for level, answer in zip(levels, positions.frames)
    ]
    chart = _backdrop(findings, (min(low, levels[0]), max(high, levels[-1])), say, is_context=False)
    label, alt = say("what_if.threshold.label"), say("what_if.threshold.alt")
    return Slider("slide-threshold", label, alt, chart, frames, positions.start)


def _capacity(found: DecisionFinding, say: Phrasebook) -> Slider:
    frames = []
    for answer in found.curve:
        values = decisions.words(answer, say)
        marker = Point(answer.available, answer.risk, decisions.risk(answer, say))
        available = say.number(answer.available)
        frames.append(Frame(available, say("decision.brief", **values), [marker]))
    chart = decisions.risk_chart(found, say)
    label, alt = say("what_if.capacity.label", **values), say("what_if.capacity.alt")
    start = [one.available for one in found.curve].index(found.own.available)
    return Slider("slide-capacity", label, alt, chart, frames, start)


def _next_round(findings: Findings, positions: Positions[NextRound], say: Phrasebook) -> Slider:
    ends = [positions.frames[end].distribution for end in (0, -1)]
    limits = span([*ends, findings[Densities].prevalence.own], 0.005)
    is_alone = findings.scenario.over_time == "separate"
    frames = []
    for one in positions.frames:
        values = say.counts(one.counts)
        text = say("what_if.next.frame", quote=say.quote(one.prevalence), alone=is_alone, **values)
        tail = thresholds.sentence(one.threshold, say) if one.threshold else ""
        curve = density(one.distribution, limits, say("what_if.next.curve"), n=_POINTS)
        frames.append(Frame(say.number(exact(one.counts.positive)), join([text, tail]), [curve]))
    batch = predictions.batch(one.counts.tested, one.pool_size, say)
    label, alt = say("what_if.next.label", batch=batch), say("what_if.next.alt")
    return Slider(
        "slide-next", label, alt, _backdrop(findings, limits, say), frames, positions.start
    )


def _firmness(findings: Findings, positions: Positions[Firmness], say: Phrasebook) -> Slider:
    ends = positions.frames[0], positions.frames[-1]
    limits = span((one.distribution for one in ends), 0.005)
    frames = []
    for one in positions.frames:
        worth = numbers.worth(one.worth_tests)
        sentences = [say("what_if.firmness.frame", worth=worth, quote=say.quote(one.prevalence))]
        if one.decision:
            sentences.append(say("decision.brief", **decisions.words(one.decision, say)))
        elif one.threshold:
            sentences.append(thresholds.sentence(one.threshold, say))
        curve = density(one.distribution, limits, say("what_if.firmness.curve"), n=_POINTS)
        frames.append(Frame(say.number(worth), join(sentences), [curve]))
    label, alt = say("what_if.firmness.label"), say("what_if.firmness.alt")
    return Slider(
        "slide-prior", label, alt, _backdrop(findings, limits, say), frames, positions.start
    )
