import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from prevalens.inference.beta import BetaMixture
from prevalens.inference.positives import Positives


def demand(alpha, beta, tests, share, known):
    """Every chance, by thinning a beta-binomial one count at a time."""
    positives = stats.betabinom(tests, alpha, beta).pmf(np.arange(tests + 1))
    k = np.arange(tests + known + 1)
    return positives @ stats.binom.pmf(k, np.arange(tests + 1)[:, None] + known, share)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.sampled_from([0.5, 1, 8, 300, 1e5]),
    st.sampled_from([0.5, 1, 29, 5000]),
    st.sampled_from([0, 1, 70, 400, 401, 900]),
    st.sampled_from([1, 0.2]),
    st.sampled_from([0, 5, 150]),
    st.floats(0, 1),
)
def test_agrees_with_scipy(alpha, beta, tests, share, known, position):
    chances = demand(alpha, beta, tests, share, known)
    counts = np.arange(len(chances))
    k = int(np.searchsorted(chances.cumsum(), position * 0.999))
    found = Positives(BetaMixture.single(alpha, beta), tests, share, known)
    assert found.sf(k) == pytest.approx(chances[k + 1 :].sum(), abs=2e-5)
    assert found.mean == pytest.approx(chances @ counts, rel=1e-6)
    assert found.sd**2 == pytest.approx(chances @ (counts - found.mean) ** 2, rel=1e-4, abs=1e-9)
    assert found.excess(k) == pytest.approx(chances @ np.maximum(counts - k, 0), abs=5e-3)
    assert found.quantile(0.9137) == np.searchsorted(chances.cumsum(), 0.9137)


def test_a_far_tail_is_not_rounded_to_zero():
    exact = stats.betabinom(70, 40, 210).pmf(np.arange(46, 71)).sum()
    assert Positives(BetaMixture.single(40, 210), 70).sf(45) == pytest.approx(
        exact, rel=1e-9, abs=0
    )


@pytest.mark.parametrize("tests", [19, 99, 999, 99_999])
def test_a_risk_exactly_at_the_limit_is_within_it(tests):
    """Under a flat prior every count is equally likely."""
    found = Positives(BetaMixture.single(1, 1), tests).least_with_risk(0.1)
    assert found == (tests + 1) * 9 // 10 - 1


def test_a_huge_batch_follows_the_prevalence_itself():
    found, exact = Positives(BetaMixture.single(40, 210), 10**10), stats.beta(40, 210)
    assert found.sf(18 * 10**8) == pytest.approx(exact.sf(0.18), abs=1e-6)
    assert found.quantile(0.9) == pytest.approx(1e10 * exact.ppf(0.9), rel=1e-6)
