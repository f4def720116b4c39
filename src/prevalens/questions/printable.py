"""The counts that a question may print."""

from dataclasses import replace
from functools import cached_property
from itertools import chain

from prevalens.scenario.data import Rows
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import total


class Printable:
    """A disclosed scenario's results, with a range in place of any count that is too small."""

    def __init__(self, scenario: Scenario, rounds: list[Rows], headline: Rows) -> None:
        self._scenario, self._rounds, self._headline = scenario, rounds, headline
        self.shown = shown = scenario.disclosure.shown if scenario.disclosure else None
        """Set where the model has groups, whose rows are true and so may not be printed."""
        self.counts = total([shown.total] if shown else scenario.data.rows)

    @cached_property
    def rounds(self) -> list[Rows]:
        if not self.shown:
            return self._rounds
        pairs = zip(self.shown.rounds, self._rounds)
        return [(row,) if total([row]).is_range else rows for row, rows in pairs]

    @cached_property
    def headline(self) -> Rows:
        if self.shown and self._scenario.over_time != "steady":
            return self.rounds[-1]
        return (self.shown.total,) if self.shown and self.counts.is_range else self._headline

    def as_separate_rounds(self) -> Scenario:
        """The scenario with each round on its own, up to the last that has tests."""
        data, disclosure = self._scenario.data, self._scenario.disclosure
        end = 1 + max(index for index, rows in enumerate(self._rounds) if total(rows).tested)
        data = replace(data, rounds=data.rounds[:end], rows=tuple(chain(*self.rounds[:end])))
        if disclosure and self.shown:
            shown = replace(self.shown, rounds=self.shown.rounds[:end])
            disclosure = replace(disclosure, shown=shown)
        changes = {"over_time": "separate", "data": data, "disclosure": disclosure}
        return self._scenario.model_copy(update=changes)
