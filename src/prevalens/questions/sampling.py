"""How a scenario's sample was drawn, and when its headline can rest on that alone."""

from collections import defaultdict
from functools import cached_property

from prevalens.inference.model import Model
from prevalens.inference.survey.design import SurveyDesign, with_tests
from prevalens.inference.survey.linearisation import Sample, Share
from prevalens.scenario.data import Population, Rows
from prevalens.scenario.design import Drawn
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import total


class SurveyEstimator:
    """What the design alone says of the results, with no model or prior."""

    def __init__(self, design: SurveyDesign | None, headline_rows: Rows) -> None:
        self.design, self._headline_rows = design, headline_rows

    @cached_property
    def sample(self) -> Sample | None:
        """The headline's."""
        return self.of(self._headline_rows)

    @cached_property
    def share(self) -> Share | None:
        return self.sample.share() if self.sample else None

    def of(self, rows: Rows, design: SurveyDesign | None = None) -> Sample | None:
        """These rows within the design, if it can estimate from them."""
        design = design or self.design
        if design and not total(rows).is_range and can_estimate(design, Model(rows)):
            return design.sample(with_tests(rows))
        return None


def design_of(scenario: Scenario) -> SurveyDesign | None:
    """None unless it has weights, strata or a sample of clusters.

    Clusters that the population table lists are no sample, but post-strata.
    """
    data, columns = scenario.data, scenario.data.columns
    table = scenario.population if isinstance(scenario.population, Population) else None
    listed = table.columns if table else ()
    sampled = [name for name in scenario.clusters if name not in listed]
    if not {*sampled, *listed, *filter(None, [scenario.strata])} <= set(columns):
        return None
    if not (scenario.has_design or (sampled and _are_nested(scenario, sampled, listed))):
        return None
    frames: dict[str, list[Drawn]] = defaultdict(list)
    for drawn in data.frame if sampled[:1] == list(scenario.clusters[:1]) else ():
        frames[drawn.round].append(drawn)
    return SurveyDesign(
        strata=columns.index(scenario.strata) if scenario.strata else None,
        cluster=columns.index(sampled[0]) if sampled else None,
        post_strata=tuple(map(columns.index, listed)),
        cells=table.cells if table else (),
        frames=tuple(tuple(frames[each.name]) for each in data.rounds),
        is_stated=scenario.has_design,
    )


def can_estimate(design: SurveyDesign, model: Model) -> bool:
    """Whether the design gives a share for the model's rows. A stated one must."""
    rows = with_tests(model.rows)
    if not rows or model.is_pooled:
        return False
    return design.is_stated or not design.unsampled_cells(rows)


def gives_headline(design: SurveyDesign, model: Model) -> bool:
    """For clusters without weights, whether effective counts beat the hierarchical model."""
    has_enough = design.has_enough_clusters(with_tests(model.rows))
    return has_enough and not model.is_temporal and can_estimate(design, model)


def _are_nested(scenario: Scenario, sampled: list[str], listed: tuple[str, ...]) -> bool:
    """Whether the first column is the outermost sample, as a primary sampling unit must be."""
    rows, columns = scenario.data.rows, scenario.data.columns
    first = columns.index(sampled[0])

    def lies_within_first(name: str) -> bool:
        place = columns.index(name)
        pairs = {(row.levels[place], row.levels[first]) for row in rows}
        return len(pairs) == len(dict(pairs))

    inner = scenario.clusters[scenario.clusters.index(sampled[0]) + 1 :]
    return all(name not in listed and lies_within_first(name) for name in inner)
