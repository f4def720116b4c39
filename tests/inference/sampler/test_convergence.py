import numpy as np
import pytest
from scipy.signal import lfilter

from prevalens.inference.sampler.convergence import effective_draws, r_hat


def autoregressive(rho):
    return lfilter([1], [1, -rho], np.random.default_rng(0).standard_normal((50, 8192)))


def test_effective_draws_of_an_autoregression():
    assert effective_draws(autoregressive(0.6)).mean() == pytest.approx(8192 * 0.4 / 1.6, rel=0.07)


def test_alternating_draws_are_not_counted_as_better_than_independent_ones():
    assert effective_draws(autoregressive(-0.8)).max() < 4000


def test_r_hat_notices_chains_that_disagree():
    draws = np.random.default_rng(0).standard_normal((8, 1024))
    assert r_hat(draws.ravel(), 8) == pytest.approx(1, abs=0.005)
    draws[:4] += 2
    assert r_hat(draws.ravel(), 8) == pytest.approx(np.sqrt(1 + 16 / 15), rel=0.03)
