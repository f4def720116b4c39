"""Does the starting assumption matter, and which priors would change a call?

For a given strength, the chance behind a call moves one way as the prior's estimate rises, so
each border between two calls is a single root. A trend need not: a low first round can make for a
steeper rise. So it is probed first, and gets no map if its calls are out of order.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np
from scipy.special import ndtri

from prevalens.findings import Finding, Json, present
from prevalens.inference.distribution import Array
from prevalens.inference.posterior import Posterior
from prevalens.inference.priors import worth
from prevalens.inference.solve import root
from prevalens.questions import decisions, thresholds
from prevalens.questions.analysis import Analysis
from prevalens.questions.decisions import DecisionAnswer, Demand
from prevalens.questions.headline import headline_of
from prevalens.questions.question import Question
from prevalens.questions.thresholds import ThresholdAnswer, threshold

MOST_MAPS = 4
_STRENGTHS, _PROBES = 8, 6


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


@dataclass(frozen=True)
class PriorSensitivity(Finding):
    """Each answer holds its own alternatives. This is what they have in common."""

    share: float | None
    """How much of the evidence behind the estimate is the prior's."""
    unconverged: tuple[str, ...]
    """Alternatives that were left out, as their fit did not converge."""
    tipping_maps: tuple[TippingMap, ...]

    def json(self) -> Json:
        return present(unconverged_priors=list(self.unconverged))


def answer(analysis: Analysis) -> Iterator[PriorSensitivity]:
    calls: list[ThresholdAnswer | DecisionAnswer] = []
    if analysis.for_page and analysis.fit.is_quick:
        calls += [one.own for one in analysis.found(decisions.answer)]
        rules = analysis.found(thresholds.answer)
        calls += [one.own for one in rules if one.own.verdict and not one.own.official]
    maps = tuple(filter(None, (_map(analysis, call) for call in calls[:MOST_MAPS])))
    yield PriorSensitivity(_prior_share(analysis), analysis.unconverged_priors, maps)


def _prior_share(analysis: Analysis) -> float | None:
    """The prior's worth in tests over the posterior's: exact for one Beta and a perfect test."""
    headline = headline_of(analysis)
    is_simple = analysis.prior.is_single and not (analysis.is_trend or analysis.scenario.tests)
    if not (is_simple and headline.is_informative):
        return None
    share = analysis.prior.worth_tests / headline.estimate.rate.worth_tests
    return share if 0 < share < 1 else None


def _map(analysis: Analysis, call: ThresholdAnswer | DecisionAnswer) -> TippingMap | None:
    chance, limits, level = _rising_chance(analysis, call)
    found = headline_of(analysis).estimate.rate
    stated = float(f"{analysis.prior.worth_tests:.3g}")
    strongest = max(4 * found.worth_tests, 10 * stated, 100)
    strengths = [float(f"{s:.1g}") for s in np.geomspace(1, strongest, _STRENGTHS)]
    strengths = sorted({*strengths, max(stated, 1)})
    first = float(analysis.posterior.history[0].quantile(0.975)) if analysis.is_trend else 0.0
    top = min(2 * max(found.upper, level, first), 1.0)
    if stated > 2:
        top = min(max(top, 1.2 * analysis.prior.mean), 1.0)
    low, high = top * 1e-3, top * (1 - 1e-3)
    now = chance(analysis.posterior)

    @cache
    def score(estimate: float, tests: float) -> float:
        found = chance(analysis.fit.posterior(worth(estimate, tests)))
        return float(ndtri(min(max(found, 1e-12), 1 - 1e-12)))

    calls = []
    if analysis.is_trend:
        scores = [score(estimate, strengths[-1]) for estimate in np.linspace(low, high, _PROBES)]
        calls = ndtri(np.array(limits)).searchsorted(scores).tolist()
        if calls != sorted(calls):
            return None

    def border(limit: float, tests: float) -> float:
        if len(set(calls)) == 1 and calls[0] == np.searchsorted(limits, now):
            return 0.0 if now > limit else top
        found = root(lambda x: score(x, tests) - ndtri(limit), low, high, 2e-3)
        return {low: 0.0, high: top}.get(found, found)

    borders = [np.array([border(limit, tests) for tests in strengths]) for limit in limits]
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
    analysis: Analysis, call: ThresholdAnswer | DecisionAnswer
) -> tuple[Callable[[Posterior], float], list[float], float]:
    """The chance behind a call, the values at which the call changes, and the level it names."""
    if isinstance(call, DecisionAnswer):
        decision = call.asked
        limits = [decision.accepted_risk]
        return lambda p: Demand(p.positivity(), decision).capacity().risk, limits, 0.0
    rule = call.asked
    limits = sorted([1 - rule.certainty, rule.certainty])
    judged = partial(analysis.headline, rows=analysis.rows, is_rough=True)
    return lambda p: threshold(judged(p), rule).above, limits, rule.level


QUESTION = Question(answer)
