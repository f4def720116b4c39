"""A term that the sampler has never heard of, with its own basis and scale prior."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
from scipy.special import expit, logit
from structured import UNCERTAIN, assert_close, beta, crossed

from prevalens.inference.description import TermDescription
from prevalens.inference.model import Model
from prevalens.inference.sampler.design import Design
from prevalens.inference.sampler.fit import Sampler
from prevalens.inference.sampler.joint_target import JointTarget
from prevalens.inference.terms.base import Term, TermDesign
from prevalens.inference.terms.scale_priors import HalfNormal
from prevalens.scenario.data import Row

ROUNDS = np.arange(5)
WAVES = np.column_stack([np.cos(ROUNDS), np.sin(ROUNDS)])


class Rayleigh(HalfNormal):
    def log_density(self, ratio):
        return np.log(ratio) - ratio**2 / 2

    def slope(self, ratio):
        return 1 / ratio - ratio

    def draw(self, count, rng):
        return rng.rayleigh(self.scale, count)


@dataclass(frozen=True)
class Wave(Term):
    scale_prior = Rayleigh(0.4)
    is_temporal = True
    description = TermDescription("wave", (), "a_t", ())

    def design(self, frame):
        return TermDesign(tuple(ROUNDS), frame.row_rounds, WAVES, ROUNDS)


def test_its_gradient_matches_finite_differences():
    model = crossed(9, rounds=5, clusters={"v": 45}, test=UNCERTAIN, gaps=None)
    target = JointTarget([Design(replace(model, terms=(*model.terms, Wave())))], np.ones((1, 2)))
    noise = np.random.default_rng(0).standard_normal((len(target.start), 2))
    x = target.start[:, None] + 0.7 * target.metric.colour(noise)
    nudges = 1e-5 * np.eye(len(x))[:, :, None]
    slopes = np.array([target.log_density(x + h) - target.log_density(x - h) for h in nudges])
    assert target.gradient(x.astype(np.float32)) == pytest.approx(slopes / 2e-5, rel=2e-3, abs=2e-3)


def test_its_posterior_matches_weighted_draws_with_the_prior_on_the_first_round():
    positives, rng, count = np.array([1, 4, 6, 3, 0]), np.random.default_rng(0), 100_000
    model = Model(tuple(Row(t, 15, k) for t, k in enumerate(positives.tolist())), terms=(Wave(),))
    wave = WAVES @ rng.normal(0, rng.rayleigh(0.4, count), (2, count))
    theta = expit(logit(rng.beta(2, 12, count)) + wave - wave[0])
    weights = np.exp(positives @ np.log(theta) + (15 - positives) @ np.log1p(-theta))
    posterior = Sampler(model).posterior(beta(2, 12))
    for index, truth in enumerate(theta):
        assert_close(posterior.prevalence_at(index), truth, weights / weights.sum())
