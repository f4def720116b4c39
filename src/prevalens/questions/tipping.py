"""Which priors would change a verdict or a decision?

For a given strength, the chance behind a call moves one way as the prior's estimate rises, so
each border between two calls is a single root.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtri

from prevalens.inference.distribution import Array
from prevalens.inference.model import Posterior
from prevalens.inference.priors import worth
from prevalens.inference.solve import root
from prevalens.questions.analysis import Analysis
from prevalens.questions.calls import Calls
from prevalens.questions.decisions import DecisionAnswer, decide
from prevalens.questions.thresholds import ThresholdAnswer, threshold

MOST_MAPS = 4
_STRENGTHS = 8


@dataclass(frozen=True)
class Tip:
    """Believing `estimate`, or further that way, as firmly as `tests` changes the call."""

    estimate: float
    tests: float
    upwards: bool


@dataclass(frozen=True)
class TippingMap:
    """`borders[i][j]` is the prior estimate at the i-th change of call, at `strengths[j]`."""

    call: ThresholdAnswer | DecisionAnswer
    top: float
    strengths: Array
    borders: Sequence[Array]
    tip: Tip | None


def prior_share(analysis: Analysis) -> float | None:
    """The prior's worth in tests over the posterior's: exact for one Beta and a perfect test."""
    if analysis.is_trend or not analysis.prior.is_single:
        return None
    share = analysis.prior.worth_tests / analysis.posterior.prevalence.worth_tests
    return share if 0 < share < 1 else None


def tipping_maps(analysis: Analysis, calls: Calls) -> list[TippingMap]:
    if not analysis.fit.is_quick:
        return []
    asked: list[ThresholdAnswer | DecisionAnswer] = [*calls.decisions]
    asked += [one for one in calls.thresholds if one.verdict]
    return [_map(analysis, calls, call) for call in asked[:MOST_MAPS]]


def _map(analysis: Analysis, calls: Calls, call: ThresholdAnswer | DecisionAnswer) -> TippingMap:
    chance, limits, level = _rising_chance(call)
    stated = float(f"{analysis.prior.worth_tests:.3g}")
    strongest = max(4 * calls.prevalence.distribution.worth_tests, 10 * stated, 100)
    strengths = [float(f"{s:.1g}") for s in np.geomspace(1, strongest, _STRENGTHS)]
    strengths = sorted({*strengths, max(stated, 1)})
    top = min(2 * max(calls.prevalence.upper, level), 1.0)
    if stated > 2:
        top = min(max(top, 1.2 * analysis.prior.mean), 1.0)
    low, high = top * 1e-3, top * (1 - 1e-3)

    @cache
    def score(estimate: float, tests: float) -> float:
        found = chance(analysis.fit.posterior(worth(estimate, tests)))
        return float(ndtri(min(max(found, 1e-12), 1 - 1e-12)))

    def border(limit: float, tests: float) -> float:
        found = root(lambda x: score(x, tests) - ndtri(limit), low, high, 2e-3)
        return {low: 0.0, high: top}.get(found, found)

    borders = [np.array([border(limit, tests) for tests in strengths]) for limit in limits]
    now = chance(analysis.posterior)
    tips = [
        Tip(float(estimate), tests, upwards=now <= limit)
        for limit, estimates in zip(limits, borders)
        for estimate, tests in zip(estimates, strengths)
        if 0 < estimate < top and tests >= min(stated, strengths[-1])
    ]
    nearest = min(
        tips, key=lambda t: (t.tests, abs(t.estimate - analysis.prior.mean)), default=None
    )
    return TippingMap(call, top, np.array(strengths), borders, nearest)


def _rising_chance(
    call: ThresholdAnswer | DecisionAnswer,
) -> tuple[Callable[[Posterior], float], list[float], float]:
    """The chance behind a call, the values at which the call changes, and the level it names."""
    if isinstance(call, DecisionAnswer):
        decision = call.asked
        return lambda p: decide(p.positivity(), decision).risk, [decision.accepted_risk], 0.0
    rule = call.asked
    limits = sorted([1 - rule.certainty, rule.certainty])
    return lambda p: threshold(p.prevalence, rule).above, limits, rule.level
