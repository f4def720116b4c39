"""The latest round against the earlier ones: like with like, and with a jump if it needs one."""

from dataclasses import replace
from functools import cached_property

from prevalens.inference.model import Model
from prevalens.inference.posterior import Posterior
from prevalens.inference.terms.trend import Jump, PartOfRound
from prevalens.questions.fits import Fits
from prevalens.questions.same_days import has_days, same_days
from prevalens.questions.specification import Specification
from prevalens.questions.surprise import Surprise, surprise
from prevalens.scenario.data import Rows
from prevalens.scenario.tally import by_round


class LatestRound:
    def __init__(
        self, specification: Specification, fits: Fits, rounds: list[Rows], rows: Rows
    ) -> None:
        self._specification, self._scenario = specification, specification.scenario
        self._fits, self._rounds, self._rows = fits, rounds, rows
        self._surprises: dict[Model, Surprise | None] = {}

    @property
    def surprise(self) -> Surprise | None:
        """A trend's latest round, if the earlier ones did not predict it."""
        return self._surprise(self._rows)

    @cached_property
    def comparable_rounds(self) -> list[Rows] | None:
        """Each round, cut to the days that an unfinished latest one has had; None if unknown."""
        data = self._scenario.data
        if not data.unfinished:
            return self._rounds
        if not has_days(self._scenario):
            return None
        return by_round(replace(data, rows=same_days(data.rows)))

    @cached_property
    def like_with_like(self) -> Posterior | None:
        """The trend through `comparable_rounds`."""
        model = self._comparable(self._rows)
        return self._fits.posterior(self.with_any_jump(self._rows, model)) if model else None

    def with_any_jump(self, rows: Rows, model: Model) -> Model:
        found = self._surprise(rows)
        if not (model.timeline and found and found.is_jump):
            return model
        return replace(model, terms=(*model.terms, Jump(model.timeline, found.size)))

    def _comparable(self, rows: Rows) -> Model | None:
        model = self._specification.model(rows)
        if not self._scenario.data.unfinished:
            return model
        if not has_days(self._scenario):
            return None
        terms = tuple(term for term in model.terms if not isinstance(term, PartOfRound))
        return replace(model, rows=same_days(rows), terms=terms)

    def _surprise(self, rows: Rows) -> Surprise | None:
        model = self._comparable(rows) if self._specification.is_trend else None
        if model is None:
            return None
        if model not in self._surprises:
            self._surprises[model] = surprise(model, self._fits.posterior)
        return self._surprises[model]
