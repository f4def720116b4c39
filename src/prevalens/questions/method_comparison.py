"""One capacity risk worked out five ways, and how often two rules really run short."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, sqrt
from typing import Self

import numpy as np
from scipy.special import bdtrc

from prevalens.findings import Finding, Json, Keyed, attributes
from prevalens.inference.beta import BetaMixture
from prevalens.inference.classical import exact_limits, hypergeometric
from prevalens.inference.distribution import Array, FloatOrArray, binomial_pmf
from prevalens.inference.model import Model
from prevalens.inference.positives import TIE
from prevalens.inference.solve import crossing
from prevalens.problems import Key, Refusal
from prevalens.questions import decisions
from prevalens.questions.analysis import Analysis
from prevalens.questions.decisions import Decision, DecisionAnswer, Demand
from prevalens.questions.question import Question
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import Counts, total

MOST_TESTS = 10_000
_KEEP, _BATCH, _MOST_BATCHES = 50_000, 100_000, 20


@dataclass(frozen=True)
class MethodComparison(Finding):
    index: int
    decision: DecisionAnswer
    plug_in: float
    integral: float
    beta_binomial: float
    simulation: float | None
    simulation_error: float | None
    simulations_kept: int
    exact_test: float
    confidence_interval: tuple[float, float]
    """Clopper and Pearson's."""
    true_prevalence: list[float]
    plug_in_runs_short: list[float]
    bayesian_runs_short: list[float]

    def json(self) -> Json:
        ways = ("plug_in", "integral", "beta_binomial", "simulation", "exact_test")
        found = attributes(self, *ways, "simulation_error")
        return {"decisions": Keyed({self.index: {"methods": found}})}

    def in_brief(self) -> Self:
        return self


def answer(analysis: Analysis) -> Iterator[MethodComparison]:
    """One area with no tests does not stop the others."""
    if analysis.scenario.area is None or analysis.has_tests:
        for found in analysis.found(decisions.answer):
            if found.own.asked.compare_methods:
                yield _compare(analysis, found.own, found.index)


def _compare(analysis: Analysis, decision: DecisionAnswer, index: int) -> MethodComparison:
    """The two methods that need one count take a range at its greatest, the cautious end."""
    scenario, model, prior = analysis.scenario, analysis.fit.model, analysis.prior
    asked = decision.asked
    counts = total(model.rows)
    _refuse_unless_simple(asked, model, prior, counts, ("decisions", index, "compare_methods"))
    free = asked.available - asked.waiting
    posterior, most = model.likelihood.updated(prior), bounds(counts.positive)[1]
    points, weights = posterior.nodes(asked.pending)
    short, kept = _simulate(prior, model, asked.pending, free)
    risk = short / kept if kept >= 100 else None
    truth = np.linspace(0, min(1.0, 2 * float(posterior.quantile(0.99))), 81)
    return MethodComparison(
        index=index,
        decision=decision,
        plug_in=Demand.at_rate(most / counts.tested, asked).capacity().risk,
        integral=float(weights @ _more_than(free, asked.pending, points)),
        beta_binomial=decision.risk,
        simulation=risk,
        simulation_error=None if risk is None else sqrt(risk * (1 - risk) / kept),
        simulations_kept=kept,
        exact_test=_exact_test(counts.tested, most, asked.pending, free),
        confidence_interval=_clopper_pearson(counts, scenario.interval),
        true_prevalence=truth.tolist(),
        plug_in_runs_short=_runs_short(_plug_in_capacities(counts.tested, asked), asked, truth),
        bayesian_runs_short=_runs_short(_capacities(prior, counts.tested, asked), asked, truth),
    )


def _refuse_unless_simple(
    asked: Decision, model: Model, prior: BetaMixture, counts: Counts, key: Key
) -> None:
    obstacles = {
        "a mixture prior": not prior.is_single,
        "an imperfect test": not model.test.is_perfect,
        "pools": model.is_pooled,
        "a trend, clusters or adjustment": not model.is_flat,
        '"share_needing" under 100%': asked.share_needing < 1,
        "no tests": not counts.tested,
        f"over {MOST_TESTS:,} tested and pending": counts.tested + asked.pending > MOST_TESTS,
    }
    if found := [name for name, is_present in obstacles.items() if is_present]:
        raise Refusal(
            key,
            f"The five methods can be compared only for the simplest model, and this scenario "
            f"has {' and '.join(found)}. "
            'Remove "compare_methods"; the decision is still made.',
        )


def _more_than(k: int | Array, n: int, p: Array) -> Array:
    return bdtrc(np.clip(k, -1, n), n, p)


def _simulate(prior: BetaMixture, model: Model, pending: int, free: int) -> tuple[int, int]:
    """Draw from the prior, keep each draw in proportion to its likelihood, then run the batch."""
    counts = total(model.rows)

    def log_likelihood(p: Array) -> Array:
        p = p.clip(1e-300, 1 - 1e-16)[None]
        return model.likelihood.log_kernel(np.log(p), np.log1p(-p)).sum(0)

    random = np.random.default_rng([counts.tested, bounds(counts.positive)[0], pending])
    best = log_likelihood(np.linspace(*bounds(counts.positive), 201) / counts.tested).max()
    short = kept = 0
    for _ in range(_MOST_BATCHES):
        p = random.beta(prior.alpha[0], prior.beta[0], _BATCH)
        p = p[random.random(_BATCH) < np.exp(log_likelihood(p) - best)]
        short += int(np.sum(random.binomial(pending, p) > free))
        kept += len(p)
        if kept >= _KEEP:
            break
    return short, kept


def _exact_test(tested: int, positive: int, pending: int, free: int) -> float:
    """The chance of so few positives among the tested, if all together held one too many."""
    if not 0 <= free < pending:
        return float(free < 0)
    k, chances = hypergeometric(tested + pending, positive + free + 1, tested)
    return min(float(chances[k <= positive].sum()), 1.0)


def _clopper_pearson(counts: Counts, interval: float) -> tuple[float, float]:
    least, most = bounds(counts.positive)
    lower, _ = exact_limits(least, counts.tested - least, interval)
    _, upper = exact_limits(most, counts.tested - most, interval)
    return lower, upper


def _plug_in_capacities(tested: int, asked: Decision) -> Array:
    rates, limit = np.arange(tested + 1) / tested, asked.accepted_risk * (1 + TIE)
    steps = ceil(np.log2(asked.pending + 2)) + 2

    def is_enough(capacity: Array) -> FloatOrArray:
        return _more_than(np.floor(capacity), asked.pending, rates) <= limit

    return crossing(is_enough, -1.0, asked.pending + 1.0, steps).round()


def _capacities(prior: BetaMixture, tested: int, asked: Decision) -> Array:
    """The capacity that the Bayesian rule picks after each possible number of positives."""
    tables = (prior.updated(k, tested).binomial(asked.pending) for k in range(tested + 1))
    limit = asked.accepted_risk * (1 + TIE)
    return np.array([np.sum(np.cumsum(table[:0:-1]) > limit) for table in tables], float)


def _runs_short(capacities: Array, asked: Decision, truth: Array) -> list[float]:
    tested = len(capacities) - 1
    sample = binomial_pmf(np.arange(tested + 1), tested, truth[:, None])
    return (sample * _more_than(capacities, asked.pending, truth[:, None])).sum(1).tolist()


QUESTION = Question(answer)
