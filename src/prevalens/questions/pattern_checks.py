"""Do several tests' combinations of results fit independence, and what was stated of them?"""

from collections.abc import Iterator
from dataclasses import dataclass

from prevalens.inference.beta import BetaMixture
from prevalens.inference.posterior import Posterior
from prevalens.inference.several_tests import SeveralTests
from prevalens.questions.analysis import Analysis
from prevalens.questions.check import P_VALUE, Check, CheckName
from prevalens.questions.identifiability import is_stated, stated_accuracies

_PRIOR_TAIL = 0.002
_ENOUGH_SPARE = 1.5


@dataclass(frozen=True)
class PatternCheck(Check):
    suspects: tuple[str, ...] = ()
    """The tests that a failure points to, if it points to any."""
    is_weak: bool = False
    """Whether the model has about as many unknowns as the results have free counts."""


def pattern_checks(analysis: Analysis) -> Iterator[PatternCheck]:
    """Two tests cannot show their dependence, so there a misfit is laid at the priors' door."""
    stated, fit = analysis.fit.model.observation, analysis.posterior.pattern_fit
    if not (isinstance(stated, SeveralTests) and fit and analysis.has_tests):
        return
    fits, is_testable = fit.p_value >= P_VALUE, len(stated.tests) > 2
    if is_testable:
        pair = tuple(stated.names[k] for k in fit.pairs[0])
        yield PatternCheck(CheckName.TESTS_INDEPENDENT, fits, pair, fit.spare < _ENOUGH_SPARE)
    if stated_accuracies(stated.tests) or not is_testable and fit.spare >= _ENOUGH_SPARE:
        strained = tuple(dict.fromkeys(_strained(analysis.posterior, stated)))
        passed = not strained and (fits or is_testable)
        yield PatternCheck(CheckName.ACCURACIES_FIT, passed, strained)


def _strained(posterior: Posterior, stated: SeveralTests) -> Iterator[str]:
    """Tests with an accuracy that the results have pushed far into a tail of its prior."""
    for name, test in zip(stated.names, stated.tests):
        for kind, belief in vars(test).items():
            if isinstance(belief, BetaMixture) and is_stated(belief):
                below = belief.cdf(posterior.accuracy[f"{name} {kind}"].quantile(0.5))
                if min(below, 1 - below) < _PRIOR_TAIL:
                    yield name
