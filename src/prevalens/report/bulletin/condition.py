"""One condition of a bulletin, with the words and links that are its own."""

from dataclasses import dataclass, replace
from functools import cached_property

from prevalens.collection.areas import Collection
from prevalens.findings import Urgency
from prevalens.report.document import Item
from prevalens.report.links import Links
from prevalens.report.overview import points, total
from prevalens.report.overview.areas import cautions
from prevalens.report.phrasebook import Phrasebook

_MOST_NAMED = 8
"""In one sentence. The map and the table of areas have them all."""


@dataclass(frozen=True)
class ConditionView:
    found: Collection
    links: Links
    say: Phrasebook
    is_behind: bool
    """Whether its results stop before those of another condition."""

    @property
    def name(self) -> str:
        return self.found.scenario.title

    @cached_property
    def calls(self) -> list[Item]:
        """For the total and for each breakdown, the most urgent first."""
        return points.verdicts(self.found, self.say, _MOST_NAMED)

    @property
    def actions(self) -> list[Item]:
        return [point for point in self.calls if point.urgency is Urgency.ACTION]

    @cached_property
    def behind(self) -> str:
        rounds = self.found.scenario.data.rounds
        return (
            self.say("bulletin.behind", round=self.say.round(rounds[-1])) if self.is_behind else ""
        )

    @cached_property
    def cautions(self) -> str:
        """On its headline, to go in brackets."""
        whole = self.found.total
        if not whole:
            return self.behind
        lacks = (
            total.left_out(self.found, whole) if whole.findings.scenario.data.has_shifted else []
        )
        without = self.say.when(lacks, "bulletin.without", names=self.say.listing(lacks))
        own = cautions(whole.warnings, self.say)
        return self.say.series(filter(None, [self.behind, without, own]))

    def labelled(self, point: Item) -> Item:
        """A point that stands among those of other conditions."""
        name = self.say.aside(self.name, self.behind)
        return replace(point, lead=self.say("bulletin.point", name=name, lead=point.lead))
