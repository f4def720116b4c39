import numpy as np
import pytest
from oracles import flat
from pytest import approx
from scipy import optimize, stats

from prevalens.inference.draws import Draws
from prevalens.inference.observation import DiagnosticTest
from prevalens.questions.estimate import estimate
from prevalens.questions.pool_likelihood import p_value
from prevalens.questions.pools import describe_pools


def test_one_size_has_a_closed_form():
    found = describe_pools(flat((30, 5, 10)).rows)
    assert found.maximum_likelihood == approx(1 - (25 / 30) ** 0.1)
    assert found.minimum_infection_rate == approx(5 / 300)


def test_mixed_sizes_solve_the_score_equation():
    rows = flat((30, 5, 50), (20, 1, 25), (10, 0, 3)).rows

    def score(p):
        return sum(
            r.pool_size * (r.positive / (1 - (1 - p) ** r.pool_size) - r.tested) for r in rows
        )

    expected = optimize.brentq(score, 1e-6, 0.5)
    assert describe_pools(rows).maximum_likelihood == approx(expected)


def test_none_and_all():
    assert describe_pools(flat((10, 0, 25)).rows).maximum_likelihood == 0
    assert describe_pools(flat((10, 10, 25)).rows).maximum_likelihood is None


def test_saturation_is_judged_on_the_smallest_pool():
    limit = 1 - 0.001 ** (1 / 25)

    def is_quoted(upper, *rows):
        return estimate(Draws(np.array([upper, upper])), 0.95, flat(*rows).rows).quoted is not None

    assert not is_quoted(limit + 1e-6, (10, 10, 25))
    assert is_quoted(limit - 1e-6, (10, 10, 25))
    assert is_quoted(0.9, (10, 10, 25), (1, 1, 2))


@pytest.mark.parametrize("positives", [(3, 12, 7), (0, 9), (30, 22)])
def test_with_one_size_it_is_the_g_test(positives):
    table = [[k, 30 - k] for k in positives]
    expected = stats.chi2_contingency(table, correction=False, lambda_="log-likelihood").pvalue
    assert p_value([flat((30, k, 10)).rows for k in positives]) == approx(expected)


def test_pool_size_and_false_positives_are_not_mistaken_for_change():
    """Both rounds are just what a prevalence of 1% and a specificity of 95% would give."""
    groups = [flat((10_000, round(10_000 * (1 - 0.95 * 0.99**m)), m)).rows for m in (2, 50)]
    assert p_value(groups, DiagnosticTest(1.0, 0.95)) > 0.95
    assert p_value(groups) < 1e-6


def test_groups_without_tests_are_left_out():
    assert p_value([flat((30, 5, 10)).rows, flat((0, 0, 10)).rows, ()]) == 1
