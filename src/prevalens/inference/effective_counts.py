"""A survey is fitted as the simple samples that say as much: one for each round of a trend."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

from prevalens.inference.beta import BetaMixture
from prevalens.inference.model import Model
from prevalens.inference.posterior import Fit, Posterior
from prevalens.scenario.data import Row
from prevalens.scenario.ranges import CountRange


class SurveyFit(Fit):
    """Its posteriors are those of whichever engine `prepare` picks for the effective counts."""

    def __init__(self, model: Model, prepare: Callable[[Model], Fit]) -> None:
        super().__init__(model)
        self._prepare, self._effective = prepare, prepare(effective_model(model))
        self.is_quick = self._effective.is_quick

    def posterior(self, prior: BetaMixture) -> Posterior:
        return self._effective.posterior(prior)

    def prior_tail(self, prior: BetaMixture) -> float:
        return self._prepare(in_whole_numbers(self._effective.model)).prior_tail(prior)


def effective_model(model: Model) -> Model:
    """On effective counts, which already allow for clusters and groups. Others are unchanged."""
    if model.design is None:
        return model
    rounds, is_temporal = defaultdict(list), model.is_temporal
    for row in model.rows:
        if row.tested:
            rounds[row.round if is_temporal else 0].append(row)
    rows = [row for own in rounds.values() for row in model.design.effective(own)]
    return _on(model, rows)


def effective_pair(first: Model, second: Model) -> tuple[Model, Model]:
    """For the difference between two sides, which is surer where they share clusters."""
    sets = [[row for row in side.rows if row.tested] for side in (first, second)]
    if first.design is None or first.design != second.design or first.is_temporal or not all(sets):
        return effective_model(first), effective_model(second)
    one, other = first.design.effective(*sets)
    return _on(first, [one]), _on(second, [other])


def in_whole_numbers(model: Model) -> Model:
    """For setting effective counts against a distribution of counts."""
    rows = (
        row
        if isinstance(row.positive, CountRange)
        else row._replace(tested=max(round(row.tested), 1), positive=round(row.positive))
        for row in model.rows
    )
    return replace(model, rows=tuple(rows))


def _on(model: Model, rows: list[Row]) -> Model:
    terms = tuple(term for term in model.terms if term.is_temporal)
    return replace(model, rows=tuple(rows), terms=terms, columns=(), population=None, design=None)
