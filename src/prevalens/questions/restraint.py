"""What a default prior must not be left to say, when the results themselves say little.

Under a flat prior, 0 of 30 has a mean of 3%, and one negative test makes "above 2%" 96% sure.
Nobody believed either, so with no stated prior neither is reported.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Self

from scipy.special import bdtr, bdtrc

from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.survey.design import SurveyDesign, with_tests
from prevalens.scenario.data import Row
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import total

Bound = Literal["lower", "upper"]
SETTLED = 0.001
"""An exact binomial test with a smaller p overrules `min_tested`."""


@dataclass(frozen=True)
class Restraint:
    bound: Bound | None = None
    """The only limit that the results set: upper with no positives, lower with no negatives."""
    is_few: bool = False
    """Whether fewer than `min_tested` individuals, and not everyone, were tested."""
    rows: Sequence[Row] = ()
    test: DiagnosticTest = DiagnosticTest()

    @classmethod
    def on(cls, rows: Sequence[Row], scenario: Scenario, test: DiagnosticTest) -> Self:
        if scenario.has_prior:
            return cls()
        counts, individuals = total(rows), sum(row.tested * row.pool_size for row in rows)
        bound: Bound | None = None
        if counts.tested and 0 in (counts.positive, counts.negative):
            bound = "upper" if counts.positive == 0 else "lower"
        is_few = individuals < scenario.min_tested and individuals != scenario.head_count
        if (worth := _worth(rows)) and worth.tested < scenario.min_tested:
            return cls(bound, True, (worth,), test)
        return cls(bound, is_few, rows, test)

    def allows(self, level: float, is_above: bool) -> bool:
        """Whether prevalence may be said to be on that side of the level."""
        if self.bound == ("upper" if is_above else "lower"):
            return False
        return not self.is_few or self._p_value(level, is_above) < SETTLED

    def _p_value(self, level: float, is_above: bool) -> float:
        """Of results this far to that side, with any doubt about sizes or counts against them."""
        counts, (sensitivity, specificity) = total(self.rows), self.test.means
        sizes = [row.pool_size for row in self.rows] or [1]
        clear = (1 - level) ** (max(sizes) if is_above else min(sizes))
        chance = sensitivity * (1 - clear) + (1 - specificity) * clear
        least, most = bounds(counts.positive)
        if is_above:
            return float(bdtrc(least - 1, counts.tested, chance))
        return float(bdtr(most, counts.tested, chance))


def _worth(rows: Sequence[Row]) -> Row | None:
    """Weighted tests by Kish's formula: one with a large weight can be most of the answer."""
    tested = with_tests(rows)
    if not (tested and all(row.weights for row in tested)):
        return None
    share, size, _ = SurveyDesign().sample(tested).weighted()
    return Row(0, round(size), round(round(size) * share))


UNRESTRAINED = Restraint()
