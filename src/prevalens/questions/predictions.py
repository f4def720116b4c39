"""How many positive results will further tests bring?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from prevalens.findings import Finding, Json, Keyed, attributes, present
from prevalens.inference.distribution import Distribution
from prevalens.inference.positives import Positives
from prevalens.inference.posterior import Posterior
from prevalens.questions.analysis import Analysis
from prevalens.questions.histogram import Histogram
from prevalens.questions.one_cluster import positivity_in_one
from prevalens.questions.question import Question
from prevalens.scenario.asked import Option
from prevalens.scenario.fields import PoolSize, Strict, several, whole

_BARS = 50


class Prediction(Strict):
    """How many of some further tests will be positive."""

    tests: Annotated[int, whole(1)] = Field(description="The number of further tests.")
    pool_size: PoolSize | None = Field(None, description="The specimens in each, if pooled.")


PREDICTIONS: Option[tuple[Prediction, ...]] = Option(
    "predictions",
    Annotated[tuple[Prediction, ...], several(50)],
    (),
    "The positives to expect in further tests, such as [{tests: 50}].",
    inner_keys=("tests",),
)


@dataclass(frozen=True)
class PredictionAnswer:
    mean: float
    sd: float
    lower: int
    upper: int
    chance_of_any: float
    effective_draws: float
    histogram: Histogram


@dataclass(frozen=True)
class PredictionFinding(Finding):
    index: int
    asked: Prediction
    own: PredictionAnswer
    in_one_cluster: PredictionAnswer | None = None
    """Where clusters are a sample, and `own` takes the tests to be spread over many."""

    def json(self) -> Json:
        batch = attributes(self.asked, "tests", "pool_size")
        figures = attributes(self.own, "mean", "sd", "lower", "upper")
        one = self.in_one_cluster and attributes(
            self.in_one_cluster, "mean", "sd", "lower", "upper"
        )
        return {"predictions": Keyed({self.index: batch | figures | present(one_cluster=one)})}


def predict(posterior: Posterior, asked: Prediction, interval: float) -> PredictionAnswer:
    return _predicted(posterior.positivity(asked.pool_size or 1, ahead=True), asked, interval)


def _predicted(positivity: Distribution, asked: Prediction, interval: float) -> PredictionAnswer:
    count = Positives(positivity, asked.tests)
    tail = (1 - interval) / 2
    first, last = count.quantile(min(tail, 0.001)), count.least_with_risk(min(tail, 0.001))
    return PredictionAnswer(
        mean=count.mean,
        sd=count.sd,
        lower=count.quantile(tail),
        upper=count.least_with_risk(tail),
        chance_of_any=float(count.sf(0)),
        effective_draws=count.chance.effective_draws,
        histogram=Histogram.of(count.cdf, first, last, _BARS),
    )


def answer(analysis: Analysis) -> Iterator[PredictionFinding]:
    interval = analysis.scenario.interval
    for index, asked in enumerate(PREDICTIONS.of(analysis.scenario)):
        chance = positivity_in_one(analysis, asked.pool_size or 1) if asked.tests > 1 else None
        in_one = _predicted(chance, asked, interval) if chance else None
        yield PredictionFinding(index, asked, predict(analysis.posterior, asked, interval), in_one)


QUESTION = Question(answer, PREDICTIONS)
