import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import integrate, stats

from prevalens.inference.beta import BetaMixture
from prevalens.inference.draws import Draws, independent
from prevalens.questions.estimate import summarise

shapes = st.floats(-1, 9).map(lambda power: 10**power)


def test_a_shape_of_exactly_1000_has_the_right_upper_limit():
    upper = summarise(BetaMixture.single(1000, 9090), 0.95).upper
    assert stats.beta(1000, 9090).cdf(upper) == pytest.approx(0.975, abs=1e-9)


@settings(derandomize=True, deadline=None)
@given(shapes, shapes, st.floats(0.001, 0.5))
def test_quantiles_invert_the_cdf(alpha, beta, q):
    alpha, beta = sorted([alpha, beta])
    found = BetaMixture.single(alpha, beta).quantile(q)
    assert stats.beta(alpha, beta).cdf(found) == pytest.approx(q, rel=1e-5)


def test_a_far_upper_tail_keeps_its_digits():
    assert BetaMixture.single(1, 100).sf(0.9) == pytest.approx(1e-100, rel=1e-9, abs=0)
    assert BetaMixture.single(1, 1e12).sf(1e-10) == pytest.approx(np.exp(-100), rel=1e-6, abs=0)


def test_data_reweigh_a_mixture_as_brute_force_does():
    def unnormalised(p):
        prior = 0.9 * stats.beta(4, 196).pdf(p) + 0.1
        return prior * stats.binom(80, p).pmf(7)

    def integral(f, upper=1):
        return integrate.quad(f, 0, upper, points=[0.02, 0.04], epsabs=1e-14)[0]

    posterior = BetaMixture([4, 1], [196, 1], [0.9, 0.1]).updated(7, 80)
    total = integral(unnormalised)
    assert posterior.mean == pytest.approx(integral(lambda p: p * unnormalised(p)) / total)
    assert posterior.cdf(0.05) == pytest.approx(integral(unnormalised, 0.05) / total)


def test_the_shortest_interval_has_equal_density_at_its_ends():
    lower, upper = summarise(BetaMixture.single(8, 29), 0.95).shortest
    exact = stats.beta(8, 29)
    assert exact.cdf(upper) - exact.cdf(lower) == pytest.approx(0.95)
    assert exact.pdf(lower) == pytest.approx(exact.pdf(upper), rel=2e-3)


def test_with_none_found_the_shortest_interval_starts_at_zero():
    found = summarise(BetaMixture.single(1, 51), 0.95).shortest
    assert found == pytest.approx((0, 1 - 0.05 ** (1 / 51)))


@pytest.mark.parametrize("a,b", [((18, 132), (32, 118)), ((1, 21), (1, 1001)), ((0.5, 9), (3, 9))])
def test_paired_draws_match_quadrature(a, b):
    first, second = independent(BetaMixture.single(*a), BetaMixture.single(*b))
    higher = integrate.quad(lambda q: stats.beta(*a).sf(stats.beta(*b).ppf(q)), 0, 1)[0]
    assert np.mean(first > second) == pytest.approx(higher, abs=1e-3)
    sd = np.hypot(stats.beta(*a).std(), stats.beta(*b).std())
    assert Draws(first - second).sd == pytest.approx(sd, rel=5e-3)
