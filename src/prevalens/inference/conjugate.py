"""One prevalence and a perfect test of individuals: the posterior is a Beta mixture, exactly."""

from collections.abc import Sequence

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.model import Model
from prevalens.inference.positives import Positives
from prevalens.inference.posterior import Fit, Posterior
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import total


class Conjugate(Fit):
    def posterior(self, prior: BetaMixture) -> Posterior:
        return _Exact(self.model.likelihood.updated(prior))

    def prior_tail(self, prior: BetaMixture) -> float:
        tested, positive = total(self.model.rows)
        low, high = bounds(positive)
        at_least, more = Positives(prior, tested).sf([low - 1, high])
        return float(min(at_least, 1 - more))


class _Exact(Posterior):
    def __init__(self, prevalence: BetaMixture) -> None:
        self._prevalence = prevalence

    @property
    def prevalence(self) -> BetaMixture:
        return self._prevalence

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        return self._prevalence if pool_size == 1 else self._in_pools().positivity(pool_size)

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        if pool_size > 1:
            return self._in_pools().after(tested, positives, pool_size)
        return [self._prevalence.updated(positive, tested) for positive in positives]

    def _in_pools(self) -> Posterior:
        """Pools are not conjugate: hand this posterior to quadrature as a prior with no data."""
        from prevalens.inference.quadrature.fit import Quadrature

        return Quadrature(Model()).posterior(self._prevalence)
