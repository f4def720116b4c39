"""How good is each of several tests, and how much rests on the priors and on independence?"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from prevalens.disclosure.covers import covered
from prevalens.disclosure.rules import alone
from prevalens.findings import Finding, Json, present
from prevalens.inference import engines
from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.posterior import Posterior
from prevalens.inference.several_tests import ErrorLink, SeveralTests
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis
from prevalens.questions.check import P_VALUE
from prevalens.questions.estimate import Estimate, estimate
from prevalens.questions.identifiability import is_stated, stated_accuracies
from prevalens.questions.question import Question
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.questions.thresholds import threshold
from prevalens.scenario.ranges import Count, CountRange
from prevalens.scenario.tally import total

DEPENDENCE = "dependence"
MODERATE, STRONG = 0.25, 0.5
_MOST_PAIRS = 3
_FLAT = BetaMixture.single(1, 1)


@dataclass(frozen=True)
class LearntAccuracy:
    stated: float | Estimate | None
    """None if it was unknown."""
    found: Estimate
    """With no width, if it is fixed."""


@dataclass(frozen=True)
class IfLinked:
    """The answer, were two of the tests to err together."""

    tests: tuple[str, str]
    strength: float
    prevalence: Estimate | None
    """None if the fit did not converge."""
    shift: float = 0.0
    """The furthest that it moves the estimate or a limit."""
    fits: bool = True
    overturns: bool = False
    """Whether the results allow it, and it changes the verdict on a rule."""

    def json(self) -> Json:
        found = present(prevalence=self.prevalence and self.prevalence.json())
        return {"tests": list(self.tests), "strength": self.strength, "fits": self.fits} | found


@dataclass(frozen=True)
class SeveralTestsAnswer(Finding):
    accuracies: Mapping[str, Mapping[str, LearntAccuracy]]
    """By test, its `sensitivity` and `specificity`."""
    patterns: Mapping[tuple[bool, ...], Count]
    """How many had each combination of results, where that may be published."""
    prior_share: float | None
    """Of the headline's precision; None if the fit without priors did not converge."""
    without_priors: Estimate | None
    links: tuple[IfLinked, ...]

    @property
    def warnings(self) -> tuple[str, ...]:
        return (DEPENDENCE,) if any(link.overturns for link in self.links) else ()

    @property
    def withholds(self) -> bool:
        return not self.patterns or any(isinstance(n, CountRange) for n in self.patterns.values())

    def json(self) -> Json:
        tests = [
            {"name": name} | {kind: one.found.json() for kind, one in both.items()}
            for name, both in self.accuracies.items()
        ]
        dependence = [link.json() for link in self.links]
        return present(tests=tests, priors_share=self.prior_share, dependence=dependence)


def answer(analysis: Analysis) -> Iterator[SeveralTestsAnswer]:
    stated = analysis.fit.model.observation
    if not isinstance(stated, SeveralTests):
        return
    share, vague = _without_priors(analysis, stated)
    accuracies = {
        name: {kind: _accuracy(analysis, name, kind, belief) for kind, belief in vars(test).items()}
        for name, test in zip(stated.names, stated.tests)
    }
    links = tuple(_if_linked(analysis, stated, link) for link in _links(analysis, stated))
    yield SeveralTestsAnswer(accuracies, _patterns(analysis, stated), share, vague, links)


def _accuracy(
    analysis: Analysis, name: str, kind: str, belief: float | BetaMixture
) -> LearntAccuracy:
    if not isinstance(belief, BetaMixture):
        fixed = Estimate(belief, 0.0, belief, belief, belief, (belief, belief), np.inf, belief)
        return LearntAccuracy(belief, fixed)
    interval = analysis.scenario.interval
    found = estimate(analysis.posterior.accuracy[f"{name} {kind}"], interval)
    is_known = belief.worth_tests > 2.001 or abs(belief.mean - 0.5) > 1e-9
    return LearntAccuracy(estimate(belief, interval) if is_known else None, found)


def _refit(analysis: Analysis, stated: SeveralTests, prior: BetaMixture) -> Posterior | None:
    model: Model = replace(analysis.fit.model, observation=replace(stated, is_rough=True))
    try:
        return engines.prepare(model).posterior(prior)
    except Refusal:
        return None


def _without_priors(
    analysis: Analysis, stated: SeveralTests
) -> tuple[float | None, Estimate | None]:
    """The share of the variance that the priors remove, and the estimate without any."""
    if not (stated_accuracies(stated.tests) or is_stated(analysis.prior)):
        return 0.0, None
    unknown = (DiagnosticTest(_FLAT, _FLAT),) * len(stated.tests)
    vague = _refit(analysis, replace(stated, tests=unknown), _FLAT)
    if vague is None:
        return None, None
    share = 1 - (analysis.posterior.prevalence.sd / vague.prevalence.sd) ** 2
    return max(share, 0.0), analysis.quoter.estimate(analysis.headline(vague, analysis.rows))


def _links(analysis: Analysis, stated: SeveralTests) -> Iterable[ErrorLink]:
    fit = analysis.posterior.pattern_fit
    if not (fit and analysis.has_tests):
        return []
    if len(stated.tests) == 2:
        return [ErrorLink(0, 1, MODERATE), ErrorLink(0, 1, STRONG)]
    strength = MODERATE if fit.p_value >= P_VALUE else STRONG
    return [ErrorLink(*pair, strength) for pair in sorted(fit.pairs[:_MOST_PAIRS])]


def _if_linked(analysis: Analysis, stated: SeveralTests, link: ErrorLink) -> IfLinked:
    names = stated.names[link.first], stated.names[link.second]
    refit = _refit(analysis, replace(stated, link=link), analysis.prior)
    if refit is None or refit.pattern_fit is None:
        return IfLinked(names, link.strength, None)

    def verdicts(headline: Distribution) -> list[object]:
        rules, restraint = THRESHOLDS.of(analysis.scenario), analysis.quoter.restraint()
        return [threshold(headline, rule, restraint).verdict for rule in rules]

    own, linked = (analysis.headline(fit, analysis.rows) for fit in (analysis.posterior, refit))
    fits = refit.pattern_fit.p_value >= P_VALUE
    overturns = fits and verdicts(own) != verdicts(linked)
    ends = np.array([0.025, 0.5, 0.975])
    shift = float(abs(linked.quantile(ends) - own.quantile(ends)).max())
    return IfLinked(names, link.strength, analysis.quoter.estimate(linked), shift, fits, overturns)


def _patterns(analysis: Analysis, stated: SeveralTests) -> dict[tuple[bool, ...], Count]:
    """Most positive first. Under `min_count` an area has none, as the total's would part them."""
    least, shown = analysis.scenario.least_count, total(analysis.printable.headline)
    if least and (analysis.scenario.area is not None or shown.is_range):
        return {}
    counts = stated.patterns(analysis.fit.model)[1].sum(0).tolist()
    figures = [alone(shown.tested, count, least) for count in counts]
    figures[1:] = covered(alone(shown.tested, sum(counts[1:]), least), figures[1:], least)
    found: dict[tuple[bool, ...], Count] = {}
    for pattern, one in enumerate(figures):
        results = tuple(bool(pattern >> k & 1) for k in range(len(stated.tests)))
        is_range = one.is_withheld
        found[results] = CountRange.of(one.tested, one.low, one.high) if is_range else one.positive
    return dict(sorted(found.items(), reverse=True))


QUESTION = Question(answer)
