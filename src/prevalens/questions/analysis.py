"""A scenario's model, and its fits to any part of the rows."""

from functools import cached_property
from itertools import pairwise
from math import sqrt
from statistics import median

from prevalens.inference import engines
from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Distribution
from prevalens.inference.model import DiagnosticTest, Fit, Model, Pair, Posterior, totals_by
from prevalens.inference.priors import fit_prior
from prevalens.inference.terms.base import Term
from prevalens.inference.terms.day import DayEffects
from prevalens.inference.terms.group import GroupEffects
from prevalens.inference.terms.random_walk import RandomWalk
from prevalens.problems import Refusal
from prevalens.questions.estimate import Estimate, estimate
from prevalens.scenario import beliefs
from prevalens.scenario.data import Population, Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.privacy import protect
from prevalens.scenario.tally import by_round

Rows = tuple[Row, ...]


class Analysis:
    """What the questions share. Each fit is made once, when it is first asked for."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario, self.withheld = scenario, protect(scenario)
        self.prior = fit_prior(scenario.prior, ("prior",))
        self.prior_is_vague = all(isinstance(part, beliefs.Named) for part in scenario.prior)
        self.test = fit_test(scenario.test_accuracy)
        self.rounds = by_round(scenario.data)
        self.is_trend = scenario.over_time == "trend" and len(self.rounds) > 1
        self.latest_rows = latest = self.rounds[-1] if self.rounds else ()
        self.headline_rows = scenario.data.rows if scenario.over_time == "steady" else latest
        """The results that the headline is about."""
        self.rows = latest if scenario.over_time == "separate" else scenario.data.rows
        """The results that it is fitted to."""
        self.has_tests = any(row.tested for row in self.rows)
        self._fitted: dict[Model, Posterior] = {}

    @cached_property
    def fit(self) -> Fit:
        return engines.prepare(self.model(self.rows))

    @cached_property
    def posterior(self) -> Posterior:
        return self._fitted.setdefault(self.fit.model, self.fit.posterior(self.prior))

    @cached_property
    def gaps(self) -> list[int]:
        """Days between rounds; undated rounds count one each, and months their number."""
        dates = [r.date for r in self.scenario.data.rounds if r.date]
        if len(dates) < len(self.rounds):
            return [1] * (len(self.rounds) - 1)
        is_monthly = self.scenario.period == "month"
        times = [12 * d.year + d.month if is_monthly else d.toordinal() for d in dates]
        return [later - earlier for earlier, later in pairwise(times)]

    @property
    def usual_pool_size(self) -> int:
        """The size that further tests are taken to have: the latest round's commonest."""
        sums = totals_by(self.latest_rows, lambda row: row.pool_size)
        return max(sums, key=lambda size: sums[size].tested, default=1)

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        scenario = self.scenario
        terms: list[Term] = [GroupEffects(column, "clusters") for column in scenario.clusters]
        terms += [GroupEffects(column, "adjust_for") for column in scenario.adjust_for]
        if self.is_trend:
            usual = median(self.gaps)
            terms.append(RandomWalk(tuple(sqrt(gap / usual) for gap in self.gaps)))
            if usual == 1 and scenario.data.rounds[0].date and scenario.period != "month":
                terms.append(DayEffects())
        return tuple(terms)

    def model(self, rows: Rows) -> Model:
        scenario = self.scenario
        table = scenario.population if isinstance(scenario.population, Population) else None
        return Model(rows, self.test, self.terms, scenario.data.columns, table)

    def fitted(self, model: Model) -> Posterior:
        """For a model other than the headline's, so a refusal says which results failed to fit."""
        if model not in self._fitted:
            try:
                self._fitted[model] = engines.prepare(model).posterior(self.prior)
            except Refusal as refusal:
                last = self.scenario.data.rounds[max(row.round for row in model.rows)].name
                where = f"This is about a part of the results, ending with {last!r}."
                raise Refusal(refusal.key, f"{refusal.message} {where}") from None
        return self._fitted[model]

    def on(self, rows: Rows) -> Posterior:
        """The same model and prior on other rows."""
        return self.fitted(self.model(rows))

    def pair(self, first: Rows, second: Rows) -> Pair:
        return engines.pair(self.model(first), self.model(second), self.prior, self.fitted)

    def estimate(self, prevalence: Distribution, rows: Rows | None = None) -> Estimate:
        """`rows` are those that it rests on, by default the headline's."""
        return estimate(prevalence, self.scenario.interval, self.rows if rows is None else rows)

    def estimate_on(self, rows: Rows) -> Estimate:
        return self.estimate(self.on(rows).prevalence, rows)


def fit_test(stated: beliefs.TestAccuracy | None) -> DiagnosticTest:
    if stated is None:
        return DiagnosticTest()

    def fit(name: str) -> float | BetaMixture:
        belief = getattr(stated, name)
        return (
            belief if isinstance(belief, float) else fit_prior((belief,), ("test_accuracy", name))
        )

    test = DiagnosticTest(fit("sensitivity"), fit("specificity"))
    useless = test.chance_of_useless
    if useless > 0.01:
        chance = f"there is a {useless:.0%} chance that " if useless < 0.995 else ""
        raise Refusal(
            ("test_accuracy",),
            f"As stated, {chance}sensitivity and specificity add up to 100% or less. Such a test "
            "is no better than chance and says nothing about prevalence. Check both figures: each "
            "is the share that the test gets right.",
        )
    return test
