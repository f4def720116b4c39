"""The positions of the sliders, each answered by the same code as the report's own questions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from prevalens.findings import Finding
from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.head_count import drawable, individuals_tested
from prevalens.inference.positives import Positives
from prevalens.questions import thresholds
from prevalens.questions.analysis import Analysis
from prevalens.questions.decisions import DECISIONS, Capacity, Demand
from prevalens.questions.estimate import Estimate
from prevalens.questions.predictions import PREDICTIONS
from prevalens.questions.question import Question
from prevalens.questions.steps import round_steps
from prevalens.questions.threshold_options import Threshold
from prevalens.questions.thresholds import ThresholdAnswer, threshold
from prevalens.scenario.data import Row, Rows
from prevalens.scenario.tally import Counts, total

T = TypeVar("T")
_FIRMNESS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20)
_LEAST_DRAWS = 200
"""A frame that rests on fewer effective draws is left out."""


@dataclass(frozen=True)
class Positions(Generic[T]):
    frames: Sequence[T]
    start: int


@dataclass(frozen=True)
class Refit:
    """The headline and the leading threshold, had something been different."""

    distribution: Distribution
    prevalence: Estimate
    threshold: ThresholdAnswer | None


@dataclass(frozen=True)
class NextRound(Refit):
    counts: Counts
    pool_size: int


@dataclass(frozen=True)
class Firmness(Refit):
    worth_tests: float
    decision: Capacity | None


@dataclass(frozen=True)
class WhatIf(Finding):
    threshold: Positions[ThresholdAnswer]
    next_round: Positions[NextRound] | None
    firmness: Positions[Firmness] | None


def answer(analysis: Analysis) -> Iterator[WhatIf]:
    """A slider that would need a slow refit for each frame is left out."""
    if not analysis.for_page:
        return
    is_quick, leading = analysis.fit.is_quick, thresholds.leading(analysis.found(thresholds.answer))
    asked = leading.own.asked if leading else None
    has_next = analysis.is_trend or (is_quick and analysis.fit.model.is_flat)
    yield WhatIf(
        _thresholds(analysis, asked),
        _next_round(analysis, asked) if has_next else None,
        _firmness(analysis, asked) if is_quick else None,
    )


def _thresholds(analysis: Analysis, asked: Threshold | None) -> Positions[ThresholdAnswer]:
    prevalence, restraint = (
        analysis.headline(analysis.posterior, analysis.rows),
        analysis.quoter.restraint(),
    )
    low, median, high = drawable(prevalence).quantile(np.array([0.002, 0.5, 0.998]))
    if asked:
        low, high = min(low, asked.level), max(high, asked.level)
    levels = [level for level in round_steps(low, high) if 0 < level < 1] or [0.5]
    if asked is None:
        asked = Threshold.model_validate({"value": min(levels, key=lambda x: abs(x - median))})
    side = next(name for name in ("value", "below", "above") if getattr(asked, name) is not None)
    levels = sorted({*(x for x in levels if abs(x - asked.level) > 1e-9 * x), asked.level})
    frames = [
        threshold(prevalence, asked.model_copy(update={side: level}), restraint) for level in levels
    ]
    return Positions(frames, levels.index(asked.level))


def _refit(
    analysis: Analysis, prevalence: Distribution, rows: Rows, asked: Threshold | None
) -> tuple[Distribution, Estimate, ThresholdAnswer | None]:
    quoted = analysis.quoter.estimate(prevalence, rows, is_rough=True)
    judged = threshold(prevalence, asked, analysis.quoter.restraint(rows)) if asked else None
    return prevalence, quoted, judged


def _next_round(analysis: Analysis, asked: Threshold | None) -> Positions[NextRound] | None:
    scenario, latest = analysis.scenario, analysis.latest_rows
    if predictions := PREDICTIONS.of(scenario):
        tested, pool_size = predictions[0].tests, predictions[0].pool_size or 1
    else:
        usual = total(latest).tested or 100
        tested = int(float(f"{usual:.1g}"))
        pool_size = analysis.usual_pool_size
    kept = () if scenario.over_time == "separate" else analysis.rows
    if scenario.head_count:
        tested = min(
            tested,
            (scenario.head_count - individuals_tested(analysis.specification.model(kept)))
            // pool_size,
        )
        if analysis.is_trend or tested < 1:
            return None
    likely = Positives(analysis.posterior.positivity(pool_size), tested)
    steps = round_steps(likely.quantile(0.001), max(likely.quantile(0.999), 3), least=1)
    positives = sorted({min(int(step), tested) for step in steps})
    frames = []
    results = [(*kept, Row(0, tested, positive, pool_size)) for positive in positives]
    if scenario.head_count:
        after = [analysis.headline(analysis.fits.on(rows), rows, is_rough=True) for rows in results]
    else:
        so_far = analysis.posterior if analysis.is_trend else analysis.fits.on(kept)
        after = so_far.after(tested, positives, pool_size)
    for positive, rows, headline in zip(positives, results, after):
        if headline.effective_draws >= _LEAST_DRAWS:
            refit = _refit(analysis, headline, rows[-1:] if analysis.is_trend else rows, asked)
            frames.append(NextRound(*refit, Counts(tested, positive), pool_size))
    gaps = [abs(frame.counts.order * tested - likely.mean) for frame in frames]
    return Positions(frames, int(np.argmin(gaps))) if len(frames) > 1 else None


def _firmness(analysis: Analysis, asked: Threshold | None) -> Positions[Firmness]:
    prior, decisions = analysis.prior, DECISIONS.of(analysis.scenario)
    frames = []
    for factor in _FIRMNESS:
        scaled = BetaMixture(prior.alpha * factor, prior.beta * factor, prior.weight)
        posterior = analysis.fit.posterior(scaled)
        headline = analysis.headline(posterior, analysis.rows, is_rough=True)
        refit = _refit(analysis, headline, analysis.rows, asked)
        decision = Demand(posterior.positivity(), decisions[0]).capacity() if decisions else None
        frames.append(Firmness(*refit, scaled.worth_tests, decision))
    return Positions(frames, _FIRMNESS.index(1))


QUESTION = Question(answer)
