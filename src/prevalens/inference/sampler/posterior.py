"""Everything that a report can ask of the sampler's draws."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy.special import expit, softmax, xlog1py, xlogy

from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.draws import Draws
from prevalens.inference.nesting import UNSEEN
from prevalens.inference.posterior import Diagnostics, Joint, Pair, Posterior, Spread
from prevalens.inference.sampler.averages import Averages
from prevalens.inference.sampler.convergence import effective_draws
from prevalens.inference.sampler.design import ACCURACIES, Design, JointDraws
from prevalens.inference.sampler.levels import correlation, each_level, unsampled
from prevalens.inference.sampler.simulation import chances


class Sampled(Posterior):
    def __init__(
        self,
        design: Design,
        sample: JointDraws,
        diagnostics: Diagnostics,
        weight_variance: float = 0,
    ) -> None:
        self.design, self.sample, self._diagnostics = design, sample, diagnostics
        self._weight_variance = weight_variance
        self._averages = Averages(design, sample)
        self._latest = self._averages.shifts([design.latest], design.is_daily)
        self._chances: dict[tuple[int, int, bool], Array] = {}

    @cached_property
    def headline(self) -> Array:
        """The draws of `prevalence`, in the order that they were made."""
        return self._averages.headline(self._latest)[0]

    @cached_property
    def prevalence(self) -> Distribution:
        return self._draws(self.headline)

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        of_level = self.design.is_daily and not ahead
        return self._draws(self._chance(self.design.latest + ahead, pool_size, of_level))

    def positivity_at(self, index: int, pool_size: int = 1) -> Distribution:
        return self._draws(self._chance(index, pool_size, of_level=False))

    @cached_property
    def accuracy(self) -> Mapping[str, Distribution]:
        return {ACCURACIES[i]: self._draws(self.sample.accuracy[i]) for i in self.design.uncertain}

    @cached_property
    def history(self) -> Sequence[Distribution]:
        if not self.design.model.timeline:
            return ()
        earlier = self._averages.at_rounds(range(self.design.latest + 1))[:-1]
        return [*map(self._draws, earlier), self.prevalence]

    def prevalence_at(self, index: int) -> Distribution:
        return self._draws(self._averages.at_rounds([index])[0])

    def levels(self, first: int, second: int) -> Pair:
        one, other = self._averages.headline(self._averages.shifts([first, second], of_level=True))
        return one, other

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        """The next round of a trend, by reweighting the draws."""
        chance = self._chance(self.design.latest + 1, pool_size, of_level=False)
        headline = self._averages.at_rounds([self.design.latest + 1])[0]
        found: list[Distribution] = []
        for positive in positives:
            weights = softmax(xlogy(positive, chance) + xlog1py(tested - positive, -chance))
            found.append(Draws(headline, 1 / np.sum(weights**2), weights))
        return found

    @cached_property
    def groups(self) -> Mapping[str, Mapping[str, Distribution]]:
        # Thousands of levels keep every second or fourth draw, to bound their memory.
        step = 1 if self.design.size < 2000 else 2 if self.design.size < 5000 else 4
        sample, shift = self.sample.take(slice(None, None, step)), self._latest[:, ::step]
        model, groups = self.design.model, {}
        for column in model.clusters + model.adjust_for:
            labels = [one for (one,) in model.known_levels([column]) if not one.startswith(UNSEEN)]
            draws = each_level(self.design, sample, shift, column, labels)
            groups[column] = dict(zip(labels, map(self._draws, draws)))
        return groups

    @cached_property
    def spreads(self) -> Mapping[str, Spread]:
        fitted = self.design, self.sample, self._latest
        return {
            name: Spread(*map(self._draws, (correlation(*fitted, name), unsampled(*fitted, name))))
            for name in self.design.model.clusters
        }

    @property
    def diagnostics(self) -> Diagnostics:
        return self._diagnostics

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        if column is None:
            one, other = self._averages.at_rounds([int(first), int(second)])
        else:
            labels = [str(first), str(second)]
            one, other = each_level(self.design, self.sample, self._latest, column, labels)
        return one, other

    def row_positivity(self, draws: int) -> Array:
        chosen = np.linspace(0, len(self.sample) - 1, draws).astype(np.intp)
        return chances(self.design, self.sample.take(chosen))

    def joint(self, draws: int) -> Joint:
        count = min(draws, max(256, 2_000_000 // max(len(self.design.pool_size), 1)))
        chosen = np.linspace(0, len(self.sample) - 1, count).astype(np.intp)
        sample = self.sample.take(chosen)
        by_row, weights = expit(self.design.rows @ sample.effects), np.full(count, 1 / count)
        sensitivity, specificity = sample.accuracy
        return Joint(self.headline[chosen], sensitivity, specificity, weights, by_row)

    def _chance(self, index: int, pool_size: int, of_level: bool) -> Array:
        """(draws,) Of a positive result in one round."""
        if (key := (index, pool_size, of_level)) not in self._chances:
            shift = self._averages.shifts([index], of_level)
            infected = self._averages.headline(shift, pool_size)[0]
            sensitivity, specificity = self.sample.accuracy
            self._chances[key] = sensitivity * infected + (1 - specificity) * (1 - infected)
        return self._chances[key]

    def _draws(self, values: Array) -> Draws:
        return Draws(values, 1 / (1 / float(effective_draws(values)) + self._weight_variance))
