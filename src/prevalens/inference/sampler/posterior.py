"""Everything that a report can ask of the sampler's draws."""

from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.special import ndtri

from prevalens.inference.distribution import Array, Distribution, Floats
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
        self._latest = self._averages.round_shifts[-1:]
        self._positivity: dict[tuple[int, bool], Distribution] = {}

    @cached_property
    def headline(self) -> Array:
        """The draws of `prevalence`, in the order that they were made."""
        return self._averages.headline(self._latest)[0]

    @cached_property
    def prevalence(self) -> Distribution:
        return self._draws(self.headline)

    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        if (pool_size, ahead) not in self._positivity:
            infected = self._averages.headline(self._next if ahead else self._latest, pool_size)[0]
            sensitivity, specificity = self.sample.accuracy
            chance = sensitivity * infected + (1 - specificity) * (1 - infected)
            self._positivity[pool_size, ahead] = self._draws(chance)
        return self._positivity[pool_size, ahead]

    @cached_property
    def accuracy(self) -> Mapping[str, Distribution]:
        return {ACCURACIES[i]: self._draws(self.sample.accuracy[i]) for i in self.design.uncertain}

    @cached_property
    def history(self) -> Sequence[Distribution]:
        if not self.design.model.is_temporal:
            return ()
        earlier = self._averages.headline(self._averages.round_shifts)[:-1]
        return [*map(self._draws, earlier), self.prevalence]

    @cached_property
    def forecast(self) -> Distribution | None:
        if not self.design.model.is_temporal:
            return None
        return self._draws(self._averages.headline(self._next)[0])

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
            one, other = self._averages.headline(
                self._averages.round_shifts[[int(first), int(second)]]
            )
        else:
            one, other = self._levels(column, [str(first), str(second)])
        return one, other

    def row_positivity(self, draws: int) -> Array:
        chosen = np.linspace(0, len(self.sample) - 1, draws).astype(np.intp)
        return chances(self.design, self.sample.take(chosen))

    def _noise(self, rng: np.random.Generator) -> Array:
        """(draws,) Evenly spread standard Normal scores, shuffled."""
        return ndtri(rng.permutation(midpoints(len(self.sample))))

    @cached_property
    def _next(self) -> Floats:
        """(1, draws) The shift of the round after the latest."""
        shift, rng = self._latest, np.random.default_rng(self.design.seed())
        for block, scale in zip(self.design.blocks, self.sample.scales):
            if block.design.of_round is not None:
                effects = self.sample.effects[block.effects]
                shift = shift + block.term.forecast_step(effects, scale, self._noise(rng))
        return shift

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
