"""When a trend's rounds fall, and how its drift moves between them."""

from dataclasses import dataclass
from functools import cached_property
from math import log

import numpy as np

from prevalens.inference.distribution import Array

MOST_AHEAD = 8
"""Every trend is carried on for this many rounds after the latest."""
MOMENTUM, PERSISTENCE = 0.7, 0.92
"""The share of the drift's slope, and of its distance from zero, that is left after one step."""
WEEK, YEAR = 7, 365.25

_A, _B = -log(MOMENTUM), -log(PERSISTENCE)
_STATIONARY = np.array([[1 / _B, 1], [1, _A + _B]]) / (2 * _A * (_A + _B))
"""The long-run covariance of (drift, slope), at a scale of 1."""


@dataclass(frozen=True)
class Timeline:
    """Arrays have a row for each round, and then one for each of the `MOST_AHEAD` to come."""

    days: tuple[int, ...]
    """Each round's ordinal date. Rounds with no dates are spaced as if they were weeks."""
    is_dated: bool = True

    @classmethod
    def undated(cls, rounds: int) -> "Timeline":
        return cls(tuple(range(0, WEEK * rounds, WEEK)), is_dated=False)

    def __len__(self) -> int:
        return len(self.days)

    @cached_property
    def usual_gap(self) -> float:
        """In days."""
        return float(np.median(np.diff(self.days)))

    @property
    def is_daily(self) -> bool:
        return self.usual_gap == 1

    @cached_property
    def all_days(self) -> Array:
        """Days of the week that a daily series has always skipped are not forecast."""
        ahead = self.days[-1] + self.usual_gap * np.arange(1, WEEK * MOST_AHEAD + 1)
        if self.is_daily and self.days[-1] - self.days[0] >= WEEK:
            ahead = ahead[np.isin(ahead % WEEK, np.remainder(self.days, WEEK))]
        return np.append(self.days, ahead[:MOST_AHEAD])

    @property
    def years(self) -> float:
        """How much of the calendar the rounds cover."""
        return self.is_dated * (self.days[-1] - self.days[0] + self.usual_gap) / YEAR

    @cached_property
    def steps(self) -> Array:
        """Each round's time, in weeks or in usual gaps if those are longer."""
        return np.asarray((self.all_days - self.days[0]) / max(self.usual_gap, WEEK))

    @cached_property
    def moves(self) -> Array:
        """(rounds, 2, 2) How the drift's state is expected to move into each round."""
        return drift_moves(np.diff(self.steps, prepend=-np.inf))

    @cached_property
    def gains(self) -> Array:
        """(rounds, 2, 2) The covariance that it gains there. The first round is stationary."""
        return np.asarray(_STATIONARY - self.moves @ _STATIONARY @ self.moves.transpose(0, 2, 1))


def drift_moves(gaps: Array) -> Array:
    """(..., 2, 2) How the state (drift, slope) is expected to move over gaps of so many steps.

        d drift = (slope - b drift) dt,    d slope = -a slope dt + dW

    is a continuous autoregression of order 2 (Jones 1981), so any gap is solved exactly.
    """
    fast, slow = np.exp(-_A * gaps), np.exp(-_B * gaps)
    return np.moveaxis(
        np.array([[slow, (slow - fast) / (_A - _B)], [0 * fast, fast]]), (0, 1), (-2, -1)
    )
