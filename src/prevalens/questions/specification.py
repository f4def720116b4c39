"""The model that a scenario's keys describe."""

from dataclasses import replace

from prevalens.inference.model import Model
from prevalens.inference.nesting import with_size_terms
from prevalens.inference.observation import DiagnosticTest, Observation
from prevalens.inference.terms.base import Term
from prevalens.inference.terms.cell import CellEffects
from prevalens.inference.terms.group import GroupEffects
from prevalens.inference.terms.trend import PartOfRound, trend_terms
from prevalens.inference.timeline import Timeline
from prevalens.questions.beliefs import observation_of
from prevalens.questions.same_days import unfinished_gap
from prevalens.questions.sampling import can_estimate, design_of, gives_headline
from prevalens.scenario.data import Population, Rows
from prevalens.scenario.model import Scenario
from prevalens.scenario.spacing import ordinals
from prevalens.scenario.tally import total

_PERFECT = DiagnosticTest()


class Specification:
    """A scenario's model, for any part of its rows."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._whole = whole = model_of(scenario, observation_of(scenario))
        self.test, self.is_trend = whole.test, whole.is_temporal
        self.design = whole.design or design_of(scenario)

    def model(self, rows: Rows) -> Model:
        """A range is for all groups together, so it is fitted as one simple sample."""
        has_groups = self._whole.modelled or self.design or self.scenario.tests
        if has_groups and not self.is_trend and total(rows).is_range:
            return Model(rows, self.test, columns=self._whole.columns)
        model = with_size_terms(replace(self._whole, rows=rows))
        if self.design and not model.design and gives_headline(self.design, model):
            return replace(model, design=self.design)
        return model

    def domain(self, rows: Rows, column: str) -> Model:
        """For the rows of one level of a column, which a survey's design treats as a domain."""
        model = self.model(rows)
        if not self.design or total(rows).is_range:
            return model
        place = model.columns.index(column)
        design = self.design.within(place, rows[0].levels[place])
        return replace(model, design=design) if can_estimate(design, model) else model


def model_of(scenario: Scenario, observation: Observation = _PERFECT) -> Model:
    """On all of its rows."""
    design = design_of(scenario) if scenario.has_design else None
    table = scenario.population if isinstance(scenario.population, Population) else None
    model = Model(scenario.data.rows, observation, (), scenario.data.columns, table, design)
    if scenario.weights:
        return replace(model, terms=_trend(scenario))
    terms: list[Term] = [GroupEffects(column, "clusters") for column in scenario.clusters]
    terms += [GroupEffects(column, "adjust_for") for column in scenario.adjust_for]
    return replace(model, terms=(*terms, *_cells(model, scenario.adjust_for), *_trend(scenario)))


def _cells(model: Model, columns: tuple[str, ...]) -> list[Term]:
    """Unless one column already tells the cells apart, as districts within regions do."""
    cells = len(model.sizes(columns))
    is_crossed = len(columns) > 1 and all(len(model.sizes([name])) < cells for name in columns)
    return [CellEffects(columns, cells)] if is_crossed else []


def _trend(scenario: Scenario) -> tuple[Term, ...]:
    rounds = scenario.data.rounds
    if scenario.over_time != "trend" or len(rounds) < 2:
        return ()
    days = ordinals(rounds)
    timeline = Timeline(days) if days else Timeline.undated(len(rounds))
    gap = unfinished_gap(scenario)
    return (*trend_terms(timeline), *([PartOfRound(timeline, gap)] if gap else []))
