"""What will a trend's next rounds bring?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

import numpy as np

from prevalens.findings import Finding, Json, present
from prevalens.inference.distribution import Distribution
from prevalens.inference.model import Model
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.timeline import MOST_AHEAD
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate
from prevalens.questions.question import Question
from prevalens.questions.rounds import Bands, inner_bands
from prevalens.scenario.asked import Option
from prevalens.scenario.data import Round
from prevalens.scenario.fields import Mistake, whole
from prevalens.scenario.model import Scenario
from prevalens.scenario.spacing import round_after
from prevalens.scenario.tally import total

LEVELS = (0.025, 0.1, 0.25, 0.5, 0.75, 0.9, 0.975)
_CHANCES, _REPEATS = 1024, 16

FORECAST_AHEAD: Option[int] = Option(
    "forecast_ahead",
    Annotated[int, whole(0, MOST_AHEAD)],
    1,
    f"Under a trend, the rounds to forecast, from 0 to {MOST_AHEAD}. Default 1.",
)


@dataclass(frozen=True)
class Forecast:
    ahead: int
    round: Round | None
    """None if rounds have no dates."""
    prevalence: Estimate
    inner_bands: Bands
    observed: tuple[float, ...]
    """The share of tests that will be positive, at each of `LEVELS`."""

    def json(self) -> Json:
        return present(
            ahead=self.ahead,
            date=self.round and self.round.date and self.round.date.isoformat(),
            prevalence=self.prevalence.json(),
            observed=dict(zip(map(str, LEVELS), self.observed)),
        )


@dataclass(frozen=True)
class Forecasts(Finding):
    rounds: tuple[Forecast, ...]
    tested: int
    """The tests that each is taken to have: as many as the latest round that had any."""

    def json(self) -> Json:
        first = self.rounds[0].prevalence
        return {"forecast": first.json(), "forecasts": [one.json() for one in self.rounds]}

    def in_brief(self) -> Self:
        return self


def answer(analysis: Analysis) -> Iterator[Forecasts]:
    count = FORECAST_AHEAD.of(analysis.scenario)
    if analysis.is_trend and analysis.has_tests and count:
        tested = next(filter(None, (total(rows).tested for rows in reversed(analysis.rounds))))
        yield Forecasts(tuple(_forecast(analysis, i + 1, tested) for i in range(count)), tested)


def _forecast(analysis: Analysis, ahead: int, tested: int) -> Forecast:
    index, posterior = len(analysis.rounds) - 1 + ahead, analysis.posterior
    timeline = analysis.fit.model.timeline
    assert timeline
    gaps = (timeline.all_days[index] - timeline.days[-1]) / timeline.usual_gap
    prevalence = posterior.prevalence_at(index)
    chance = posterior.positivity_at(index, analysis.usual_pool_size)
    return Forecast(
        ahead,
        round_after(analysis.scenario.data.rounds, round(gaps)),
        analysis.quoter.estimate(prevalence),
        inner_bands(prevalence, analysis.scenario.interval),
        _observed(chance, tested),
    )


def _observed(chance: Distribution, tested: int) -> tuple[float, ...]:
    """By simulation from evenly spread chances, which is good to about a fiftieth of an sd."""
    chances = chance.quantile(midpoints(_CHANCES)).clip(0, 1).repeat(_REPEATS)
    counts = np.sort(np.random.default_rng(0).binomial(tested, chances))
    return tuple(int(counts[int(level * len(counts))]) / tested for level in LEVELS)


def _needs(scenario: Scenario, model: Model) -> Iterator[Mistake]:
    if (
        scenario.over_time != "trend"
        and FORECAST_AHEAD.key in scenario.asked
        and FORECAST_AHEAD.of(scenario)
    ):
        fix = 'Add "over_time: trend", or remove the key.'
        yield (FORECAST_AHEAD.key,), f"Only a trend can be forecast. {fix}"


QUESTION = Question(answer, FORECAST_AHEAD, _needs, is_always_asked=True)
