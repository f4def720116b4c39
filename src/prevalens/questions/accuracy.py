"""Whether the results fit the test's stated accuracy, and what one result means."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import betainc

from prevalens.findings import Finding, Json, present
from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest, mean_of
from prevalens.inference.positives import Positives
from prevalens.inference.posterior import Posterior
from prevalens.questions.analysis import Analysis
from prevalens.questions.check import P_VALUE, Check, CheckName
from prevalens.questions.estimate import Estimate
from prevalens.questions.question import Question
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import Count, bounds
from prevalens.scenario.tally import total

_PLAUSIBLE = 0.025
_PEOPLE = 1000


@dataclass(frozen=True)
class AccuracyFit(Check):
    tested: int
    positive: Count
    p_value: float
    too_few: bool
    """The direction of `p_value`: too few positives for the specificity, else too many."""
    expected_false: float
    """The positives to expect if nobody were infected."""
    all_false: float
    """The chance of at least this many positives if nobody were infected."""

    @property
    def could_all_be_false(self) -> bool:
        return self.positive != 0 and self.all_false >= _PLAUSIBLE


@dataclass(frozen=True)
class Thousand:
    """What testing 1,000 individuals would show. The predictive values are not rounded."""

    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int
    positive_predictive: float
    negative_predictive: float


@dataclass(frozen=True)
class Correction(Finding):
    """What an imperfect test does to the estimate."""

    stated: Mapping[str, float | Estimate]
    """`sensitivity` and `specificity`."""
    learnt: Mapping[str, Estimate]
    """Those that are uncertain, after these results."""
    uncorrected: Estimate | None
    """What a perfect test would have meant, for a flat model."""
    thousand: Thousand

    def json(self) -> Json:
        return present(test_accuracy={name: one.json() for name, one in self.learnt.items()})


def answer(analysis: Analysis) -> Iterator[Correction]:
    test, posterior, model = analysis.test, analysis.posterior, analysis.fit.model
    if test.is_perfect or analysis.scenario.tests:
        return
    stated = {"sensitivity": test.sensitivity, "specificity": test.specificity}
    perfect = analysis.fits.posterior(Model(model.rows)) if model.is_flat else None
    yield Correction(
        {
            k: analysis.quoter.estimate(a, ()) if isinstance(a, BetaMixture) else a
            for k, a in stated.items()
        },
        {name: analysis.quoter.estimate(one, ()) for name, one in posterior.accuracy.items()},
        analysis.quoter.estimate(perfect.prevalence) if perfect else None,
        thousand(posterior, test),
    )


def accuracy_fit(rows: Sequence[Row], test: DiagnosticTest) -> AccuracyFit:
    """Compare the total positives with the two extremes: nobody infected, and everybody.

    Each tail is binomial, or beta-binomial for an uncertain accuracy. Pools count as tests. A range
    fits if any count in it does.
    """
    tested, positive = total(rows)
    least, most = bounds(positive)
    too_few = _at_least(tested - most, tested, test.specificity)
    too_many = _at_least(least, tested, test.sensitivity)
    return AccuracyFit(
        name=CheckName.TEST_FITS_DATA,
        passed=min(too_few, too_many) >= P_VALUE,
        tested=tested,
        positive=positive,
        p_value=min(too_few, too_many),
        too_few=too_few <= too_many,
        expected_false=tested * (1 - mean_of(test.specificity)),
        all_false=1 - _at_least(tested - least + 1, tested, test.specificity),
    )


def thousand(posterior: Posterior, test: DiagnosticTest) -> Thousand:
    """The posterior mean share of each outcome, as whole numbers that add up to 1,000."""
    ill, positive = posterior.prevalence, posterior.positivity().mean
    sensitivity = posterior.accuracy.get("sensitivity", test.sensitivity)
    specificity = posterior.accuracy.get("specificity", test.specificity)
    # Products of means miss the covariance with prevalence. Positivity, which is joint, restores
    # it to the less certain accuracy, within the most that a covariance can be.
    found, false = ill.mean * mean_of(sensitivity), (1 - ill.mean) * (1 - mean_of(specificity))
    room = [
        ill.sd * (a.sd if isinstance(a, Distribution) else 0) for a in (sensitivity, specificity)
    ]
    wider = int(room[1] > room[0])
    positives = np.array([found, false])
    positives[wider] += np.clip(positive - found - false, -room[wider], room[wider])
    truths = np.array([ill.mean, 1 - ill.mean])
    positives = positives.clip(0, truths)
    shares = np.append(positives, truths - positives)
    whole = np.floor(shares * _PEOPLE).astype(int)
    whole[np.argsort(whole - shares * _PEOPLE, kind="stable")[: _PEOPLE - whole.sum()]] += 1
    found, false, missed, cleared = (shares + 1e-300).tolist()
    return Thousand(
        true_positives=int(whole[0]),
        false_positives=int(whole[1]),
        false_negatives=int(whole[2]),
        true_negatives=int(whole[3]),
        positive_predictive=found / (found + false),
        negative_predictive=cleared / (cleared + missed),
    )


def _at_least(count: int, tests: int, chance: float | BetaMixture) -> float:
    if not 0 < count <= tests:
        return float(count <= 0)
    if isinstance(chance, BetaMixture):
        return float(Positives(chance, tests).sf(count - 1))
    return float(betainc(count, tests - count + 1, chance))


QUESTION = Question(answer)
