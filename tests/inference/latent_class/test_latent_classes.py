import numpy as np
import pytest
from latent_classes import simulate
from pytest import approx

from prevalens.inference.beta import BetaMixture
from prevalens.inference.latent_class.chains import sample
from prevalens.inference.latent_class.coordinates import Logits, Moments
from prevalens.inference.latent_class.target import LatentClasses
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.several_tests import ErrorLink

beta = BetaMixture.single
FLAT = beta(1, 1)
UNKNOWN = DiagnosticTest(FLAT, FLAT)


def by_brute_force(counts, tests, prior, strength):
    """Draws from the prior, weighted by the likelihood as Dendukuri and Joseph write it."""
    rng, size = np.random.default_rng(0), 600_000

    def draw(belief):
        if not isinstance(belief, BetaMixture):
            return np.full(size, belief)
        part = rng.choice(len(belief.weight), size, p=belief.weight)
        return rng.beta(belief.alpha[part], belief.beta[part])

    def chances(a, b):
        both = a * b + strength * (np.minimum(a, b) - a * b)
        return np.array([1 - a - b + both, a - both, b - both, both]).clip(0)

    prevalence = [draw(prior) for _ in counts]
    found = np.array([draw(test.sensitivity) for test in tests])
    false = 1 - np.array([draw(test.specificity) for test in tests])
    weights = (found > false).all(0).astype(float)
    for p, seen in zip(prevalence, counts):
        weights *= ((p * chances(*found) + (1 - p) * chances(*false)) ** seen[:, None]).prod(0)
    values = np.vstack([prevalence, found, false])
    mean = np.average(values, 1, weights)
    return mean, np.average((values - mean[:, None]) ** 2, 1, weights) ** 0.5


@pytest.mark.parametrize(
    "counts,tests,prior,strength",
    [
        ([[14, 2, 5, 9]], [UNKNOWN] * 2, FLAT, 0),
        ([[9, 1, 1, 1], [3, 1, 2, 6]], [UNKNOWN, DiagnosticTest(beta(8, 2), 1.0)], FLAT, 0),
        ([[14, 2, 5, 9]], [DiagnosticTest(0.7, beta(9, 1)), UNKNOWN], beta(0.5, 0.5), 0.5),
        ([[14, 2, 5, 9]], [UNKNOWN] * 2, BetaMixture([4, 30], [20, 20], [0.7, 0.3]), 0),
    ],
)
def test_the_posterior_is_that_of_brute_force(counts, tests, prior, strength):
    counts, link = np.array(counts), ErrorLink(0, 1, strength) if strength else None
    draws = sample(LatentClasses(counts, tests, prior, link)).states
    mean, sd = by_brute_force(counts, tests, prior, strength)
    assert (abs(draws.mean(1) - mean) <= 0.06 * sd + 1e-9).all()
    assert draws.std(1) == approx(sd, rel=0.06, abs=1e-9)


@pytest.mark.parametrize("prevalence", [0.03, 0.97])
def test_the_classes_are_never_swapped(prevalence):
    counts = simulate(np.random.default_rng(1), 20_000, [prevalence], [0.9] * 3, [0.9] * 3)
    target = LatentClasses(counts, [UNKNOWN] * 3, FLAT)
    [found], (sensitivity, false) = target.parts(sample(target, 32).states)
    assert (sensitivity > false).all() and abs(found - prevalence).max() < 0.04


def test_a_link_among_three_tests_is_as_simulated():
    target = LatentClasses(np.zeros((1, 8), int), [UNKNOWN] * 3, FLAT, ErrorLink(0, 1, 0.4))
    rng, size = np.random.default_rng(0), 400_000
    counts = simulate(rng, size, [0.3], [0.8, 0.6, 0.7], [0.9, 0.7, 0.95], link=0.4)
    state = np.array([[0.3, 0.8, 0.6, 0.7, 0.1, 0.3, 0.05]]).T
    assert target.pattern_chances(state)[..., 0] == approx(counts / size, abs=0.002)


@pytest.mark.parametrize("kind", [Logits, Moments])
def test_a_layout_inverts_and_has_its_jacobian(kind):
    tests = [
        UNKNOWN,
        DiagnosticTest(0.9, FLAT),
        DiagnosticTest(FLAT, 1.0),
        DiagnosticTest(0.8, 0.9),
    ]
    target = LatentClasses(np.arange(48).reshape(3, 16), tests, FLAT)
    layout, states = kind(target), target.draw_prior(5, np.random.default_rng(0))
    points = layout.point(states)
    assert layout.state(points, states) == approx(states)
    moved = [layout.state(points + step[:, None], states) for step in 1e-7 * np.eye(len(points))]
    slopes = (np.array(moved) - states)[:, target.is_free].transpose(2, 0, 1)
    assert np.ptp(np.linalg.slogdet(slopes)[1] - layout.log_volume(states)) < 1e-4
