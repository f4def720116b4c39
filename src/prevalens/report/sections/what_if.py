"""The sliders. Each frame's sentence comes from the same wording as the report's own."""

from collections.abc import Iterator

from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.results import Results
from prevalens.questions.thresholds import ThresholdAnswer
from prevalens.questions.what_if import Firmness, NextRound, Positions
from prevalens.report import numbers
from prevalens.report.charts.kinds import Curves, Guide, Point
from prevalens.report.document import Block, Frame, Paragraph, Section, Slider
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import decisions, predictions, thresholds
from prevalens.report.sections.curves import Limits, density, span
from prevalens.report.sections.part import Part, Rank

_POINTS = 64


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    found = results.what_if()
    blocks: list[Block] = [
        Paragraph(say("what_if.intro")),
        _threshold(results, found.threshold, say),
    ]
    if found.capacity:
        blocks.append(_capacity(found.capacity, say))
    if found.next_round:
        blocks.append(_next_round(results, found.next_round, say))
    if found.firmness:
        blocks.append(_firmness(results, found.firmness, say))
    yield Part(Rank.EXTRA, Section("what-if", say("what_if.topic"), say("what_if.heading"), blocks))


def _backdrop(results: Results, limits: Limits, say: Phrasebook, is_context: bool = True) -> Curves:
    prevalence = results.calls.prevalence.distribution
    label = say("name.reported") if is_context else ""
    curve = density(prevalence, limits, label, "context" if is_context else "main")
    return Curves(say.rate_scale(limits), None, [curve])


def _threshold(results: Results, positions: Positions[ThresholdAnswer], say: Phrasebook) -> Slider:
    levels = [answer.asked.level for answer in positions.frames]
    low, high = span([results.calls.prevalence.distribution])
    frames = [
        Frame(say.level(level), thresholds.sentence(answer, say), [Guide(level, say.level(level))])
        for level, answer in zip(levels, positions.frames)
    ]
    chart = _backdrop(results, (min(low, levels[0]), max(high, levels[-1])), say, is_context=False)
    label, alt = say("what_if.threshold.label"), say("what_if.threshold.alt")
    return Slider("slide-threshold", label, alt, chart, frames, positions.start)


def _capacity(positions: Positions[DecisionAnswer], say: Phrasebook) -> Slider:
    frames = []
    for answer in positions.frames:
        values = decisions.words(answer, say)
        marker = Point(answer.asked.available, answer.risk, decisions.risk(answer, say))
        available = say.number(answer.asked.available)
        frames.append(Frame(available, say("decision.brief", **values), [marker]))
    chart = decisions.risk_chart(positions.frames[positions.start], say)
    label, alt = say("what_if.capacity.label", **values), say("what_if.capacity.alt")
    return Slider("slide-capacity", label, alt, chart, frames, positions.start)


def _next_round(results: Results, positions: Positions[NextRound], say: Phrasebook) -> Slider:
    ends = positions.frames[0].prevalence, positions.frames[-1].prevalence, results.calls.prevalence
    limits = span((one.distribution for one in ends), 0.005)
    is_alone = results.scenario.over_time == "separate"
    frames = []
    for one in positions.frames:
        values = say.counts(one.counts)
        text = say("what_if.next.frame", quote=say.quote(one.prevalence), alone=is_alone, **values)
        tail = thresholds.sentence(one.threshold, say) if one.threshold else ""
        curve = density(one.prevalence.distribution, limits, n=_POINTS)
        frames.append(Frame(say.number(one.counts.positive), join([text, tail]), [curve]))
    batch = predictions.batch(one.counts.tested, one.pool_size, say)
    label, alt = say("what_if.next.label", batch=batch), say("what_if.next.alt")
    return Slider(
        "slide-next", label, alt, _backdrop(results, limits, say), frames, positions.start
    )


def _firmness(results: Results, positions: Positions[Firmness], say: Phrasebook) -> Slider:
    ends = positions.frames[0], positions.frames[-1]
    limits = span((one.calls.prevalence.distribution for one in ends), 0.005)
    frames = []
    for one in positions.frames:
        calls, worth = one.calls, numbers.worth(one.worth_tests)
        sentences = [say("what_if.firmness.frame", worth=worth, quote=say.quote(calls.prevalence))]
        sentences += [say("decision.brief", **decisions.words(d, say)) for d in calls.decisions[:1]]
        if results.calls.leading is not None and not calls.decisions:
            sentences.append(thresholds.sentence(calls.thresholds[results.calls.leading], say))
        curve = density(calls.prevalence.distribution, limits, n=_POINTS)
        frames.append(Frame(say.number(worth), join(sentences), [curve]))
    label, alt = say("what_if.firmness.label"), say("what_if.firmness.alt")
    return Slider(
        "slide-prior", label, alt, _backdrop(results, limits, say), frames, positions.start
    )
