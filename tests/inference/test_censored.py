"""The likelihood of ranges, against SciPy's binomial."""

import numpy as np
import pytest
from scipy.special import expit, log_expit
from scipy.stats import beta, betabinom, binom

from prevalens.inference.beta import BetaMixture
from prevalens.inference.censored import CensoredCounts, log_ways
from prevalens.inference.engines import prepare
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import CountRange, bounds, exact

LOGITS = np.linspace(-6, 3, 19)


def random_rows(rng):
    for tested in rng.integers(9, 60, rng.integers(1, 8)).tolist():
        low = int(rng.choice([0, 1, tested - 4]))
        yield tested, CountRange.of(tested, low, low + 3) if rng.random() < 0.7 else low


def summed_binomial(tested, count, logits):
    low, high = bounds(count)
    return np.log(sum(binom.pmf(k, tested, expit(logits)) for k in range(low, high + 1)))


@pytest.mark.parametrize("seed", range(20))
def test_rows_that_are_added_up_keep_their_likelihood_and_its_slope(seed):
    rows = list(random_rows(np.random.default_rng(seed)))
    tested, positive = sum(n for n, _ in rows), sum(count for _, count in rows)

    def wanted(logits):
        return sum(summed_binomial(n, count, logits) for n, count in rows)

    counts, both = CensoredCounts([7, positive]), np.array([LOGITS, LOGITS])
    low = counts.low[1]
    got = low * log_expit(LOGITS) + (tested - low) * log_expit(-LOGITS) + counts.log_excess(both)[1]
    assert np.ptp(got - wanted(LOGITS)) < 1e-9
    slope = (wanted(LOGITS + 1e-5) - wanted(LOGITS - 1e-5)) / 2e-5
    assert counts.expected(both)[1] - tested * expit(LOGITS) == pytest.approx(slope, abs=1e-5)
    assert (counts.expected(both)[0] == 7).all() and not counts.log_excess(both)[0].any()


def test_the_negatives_of_a_range_are_a_range():
    assert 50 - (CountRange.of(40, 1, 4) + 3) == CountRange.of(40, 36, 39) + 7


@pytest.mark.parametrize(
    "use", [exact, float, lambda k: k / 40, lambda k: k > 2, lambda k: np.array([k], float)]
)
def test_a_range_cannot_pass_for_a_number(use):
    with pytest.raises(TypeError):
        use(CountRange.of(40, 1, 4))


SMALL = CountRange.of(120, 1, 4)
ROWS = Row(0, 120, SMALL), Row(1, 40, CountRange.of(40, 1, 4)), Row(2, 200, 9)
POOLS = Row(0, 30, CountRange.of(30, 26, 29), 25), Row(1, 120, SMALL)
GRID = expit(np.linspace(-14, 8, 1201))


def brute_force(rows, prior, sensitivities, specificities):
    """The posterior's weights on GRID, over equally likely accuracies."""
    se, sp = np.array(sensitivities)[:, None, None], np.array(specificities)[:, None]
    likelihood = 1
    for row in rows:
        infected = 1 - (1 - GRID) ** row.pool_size
        chance = se * infected + (1 - sp) * (1 - infected)
        low, high = bounds(row.positive)
        likelihood *= sum(binom.pmf(k, row.tested, chance) for k in range(low, high + 1))
    density = sum(w * beta.pdf(GRID, a, b) for a, b, w in prior)
    weights = likelihood.sum((0, 1)) * density * GRID * (1 - GRID)
    return weights / weights.sum()


def accuracy_points(accuracy):
    if isinstance(accuracy, float):
        return accuracy, [accuracy]
    return BetaMixture.single(*accuracy), beta.ppf((np.arange(24) + 0.5) / 24, *accuracy)


@pytest.mark.parametrize("rows", [ROWS[:1], ROWS, POOLS])
@pytest.mark.parametrize(
    "sensitivity,specificity,tolerance",
    [(1.0, 1.0, 1e-3), (0.9, 0.995, 1e-3), ((90, 10), 0.995, 5e-3), ((90, 10), (995, 5), 1e-2)],
)
def test_each_engine_sums_over_the_range(rows, sensitivity, specificity, tolerance):
    prior = [(1, 9, 0.7), (4, 6, 0.3)]
    (se, sensitivities), (sp, specificities) = map(accuracy_points, (sensitivity, specificity))
    fit = prepare(Model(rows, DiagnosticTest(se, sp)))
    found = fit.posterior(BetaMixture(*zip(*prior))).prevalence
    weights = brute_force(rows, prior, sensitivities, specificities)
    assert found.mean == pytest.approx(weights @ GRID, rel=tolerance)
    upper = np.interp(0.975, weights.cumsum() - weights / 2, GRID)
    assert found.quantile(0.975) == pytest.approx(upper, rel=tolerance)


def test_the_prior_is_doubted_only_if_every_count_in_the_range_is_unlikely():
    prior = BetaMixture.single(20, 180)
    wanted = betabinom.cdf(4, 120, 20, 180)
    for test in DiagnosticTest(), DiagnosticTest(1 - 1e-9, 1.0):
        assert prepare(Model(ROWS[:1], test)).prior_tail(prior) == pytest.approx(wanted, rel=0.01)


@pytest.mark.parametrize("shape", [1e-3, 0.5, 1, 40])
def test_a_mixture_s_quantiles_invert_its_distribution(shape):
    mixture = BetaMixture.single(shape, 1).updated_by_range(1, log_ways(SMALL), 120)
    chances = np.array([0, 1e-12, 1e-4, 0.3, 0.975, 1])
    below = beta.cdf(mixture.quantile(chances)[:, None], mixture.alpha, mixture.beta)
    assert below @ mixture.weight == pytest.approx(chances, rel=1e-8, abs=1e-14)
