"""From a distribution to the figures that a report may quote of it."""

from dataclasses import replace
from functools import cached_property

from prevalens.inference.distribution import Distribution
from prevalens.inference.head_count import InfectedShare
from prevalens.inference.likelihood import merge_rows
from prevalens.inference.model import Model
from prevalens.inference.posterior import Posterior
from prevalens.inference.survey.linearisation import Share
from prevalens.questions.estimate import Estimate, estimate
from prevalens.questions.restraint import Bound, Restraint
from prevalens.questions.sampling import SurveyEstimator
from prevalens.questions.specification import Specification
from prevalens.scenario.data import Row, Rows


class Quoter:
    """`rows` are those that the headline is fitted to, and `headline_rows` those it is about."""

    def __init__(
        self,
        specification: Specification,
        sampling: SurveyEstimator,
        rows: Rows,
        headline_rows: Rows,
    ) -> None:
        self._scenario, self._test = specification.scenario, specification.test
        self._sampling, self._rows, self._headline_rows = sampling, rows, headline_rows
        is_plain = not self._scenario.has_prior and self._test.is_perfect
        self._quotes_share = is_plain and bool(specification.design)
        self._shares: dict[Distribution, Share | None] = {}

    def restraint(self, rows: Rows | None = None) -> Restraint:
        """On what these results may be said to show; by default, the headline's."""
        if rows is None or rows is self._rows:
            return self._on_headline
        return Restraint.on(rows, self._scenario, self._test)

    @cached_property
    def overall_bound(self) -> Bound | None:
        """Set if no row at all has a positive, or none a negative."""
        return Restraint.on(self._rows, self._scenario, self._test).bound

    def estimate(
        self, prevalence: Distribution, rows: Rows | None = None, is_rough: bool = False
    ) -> Estimate:
        """`rows` are those that it rests on, by default the headline's."""
        bound, own = self.restraint(rows).bound, self._rows if rows is None else rows
        found = estimate(prevalence, self._scenario.interval, own, is_rough, bound)
        rate = prevalence.rate if isinstance(prevalence, InfectedShare) else prevalence
        return self.with_share(found, self._shares.get(rate))

    def part(self, prevalence: Distribution) -> Estimate:
        """A part of the model, such as a trend's earlier round, that rests on all its rows."""
        return estimate(prevalence, self._scenario.interval, self._sums, bound=self.overall_bound)

    def with_share(self, found: Estimate, share: Share | None) -> Estimate:
        """With no stated prior and a perfect test, a survey's own share is the figure to quote."""
        if found.underlying:
            return replace(found, underlying=self.with_share(found.underlying, share))
        if not (share and self._quotes_share and found.quoted is not None):
            return found
        is_inside = found.lower <= share.estimate <= found.upper
        return replace(found, quoted=share.estimate) if is_inside else found

    def note_share(self, model: Model, posterior: Posterior) -> None:
        """Keep the survey's share of these rows, for when this posterior's headline is quoted."""
        if not self._quotes_share or model.is_temporal or not (model.design or model.modelled):
            return
        if model.rows == self._rows:
            sample = self._sampling.sample
        else:
            sample = self._sampling.of(model.rows, model.design)
        self._shares[posterior.prevalence] = sample.share() if sample else None

    @cached_property
    def _on_headline(self) -> Restraint:
        return Restraint.on(self._headline_rows, self._scenario, self._test)

    @cached_property
    def _sums(self) -> list[Row]:
        """One row for each pool size, so that a part costs no more in a long series."""
        return merge_rows(self._rows)
