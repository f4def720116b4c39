"""What was done so that no small count is published?"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from prevalens.findings import Finding, Json, present
from prevalens.questions.analysis import Analysis
from prevalens.questions.question import Question
from prevalens.scenario.disclosed import Disclosure
from prevalens.scenario.tally import total


@dataclass(frozen=True)
class SmallCounts(Finding):
    disclosure: Disclosure
    has_ranges: bool
    set_aside: tuple[str, ...]
    """Columns that the headline does not allow for, as its whole count is a range."""

    def json(self) -> Json:
        return present(
            merged_rounds=[one.name for one in self.disclosure.merged],
            waiting_rounds=[one.name for one in self.disclosure.waiting],
            not_modelled=list(self.set_aside),
        )

    def in_brief(self) -> Self:
        return self


def answer(analysis: Analysis) -> Iterator[SmallCounts]:
    scenario, shown = analysis.scenario, analysis.printable.shown
    if done := scenario.disclosure:
        has_ranges = shown.withholds if shown else analysis.printable.counts.is_range
        design = scenario.weights, scenario.strata, *scenario.clusters, *scenario.adjust_for
        design += tuple(scenario.tests or ())
        set_aside = tuple(filter(None, design)) if total(analysis.headline_rows).is_range else ()
        if has_ranges or done.merged or done.waiting:
            yield SmallCounts(done, has_ranges, set_aside)


QUESTION = Question(answer)
