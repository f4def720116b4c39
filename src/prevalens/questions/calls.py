"""The estimate, verdicts and decisions that one posterior gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from prevalens.inference.model import Posterior
from prevalens.questions.analysis import Analysis, Rows
from prevalens.questions.decisions import DecisionAnswer, decide
from prevalens.questions.estimate import Estimate
from prevalens.questions.thresholds import ThresholdAnswer, threshold


@dataclass(frozen=True)
class Calls:
    prevalence: Estimate
    thresholds: Sequence[ThresholdAnswer]
    decisions: Sequence[DecisionAnswer]

    @property
    def leading(self) -> int | None:
        """Which threshold to draw: a rule before a bare level, then the least settled."""
        ranks = [(not one.verdict, abs(one.above - 0.5)) for one in self.thresholds]
        return ranks.index(min(ranks)) if ranks else None


def make_calls(analysis: Analysis, posterior: Posterior, rows: Rows | None = None) -> Calls:
    scenario = analysis.scenario
    return Calls(
        analysis.estimate(posterior.prevalence, rows),
        [threshold(posterior.prevalence, asked) for asked in scenario.thresholds],
        [decide(posterior.positivity(), asked) for asked in scenario.decisions],
    )


def mark_close_calls(calls: Calls, alternatives: Sequence[Calls]) -> Calls:
    """A call is close if another prior, or simulation error, could change it."""
    thresholds = [
        replace(own, close_call=True)
        if own.verdict
        and (own.within_error or any(a.thresholds[i].verdict != own.verdict for a in alternatives))
        else own
        for i, own in enumerate(calls.thresholds)
    ]
    decisions = [
        replace(own, close_call=True)
        if own.within_error or any(a.decisions[i].enough != own.enough for a in alternatives)
        else own
        for i, own in enumerate(calls.decisions)
    ]
    return Calls(calls.prevalence, thresholds, decisions)
