"""A collection for each of several conditions."""

from dataclasses import dataclass
from functools import cached_property

from prevalens.collection.areas import Collection
from prevalens.findings import Findings, Json, heading
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts


@dataclass(frozen=True)
class Bulletin:
    scenario: Scenario
    conditions: tuple[Collection, ...]
    """Each is titled by its name. One that is not split has a total and no areas."""

    @cached_property
    def latest(self) -> Collection:
        """The condition whose results go on longest."""
        return max(self.conditions, key=_reach)

    @property
    def is_pooled(self) -> bool:
        return self.conditions[0].is_pooled

    def is_behind(self, condition: Collection) -> bool:
        rounds = condition.scenario.data.rounds
        return bool(rounds) and _reach(condition) < _reach(self.latest)

    def json(self) -> Json:
        shared = heading(self.scenario, Counts())
        del shared["data"]
        named = [{"name": one.scenario.title} | one.json() for one in self.conditions]
        return shared | {"conditions": named}


def _reach(condition: Collection) -> int:
    rounds = condition.scenario.data.rounds
    return rounds[-1].date.toordinal() if rounds and rounds[-1].date else 0


Reported = Findings | Collection | Bulletin
"""All that a report can be about."""
