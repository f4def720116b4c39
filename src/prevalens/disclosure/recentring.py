"""Rows whose total is the middle of its range, for a model with groups.

The estimate for all areas together, times the number tested, is their true total. Subtracting the
other areas from that would give a small area's count. Such a total is not small itself, so moving
it by one or two makes little difference to the estimate.
"""

from collections.abc import Callable, Sequence

from prevalens.disclosure.rules import Figure
from prevalens.scenario.data import Row
from prevalens.scenario.design import Weights
from prevalens.scenario.ranges import exact


def recentred(rows: Sequence[Row], figure: Figure, is_free: Callable[[Row], bool]) -> list[Row]:
    """Only free rows change: those that are in no count that is published exactly."""
    found, gap = list(rows), (figure.low + figure.high) // 2 - figure.positive
    step, free = 1 if gap > 0 else -1, [at for at, row in enumerate(rows) if is_free(row)]

    def room(at: int) -> int:
        positive = exact(found[at].positive)
        return found[at].tested - positive if step > 0 else positive

    for _ in range(abs(gap)):
        able = [at for at in free if room(at)]
        if able:
            at = max(able, key=lambda at: (found[at] is rows[at], room(at)))
            found[at] = _changed(found[at], step, room(at))
    return found


def _changed(row: Row, step: int, among: int) -> Row:
    """One individual `among` those with the other result changes sides, with their mean weight."""
    weights = row.weights
    if weights:
        own = (weights.negative, weights.negative_squares)
        if step < 0:
            own = (weights.positive, weights.positive_squares)
        weight, square = (step * total / among for total in own)
        weights = Weights(
            weights.negative - weight,
            weights.positive + weight,
            weights.negative_squares - square,
            weights.positive_squares + square,
        )
    return row._replace(positive=row.positive + step, weights=weights)
