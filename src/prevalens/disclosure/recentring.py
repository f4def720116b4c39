"""Rows whose total is the middle of its range, for a model with groups.

The estimate for all areas together, times the number tested, is their true total. Subtracting the
other areas from that would give a small area's count. Such a total is not small itself, so moving
it by one or two makes little difference to the estimate.
"""

from array import array
from collections.abc import Callable, Sequence

from prevalens.disclosure.rules import BoundedCount
from prevalens.scenario.data import Row
from prevalens.scenario.design import WEIGHT_FIELDS
from prevalens.scenario.ranges import exact

_NEGATIVES, _POSITIVES = 2, 3
"""Where a unit's counts are among its packed fields."""


def recentred(
    rows: Sequence[Row], figure: BoundedCount, is_free: Callable[[Row], bool]
) -> list[Row]:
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
            found[at] = _changed(found[at], step)
    return found


def _changed(row: Row, step: int) -> Row:
    """One individual's result changes, in the sampling unit that has most to change."""
    weights = row.weights
    if weights:
        fields = array("d", weights.packed)
        source = _NEGATIVES if step > 0 else _POSITIVES
        first = max(range(source, len(fields), WEIGHT_FIELDS), key=fields.__getitem__)
        among = fields[first]
        for at in first, first + 2, first + 4:  # their count, weights and squares
            share = fields[at] / among
            fields[at] -= share
            fields[at + step] += share
        weights = weights._replace(packed=fields.tobytes())
    return row._replace(positive=row.positive + step, weights=weights)
