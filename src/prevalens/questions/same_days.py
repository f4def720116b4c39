"""Setting an unfinished round against the same days of the earlier ones."""

from collections.abc import Sequence
from math import log

from prevalens.inference.classical import fisher
from prevalens.questions.evidence import COUNTS_AGREE
from prevalens.scenario.data import Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import exact
from prevalens.scenario.tally import Counts, total

_UNKNOWN_GAP = 0.3
"""In logits: about how far one weekday's positivity can be from its week's."""


def same_days(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Each round, up to the day that the latest has reached."""
    reached = _reached(rows)
    return tuple(row for row in rows if row.day <= reached)


def has_days(scenario: Scenario) -> bool:
    """Under `min_count` the days' own counts are not published, so nothing may rest on them."""
    return not scenario.least_count


def unfinished_gap(scenario: Scenario) -> float:
    """The logits by which the days so far have differed from whole rounds; 0 if not clearly."""
    if not scenario.data.unfinished:
        return 0.0
    if not has_days(scenario):
        return _UNKNOWN_GAP
    latest = len(scenario.data.rounds) - 1
    earlier = [row for row in scenario.data.rows if row.round < latest]
    reached = _reached(scenario.data.rows)
    early = total(row for row in earlier if row.day <= reached)
    late = total(row for row in earlier if row.day > reached)
    if not (early.tested and late.tested) or fisher(early, late) >= COUNTS_AGREE:
        return 0.0
    return abs(_log_odds(early) - _log_odds(total(earlier)))


def _reached(rows: Sequence[Row]) -> int:
    return max(((row.round, row.day) for row in rows), default=(0, 0))[1]


def _log_odds(counts: Counts) -> float:
    return log((exact(counts.positive) + 0.5) / (exact(counts.negative) + 0.5))
