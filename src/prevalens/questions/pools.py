"""The conventional figures for pooled samples."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from prevalens.findings import Finding, Json, present
from prevalens.inference.likelihood import PoolCounts
from prevalens.questions.analysis import Analysis
from prevalens.questions.pool_likelihood import maximum_likelihood
from prevalens.questions.question import Question
from prevalens.scenario.data import Row


@dataclass(frozen=True)
class Pools(Finding):
    """As is the convention, both rates take the test to be perfect."""

    pools: int
    positive: int
    individuals: int
    smallest: int
    largest: int
    maximum_likelihood: float | None
    """None when every pool is positive, for the likelihood then rises all the way to 100%."""
    minimum_infection_rate: float
    """Positive pools over individuals: one infected in each."""

    def json(self) -> Json:
        return {"pools": present(**asdict(self))}


def answer(analysis: Analysis) -> Iterator[Pools]:
    if analysis.fit.model.is_pooled:
        yield describe_pools(analysis.headline_rows)


def describe_pools(rows: Sequence[Row]) -> Pools:
    counts = PoolCounts(rows)
    sizes = counts.sizes or [1]
    individuals = sum(row.tested * row.pool_size for row in rows)
    positive = int(counts.positive.sum())
    return Pools(
        pools=int(counts.tested.sum()),
        positive=positive,
        individuals=individuals,
        smallest=sizes[0],
        largest=sizes[-1],
        maximum_likelihood=maximum_likelihood(rows) if counts.negative.any() else None,
        minimum_infection_rate=positive / max(individuals, 1),
    )


QUESTION = Question(answer)
