"""The estimate at each round, and the latest change."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Self

import numpy as np

from prevalens.findings import Finding, Json, present
from prevalens.inference.distribution import Distribution
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis
from prevalens.questions.comparison import Comparison, change
from prevalens.questions.estimate import Estimate
from prevalens.questions.question import Question
from prevalens.questions.surprise import Surprise
from prevalens.scenario.data import Round, Row, Rows
from prevalens.scenario.tally import Counts, total

_OVERLAID = 4
_INNER_BANDS = (0.8, 0.5)
_INNER_TAILS = (1 + np.outer([-1, 1], _INNER_BANDS)) / 2
Bands = dict[float, tuple[float, float]]
"""The limits of some narrower intervals, by their width."""
IN_BRIEF = 26
"""The rounds that a summary of many reports keeps."""


@dataclass(frozen=True)
class RoundAnswer:
    round: Round
    counts: Counts
    prevalence: Estimate | None
    """None where it would give back a withheld count, or did not converge."""
    inner_bands: Bands = field(default_factory=dict)
    is_unconverged: bool = False

    def json(self) -> Json:
        return present(
            name=self.round.name,
            date=self.round.date and self.round.date.isoformat(),
            **self.counts.json(),
            unconverged=self.is_unconverged or None,
            prevalence=self.prevalence and self.prevalence.json(),
        )


@dataclass(frozen=True)
class Series(Finding):
    """Running under `steady`, each on its own under `separate`, smoothed under `trend`."""

    rounds: tuple[RoundAnswer, ...]
    change: Comparison | None
    """The latest round against the one before."""
    surprise: Surprise | None
    """A trend's latest round, if it jumped or left the estimate behind."""
    steps: tuple[Distribution, ...] = ()
    """Each running estimate, if they are few enough to draw."""

    def json(self) -> Json:
        return present(
            rounds=[one.json() for one in self.rounds],
            change=self.change and self.change.json() | _evidence(self.change),
        )

    def in_brief(self) -> Self:
        return replace(self, rounds=self.rounds[-IN_BRIEF:], steps=())


def _evidence(change: Comparison) -> Json:
    counts = {"p_value": change.p_value, "direction": change.counts_direction}
    return {"counts": counts, "sized": change.has_size}


def answer(analysis: Analysis) -> Iterator[Series]:
    scenario = analysis.scenario
    rounds: list[RoundAnswer] = []
    steps = []
    for one, rows, fitted in zip(
        scenario.data.rounds, analysis.printable.rounds, _each_round(analysis)
    ):
        counts = total(rows)
        if fitted and (prevalence := fitted[0]):
            bands = inner_bands(prevalence, scenario.interval) if analysis.is_trend else {}
            is_earlier = analysis.is_trend and len(rounds) < len(analysis.rounds) - 1
            found = (
                analysis.quoter.part(prevalence)
                if is_earlier
                else analysis.quoter.estimate(prevalence, fitted[1])
            )
            rounds.append(RoundAnswer(one, counts, found, bands))
            steps.append(prevalence)
        else:
            rounds.append(RoundAnswer(one, counts, None, is_unconverged=bool(fitted)))
    is_overlaid = scenario.over_time == "steady" and len(rounds) == len(steps) <= _OVERLAID
    is_comparable = len(rounds) - 2 not in scenario.data.unlike
    yield Series(
        tuple(rounds),
        change(analysis),
        _lagging(analysis) if analysis.is_trend and is_comparable else None,
        tuple(steps) if is_overlaid else (),
    )


def inner_bands(prevalence: Distribution, interval: float) -> Bands:
    lower, upper = prevalence.quantile(_INNER_TAILS).tolist()
    return {width: ends for width, ends in zip(_INNER_BANDS, zip(lower, upper)) if width < interval}


def _each_round(analysis: Analysis) -> Iterator[tuple[Distribution | None, Rows] | None]:
    """Each round's prevalence, and the rows that it rests on."""
    is_steady = analysis.scenario.over_time == "steady"
    running = [*_running_totals(analysis)[:-1], analysis.rows] if is_steady else []
    pairs = enumerate(zip(analysis.rounds, analysis.printable.rounds))
    first_hidden = next((index for index, (true, shown) in pairs if true != shown), len(running))
    for index, rows in enumerate(analysis.rounds):
        if analysis.is_trend:
            yield analysis.posterior.history[index], analysis.rows
        elif not is_steady:
            yield _if_converged(analysis, rows), rows
        elif first_hidden <= index < len(running) - 1:
            yield None  # a running estimate from the true counts would give a withheld one back
        else:
            yield _if_converged(analysis, running[index]), running[index]


def _if_converged(analysis: Analysis, rows: Rows) -> Distribution | None:
    """One earlier round is no reason to withhold the latest."""
    with suppress(Refusal):
        return analysis.fits.on(rows).prevalence
    return None


def _running_totals(analysis: Analysis) -> list[Rows]:
    """The rows up to each round, added up over all that the model cannot tell apart."""
    model = analysis.fit.model
    if analysis.scenario.weights or analysis.scenario.tests:
        return list(accumulate(analysis.rounds))
    sums: dict[Hashable, Row] = {}
    found = []
    for rows in analysis.rounds:
        for row in rows:
            key = row.pool_size, row.levels if model.modelled else ()
            tested, positive = total([row, sums.get(key, Counts())])
            sums[key] = row._replace(tested=tested, positive=positive)
        found.append(tuple(sums.values()))
    return found


def _lagging(analysis: Analysis) -> Surprise | None:
    """A surprise counts if it is a jump, or if the estimate has only partly followed it."""
    found, posterior = analysis.latest.surprise, analysis.latest.like_with_like
    if not (found and posterior and analysis.latest.comparable_rounds) or found.is_jump:
        return found
    latest = analysis.latest.comparable_rounds[-1]
    smoothed = {size: posterior.positivity(size).mean for size in {row.pool_size for row in latest}}
    fitted = sum(row.tested * smoothed[row.pool_size] for row in latest)
    seen = total(latest).order * total(latest).tested
    return found if abs(seen - fitted) > abs(seen - found.expected) / 4 else None


QUESTION = Question(answer)
