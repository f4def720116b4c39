"""The positions of the sliders, each answered by the same code as the report's own questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, log10
from typing import Generic, TypeVar

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.positives import Positives
from prevalens.questions.analysis import Analysis
from prevalens.questions.calls import Calls, make_calls
from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.estimate import Estimate
from prevalens.questions.thresholds import ThresholdAnswer, threshold
from prevalens.scenario.asked import Threshold
from prevalens.scenario.data import Row
from prevalens.scenario.tally import Counts, total

T = TypeVar("T")
_FRAMES = 20
_FIRMNESS = (0.1, 0.2, 0.5, 1, 2, 5, 10, 20)


@dataclass(frozen=True)
class Positions(Generic[T]):
    frames: Sequence[T]
    start: int


@dataclass(frozen=True)
class NextRound:
    counts: Counts
    pool_size: int
    prevalence: Estimate
    threshold: ThresholdAnswer | None


@dataclass(frozen=True)
class Firmness:
    worth_tests: float
    calls: Calls


@dataclass(frozen=True)
class WhatIf:
    threshold: Positions[ThresholdAnswer]
    capacity: Positions[DecisionAnswer] | None
    next_round: Positions[NextRound] | None
    firmness: Positions[Firmness] | None


def what_if(analysis: Analysis, calls: Calls) -> WhatIf:
    """A slider that would need a slow refit for each frame is left out."""
    is_quick = analysis.fit.is_quick
    return WhatIf(
        _thresholds(calls),
        capacities(calls.decisions[0]) if calls.decisions else None,
        _next_round(analysis, calls) if is_quick and analysis.fit.model.is_flat else None,
        _firmness(analysis) if is_quick else None,
    )


def _round_steps(low: float, high: float, least: float = 0.0) -> list[float]:
    """About twenty round numbers that cover a range."""
    rough = max((high - low) / _FRAMES, least, 1e-15)
    unit = 10.0 ** floor(log10(rough))
    step = unit * next(size for size in (1, 2, 5, 10) if size * unit >= rough * 0.75)
    steps = range(floor(low / step), -floor(-high / step) + 1)
    return [float(f"{i * step:.12g}") for i in steps]


def _leading(calls: Calls) -> Threshold | None:
    return None if calls.leading is None else calls.thresholds[calls.leading].asked


def _thresholds(calls: Calls) -> Positions[ThresholdAnswer]:
    prevalence, asked = calls.prevalence.distribution, _leading(calls)
    low, high = prevalence.quantile(np.array([0.002, 0.998]))
    if asked:
        low, high = min(low, asked.level), max(high, asked.level)
    levels = [level for level in _round_steps(low, high) if 0 < level < 1] or [0.5]
    if asked is None:
        middle = min(levels, key=lambda x: abs(x - calls.prevalence.median))
        asked = Threshold.model_validate({"value": middle})
    side = next(name for name in ("value", "below", "above") if getattr(asked, name) is not None)
    levels = sorted({*(x for x in levels if abs(x - asked.level) > 1e-9 * x), asked.level})
    frames = [threshold(prevalence, asked.model_copy(update={side: level})) for level in levels]
    return Positions(frames, levels.index(asked.level))


def capacities(decision: DecisionAnswer) -> Positions[DecisionAnswer]:
    demand, available = decision.demand, decision.asked.available
    low = min(demand.least_with_risk(0.55), available, decision.needed)
    high = max(demand.least_with_risk(0.004), available, decision.needed, low + 2)
    steps = sorted({*map(int, _round_steps(low, high, least=1)), available, decision.needed})
    return Positions([decision.with_available(step) for step in steps], steps.index(available))


def _next_round(analysis: Analysis, calls: Calls) -> Positions[NextRound] | None:
    scenario, latest = analysis.scenario, analysis.latest_rows
    if scenario.predictions:
        tested, pool_size = scenario.predictions[0].tests, scenario.predictions[0].pool_size or 1
    else:
        # Near the latest round's size or, where that may be withheld, the headline's.
        usual = total(analysis.headline_rows if scenario.min_count else latest).tested or 100
        tested = int(float(f"{usual:.1g}"))
        pool_size = analysis.usual_pool_size
    if not tested:
        return None
    likely = Positives(analysis.posterior.positivity(pool_size), tested)
    steps = _round_steps(likely.quantile(0.001), max(likely.quantile(0.999), 3), least=1)
    positives = sorted({min(int(step), tested) for step in steps})
    kept = () if scenario.over_time == "separate" else analysis.rows
    so_far = analysis.on(kept)
    asked = _leading(calls)
    frames = [
        NextRound(
            Counts(tested, positive),
            pool_size,
            analysis.estimate(prevalence, (*kept, Row(0, tested, positive, pool_size))),
            threshold(prevalence, asked) if asked else None,
        )
        for positive, prevalence in zip(positives, so_far.after(tested, positives, pool_size))
    ]
    return Positions(frames, int(np.argmin(abs(np.array(positives) - likely.mean))))


def _firmness(analysis: Analysis) -> Positions[Firmness]:
    prior = analysis.prior
    frames = []
    for factor in _FIRMNESS:
        scaled = BetaMixture(prior.alpha * factor, prior.beta * factor, prior.weight)
        calls = make_calls(analysis, analysis.fit.posterior(scaled))
        frames.append(Firmness(scaled.worth_tests, calls))
    return Positions(frames, _FIRMNESS.index(1))
