"""Do rows vary more than the model allows, and if so, which column is the likely reason?

Both tests are by simulation, as chi-squared tables are wrong for sparse rows.

1. Rows that share a date, a pool size and every modelled level have one chance of a positive
   under any of our models. Given their total, their positives are then hypergeometric, so this
   test is exact and needs no posterior.
2. With modelled columns, the sums of those rows are set against what the posterior predicts
   (Gelman, Meng and Stern 1996). That finds effects which do not add up, and errs towards passing.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from prevalens.inference.distribution import Array, Indices
from prevalens.inference.model import Model
from prevalens.inference.posterior import Posterior
from prevalens.questions.check import P_VALUE, Check, CheckName
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import CountRange
from prevalens.scenario.tally import total

_BATCH, _MOST_BATCHES = 250, 8
_ENOUGH = 15
"""Simulation stops once this many replicates exceed the data (Besag and Clifford 1991)."""
_BEYOND_DOUBT = 10.0
_LIKE_CLUSTERS = 8
_HYPERGEOMETRIC_LIMIT = 10**9


@dataclass(frozen=True)
class RowFit:
    """A simulated p-value is never 0: the least is one in the number of replicates."""

    p_value: float
    column: str | None = None
    """The likely cause: a column left out of the model or, if `trends_differ`, one in it."""
    trends_differ: bool = False

    def check(self) -> "RowCheck":
        return RowCheck(CheckName.ROWS_AGREE, bool(self.p_value >= P_VALUE), self)


@dataclass(frozen=True)
class RowCheck(Check):
    fit: RowFit


def rows_agree(model: Model, posterior: Posterior, reported: Sequence[str] = ()) -> RowFit | None:
    """None when there is nothing to compare.

    The levels of a `reported` column are expected to differ, unless they are many, as clusters are.
    """
    levels = {name: set(map(model.levels_in([name]), model.rows)) for name in reported}
    apart = [name for name in reported if len(levels[name]) < _LIKE_CLUSTERS]
    tests = [
        _within_strata(model, apart),
        _against_posterior(model, posterior) if model.modelled else None,
    ]
    fits = [fit for fit in tests if fit]
    if not fits:
        return None
    # Clusters that were left out also upset the second test, so the first has the say if it fails.
    worst = min(fits, key=lambda fit: max(fit.p_value, 1 / _BATCH))
    return replace(worst, p_value=min(1.0, len(fits) * min(fit.p_value for fit in fits)))


class _Grouping:
    """One way to add rows up, and the cause that a misfit between its groups would point to."""

    def __init__(self, keys: Iterable[Hashable], column: str | None, trends: bool = False) -> None:
        self.group = _number(keys)
        self.order = np.argsort(self.group, kind="stable")
        self.starts = np.flatnonzero(np.diff(self.group[self.order], prepend=-1))
        self.cause = RowFit(1.0, column, trends)

    def sums(self, values: Array) -> Array:
        return np.add.reduceat(values[:, self.order], self.starts, 1)

    def misfit(self, residual: Array, variance: Array) -> Array:
        """Pearson's statistic, for each replicate along the first axis."""
        return (self.sums(residual) ** 2 / np.maximum(self.sums(variance), 1e-6)).sum(1)


def _within_strata(model: Model, apart: Sequence[str]) -> RowFit | None:
    modelled = model.levels_in([*model.modelled, *apart])
    strata: dict[Hashable, list[Row]] = {}
    for row in model.rows:
        if row.tested and not isinstance(row.positive, CountRange):
            strata.setdefault((row.round, row.day, row.pool_size, modelled(row)), []).append(row)
    shared = [rows for rows in strata.values() if len(rows) > 1]
    if not shared:
        return None
    mixed = [rows for rows in shared if (counts := total(rows)).positive and counts.negative]
    if not mixed:
        return RowFit(1.0)

    rows = [row for stratum in mixed for row in stratum]
    tested, positive = np.array([(row.tested, row.positive) for row in rows], np.int64).T
    stratum = np.repeat(np.arange(len(mixed)), list(map(len, mixed)))
    totals = np.bincount(stratum, positive).astype(np.int64)
    rate = (totals / np.bincount(stratum, tested))[stratum]
    expected, variance = tested * rate, (tested * rate * (1 - rate))[None]
    groupings = []
    for i, column in enumerate(model.columns):
        levels = [row.levels[i] for row in rows]
        if len(set(zip(stratum, levels))) > len(mixed):
            groupings += [_Grouping(levels, column), _Grouping(zip(stratum, levels), column)]
    groupings.append(_Grouping(range(len(rows)), None))

    def misfits(counts: Array) -> Array:
        return np.array([grouping.misfit(counts - expected, variance) for grouping in groupings])

    def replicates() -> Iterator[Array]:
        rng, size = np.random.default_rng(0), max(1, min(_BATCH, 2_000_000 // len(rows)))
        while True:
            parts = (_deal(totals, stratum, tested, size, rng) for _ in range(-(-_BATCH // size)))
            yield np.hstack([misfits(part) for part in parts])

    observed, batches = misfits(positive[None]), replicates()
    simulated = next(batches)
    for _ in range(_MOST_BATCHES - 1):
        exceeded, score, _cause = _compare(observed, simulated)
        if exceeded >= _ENOUGH or (exceeded == 0 and score > _BEYOND_DOUBT):
            break
        simulated = np.hstack([simulated, next(batches)])
    return _verdict(groupings, observed, simulated)


def _deal(
    totals: Indices, stratum: Indices, tested: Indices, size: int, rng: np.random.Generator
) -> Array:
    """Share each stratum's positives at random among its rows, by halving runs of rows."""
    below = np.r_[0, tested.cumsum()]
    start = np.flatnonzero(np.diff(stratum, prepend=-1))
    end, held = np.r_[start[1:], len(tested)], np.tile(totals, (size, 1))
    dealt = np.empty((size, len(tested)))
    while True:
        single = end - start == 1
        dealt[:, start[single]] = held[:, single]
        start, end, held = start[~single], end[~single], held[:, ~single]
        if not len(start):
            return dealt
        middle = (start + end) // 2
        left, right = below[middle] - below[start], below[end] - below[middle]
        if max(left.max(), right.max()) < _HYPERGEOMETRIC_LIMIT:
            first = rng.hypergeometric(left, right, held)
        else:
            # Too many for NumPy. A binomial varies a little more, which errs towards passing.
            first = rng.binomial(held, left / (left + right)).clip(held - right, left)
        start, end, held = (
            np.r_[start, middle],
            np.r_[middle, end],
            np.hstack([first, held - first]),
        )


def _against_posterior(model: Model, posterior: Posterior) -> RowFit | None:
    rows = model.merged_rows
    if len(rows) == len({row.round for row in rows}):
        return None
    positivity = posterior.row_positivity(int(np.clip(1_000_000 // len(rows), _BATCH, 4 * _BATCH)))
    groupings = []
    for i, column in enumerate(model.modelled):
        if model.timeline and len({row.levels[i] for row in rows}) > 1:
            groupings += [_Grouping(keys, column, True) for keys in _over_time(rows, i)]
    groupings.append(_Grouping(range(len(rows)), None))

    tested, positive = np.array([(row.tested, row.positive) for row in rows], np.int64).T
    rounds = _Grouping((row.round for row in rows), None)
    chance = _match_totals(positivity.T, tested, positive, rounds)
    expected = tested * chance
    variance = expected * (1 - chance)
    share = variance / rounds.sums(variance)[:, rounds.group]

    def misfits(counts: Array) -> Array:
        residual = counts - expected
        residual -= share * rounds.sums(residual)[:, rounds.group]
        return np.array([grouping.misfit(residual, variance) for grouping in groupings])

    replicates = np.random.default_rng(0).binomial(tested, chance)
    observed, simulated = misfits(positive), misfits(replicates.astype(float))
    return _verdict(groupings, observed, simulated)


def _match_totals(chance: Array, tested: Array, positive: Array, rounds: _Grouping) -> Array:
    """Scale the odds to fit each round's total, so that a prior which misses it blames no row."""

    def total_odds(counts: Array) -> Array:
        return (rounds.sums(counts) + 1e-6) / (rounds.sums(tested - counts) + 1e-6)

    wanted = total_odds(positive[None])
    for _ in range(4):
        factor = (wanted / total_odds(tested * chance))[:, rounds.group]
        chance = (chance * factor / (chance * factor + (1 - chance))).clip(1e-15, 1 - 1e-15)
    return chance


def _over_time(rows: Sequence[Row], place: int) -> Iterator[list[Hashable]]:
    """Each level in thirds of the series, which shows a slow drift, and in each round."""
    rounds = max(row.round for row in rows) + 1
    yield [(row.levels[place], 3 * row.round // rounds) for row in rows]
    yield [(row.levels[place], row.round) for row in rows]


def _compare(observed: Array, simulated: Array) -> tuple[int, float, int]:
    """Judge the largest standardised misfit, which allows for having tried several groupings.

    Returns how many replicates reach it, its size, and the first grouping that has it.
    """
    # The data count as a replicate here; otherwise they would not be exchangeable with the rest.
    pooled = np.hstack([observed[:, :1], simulated]) if observed.shape[1] == 1 else simulated
    centre = pooled.mean(1, keepdims=True)
    scale = pooled.std(1, keepdims=True) + 1e-6 * (centre + 1)
    seen, made = ((misfit - centre) / scale for misfit in (observed, simulated))
    exceeded = int(np.sum(made.max(0) >= seen.max(0) - 1e-6))
    scores = (observed.mean(1) - simulated.mean(1)) / (simulated.std(1) + 1e-6 * (centre[:, 0] + 1))
    return exceeded, float(scores.max()), int(np.argmax(scores >= scores.max() - 1e-6))


def _verdict(groupings: list[_Grouping], observed: Array, simulated: Array) -> RowFit:
    exceeded, _, cause = _compare(observed, simulated)
    return replace(groupings[cause].cause, p_value=(exceeded + 1) / (simulated.shape[1] + 1))


def _number(keys: Iterable[Hashable]) -> Indices:
    numbers: dict[Hashable, int] = {}
    return np.array([numbers.setdefault(key, len(numbers)) for key in keys], np.intp)
