import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from scipy.special import expit, k0, softmax
from structured import FIXED, UNIFORM, Truth, assert_close, beta, crossed, ranks, series

from prevalens.inference.beta import BetaMixture
from prevalens.inference.lattice.fit import Lattice


def two_rounds(counts, prior):
    """The joint posterior of two logits by brute force, with sigma integrated in closed form."""
    # The grids interleave, so the pole of K0 at no change is met evenly from both sides.
    early, late = np.arange(-14, 5, 0.01)[:, None], np.arange(-13.995, 5, 0.01)
    gap = np.abs(late - early)
    pole = np.where(gap < 0.006, np.log(2) / 2, 0)
    joint = (k0(gap / 0.5) + pole) * np.exp(prior.log_density_logit(early))
    for z, (tested, positive) in zip((early, late), counts):
        joint *= stats.binom.pmf(positive, tested, expit(z))
    return expit(early), expit(late), joint / joint.sum()


@pytest.mark.parametrize(
    ("counts", "prior"),
    [
        ([(100, 22), (100, 8)], beta(10, 40)),
        ([(200, 0), (50, 0)], beta(2, 2)),
        ([(1000, 300), (1000, 280)], beta(100, 9900)),
        ([(10, 1), (10, 2)], BetaMixture([20, 300], [980, 700], [0.5, 0.5])),
    ],
    ids=["a fall", "no positives", "a sceptical prior", "a mixture"],
)
def test_two_rounds_match_brute_force(counts, prior):
    posterior = Lattice(series(counts)).posterior(prior)
    early, late, joint = two_rounds(counts, prior)
    for distribution, values in zip(posterior.history, (early, late)):
        mean = np.sum(joint * values)
        sd = np.sqrt(np.sum(joint * (values - mean) ** 2))
        assert (distribution.mean, distribution.sd) == pytest.approx((mean, sd), abs=0.01 * sd)
    rise = np.subtract(*posterior.pair(None, 1, 0))
    assert np.mean(rise > 0) == pytest.approx(np.sum(joint * (late > early)), abs=0.005)
    assert np.mean(rise**2) == pytest.approx(np.sum(joint * (late - early) ** 2), rel=0.04)


def test_pools_uneven_gaps_and_a_fixed_test_match_weighted_draws():
    model = crossed(8, rounds=4, pools=(1, 4), test=FIXED)
    posterior = Lattice(model).posterior(beta(1, 9))
    truth = Truth(model, beta(1, 9), 200_000, np.random.default_rng(0))
    weights = truth.weights()
    for t, distribution in enumerate([*posterior.history, posterior.forecast]):
        assert_close(distribution, truth.prevalence(t), weights)
    assert_close(posterior.positivity(3), truth.positivity(truth.prevalence(3, 3)), weights)
    assert_close(posterior.positivity(ahead=True), truth.positivity(truth.prevalence(4)), weights)
    fell = weights @ (truth.prevalence(0) > truth.prevalence(3))
    assert np.mean(np.greater(*posterior.pair(None, 0, 3))) == pytest.approx(fell, abs=0.015)


@pytest.mark.parametrize("counts", [(0, 0), (60, 0), (100, 9), (10**9, 10**7), (25, 25)])
@pytest.mark.parametrize("shapes", [(1, 1), (0.5, 0.5), (0.1, 3), (5000, 5000)])
def test_one_round_is_conjugate(counts, shapes):
    a, b = shapes[0] + counts[1], shapes[1] + counts[0] - counts[1]
    exact, sd = stats.beta(float(a), float(b)), np.sqrt(a * b / (a + b + 1)) / (a + b)
    prevalence = Lattice(series([counts])).posterior(beta(*shapes)).prevalence
    assert prevalence.mean == pytest.approx(exact.mean(), abs=0.005 * sd)
    levels = [0.025, 0.5, 0.975]
    assert exact.cdf(prevalence.quantile(levels)) == pytest.approx(levels, abs=0.001)


def test_a_sudden_jump_after_a_long_calm_is_followed():
    posterior = Lattice(series([(10**6, 40_000)] * 199 + [(10**6, 100_000)])).posterior(UNIFORM)
    assert posterior.prevalence.mean == pytest.approx(0.1, rel=0.005)
    assert posterior.prevalence.sd == pytest.approx(np.sqrt(0.09 / 10**6), rel=0.02)


def test_identical_rounds_pool_their_precision_as_a_normal_model_does():
    prevalence = Lattice(series([(10_000, 500)] * 100)).posterior(UNIFORM).prevalence
    roughness, modes = np.linalg.eigh(np.diff(np.eye(100)) @ np.diff(np.eye(100)).T)
    sigma, information = np.arange(1e-5, 0.03, 2e-5)[:, None], 10_000 * 0.05 * 0.95
    precision = information + roughness.clip(0) / sigma**2
    weights = softmax(-np.log(precision[:, 1:] * sigma**2).sum(1) / 2)
    sd = 0.05 * 0.95 * np.sqrt(weights @ (modes[-1] ** 2 / precision).sum(1))
    assert (prevalence.mean, prevalence.sd) == pytest.approx((0.05, sd), abs=0.01 * sd)


def test_a_series_too_uneven_for_any_lattice_is_sampled():
    posterior = Lattice(series([(10**9, 10**8), (0, 0), (10**9, 10**8)])).posterior(UNIFORM)
    assert posterior.diagnostics
    assert posterior.prevalence.mean == pytest.approx(0.1, abs=2e-6)


def test_prior_tail_is_about_the_first_round():
    tail = Lattice(series([(60, 15), (60, 0)])).prior_tail(beta(5, 45))
    assert tail == pytest.approx(stats.betabinom.sf(14, 60, 5, 45))


def test_simulation_based_calibration():
    template = crossed(80, rounds=6, test=FIXED)
    found = [ranks(template, beta(2, 8), seed) for seed in range(100)]
    for name in found[0]:
        assert stats.kstest([each[name] for each in found], "uniform").pvalue > 0.01


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 10**7), st.floats(0, 1)), min_size=1, max_size=6))
def test_any_counts_give_ordered_proportions(counts):
    posterior = Lattice(series([(n, int(n * share)) for n, share in counts])).posterior(UNIFORM)
    for part in (*posterior.history, posterior.forecast):
        lower, upper = part.quantile([0.025, 0.975])
        assert 0 <= lower < upper <= 1
