import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from prevalens.inference.classical import fisher, holm, likelihood_ratio
from prevalens.scenario.tally import Counts

counts = st.tuples(st.integers(1, 3000), st.integers(1, 300)).map(lambda c: Counts(sum(c), c[1]))


def table(*sides):
    return [[side.positive, side.negative] for side in sides]


@settings(derandomize=True, deadline=None)
@given(counts, counts)
def test_fisher_agrees_with_scipy(a, b):
    assert fisher(a, b) == pytest.approx(stats.fisher_exact(table(a, b)).pvalue, abs=1e-9)


@settings(derandomize=True, deadline=None)
@given(st.lists(counts, min_size=2, max_size=5))
def test_the_likelihood_ratio_agrees_with_scipy(sides):
    expected = stats.chi2_contingency(table(*sides), correction=False, lambda_=0).pvalue
    assert likelihood_ratio(sides) == pytest.approx(expected, abs=1e-6)


def test_no_positives_show_no_difference():
    assert fisher(Counts(1000, 0), Counts(20, 0)) == 1
    assert likelihood_ratio([Counts(1000, 0), Counts(20, 0)]) == 1


def test_holm_stops_at_the_first_test_that_it_keeps():
    """The limits are 0.05 over 4, 3, 2 and 1; 0.04 would pass the last, but 0.03 fails first."""
    assert holm([0.04, 0.01, 0.03, 0.016], 0.05) == [False, True, False, True]
