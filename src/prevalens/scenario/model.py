"""The Scenario: frozen and validated, so that later code can trust it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import Field

from prevalens.problems import Key, Problem
from prevalens.scenario.asked import Compare
from prevalens.scenario.beliefs import UNIFORM, TestAccuracy, WrittenPrior
from prevalens.scenario.data import Data, Period, Population, Weeks
from prevalens.scenario.disclosed import Disclosure
from prevalens.scenario.fields import (
    Flag,
    InnerProportion,
    Label,
    LongText,
    Strict,
    Words,
    named,
    one_of,
    several,
    whole,
)
from prevalens.scenario.geojson import Boundaries
from prevalens.scenario.language import Language
from prevalens.scenario.several_tests import WrittenTests
from prevalens.scenario.spelling import dotted

OverTime = Literal["steady", "separate", "trend"]
Sampling = Literal["random", "routine", "volunteers", "symptomatic"]
Columns = Annotated[tuple[Label, ...], several(10)]


@dataclass(frozen=True)
class Origin:
    """Where a scenario came from. None of this reaches the site."""

    file: str | None = None
    lines: dict[Key, int] = field(default_factory=dict)
    tables: tuple[Path, ...] = ()
    notes: tuple[str, ...] = ()
    moved: dict[Key, Key] = field(default_factory=dict)
    """Where the keys that a condition sets for itself were written."""

    def problem(self, key: Key, message: str) -> Problem:
        for usual, written in self.moved.items():
            key = written + key[len(usual) :] if key[: len(usual)] == usual else key
        known = (self.lines[key[:n]] for n in range(len(key), 0, -1) if key[:n] in self.lines)
        return Problem(message, self.file, next(known, None), dotted(key))


class Keys(Strict):
    """The keys that mean the same before and after the tables are read."""

    author: Words = Field(None, description="Who wrote the report.")
    description: LongText = Field(None, description="The background, in Markdown.")
    recommendation: LongText = Field(
        None, description="Your advice, in Markdown. It stands above the main points."
    )
    condition: Words = Field(None, description="What was tested for, such as malaria.")
    who: Words = Field(None, description="Who was tested, in the plural, such as cattle.")
    sampling: Annotated[Sampling, one_of(*get_args(Sampling))] | None = Field(
        None, description="How those tested were chosen. Only a random sample gives prevalence."
    )
    interval: InnerProportion = Field(0.95, description="The width of every interval. Default 95%.")
    per: Annotated[int, whole(10, 10**9)] | None = Field(
        None, description="Show rates per this many, such as 1000, in place of percentages."
    )
    language: Language | None = Field(
        None, description="The report's language. Default: that of prevalens.yaml, or en."
    )
    draft: Flag = Field(False, description="true keeps the scenario out of the site.")
    prior: WrittenPrior = Field(
        UNIFORM, description="What you believed before these tests. Default uniform."
    )
    min_tested: Annotated[int, whole(0, 1000)] = Field(
        10, description="With no prior, fewer individuals than this settle nothing. Default 10."
    )
    alternative_priors: Annotated[dict[str, WrittenPrior], named("{Sceptical: ...}", 20)] = Field(
        {}, description="Other priors, by name, under which every verdict is worked out again."
    )
    period: Annotated[Period, one_of(*get_args(Period))] | None = Field(
        None, description="Pool the dates into days, weeks, months, quarters or years."
    )
    weeks: Annotated[Weeks, one_of(*get_args(Weeks))] | None = Field(
        None, description="iso weeks start on Monday, and mmwr weeks (the US CDC's) on Sunday."
    )
    test_accuracy: TestAccuracy | None = Field(
        None, description="Sensitivity and specificity. Default: a perfect test."
    )
    tests: WrittenTests | None = Field(
        None, description="Two to five tests of the same individuals, with no gold standard."
    )
    clusters: Columns = Field((), description="Columns of sampled units, such as village.")
    adjust_for: Columns = Field(
        (), description="Columns, such as age, on which to match the population table."
    )
    weights: Label | None = Field(
        None, description="The column of survey weights. none leaves the results unweighted."
    )
    strata: Label | None = Field(None, description="The column of a survey's strata.")
    report_by: Columns = Field((), description="Columns, such as age, that each get a table.")
    compare: Compare | None = Field(None, description="Compare two rounds or groups.")


class Scenario(Keys):
    """Column names and compared groups are spelt exactly as in `data` and `population`."""

    title: str
    data: Data = Data()
    over_time: OverTime = "steady"
    population: int | Population | None = None
    has_prior: bool = False
    """Whether `prior` was stated, even as uniform."""
    min_count: int = 0
    split_by: str | None = None
    """The one of `split_columns` that an overview is about: as loaded, the first."""
    split_columns: tuple[str, ...] = ()
    boundaries: Boundaries | None = None
    """The map of the first."""
    conditions: tuple["Scenario", ...] = ()
    """A bulletin has no rows of its own, but a scenario for each condition, titled by its name."""
    area: str | None = None
    """The value of `split_by` that this scenario was cut down to."""
    asked: dict[str, Any] = {}
    """The value of each question's Option, where it was given."""
    disclosure: Disclosure | None = None
    """None until its small counts have been dealt with."""
    origin: Origin = Origin()

    def without_rows(self) -> Self:
        """What findings may keep of it."""
        return self.model_copy(
            update={"data": replace(self.data, rows=(), frame=()), "origin": Origin()}
        )

    @property
    def has_design(self) -> bool:
        """Whether it states weights or strata."""
        return bool(self.weights or self.strata)

    @property
    def tabled_columns(self) -> tuple[str, ...]:
        """Those whose levels a report lists. A weighted survey's clusters are not."""
        clusters = () if self.weights else self.clusters
        return tuple(dict.fromkeys((*clusters, *self.adjust_for, *self.report_by)))

    @property
    def head_count(self) -> int | None:
        return self.population if isinstance(self.population, int) else None

    @property
    def quotes_latest_round(self) -> bool:
        """Whether the headline is about the last of several rounds."""
        return self.over_time != "steady" and len(self.data.rounds) > 1

    @property
    def least_count(self) -> int:
        """`min_count` in effect. At 1 nothing is small, and at 2 a range would be from 1 to 1."""
        return max(self.min_count, 3) if self.min_count > 1 else 0

    @property
    def is_random(self) -> bool:
        """Whether those tested are taken to be typical of everyone."""
        return self.sampling in (None, "random")
