"""The quadrature engine against brute-force grids, closed forms and simulation."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import SANTA_CLARA, UNIFORM, beta, flat, grid
from pytest import approx
from scipy import stats

from prevalens.inference.beta import BetaMixture
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.positives import Positives
from prevalens.inference.quadrature.fit import Quadrature
from prevalens.inference.quadrature.pair import shared_pair
from prevalens.questions.estimate import summarise

ENDS = np.array([0.025, 0.5, 0.975])
TWO_MODES = BetaMixture([4, 60], [76, 90], [0.5, 0.5])
MOSQUITOES = (30, 5, 50), (20, 1, 25), (15, 1, 10), (10, 0, 3)
GOOD = {"sensitivity": (0.6, 0.97), "specificity": (0.95, 1)}
CASES = {
    "santa clara": (flat((3330, 50), test=SANTA_CLARA), UNIFORM, {"prevalence": (0, 0.04), **GOOD}),
    "no tests": (flat(test=SANTA_CLARA), beta(2, 8), GOOD),
    "two modes": (flat((10, 2), test=SANTA_CLARA), TWO_MODES, GOOD),
    "pools": (flat(*MOSQUITOES), UNIFORM, {"prevalence": (0, 0.03)}),
    "pools, uncertain": (
        flat(*MOSQUITOES, test=SANTA_CLARA),
        beta(0.5, 0.5),
        {"prevalence": (0, 0.03), **GOOD},
    ),
    "every pool": (flat((10, 10, 25)), UNIFORM, {}),
    "below false positives": (flat((151, 6), test=DiagnosticTest(0.964, 0.927)), UNIFORM, {}),
    "sensitivity alone": (flat((200, 150), test=DiagnosticTest(beta(31, 1), 0.98)), UNIFORM, {}),
    "specificity alone": (
        flat((200, 9), test=DiagnosticTest(0.9, beta(101, 1))),
        beta(0.5, 0.5),
        {},
    ),
    "nearly useless": (flat((40, 15), test=DiagnosticTest(beta(9, 3), beta(9, 3))), UNIFORM, {}),
    "jeffreys panels": (
        flat((50, 5), test=DiagnosticTest(beta(20.5, 0.5), beta(30.5, 0.5))),
        UNIFORM,
        {},
    ),
    "a prior far above": (
        flat((3330, 50), test=SANTA_CLARA),
        beta(2000, 8000),
        {"prevalence": (0.16, 0.22), "sensitivity": (0.1, 0.35), "specificity": (0.99, 1)},
    ),
    "a prior far below": (
        flat((1000, 300), test=SANTA_CLARA),
        beta(100, 9900),
        {"prevalence": (0.005, 0.035), "sensitivity": (0.6, 0.97), "specificity": (0.72, 0.87)},
    ),
}


@pytest.fixture(scope="module", params=CASES)
def fitted(request):
    model, prior, windows = CASES[request.param]
    return Quadrature(model).posterior(prior), grid(model, prior, **windows)


def assert_moments(distribution, oracle, values):
    assert distribution.mean == approx(oracle.mean(values), abs=0.01 * oracle.sd(values))
    assert distribution.sd == approx(oracle.sd(values), rel=0.01)


def test_prevalence(fitted):
    posterior, oracle = fitted
    assert_moments(posterior.prevalence, oracle, oracle.prevalence)
    ends = ENDS[[0, 2]]
    expected = oracle.quantile(ends)
    assert posterior.prevalence.quantile(ends) == approx(
        expected, abs=0.02 * posterior.prevalence.sd
    )


@pytest.mark.parametrize("pool_size", [1, 10])
def test_positivity_is_joint(fitted, pool_size):
    posterior, oracle = fitted
    positivity, values = posterior.positivity(pool_size), oracle.positivity(pool_size)
    assert_moments(positivity, oracle, values)
    count = Positives(positivity, 60)
    k = min(count.quantile(0.9), 59)
    assert count.sf(k) == approx(oracle.mean(stats.binom.sf(k, 60, values)), abs=0.002)


def test_accuracy_and_joint_draws(fitted):
    posterior, oracle = fitted
    uncertain = {n for n in ("sensitivity", "specificity") if getattr(oracle, n).size > 1}
    assert set(posterior.accuracy) == uncertain
    for name in uncertain:
        assert_moments(posterior.accuracy[name], oracle, getattr(oracle, name))
    joint, expected = posterior.joint(1024), oracle.positivity()
    p = joint.prevalence * joint.sensitivity + (1 - joint.prevalence) * (1 - joint.specificity)
    assert np.sqrt(np.cov(p, aweights=joint.weights)) == approx(oracle.sd(expected), rel=0.03)


@pytest.mark.parametrize(
    "test", [SANTA_CLARA, DiagnosticTest(beta(31, 1)), DiagnosticTest(0.9, 0.98)]
)
@pytest.mark.parametrize(
    ("tested", "positive"), [(20, 3), (5000, 900), (10**8, 2 * 10**7), (90, 90)]
)
def test_after_is_a_fit_with_more_rows(test, tested, positive):
    [after] = Quadrature(flat((100, 20), test=test)).posterior(UNIFORM).after(tested, [positive])
    whole = Quadrature(flat((100, 20), (tested, positive), test=test)).posterior(UNIFORM).prevalence
    assert after.quantile(ENDS) == approx(whole.quantile(ENDS), abs=0.05 * whole.sd)


def test_santa_clara_as_published():
    """Gelman and Carpenter (2020) give a shortest interval of 0 to 1.8%."""
    posterior = Quadrature(flat((3330, 50), test=SANTA_CLARA)).posterior(UNIFORM)
    assert summarise(posterior.prevalence, 0.95).shortest == approx((0, 0.018), abs=0.0015)


def test_a_billion_tests_fix_positivity_but_not_prevalence():
    """In the limit, theta = (p - f) / (s - f), with each test weighted by 1 / (s - f)."""
    posterior = Quadrature(flat((10**9, 10**8), test=SANTA_CLARA)).posterior(UNIFORM)
    tests = grid(flat(test=SANTA_CLARA), **GOOD)
    youden = tests.sensitivity + tests.specificity - 1
    mean = tests.mean((tests.specificity - 0.9) / youden**2) / tests.mean(1 / youden)
    assert posterior.prevalence.mean == approx(mean, abs=0.005 * posterior.prevalence.sd)
    found, exact = (Positives(p, 10**8) for p in (posterior.positivity(), beta(1e8, 9e8)))
    k = exact.quantile(0.99)
    assert found.sf(k) == approx(0.01, rel=0.01)
    assert found.excess(k) == approx(exact.excess(k), rel=0.02)


def test_positivity_follows_prevalence_when_the_test_is_all_but_known():
    test = DiagnosticTest(beta(9e6, 1e6), beta(98e5, 2e5))
    positivity = Quadrature(flat(test=test)).posterior(TWO_MODES).positivity()
    x = np.linspace(0.01, 0.5, 40)
    assert positivity.cdf(0.02 + 0.88 * x) == approx(TWO_MODES.cdf(x), abs=0.002)


def test_a_narrow_component_of_a_prior_is_not_missed():
    prior = BetaMixture([1, 123e4], [1, 877e4], [0.5, 0.5])
    prevalence = Quadrature(flat((30, 4))).posterior(prior).prevalence
    assert prevalence.sd == approx(prior.updated(4, 30).sd, rel=0.002)


@pytest.mark.parametrize("test", [DiagnosticTest(), DiagnosticTest(0.9, 0.97), SANTA_CLARA])
@pytest.mark.parametrize("rows", [[(200, 2)], [(30, 25, 50), (40, 9, 5), (20, 1)]])
def test_prior_tail_against_simulation(test, rows):
    rng, size = np.random.default_rng(1), 200_000
    theta = rng.beta(2, 60, size)
    se, sp = (
        rng.beta(a.alpha[0], a.beta[0], size) if isinstance(a, BetaMixture) else a
        for a in (test.sensitivity, test.specificity)
    )
    model = flat(*rows, test=test)
    total = sum(
        rng.binomial(row.tested, se - (se + sp - 1) * (1 - theta) ** row.pool_size)
        for row in model.rows
    )
    seen = sum(row.positive for row in model.rows)
    expected = min((total <= seen).mean(), (total >= seen).mean())
    assert Quadrature(model).prior_tail(beta(2, 60)) == approx(expected, rel=0.05)


@pytest.mark.parametrize(
    "test", [SANTA_CLARA, DiagnosticTest(beta(9, 3)), DiagnosticTest(0.9, beta(40, 2))]
)
def test_a_shared_test_against_a_grid(test):
    models = flat((400, 30), test=test), flat((100, 25, 5), test=test)
    windows = {"prevalence": (0, 0.3), **GOOD} if test is SANTA_CLARA else {}
    a, b, neither = (grid(m, **windows) for m in (*models, flat(test=test)))
    first, second = (side.weights / (side.weights.sum(0) + 1e-300) for side in (a, b))
    tests = a.weights.sum(0) * b.weights.sum(0) / (neither.weights.sum(0) + 1e-300)
    tests /= tests.sum()
    higher = (tests * first * (second.cumsum(0) - second / 2)).sum()
    mean = (tests * (first - second) * a.prevalence).sum()
    x, y = shared_pair(*models, UNIFORM)
    assert (x > y).mean() == approx(higher, abs=0.006)
    assert (x - y).mean() == approx(mean, abs=0.015 * (x - y).std())


def test_a_shared_test_cancels_between_large_samples():
    sides = flat((10**9, 100_500_000), test=SANTA_CLARA), flat((10**9, 10**8), test=SANTA_CLARA)
    x, y = shared_pair(*sides, UNIFORM)
    assert (x > y).all() and x.std() > 50 * (x - y).std()
    assert np.array_equal(x, shared_pair(*sides, UNIFORM)[0])


@settings(derandomize=True, deadline=None, max_examples=60, database=None)
@given(
    tested=st.sampled_from([0, 1, 7, 100, 3000, 10**6, 10**9]),
    share=st.sampled_from([0, 0.001, 0.02, 0.3, 0.9, 1]),
    pool_size=st.sampled_from([1, 1, 5, 1000]),
    sensitivity=st.sampled_from([1.0, 0.8, beta(104, 20), beta(31, 1)]),
    specificity=st.sampled_from([1.0, 0.98, beta(400, 3), beta(50.5, 0.5)]),
    prior=st.sampled_from([UNIFORM, beta(0.1, 0.1), beta(200, 800), TWO_MODES]),
)
def test_answers_are_finite_ordered_and_monotone(
    tested, share, pool_size, sensitivity, specificity, prior
):
    fit = Quadrature(
        flat(
            (tested, int(share * tested), pool_size), test=DiagnosticTest(sensitivity, specificity)
        )
    )
    posterior = fit.posterior(prior)
    for found in (posterior.prevalence, posterior.positivity(pool_size), posterior.positivity()):
        lower, median, upper = found.quantile(ENDS)
        assert 0 <= lower <= median <= upper <= 1
        assert 0 <= found.mean <= 1 and 0 <= found.sd <= 0.5
        assert (np.diff(found.sf(np.linspace(0, 1, 50))) <= 1e-12).all()
    assert 0 <= fit.prior_tail(prior) <= 1
    # Tilting any prior towards higher prevalence must raise the posterior mean.
    tilted = fit.posterior(prior.updated(1, 1)).prevalence
    assert tilted.mean >= posterior.prevalence.mean - 1e-3 * tilted.sd - 1e-15


@pytest.mark.parametrize("tested", [10, 1000, 10**9])
@pytest.mark.parametrize("test", [DiagnosticTest(0.8, 0.98), SANTA_CLARA])
def test_more_positives_raise_the_estimate(tested, test):
    fits = (Quadrature(flat((tested, tested * k // 10), test=test)) for k in (0, 1, 3, 5, 7))
    assert (np.diff([fit.posterior(UNIFORM).prevalence.mean for fit in fits]) > 0).all()


def test_intervals_cover_as_stated():
    """Simulation-based calibration: the truth's rank in its posterior is uniform."""
    rng, ranks = np.random.default_rng(4), []
    for _ in range(250):
        theta, se, sp = rng.beta(1, 12), rng.beta(104, 20), rng.beta(400, 3)
        tested, size = int(rng.choice([30, 1000, 10**6])), int(rng.choice([1, 1, 5]))
        p = se - (se + sp - 1) * (1 - theta) ** size
        model = flat((tested, int(rng.binomial(tested, p)), size), test=SANTA_CLARA)
        posterior = Quadrature(model).posterior(beta(1, 12))
        ranks.append([posterior.prevalence.cdf(theta), posterior.positivity(size).cdf(p)])
    for column in np.transpose(ranks):
        assert stats.kstest(column, "uniform").pvalue > 0.01
        assert stats.binomtest(int((abs(column - 0.5) < 0.475).sum()), 250, 0.95).pvalue > 0.01
