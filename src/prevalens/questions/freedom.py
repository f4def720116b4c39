"""Whether a sample was large enough to find infection at a design prevalence."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from math import ceil

import numpy as np
from pydantic import Field
from scipy.special import betaln, xlog1py

from prevalens.findings import Finding, Json, Urgency, attributes
from prevalens.inference.beta import BetaMixture
from prevalens.inference.classical import hypergeometric
from prevalens.inference.distribution import Array
from prevalens.inference.model import Model
from prevalens.inference.positives import TIE
from prevalens.inference.solve import least
from prevalens.questions.analysis import Analysis
from prevalens.questions.question import Question, not_simple, simple_sample
from prevalens.scenario.asked import Option
from prevalens.scenario.fields import InnerProportion, Mistake, Strict
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import Count
from prevalens.scenario.tally import total

_MOST_TESTS = 10**15


class Freedom(Strict):
    """Whether a sample with no positives was enough to show freedom from infection."""

    design_prevalence: InnerProportion = Field(
        description="The lowest prevalence that the survey must be able to find, such as 2%."
    )
    confidence: InnerProportion = Field(
        0.95, description="The chance of finding it that you need. Default 95%."
    )


FREEDOM: Option[Freedom | None] = Option(
    "freedom",
    Freedom | None,
    None,
    "Whether the sample was enough to show freedom from infection.",
    inner_keys=tuple(Freedom.model_fields),
)


@dataclass(frozen=True)
class Detection(Finding):
    asked: Freedom
    tested: int
    positive: Count
    infected: int | None
    """With a head count, how many members the design prevalence stands for."""
    detection: float
    """The chance that this many tests would have found infection at the design prevalence."""
    met: bool
    more_tests: int | None
    """None when there are positives, or when even testing everyone is not enough."""
    best: float
    """The chance of detection if everyone were tested."""
    totals: tuple[int, ...]
    curve: tuple[float, ...]
    """The chance of detection at each of `totals` tests."""

    @property
    def urgency(self) -> Urgency:
        return Urgency.REASSURANCE if self.met else Urgency.ACTION

    def json(self) -> Json:
        return {"freedom": attributes(self, "detection", "met", "more_tests")}


def needs(scenario: Scenario, model: Model) -> Iterable[Mistake]:
    yield from simple_sample(FREEDOM.key, model, allowed=["adjust_for"])
    if not scenario.is_random:
        yield not_simple(FREEDOM.key, f'"sampling: {scenario.sampling}"')


def answer(analysis: Analysis) -> Iterator[Detection]:
    if asked := FREEDOM.of(analysis.scenario):
        yield assess_freedom(asked, analysis.fit.model, analysis.scenario.head_count)


def assess_freedom(asked: Freedom, model: Model, population: int | None = None) -> Detection:
    """Average over the stated sensitivity. Specificity is ignored, as positives are confirmed."""
    tested, positive = total(model.rows)
    sensitivity, infected = model.test.sensitivity, None
    if population is None:
        missed = cache(partial(_missed, *_nodes(sensitivity), asked.design_prevalence))
    else:
        # 100 * 0.07 is 7.000000000000001, which must not become 8.
        infected = ceil(population * asked.design_prevalence * (1 - 1e-14))
        missed = cache(partial(_missed_among, sensitivity, population, infected))
    most = population or _MOST_TESTS

    def is_enough(tests: int) -> bool:
        return missed(tests) <= (1 - asked.confidence) * (1 + TIE)

    needed = least(is_enough, 0, most) if is_enough(most) else None
    reach = most if needed is None else min(ceil(1.25 * max(needed, tested, 4)), most)
    steps = np.linspace(0, reach, 41).round().astype(np.int64).tolist()
    totals = sorted({*steps, tested, needed or 0})
    return Detection(
        asked=asked,
        tested=tested,
        positive=positive,
        infected=infected,
        detection=1 - missed(tested),
        met=not positive and is_enough(tested),
        more_tests=None if positive or needed is None else max(needed - tested, 0),
        best=1 - missed(most),
        totals=tuple(totals),
        curve=tuple(1 - missed(tests) for tests in totals),
    )


def _nodes(sensitivity: float | BetaMixture) -> tuple[Array, Array]:
    if isinstance(sensitivity, BetaMixture):
        return sensitivity.nodes(400)
    return np.array([sensitivity]), np.ones(1)


def _missed(sensitivities: Array, weights: Array, prevalence: float, tests: int) -> float:
    """The chance of no true positive when sampling with replacement."""
    return min(float(weights @ np.exp(xlog1py(tests, -prevalence * sensitivities))), 1.0)


def _missed_among(
    sensitivity: float | BetaMixture, population: int, infected: int, tests: int
) -> float:
    """The chance of no true positive, when the number of infected drawn is hypergeometric."""
    drawn, weights = np.array([tests * infected / population]), np.ones(1)
    if drawn[0] <= 1e5:  # Beyond this, what is averaged barely changes over the count's range.
        drawn, weights = hypergeometric(population, infected, min(tests, population))
    if isinstance(sensitivity, BetaMixture):
        alpha, beta = sensitivity.alpha[0], sensitivity.beta[0]
        logs = betaln(alpha, beta + drawn) - betaln(alpha, beta)
    else:
        logs = xlog1py(drawn, -sensitivity)
    return min(float(weights @ np.exp(logs)), 1.0)


QUESTION = Question(answer, FREEDOM, needs)
