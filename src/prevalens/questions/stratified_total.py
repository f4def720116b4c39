"""Areas as the strata of one survey, made from nothing but what each publishes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from prevalens.inference.censored import CensoredCounts
from prevalens.inference.distribution import Array
from prevalens.scenario.data import Population, Row
from prevalens.scenario.design import Weights
from prevalens.scenario.disclosed import Disclosure, ShownCounts
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import by_round, total

_NEARBY_ROUNDS = 4


class _Stratum(NamedTuple):
    row: Row
    positive: float
    """The row's positives or, for a range, their expected number."""


def stratified(whole: Scenario, column: str, areas: Mapping[str, Scenario | None]) -> Scenario:
    """Each test weighs its area's population over its area's tests.

    Those are its tests in whichever rounds are being added up, so the design does the weighting.
    """
    sizes = area_sizes(whole, column)
    index = {each: at for at, each in enumerate(whole.data.rounds)}
    rounds: list[list[_Stratum]] = [[] for _ in index]
    for name, area in ((name, area) for name, area in areas.items() if area):
        for row, positive in zip(area.data.rows, _expected(area)):
            at = index[area.data.rounds[row.round]]
            rounds[at].append(_Stratum(row._replace(round=at, levels=(name,)), positive))

    sampled = {name: sizes[name] for name, area in areas.items() if area}
    published = [Row(at, *total(rows)) for at, rows in enumerate(by_round(whole.data))]
    weighted = [row for pair in zip(rounds, published) for row in _weighted(*pair, sampled)]
    disclosure = whole.disclosure or Disclosure()
    if total(published).is_range:
        shown_counts = ShownCounts(Row(0, *total(published)), tuple(published), {})
        disclosure = replace(disclosure, shown=shown_counts)
    changes = {
        "data": replace(whole.data, rows=tuple(weighted), columns=(column,), orders=()),
        "disclosure": disclosure,
        "weights": "population",
        "strata": column,
        "population": None,
        "compare": None if whole.compare and whole.compare.by else whole.compare,
    }
    return whole.model_copy(update=changes)


def area_sizes(whole: Scenario, column: str) -> dict[str, float]:
    assert isinstance(whole.population, Population)
    place, sizes = whole.population.columns.index(column), defaultdict[str, float](float)
    for levels, size in whole.population.cells:
        sizes[levels[place]] += size
    return sizes


def _expected(area: Scenario) -> list[float]:
    """Each row's positives, given its range and the area's rate in nearby rounds (by EM)."""
    rows = area.data.rows
    counts, at = CensoredCounts([row.positive for row in rows]), np.array([r.round for r in rows])
    reach = len(area.data.rounds) if area.over_time == "steady" else _NEARBY_ROUNDS

    def nearby(values: Array) -> Array:
        running = np.concatenate([[0], np.bincount(at, values).cumsum()])
        return (
            running[np.minimum(at + reach + 1, len(running) - 1)]
            - running[np.maximum(at - reach, 0)]
        )

    positive, tested = (
        (counts.low + counts.high) / 2,
        nearby(np.array([row.tested for row in rows])),
    )
    for _ in range(10 if len(counts.ranged) else 0):
        positive = counts.expected(logit((nearby(positive) + 0.5) / (tested + 1)))
    return positive.tolist()


def _weighted(strata: Sequence[_Stratum], shown: Row, sizes: Mapping[str, float]) -> Iterator[Row]:
    """One round's rows, with the expected counts moved together to agree with its published total.

    The weights carry their fractions. The rows' own counts are whole numbers with the same sum.
    """
    low, high = np.array([bounds(one.row.positive) for one in strata]).reshape(-1, 2).T
    positive = np.array([one.positive for one in strata])
    if gap := np.clip(positive.sum(), *bounds(shown.positive)) - positive.sum():
        room = high - positive if gap > 0 else positive - low
        positive = positive + gap * room / max(room.sum(), abs(gap))
    names = tuple(sizes)
    whole_numbers = np.diff((positive - low).cumsum().round(), prepend=0) + low
    weights = np.array([sizes[row.levels[0]] / (row.tested or 1) for row, _ in strata])
    doubts = _doubts(high - low, weights, shown)
    for (row, _), found, count, doubt in zip(
        strata, positive.tolist(), whole_numbers.tolist(), doubts.tolist()
    ):
        name = row.levels[0]
        sums = Weights.alike(names, name, row.tested - found, found, 1.0)
        sums = sums._replace(stratum_size=sizes[name], doubt=doubt)
        yield row._replace(positive=int(count), weights=sums)


def _doubts(widths: Array, weights: Array, shown: Row) -> Array:
    """The variance of counts that are even over their ranges, less what their total settles.

    Where that is exact, only the differences between their weights leave any doubt.
    """
    own = widths * (widths + 2) / 12
    if not own @ weights:
        return own
    least, most = bounds(shown.positive)
    if most - least >= widths.sum():
        return own
    left = min((most - least) * (most - least + 2) / 12 / own.sum(), 1)
    mean = np.divide(own @ weights / own.sum(), weights, out=np.zeros_like(own), where=weights > 0)
    doubts: Array = own * ((1 - mean) ** 2 + left * mean**2)
    return doubts
