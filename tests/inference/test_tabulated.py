import numpy as np
import pytest
from oracles import beta
from pytest import approx
from scipy import stats

from prevalens.inference.positives import Positives
from prevalens.inference.tabulated import Tabulated


def tabulated(a, b):
    return Tabulated.of(beta(a, b).log_density_logit, np.linspace(-40, 40, 321))


@pytest.mark.parametrize("x", [0.6, 0.8, 0.97])
def test_far_tails_keep_their_digits(x):
    assert tabulated(23, 79).sf(x) == approx(stats.beta.sf(x, 23, 79), rel=0.03, abs=0)
    assert tabulated(79, 23).cdf(1 - x) == approx(stats.beta.sf(x, 23, 79), rel=0.03, abs=0)


def test_mass_beyond_the_grid_is_kept():
    assert tabulated(0.1, 5).cdf(1e-40) == approx(stats.beta.cdf(1e-40, 0.1, 5), rel=1e-4)


def test_a_cliff_of_zero_density_holds_no_mass():
    logits = np.linspace(-10, 10, 2001)
    half = Tabulated(logits, np.where(logits > -1e-9, -(logits**2) / 2, -np.inf))
    assert half.cdf(0.5) == approx(0, abs=1e-9)
    assert half.quantile_logit(0.5) == approx(stats.norm.ppf(0.75), abs=1e-4)


@pytest.mark.parametrize("size", [1, 25, 1000])
def test_pools_of_a_beta_with_alpha_one_are_a_beta(size):
    """If p is Beta(1, b), then 1 - (1 - p)^m is Beta(1, b / m)."""
    positivity, x = tabulated(1, 200).through(size, (0.1, 0.9)), np.array([0.11, 0.3, 0.8999])
    expected = stats.beta(1, 200 / size, loc=0.1, scale=0.8)
    assert positivity.cdf(x) == approx(expected.cdf(x), abs=5e-4)
    assert positivity.mean == approx(expected.mean(), rel=3e-4)


def test_an_expected_shortfall_survives_cancellation():
    exact = Positives(beta(2e5, 8e5), 10**8).excess(20_020_000)
    assert Positives(tabulated(2e5, 8e5), 10**8).excess(20_020_000) == approx(exact, rel=0.005)
