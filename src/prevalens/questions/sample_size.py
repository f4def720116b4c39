"""How many further tests would reach a margin, or settle a threshold."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import ceil
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from prevalens.findings import Finding, Json, Urgency, present
from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.head_count import InfectedShare, individuals_tested
from prevalens.inference.model import Model
from prevalens.inference.positives import TIE, Positives
from prevalens.inference.posterior import Posterior
from prevalens.questions.analysis import Analysis
from prevalens.questions.foreseen import ForeseenTests
from prevalens.questions.preposterior import MOST_TESTS, Aim, FurtherTests, fewest
from prevalens.questions.question import Question, simple_sample
from prevalens.scenario import values
from prevalens.scenario.asked import Option
from prevalens.scenario.fields import (
    Certainty,
    InnerProportion,
    Mistake,
    Proportion,
    Strict,
    exactly_one,
    several,
    share,
    whole,
)
from prevalens.scenario.model import Scenario

_CURVE = np.array([0, 0.125, 0.25, 0.5, 0.75, 1, 1.5, 2])
_TRIES, _EXACT_TRIES = 48, 600
"""How many numbers of tests are tried before the chance is taken to rise smoothly."""


class SampleSize(Strict):
    """How many more tests are needed."""

    margin: Annotated[float, share(partial(values.inner_proportion, below=0.5))] | None = Field(
        None, description="The half-width of the interval that you want, such as 2%."
    )
    threshold: InnerProportion | None = Field(
        None, description="A level of prevalence to settle, one way or the other."
    )
    certainty: Certainty = Field(0.95, description="How sure settled is. Default 95%.")
    chance: InnerProportion = Field(
        0.8, description="The chance that the further tests achieve it. Default 80%."
    )
    cluster_size: Annotated[tuple[Annotated[int, whole(1, 100_000)], ...], several(12)] = Field(
        (), description="Plan a cluster survey: the number invited in each, or a list to compare."
    )
    expected: InnerProportion | None = Field(
        None, description="The prevalence to plan for. Default: this scenario's estimate."
    )
    correlation: Proportion | None = Field(
        None, description="The intra-cluster correlation, such as 0.05. Default: the fitted one."
    )
    non_response: Proportion = Field(
        0.0, description="The share of those invited who will not take part. Default 0."
    )

    def conflicts(self) -> Iterable[Mistake]:
        for key in ("expected", "correlation", "non_response"):
            if key in self.model_fields_set and not self.cluster_size:
                fix = 'Add the number invited in each, or "cluster_size: 1" for a simple sample.'
                yield (key,), f'"{key}" plans a new survey, which needs "cluster_size". {fix}'
            if getattr(self, key) == 1:
                yield (key,), "Expected a figure below 1 (100%). Check it."
        if self.expected and self.expected == self.threshold:
            fix = "Give the prevalence that you expect to find."
            yield ("expected",), f"No survey can settle a threshold that is the truth. {fix}"
        yield from exactly_one(self, "margin", "threshold")
        if self.threshold is None and "certainty" in self.model_fields_set:
            fix = 'For a margin, set the scenario\'s "interval" instead.'
            yield ("certainty",), f'"certainty" goes with "threshold". {fix}'


SAMPLE_SIZE: Option[SampleSize | None] = Option(
    "sample_size",
    SampleSize | None,
    None,
    "How many more tests are needed.",
    inner_keys=tuple(key for key in SampleSize.model_fields if key != "threshold"),
)


class Members(NamedTuple):
    """Of a head count."""

    share: InfectedShare
    untested: int


@dataclass(frozen=True)
class SamplePlan(Finding):
    asked: SampleSize
    pool_size: int
    """Tests are of pools of this size."""
    more_tests: int | None
    """0 when the aim is already met, and None when no number of tests would be enough."""
    is_everyone: bool
    """Whether that is all the members of a head count who are left, and may still fall short."""
    best_chance: float
    """The chance of meeting the aim with as many further tests as there can be."""
    best_margin: float
    """The typical margin with that many."""
    tests: tuple[int, ...]
    """Further tests, rising from 0: evenly when a number suffices, else by powers of ten."""
    chances: tuple[float, ...]
    margins: tuple[float, ...]
    """(upper - lower) / 2 after each of `tests`, if the results are the most typical ones."""

    @property
    def urgency(self) -> Urgency:
        if not self.more_tests and not self.chances[0]:
            return Urgency.UNSETTLED
        return Urgency.ACTION if self.more_tests else Urgency.REASSURANCE

    def json(self) -> Json:
        is_reachable = self.more_tests is not None and not self.is_everyone
        found = present(more_tests=self.more_tests, reachable=is_reachable)
        return {"sample_size": found}


def needs(scenario: Scenario, model: Model) -> Iterable[Mistake]:
    asked, key = SAMPLE_SIZE.of(scenario), SAMPLE_SIZE.key
    if not (asked and asked.cluster_size):
        plan = ' To plan a new survey, add "cluster_size".' if scenario.clusters else ""
        yield from ((at, why + plan) for at, why in simple_sample(key, model, allowed=["pools"]))
    elif scenario.tests:
        yield (key, "cluster_size"), '"tests" is for simple samples. Remove "cluster_size".'
    elif asked.correlation is None and max(asked.cluster_size) > 1 and not scenario.clusters:
        fix = 'Add a figure from a similar survey, such as "correlation: 0.05".'
        yield (key,), f"There are no clusters from which to fit the correlation. {fix}"


def answer(analysis: Analysis) -> Iterator[SamplePlan]:
    asked = SAMPLE_SIZE.of(analysis.scenario)
    if asked and not asked.cluster_size:
        posterior, interval = analysis.posterior, analysis.scenario.interval
        now, members = analysis.headline(posterior, analysis.rows), None
        if isinstance(now, InfectedShare):
            members = Members(now, now.population - individuals_tested(analysis.fit.model))
        yield plan_sample(asked, posterior, interval, analysis.usual_pool_size, members)


def plan_sample(
    asked: SampleSize,
    posterior: Posterior,
    interval: float,
    pool_size: int = 1,
    members: Members | None = None,
) -> SamplePlan:
    """The fewest further tests that meet the aim with the chance asked for.

    The chance is over the posterior predictive of their positives.
    """
    aim, wanted = Aim(asked.margin, asked.threshold, asked.certainty), asked.chance * (1 - TIE)
    positivity, after = (
        posterior.positivity(pool_size),
        partial(_after, posterior, pool_size, members),
    )

    @cache
    def survey(tests: int) -> FurtherTests:
        if tests and (futures := posterior.futures(tests)):
            return ForeseenTests(aim, posterior, interval, tests, futures)
        return FurtherTests(aim, after, positivity, interval, tests)

    is_exact = isinstance(posterior.prevalence, BetaMixture) and pool_size == 1
    most = min(members.untested // pool_size, MOST_TESTS) if members else MOST_TESTS
    is_quick = is_exact and (not members or most <= _EXACT_TRIES)
    tries = 0 if posterior.futures(0) else _EXACT_TRIES if is_quick else _TRIES
    more = fewest(survey, wanted, tries, most)
    is_everyone = members is not None and more is None
    more = most if is_everyone else more
    if more is None:
        tests = [0, *(10**power for power in range(1, 7))]
    else:
        # With the aim already met, the curve runs to about twice the evidence in hand.
        reach = more or min(max(positivity.worth_tests + 1, 8), MOST_TESTS)
        tests = sorted({min(ceil(reach * share), most) for share in _CURVE})
    return SamplePlan(
        asked=asked,
        pool_size=pool_size,
        more_tests=more,
        is_everyone=is_everyone,
        best_chance=survey(most).chance,
        best_margin=survey(most).margin,
        tests=tuple(tests),
        chances=tuple(survey(count).chance for count in tests),
        margins=tuple(survey(count).margin for count in tests),
    )


def _after(
    posterior: Posterior, pool_size: int, members: Members | None, tests: int, positive: int
) -> Distribution:
    """Where results do not show members' true status, the rate stands in, and errs towards more."""
    if not tests:
        return members.share if members else posterior.prevalence
    [rate] = posterior.after(tests, [positive], pool_size)
    if members and isinstance(rate, BetaMixture) and isinstance(members.share.count, Positives):
        count = Positives(
            rate, members.untested - tests, known=members.share.count.known + positive
        )
        return InfectedShare(count, members.share.population, rate)
    return rate


QUESTION = Question(answer, SAMPLE_SIZE, needs)
