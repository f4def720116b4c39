import numpy as np
import pytest
from oracles import SANTA_CLARA, UNIFORM, flat, grid
from pytest import approx
from scipy import stats

from prevalens.inference.engines import prepare
from prevalens.inference.observation import DiagnosticTest
from prevalens.questions.sample_size import SampleSize, plan_sample


def plan(model, pool_size=1, **asked):
    return plan_sample(SampleSize(**asked), prepare(model).posterior(UNIFORM), 0.95, pool_size)


def enumerated(tested, positive, more, margin=None, threshold=None):
    """The chance of success under a perfect test, from every possible count."""
    k, a, b = np.arange(more + 1), positive + 1, tested - positive + 1
    after = stats.beta(a + k, b + more - k)
    if margin:
        is_met = after.ppf(0.975) - after.ppf(0.025) <= 2 * margin
    else:
        is_met = np.maximum(after.cdf(threshold), after.sf(threshold)) >= 0.95
    return stats.betabinom.pmf(k, more, a, b) @ is_met


@pytest.mark.parametrize(
    ("tested", "positive", "asked"),
    [
        (100, 22, {"margin": 0.05}),
        (0, 0, {"margin": 0.1}),
        (50, 0, {"margin": 0.02}),
        (40, 20, {"margin": 0.12}),
        (10, 4, {"margin": 0.07}),
        (6, 2, {"margin": 0.08}),
        (0, 0, {"threshold": 0.1}),
        (30, 0, {"threshold": 0.07}),
        (20, 6, {"threshold": 0.2}),
    ],
)
def test_the_fewest_tests_by_enumeration(tested, positive, asked):
    found = plan(flat((tested, positive)), **asked)
    enough = 0.8 - 1e-12  # With no data, 72 of the 90 results of 89 tests succeed: a tie.
    fewest = next(n for n in range(1000) if enumerated(tested, positive, n, **asked) >= enough)
    assert found.more_tests == fewest
    expected = [enumerated(tested, positive, n, **asked) for n in found.tests]
    assert found.chances == approx(expected, abs=1e-3)


def test_an_aim_already_met():
    found = plan(flat((1000, 220)), margin=0.03)
    assert found.more_tests == 0
    assert found.margins[0] == approx(np.ptp(stats.beta.interval(0.95, 221, 781)) / 2)
    assert (np.diff(found.margins) < 0).all()


def test_accuracy_can_be_the_limit():
    found = plan(flat((3330, 50), test=SANTA_CLARA), margin=0.002)
    assert (found.more_tests, found.best_chance) == (None, 0)
    assert 0.002 < found.best_margin < found.margins[0]


@pytest.mark.parametrize("test", [DiagnosticTest(), DiagnosticTest(0.9, 0.98)])
def test_pools_against_a_grid(test):
    model = flat((30, 5, 10), test=test)
    found, before = plan(model, 10, margin=0.012), grid(model, prevalence=(0, 0.2))

    def chance(more):
        total = 0
        for k in range(more + 1):
            after = grid(flat((30, 5, 10), (more, k, 10), test=test), prevalence=(0, 0.2))
            is_met = np.ptp(after.quantile([0.025, 0.975])) <= 0.024
            total += is_met * before.mean(stats.binom.pmf(k, more, before.positivity(10)))
        return total

    assert chance(found.more_tests - 1) < 0.8 <= chance(found.more_tests)
