"""A scenario's model, and its fits to any part of the rows."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import Any, TypeVar

from prevalens.disclosure import disclose
from prevalens.findings import Finding
from prevalens.inference import engines
from prevalens.inference.distribution import Distribution
from prevalens.inference.draws import independent
from prevalens.inference.head_count import InfectedShare, infected_share
from prevalens.inference.likelihood import merge_rows
from prevalens.inference.model import Fit, Model, Pair, Posterior, totals_by
from prevalens.inference.nesting import with_size_terms
from prevalens.inference.priors import fit_prior
from prevalens.inference.survey.design import SurveyDesign, with_tests
from prevalens.inference.survey.linearisation import Sample, Share
from prevalens.inference.terms.trend import Jump, PartOfRound
from prevalens.problems import Refusal
from prevalens.questions.beliefs import observation_of
from prevalens.questions.check import P_VALUE
from prevalens.questions.estimate import Estimate, estimate
from prevalens.questions.evidence import unchanged
from prevalens.questions.identifiability import refuse_unless_identified
from prevalens.questions.restraint import Bound, Restraint
from prevalens.questions.same_days import has_days, same_days
from prevalens.questions.sampling import can_estimate, design_of, gives_headline
from prevalens.questions.specification import model_of
from prevalens.questions.surprise import Surprise, surprise
from prevalens.questions.views import Views
from prevalens.scenario import beliefs
from prevalens.scenario.data import Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import by_round, total

Rows = tuple[Row, ...]
Prepare = Callable[[Model], Fit]
T = TypeVar("T")
F = TypeVar("F", bound=Finding)


class Analysis:
    """What the questions share. Each fit is made once, when it is first asked for."""

    def __init__(
        self, scenario: Scenario, for_page: bool = False, prepare: Prepare = engines.prepare
    ) -> None:
        self.for_page, self._prepare = for_page, prepare
        self.scenario = scenario = disclose(scenario)
        self.prior = fit_prior(scenario.prior, ("prior",))
        self.prior_is_vague = all(isinstance(part, beliefs.Named) for part in scenario.prior)
        self.rounds = by_round(scenario.data)
        self._model = model_of(scenario, observation_of(scenario))
        self.test = self._model.test
        self.design = self._model.design or design_of(scenario)
        self.is_trend = self._model.is_temporal
        self.latest_rows = latest = self.rounds[-1] if self.rounds else ()
        self.headline_rows = scenario.data.rows if scenario.over_time == "steady" else latest
        """The results that the headline is about."""
        self.rows = latest if scenario.over_time == "separate" else scenario.data.rows
        """The results that it is fitted to."""
        self.has_tests = any(row.tested for row in self.rows)
        self.shown = shown = scenario.disclosure.shown if scenario.disclosure else None
        """Where the model has groups its rows are true, and only these counts may be printed."""
        self.counts = total([shown.total] if shown else scenario.data.rows)
        self._fits: dict[Model, Fit] = {}
        self._fitted: dict[Model, Posterior] = {}
        self._surprises: dict[Model, Surprise | None] = {}
        self._headlines: dict[Posterior, Distribution] = {}
        self._shares: dict[Distribution, Share | None] = {}
        self._found: dict[object, tuple[Any, ...]] = {}

    @cached_property
    def shown_rounds(self) -> list[Rows]:
        """`rounds`, with nothing that may not be printed."""
        if not self.shown:
            return self.rounds
        pairs = zip(self.shown.rounds, self.rounds)
        return [(row,) if total([row]).is_range else rows for row, rows in pairs]

    @cached_property
    def shown_headline(self) -> Rows:
        """`headline_rows`, with nothing that may not be printed."""
        if self.shown and self.scenario.over_time != "steady":
            return self.shown_rounds[-1]
        return (self.shown.total,) if self.shown and self.counts.is_range else self.headline_rows

    @cached_property
    def fit(self) -> Fit:
        model = self.model(self.rows)
        refuse_unless_identified(model, self.prior)
        return self._prepared(self._with_any_jump(self.rows, model))

    @cached_property
    def posterior(self) -> Posterior:
        return self.fitted(self.fit.model)

    @property
    def hierarchical(self) -> Posterior:
        """The fit that has each group's own effect, even if the headline is not taken from it."""
        model = self.fit.model
        return self.fitted(replace(model, design=None) if model.modelled else model)

    @cached_property
    def sample(self) -> Sample | None:
        """The headline's rows within the design, if it can estimate from them."""
        return self._sample(self.headline_rows)

    @cached_property
    def share(self) -> Share | None:
        return self.sample.share() if self.sample else None

    @property
    def domain_columns(self) -> tuple[str, ...]:
        """Those whose levels are each estimated from their own rows, and not by the model."""
        if self.scenario.tests:
            return ()
        adjusted = self.scenario.adjust_for if self.fit.model.design else ()
        return tuple(dict.fromkeys((*self.scenario.report_by, *adjusted)))

    @property
    def surprise(self) -> Surprise | None:
        """A trend's latest round, if the earlier ones did not predict it."""
        return self._surprise(self.rows)

    @cached_property
    def comparable_rounds(self) -> list[Rows] | None:
        """Each round, cut to the days that an unfinished latest one has had; None if unknown."""
        data = self.scenario.data
        if not data.unfinished:
            return self.rounds
        return (
            by_round(replace(data, rows=same_days(data.rows))) if has_days(self.scenario) else None
        )

    @cached_property
    def like_with_like(self) -> Posterior | None:
        """The trend through `comparable_rounds`."""
        model = self._comparable(self.rows)
        return self.fitted(self._with_any_jump(self.rows, model)) if model else None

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
        return bool(unchanged(self.comparable_rounds or self.rounds, self.fit.model) >= P_VALUE)

    def latest_alone(self, for_page: bool) -> "Analysis":
        """For rounds that disagree: each on its own, up to the last that has tests."""
        data = self.scenario.data
        last = max(index for index, rows in enumerate(self.rounds) if total(rows).tested)
        rows = tuple(chain(*self.shown_rounds[: last + 1]))
        kept, done = (
            replace(data, rounds=data.rounds[: last + 1], rows=rows),
            self.scenario.disclosure,
        )
        if done and self.shown:
            done = replace(done, shown=replace(self.shown, rounds=self.shown.rounds[: last + 1]))
        changes = {"over_time": "separate", "data": kept, "disclosure": done}
        scenario = self.scenario.model_copy(update=changes)
        alone = Analysis(scenario, for_page)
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
            model, draws = self.model(rows), 256 if is_rough else 4096
            if self.shown and total(self.shown_headline).is_range:
                model = self.model(self.shown_headline)  # the true rows would show the count
            self._headlines[posterior] = infected_share(posterior, model, members, draws)
        return self._headlines[posterior]

    def headlines(self) -> Views[tuple[Distribution, Rows]]:
        return self.views(lambda posterior, rows: (self.headline(posterior, rows), rows))

    def found(self, answer: Callable[["Analysis"], Iterable[F]]) -> tuple[F, ...]:
        """A question's findings, on which another may build."""
        if answer not in self._found:
            self._found[answer] = tuple(answer(self))
        return self._found[answer]

    def model(self, rows: Rows) -> Model:
        """A range is for all groups together, so it is fitted as one simple sample."""
        has_groups = self._model.modelled or self.design or self.scenario.tests
        if has_groups and not self.is_trend and total(rows).is_range:
            return Model(rows, self.test, columns=self._model.columns)
        model = with_size_terms(replace(self._model, rows=rows))
        if self.design and not model.design and gives_headline(self.design, model):
            return replace(model, design=self.design)
        return model

    def fitted(self, model: Model) -> Posterior:
        """A refusal says which results failed to fit, unless they are the headline's."""
        if model not in self._fitted:
            try:
                self._fitted[model] = self._prepared(model).posterior(self.prior)
            except Refusal as refusal:
                if model.rows == self.rows:
                    raise
                last = self.scenario.data.rounds[max(row.round for row in model.rows)].name
                where = f"This is about a part of the results, ending with {last!r}."
                raise Refusal(refusal.key, f"{refusal.message} {where}") from None
            if self._quotes_share and not model.is_temporal and (model.design or model.modelled):
                sample = (
                    self.sample
                    if model.rows == self.rows
                    else self._sample(model.rows, model.design)
                )
                self._shares[self._fitted[model].prevalence] = sample.share() if sample else None
        return self._fitted[model]

    def on(self, rows: Rows) -> Posterior:
        """The same model and prior on other rows."""
        return self.fitted(self.model(rows))

    def side(self, rows: Rows, column: str | None = None) -> Model:
        """The model of one side of a comparison: a round, or one level of `column`."""
        model = self.model(rows)
        if self.design and column in self.domain_columns and not total(rows).is_range:
            place = model.columns.index(column)
            design = self.design.within(place, rows[0].levels[place])
            model = replace(model, design=design) if can_estimate(design, model) else model
        return self._with_any_jump(rows, model)

    def pair(self, one: Model, other: Model) -> Pair:
        kinds = {(side.is_flat, bool(side.design), type(side.observation)) for side in (one, other)}
        if len(kinds) > 1:
            return independent(self.fitted(one).prevalence, self.fitted(other).prevalence)
        return engines.pair(one, other, self.prior, self.fitted)

    def restraint(self, rows: Rows | None = None) -> Restraint:
        """On what these results may be said to show; by default, the headline's."""
        counted = self.headline_rows if rows is None or rows is self.rows else rows
        return Restraint.on(counted, self.scenario, self.test)

    def estimate(
        self, prevalence: Distribution, rows: Rows | None = None, is_rough: bool = False
    ) -> Estimate:
        """`rows` are those that it rests on, by default the headline's."""
        bound, own = self.restraint(rows).bound, self.rows if rows is None else rows
        found = estimate(prevalence, self.scenario.interval, own, is_rough, bound)
        rate = prevalence.rate if isinstance(prevalence, InfectedShare) else prevalence
        return self.quoting(found, self._shares.get(rate))

    def quoting(self, found: Estimate, share: Share | None) -> Estimate:
        """With no stated prior and a perfect test, a survey's own share is the figure to quote."""
        if found.underlying:
            return replace(found, underlying=self.quoting(found.underlying, share))
        if not (share and self._quotes_share and found.quoted is not None):
            return found
        is_inside = found.lower <= share.estimate <= found.upper
        return replace(found, quoted=share.estimate) if is_inside else found

    @property
    def _quotes_share(self) -> bool:
        return bool(self.design) and not self.scenario.has_prior and self.test.is_perfect

    def _sample(self, rows: Rows, design: SurveyDesign | None = None) -> Sample | None:
        design = design or self.design
        if design and not total(rows).is_range and can_estimate(design, Model(rows)):
            return design.sample(with_tests(rows))
        return None

    def part(self, prevalence: Distribution) -> Estimate:
        """A part of the model, such as a trend's earlier round, that rests on all its rows."""
        return estimate(prevalence, self.scenario.interval, self._sums, bound=self.overall_bound)

    @cached_property
    def overall_bound(self) -> Bound | None:
        """Set if no row at all has a positive, or none a negative."""
        return Restraint.on(self.rows, self.scenario, self.test).bound

    @cached_property
    def _sums(self) -> list[Row]:
        """One row for each pool size, so that a part costs no more in a long series."""
        return merge_rows(self.rows)

    def _prepared(self, model: Model) -> Fit:
        if model not in self._fits:
            self._fits[model] = self._prepare(model)
        return self._fits[model]

    def _comparable(self, rows: Rows) -> Model | None:
        model = self.model(rows)
        if not self.scenario.data.unfinished:
            return model
        terms = tuple(term for term in model.terms if not isinstance(term, PartOfRound))
        return (
            replace(model, rows=same_days(rows), terms=terms) if has_days(self.scenario) else None
        )

    def _surprise(self, rows: Rows) -> Surprise | None:
        model = self._comparable(rows) if self.is_trend else None
        if model and model not in self._surprises:
            self._surprises[model] = surprise(model, self.fitted)
        return self._surprises[model] if model else None

    def _with_any_jump(self, rows: Rows, model: Model) -> Model:
        found = self._surprise(rows)
        if not (model.timeline and found and found.is_jump):
            return model
        return replace(model, terms=(*model.terms, Jump(model.timeline, found.size)))
