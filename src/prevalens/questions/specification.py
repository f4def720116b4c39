"""The model that a scenario's keys describe."""

from itertools import pairwise
from math import sqrt
from statistics import median

from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest, Observation
from prevalens.inference.terms.base import Term
from prevalens.inference.terms.day import DayEffects
from prevalens.inference.terms.group import GroupEffects
from prevalens.inference.terms.random_walk import RandomWalk
from prevalens.scenario.data import Population
from prevalens.scenario.model import Scenario

_PERFECT = DiagnosticTest()


def model_of(scenario: Scenario, observation: Observation = _PERFECT) -> Model:
    """On all of its rows."""
    terms: list[Term] = [GroupEffects(column, "clusters") for column in scenario.clusters]
    terms += [GroupEffects(column, "adjust_for") for column in scenario.adjust_for]
    terms += _trend(scenario)
    table = scenario.population if isinstance(scenario.population, Population) else None
    return Model(scenario.data.rows, observation, tuple(terms), scenario.data.columns, table)


def _trend(scenario: Scenario) -> list[Term]:
    if scenario.over_time != "trend" or len(scenario.data.rounds) < 2:
        return []
    gaps = _gaps(scenario)
    usual = median(gaps)
    walk = RandomWalk(tuple(sqrt(gap / usual) for gap in gaps))
    is_daily = usual == 1 and scenario.data.rounds[0].date and scenario.period != "month"
    return [walk, DayEffects()] if is_daily else [walk]


def _gaps(scenario: Scenario) -> list[int]:
    """Days between rounds; undated rounds count one each, and months their number."""
    rounds = scenario.data.rounds
    dates = [one.date for one in rounds if one.date]
    if len(dates) < len(rounds):
        return [1] * (len(rounds) - 1)
    is_monthly = scenario.period == "month"
    times = [12 * d.year + d.month if is_monthly else d.toordinal() for d in dates]
    return [later - earlier for earlier, later in pairwise(times)]
