"""Is it rising or falling, and how does it stand against its peak and a year ago?"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from prevalens.findings import Finding, Json, present
from prevalens.inference.draws import Draws
from prevalens.questions import rounds
from prevalens.questions.analysis import Analysis
from prevalens.questions.comparison import latest_against
from prevalens.questions.estimate import Estimate, Summary, summarise
from prevalens.questions.question import Question
from prevalens.questions.rounds import RoundAnswer
from prevalens.scenario.data import Round
from prevalens.scenario.spacing import ordinals, usual_gap

ROUNDS_BACK, DAYS_BACK = 3, 14
SURE = 0.95
_WEEK, _YEAR, _LEAST_FOR_PEAK = 7, 365, 12


@dataclass(frozen=True)
class Landmark:
    round: Round
    prevalence: Estimate

    def json(self) -> Json:
        return {"name": self.round.name, "prevalence": self.prevalence.json()}


@dataclass(frozen=True)
class Movement:
    """The level now against the level some rounds ago."""

    direction: int
    chance_rising: float
    difference: Summary
    now: Estimate
    then: Estimate


@dataclass(frozen=True)
class Trend(Finding):
    since: Round
    back: int
    """How long ago that was, in usual gaps."""
    movement: Movement | None
    """None where the two rounds cannot be compared."""
    peak: Landmark | None
    """The highest round of the past year, or of the last twelve if they span more."""
    year_ago: Landmark | None

    @property
    def direction(self) -> int:
        return self.movement.direction if self.movement else 0

    def json(self) -> Json:
        found = present(
            direction=self.direction,
            chance_rising=self.movement and self.movement.chance_rising,
            since=self.since.name,
            difference=self.movement and self.movement.difference.json(),
            peak=self.peak and self.peak.json(),
            year_ago=self.year_ago and self.year_ago.json(),
        )
        return {"trend": found}

    def in_brief(self) -> Self:
        return self


def answer(analysis: Analysis) -> Iterator[Trend]:
    dated = analysis.scenario.data.rounds
    if not (analysis.is_trend or (analysis.scenario.over_time == "separate" and len(dated) > 2)):
        return
    [series] = analysis.found(rounds.answer)
    gap = usual_gap(dated)
    ages = ordinals(dated)[-1] - np.array(ordinals(dated)) if gap else np.arange(len(dated))[::-1]
    since = max(len(dated) - 1 - ROUNDS_BACK, 0)
    if analysis.is_trend and gap == 1:
        since = int(np.argmin(abs(ages[:-1] - DAYS_BACK)))
    is_recent = (ages < _YEAR * bool(gap)) | (np.arange(len(dated))[::-1] < _LEAST_FOR_PEAK)
    recent = [one for one, is_kept in zip(series.rounds, is_recent) if is_kept]
    nearest = int(np.argmin(abs(ages - _YEAR)))
    has_year_ago = (
        gap and nearest < len(dated) - 1 and abs(ages[nearest] - _YEAR) <= max(gap, 7) / 2
    )
    movement = (_levels if analysis.is_trend else _own_rounds)(analysis, since)
    if movement and since in analysis.scenario.data.unlike:
        movement = replace(movement, direction=0)
    # The model's level hardly moves within a week, so its narrow range would be no finding.
    is_early = analysis.is_trend and gap and ages[since] < _WEEK
    yield Trend(
        since=dated[since],
        back=max(round(ages[since] / (gap or 1)), 1),
        movement=None if is_early and movement and not movement.direction else movement,
        peak=_highest(recent),
        year_ago=_highest([series.rounds[nearest]]) if has_year_ago else None,
    )


def _levels(analysis: Analysis, since: int) -> Movement | None:
    posterior = analysis.latest.like_with_like
    if posterior is None:
        return None
    difference = np.subtract(*posterior.levels(len(analysis.rounds) - 1, since))
    rising = float(np.mean(difference > 0) + np.mean(difference == 0) / 2)
    draws = Draws(difference, posterior.prevalence.effective_draws)
    direction, restraint = (
        int(rising >= SURE) - int(rising <= 1 - SURE),
        analysis.quoter.restraint(),
    )
    is_against = restraint.bound == ("upper" if direction > 0 else "lower")
    is_scant = restraint.is_few or is_against or analysis.quoter.overall_bound
    return Movement(
        direction=0 if is_scant else direction,
        chance_rising=rising,
        difference=summarise(draws, analysis.scenario.interval),
        now=analysis.quoter.estimate(posterior.prevalence),
        then=analysis.quoter.part(posterior.history[since]),
    )


def _own_rounds(analysis: Analysis, since: int) -> Movement | None:
    found = latest_against(analysis, since)
    if found is None:
        return None
    now, then = found.first.prevalence, found.second.prevalence
    return Movement(found.direction, found.first_higher, found.difference, now, then)


def _highest(answers: Sequence[RoundAnswer]) -> Landmark | None:
    known = [Landmark(one.round, one.prevalence) for one in answers if one.prevalence]
    return max(known, key=lambda one: one.prevalence.median, default=None)


QUESTION = Question(answer)
