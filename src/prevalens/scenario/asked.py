"""The questions that a scenario can ask."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Annotated, Any, Literal

from pydantic import Field

from prevalens.scenario import values
from prevalens.scenario.fields import (
    Certainty,
    Count,
    Flag,
    InnerProportion,
    Label,
    Mistake,
    PoolSize,
    Proportion,
    Read,
    Strict,
    Words,
    exactly_one,
    pair,
    share,
    whole,
)
from prevalens.scenario.spelling import fold


class Threshold(Strict):
    """A level of prevalence, or a rule that gives a verdict on it."""

    value: InnerProportion | None = Field(None, description="A level, with no rule attached.")
    below: InnerProportion | None = Field(None, description="Met if prevalence is below this.")
    above: InnerProportion | None = Field(None, description="Met if prevalence is above this.")
    certainty: Certainty = Field(0.95, description="How sure a verdict must be. Default 95%.")
    then: Words = Field(None, description="What to do if the rule is met.")
    otherwise: Words = Field(None, description="What to do if it is not.")

    @property
    def level(self) -> float:
        return next(v for v in (self.value, self.below, self.above) if v is not None)

    @property
    def side(self) -> Literal["above", "below"]:
        """The side asked about; for a bare level, above."""
        return "above" if self.below is None else "below"

    @property
    def is_rule(self) -> bool:
        return self.value is None

    def conflicts(self) -> Iterable[Mistake]:
        yield from exactly_one(self, "below", "above", "value")
        if not self.is_rule and (
            self.then or self.otherwise or "certainty" in self.model_fields_set
        ):
            yield ("value",), 'A rule needs a side. Change "value" to "below" or "above".'


def _threshold(value: Any) -> Any:
    if isinstance(value, Mapping | Threshold):
        return value
    return {"value": values.inner_proportion(value)}


LevelOrRule = Annotated[
    Threshold, Read(_threshold, lambda own: {"anyOf": [share(values.proportion).typed, own]})
]


class Prediction(Strict):
    """How many of some further tests will be positive."""

    tests: Annotated[int, whole(1)] = Field(description="The number of further tests.")
    pool_size: PoolSize | None = Field(None, description="The specimens in each, if pooled.")


class Decision(Strict):
    """Whether a resource will cover the positives among results still to come."""

    resource: Label = Field(description="What may run short, in the plural, such as beds.")
    pending: Count = Field(description="The number of results still to come.")
    available: Count = Field(description="The number of units in hand.")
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


class Freedom(Strict):
    """Whether a sample with no positives was enough to show freedom from infection."""

    design_prevalence: InnerProportion = Field(
        description="The lowest prevalence that the survey must be able to find, such as 2%."
    )
    confidence: InnerProportion = Field(
        0.95, description="The chance of finding it that you need. Default 95%."
    )


class Compare(Strict):
    """The difference and ratio between two rounds or groups."""

    by: Label | None = Field(
        None, description="The column that holds the groups. Default: the round's name."
    )
    groups: Annotated[tuple[Label, Label], pair("[A, B]")] = Field(
        description="The two groups, such as [A, B]."
    )

    def conflicts(self) -> Iterable[Mistake]:
        if fold(self.groups[0]) == fold(self.groups[1]):
            yield ("groups",), f'"{self.groups[0]}" is there twice. Name two different groups.'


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

    def conflicts(self) -> Iterable[Mistake]:
        yield from exactly_one(self, "margin", "threshold")
        if self.threshold is None and "certainty" in self.model_fields_set:
            fix = 'For a margin, set the scenario\'s "interval" instead.'
            yield ("certainty",), f'"certainty" goes with "threshold". {fix}'
