"""How a sample was drawn, and so how its rows are to be added up."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

import numpy as np

from prevalens.inference.distribution import Indices
from prevalens.inference.survey.linearisation import Sample
from prevalens.scenario.data import Cell, Row
from prevalens.scenario.design import Drawn, units_by_stratum

Label = TypeVar("Label", bound=Hashable)


@dataclass(frozen=True)
class SurveyDesign:
    """Columns are given by their places in a row's levels."""

    strata: int | None = None
    cluster: int | None = None
    """The primary sampling unit. Its labels may restart in each stratum."""
    post_strata: tuple[int, ...] = ()
    cells: tuple[Cell, ...] = ()
    """The population of each combination of the `post_strata`."""
    frame: tuple[Drawn, ...] = ()
    """Without it, the rows' own units are all that were drawn."""

    def sample(self, rows: Sequence[Row]) -> Sample:
        """`rows` must each have tests. They are a domain of the rounds that they come from."""
        tested = np.array([row.tested for row in rows], float)
        positive = np.array([row.positive for row in rows], float)
        counts = weights = squares = np.array([tested - positive, positive])
        if rows and rows[0].weights:
            sums = np.fromiter(chain.from_iterable(row.weights or () for row in rows), np.float64)
            weights, squares = sums.reshape(-1, 4).T.reshape(2, 2, -1)
        names, stratum = numbered(levels_at(rows, self.strata))
        cluster, seen = None, np.bincount(stratum, tested)
        if self.cluster is not None:
            pairs = numbered(levels_at(rows, self.cluster))[1] * len(names) + stratum
            distinct, cluster = np.unique(pairs, return_inverse=True)
            seen = np.bincount(distinct % len(names))
        drawn = units_by_stratum(self.frame, {row.round for row in rows})
        units = np.maximum(seen, [drawn[name] for name in names])
        if not self.post_strata:
            return Sample(counts, weights, squares, stratum, units, cluster)
        cells, cell = numbered(self._cells_of(rows))
        population = dict(self.cells)
        sizes = np.array([population[each] for each in cells])
        return Sample(counts, weights, squares, stratum, units, cluster, cell, sizes)

    def unsampled_cells(self, rows: Sequence[Row]) -> list[tuple[str, ...]]:
        """Those that have people and no rows, and so cannot be post-stratified."""
        sampled = set(self._cells_of(rows))
        return [levels for levels, size in self.cells if size and levels not in sampled]

    def _cells_of(self, rows: Sequence[Row]) -> Iterable[tuple[str, ...]]:
        return zip(*(levels_at(rows, place) for place in self.post_strata))


def levels_at(rows: Sequence[Row], place: int | None) -> list[str]:
    return [""] * len(rows) if place is None else [row.levels[place] for row in rows]


def numbered(labels: Iterable[Label]) -> tuple[list[Label], Indices]:
    """The distinct labels in order of first appearance, and each label's place among them."""
    every = list(labels)
    places = {label: place for place, label in enumerate(dict.fromkeys(every))}
    return list(places), np.fromiter(map(places.__getitem__, every), np.intp, len(every))
