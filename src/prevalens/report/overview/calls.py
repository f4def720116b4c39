"""Each call, across the areas: where it asks for action, and a column of the table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import singledispatch
from typing import NamedTuple

from prevalens.collection.member import Member
from prevalens.findings import CLOSE_CALL, Finding, Urgency
from prevalens.questions.decisions import DecisionFinding
from prevalens.questions.freedom import Detection
from prevalens.questions.sample_size import SamplePlan
from prevalens.questions.survey_plan import SurveyPlan
from prevalens.questions.threshold_options import Threshold
from prevalens.questions.thresholds import ThresholdFinding, Verdict
from prevalens.report.document import Cell, Item
from prevalens.report.overview.areas import MOST_NAMED, listed, order
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import freedom, thresholds
from prevalens.report.wording import Values


class CallOutcome(NamedTuple):
    """A finding in a few words. `subject` is the same in every area."""

    subject: str
    text: str
    order: float
    lead: str = ""
    """The wording key of the sentence that lists the areas with this outcome."""


class AreaCall(NamedTuple):
    area: Member
    finding: Finding

    @property
    def is_pressing(self) -> bool:
        return self.finding.urgency <= Urgency.UNSETTLED


@dataclass(frozen=True)
class CallAcross:
    """One question, as each area answered it."""

    answers: Sequence[AreaCall]
    areas: int
    """How many there are in all."""
    beyond: Sequence[AreaCall] = ()
    """Where it asks for action, or is still open, in the total or a further breakdown."""
    most_named: int = MOST_NAMED

    @property
    def everywhere(self) -> list[AreaCall]:
        return sorted([*self.answers, *self.beyond], key=lambda one: not one.area.is_total)

    @property
    def urgency(self) -> Urgency:
        return min(one.finding.urgency for one in self.everywhere)

    def subject(self, say: Phrasebook) -> str:
        return outcome(self.answers[0].finding, say).subject

    def cells(self, say: Phrasebook) -> dict[str, Cell]:
        """By area. One with nothing current has a cell only if its page calls for action."""
        cells = {}
        for area, finding in self.answers:
            is_action, found = finding.urgency is Urgency.ACTION, outcome(finding, say)
            text = say("main.verdict", verdict=found.text, close=CLOSE_CALL in finding.warnings)
            if area.counts or is_action:
                cells[area.name] = Cell(text, found.order, warning=is_action)
        return cells

    def points(self, say: Phrasebook) -> list[Item]:
        if self.urgency is Urgency.INFORMATION:
            return []
        return list(_points(self.answers[0].finding, self, say))

    def listed(self, found: Sequence[AreaCall], say: Phrasebook) -> str:
        return listed(found, say, self.most_named)

    def judged(self) -> list[AreaCall]:
        return [one for one in self.answers if one.area.can_be_judged]

    def scope(self) -> Values:
        """What a sentence needs before it may say "anywhere" or "everywhere"."""
        judged = len(self.judged())
        return {"judged": judged, "unjudged": self.areas - judged}


def calls_across(
    areas: Sequence[Member], in_all: int, beyond: Sequence[Member] = ()
) -> list[CallAcross]:
    """Every call and bare threshold, the most urgent first."""
    further = _by_question(beyond)
    calls = [
        CallAcross(answers, in_all, [one for one in further[key] if one.is_pressing])
        for key, answers in _by_question(sorted(areas, key=order, reverse=True)).items()
    ]
    return sorted(calls, key=lambda call: call.urgency)


def _by_question(areas: Sequence[Member]) -> dict[tuple[str, int], list[AreaCall]]:
    found: dict[tuple[str, int], list[AreaCall]] = defaultdict(list)
    for area in areas:
        for question, findings in area.findings.answers.items():
            for index, finding in enumerate(findings):
                is_call = finding.urgency is not Urgency.INFORMATION
                if is_call or isinstance(finding, ThresholdFinding):
                    found[question, index].append(AreaCall(area, finding))
    return found


@singledispatch
def outcome(finding: Finding, say: Phrasebook) -> CallOutcome:
    raise NotImplementedError(f"{type(finding).__name__} is a call, so it needs an outcome")


@outcome.register
def _(finding: DecisionFinding, say: Phrasebook) -> CallOutcome:
    found = finding.own
    text = say("verdict.enough" if found.enough else "overview.ask", request=found.request)
    return CallOutcome(say.capital(found.asked.resource), say.capital(text), found.risk)


@outcome.register
def _(finding: ThresholdFinding, say: Phrasebook) -> CallOutcome:
    found = finding.own
    values = thresholds.words(found, say)
    if found.verdict is None:
        return CallOutcome(say("overview.call_level", **values), values["chance"], found.above)
    text = say.capital(thresholds.verdict_word(found, say))
    if found.action:
        text = say.labelled(text, say.clause(found.action))
    return CallOutcome(say("overview.call_rule", **values), text, found.above)


@outcome.register
def _(finding: Detection, say: Phrasebook) -> CallOutcome:
    values, key = freedom.words(finding, say), finding.claim
    text = say(f"overview.freedom.{key}.cell", **values)
    chance = finding.free if finding.is_over_time else finding.detection
    subject = say("overview.freedom.subject", **values)
    return CallOutcome(subject, text, chance, f"overview.freedom.{key}.lead")


@outcome.register
def _(finding: SamplePlan, say: Phrasebook) -> CallOutcome:
    more = finding.more_tests
    key = "never" if more is None else "more" if more else "already"
    text = say(f"overview.sample.{key}.cell", more=more or 0)
    return CallOutcome(say("sample.topic"), text, more or 0, f"overview.sample.{key}.lead")


@outcome.register
def _(finding: SurveyPlan, say: Phrasebook) -> CallOutcome:
    best = next((design for design in finding.designs if design.clusters), None)
    if not (best and best.clusters):
        return CallOutcome(say("plan.topic"), say("plan.cell_unreached"), 0, "plan.areas_unreached")
    text = say("plan.cell", clusters=best.clusters, size=best.cluster_size)
    return CallOutcome(say("plan.topic"), text, best.clusters, "plan.areas_reached")


@singledispatch
def _points(kind: Finding, call: CallAcross, say: Phrasebook) -> Iterator[Item]:
    """A sentence for each outcome."""
    alike = defaultdict(list)
    for one in call.everywhere:
        if one.area.can_be_judged or one.finding.urgency is Urgency.ACTION:
            alike[outcome(one.finding, say).lead].append(one)
    for lead, found in alike.items():
        sentence = say(lead, subject=call.subject(say), names=call.listed(found, say))
        yield Item(sentence, urgency=_urgency(found))


@_points.register
def _(kind: DecisionFinding, call: CallAcross, say: Phrasebook) -> Iterator[Item]:
    short = [one for one in call.everywhere if one.finding.urgency is Urgency.ACTION]
    lacking = {one.area.name for one in short}
    close = [one for one in call.judged() if one.finding.warnings and one.area.name not in lacking]
    if short or call.judged():
        point = say.item(
            "overview.short",
            say.when(close, "overview.close", names=_bare(close, say)),
            Resource=call.subject(say),
            names=call.listed(short, say),
            n=sum(one.finding.urgency is Urgency.ACTION for one in call.answers),
            all=call.areas,
            **call.scope(),
        )
        yield replace(point, urgency=_urgency(short))


@_points.register
def _(kind: ThresholdFinding, call: CallAcross, say: Phrasebook) -> Iterator[Item]:
    """The call for the higher areas comes first."""
    points = list(_by_verdict(kind.own.asked, call, say))
    yield from reversed(points) if kind.own.asked.side == "above" else points


def _by_verdict(rule: Threshold, call: CallAcross, say: Phrasebook) -> Iterator[Item]:
    """Where the rule is not met, is not shown to be, and is met."""
    by_verdict: dict[Verdict | None, list[AreaCall]] = defaultdict(list)
    for one in call.everywhere:
        assert isinstance(one.finding, ThresholdFinding)
        if one.area.can_be_judged or one.finding.urgency is Urgency.ACTION:
            by_verdict[one.finding.own.verdict].append(one)
    met, failed, unclear = (by_verdict[verdict] for verdict in Verdict)
    values: Values = {"side": say(f"threshold.{rule.side}"), "level": say.level(rule.level)}
    otherwise = say.clause(rule.otherwise)
    is_alarm = _urgency(failed) is Urgency.ACTION
    doubt = _dispute(met, say)
    if is_alarm:
        lead = say("overview.not_met", action=otherwise, names=call.listed(failed, say), **values)
        yield Item(lead, "" if doubt else _dispute(failed, say), urgency=Urgency.ACTION)
    if otherwise and unclear:
        lead = say(
            "overview.until_met", action=otherwise, names=call.listed(unclear, say), **values
        )
        yield Item(lead, urgency=Urgency.ACTION)
    unsettled = [] if otherwise else unclear
    if not met and (otherwise or is_alarm and not unsettled):
        return
    close = [] if is_alarm else [one for one in failed if one.finding.warnings]
    point = say.item(
        "overview.met",
        say.when(close, "overview.close", names=_bare(close, say)),
        doubt,
        names=call.listed(met, say),
        unclear=listed(unsettled, say),
        action=say.clause(rule.then),
        **values,
        **call.scope(),
    )
    is_open = unsettled or not call.judged()
    yield replace(point, urgency=_urgency(met, Urgency.UNSETTLED if is_open else None))


def _dispute(found: Sequence[AreaCall], say: Phrasebook) -> str:
    """What a close call means under a programme's own rule, if any of these is one."""
    for _, finding in found:
        if isinstance(finding, ThresholdFinding) and finding.own.is_disputed:
            return say("overview.disputed", certainty=say.percent(finding.own.asked.certainty))
    return ""


def _urgency(found: Sequence[AreaCall], at_least: Urgency | None = None) -> Urgency:
    return min([at_least or Urgency.REASSURANCE, *(one.finding.urgency for one in found)])


def _bare(found: Sequence[AreaCall], say: Phrasebook) -> str:
    return say.listing([one.area.name for one in found])
