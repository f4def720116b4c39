"""Draws of prevalence averaged over the population's cells and the clusters that it lacks."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
from scipy.special import expit, logit

from prevalens.inference.distribution import Array, Floats
from prevalens.inference.interpolation import through_four
from prevalens.inference.likelihood import expit_pair, result_chances
from prevalens.inference.sampler.design import NODE_WEIGHTS, NODES, Design, JointDraws, Matrix

_SPACING = 0.5
"""The logit of an average is so smooth in a shift that cubics on this grid err by under 0.0005."""


def chunks(count: int, width: int) -> Iterator[slice]:
    """Slices of `count` draws, small enough to stay in the processor's cache at `width` each."""
    length = max(2, 100_000 // max(width, 1))
    return (slice(start, start + length) for start in range(0, count, length))


class Averages:
    """The population's average under each draw.

    It leaves out the effects of the columns `without`, and the cells that lack the `given` levels.
    """

    def __init__(
        self,
        design: Design,
        sample: JointDraws,
        without: Collection[str] = (),
        given: Mapping[str, str] | None = None,
    ) -> None:
        self.design, self.sample = design, sample
        self.cells, self.weights = design.cells, design.cell_weight
        if given or not set(without).isdisjoint(design.listed):
            self.cells, self.weights = design.cells_without(without, given or {})
        self.cells = self.cells[:, : self.cells.indices.max() + 1]
        integrated = design.integrated_without(without)
        self.spread = np.sqrt((sample.scales[integrated] ** 2).sum(0))
        self.nodes = list(zip(NODES, NODE_WEIGHTS)) if integrated else [(0.0, 1.0)]

    def shifts(self, rounds: Sequence[int], of_level: bool) -> Floats:
        """(rounds, draws) These rounds' own logits, or their levels, less the first round's own."""
        total = np.zeros((len(rounds), len(self.sample)), np.float32)
        for term, places in self.design.by_round.items():
            total -= self.sample.effects[places[0]]
            if term.in_level or not of_level:
                total += self.sample.effects[places[rounds]]
        return total

    def at_rounds(self, rounds: Sequence[int]) -> Array:
        """(rounds, draws) The headline."""
        return self.headline(self.shifts(rounds, self.design.is_daily))

    def headline(self, shifts: Floats, pool_size: int = 1) -> Array:
        """The chance that a pool holds infection, with each row of shifts added to every logit."""
        out = np.empty(shifts.shape)
        points = int((shifts.max(0) - shifts.min(0)).max() / _SPACING) + 4
        tabulate = points < len(shifts) and len(self.weights) * len(self.nodes) > 4
        width = len(self.weights) * (points if tabulate else len(shifts))
        for part in chunks(len(self.sample), max(width, len(shifts))):
            wanted = shifts[:, part].astype(float)
            if not tabulate:
                out[:, part] = self._average(part, wanted, pool_size)
                continue
            low = wanted.min(0)
            below, along = np.divmod((wanted - low) / _SPACING, 1)
            cell = below.astype(np.intp)
            grid = low + _SPACING * np.arange(-1, cell.max() + 3)[:, None]
            table = logit(self._average(part, grid, pool_size).clip(1e-300, 1 - 1e-16))
            around = [np.take_along_axis(table, cell + i, 0) for i in range(4)]
            out[:, part] = expit(through_four(around, along))
        return out.clip(0, 1, out=out)

    def by_level(self, shares: Matrix, shift: Floats) -> Array:
        """Averages over the cells with each row of `shares` as their weights."""
        out = np.empty((shares.shape[0], len(self.sample)))
        for part in chunks(len(self.sample), len(self.weights)):
            out[:, part] = shares @ self._cells(part, shift[None, part], 1)[0]
        return out.clip(0, 1, out=out)

    def _average(self, part: slice, shifts: Floats, pool_size: int) -> Array:
        return np.einsum("scd,c->sd", self._cells(part, shifts, pool_size), self.weights)

    def _cells(self, part: slice, shifts: Floats, pool_size: int) -> Array:
        """Indexed by shift, cell and draw."""
        logits = self.cells @ self.sample.effects[: self.cells.shape[1], part] + shifts[:, None]
        total = np.zeros(logits.shape)
        for node, weight in self.nodes:
            shifted = logits + node * self.spread[part]
            if pool_size == 1:
                total += weight * expit_pair(shifted)[0]
            else:
                total += weight * result_chances(shifted, np.array(pool_size), np.ones(2)).infected
        return total
