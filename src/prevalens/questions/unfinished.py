"""Does the latest round lack days that the earlier ones usually have?"""

from collections.abc import Iterator
from dataclasses import dataclass

from prevalens.findings import Finding, Json
from prevalens.questions.analysis import Analysis
from prevalens.questions.question import Question
from prevalens.questions.same_days import has_days

UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Unfinished(Finding):
    is_compared: bool
    """Whether it could be set against the same days of earlier rounds."""

    @property
    def warnings(self) -> tuple[str, ...]:
        return (UNFINISHED,)

    def json(self) -> Json:
        return {UNFINISHED: True}


def answer(analysis: Analysis) -> Iterator[Unfinished]:
    if analysis.scenario.data.unfinished:
        yield Unfinished(has_days(analysis.scenario))


QUESTION = Question(answer)
