import numpy as np
import pytest
from structured import FIXED, UNCERTAIN, beta, crossed

from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.sampler.design import Design
from prevalens.inference.sampler.joint_target import JointTarget

MODELS = {
    "flat": crossed(20),
    "clusters": crossed(20, clusters={"v": 5}),
    "adjusted": crossed(20, adjust_for={"a": 3, "s": 2}, test=FIXED),
    "wide": crossed(8, clusters={"v": 45}, adjust_for={"a": 2}, test=UNCERTAIN),
    "wide and listed": crossed(8, clusters={"v": 2}, adjust_for={"a": 45}),
    "daily pools": crossed(20, rounds=9, pools=(1, 7), gap=1, test=UNCERTAIN),
    "two years": crossed(20, rounds=18, gap=30, test=DiagnosticTest(0.9, beta(50, 2))),
    "all": crossed(9, rounds=3, clusters={"v": 3, "w": 2}, adjust_for={"a": 2}, test=UNCERTAIN),
}


def near_the_mode(sides):
    noise = np.random.default_rng(0).standard_normal((len(sides.start), 3))
    return sides.start[:, None] + 0.7 * sides.metric.colour(noise)


def slopes(sides, x):
    nudges = 1e-5 * np.eye(len(x))[:, :, None]
    return np.array([sides.log_density(x + h) - sides.log_density(x - h) for h in nudges]) / 2e-5


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_gradients_match_finite_differences(model):
    sides = JointTarget([Design(model)], np.array([[2.5, 7.0]]))
    x, places = near_the_mode(sides), sides.places[0]
    expected = slopes(sides, x)
    assert sides.exact[0].gradient(x[places]) == pytest.approx(expected[places], rel=1e-5, abs=1e-5)
    assert sides.gradient(x.astype(np.float32)) == pytest.approx(expected, rel=2e-3, abs=2e-3)


def test_gradient_of_two_sides_that_share_a_test():
    designs = [Design(MODELS["wide"]), Design(MODELS["all"])]
    sides = JointTarget(designs, np.array([[2.5, 7.0], [1.0, 3.0]]))
    x = near_the_mode(sides)
    expected = slopes(sides, x)
    assert sides.gradient(x.astype(np.float32)) == pytest.approx(expected, rel=2e-3, abs=2e-3)


def test_far_below_any_data_the_density_falls_as_the_prior_does():
    model = crossed(1, clusters={"v": 3})
    target = JointTarget([Design(model)], np.array([[0.05, 5.0]])).exact[0]
    x = np.zeros((target.end + 1, 2))
    x[0] = -900, -1000
    near, far = target.log_density(x)
    assert near - far == pytest.approx(0.05 * 100)
