"""What does the survey's design alone say, and what are its tests worth?"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Self

from prevalens.findings import Finding, Json, present
from prevalens.inference.survey.effective import (
    DesignBased,
    design_based,
    effective_size,
    rests_on_assumption,
)
from prevalens.questions.analysis import Analysis
from prevalens.questions.question import Question
from prevalens.scenario.tally import Counts, total


@dataclass(frozen=True)
class Survey(Finding):
    """Of the results that the headline is about."""

    figures: DesignBased
    counts: Counts
    effective_tests: float | None
    """None where the headline does not rest on effective counts."""
    is_assumed: bool
    """Whether they rest on an assumed correlation."""
    weighting_effect: float
    """Kish's: the design effect of unequal weights alone."""
    clusters: int
    """0 where each individual is a sampling unit."""
    strata: int
    lonely_strata: tuple[str, ...]

    def json(self) -> Json:
        return design_json(self.figures) | present(effective_tests=self.effective_tests)

    def in_brief(self) -> Self:
        return self


def design_json(figures: DesignBased | None) -> Json:
    return present(design_based=figures and present(**asdict(figures)))


def answer(analysis: Analysis) -> Iterator[Survey]:
    sample = analysis.sampling.sample
    share, counts = analysis.sampling.share, total(analysis.printable.headline)
    if not (sample and share) or counts.is_range:
        return
    is_effective = analysis.fit.model.design is not None
    strata = sample.strata
    yield Survey(
        figures=design_based(share, analysis.scenario.interval),
        counts=counts,
        effective_tests=float(effective_size(share)) if is_effective else None,
        is_assumed=is_effective and rests_on_assumption(share),
        weighting_effect=share.tested / share.kish_size,
        clusters=0 if sample.cluster is None else int(sample.cluster.max()) + 1,
        strata=len(strata),
        lonely_strata=tuple(name for name, n in zip(strata, sample.units) if name and n == 1),
    )


QUESTION = Question(answer)
