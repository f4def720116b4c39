"""How was the model fitted?"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from prevalens.findings import Finding, Json, present
from prevalens.inference.posterior import Diagnostics
from prevalens.questions.analysis import Analysis
from prevalens.questions.question import Question


@dataclass(frozen=True)
class Computation(Finding):
    diagnostics: Diagnostics | None
    """If any of it was by sampling, be that only each cluster's own estimate."""
    is_headline_sampled: bool

    def json(self) -> Json:
        return present(sampler=self.diagnostics and asdict(self.diagnostics))


def answer(analysis: Analysis) -> Iterator[Computation]:
    yield Computation(analysis.diagnostics, bool(analysis.posterior.diagnostics))


QUESTION = Question(answer)
