"""How many members of a population with a known head count are infected."""

from collections.abc import Iterator
from dataclasses import dataclass

from prevalens.findings import Finding, Json, attributes
from prevalens.inference.head_count import InfectedShare, individuals_tested
from prevalens.questions.analysis import Analysis
from prevalens.questions.histogram import Histogram
from prevalens.questions.question import Question

_BARS = 60


@dataclass(frozen=True)
class Cases(Finding):
    population: int
    members_tested: int
    """Singly or in pools; under `separate` or `trend`, in the latest round."""
    mean: float
    lower: int
    upper: int
    none: float
    """The chance that nobody is infected."""
    histogram: Histogram

    def json(self) -> Json:
        return {"cases": attributes(self, "mean", "lower", "upper", "none")}


def answer(analysis: Analysis) -> Iterator[Cases]:
    share = analysis.headline(analysis.posterior, analysis.rows)
    if isinstance(share, InfectedShare):
        yield count_cases(share, individuals_tested(analysis.fit.model), analysis.scenario.interval)


def count_cases(share: InfectedShare, members_tested: int, interval: float) -> Cases:
    count, tail = share.count, (1 - interval) / 2
    first, last = count.quantile(min(tail, 0.001)), count.quantile(1 - min(tail, 0.001))
    return Cases(
        population=share.population,
        members_tested=members_tested,
        mean=count.mean,
        lower=count.quantile(tail),
        upper=count.quantile(1 - tail),
        none=float(count.cdf(0)),
        histogram=Histogram.of(count.cdf, first, last, _BARS),
    )


QUESTION = Question(answer)
