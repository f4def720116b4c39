import numpy as np
import pytest
from oracles import beta, flat
from pytest import approx
from scipy import stats

from prevalens.inference.model import DiagnosticTest
from prevalens.questions.freedom import Freedom, assess_freedom


def freedom(tested, population=None, sensitivity=1.0, positive=0, level=0.02, confidence=0.95):
    model = flat((tested, positive), test=DiagnosticTest(sensitivity, 0.9))
    return assess_freedom(
        Freedom(design_prevalence=level, confidence=confidence), model, population
    )


@pytest.mark.parametrize("population", [None, 10**10])
def test_an_unlimited_population(population):
    found = freedom(60, population)
    assert found.detection == approx(1 - 0.98**60)
    assert (found.met, found.more_tests) == (False, np.ceil(np.log(0.05) / np.log(0.98)) - 60)


def test_a_herd_is_sampled_without_replacement():
    def detection(tests):
        return 1 - stats.hypergeom.pmf(np.arange(9), 400, 8, tests) @ 0.1 ** np.arange(9)

    found = freedom(60, 400, 0.9)
    assert found.detection == approx(detection(60))
    assert detection(59 + found.more_tests) < 0.95 <= detection(60 + found.more_tests)
    assert found.curve == approx([detection(total) for total in found.totals])


def test_uncertain_sensitivity_is_averaged_over():
    assert freedom(60, None, beta(1, 1)).detection == approx(1 - (1 - 0.98**61) / (61 * 0.02))
    assert freedom(100, 100, beta(1, 1)).detection == approx(1 - 1 / 3)


def test_even_testing_everyone_may_not_be_enough():
    found = freedom(10, 30, 0.8)
    assert (found.infected, found.more_tests, found.best) == (1, None, approx(0.8))


def test_a_positive_ends_the_claim():
    found = freedom(1000, positive=1)
    assert (found.met, found.more_tests) == (False, None)


def test_rounding_neither_adds_an_animal_nor_loses_a_tie():
    assert freedom(10, 100, level=0.07).infected == 7
    found = freedom(19, 20, level=0.05)
    assert (found.met, found.more_tests) == (True, 0)


@pytest.mark.parametrize("tested", [0, 1, 10**9])
@pytest.mark.parametrize("population", [None, 10**10])
@pytest.mark.parametrize("sensitivity", [1.0, beta(9, 1)])
def test_the_curve_rises(tested, population, sensitivity):
    curve = freedom(tested, population, sensitivity, level=1e-5).curve
    assert curve[0] == approx(0) and (np.diff(curve) >= -1e-12).all() and 0.95 < curve[-1] <= 1
