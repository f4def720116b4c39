"""The findings of every area, and of their total."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from prevalens.collection.flags import with_flags
from prevalens.collection.member import Member, member_of
from prevalens.findings import Findings, Json, heading, present
from prevalens.questions.rounds import IN_BRIEF, Series
from prevalens.questions.total import weighting_column
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, total


@dataclass(frozen=True)
class Abstract:
    """What a summary keeps of a total: its findings in brief but with every round, and its JSON."""

    findings: Findings
    results: Json

    @classmethod
    def of(cls, findings: Findings) -> Self:
        brief, series = findings.in_brief(), findings[Series]
        whole = replace(brief[Series], rounds=series.rounds)
        answers = {
            name: tuple(whole if isinstance(one, Series) else one for one in found)
            for name, found in brief.answers.items()
        }
        return cls(replace(brief, answers=answers), findings.json())


@dataclass(frozen=True)
class Collection:
    scenario: Scenario
    """Without its rows."""
    counts: Counts
    is_pooled: bool
    areas: Mapping[str, Member | None]
    """None where one has too few tests to be shown yet."""
    whole: Abstract | None = None
    """All of them together, unless that could not be fitted."""
    others: "tuple[Collection, ...]" = ()
    """The same results by each further column."""

    @property
    def breakdowns(self) -> "tuple[Collection, ...]":
        return (self, *self.others) if self.areas else ()

    @cached_property
    def total(self) -> Member | None:
        if self.whole is None:
            return None
        recent = self.scenario.data.rounds[-IN_BRIEF:]
        [judged] = with_flags([member_of("", self.whole.findings, recent)])
        return replace(judged, is_total=True)

    @property
    def weighted_by(self) -> str | None:
        """The column by whose populations the total is weighted."""
        return weighting_column(self.scenario, self.scenario.split_columns, self.is_pooled)

    @property
    def members(self) -> list[Member]:
        return [member for member in self.areas.values() if member]

    @property
    def waiting(self) -> list[str]:
        return [name for name, member in self.areas.items() if not member]

    def json(self) -> Json:
        if self.whole and not self.areas:
            return self.whole.results
        scenario = self.scenario
        breakdowns = [
            {"column": one.scenario.split_by, "splits": one._splits()}
            for one in (self, *self.others)
        ]
        about = present(
            split_by=scenario.split_by,
            unfinished=scenario.data.unfinished or None,
            total=self.whole and self.whole.results,
        )
        lists = {"splits": breakdowns[0]["splits"], "breakdowns": breakdowns}
        return heading(scenario, self.counts) | about | lists

    def _splits(self) -> list[Json]:
        return [
            member.json() if member else {"name": name, "withheld": True, "waiting": True}
            for name, member in self.areas.items()
        ]


def alone(whole: Abstract) -> Collection:
    """A condition that is not split."""
    found = whole.findings
    return Collection(found.scenario, found.counts, found.is_pooled, {}, whole)


def collect(scenario: Scenario, areas: Mapping[str, Findings | None]) -> Collection:
    """`scenario` is the disclosed one, for all areas together."""
    recent, rows = scenario.data.rounds[-IN_BRIEF:], scenario.data.rows
    judged = with_flags([member_of(name, found, recent) for name, found in areas.items() if found])
    members = dict.fromkeys(areas) | {member.name: member for member in judged}
    is_pooled = any(row.pool_size > 1 for row in rows)
    shown = scenario.disclosure and scenario.disclosure.shown
    counts = total([shown.total] if shown else rows)
    return Collection(scenario.without_rows(), counts, is_pooled, members)
