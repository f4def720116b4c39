"""The state-space engine."""

from dataclasses import replace
from functools import cached_property

from prevalens.inference.beta import BetaMixture
from prevalens.inference.engines import prepare
from prevalens.inference.model import Model
from prevalens.inference.posterior import Fit, Pair, Posterior
from prevalens.inference.statespace.integrate import Ensemble, Integrator
from prevalens.inference.statespace.posterior import TrendPosterior
from prevalens.inference.statespace.rounds import RoundLikelihood
from prevalens.inference.statespace.slices import sliced_tests
from prevalens.inference.statespace.smoother import Field

_NEGLIGIBLE, _RULED_OUT = 12.0, 5.0
"""In nats of evidence."""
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
        self._integrators = [Integrator(field, test) for test in sliced_tests(model)]

    def posterior(self, prior: BetaMixture) -> Posterior:
        parts = [
            _Part(integrator, uniform, *shapes)
            for integrator, uniform in self._uniform
            for shapes in zip(prior.alpha, prior.beta, prior.log_scale)
        ]

        def ensembles(earliest: int) -> list[Ensemble]:
            found = [part.from_round(earliest) for part in parts]
            least = max(each.log_evidence for each in found) - _NEGLIGIBLE
            return [each for each in found if each.log_evidence > least]

        return TrendPosterior(self.model, ensembles)

    def prior_tail(self, prior: BetaMixture) -> float:
        first = tuple(row for row in self.model.rows if row.round == 0)
        return prepare(replace(self.model, rows=first, terms=())).prior_tail(prior)

    @classmethod
    def shared_pair(cls, first: Model, second: Model, prior: BetaMixture) -> Pair:
        from prevalens.inference.sampler.fit import Sampler

        return Sampler.shared_pair(first, second, prior)

    @cached_property
    def _uniform(self) -> list[tuple[Integrator, Ensemble]]:
        """The fit in each slice of the test's accuracy, until the data have ruled them out."""
        found: list[tuple[Integrator, Ensemble]] = []
        for integrator in self._integrators:
            found.append((integrator, integrator.fit(self._likelihood.with_prior(1, 1))))
            evidence = [ensemble.log_evidence for _, ensemble in found]
            if evidence[-1] < max(evidence) - _RULED_OUT:
                break
        return found


class _Part:
    """The fit under one Beta. Rounds far enough from the first to ignore it need no refit."""

    def __init__(
        self, integrator: Integrator, uniform: Ensemble, alpha: float, beta: float, scale: float
    ) -> None:
        self._integrator, self._uniform, self._log_scale = integrator, uniform, scale
        self._likelihood = uniform.likelihood.with_prior(alpha, beta)
        is_uniform = alpha == beta == 1
        self._quick, self._unmoved = (
            (uniform, 0) if is_uniform else uniform.reweighted(self._likelihood)
        )

    def from_round(self, earliest: int) -> Ensemble:
        found = self._quick if earliest >= self._unmoved else self._refitted
        return replace(found, log_weight=found.log_weight + self._log_scale)

    @cached_property
    def _refitted(self) -> Ensemble:
        return self._integrator.fit(self._likelihood, like=self._uniform)
