from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from structured import FIXED, UNCERTAIN, UNIFORM, Truth, assert_close, beta, crossed, ranks, series
from threadpoolctl import threadpool_limits

from prevalens.inference.beta import BetaMixture
from prevalens.inference.engines import prepare
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.sampler import run
from prevalens.inference.sampler.averages import Averages
from prevalens.inference.sampler.fit import Sampler
from prevalens.problems import Refusal
from prevalens.scenario.data import Population, PopulationCell, Row

VILLAGES = crossed(12, clusters={"v": 4})


def weighted(model, prior, count=30_000):
    truth = Truth(model, prior, count, np.random.default_rng(0))
    return truth, truth.weights()


def assert_agree(sampled, exact):
    error = 4 / np.sqrt(sampled.effective_draws)
    assert sampled.mean == pytest.approx(exact.mean, abs=error * exact.sd)
    for q in (0.025, 0.5, 0.975):
        assert exact.cdf(sampled.quantile(q)) == pytest.approx(q, abs=error * np.sqrt(q * (1 - q)))


def test_every_part_matches_weighted_draws_from_the_prior():
    model = crossed(3, rounds=2, pools=(2,), clusters={"v": 2}, adjust_for={"a": 2}, test=UNCERTAIN)
    model = replace(model, rows=tuple(r._replace(positive=i % 2) for i, r in enumerate(model.rows)))
    posterior, (truth, weights) = (
        Sampler(model).posterior(beta(2, 12)),
        weighted(model, beta(2, 12)),
    )
    for distribution, values in [
        (posterior.prevalence, truth.prevalence()),
        (posterior.history[0], truth.prevalence(0)),
        (posterior.prevalence_at(3), truth.prevalence(3)),
        (posterior.positivity(), truth.positivity(truth.prevalence())),
        (posterior.positivity(5, ahead=True), truth.positivity(truth.prevalence(2, 5))),
        (posterior.groups["v"]["v1"], truth.prevalence(v="v1")),
        (posterior.groups["a"]["a0"], truth.prevalence(a="a0")),
        (posterior.accuracy["sensitivity"], truth.sensitivity),
        (posterior.accuracy["specificity"], truth.specificity),
    ]:
        assert_close(distribution, values, weights)
    higher = weights @ (truth.prevalence(a="a1") > truth.prevalence(a="a0"))
    assert np.mean(np.greater(*posterior.pair("a", "a1", "a0"))) == pytest.approx(higher, abs=0.04)
    rose = weights @ (truth.prevalence(1) > truth.prevalence(0))
    assert np.mean(np.greater(*posterior.pair(None, 1, 0))) == pytest.approx(rose, abs=0.04)


@pytest.mark.parametrize(
    "model",
    [
        crossed(1, clusters={"v": 45}, test=FIXED),
        series([(4, 1), (0, 0), (4, 0), (4, 2)], gap=1),
        series([(2, 1), (3, 0), (2, 1), (3, 0), (2, 0)], gap=91),
    ],
    ids=["many clusters", "days with a gap", "quarters with a season"],
)
def test_other_shapes_match_weighted_draws(model):
    posterior, (truth, weights) = Sampler(model).posterior(beta(1, 9)), weighted(model, beta(1, 9))
    assert_close(posterior.prevalence, truth.prevalence(), weights)
    assert set(posterior.groups) == set(model.modelled)
    if model.timeline:
        assert_close(posterior.prevalence_at(truth.latest + 3), truth.prevalence(-1), weights)


def test_the_spread_of_clusters():
    spread = Sampler(VILLAGES).posterior(beta(2, 12)).spreads["v"]
    truth, weights = weighted(VILLAGES, beta(2, 12))
    mean, scale = truth.prevalence(), truth.scale["v"]
    # Two members of one cluster are both clear with chance E (1 - theta)^2.
    variance = 1 - truth.prevalence(pool_size=2) - (1 - mean) ** 2
    assert_close(spread.correlation, variance / (mean * (1 - mean)), weights)
    fresh = np.random.default_rng(1).normal(truth.mu, scale)
    assert_close(spread.unsampled, stats.logistic.cdf(fresh), weights)


def test_levels_that_are_only_listed_or_only_sampled():
    table = Population(
        ("v",),
        (PopulationCell(("v0",), 3), PopulationCell(("new",), 1), PopulationCell(("empty",), 0)),
    )
    model = replace(crossed(8, clusters={"v": 2}), population=table)
    posterior, (truth, weights) = (
        Sampler(model).posterior(beta(2, 12)),
        weighted(model, beta(2, 12)),
    )
    assert list(posterior.groups["v"]) == ["v0", "v1", "new", "empty"]
    assert_close(posterior.prevalence, truth.prevalence(), weights)
    for level, distribution in posterior.groups["v"].items():
        assert_close(distribution, stats.logistic.cdf(truth.mu + truth.effect["v", level]), weights)


def test_many_shifts_are_interpolated_closely():
    fit = Sampler(crossed(8, clusters={"v": 3}, adjust_for={"a": 2}))
    averages = Averages(fit.design, fit.posterior(UNIFORM).sample.take(slice(200)))
    shifts = np.random.default_rng(0).uniform(-3, 3, (100, 200))
    singly = np.vstack([averages.headline(shift[None]) for shift in shifts])
    assert averages.headline(shifts) == pytest.approx(singly, rel=5e-4)


@pytest.mark.parametrize(
    "prior",
    [
        beta(0.5, 0.5),
        beta(200, 9800),
        BetaMixture([20, 300], [980, 700], [0.5, 0.5]),
        BetaMixture([1, 40, 900], [1, 60, 100], [0.1, 0.6, 0.3]),
    ],
    ids=["vague", "sceptical", "far apart", "three parts"],
)
def test_agrees_with_the_conjugate_posterior(prior):
    assert_agree(Sampler(Model((Row(0, 10, 1),))).posterior(prior).prevalence, prior.updated(1, 10))


def test_a_mixture_prior_with_structure():
    prior = BetaMixture([8, 100], [392, 300], [0.7, 0.3])
    truth, weights = weighted(VILLAGES, prior)
    prevalence = Sampler(VILLAGES).posterior(prior).prevalence
    assert prevalence.cdf(0.1) == pytest.approx(weights @ (truth.prevalence() < 0.1), abs=0.04)


def test_agrees_with_quadrature():
    model = Model(
        (Row(0, 3330, 50), Row(0, 40, 5, 10)), DiagnosticTest(beta(104, 20), beta(400, 3))
    )
    sampled, exact = (fit.posterior(UNIFORM) for fit in (Sampler(model), prepare(model)))
    assert_agree(sampled.prevalence, exact.prevalence)
    assert_agree(sampled.positivity(4), exact.positivity(4))
    assert_agree(sampled.accuracy["specificity"], exact.accuracy["specificity"])


def test_agrees_with_the_state_space_engine():
    model = series([(400, 20), (0, 0), (300, 31), (500, 44), (50, 0)], test=FIXED)
    sampled, exact = (fit.posterior(beta(1, 4)) for fit in (Sampler(model), prepare(model)))
    for index in range(7):
        assert_agree(sampled.prevalence_at(index), exact.prevalence_at(index))


def test_a_test_no_better_than_chance_is_excluded():
    model = Model((Row(0, 40, 20),), DiagnosticTest(beta(9, 3), beta(9, 3)))
    assert Sampler(model).posterior(UNIFORM).sample.accuracy.sum(0).min() > 1


def test_with_no_rows_the_headline_is_the_prior():
    model = replace(crossed(5, rounds=3, clusters={"v": 2}, adjust_for={"a": 3}), rows=())
    prior = BetaMixture([20, 300], [980, 700], [0.3, 0.7])
    first = Sampler(model).posterior(prior).history[0]
    assert first.quantile([0.1, 0.5, 0.9]) == pytest.approx(
        prior.quantile([0.1, 0.5, 0.9]), rel=2e-3
    )


def test_prior_tail():
    flat = Sampler(Model((Row(0, 60, 15),))).prior_tail(beta(5, 45))
    assert flat == pytest.approx(stats.betabinom.sf(14, 60, 5, 45), abs=0.003)
    model, rng = crossed(12, rounds=2, clusters={"v": 4}, test=FIXED), np.random.default_rng(0)
    truth, first = Truth(model, beta(10, 20), 20_000, rng), model.rows[:4]
    totals = sum(rng.binomial(row.tested, truth.chance(row)) for row in first)
    expected = np.mean(totals <= sum(row.positive for row in first))
    assert Sampler(model).prior_tail(beta(10, 20)) == pytest.approx(expected, abs=0.012)


def test_two_sides_share_an_uncertain_test():
    test, prior = DiagnosticTest(beta(12, 4), beta(18, 2)), beta(1, 4)
    sides = [replace(VILLAGES, observation=test), crossed(7, clusters={"v": 2}, test=test)]
    one, other = (
        Truth(side, prior, 40_000, np.random.default_rng(i)) for i, side in enumerate(sides)
    )
    other.sensitivity, other.specificity = one.sensitivity, one.specificity
    weights = one.weights() * other.weights()
    expected = np.cov(one.prevalence(), other.prevalence(), aweights=weights)
    first, second = Sampler.shared_pair(*sides, prior)
    assert first.mean() == pytest.approx(np.average(one.prevalence(), weights=weights), abs=0.008)
    assert second.mean() == pytest.approx(
        np.average(other.prevalence(), weights=weights), abs=0.008
    )
    assert np.var(first - second) == pytest.approx(expected.trace() - 2 * expected[0, 1], rel=0.15)


def test_a_shared_test_cancels_in_a_difference():
    side = Model((Row(0, 100_000, 20_000),), DiagnosticTest(0.9, beta(950, 50)))
    first, second = Sampler.shared_pair(side, side, UNIFORM)
    assert np.std(first - second) == pytest.approx(np.sqrt(2 * 0.16 / 100_000) / 0.85, rel=0.08)
    assert np.std(first) > 0.005


def test_draws_depend_on_statistical_inputs_alone():
    model = crossed(10, rounds=70, gap=1)
    rows = tuple(row._replace(levels=("x",)) for row in reversed(model.rows))
    with threadpool_limits(1):
        first = Sampler(model).posterior(UNIFORM).headline
    with threadpool_limits(2):
        second = Sampler(replace(model, rows=rows, columns=("note",))).posterior(UNIFORM).headline
    assert first.tobytes() == second.tobytes()


def test_draws_short_of_the_aim_are_marked(monkeypatch):
    assert Sampler(VILLAGES).posterior(UNIFORM).diagnostics.precise
    monkeypatch.setattr(run, "AIM", run.AIM._replace(effective=1e6))
    assert not Sampler(VILLAGES).posterior(UNIFORM).diagnostics.precise


def test_a_fit_that_does_not_converge_is_refused():
    with pytest.raises(Refusal, match="did not converge") as refused:
        Sampler(crossed(1, clusters={"v": 2})).posterior(beta(1e-4, 1))
    assert refused.value.key == ("prior",)


def test_too_many_levels_are_refused():
    with pytest.raises(Refusal, match="10,001 levels of 'house'"):
        Sampler(crossed(1, clusters={"house": 10_001}))


def test_simulation_based_calibration():
    template = crossed(25, clusters={"v": 4}, test=UNCERTAIN)
    found = [ranks(template, beta(2, 12), seed) for seed in range(30)]
    for name in found[0]:
        assert stats.kstest([each[name] for each in found], "uniform").pvalue > 0.01


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 10**6), st.floats(0, 1)), min_size=1, max_size=5))
def test_any_counts_give_ordered_proportions(counts):
    rows = tuple(Row(0, n, int(n * share), 1, (str(i),)) for i, (n, share) in enumerate(counts))
    posterior = Sampler(replace(VILLAGES, rows=rows)).posterior(UNIFORM)
    for part in (
        posterior.prevalence,
        posterior.spreads["v"].unsampled,
        *posterior.groups["v"].values(),
    ):
        lower, upper = part.quantile([0.025, 0.975])
        assert 0 <= lower < upper <= 1
