from dataclasses import astuple

import pytest
from oracles import SANTA_CLARA, UNIFORM, beta, flat, grid
from pytest import approx
from scipy import stats

from prevalens.inference.engines import prepare
from prevalens.inference.observation import DiagnosticTest
from prevalens.questions.accuracy import accuracy_fit, thousand


def test_too_few_positives():
    found = accuracy_fit(flat((2000, 10)).rows, DiagnosticTest(0.9, 0.95))
    assert found.p_value == approx(stats.binom.cdf(10, 2000, 0.05), abs=0, rel=1e-9)
    assert (found.passed, found.too_few, found.expected_false) == (False, True, approx(100))


def test_too_many_positives():
    found = accuracy_fit(flat((100, 99), (100, 98)).rows, SANTA_CLARA)
    assert found.p_value == approx(
        stats.betabinom.pmf(range(197, 201), 200, 104, 20).sum(), rel=1e-6
    )
    assert (found.passed, found.too_few) == (False, False)


def test_the_positives_could_all_be_false():
    found = accuracy_fit(flat((3330, 50)).rows, SANTA_CLARA)
    assert found.all_false == approx(stats.betabinom.sf(49, 3330, 3, 400), rel=1e-5)
    assert found.passed and found.could_all_be_false
    assert not accuracy_fit(flat((3330, 150)).rows, SANTA_CLARA).could_all_be_false


@pytest.mark.parametrize("counts", [(0, 0), (10**9, 0), (10**9, 1), (10**9, 10**9)])
def test_a_perfect_test_fits_anything(counts):
    found = accuracy_fit(flat(counts).rows, DiagnosticTest())
    assert (found.p_value, found.could_all_be_false) == (1, False)


@pytest.mark.parametrize(
    "test", [DiagnosticTest(), DiagnosticTest(0.8, 0.9), DiagnosticTest(beta(9, 3)), SANTA_CLARA]
)
def test_a_thousand_people(test):
    model = flat((200, 60), test=test)
    found, oracle = thousand(prepare(model).posterior(UNIFORM), test), grid(model)
    ill, positive = oracle.mean(oracle.prevalence), oracle.mean(oracle.positivity())
    true = oracle.mean(oracle.prevalence * oracle.sensitivity)
    shares = true, positive - true, ill - true, 1 - ill - positive + true
    assert sum(astuple(found)[:4]) == 1000
    assert astuple(found)[:4] == approx([1000 * share for share in shares], abs=1)
    assert found.positive_predictive == approx(true / positive, abs=0.001)
    assert found.negative_predictive == approx(shares[3] / (1 - positive), abs=0.001)
