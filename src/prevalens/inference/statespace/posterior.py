"""Everything that a report can ask of a smoothed series."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property

import numpy as np
from scipy.special import expit, logit, ndtri, softmax

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Distribution, Indices
from prevalens.inference.draws import Draws
from prevalens.inference.engines import prepare
from prevalens.inference.likelihood import result_chances
from prevalens.inference.model import Model
from prevalens.inference.posterior import Pair, Posterior
from prevalens.inference.quasi_random import cube
from prevalens.inference.statespace.integrate import Ensemble
from prevalens.inference.statespace.marginals import KERNEL, Mixture, gridded, tabulated
from prevalens.inference.statespace.rounds import RoundLikelihood
from prevalens.inference.statespace.sites import Tilted, tilt
from prevalens.inference.statespace.smoother import Normal
from prevalens.inference.tabulated import Tabulated
from prevalens.scenario.data import Row


class TrendPosterior(Posterior):
    """`ensembles` gives one for each part of the prior and slice, good from a given round on."""

    def __init__(self, model: Model, ensembles: Callable[[int], list[Ensemble]]) -> None:
        assert model.timeline
        self._model, self._ensembles = model, cache(ensembles)
        self._latest, self._is_daily = len(model.timeline) - 1, model.timeline.is_daily
        self._marginals: dict[tuple[int, bool], Tabulated] = {}

    @cached_property
    def prevalence(self) -> Distribution:
        """After a jump, it rests on the latest round's own counts."""
        if "jump" not in self._model.features:
            return self._marginal(self._latest, self._is_daily)
        rows = tuple(row for row in self._model.rows if row.round == self._latest)
        alone = prepare(replace(self._model, rows=rows, terms=()))
        return alone.posterior(BetaMixture.single(1, 1)).prevalence

    def prevalence_at(self, index: int) -> Distribution:
        return self.prevalence if index == self._latest else self._marginal(index, self._is_daily)

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        return self._positivity(self._latest + ahead, pool_size, self._is_daily and not ahead)

    def positivity_at(self, index: int, pool_size: int = 1) -> Distribution:
        return self._positivity(index, pool_size, of_level=False)

    @cached_property
    def accuracy(self) -> Mapping[str, Distribution]:
        stated = {name: getattr(self._model.test, name) for name in ("sensitivity", "specificity")}
        uncertain = [name for name in stated if isinstance(stated[name], BetaMixture)]
        if not uncertain:
            return {}
        ensembles = self._ensembles(self._latest)
        point, noise, _ = _spread_evenly([each.log_weight for each in ensembles])
        found: dict[str, Distribution] = {}
        for name, values in zip(stated, np.hstack([each.accuracy for each in ensembles])):
            if name in uncertain:
                logits = logit(values.clip(1e-15, 1 - 1e-15))[point]
                shrunk = logits.mean() + (logits - logits.mean()) * np.sqrt(1 - KERNEL)
                found[name] = Draws(expit(shrunk + noise * logits.std() * np.sqrt(KERNEL)))
        return found

    @cached_property
    def history(self) -> Sequence[Distribution]:
        mixtures = [_mixture(each, None, self._is_daily) for each in self._ensembles(0)]
        return [*gridded(mixtures)[: self._latest], self.prevalence]

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        return self._pair(int(first), int(second), self._is_daily)

    def levels(self, first: int, second: int) -> Pair:
        return self._pair(first, second, of_level=True)

    def left_out(self, pool_size: int = 1) -> Distribution:
        mixtures = []
        for each in self._ensembles(self._latest):
            own = _mixture(each, self._latest, of_level=False)
            log_weight = own.log_weight - own.tilted.log_mass
            mixtures.append(Mixture.plain(log_weight, own.normal, own.accuracy))
        return self._drawn_positivity(mixtures, pool_size)

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        rows = [Row(i, tested, positive, pool_size) for i, positive in enumerate(positives)]
        likelihood = RoundLikelihood(self._model.observation, rows, len(rows))
        mixtures, columns = [], [self._latest + 1] * len(rows)
        for each in self._ensembles(self._latest):
            cavity = Normal(*(part[:, columns] for part in each.swept.smoothed.cavity))
            own = tilt(likelihood, each.accuracy, cavity, cavity.mean)
            log_weight = each.log_weight[:, None] + own.log_mass
            if not self._is_daily:
                mixtures.append(Mixture(log_weight, cavity, own, likelihood, each.accuracy))
                continue
            mean, variance = (part[:, columns] for part in each.swept.smoothed.level)
            gain = np.minimum(variance / cavity.variance, 1)
            mean += gain * (own.mean - cavity.mean)
            variance += gain**2 * (own.variance - cavity.variance)
            mixtures.append(Mixture.plain(log_weight, Normal(mean, variance), each.accuracy))
        return list(gridded(mixtures))

    def _marginal(self, index: int, of_level: bool) -> Tabulated:
        if (index, of_level) not in self._marginals:
            mixtures = [_mixture(each, index, of_level) for each in self._ensembles(index)]
            self._marginals[index, of_level] = tabulated(mixtures)
        return self._marginals[index, of_level]

    def _positivity(self, index: int, pool_size: int, of_level: bool) -> Distribution:
        if not self._model.test.is_uncertain:
            return self._marginal(index, of_level).through(pool_size, self._model.test.span)
        mixtures = [_mixture(each, index, of_level) for each in self._ensembles(index)]
        return self._drawn_positivity(mixtures, pool_size)

    def _drawn_positivity(self, mixtures: list[Mixture], pool_size: int) -> Draws:
        """Each point keeps its own accuracy."""
        point, noise, _ = _spread_evenly([mixture.log_weight[:, 0] for mixture in mixtures])
        mean, variance, _ = np.hstack([mixture.tilted for mixture in mixtures])[:, point, 0]
        accuracy = np.hstack([mixture.accuracy for mixture in mixtures])
        accuracy = accuracy[:, point] if self._model.test.is_uncertain else accuracy[:, 0]
        logits = mean + np.sqrt(variance) * noise
        return Draws(result_chances(logits, np.array(pool_size), accuracy).positive)

    def _pair(self, first: int, second: int, of_level: bool) -> Pair:
        """Each point's bivariate Normal."""
        ensembles, parts = self._ensembles(min(first, second)), []
        for each in ensembles:
            smoothed = each.swept.smoothed
            mean, variance, *_ = smoothed.level if of_level else each.swept.tilted
            covariance = smoothed.covariance(first, of_level)[:, second]
            sds = np.sqrt(variance.T[[first, second]])
            parts.append([*mean.T[[first, second]], *sds, covariance / sds.prod(0)])
        point, noise, other = _spread_evenly([each.log_weight for each in ensembles])
        one, two, one_sd, two_sd, correlation = np.hstack(parts)[:, point]
        correlation = correlation.clip(-1, 1)
        other = correlation * noise + np.sqrt(1 - correlation**2) * other
        return expit(one + one_sd * noise), expit(two + two_sd * other)


def _mixture(ensemble: Ensemble, index: int | None, of_level: bool) -> Mixture:
    """Of one round, or of all."""
    smoothed, log_weight = ensemble.swept.smoothed, ensemble.log_weight[:, None]
    rounds = slice(None) if index is None else slice(index, index + 1)
    normal = Normal(
        *(part[:, rounds] for part in (smoothed.level if of_level else smoothed.cavity))
    )
    if of_level:
        return Mixture.plain(log_weight, normal, ensemble.accuracy)
    likelihood = ensemble.likelihood if index is None else ensemble.likelihood.only(index)
    tilted = Tilted(*(part[:, rounds] for part in ensemble.swept.tilted))
    return Mixture(log_weight, normal, tilted, likelihood, ensemble.accuracy)


def _spread_evenly(log_weights: list[Array]) -> tuple[Indices, Array, Array]:
    """Points in proportion to their weights, each with two standard Normal scores."""
    chances, first, second = _scores()
    return np.cumsum(softmax(np.concatenate(log_weights)))[:-1].searchsorted(chances), first, second


@cache
def _scores() -> tuple[Array, Array, Array]:
    chances = cube(4096)
    return chances[0], ndtri(chances[1]), ndtri(chances[2])
