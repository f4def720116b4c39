import numpy as np
import pytest
from oracles import SANTA_CLARA, UNIFORM, flat, grid
from pytest import approx
from scipy import stats

from prevalens.inference.engines import prepare
from prevalens.inference.head_count import individuals_tested, infected_share
from prevalens.inference.observation import DiagnosticTest
from prevalens.problems import Refusal
from prevalens.questions.cases import count_cases


def cases(model, population):
    share = infected_share(prepare(model).posterior(UNIFORM), model, population)
    return count_cases(share, individuals_tested(model), 0.95)


def test_a_perfect_test_leaves_only_the_untested_in_doubt():
    found, rest = cases(flat((35, 7)), 105), stats.betabinom(70, 8, 29, loc=7)
    assert (found.lower, found.upper, found.none) == (*rest.ppf([0.025, 0.975]), 0)
    assert found.mean == approx(rest.mean())
    assert found.histogram.chances == approx(rest.pmf(found.histogram.firsts))


def test_a_census_with_a_perfect_test_is_certain():
    found = cases(flat((10, 3)), 10)
    assert (found.mean, found.lower, found.upper, found.histogram.chances) == (3, 3, 3, (1,))


def test_those_in_negative_pools_are_not_infected():
    """With none of 10 pools of 5 positive, the rate is Beta(1, 51), and 40 are left."""
    found = cases(flat((10, 0, 5)), 90)
    assert found.members_tested == 50
    assert found.none == approx(51 / 91, abs=0.008)


@pytest.mark.parametrize(
    ("tested", "positive", "population", "test"),
    [
        (60, 0, 400, DiagnosticTest(0.9)),
        (20, 4, 20, DiagnosticTest(0.8, 0.9)),
        (40, 2, 60, SANTA_CLARA),
    ],
)
def test_true_status_is_uncertain_too(tested, positive, population, test):
    """Against a sum over how many positives are true, how many negatives false, and the rest."""
    model = flat((tested, positive), test=test)
    oracle = grid(model, sensitivity=(0.6, 0.97), specificity=(0.95, 1))
    theta, p = oracle.prevalence, oracle.positivity()
    shares = np.broadcast_arrays(
        theta * oracle.sensitivity / p, theta * (1 - oracle.sensitivity) / (1 - p), theta
    )
    sizes, kept = (positive, tested - positive, population - tested), oracle.weights > 1e-8
    roots = np.exp(2j * np.pi * np.arange(population + 1) / (population + 1))
    transform = [
        oracle.weights[kept]
        @ np.prod([(1 + s[kept] * (z - 1)) ** n for s, n in zip(shares, sizes)], 0)
        for z in roots
    ]
    below = np.fft.fft(transform).real.cumsum() / (population + 1)
    found = cases(model, population)
    assert found.none == approx(below[0], abs=5e-4)
    assert found.mean == approx((1 - below / below[-1]).sum(), rel=0.003)
    assert [found.lower, found.upper] == below.searchsorted([0.025, 0.975]).tolist()
    assert found.histogram.chances == approx(
        np.diff(below, prepend=0)[list(found.histogram.firsts)], abs=1e-3
    )


@pytest.mark.parametrize("population", [10**6, 10**10])
@pytest.mark.parametrize("test", [DiagnosticTest(), DiagnosticTest(0.9, 0.99), SANTA_CLARA])
def test_a_large_population_follows_prevalence(test, population):
    model = flat((3330, 50), test=test)
    found, prevalence = cases(model, population), prepare(model).posterior(UNIFORM).prevalence
    ends = np.array([found.lower, found.upper]) / population
    assert ends == approx(prevalence.quantile([0.025, 0.975]), abs=0.02 * prevalence.sd)
    assert len(found.histogram.firsts) <= 61 and set(np.diff(found.histogram.firsts)) == {
        found.histogram.step
    }
    assert sum(found.histogram.chances) == approx(1, abs=0.003)


def test_more_tests_than_members():
    with pytest.raises(Refusal, match="population is 60, but 90 were tested"):
        cases(flat((90, 9)), 60)
