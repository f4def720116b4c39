"""Is there enough of a resource for the positives still to come?"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

import numpy as np
from pydantic import Field

from prevalens.findings import CLOSE_CALL, Finding, Json, Keyed, Urgency, attributes, present
from prevalens.inference.distribution import Distribution
from prevalens.inference.draws import Draws
from prevalens.inference.positives import TIE, Positives
from prevalens.inference.solve import least
from prevalens.questions.analysis import Analysis
from prevalens.questions.one_cluster import positivity_in_one
from prevalens.questions.question import Question
from prevalens.questions.steps import round_steps
from prevalens.questions.thresholds import is_within_error
from prevalens.questions.views import Views
from prevalens.scenario.asked import Option
from prevalens.scenario.fields import (
    Flag,
    InnerProportion,
    Label,
    Mistake,
    Proportion,
    Strict,
    WholeNumber,
    several,
    whole,
)
from prevalens.scenario.tally import total


class Decision(Strict):
    """Whether a resource will cover the positives among results still to come."""

    resource: Label = Field(description="What may run short, in the plural, such as beds.")
    pending: WholeNumber = Field(description="The number of results still to come.")
    available: WholeNumber = Field(description="The number of units in hand.")
    accepted_risk: InnerProportion = Field(
        description="The chance of running short that you accept, such as 10%."
    )
    share_needing: Proportion = Field(
        1.0, description="The chance that a case needs one unit. Default 100%."
    )
    waiting: Annotated[int, whole(0, 100_000)] = Field(
        0, description="Known cases who may also need a unit. Default 0."
    )
    wait_for: Annotated[int, whole(1)] | None = Field(
        None, description="Find how many positives in this many first results mean you must act."
    )
    compare_methods: Flag = Field(
        False, description="Show five ways of working out the risk, side by side."
    )

    def conflicts(self) -> Iterable[Mistake]:
        if self.wait_for and self.wait_for > self.pending:
            fix = f"Use at most {self.pending:,}."
            yield ("wait_for",), f"{self.wait_for:,} is more than the results pending. {fix}"
        if self.share_needing == 0:
            yield ("share_needing",), "At 0% nobody needs the resource. Use a share above 0%."


DECISIONS: Option[tuple[Decision, ...]] = Option(
    "decisions",
    Annotated[tuple[Decision, ...], several(50)],
    (),
    "Whether resources will cover the results still to come.",
    inner_keys=tuple(Decision.model_fields),
)


@dataclass(frozen=True)
class Capacity:
    """The chance of running short with this many units."""

    asked: Decision
    available: int
    risk: float
    effective_draws: float

    @property
    def enough(self) -> bool:
        return self.risk <= self.asked.accepted_risk * (1 + TIE)


@dataclass(frozen=True)
class DecisionAnswer(Capacity):
    needed: int
    expected_shortfall: float

    @property
    def request(self) -> int:
        return max(0, self.needed - self.available)

    def json(self) -> Json:
        figures = attributes(self, "risk", "enough", "needed", "request", "expected_shortfall")
        return {"resource": self.asked.resource} | figures


@dataclass(frozen=True)
class DecisionFinding(Finding):
    index: int
    answers: Views[DecisionAnswer]
    curve: tuple[Capacity, ...]
    """At round numbers of units, and at those in hand and needed."""
    choices: tuple[DecisionAnswer, ...]
    """With the units in hand, those needed, one fewer, and some to spare."""
    plug_in: dict[int, Capacity]
    """At each of those, if the raw rate were known exactly; empty where there is no such rate."""
    act_if_positives_reach: int | None
    """The fewest positives among the first `wait_for` results that leave too little."""
    in_one_cluster: DecisionAnswer | None = None
    """Where clusters are a sample, and `answers` take the tests to be spread over many."""

    @property
    def own(self) -> DecisionAnswer:
        return self.answers.own

    @property
    def dissent(self) -> DecisionAnswer | None:
        """Under a prior that gives the other answer."""
        return self.answers.dissent(lambda one: one.enough)

    @property
    def close_call(self) -> bool:
        own = self.own
        is_noise = is_within_error(own.risk, own.asked.accepted_risk, own.effective_draws)
        return bool(is_noise or self.dissent)

    @property
    def urgency(self) -> Urgency:
        return Urgency.REASSURANCE if self.own.enough else Urgency.ACTION

    @property
    def warnings(self) -> tuple[str, ...]:
        return (CLOSE_CALL,) if self.close_call else ()

    def json(self) -> Json:
        def listed(found: DecisionAnswer, **more: object) -> Json:
            return {"decisions": Keyed({self.index: found.json() | present(**more)})}

        plug_in = self.plug_in.get(self.own.available)
        own = listed(
            self.own,
            plug_in_risk=plug_in and plug_in.risk,
            close_call=self.close_call,
            one_cluster=self.in_one_cluster and self.in_one_cluster.json(),
            act_if_positives_reach=self.act_if_positives_reach,
        )
        return self.answers.json(own, listed)


class Demand:
    """The units that a decision's cases will need."""

    def __init__(self, positivity: Distribution, asked: Decision) -> None:
        self.asked = asked
        self.units = Positives(positivity, asked.pending, asked.share_needing, asked.waiting)

    @classmethod
    def at_rate(cls, rate: float, asked: Decision) -> "Demand":
        """As if the rate were known exactly."""
        return cls(Draws(np.array([rate, rate])), asked)

    @cached_property
    def needed(self) -> int:
        return self.units.least_with_risk(self.asked.accepted_risk)

    def capacity(self, available: int | None = None) -> Capacity:
        """By default, with the units in hand."""
        units = self.asked.available if available is None else available
        draws = self.units.chance.effective_draws
        return Capacity(self.asked, units, float(self.units.sf(units)), draws)

    def decided(self, available: int | None = None) -> DecisionAnswer:
        found = self.capacity(available)
        shortfall = self.units.excess(found.available)
        return DecisionAnswer(**vars(found), needed=self.needed, expected_shortfall=shortfall)

    def curve(self) -> tuple[Capacity, ...]:
        marked = self.asked.available, self.needed
        low = min(self.units.least_with_risk(0.55), *marked)
        high = max(self.units.least_with_risk(0.004), *marked, low + 2)
        steps = {*map(int, round_steps(low, high, least=1)), *marked}
        return tuple(map(self.capacity, sorted(steps)))

    def choices(self) -> tuple[DecisionAnswer, ...]:
        ample = min(self.needed + max(round(self.units.sd), 1), self.units.most)
        steps = {self.asked.available, self.needed, max(self.needed - 1, 0), ample}
        return tuple(map(self.decided, sorted(steps)))

    def act_if_positives_reach(self) -> int | None:
        asked, first = self.asked, self.asked.wait_for
        if first is None:
            return None

        def is_short(positive: int) -> bool:
            rest = {"pending": asked.pending - first, "waiting": asked.waiting + positive}
            chance = self.units.chance.with_tails.updated(positive, first)
            return not Demand(chance, asked.model_copy(update=rest)).capacity().enough

        return least(is_short, 0, first) if is_short(first) else None


def answer(analysis: Analysis) -> Iterator[DecisionFinding]:
    for index, asked in enumerate(DECISIONS.of(analysis.scenario)):
        yield _finding(analysis, index, asked)


def _finding(analysis: Analysis, index: int, asked: Decision) -> DecisionFinding:
    demands = analysis.views(lambda posterior, _: Demand(posterior.positivity(), asked))
    demand = demands.own
    curve, choices, plug_in = demand.curve(), demand.choices(), {}
    rate = total(analysis.printable.headline).rate
    if rate is not None and analysis.scenario.weights and analysis.sampling.share:
        rate = analysis.sampling.share.estimate
    if rate is not None and not analysis.fit.model.is_pooled:
        exact = Demand.at_rate(rate, asked)
        steps = {one.available for one in (*curve, *choices)}
        plug_in = {step: exact.capacity(step) for step in steps}
    answers = demands.map(Demand.decided)
    reach = demand.act_if_positives_reach()
    chance = positivity_in_one(analysis) if asked.pending > 1 else None
    in_one = Demand(chance, asked).decided() if chance else None
    return DecisionFinding(index, answers, curve, choices, plug_in, reach, in_one)


QUESTION = Question(answer, DECISIONS)
