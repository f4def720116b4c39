"""The terms of a trend. Their effects run on past the latest round, and so make the forecasts.

    logit theta = mu + drift + recent drift + season + jump + weekday + departure

All but the last two make up the *level*.
"""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from threadpoolctl import threadpool_limits

from prevalens.inference.description import TermDescription
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign
from prevalens.inference.terms.scale_priors import Exponential, LogNormal, ScoredPrior
from prevalens.inference.timeline import (
    MOMENTUM,
    PERSISTENCE,
    WEEK,
    YEAR,
    Timeline,
    drift_moves,
)
from prevalens.problems import Refusal

HARMONICS, RECENT_STEPS = 3, 4
_SIZE, _LEAST_SIZE, _MOST_SIZE = 0.4, 0.04, 0.2
MOST_SAMPLED_ROUNDS = 2_000
_NEGLIGIBLE = 1e-4
"""The variance, at a scale of 1, below which a wiggle of the drift gets no coefficient."""


@dataclass(frozen=True)
class TrendTerm(Term):
    timeline: Timeline

    scale_prior: ClassVar[ScoredPrior]
    is_temporal = True

    def _design(self, frame: ModelFrame, basis: Array | None) -> TermDesign:
        rounds = np.arange(len(self.timeline.steps))
        return TermDesign(tuple(rounds), frame.row_rounds, basis, of_round=rounds)

    def _describe(self, kind: str, symbol: str, scale: str, *formulas: str) -> TermDescription:
        return TermDescription(
            kind, (), symbol, (*formulas, rf"{scale} \sim {self.scale_prior.formula}")
        )


class Drift(TrendTerm):
    """It has momentum, and returns towards zero."""

    scale_prior: ClassVar[ScoredPrior] = Exponential(0.2)

    @property
    def description(self) -> TermDescription:
        return self._describe(
            "trend",
            "w_t",
            r"\sigma",
            rf"dw = (v + w \log {PERSISTENCE}) \, dt",
            rf"dv = v \log {MOMENTUM} \, dt + \sigma \, dW",
        )

    @property
    def shocked(self) -> Indices:
        """The rounds on the way into which it is disturbed."""
        return np.arange(len(self.timeline.steps))

    def size(self, frame: ModelFrame) -> float:
        """What its scale is multiplied by."""
        return 1.0

    def design(self, frame: ModelFrame) -> TermDesign:
        if len(self.timeline) > MOST_SAMPLED_ROUNDS:
            raise Refusal(
                (self.key,),
                f"{len(self.timeline):,} rounds are too many to fit together with groups; the "
                f"limit is {MOST_SAMPLED_ROUNDS:,}. Use a longer `period`, or `split_by`.",
            )
        steps = self.timeline.steps
        lags = steps - steps[self.shocked, None]
        responses = drift_moves(lags.clip(0))[..., 0, :] * (lags >= 0)[..., None]
        shocks = np.hstack(list(responses @ np.linalg.cholesky(self.timeline.gains[self.shocked])))
        # Threads would change the last bit, and so every draw.
        with threadpool_limits(1, "blas"):
            variances, shapes = np.linalg.eigh(shocks @ shocks.T)
        kept = variances > _NEGLIGIBLE
        return self._design(frame, shapes[:, kept] * np.sqrt(variances[kept]) * self.size(frame))


class RecentDrift(Drift):
    """More drift, from the last few steps on, so that no quiet spell rules out a change.

    A floor under the drift's own scale would do that too. But then a calm series would fit best as
    false positives, and an uncertain test would be blamed for nearly all of it.
    """

    scale_prior = LogNormal(1.0, 0.8)

    @property
    def description(self) -> TermDescription:
        size = rf"\rho = \eta \min({_MOST_SIZE}, \max({_LEAST_SIZE}, {_SIZE} / \sqrt{{m}}))"
        return self._describe("recent", "r_t", r"\eta", size)

    @property
    def shocked(self) -> Indices:
        steps = self.timeline.steps
        start = max(steps[len(self.timeline) - 1] - RECENT_STEPS + 0.01, 0)
        return np.flatnonzero(steps > start)

    def size(self, frame: ModelFrame) -> float:
        """Many positives show a change by themselves; it is few that need the allowance.

        They are counted in the steps just before this drift starts, so no result is used twice.
        """
        steps, last = self.timeline.steps, self.shocked[0] - 1
        before = steps[last] - steps[frame.row_rounds]
        counted = (before >= 0) & (before < RECENT_STEPS - 0.01)
        rarer = min(frame.likelihood.positive @ counted, frame.likelihood.negative @ counted)
        return float(np.clip(_SIZE / np.sqrt(rarer / RECENT_STEPS + 1e-9), _LEAST_SIZE, _MOST_SIZE))


class Departures(TrendTerm):
    """Each round's own departure from the level."""

    scale_prior = Exponential(0.15)
    in_level = False

    @property
    def description(self) -> TermDescription:
        return self._describe("round", "e_t", r"\tau", r"e_t \sim \mathrm{Normal}(0, \tau)")

    def design(self, frame: ModelFrame) -> TermDesign:
        return self._design(frame, None)


class Covariates(TrendTerm):
    """A few known functions of time, each with a coefficient."""

    @abstractmethod
    def covariates(self, frame: ModelFrame) -> Array:
        """(rounds, coefficients)"""

    def design(self, frame: ModelFrame) -> TermDesign:
        return self._design(frame, self.covariates(frame))


class Season(Covariates):
    """Yearly harmonics, the k-th scaled by 1 / k², and all shrunk until seen twice."""

    scale_prior = Exponential(0.7)

    @property
    def harmonics(self) -> int:
        """There are none before a year has been seen, and none too quick for the rounds."""
        resolved = int(YEAR / self.timeline.usual_gap / 2 + 0.1)
        return min(HARMONICS, resolved) if self.timeline.years >= 1 else 0

    @property
    def description(self) -> TermDescription:
        waves = r"a_k \cos 2 \pi k y + b_k \sin 2 \pi k y"
        shrunk = "" if self._shrinkage > 0.995 else f"{self._shrinkage:.2f} "
        return self._describe(
            "season",
            "c_t",
            r"\kappa",
            rf"c_t = \sum_{{k=1}}^{{{self.harmonics}}} ({waves})",
            rf"a_k, b_k \sim \mathrm{{Normal}}(0, {shrunk}\kappa / k^2)",
        )

    def covariates(self, frame: ModelFrame) -> Array:
        k = np.arange(1, self.harmonics + 1)
        angles = 2 * np.pi * np.outer(self.timeline.all_days / YEAR, k)
        return np.hstack([np.cos(angles) / k**2, np.sin(angles) / k**2]) * self._shrinkage

    @property
    def _shrinkage(self) -> float:
        return min(self.timeline.years / 2, 1)


class Weekdays(Covariates):
    """They average zero over all tests, so that the level is that of a usual test."""

    scale_prior = Exponential(0.15)
    in_level = False

    @property
    def description(self) -> TermDescription:
        return self._describe("weekday", "d_t", r"\delta", r"d_t \sim \mathrm{Normal}(0, \delta)")

    def covariates(self, frame: ModelFrame) -> Array:
        indicators = np.eye(WEEK)[self.timeline.all_days.astype(int) % WEEK]
        tested = frame.likelihood.tested
        return np.asarray(indicators - tested @ indicators[frame.row_rounds] / max(tested.sum(), 1))


@dataclass(frozen=True)
class Jump(Covariates):
    """A step of any size into a latest round that the earlier ones could not predict.

    One round cannot say whether it will last, fade or go further, so a second step follows it.
    """

    size: float
    """By how many logits the prediction was missed."""

    scale_prior = LogNormal(3.0, 0.2)

    @property
    def description(self) -> TermDescription:
        sequel = rf"j_2 \sim \mathrm{{Normal}}(0, {self._sequel:.2f} \gamma)"
        return self._describe(
            "jump", "j_t", r"\gamma", r"j_1 \sim \mathrm{Normal}(0, \gamma)", sequel
        )

    def covariates(self, frame: ModelFrame) -> Array:
        since = self.timeline.all_days - self.timeline.days[-1]
        return np.column_stack([since >= 0, (since > 0) * self._sequel])

    @property
    def _sequel(self) -> float:
        """The second step's sd is about half of the first step, and at most 1."""
        return min(self.size / 2, 1) / self.scale_prior.scale


@dataclass(frozen=True)
class PartOfRound(Covariates):
    """The days that an unfinished round has had so far may be unlike the whole of it."""

    size: float
    """By how many logits they differ in the earlier rounds."""

    scale_prior = LogNormal(1.0, 0.3)
    in_level = False

    @property
    def description(self) -> TermDescription:
        prior = rf"f \sim \mathrm{{Normal}}(0, {self.size:.2f} \phi)"
        return self._describe("unfinished", "f_t", r"\phi", prior)

    def covariates(self, frame: ModelFrame) -> Array:
        return np.asarray((self.timeline.all_days == self.timeline.days[-1])[:, None] * self.size)


def trend_terms(timeline: Timeline) -> tuple[TrendTerm, ...]:
    season = Season(timeline)
    return (
        Drift(timeline),
        RecentDrift(timeline),
        *([season] if season.harmonics else []),
        *([Weekdays(timeline)] if timeline.is_daily else []),
        Departures(timeline),
    )
