"""How common is it?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from prevalens.findings import Finding, Json
from prevalens.inference.distribution import Distribution
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate
from prevalens.questions.question import Question
from prevalens.questions.views import Views
from prevalens.scenario.tally import Counts, total


@dataclass(frozen=True)
class Headline(Finding):
    estimates: Views[Estimate]
    counts: Counts
    """Of the results that it is about."""
    has_tests: bool
    prior: Estimate
    prior_is_vague: bool
    is_few: bool
    """Whether there are fewer results than `min_tested`."""
    is_saturated: bool
    """Whether pools are too large to set an upper limit."""

    @property
    def estimate(self) -> Estimate:
        return self.estimates.own

    @property
    def data_alone(self) -> Estimate | None:
        """The estimate under a uniform prior, unless that fit did not converge."""
        return self.estimates.alternatives.get("uniform")

    @property
    def has_enough(self) -> bool:
        return self.has_tests and not self.is_few

    @property
    def is_informative(self) -> bool:
        return self.has_enough and not self.is_saturated

    def json(self) -> Json:
        own = {"prior": self.prior.json(), "prevalence": self.estimate.json()}
        return self.estimates.json(own, lambda other: {"prevalence": other.json()})

    def in_brief(self) -> Self:
        return self


@dataclass(frozen=True)
class Densities(Finding):
    """The distributions behind the Headline, to be drawn."""

    prevalence: Views[Distribution]
    prior: Distribution


def answer(analysis: Analysis) -> Iterator[Finding]:
    headlines = analysis.headlines()
    estimates = headlines.map(lambda found: analysis.quoter.estimate(*found))
    is_pooled = all(row.pool_size > 1 for row in analysis.rows if row.tested)
    yield Headline(
        estimates=estimates,
        counts=total(analysis.printable.headline),
        has_tests=analysis.has_tests,
        prior=analysis.quoter.estimate(analysis.prior, ()),
        prior_is_vague=analysis.prior_is_vague and analysis.prior.is_single,
        is_few=analysis.quoter.restraint().is_few,
        is_saturated=is_pooled and estimates.own.bound == "lower",
    )
    yield Densities(headlines.map(lambda found: found[0]), analysis.prior)


def headline_of(analysis: Analysis) -> Headline:
    return next(found for found in analysis.found(answer) if isinstance(found, Headline))


QUESTION = Question(answer)
