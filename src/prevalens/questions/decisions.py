"""Is there enough of a resource for the positives still to come?"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from prevalens.inference.distribution import Distribution
from prevalens.inference.draws import Draws
from prevalens.inference.positives import TIE, Positives
from prevalens.inference.solve import least
from prevalens.questions.thresholds import is_within_error
from prevalens.scenario.asked import Decision


@dataclass(frozen=True)
class DecisionAnswer:
    asked: Decision
    demand: Positives
    close_call: bool = False

    @cached_property
    def risk(self) -> float:
        return float(self.demand.sf(self.asked.available))

    @property
    def enough(self) -> bool:
        return self.risk <= self.asked.accepted_risk * (1 + TIE)

    @cached_property
    def needed(self) -> int:
        return self.demand.least_with_risk(self.asked.accepted_risk)

    @property
    def request(self) -> int:
        return max(0, self.needed - self.asked.available)

    @cached_property
    def expected_shortfall(self) -> float:
        return self.demand.excess(self.asked.available)

    @property
    def within_error(self) -> bool:
        draws = self.demand.chance.effective_draws
        return is_within_error(self.risk, self.asked.accepted_risk, draws)

    def with_available(self, available: int) -> "DecisionAnswer":
        return DecisionAnswer(self.asked.model_copy(update={"available": available}), self.demand)

    @cached_property
    def act_if_positives_reach(self) -> int | None:
        """The fewest positives among the first `wait_for` results that leave too little."""
        asked, first = self.asked, self.asked.wait_for
        if first is None:
            return None

        def is_short(positive: int) -> bool:
            chance = self.demand.chance.with_tails.updated(positive, first)
            known = asked.waiting + positive
            demand = Positives(chance, asked.pending - first, asked.share_needing, known)
            return not DecisionAnswer(asked, demand).enough

        return least(is_short, 0, first) if is_short(first) else None


def decide(positivity: Distribution, asked: Decision) -> DecisionAnswer:
    demand = Positives(positivity, asked.pending, asked.share_needing, asked.waiting)
    return DecisionAnswer(asked, demand)


def plug_in(rate: float, asked: Decision) -> DecisionAnswer:
    """The decision as if the raw rate were known exactly."""
    return decide(Draws(np.array([rate, rate])), asked)
