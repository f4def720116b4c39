"""The estimate, verdicts and decisions that one posterior gives."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from prevalens.inference.model import Posterior
from prevalens.inference.priors import fit_prior
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis, Rows
from prevalens.questions.decisions import DecisionAnswer, decide
from prevalens.questions.estimate import Estimate
from prevalens.questions.thresholds import ThresholdAnswer, threshold
from prevalens.scenario.beliefs import JEFFREYS, UNIFORM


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


def under_other_priors(analysis: Analysis, own: Calls) -> tuple[dict[str, Calls], list[str]]:
    """The calls under each other prior, and the names of those whose fit did not converge."""
    scenario, found, unconverged = analysis.scenario, {}, []
    priors = {"uniform": UNIFORM, "jeffreys": JEFFREYS} | scenario.alternative_priors
    for name, written in priors.items():
        if written == scenario.prior:
            found[name] = own
            continue
        prior = fit_prior(written, ("alternative_priors", name))
        try:
            found[name] = make_calls(analysis, analysis.fit.posterior(prior))
        except Refusal:
            unconverged.append(name)
    return found, unconverged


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
