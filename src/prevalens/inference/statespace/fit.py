"""The state-space engine."""

from dataclasses import replace
from functools import cached_property

from prevalens.inference.beta import BetaMixture
from prevalens.inference.engines import prepare
from prevalens.inference.model import Fit, Model, Pair, Posterior
from prevalens.inference.statespace.integrate import Ensemble, Integrator
from prevalens.inference.statespace.posterior import Series
from prevalens.inference.statespace.rounds import RoundLikelihood
from prevalens.inference.statespace.smoother import Field

_QUICK_ROUNDS = 52
"""In a longer series, a belief about the first round is not worth mapping."""


class StateSpace(Fit):
    """Every prior starts from the fit under the uniform one."""

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        assert model.timeline
        self.is_quick = len(model.timeline) <= _QUICK_ROUNDS and not model.test.is_uncertain
        field = Field(model)
        self._likelihood = RoundLikelihood(model.observation, model.merged_rows, field.rounds)
        self._integrator = Integrator(field, (model.test.sensitivity, model.test.specificity))

    def posterior(self, prior: BetaMixture) -> Posterior:
        parts = [_Part(self, alpha, beta) for alpha, beta in zip(prior.alpha, prior.beta)]

        def ensembles(earliest: int) -> list[Ensemble]:
            found = zip((part.from_round(earliest) for part in parts), prior.log_scale)
            return [replace(each, log_weight=each.log_weight + scale) for each, scale in found]

        return Series(self.model, ensembles)

    def prior_tail(self, prior: BetaMixture) -> float:
        first = tuple(row for row in self.model.rows if row.round == 0)
        return prepare(replace(self.model, rows=first, terms=())).prior_tail(prior)

    @classmethod
    def shared_pair(cls, first: Model, second: Model, prior: BetaMixture) -> Pair:
        from prevalens.inference.sampler.fit import Sampler

        return Sampler.shared_pair(first, second, prior)

    @cached_property
    def _uniform(self) -> Ensemble:
        return self._integrator.fit(self._likelihood.with_prior(1, 1))


class _Part:
    """The fit under one Beta. Rounds far enough from the first to ignore it need no refit."""

    def __init__(self, fit: StateSpace, alpha: float, beta: float) -> None:
        self._fit, self._likelihood = fit, fit._likelihood.with_prior(alpha, beta)
        self._quick, self._unmoved = fit._uniform, 0
        if (alpha, beta) != (1, 1):
            self._quick, self._unmoved = fit._uniform.reweighted(self._likelihood)

    def from_round(self, earliest: int) -> Ensemble:
        return self._quick if earliest >= self._unmoved else self._refitted

    @cached_property
    def _refitted(self) -> Ensemble:
        return self._fit._integrator.fit(self._likelihood, like=self._fit._uniform)
