"""Do the counts themselves show a difference between sets of rows? No prior has a say."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np
from scipy.special import chdtrc, fdtrc, logit

from prevalens.inference import classical
from prevalens.inference.censored import CensoredCounts
from prevalens.inference.distribution import Array
from prevalens.inference.likelihood import pooled_logit
from prevalens.inference.model import Model
from prevalens.inference.survey.design import with_tests
from prevalens.questions import pool_likelihood
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import CountRange, exact
from prevalens.scenario.tally import Counts, total, totals_by

COUNTS_AGREE = 0.05
Sets = Sequence[tuple[Row, ...]]


def unchanged(rounds: Sets, model: Model) -> float:
    """The p that no round differs, and that the latest does not differ from the rest together.

    One step at the end is diluted among many rounds. The two tests share the risk (Bonferroni).
    """
    *earlier, latest = [rows for rows in rounds if total(rows).tested] or [()]
    overall = same_rate(rounds, model)
    if len(earlier) < 2:
        return overall
    return min(2 * overall, 2 * same_rate([tuple(chain(*earlier)), latest], model), 1.0)


def same_rate(sets: Sets, model: Model) -> float:
    """The p that these sets share one prevalence, given the model's test and columns.

    Sets that sampled other clusters, or another mix of groups, have different raw rates even if
    nothing has changed. So with modelled columns, like is compared with like.
    """
    if effective := _effective(sets, model):
        return classical.likelihood_ratio(effective)
    sets = as_if_alike(sets)
    has_mixed_pools = len({row.pool_size for rows in sets for row in rows}) > 1
    if model.modelled:
        between = [_between_clusters(sets, model, column) for column in model.clusters]
        # Villages in different districts differ for that reason too, so every column must agree.
        tests = _within_cells(sets, model), max((p for p in between if p is not None), default=None)
        if found := [p for p in tests if p is not None]:
            return min(len(found) * min(found), 1.0)
        if not has_mixed_pools:
            return 1.0
    if has_mixed_pools:
        return pool_likelihood.p_value(sets, model.test)
    return classical.likelihood_ratio([total(rows) for rows in sets])


def counts_differ(
    first: tuple[Row, ...], second: tuple[Row, ...], model: Model
) -> tuple[float, int]:
    """The p of a difference in the raw counts, and its sign."""
    if effective := _effective([first, second], model):
        gap = effective[0].order - effective[1].order
        return classical.likelihood_ratio(effective), int(np.sign(gap))
    if total(first + second).is_range and not model.clusters:
        model = Model((), model.test)  # a range is for all groups together
    first, second = as_if_alike([first, second])
    a, b = total(first), total(second)
    if not (a.tested and b.tested):
        return 1.0, 0
    if any(row.pool_size > 1 for row in first + second):
        gap = pool_likelihood.maximum_likelihood(first) - pool_likelihood.maximum_likelihood(second)
        p_value = pool_likelihood.p_value([first, second], model.test)
    else:
        gap, p_value = a.order - b.order, classical.fisher(a, b)
    if model.modelled:
        p_value = max(p_value, same_rate([first, second], model))
    return p_value, int(np.sign(gap))


def as_if_alike(sets: Sets) -> Sets:
    """With each range at the count to expect if all shared one prevalence.

    The score test uses that count. It varies less than a true one, so tests err on the safe side.
    """
    if not total(chain(*sets)).is_range:
        return sets
    prevalence = np.clip(pool_likelihood.maximum_likelihood(list(chain(*sets))), 1e-15, 1 - 1e-15)

    def filled(row: Row) -> Row:
        if not isinstance(row.positive, CountRange):
            return row
        log_odds = pooled_logit(logit([prevalence]), row.pool_size)
        return row._replace(positive=round(CensoredCounts([row.positive]).expected(log_odds)[0]))

    return [tuple(map(filled, rows)) for rows in sets]


def _effective(sets: Sets, model: Model) -> list[Counts]:
    """A survey's effective counts, for each set that has tests, if it can give them for all."""
    design, tested = model.design, list(filter(None, map(with_tests, sets)))
    if design is None or len(tested) < 2 or total(chain(*tested)).is_range:
        return []
    if not design.is_stated and not all(map(design.has_enough_clusters, tested)):
        return []
    if any(map(design.unsampled_cells, tested)):
        design = replace(design, post_strata=(), cells=())
    return [total([row]) for row in design.effective(*tested)]


def _cell(model: Model, columns: Sequence[str]) -> Callable[[Row], Hashable]:
    levels = model.levels_in(columns)
    return lambda row: (row.pool_size, levels(row))


def _table(sets: Sets, key: Callable[[Row], Hashable], value: Callable[[Row], float]) -> Array:
    """The sum of `value`, by key and set."""
    sums: dict[Hashable, list[float]] = {}
    for index, rows in enumerate(sets):
        for row in rows:
            if row.tested:
                if key(row) not in sums:
                    sums[key(row)] = [0.0] * len(sets)
                sums[key(row)][index] += value(row)
    return np.array(list(sums.values())).reshape(-1, len(sets))


def _within_cells(sets: Sets, model: Model) -> float | None:
    """The generalised Mantel-Haenszel test (Birch 1965), on cells that several sets sampled."""
    cell = _cell(model, model.modelled)
    tested = _table(sets, cell, lambda row: row.tested)
    shared = (tested > 0).sum(1) > 1
    if not shared.any():
        return None
    tested, positive = tested[shared], _table(sets, cell, lambda row: exact(row.positive))[shared]
    size = tested.sum(1)
    rate = positive.sum(1) / size
    spread = rate * (1 - rate) / (size - 1)
    covariance = np.diag((spread * size) @ tested) - (tested.T * spread) @ tested
    variances, axes = np.linalg.eigh(covariance)
    free = variances > 1e-10 * (spread * size**2).sum()
    scores = (positive.sum(0) - rate @ tested) @ axes[:, free]
    return float(chdtrc(free.sum(), scores**2 @ (1 / variances[free]))) if free.any() else 1.0


def _between_clusters(sets: Sets, model: Model, column: str) -> float | None:
    """A weighted F test on the rates of clusters that only one set sampled.

    Each rate is taken less what its mix of `adjust_for` groups and pool sizes would lead to, as
    in the cluster-level analysis of Hayes and Moulton (2017).
    """
    place, cell = model.columns.index(column), _cell(model, model.adjust_for)
    rates = {key: counts.rate or 0.0 for key, counts in totals_by(chain(*sets), cell).items()}

    def by_cluster(value: Callable[[Row], float]) -> Array:
        return _table(sets, lambda row: row.levels[place], value)

    tested = by_cluster(lambda row: row.tested)
    alone = (tested > 0).sum(1) == 1
    sides, side = np.unique(tested[alone].argmax(1), return_inverse=True)
    if len(sides) < 2:
        return None
    spare, size = len(side) - len(sides), tested[alone].sum(1)
    excess = by_cluster(lambda row: exact(row.positive) - row.tested * rates[cell(row)])[alone].sum(
        1
    )
    chance = by_cluster(lambda row: row.tested * rates[cell(row)] * (1 - rates[cell(row)]))
    if not (spare and chance.any()):
        return 1.0
    rate, noise = excess / size, chance.sum() / tested.sum() / size

    def means(weights: Array) -> Array:
        return (np.bincount(side, weights * rate) / np.bincount(side, weights))[side]

    variance = max(np.sum((rate - means(np.ones(len(side)))) ** 2) / spare - noise.mean(), 0)
    weights = 1 / (variance + noise)
    within = max(weights @ (rate - means(weights)) ** 2 / spare, 1)
    between = weights @ (means(weights) - np.average(rate, weights=weights)) ** 2
    return float(fdtrc(len(sides) - 1, spare, between / (len(sides) - 1) / within))
