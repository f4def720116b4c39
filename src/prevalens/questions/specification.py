"""The model that a scenario's keys describe."""

from dataclasses import replace

from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest, Observation
from prevalens.inference.terms.base import Term
from prevalens.inference.terms.cell import CellEffects
from prevalens.inference.terms.group import GroupEffects
from prevalens.inference.terms.trend import PartOfRound, trend_terms
from prevalens.inference.timeline import Timeline
from prevalens.questions.same_days import unfinished_gap
from prevalens.questions.sampling import design_of
from prevalens.scenario.data import Population
from prevalens.scenario.model import Scenario
from prevalens.scenario.spacing import ordinals

_PERFECT = DiagnosticTest()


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
