"""What the questions share: a disclosed scenario, and its headline under each prior."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeVar

from prevalens.disclosure import disclose
from prevalens.findings import Finding
from prevalens.inference import engines
from prevalens.inference.distribution import Distribution
from prevalens.inference.head_count import infected_share
from prevalens.inference.model import Model
from prevalens.inference.posterior import Diagnostics, Fit, Posterior
from prevalens.inference.priors import fit_prior
from prevalens.problems import Refusal
from prevalens.questions.check import P_VALUE
from prevalens.questions.evidence import unchanged
from prevalens.questions.fits import Fits, Prepare
from prevalens.questions.identifiability import refuse_unless_identified
from prevalens.questions.latest_round import LatestRound
from prevalens.questions.printable import Printable
from prevalens.questions.quoting import Quoter
from prevalens.questions.sampling import SurveyEstimator
from prevalens.questions.specification import Specification
from prevalens.questions.views import Views
from prevalens.scenario import beliefs
from prevalens.scenario.data import Rows
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import by_round, total, totals_by

T = TypeVar("T")
F = TypeVar("F", bound=Finding)


class Analysis:
    """Its parts each do one job for the questions.

    `specification` gives the model of any rows, and `fits` fits it once. `printable` has the counts
    that may be shown, and `quoter` the figures. `sampling` is a survey's design on its own, and
    `latest` sets the latest round against the earlier ones.
    """

    def __init__(
        self, scenario: Scenario, for_page: bool = False, prepare: Prepare = engines.prepare
    ) -> None:
        self.for_page = for_page
        self.scenario = scenario = disclose(scenario)
        self.prior = fit_prior(scenario.prior, ("prior",))
        self.prior_is_vague = all(isinstance(part, beliefs.Named) for part in scenario.prior)

        self.rounds = by_round(scenario.data)
        self.latest_rows = latest = self.rounds[-1] if self.rounds else ()
        self.headline_rows = scenario.data.rows if scenario.over_time == "steady" else latest
        """The results that the headline is about."""
        self.rows = rows = latest if scenario.over_time == "separate" else scenario.data.rows
        """The results that it is fitted to."""
        self.has_tests = any(row.tested for row in rows)

        self.specification = specification = Specification(scenario)
        self.test, self.is_trend = specification.test, specification.is_trend
        self.printable = Printable(scenario, self.rounds, self.headline_rows)
        self.sampling = SurveyEstimator(specification.design, self.headline_rows)
        self.quoter = Quoter(specification, self.sampling, rows, self.headline_rows)
        self.fits = Fits(specification, self.prior, rows, prepare, self.quoter.note_share)
        self.latest = LatestRound(specification, self.fits, self.rounds, rows)

        self._headlines: dict[Posterior, Distribution] = {}
        self._found: dict[object, tuple[Any, ...]] = {}

    @cached_property
    def fit(self) -> Fit:
        model = self.specification.model(self.rows)
        refuse_unless_identified(model, self.prior)
        return self.fits.prepared(self.latest.with_any_jump(self.rows, model))

    @cached_property
    def posterior(self) -> Posterior:
        return self.fits.posterior(self.fit.model)

    @property
    def hierarchical(self) -> Posterior:
        """The fit that has each group's own effect, even if the headline is not taken from it."""
        model = self.fit.model
        return self.fits.posterior(replace(model, design=None) if model.modelled else model)

    @cached_property
    def has_group_effects(self) -> bool:
        """False if `hierarchical` cannot be fitted, and the headline stands without it."""
        try:
            return self.hierarchical is not None
        except Refusal:
            if not self.fit.model.design:
                raise
            return False

    @property
    def diagnostics(self) -> Diagnostics | None:
        """Of any sampling that the report rests on."""
        return (self.hierarchical if self.has_group_effects else self.posterior).diagnostics

    @property
    def domain_columns(self) -> tuple[str, ...]:
        """Those whose levels are each estimated from their own rows, and not by the model."""
        if self.scenario.tests:
            return ()
        adjusted = self.scenario.adjust_for if self.fit.model.design else ()
        return tuple(dict.fromkeys((*self.scenario.report_by, *adjusted)))

    @property
    def usual_pool_size(self) -> int:
        """The size that further tests are taken to have: the latest round's commonest."""
        sums = totals_by(self.latest_rows, lambda row: row.pool_size)
        return max(sums, key=lambda size: sums[size].tested, default=1)

    @cached_property
    def rounds_agree(self) -> bool | None:
        """None unless several rounds are pooled."""
        if self.scenario.over_time != "steady" or len(self.rounds) < 2:
            return None
        rounds = self.latest.comparable_rounds or self.rounds
        alike = [rows for at, rows in enumerate(rounds) if at not in self.scenario.data.unlike]
        return bool(unchanged(alike, self.fit.model) >= P_VALUE) if len(alike) > 1 else None

    def latest_alone(self, for_page: bool) -> "Analysis":
        """For rounds that disagree."""
        alone = Analysis(self.printable.as_separate_rounds(), for_page)
        alone.rounds_agree = False
        return alone

    @cached_property
    def _alternatives(self) -> dict[str, Posterior | None]:
        """Under each other prior; None where the fit did not converge."""
        standard = {"uniform": beliefs.UNIFORM, "jeffreys": beliefs.JEFFREYS}
        found: dict[str, Posterior | None] = {}
        for name, prior in (standard | self.scenario.alternative_priors).items():
            if prior == self.scenario.prior:
                found[name] = self.posterior
                continue
            fitted = fit_prior(prior, ("alternative_priors", name))
            try:
                found[name] = self.fit.posterior(fitted)
            except Refusal:
                found[name] = None
        return found

    @property
    def unconverged_priors(self) -> tuple[str, ...]:
        return tuple(name for name, found in self._alternatives.items() if not found)

    def views(self, answer: Callable[[Posterior, Rows], T]) -> Views[T]:
        """`answer` is given each posterior, and the rows that it rests on."""
        own = self.posterior, self.rows
        others = {
            name: own if found is self.posterior else (found, self.rows)
            for name, found in self._alternatives.items()
            if found
        }
        fits = Views(own, others)
        return fits.map(lambda fit: answer(*fit))

    def headline(self, posterior: Posterior, rows: Rows, is_rough: bool = False) -> Distribution:
        """What is quoted and judged: with a head count, the share of its members infected."""
        if not (members := self.scenario.head_count):
            return posterior.prevalence
        if posterior not in self._headlines:
            if self.printable.shown and total(self.printable.headline).is_range:
                rows = self.printable.headline  # the true rows would show the count
            model, draws = self.specification.model(rows), 256 if is_rough else 4096
            self._headlines[posterior] = infected_share(posterior, model, members, draws)
        return self._headlines[posterior]

    def headlines(self) -> Views[tuple[Distribution, Rows]]:
        return self.views(lambda posterior, rows: (self.headline(posterior, rows), rows))

    def found(self, answer: Callable[["Analysis"], Iterable[F]]) -> tuple[F, ...]:
        """A question's findings, on which another may build."""
        if answer not in self._found:
            self._found[answer] = tuple(answer(self))
        return self._found[answer]

    def side(self, rows: Rows, column: str | None = None) -> Model:
        """The model of one side of a comparison: a round, or one level of `column`."""
        if column and column in self.domain_columns:
            model = self.specification.domain(rows, column)
        else:
            model = self.specification.model(rows)
        return self.latest.with_any_jump(rows, model)
