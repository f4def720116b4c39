import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from prevalens.inference.priors import fit_prior
from prevalens.problems import Refusal
from prevalens.scenario.load import load


def shapes(**belief):
    found = fit_prior(load({"prior": belief}).prior, ("prior",))
    return found.alpha[0], found.beta[0]


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.floats(1e-5, 0.9), st.floats(0.01, 0.99), st.floats(0.5, 0.999))
def test_a_range_leaves_equal_tails(low, reach, certainty):
    high = low + (1 - low) * reach
    fitted = stats.beta(*shapes(between=[low, high], certainty=certainty))
    assert [fitted.cdf(low), fitted.sf(high)] == pytest.approx([(1 - certainty) / 2] * 2, abs=1e-6)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.floats(0.01, 0.999), st.floats(0.1, 0.999))
def test_a_mode_and_a_tail_are_both_met(mode, reach):
    alpha, beta = shapes(most_likely=mode, above=mode * reach, certainty=0.9995)
    assert (alpha - 1) / (alpha + beta - 2) == pytest.approx(mode)
    assert stats.beta(alpha, beta).sf(mode * reach) == pytest.approx(0.9995, abs=1e-6)


def test_of_two_priors_that_fit_the_narrower_is_taken():
    """P(above 30%) starts at 70%, dips as the mode at 31% takes hold, then climbs to 100%."""
    alpha, beta = shapes(most_likely=0.31, above=0.3, certainty=0.65)
    assert stats.beta(alpha, beta).sf(0.3) == pytest.approx(0.65)
    assert stats.beta(1 + 1.1 * (alpha - 1), 1 + 1.1 * (beta - 1)).sf(0.3) > 0.65


def test_a_statement_that_no_beta_meets_is_refused():
    with pytest.raises(Refusal, match="most likely at 20%.*below 10%"):
        shapes(most_likely=0.2, below=0.1)


def test_a_statement_that_every_symmetric_beta_meets_is_refused():
    with pytest.raises(Refusal, match="does not say how sure"):
        shapes(most_likely=0.5, below=0.5, certainty=0.5)
