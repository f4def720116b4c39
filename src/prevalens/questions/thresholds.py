"""Is prevalence above or below a level, and is a rule about it met?"""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

from prevalens.inference.distribution import Distribution
from prevalens.inference.positives import TIE
from prevalens.scenario.asked import Threshold


class Verdict(StrEnum):
    MET = "met"
    NOT_MET = "not_met"
    UNCLEAR = "unclear"


def is_within_error(chance: float, limit: float, effective_draws: float) -> bool:
    """Whether simulation error, at two standard errors, could put a chance across its limit."""
    return abs(chance - limit) < 2 * sqrt(limit * (1 - limit) / effective_draws)


@dataclass(frozen=True)
class ThresholdAnswer:
    asked: Threshold
    above: float
    below: float
    effective_draws: float
    close_call: bool = False

    @property
    def chance(self) -> float:
        """The chance of the side that a rule names; for a bare threshold, of being above."""
        return self.above if self.asked.side == "above" else self.below

    @property
    def other_chance(self) -> float:
        return self.below if self.asked.side == "above" else self.above

    @property
    def verdict(self) -> Verdict | None:
        if not self.asked.is_rule:
            return None
        allowed = (1 - self.asked.certainty) * (1 + TIE)
        if self.other_chance <= allowed:
            return Verdict.MET
        return Verdict.NOT_MET if self.chance <= allowed else Verdict.UNCLEAR

    @property
    def within_error(self) -> bool:
        likelier = max(self.above, self.below)
        return is_within_error(likelier, self.asked.certainty, self.effective_draws)


def threshold(prevalence: Distribution, asked: Threshold) -> ThresholdAnswer:
    above, below = float(prevalence.sf(asked.level)), float(prevalence.cdf(asked.level))
    return ThresholdAnswer(asked, above, below, prevalence.effective_draws)
