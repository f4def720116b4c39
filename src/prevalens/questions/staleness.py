"""Has this area no results for the round that the others have reached?"""

from collections.abc import Iterator
from dataclasses import dataclass

from prevalens.findings import Finding, Json
from prevalens.questions.analysis import Analysis
from prevalens.questions.question import Question
from prevalens.scenario.data import Round

STALE = "stale"


@dataclass(frozen=True)
class Stale(Finding):
    missed: Round

    @property
    def warnings(self) -> tuple[str, ...]:
        return (STALE,)

    def json(self) -> Json:
        return {"no_latest_data": True}


def answer(analysis: Analysis) -> Iterator[Stale]:
    if missed := analysis.scenario.data.missed:
        yield Stale(missed)


QUESTION = Question(answer)
