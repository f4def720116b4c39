"""The latent class sampler as an engine."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Distribution, Indices
from prevalens.inference.draws import Draws
from prevalens.inference.latent_class.chains import sample
from prevalens.inference.latent_class.misfit import pattern_fit
from prevalens.inference.latent_class.outlook import Outlook
from prevalens.inference.latent_class.target import LatentClasses, draw_prevalence
from prevalens.inference.model import Model
from prevalens.inference.posterior import Diagnostics, Fit, Joint, Pair, PatternFit, Posterior
from prevalens.inference.sampler.convergence import effective_draws
from prevalens.inference.several_tests import SeveralTests
from prevalens.scenario.data import Levels

_MANY_POPULATIONS = 5


class LatentClassFit(Fit):
    is_quick = False

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        assert isinstance(model.observation, SeveralTests)
        self.observation = model.observation
        self.cells, self.counts = self.observation.patterns(model)

    def posterior(self, prior: BetaMixture) -> "LatentClassPosterior":
        return LatentClassPosterior(self.observation, self.cells, self.counts, prior)

    def prior_tail(self, prior: BetaMixture) -> float:
        counts, rng = self.counts.sum(0), np.random.default_rng(0)
        target = LatentClasses(counts[None], self.observation.tests, prior)
        clear = rng.binomial(
            counts.sum(), target.pattern_chances(target.draw_prior(8192, rng))[0, 0]
        )
        return float(min(np.mean(clear >= counts[0]), np.mean(clear <= counts[0])))

    @classmethod
    def shared_pair(cls, first: Model, second: Model, prior: BetaMixture) -> Pair:
        one, other = cls(first), cls(second)
        counts = np.vstack([one.counts, other.counts])
        both = LatentClassPosterior(one.observation, [], counts, prior)
        is_first = [index < len(one.counts) for index in range(len(counts))]
        return both.among(is_first), both.among([not each for each in is_first])


class LatentClassPosterior(Posterior):
    """Each prevalence is the prior updated by how many of those tested are infected.

    So the prior counts once in the headline, however many populations there are.
    """

    def __init__(
        self, stated: SeveralTests, cells: Sequence[Levels], counts: Indices, prior: BetaMixture
    ) -> None:
        self._stated, self._cells, self._prior = stated, cells, prior
        self.target = LatentClasses(counts, stated.tests, _for_each(prior, counts), stated.link)
        length = 32 if stated.is_rough else 128
        self.states, self.infected, self._diagnostics = sample(self.target, length)

    def among(self, is_member: Sequence[bool]) -> Array:
        """Draws of the prevalence in these populations together."""
        members = np.flatnonzero(is_member)
        rng, tested = np.random.default_rng([2, *members]), self.target.counts[members].sum()
        return draw_prevalence(self._prior, self.infected[members].sum(0), tested, rng)

    @cached_property
    def headline(self) -> Array:
        return self.among([True] * self.target.populations)

    @cached_property
    def prevalence(self) -> Distribution:
        return _draws(self.headline)

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        found = self._together
        clear = (1 - found.prevalence) ** pool_size
        return _draws((1 - clear) * found.sensitivity + clear * (1 - found.specificity))

    @cached_property
    def accuracy(self) -> Mapping[str, Distribution]:
        """Keyed like "ELISA sensitivity"."""
        rates = self.target.parts(self.states).rates
        is_free = self.target.parts(self.target.is_free[:, None]).rates
        return {
            f"{name} {kind}": _draws(1 - rates[side, k] if side else rates[side, k])
            for k, name in enumerate(self._stated.names)
            for side, kind in enumerate(("sensitivity", "specificity"))
            if is_free[side, k]
        }

    @cached_property
    def groups(self) -> Mapping[str, Mapping[str, Distribution]]:
        return {
            column: {
                level: _draws(self._level(column, level))
                for level in dict.fromkeys(cell[at] for cell in self._cells)
            }
            for at, column in enumerate(self._stated.populations)
        }

    @property
    def diagnostics(self) -> Diagnostics:
        return self._diagnostics

    @cached_property
    def pattern_fit(self) -> PatternFit:
        return pattern_fit(self.target, self._some(512))

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        assert column
        return self._level(column, str(first)), self._level(column, str(second))

    def joint(self, draws: int) -> Joint:
        return self._together

    def futures(self, tested: int) -> tuple[Array, Array]:
        return self._outlook.after(tested)

    @cached_property
    def _outlook(self) -> Outlook:
        return Outlook(self.target, self.states, self._some(1024))

    @cached_property
    def _together(self) -> Joint:
        """With the accuracy of calling anyone positive who is so on any test."""
        ill, well = self.target.parts(self.states).rates
        weights = np.full(len(self.headline), 1 / len(self.headline))
        accuracy = 1 - (1 - ill).prod(0), (1 - well).prod(0)
        return Joint(self.headline, *accuracy, weights, infected=self.infected.sum(0))

    def _level(self, column: str, level: str) -> Array:
        at = self._stated.populations.index(column)
        return self.among([cell[at] == level for cell in self._cells])

    def _some(self, count: int) -> Array:
        return self.states[:, :: self.states.shape[1] // count]


def _for_each(prior: BetaMixture, counts: Indices) -> BetaMixture:
    """Vague priors on many populations add up to a firm belief in 50%, and bend the accuracies.

    So there each is centred on the tests' average positivity, and keeps its worth.
    """
    worth = prior.worth_tests
    if len(counts) < _MANY_POPULATIONS or worth > 2.01:
        return prior
    positives = np.array([pattern.bit_count() for pattern in range(counts.shape[1])])
    share = (counts.sum(0) @ positives / positives[-1] + 1) / (counts.sum() + 2)
    return BetaMixture.single(worth * share, worth * (1 - share))


def _draws(values: Array) -> Draws:
    return Draws(values, float(effective_draws(values)))
