import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from structured import FIXED, UNCERTAIN, UNIFORM, Truth, beta, crossed, ranks, series

from prevalens.inference.beta import BetaMixture
from prevalens.inference.statespace import integrate
from prevalens.inference.statespace.fit import StateSpace
from prevalens.scenario.ranges import CountRange

FEW = CountRange.of(60, 1, 4)
MODELS = {
    "a fall": (series([(100, 22), (100, 8)]), beta(10, 40)),
    "a sceptical prior": (series([(20, 4), (20, 5), (20, 3)]), beta(100, 1900)),
    "a mixture": (series([(10, 1), (10, 2)]), BetaMixture([20, 300], [980, 700], [0.5, 0.5])),
    "pools and gaps": (crossed(8, rounds=4, pools=(1, 4), test=FIXED), beta(1, 9)),
    "an uncertain test": (series([(40, 3), (40, 6), (0, 0), (40, 9)], test=UNCERTAIN), beta(1, 9)),
    "days": (series([(15, t % 4) for t in range(12)], gap=1), beta(1, 9)),
    "a season": (series([(5, (0, 1, 2, 1)[t % 4]) for t in range(9)], gap=91), beta(1, 9)),
    "fractions": (series([(20.5, 1.3), (31.2, 4.7), (12.1, 2.2)]), beta(1, 9)),
}


def assert_near(distribution, values, weights):
    """Three quantiles hold their share of weighted draws, but for the approximation's error."""
    assert np.sum(weights**2) < 1 / 2000, "too few draws to tell"
    for q, error in ((0.05, 0.025), (0.5, 0.04), (0.95, 0.02)):
        assert weights @ (values < distribution.quantile(q)) == pytest.approx(q, abs=error)


@pytest.mark.parametrize(("model", "prior"), MODELS.values(), ids=MODELS)
def test_it_matches_weighted_draws_from_the_prior(model, prior):
    posterior = StateSpace(model).posterior(prior)
    truth = Truth(model, prior, 60_000, np.random.default_rng(0))
    weights, latest = truth.weights(), truth.latest
    for index, distribution in enumerate(posterior.history):
        assert_near(distribution, truth.prevalence(index), weights)
    assert_near(posterior.prevalence_at(latest + 3), truth.prevalence(latest + 3), weights)
    pools = truth.positivity(truth.prevalence(latest + 1, 3, truth.own))
    assert_near(posterior.positivity(3, ahead=True), pools, weights)
    for pair, path in (
        (posterior.pair(None, latest, 0), None),
        (posterior.levels(latest, 0), truth.level),
    ):
        rose = weights @ (truth.prevalence(path=path) > truth.prevalence(0, path=path))
        assert np.mean(np.greater(*pair)) == pytest.approx(rose, abs=0.025)
    for name, distribution in posterior.accuracy.items():
        assert_near(distribution, getattr(truth, name), weights)


def test_with_no_positives_the_upper_limit_holds():
    model = series([(30, 0)] * 6)
    truth = Truth(model, beta(1, 9), 60_000, np.random.default_rng(0))
    exact = np.quantile(truth.prevalence(), 0.95, weights=truth.weights(), method="inverted_cdf")
    found = StateSpace(model).posterior(beta(1, 9)).prevalence.quantile(0.95)
    assert found == pytest.approx(exact, rel=0.05)


def test_a_range_sums_the_likelihood_over_its_counts():
    truth = Truth(series([(60, 0)] * 3), beta(1, 9), 60_000, np.random.default_rng(0))
    chances = [truth.prevalence(index) for index in range(3)]
    weights = np.prod([stats.binom.cdf(4, 60, p) - stats.binom.cdf(0, 60, p) for p in chances], 0)
    posterior = StateSpace(series([(60, FEW)] * 3)).posterior(beta(1, 9))
    assert_near(posterior.prevalence, chances[-1], weights / weights.sum())


@pytest.mark.parametrize("gap", [1, 7])
def test_the_next_round_is_as_if_it_had_been_fitted(gap):
    counts = [(200, 20 + t % 5) for t in range(14)]
    (supposed,) = StateSpace(series(counts, gap)).posterior(UNIFORM).after(200, [30])
    fitted = StateSpace(series([*counts, (200, 30)], gap)).posterior(UNIFORM).prevalence
    assert (supposed.mean, supposed.sd) == pytest.approx(
        (fitted.mean, fitted.sd), abs=fitted.sd / 8
    )


def test_the_latest_round_left_out_is_the_forecast_from_the_others():
    counts = [(200, 20 + t % 5) for t in range(14)]
    left_out = StateSpace(series([*counts, (200, 33)])).posterior(UNIFORM).left_out()
    forecast = StateSpace(series(counts)).posterior(UNIFORM).positivity(ahead=True)
    assert forecast.cdf(left_out.quantile([0.05, 0.95])) == pytest.approx([0.05, 0.95], abs=0.01)


def test_a_prior_refits_only_the_rounds_that_it_moves(monkeypatch):
    fit = StateSpace(series([(100, 8 + t % 5) for t in range(150)]))
    quick = fit.posterior(beta(10, 190))
    found = [quick.prevalence_at(index) for index in (0, 3, 20, 149)]
    monkeypatch.setattr(integrate, "_UNMOVED", 0)
    for index, part in zip((0, 3, 20, 149), found):
        whole = fit.posterior(beta(10, 190)).prevalence_at(index)
        assert (part.mean, part.sd) == pytest.approx((whole.mean, whole.sd), abs=whole.sd / 30)


def test_a_sudden_jump_after_a_long_calm_is_followed():
    posterior = StateSpace(series([(10**6, 40_000)] * 199 + [(10**6, 100_000)])).posterior(UNIFORM)
    assert posterior.prevalence.mean == pytest.approx(0.1, rel=0.02)


def test_with_huge_counts_an_uncertain_test_leaves_only_its_own_doubt():
    rates = [0.2 + 0.05 * np.sin(t / 3) for t in range(20)]
    model = series([(10**6, int(10**6 * rate)) for rate in rates], test=UNCERTAIN)
    rng = np.random.default_rng(0)
    sensitivity, specificity = rng.beta(45, 6, 50_000), rng.beta(97, 3, 50_000)
    corrected = (rates[-1] + specificity - 1) / (sensitivity + specificity - 1)
    found = StateSpace(model).posterior(UNIFORM).prevalence
    assert found.sd == pytest.approx(corrected.std(), rel=0.2)
    assert found.mean == pytest.approx(corrected.mean(), abs=corrected.std() / 2)


def test_prior_tail_is_about_the_first_round():
    tail = StateSpace(series([(60, 15), (60, 0)])).prior_tail(beta(5, 45))
    assert tail == pytest.approx(stats.betabinom.sf(14, 60, 5, 45))


def test_simulation_based_calibration():
    template = crossed(80, rounds=6, test=FIXED)
    found = [ranks(template, beta(2, 8), seed) for seed in range(60)]
    for name in found[0]:
        assert stats.kstest([each[name] for each in found], "uniform").pvalue > 0.01


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(0, 10**7), st.floats(0, 1)), min_size=2, max_size=8),
    st.sampled_from([1, 7, 91]),
    st.sampled_from([{}, {"test": FIXED}, {"test": UNCERTAIN}]),
)
def test_any_counts_give_ordered_proportions(counts, gap, test):
    model = series([(n, int(n * share)) for n, share in counts], gap, **test)
    posterior = StateSpace(model).posterior(UNIFORM)
    for part in (*posterior.history, posterior.prevalence_at(len(counts) + 7)):
        lower, upper = part.quantile([0.025, 0.975])
        assert 0 <= lower <= upper <= 1
