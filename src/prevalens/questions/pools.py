"""The conventional figures for pooled samples."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from prevalens.findings import Finding, Json, attributes
from prevalens.inference.likelihood import PoolCounts
from prevalens.questions.analysis import Analysis
from prevalens.questions.pool_likelihood import maximum_likelihood
from prevalens.questions.question import Question
from prevalens.scenario.data import Row
from prevalens.scenario.tally import Counts, RawShare, total


@dataclass(frozen=True)
class Pools(Finding):
    """As is the convention, both rates take the test to be perfect."""

    counts: Counts
    """Of pools."""
    individuals: int
    smallest: int
    largest: int
    maximum_likelihood: float | None
    """None when every pool is positive, for the likelihood then rises all the way to 100%."""

    @property
    def minimum_infection_rate(self) -> RawShare:
        """Positive pools over individuals: one infected in each."""
        return Counts(self.individuals, self.counts.positive).share or 0.0

    def json(self) -> Json:
        counts, least = self.counts.json(), self.minimum_infection_rate
        rate = "minimum_infection_rate" + "_range" * self.counts.is_range
        found = attributes(self, "individuals", "smallest", "largest", "maximum_likelihood")
        found[rate] = list(least) if isinstance(least, tuple) else least
        return {"pools": {"pools": counts.pop("tested")} | counts | found}


def answer(analysis: Analysis) -> Iterator[Pools]:
    if analysis.fit.model.is_pooled:
        yield describe_pools(analysis.printable.headline)


def describe_pools(rows: Sequence[Row]) -> Pools:
    counts = PoolCounts(rows)
    sizes = counts.sizes or [1]
    individuals = sum(row.tested * row.pool_size for row in rows)
    return Pools(
        counts=total(rows),
        individuals=individuals,
        smallest=sizes[0],
        largest=sizes[-1],
        maximum_likelihood=maximum_likelihood(rows) if counts.negative.any() else None,
    )


QUESTION = Question(answer)
