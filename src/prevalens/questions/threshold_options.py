"""The `thresholds` key: levels and rules as a scenario writes them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, get_args

from pydantic import Field

from prevalens.inference.model import Model
from prevalens.questions.official import JudgedOn
from prevalens.scenario import values
from prevalens.scenario.asked import Option
from prevalens.scenario.fields import (
    Certainty,
    InnerProportion,
    Mistake,
    Read,
    Strict,
    WholeNumber,
    Words,
    exactly_one,
    one_of,
    several,
    share,
)
from prevalens.scenario.model import Scenario


class Threshold(Strict):
    """A level of prevalence, or a rule that gives a verdict on it."""

    value: InnerProportion | None = Field(None, description="A level, with no rule attached.")
    below: InnerProportion | None = Field(None, description="Met if prevalence is below this.")
    above: InnerProportion | None = Field(None, description="Met if prevalence is above this.")
    certainty: Certainty = Field(0.95, description="How sure a verdict must be. Default 95%.")
    then: Words = Field(None, description="What to do if the rule is met.")
    otherwise: Words = Field(None, description="What to do if it is not.")
    judged_on: Annotated[JudgedOn, one_of(*get_args(JudgedOn))] | None = Field(
        None, description="A programme's rule: go by the estimate, or by the mean of the clusters."
    )
    most_positives: WholeNumber | None = Field(
        None, description="A programme's critical cut-off: met with this many positives or fewer."
    )

    @property
    def is_official(self) -> bool:
        return self.judged_on is not None or self.most_positives is not None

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
            self.then or self.otherwise or self.is_official or "certainty" in self.model_fields_set
        ):
            yield ("value",), 'A rule needs a side. Change "value" to "below" or "above".'
        if self.most_positives is not None and self.judged_on:
            yield ("most_positives",), 'A rule goes by this or by "judged_on". Keep one.'
        if self.most_positives is not None and self.above:
            fix = 'Change "above" to "below", and swap "then" with "otherwise".'
            yield ("most_positives",), f"A cut-off is met by few positives. {fix}"


def _threshold(value: Any) -> Any:
    if isinstance(value, Mapping | Threshold):
        return value
    return {"value": values.inner_proportion(value)}


LevelOrRule = Annotated[
    Threshold, Read(_threshold, lambda own: {"anyOf": [share(values.proportion).typed, own]})
]
THRESHOLDS: Option[tuple[Threshold, ...]] = Option(
    "thresholds",
    Annotated[tuple[LevelOrRule, ...], several(50)],
    (),
    "Levels such as 5%, or rules such as {below: 5%, certainty: 95%}.",
)


def needs(scenario: Scenario, model: Model) -> Iterator[Mistake]:
    for index, asked in enumerate(THRESHOLDS.of(scenario)):
        key = THRESHOLDS.key, index, "judged_on"
        if asked.judged_on and model.is_pooled:
            yield key, 'A share of pools is not a prevalence. Remove this, or use "most_positives".'
        elif asked.judged_on == "cluster_mean" and not scenario.clusters:
            yield key, 'There are no clusters to average. Name their column under "clusters".'
