"""From a belief as it was written to a mixture of Betas."""

from functools import lru_cache

import numpy as np
from scipy.special import betainc, betaincc, expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import FloatOrArray
from prevalens.inference.solve import crossing
from prevalens.problems import Key, Refusal
from prevalens.scenario import beliefs

ShapePair = tuple[float, float]
_TOLERANCE = 1e-6


def fit_prior(prior: tuple[beliefs.Belief | beliefs.Validated, ...], key: Key) -> BetaMixture:
    """`key` is where the prior stands in the scenario, for a statement that no Beta can meet."""
    keys = [(*key, i) for i in range(len(prior))] if len(prior) > 1 else [key]
    alpha, beta = zip(*map(_shapes, prior, keys))
    weight = np.array([belief.weight or 1.0 for belief in prior])
    return BetaMixture(alpha, beta, weight / weight.sum())


def worth(estimate: float, tests: float) -> BetaMixture:
    return BetaMixture.single(estimate * tests, (1 - estimate) * tests)


@lru_cache(maxsize=256)  # the same belief is met on loading, and again in every area
def _shapes(belief: beliefs.Belief | beliefs.Validated, key: Key) -> ShapePair:
    match belief:
        case beliefs.Named(name=name):
            return (1.0, 1.0) if name == "uniform" else (0.5, 0.5)
        case beliefs.Shapes():
            return belief.alpha, belief.beta
        case beliefs.Worth(estimate=estimate, worth_tests=tests):
            return estimate * tests, (1 - estimate) * tests
        case beliefs.Validated():
            return 1.0 + belief.correct, 1.0 + belief.of - belief.correct
        case beliefs.MostLikely():
            return _from_mode(belief, key)
        case beliefs.Between():
            return _from_range(belief, key)


def _from_mode(belief: beliefs.MostLikely, key: Key) -> ShapePair:
    """Beta(1 + mode c, 1 + (1 - mode) c) with the stated tail, at the largest c that has it."""
    mode = belief.most_likely
    side, tail = ("above", betaincc) if belief.above is not None else ("below", betainc)
    limit: float = getattr(belief, side)
    if limit == mode and belief.certainty == 0.5:
        raise Refusal(
            key,
            f"An even chance of being {side} the most likely value does not say how sure you are. "
            f'Give a "{side}" value further out, and a "certainty" such as 95%.',
        )

    def shapes(log_c: FloatOrArray) -> tuple[FloatOrArray, FloatOrArray]:
        return 1 + mode * np.exp(log_c), 1 + (1 - mode) * np.exp(log_c)

    def gap(log_c: FloatOrArray) -> FloatOrArray:
        return tail(*shapes(log_c), limit) - belief.certainty

    grid = np.linspace(-25, 28, 531)
    is_over = gap(grid) > 0
    changes = np.flatnonzero(is_over[1:] != is_over[:-1])
    best = grid[0]
    if len(changes):
        last = changes[-1]
        best = crossing(lambda c: (gap(c) > 0) != is_over[last], grid[last], grid[last + 1], 45)
    if abs(gap(best)) > _TOLERANCE:
        if is_over.all():
            fix = 'Even a flat prior is surer than that: raise "certainty", or move the limit in.'
        else:
            other = "below" if side == "above" else "above"
            fix = f'Put the "{side}" value {other} "most_likely", or change "certainty".'
        raise Refusal(
            key,
            f"No prior is most likely at {_percent(mode)} and also {_percent(belief.certainty)} "
            f"sure to be {side} {_percent(limit)}. {fix}",
        )
    alpha, beta = shapes(best)
    return float(alpha), float(beta)


def _from_range(belief: beliefs.Between, key: Key) -> ShapePair:
    """For each alpha + beta one mean gives the lower tail; the upper tail falls as it grows."""
    (low, high), tail = belief.between, (1 - belief.certainty) / 2

    def shapes(log_total: FloatOrArray) -> tuple[FloatOrArray, FloatOrArray]:
        total = np.exp(log_total)

        def is_past(z: FloatOrArray) -> FloatOrArray:
            return betainc(total * expit(z), total * expit(-z), low) < tail

        z = crossing(is_past, np.full_like(total, -30.0), 30.0, 44)
        return total * expit(z), total * expit(-z)

    start, end = -6.0, 26.0
    for _ in range(8):
        grid = np.linspace(start, end, 17)
        past = int(np.clip(np.sum(betaincc(*shapes(grid), high) > tail), 1, 16))
        start, end = grid[past - 1], grid[past]
    alpha, beta = map(float, shapes(np.array((start + end) / 2)))
    gaps = betainc(alpha, beta, low) - tail, betaincc(alpha, beta, high) - tail
    if not max(map(abs, gaps)) <= _TOLERANCE:
        raise Refusal(
            key,
            f"No prior leaves {_percent(tail)} below {_percent(low)} and as much above "
            f"{_percent(high)}. Keep both ends inside 0% to 100%, or for one limit write "
            "{most_likely: ..., below: ...}.",
        )
    return alpha, beta


def _percent(value: float) -> str:
    return f"{100 * value:.6g}%"
