"""How a sample was drawn, and so how its rows are to be added up."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Self, TypeVar

import numpy as np

from prevalens.inference.distribution import Array, Indices
from prevalens.inference.survey.effective import effective_size
from prevalens.inference.survey.linearisation import Sample, Share
from prevalens.problems import Refusal
from prevalens.scenario.data import PopulationCell, Row
from prevalens.scenario.design import WEIGHT_FIELDS, Drawn, units_by_stratum
from prevalens.scenario.tally import total

FEW_CLUSTERS = 8
"""With fewer, the data say little about how much clusters differ."""

Name = TypeVar("Name", bound=Hashable)
Parts = tuple[Sequence[str], Indices, Array]
"""The strata's names, the row that each part comes from, and its (`WEIGHT_FIELDS`, parts)."""


@dataclass(frozen=True)
class SurveyDesign:
    """Columns are given by their places in a row's levels."""

    strata: int | None = None
    cluster: int | None = None
    """The primary sampling unit. Its labels may restart in each stratum."""
    post_strata: tuple[int, ...] = ()
    cells: tuple[PopulationCell, ...] = ()
    """The population of each combination of the `post_strata`."""
    frames: tuple[tuple[Drawn, ...], ...] = field(default=(), hash=False)
    """What was drawn in each round. Without them, the rows' own units are all that were."""
    is_stated: bool = True
    """Whether there are weights or strata, and not only a sample of clusters."""

    def sample(self, *sets: Sequence[Row]) -> Sample:
        """Rows with tests, as a domain of the rounds that they come from.

        Each set is post-stratified on its own.
        """
        rows = list(chain(*sets))
        names, row, fields = _unpacked(rows) if rows[0].weights else self._unweighted(rows)
        counts, weights, squares = fields[2:].reshape(3, 2, -1)
        places, stratum = np.unique(fields[0].astype(np.intp), return_inverse=True)
        strata = tuple(names[place] for place in places)
        cluster, seen = None, np.bincount(stratum, counts.sum(0))
        if self.cluster is not None:
            pairs = fields[1].astype(np.intp) * len(strata) + stratum
            distinct, cluster = np.unique(pairs, return_inverse=True)
            seen = np.bincount(distinct % len(strata))
        rounds = {each.round for each in rows} if self.frames else ()
        drawn = units_by_stratum(chain.from_iterable(self.frames[index] for index in rounds))
        units = np.maximum(seen, [drawn[name] for name in strata])
        found = Sample(counts, weights, squares, stratum, units, cluster, row=row, strata=strata)
        if rows[0].weights and rows[0].weights.stratum_size is not None:
            return _weighted_up(found, sets)
        if not self.post_strata:
            return found
        for each in sets:
            self._refuse_unsampled(each)
        cells, cell = numbered(zip(_set_of_row(sets).tolist(), self._cells_of(rows)))
        population = dict(self.cells)
        sizes = np.array([population[levels] for _, levels in cells])
        return replace(found, cell=cell[row], sizes=sizes)

    def effective(self, *sets: Sequence[Row]) -> list[Row]:
        """One row of effective counts for each set. With several, they are for comparing them."""
        gain = 1.0
        if len(sets) > 1 and self.cluster is not None:
            sample, owner = self.sample(*sets), _set_of_row(sets)
            gain = sample.pairing_gain([owner == index for index in range(len(sets))])
        return [self._effective(rows, gain) for rows in sets]

    def has_enough_clusters(self, rows: Sequence[Row]) -> bool:
        clusters = set(zip(levels_at(rows, self.strata), levels_at(rows, self.cluster)))
        return len(clusters) >= FEW_CLUSTERS

    def unsampled_cells(self, rows: Sequence[Row]) -> list[tuple[str, ...]]:
        """Those that have people and no rows, and so cannot be post-stratified."""
        sampled = set(self._cells_of(rows))
        return [levels for levels, size in self.cells if size and levels not in sampled]

    def within(self, place: int, level: str) -> Self:
        """For the part of the population that has one level of a column."""
        if place not in self.post_strata:
            return self
        at = self.post_strata.index(place)
        return replace(self, cells=tuple(cell for cell in self.cells if cell.levels[at] == level))

    def _unweighted(self, rows: Sequence[Row]) -> Parts:
        names, stratum = numbered(levels_at(rows, self.strata))
        _, cluster = numbered(levels_at(rows, self.cluster))
        counts = [row.tested - row.positive for row in rows], [row.positive for row in rows]
        return names, np.arange(len(rows)), np.array([stratum, cluster, *counts * 3], float)

    def _effective(self, rows: Sequence[Row], gain: float) -> Row:
        """A range has no weights or clusters, so it stands as it is."""
        if (counts := total(rows)).is_range:
            return Row(rows[0].round, *counts)
        return effective_row(self.sample(rows).share(), rows[0].round, gain)

    def _refuse_unsampled(self, rows: Sequence[Row]) -> None:
        if missing := self.unsampled_cells(rows):
            raise Refusal(
                ("adjust_for",),
                f'Nobody in "{", ".join(missing[0])}" was tested in the results, or in a round or '
                "compared group of them, so they cannot be weighted up to that part of the "
                'population. Merge it with a neighbouring group in both tables, with "labels", or '
                "adjust for fewer columns.",
            )

    def _cells_of(self, rows: Sequence[Row]) -> Iterator[tuple[str, ...]]:
        return zip(*(levels_at(rows, place) for place in self.post_strata))


def _weighted_up(sample: Sample, sets: Sequence[Sequence[Row]]) -> Sample:
    """Each set stands for the whole of the strata that it has, however its tests fall in them."""
    weights = [row.weights for row in chain(*sets) if row.weights]
    cells, cell = numbered(zip(_set_of_row(sets).tolist(), sample.stratum.tolist()))
    sizes = np.zeros(len(cells))
    sizes[cell] = [each.stratum_size for each in weights]
    return replace(sample, cell=cell, sizes=sizes, doubts=np.array([w.doubt for w in weights]))


def _unpacked(rows: Sequence[Row]) -> Parts:
    weights = [row.weights for row in rows if row.weights]
    fields = np.frombuffer(b"".join(each.packed for each in weights)).reshape(-1, WEIGHT_FIELDS)
    lengths = [len(each.packed) // fields[0].nbytes for each in weights]
    return weights[0].strata, np.repeat(np.arange(len(rows)), lengths), fields.T.copy()


def effective_row(share: Share | None, round: int = 0, gain: float = 1.0) -> Row:
    """Its counts are fractions, which the likelihood takes as it does whole numbers."""
    if share is None:
        return Row(round, 0, 0)
    size = effective_size(share, gain).item()
    return Row(round, size, size * share.estimate)


def levels_at(rows: Sequence[Row], place: int | None) -> list[str]:
    return [""] * len(rows) if place is None else [row.levels[place] for row in rows]


def numbered(labels: Iterable[Name]) -> tuple[list[Name], Indices]:
    """The distinct labels in order of first appearance, and each label's place among them."""
    every = list(labels)
    places = {label: place for place, label in enumerate(dict.fromkeys(every))}
    return list(places), np.fromiter(map(places.__getitem__, every), np.intp, len(every))


def _set_of_row(sets: Sequence[Sequence[Row]]) -> Indices:
    return np.repeat(np.arange(len(sets)), [len(rows) for rows in sets])


def with_tests(rows: Iterable[Row]) -> tuple[Row, ...]:
    return tuple(row for row in rows if row.tested)
