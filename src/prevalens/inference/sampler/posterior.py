"""Everything that a report can ask of the sampler's draws."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.special import ndtri, softmax, xlog1py, xlogy

from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.draws import Draws
from prevalens.inference.model import Diagnostics, Pair, Posterior, Spread
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.sampler.averages import Averages
from prevalens.inference.sampler.convergence import effective_draws
from prevalens.inference.sampler.design import ACCURACIES, NODE_WEIGHTS, NODES, Design, Sample
from prevalens.inference.sampler.simulation import chances


class Sampled(Posterior):
    def __init__(
        self, design: Design, sample: Sample, diagnostics: Diagnostics, weight_variance: float = 0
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
        sample = self.sample.take(slice(None, None, step))
        thinned, groups = Sampled(self.design, sample, self._diagnostics), {}
        for column in self.design.model.modelled:
            labels = [level for (level,) in self.design.model.known_levels([column])]
            groups[column] = dict(zip(labels, map(self._draws, thinned._levels(column, labels))))
        return groups

    @cached_property
    def spreads(self) -> Mapping[str, Spread]:
        return {column: self._spread(column) for column in self.design.model.clusters}

    @property
    def diagnostics(self) -> Diagnostics:
        return self._diagnostics

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        if column is None:
            one, other = self._averages.at_rounds([int(first), int(second)])
        else:
            one, other = self._levels(column, [str(first), str(second)])
        return one, other

    def row_positivity(self, draws: int) -> Array:
        chosen = np.linspace(0, len(self.sample) - 1, draws).astype(np.intp)
        return chances(self.design, self.sample.take(chosen))

    def _noise(self, rng: np.random.Generator) -> Array:
        """(draws,) Evenly spread standard Normal scores, shuffled."""
        return ndtri(rng.permutation(midpoints(len(self.sample))))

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

    def _levels(self, column: str, labels: list[str]) -> Array:
        """Each level averaged over its own cells or, if it has none, over all of them."""
        design = self.design
        block = design.blocks[design.find(column)]
        places = block.places(block.design.positions([(label,) for label in labels]))
        shares = sparse.csr_array(design.cells[:, places].T * design.cell_weight)
        sizes = shares.sum(1)
        out = np.empty((len(places), len(self.sample)))
        if sizes.any():
            out = self._averages.by_level(shares / (sizes[:, None] + 1e-300), self._latest[0])
        absent = np.flatnonzero(sizes == 0)
        others = Averages(design, self.sample, column)
        for start in range(0, len(absent), 500):
            some = absent[start : start + 500]
            out[some] = others.headline(self._latest + self.sample.effects[places[some]])
        return out

    def _spread(self, column: str) -> Spread:
        """The correlation is Var(theta) / (m (1 - m)) over clusters whose mean prevalence is m."""
        scale = self.sample.scales[self.design.find(column)]
        others = Averages(self.design, self.sample, column)
        clusters = others.headline(self._latest + NODES[:, None] * scale)
        mean = np.einsum("q,qd->d", NODE_WEIGHTS, clusters)
        variance = np.einsum("q,qd->d", NODE_WEIGHTS, (clusters - mean) ** 2)
        correlation = (variance / np.maximum(mean * (1 - mean), 1e-300)).clip(0, 1)
        noise = self._noise(np.random.default_rng(self.design.seed()))
        unsampled = others.headline(self._latest + scale * noise)[0]
        return Spread(self._draws(correlation), self._draws(unsampled))
