"""The engine for one prevalence with an imperfect test or pools."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from scipy.special import expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.interpolation import subdivide
from prevalens.inference.likelihood import binomial_kernel, pooled_logit
from prevalens.inference.model import Model
from prevalens.inference.posterior import Fit, Joint, Pair, Posterior
from prevalens.inference.quadrature.pair import shared_pair
from prevalens.inference.quadrature.predictive import prior_tail
from prevalens.inference.quadrature.rates import ALWAYS, NEVER
from prevalens.inference.quadrature.table import LOGITS, LikelihoodTable, with_peaks
from prevalens.inference.quadrature.uncertain import uncertain
from prevalens.inference.quasi_random import weighted_cube
from prevalens.inference.tabulated import Tabulated
from prevalens.scenario.data import Row


class Quadrature(Fit):
    """positive ~ Binomial(tested, Se q + (1 - Sp)(1 - q)), with q = 1 - (1 - theta)^pool_size.

    Uncertain accuracies have Beta priors restricted to Se + Sp > 1, and are integrated out. What
    is left is a function of logit theta alone, so a prior costs one multiplication on a grid.
    """

    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self.counts, self.span = model.likelihood, model.test.span
        self.uncertain = uncertain(model.test, self.counts) if model.test.is_uncertain else None
        self._tables: dict[float, LikelihoodTable] = {}

    def table(self, size: float) -> LikelihoodTable:
        assert self.uncertain
        if size not in self._tables:
            self._tables[size] = LikelihoodTable(self.uncertain, size)
        return self._tables[size]

    def log_likelihood(self, logits: Array) -> Array:
        if self.uncertain:
            return self._own_table.log_likelihood(logits)
        return self.counts.log_likelihood(logits, self.span)

    def log_posterior(self, prior: BetaMixture, logits: Array) -> Array:
        grid, heights = self._grid
        known = heights if logits is grid else self.log_likelihood(logits)
        return known + prior.log_density_logit(logits)

    def posterior(self, prior: BetaMixture) -> Posterior:
        grid = with_peaks(self._grid[0], prior)
        prevalence = Tabulated.of(lambda z: self.log_posterior(prior, z), grid)
        return (_Uncertain if self.uncertain else _Fixed)(self, prior, prevalence)

    def prior_tail(self, prior: BetaMixture) -> float:
        return prior_tail(self.counts, self.model.test, prior)

    @classmethod
    def shared_pair(cls, first: Model, second: Model, prior: BetaMixture) -> Pair:
        return shared_pair(first, second, prior)

    @cached_property
    def _own_table(self) -> LikelihoodTable:
        """The table for the commonest pool size, which is the quickest to integrate."""
        return self.table(
            self.counts.sizes[self.counts.tested.argmax()] if self.counts.sizes else 1
        )

    @cached_property
    def _grid(self) -> tuple[Array, Array]:
        """Logits that are already fine enough for most priors, and the log likelihood at them."""
        start = self._own_table.logits if self.uncertain else LOGITS
        start = subdivide(start, np.full(len(start) - 1, 4 if self.uncertain else 10))
        flat = BetaMixture.single(1, 1)
        logits = Tabulated.of(lambda z: self.log_likelihood(z) + flat.log_density_logit(z), start)
        grid = logits.logits[(LOGITS[0] <= logits.logits) & (logits.logits <= LOGITS[-1])]
        return grid, self.log_likelihood(grid)


class _Fixed(Posterior):
    """The test's accuracy is fixed, so positivity is a function of prevalence."""

    def __init__(self, fit: Quadrature, prior: BetaMixture, prevalence: Tabulated) -> None:
        self._fit, self._prior, self._prevalence = fit, prior, prevalence
        self._positivity: dict[int, Tabulated] = {}

    @property
    def prevalence(self) -> Tabulated:
        return self._prevalence

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Tabulated:
        if pool_size not in self._positivity:
            self._positivity[pool_size] = self._pooled(pool_size)
        return self._positivity[pool_size]

    def _pooled(self, pool_size: int) -> Tabulated:
        return self._prevalence.through(pool_size, self._fit.span)

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        fit, logits = self._fit, self._prevalence.logits
        logits = logits[(LOGITS[0] <= logits) & (logits <= LOGITS[-1])]

        def given(positive: int) -> Tabulated:
            def log_density(z: Array) -> Array:
                pooled = pooled_logit(z, pool_size)
                seen = binomial_kernel(pooled, fit.span, positive, tested - positive)
                return fit.log_posterior(self._prior, z) + seen

            return Tabulated.of(log_density, logits)

        return [given(positive) for positive in positives]

    def joint(self, draws: int) -> Joint:
        (chances, *_), weights = weighted_cube(draws)
        false, sensitivity = np.outer(self._fit.span, np.ones(draws))
        return Joint(self._prevalence.quantile(chances), sensitivity, 1 - false, weights)


class _Uncertain(_Fixed):
    """The test's accuracy is uncertain, and after the data it is correlated with prevalence."""

    def _pooled(self, pool_size: float) -> Tabulated:
        logits, heights, masses = self._fit.table(pool_size).mixed(self._prevalence)
        return Tabulated(logits, heights, self._fit.span, masses)

    @cached_property
    def accuracy(self) -> Mapping[str, Distribution]:
        test, (low, high) = self._fit.model.test, self._fit.span
        found: dict[str, Distribution] = {}
        if isinstance(test.sensitivity, BetaMixture):
            found["sensitivity"] = self._pooled(ALWAYS)
        if isinstance(test.specificity, BetaMixture):
            y, heights, masses = self._fit.table(NEVER).mixed(self._prevalence)
            span = 1 - high, 1 - low
            found["specificity"] = Tabulated(-y[::-1], heights[::-1], span, masses[::-1])
        return found

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        def refitted(positive: int) -> Distribution:
            rows = (*self._fit.model.rows, Row(0, tested, positive, pool_size))
            return Quadrature(replace(self._fit.model, rows=rows)).posterior(self._prior).prevalence

        table, positivity = self._fit.table(pool_size), self.positivity(pool_size)
        quick = table.after(self._prevalence, positivity, tested, list(positives))
        return [found or refitted(positive) for found, positive in zip(quick, positives)]

    def joint(self, draws: int) -> Joint:
        test = self._fit.uncertain
        assert test
        chances, weights = weighted_cube(draws)
        logits = self._prevalence.quantile_logit(chances[0])
        rates = test.draw(logits, self._fit.table(test.anchor).draw(logits, chances[1]), chances[2])
        return Joint(expit(logits), rates.sensitivity, rates.specificity, weights)
