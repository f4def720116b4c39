"""What did allowing for clusters and groups do to the headline?"""

from collections.abc import Iterator
from dataclasses import dataclass

from prevalens.findings import Finding, Json
from prevalens.inference.model import Model
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate
from prevalens.questions.question import Question


@dataclass(frozen=True)
class Unadjusted(Finding):
    """The step between raw and adjusted: the headline's rows as one simple sample."""

    prevalence: Estimate

    def json(self) -> Json:
        return {"unadjusted": self.prevalence.json()}


def answer(analysis: Analysis) -> Iterator[Unadjusted]:
    if analysis.fit.model.description.columns:
        rows = analysis.printable.headline
        simple = analysis.fits.posterior(Model(rows, analysis.test))
        yield Unadjusted(analysis.quoter.estimate(simple.prevalence, rows))


QUESTION = Question(answer)
