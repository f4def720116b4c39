"""The Scenario: frozen and validated, so that later code can trust it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from prevalens.problems import Key, Problem
from prevalens.scenario.asked import Compare, Decision, Freedom, Prediction, SampleSize, Threshold
from prevalens.scenario.beliefs import UNIFORM, Prior, TestAccuracy
from prevalens.scenario.data import Data, Population
from prevalens.scenario.fields import Strict

OverTime = Literal["steady", "separate", "trend"]


@dataclass(frozen=True)
class Origin:
    """Where a scenario came from. None of this reaches the site."""

    file: str | None = None
    lines: dict[Key, int] = field(default_factory=dict)
    tables: tuple[Path, ...] = ()
    notes: tuple[str, ...] = ()

    def problem(self, key: Key, message: str) -> Problem:
        known = (self.lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in self.lines)
        name = ".".join(step for step in key if isinstance(step, str))
        return Problem(message, self.file, next(known, None), name or None)


class Keys(Strict):
    """The keys that mean the same before and after the tables are read."""

    author: str | None = None
    description: str | None = None
    recommendation: str | None = None
    condition: str | None = None
    who: str | None = None
    sampling: Literal["random", "routine", "volunteers", "symptomatic"] | None = None
    interval: float = 0.95
    per: int | None = None
    draft: bool = False
    prior: Prior = UNIFORM
    alternative_priors: dict[str, Prior] = {}
    period: Literal["day", "week", "month"] | None = None
    test_accuracy: TestAccuracy | None = None
    clusters: tuple[str, ...] = ()
    adjust_for: tuple[str, ...] = ()
    split_by: str | None = None
    thresholds: tuple[Threshold, ...] = ()
    predictions: tuple[Prediction, ...] = ()
    decisions: tuple[Decision, ...] = ()
    freedom: Freedom | None = None
    compare: Compare | None = None
    sample_size: SampleSize | None = None


class Scenario(Keys):
    """Column names and compared groups are spelt exactly as in `data` and `population`."""

    title: str
    data: Data = Data()
    over_time: OverTime = "steady"
    population: int | Population | None = None
    min_count: int = 0
    area: str | None = None
    """The value of `split_by` that this scenario was cut down to."""
    origin: Origin = Origin()

    @property
    def is_random(self) -> bool:
        """Whether those tested are taken to be typical of everyone."""
        return self.sampling in (None, "random")
