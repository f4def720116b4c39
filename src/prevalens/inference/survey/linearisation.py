"""A weighted share and its Taylor-linearised variance, as in R's `survey` (Lumley 2004).

Primary units are taken to be drawn with replacement within strata. For a domain with total weight
W and weighted share p, an individual's influence is w (y - p) / W inside the domain and 0 outside.
Post-stratification scales w to each cell's size, and takes the cell's mean out of (y - p). With z
the influences added up in each of a stratum's m units,

    variance = sum over strata of m / (m - 1) sum (z - mean z)^2

A stratum with one unit is centred on the overall mean, which is 0 (`survey.lonely.psu = "adjust"`).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import inf

import numpy as np
from numpy.typing import NDArray

from prevalens.inference.distribution import Array, Floats, Indices

PartMask = NDArray[np.bool_]


@dataclass(frozen=True)
class Share:
    """What a domain's rows say, before any interval is put on it."""

    estimate: float
    variance: float
    tested: int
    positive: int
    units: int
    """The domain's primary sampling units."""
    df: int
    """Those units, less its strata."""
    sample_tested: int
    """The size that R's interval uses: the whole sample's if post-stratified, else `tested`."""
    kish_size: float
    """(sum w)^2 / sum w^2: what the tests are worth, given only that their weights differ."""
    cluster_size: float
    """The tests in the primary unit that the average test belongs to."""
    pooled_size: float = inf
    """With unequal weights, the tests' worth if every cluster varied as the sample's do."""
    leading_units: float = inf
    """How many clusters the variance really rests on, given that heavy ones count for more."""

    @property
    def design_effect(self) -> float:
        """Against a simple random sample, drawn with replacement."""
        return self.variance * (self.tested - 1) / (self.estimate * (1 - self.estimate))


@dataclass(frozen=True)
class Sample:
    """Tests in parts, each within one row and one cluster.

    Arrays of shape (2, parts) hold the negatives, then the positives. A domain is a mask of rows.
    """

    counts: Array
    """(2, parts)"""
    weights: Array
    """(2, parts): the sum of those individuals' weights."""
    squares: Array
    """(2, parts): the sum of their squared weights."""
    stratum: Indices
    """(parts,)"""
    units: Array
    """(strata,): the primary units in the design, including those with no rows here."""
    cluster: Indices | None = None
    """(parts,), numbered across strata. None if each individual is a primary unit."""
    cell: Indices | None = None
    """(parts,): the post-stratum."""
    sizes: Array | None = None
    """(cells,): the population of each post-stratum."""
    row: Indices | slice = field(default_factory=lambda: slice(None))
    """(parts,): the row that each comes from. By default, each is a row."""
    strata: tuple[str, ...] = ()
    """Their names."""
    doubts: Array | None = None
    """(parts,): the variance of each sum of positives' weights, where that is only expected."""

    def weighted(self, inside: PartMask | slice = slice(None)) -> tuple[float, float, float]:
        """The share positive, `Share.kish_size`, and the variance that `doubts` add."""
        scale = self._scale[inside]
        negative, positive = self.weights[:, inside] @ scale
        if not (total := float(negative + positive)):
            return 0, 0, 0
        p = float(positive / total)
        size = total**2 / float((self.squares[:, inside] @ scale**2).sum())
        if self.doubts is None or p in (0, 1):
            return p, size, 0
        doubt = float(self.doubts[inside] @ scale**2 / total**2)  # Rubin's between-variance
        return p, 1 / (1 / size + doubt / (p * (1 - p))), doubt

    def share(self, domain: PartMask | None = None) -> Share | None:
        """None if the domain has no weight."""
        inside = self._scale > 0 if domain is None else domain[self.row] & (self._scale > 0)
        if not inside.any():
            return None
        counts = self.counts[:, inside]
        tested = round(counts.sum())
        units, cluster_size = self._units_in(inside)
        p, kish_size, doubt = self.weighted(inside)
        variance = self._variance(self._influence(inside)) + doubt
        pooled_size, leading_units = self._pooled(inside, kish_size)
        return Share(
            estimate=p,
            variance=variance,
            tested=tested,
            positive=round(counts[1].sum()),
            units=units,
            df=units - len(np.unique(self.stratum[inside])),
            sample_tested=tested if self.cell is None else round(self.counts.sum()),
            kish_size=kish_size,
            cluster_size=cluster_size,
            pooled_size=pooled_size,
            leading_units=leading_units,
        )

    def pairing_gain(self, domains: Sequence[PartMask]) -> float:
        """How many times more precise their differences are than if they were independent.

        Domains that share clusters rise and fall together. This is the first-order correction
        of Rao and Scott (1981).
        """
        together, apart = np.zeros_like(self.weights), 0.0
        for domain in domains:
            influence = self._influence(domain[self.row])
            together += influence
            apart += self._variance(influence)
        about_mean = apart - self._variance(together) / len(domains)
        return apart * (1 - 1 / len(domains)) / max(about_mean, 1e-9 * apart) if apart else 1.0

    @cached_property
    def _scale(self) -> Array:
        """(parts,): what post-stratification multiplies each weight by."""
        if self.cell is None or self.sizes is None:
            return np.ones(len(self.stratum))
        return self.sizes[self.cell] / self._cell_totals(self.weights)

    def _cell_totals(self, values: Array) -> Array:
        """(parts,): the sum of `values` over each part's post-stratum."""
        assert self.cell is not None
        return np.bincount(self.cell, values.sum(0)).astype(float)[self.cell]

    def _influence(self, inside: PartMask) -> Array:
        """(2, parts): on the domain's share, for each unit of an individual's weight."""
        negative, positive = self.weights @ (self._scale * inside)
        total = negative + positive
        residuals = np.outer([-positive / total, negative / total], inside)
        if self.cell is not None:
            explained = self._cell_totals(residuals * self.weights)
            residuals -= explained / self._cell_totals(self.weights)
        return residuals * self._scale / total

    def _variance(self, influence: Array) -> float:
        strata = len(self.units)
        totals = (influence * self.weights).sum(0)
        own_squares = (influence**2 * self.squares).sum(0)
        if self.cluster is None:
            squares = np.bincount(self.stratum, own_squares, strata)
        else:
            # Each part times its cluster's total adds up to the square of that total.
            cluster_totals = np.bincount(self.cluster, totals)[self.cluster]
            squares = np.bincount(self.stratum, totals * cluster_totals, strata)
        sums, units = np.bincount(self.stratum, totals, strata), self.units
        centred = (units * squares - sums**2) / np.maximum(units - 1, 1)
        variance = float(np.where(units > 1, centred, squares).sum())
        is_rounding_error = variance < 1e-10 * own_squares.sum() + 1e-30
        return 0.0 if is_rounding_error else variance

    def _pooled(self, inside: PartMask, kish_size: float) -> tuple[float, float]:
        """The effective size of Gabler, Haeder and Lahiri (1999), and `Share.leading_units`."""
        tested, weight = self.counts[:, inside].sum(0), self.weights[:, inside].sum(0)
        if self.cluster is None or np.allclose(weight / tested, weight[0] / tested[0], 1e-9, 0):
            return inf, inf
        cluster, weight = self.cluster[inside], weight * self._scale[inside]
        sizes = np.bincount(cluster, tested)
        stratum = np.zeros(len(sizes), np.intp)
        stratum[cluster] = self.stratum[inside]
        positive, seen = np.bincount(cluster, self.counts[1, inside]), sizes > 0
        correlation = _correlation(sizes[seen], positive[seen], stratum[seen])
        squares = (np.bincount(cluster, weight) / weight.sum()) ** 2
        size = 1 / ((1 - correlation) / kish_size + correlation * squares.sum())
        return float(size), float(squares.sum() ** 2 / (squares @ squares))

    def _units_in(self, inside: PartMask) -> tuple[int, float]:
        """A domain's primary units, and the size of the one that its average test belongs to."""
        tested = self.counts[:, inside].sum(0)
        if self.cluster is None:
            return round(tested.sum()), 1.0
        sizes = np.bincount(self.cluster[inside], tested)
        return int(np.count_nonzero(sizes)), float(sizes @ sizes / sizes.sum())

    def cluster_mean(self) -> float | None:
        """The mean of the clusters' proportions, each standardised over the cells that it has.

        This is WHO's estimate for trachoma. Design weights play no part in it.
        """
        assert self.cluster is not None
        cell = np.zeros_like(self.cluster) if self.cell is None else self.cell
        sizes = np.ones(1) if self.sizes is None else self.sizes
        pairs, pair = np.unique(self.cluster * len(sizes) + cell, return_inverse=True)
        rates = np.bincount(pair, self.counts[1]) / np.bincount(pair, self.counts.sum(0))
        cluster, size = pairs // len(sizes), sizes[pairs % len(sizes)]
        cases, people = np.bincount(cluster, rates * size), np.bincount(cluster, size)
        return float(np.mean(cases[people > 0] / people[people > 0])) if people.any() else None


def _correlation(tested: Floats, positive: Floats, stratum: Indices) -> float:
    """Within clusters and strata, by analysis of variance on each cluster's unweighted counts."""
    rate, totals = positive / tested, np.bincount(stratum, tested)[stratum]
    df, spare = len(tested) - len(set(stratum.tolist())), tested.sum() - len(tested)
    if not (df and spare):
        return 0.0
    between = tested @ (rate - np.bincount(stratum, positive)[stratum] / totals) ** 2 / df
    within = positive @ (1 - rate) / spare
    size = tested @ (1 - tested / totals) / df
    return float((between - within) / (between + (size - 1) * within)) if between > within else 0.0
