"""One contract for every kind of Distribution. Each stands for a Beta mixture that SciPy knows."""

from dataclasses import dataclass

import numpy as np
import pytest
from pytest import approx
from scipy import stats
from scipy.special import betaln

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.draws import Draws
from prevalens.inference.positives import Positives
from prevalens.inference.tabulated import Tabulated

SHAPES = {
    "uniform": ([1], [1], [1]),
    "jeffreys": ([0.5], [0.5], [1]),
    "survey": ([23], [79], [1]),
    "piled at zero": ([0.1], [50], [1]),
    "nearly all": ([300], [1.5], [1]),
    "shape 1000": ([1000], [9090], [1]),
    "billion": ([1e8], [9e8], [1]),
    "none in a billion": ([1], [1e9], [1]),
    "two modes": ([4, 60], [76, 90], [0.7, 0.3]),
}
CHANCES = np.array([0.001, 0.025, 0.3, 0.5, 0.8, 0.975, 0.999])


def tabulated(mixture):
    return Tabulated.of(mixture.log_density_logit, np.linspace(-40, 40, 321))


def drawn(mixture):
    counts = (mixture.weight * 20_000).round().astype(int)
    parts = zip(counts, mixture.alpha, mixture.beta)
    # SciPy's inverse is unreliable at a shape of exactly 1000.
    draws = [stats.beta.ppf((np.arange(n) + 0.5) / n, a + 1e-9, b) for n, a, b in parts]
    return Draws(np.concatenate(draws))


KINDS = {"beta": (lambda m: m, 1e-6), "tabulated": (tabulated, 3e-4), "draws": (drawn, 5e-3)}


@dataclass
class Case:
    subject: Distribution
    truth: BetaMixture
    tolerance: float

    def mix(self, function, *values):
        columns = (np.asarray(value)[..., None] for value in values)
        return function(*columns, self.truth.alpha, self.truth.beta) @ self.truth.weight


@pytest.fixture(scope="module", params=[(k, s) for k in KINDS for s in SHAPES], ids=str)
def case(request):
    kind, shape = request.param
    make, tolerance = KINDS[kind]
    return Case(make(BetaMixture(*SHAPES[shape])), BetaMixture(*SHAPES[shape]), tolerance)


def test_moments(case):
    mean = case.mix(stats.beta.mean)
    sd = case.mix(lambda a, b: stats.beta.var(a, b) + (a / (a + b) - mean) ** 2) ** 0.5
    assert case.subject.mean == approx(mean, abs=case.tolerance * sd)
    assert case.subject.sd == approx(sd, rel=case.tolerance, abs=0)


def test_quantiles_and_tails(case):
    x = case.subject.quantile(CHANCES)
    assert (np.diff(x) > 0).all()
    assert case.mix(stats.beta.cdf, x) == approx(CHANCES, abs=case.tolerance)
    assert case.subject.cdf(x) == approx(CHANCES, abs=1e-6)
    assert case.subject.sf(x) == approx(1 - CHANCES, abs=1e-6)


def test_the_ends(case):
    subject = case.subject
    assert subject.cdf(np.array([-1.0, 0, 1, 2])) == approx([0, 0, 1, 1], abs=1e-15)
    assert subject.sf(np.array([-1.0, 0, 1, 2])) == approx([1, 1, 0, 0], abs=1e-15)
    assert 0 <= subject.quantile(0.0) <= subject.quantile(1.0) <= 1
    assert np.isfinite(subject.density(np.array([0.0, 1.0]))).all()


@pytest.mark.parametrize("method", ["cdf", "sf", "quantile", "density"])
def test_shapes_are_kept(case, method):
    function = getattr(case.subject, method)
    assert np.shape(function(0.3)) == ()
    assert function(np.full((2, 3), 0.3)) == approx(np.full((2, 3), function(0.3)))


def test_density(case):
    x = case.subject.quantile(np.array([0.3, 0.5, 0.6]))
    found = case.subject.density(x)
    if isinstance(case.subject, Draws):  # Its density is a smoothed one, for drawing.
        assert (found > 0).all()
    else:
        assert found == approx(case.mix(stats.beta.pdf, x), rel=0.01)


def test_nodes_average_a_binomial(case):
    points, weights = case.subject.nodes(50)
    assert weights.sum() == approx(1) and (weights >= 0).all()
    assert ((points >= 0) & (points <= 1)).all()
    expected = case.mix(stats.betabinom.pmf, np.arange(51), 50)
    assert case.subject.binomial(50) == approx(expected, abs=max(case.tolerance, 1e-4))


def test_a_huge_batch_is_as_uncertain_as_the_chance(case):
    tests, x = 10**13, case.subject.quantile(0.8)
    assert Positives(case.subject, tests).sf(int(x * tests)) == approx(0.2, abs=0.002)


def test_updating_is_bayes_rule(case):
    positive = round(10 * case.truth.mean)

    def weight(a, b):
        return np.exp(betaln(a + positive, b + 10 - positive) - betaln(a, b))

    def mean(a, b):
        return weight(a, b) * (a + positive) / (a + b + 10)

    after = case.subject.updated(positive, 10)
    assert type(after) is type(case.subject)
    expected = case.mix(mean) / case.mix(weight)
    assert after.mean == approx(expected, abs=case.tolerance * after.sd)
