"""Is prevalence above or below a level, and is a rule about it met?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import sqrt
from typing import Self

from prevalens.findings import CLOSE_CALL, Finding, Json, Keyed, Urgency, attributes, present
from prevalens.inference.distribution import Distribution
from prevalens.inference.head_count import InfectedShare
from prevalens.inference.positives import TIE
from prevalens.questions.analysis import Analysis
from prevalens.questions.official import Official, by_cut_off, by_figure
from prevalens.questions.question import Question
from prevalens.questions.restraint import UNRESTRAINED, Restraint
from prevalens.questions.threshold_options import THRESHOLDS, Threshold, needs
from prevalens.questions.views import Views


class Verdict(StrEnum):
    MET = "met"
    NOT_MET = "not_met"
    UNCLEAR = "unclear"


def is_within_error(chance: float, limit: float, effective_draws: float) -> bool:
    """Whether simulation error, at two standard errors, could put a chance across its limit."""
    return abs(chance - limit) < 2 * sqrt(limit * (1 - limit) / effective_draws)


@dataclass(frozen=True)
class ThresholdAnswer:
    asked: Threshold
    above: float
    below: float
    effective_draws: float
    is_unfounded: bool = False
    """Whether its likelier side is the default prior's doing, and so is not claimed."""
    official: Official | None = None
    """For a programme's rule, which is about the headline alone."""
    hints_high: bool = False
    """Whether the results point above the level, but are too few to say so."""

    @property
    def chance(self) -> float:
        """The chance of the side that a rule names; for a bare threshold, of being above."""
        return self.above if self.asked.side == "above" else self.below

    @property
    def other_chance(self) -> float:
        return self.below if self.asked.side == "above" else self.above

    @property
    def verdict(self) -> Verdict | None:
        if not self.asked.is_rule or (self.asked.is_official and not self.official):
            return None
        if self.official and self.official.met is not None:
            return Verdict.MET if self.official.met else Verdict.NOT_MET
        return self.verdict_by_chance

    @property
    def is_official(self) -> bool:
        """Whether the verdict is the programme's own."""
        return self.official is not None and self.official.met is not None

    @property
    def is_disputed(self) -> bool:
        return self.is_official and self.verdict is not self.verdict_by_chance

    @property
    def is_high(self) -> bool:
        """Whether the verdict, or else the chance, puts prevalence above the level."""
        if self.is_official:
            return (self.verdict is Verdict.MET) == (self.asked.side == "above")
        return self.above > self.below

    @property
    def verdict_by_chance(self) -> Verdict:
        if self.is_unfounded:
            return Verdict.UNCLEAR
        allowed = (1 - self.asked.certainty) * (1 + TIE)
        if self.other_chance <= allowed:
            return Verdict.MET
        return Verdict.NOT_MET if self.chance <= allowed else Verdict.UNCLEAR

    @property
    def action(self) -> str | None:
        """What its author said to do in this event. Too few results never call off an alarm."""
        if self.verdict is Verdict.MET:
            return self.asked.then
        return None if self.hints_high and self.asked.side == "above" else self.asked.otherwise

    def json(self) -> Json:
        verdict = self.verdict and str(self.verdict)
        official = self.official and attributes(self.official, "value", "met")
        chances = attributes(self, "above", "below")
        return present(value=self.asked.level, **chances, verdict=verdict, official=official)


@dataclass(frozen=True)
class ThresholdFinding(Finding):
    index: int
    answers: Views[ThresholdAnswer]

    @property
    def own(self) -> ThresholdAnswer:
        return self.answers.own

    @property
    def dissent(self) -> ThresholdAnswer | None:
        """Under a prior that gives another verdict."""
        return self.answers.dissent(lambda one: one.verdict)

    @property
    def close_call(self) -> bool:
        """Whether another prior, or simulation error, could change the verdict.

        A programme's verdict is close if the chance would give another.
        """
        own = self.own
        if own.is_official:
            return own.is_disputed
        likelier = max(own.above, own.below)
        is_noise = is_within_error(likelier, own.asked.certainty, own.effective_draws)
        return own.asked.is_rule and not own.is_unfounded and bool(is_noise or self.dissent)

    @property
    def urgency(self) -> Urgency:
        found = self.own
        if found.verdict is None:
            return Urgency.INFORMATION
        if found.action:
            return Urgency.ACTION
        if found.verdict is Verdict.UNCLEAR:
            return Urgency.UNSETTLED
        return Urgency.ACTION if found.is_high else Urgency.REASSURANCE

    @property
    def warnings(self) -> tuple[str, ...]:
        return (CLOSE_CALL,) if self.close_call else ()

    def json(self) -> Json:
        def listed(found: ThresholdAnswer, **more: bool) -> Json:
            return {"thresholds": Keyed({self.index: found.json() | more})}

        close = {"close_call": self.close_call} if self.own.verdict else {}
        return self.answers.json(listed(self.own, **close), listed)

    def in_brief(self) -> Self:
        return self


def threshold(
    prevalence: Distribution, asked: Threshold, restraint: Restraint = UNRESTRAINED
) -> ThresholdAnswer:
    above, below = float(prevalence.sf(asked.level)), float(prevalence.cdf(asked.level))
    is_counted = isinstance(prevalence, InfectedShare) and min(above, below) == 0
    is_founded = is_counted or restraint.allows(asked.level, is_above=above > below)
    hints_high = not is_founded and above > below and restraint.bound != "upper"
    draws = prevalence.effective_draws
    return ThresholdAnswer(asked, above, below, draws, not is_founded, hints_high=hints_high)


def leading(found: Sequence[ThresholdFinding]) -> ThresholdFinding | None:
    """The one to draw: a rule before a bare level, then the least settled."""
    return min(found, key=lambda one: (not one.own.verdict, abs(one.own.above - 0.5)), default=None)


def answer(analysis: Analysis) -> Iterator[ThresholdFinding]:
    restraint = analysis.quoter.restraint()

    def judged(asked: Threshold) -> Views[ThresholdAnswer]:
        official = _official(analysis, asked) if asked.is_official else None
        if official and restraint.is_few:
            official = replace(official, met=None)
        answers = analysis.headlines().map(lambda found: threshold(found[0], asked, restraint))
        return answers.map(lambda found: replace(found, official=official))

    for index, asked in enumerate(THRESHOLDS.of(analysis.scenario)):
        yield ThresholdFinding(index, judged(asked))


def _official(analysis: Analysis, asked: Threshold) -> Official:
    if asked.judged_on:
        return by_figure(analysis, asked.judged_on, asked.level, asked.side == "below")
    return by_cut_off(analysis, asked.most_positives or 0)


QUESTION = Question(answer, THRESHOLDS, needs)
