"""Areas as the strata of one survey, made from nothing but what each publishes."""

from collections import Counter, defaultdict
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

    Those are the tests of its own round, or of all rounds if they are pooled.
    """
    assert isinstance(whole.population, Population)
    place, sizes = whole.population.columns.index(column), defaultdict[str, float](float)
    for levels, size in whole.population.cells:
        sizes[levels[place]] += size
    index = {each: at for at, each in enumerate(whole.data.rounds)}
    rounds: list[list[_Stratum]] = [[] for _ in index]
    for name, area in ((name, area) for name, area in areas.items() if area):
        for row, positive in zip(area.data.rows, _expected(area)):
            at = index[area.data.rounds[row.round]]
            rounds[at].append(_Stratum(row._replace(round=at, levels=(name,)), positive))

    pooled = _tests([one for strata in rounds for one in strata])
    published = [Row(at, *total(rows)) for at, rows in enumerate(by_round(whole.data))]
    weighted: list[Row] = []
    for strata, shown in zip(rounds, published):
        tests = pooled if whole.over_time == "steady" else _tests(strata)
        weighted += _weighted(
            strata, shown, {name: sizes[name] / (tests[name] or 1) for name in pooled}
        )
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


def _tests(strata: Sequence[_Stratum]) -> Counter[str]:
    tests = Counter[str]()
    for row, _ in strata:
        tests[row.levels[0]] += row.tested
    return tests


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


def _weighted(
    strata: Sequence[_Stratum], shown: Row, weights: Mapping[str, float]
) -> Iterator[Row]:
    """One round's rows, with the expected counts moved together to agree with its published total.

    The weights carry their fractions. The rows' own counts are whole numbers with the same sum.
    """
    low, high = np.array([bounds(one.row.positive) for one in strata]).reshape(-1, 2).T
    positive = np.array([one.positive for one in strata])
    if gap := np.clip(positive.sum(), *bounds(shown.positive)) - positive.sum():
        room = high - positive if gap > 0 else positive - low
        positive = positive + gap * room / max(room.sum(), abs(gap))
    names = tuple(weights)
    whole_numbers = np.diff((positive - low).cumsum().round(), prepend=0) + low
    for (row, _), found, count in zip(strata, positive.tolist(), whole_numbers.tolist()):
        name = row.levels[0]
        sums = Weights.alike(names, name, row.tested - found, found, weights[name])
        yield row._replace(positive=int(count), weights=sums)
