"""The `freedom` key, and what it needs of the rest of a scenario."""

import datetime
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pydantic import Field

from prevalens.inference.model import Model
from prevalens.questions.question import not_simple, simple_sample
from prevalens.scenario.asked import Option
from prevalens.scenario.data import Data
from prevalens.scenario.fields import InnerProportion, Mistake, Proportion, Strict
from prevalens.scenario.model import Scenario

_YEAR = datetime.timedelta(366)


class Freedom(Strict):
    """Whether testing that found no positives was enough to show freedom from infection."""

    design_prevalence: InnerProportion = Field(
        description="The lowest prevalence that the survey must be able to find, such as 2%."
    )
    confidence: InnerProportion = Field(
        0.95,
        description="The chance of finding it, or with introduction of being free, that you need. "
        "Default 95%.",
    )
    within_cluster: Proportion | None = Field(
        None,
        description="With clusters, the share infected in an infected herd. design_prevalence is "
        "then the share of herds.",
    )
    introduction: Proportion | None = Field(
        None, description="The chance that infection arrives between one round and the next."
    )
    prior_free: InnerProportion = Field(
        0.5, description="The chance of being free before the first round. Default 50%."
    )

    def conflicts(self) -> Iterable[Mistake]:
        if self.within_cluster == 0:
            yield ("within_cluster",), "An infected herd has some infected. Give a share above 0%."
        if self.introduction == 1:
            yield ("introduction",), "If infection always arrives, give no claim of freedom."


FREEDOM: Option[Freedom | None] = Option(
    "freedom",
    Freedom | None,
    None,
    "Whether the testing was enough to show freedom from infection.",
    inner_keys=tuple(Freedom.model_fields),
)


def needs(scenario: Scenario, model: Model) -> Iterator[Mistake]:
    asked = FREEDOM.of(scenario)
    assert asked
    yield from simple_sample(FREEDOM.key, model, allowed=["adjust_for", "clusters"])
    if not scenario.is_random:
        yield not_simple(FREEDOM.key, f'"sampling: {scenario.sampling}"')
    if scenario.tests:
        fix = "Give each individual's final result, and the sensitivity of all the tests together"
        yield (FREEDOM.key,), f'"freedom" cannot be used with "tests". {fix} in "test_accuracy".'
    yield from _stages(asked, scenario)
    if asked.introduction is None and _spans_years(scenario.data):
        yield (
            (FREEDOM.key,),
            "The rounds span more than a year, and infection could have come in since the first. "
            'Add "introduction", the chance of that between one round and the next, such as '
            '"introduction: 5%". Or keep only the latest round.',
        )


def round_by_round(scenario: Scenario) -> Scenario:
    """Rounds between which infection can arrive are never pooled, by any question."""
    asked, changes = FREEDOM.of(scenario), {}
    if scenario.conditions:
        changes["conditions"] = tuple(map(round_by_round, scenario.conditions))
    if not (asked and asked.introduction and scenario.over_time == "steady"):
        return scenario.model_copy(update=changes)
    note = 'With "introduction" the rounds are not pooled: they are read as "over_time: separate".'
    notes = (*scenario.origin.notes, *([note] if len(scenario.data.rounds) > 1 else []))
    origin = replace(scenario.origin, notes=notes)
    return scenario.model_copy(update={**changes, "over_time": "separate", "origin": origin})


def _stages(asked: Freedom, scenario: Scenario) -> Iterator[Mistake]:
    if len(scenario.clusters) > 1:
        fix = "Keep only the column of herds, if those were drawn at random."
        yield (FREEDOM.key,), f'"freedom" takes one column of "clusters". {fix}'
    elif scenario.clusters and asked.within_cluster is None:
        yield (
            (FREEDOM.key,),
            'With "clusters", "freedom" needs "within_cluster": the share infected in an infected '
            'one, such as 20%. "design_prevalence" is then the share of them that are infected.',
        )
    elif asked.within_cluster and not scenario.clusters:
        fix = 'Name the column of herds, like "clusters: herd", or remove it.'
        yield (FREEDOM.key, "within_cluster"), f'"within_cluster" needs "clusters". {fix}'


def _spans_years(data: Data) -> bool:
    """Two rounds do if each is a year, by its date or by its name."""
    years = [r for r in data.rounds if r.unit == "year" or re.fullmatch(r"(19|20)\d\d", r.name)]
    dates = [each.date for each in data.rounds if each.date]
    return len(years) > 1 or (len(dates) > 1 and max(dates) - min(dates) > _YEAR)
