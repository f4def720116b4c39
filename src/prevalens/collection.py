"""Collection: the findings of a split scenario's areas, judged together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from prevalens.findings import CLOSE_CALL, Findings, Json, Urgency, as_published, heading, present
from prevalens.inference.classical import holm
from prevalens.questions.check import Check
from prevalens.questions.comparison import Comparison
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Headline
from prevalens.questions.rounds import IN_BRIEF, RoundAnswer, Series
from prevalens.scenario.data import Round
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, total

FALSE_ALARM = 0.05
"""The chance of flagging any change, when no area has changed."""


@dataclass(frozen=True)
class Member:
    """One area: its own findings, set against the rounds that all areas share."""

    name: str
    findings: Findings
    counts: Counts | None
    """Behind its estimate; None if it has nothing current to show."""
    has_latest: bool
    history: tuple[float | None, ...]
    flag: int | None = None
    """1 or -1 for a change that stands out among all areas; None if it could not be compared."""

    @cached_property
    def estimate(self) -> Estimate:
        return self.findings[Headline].estimates.advised

    @cached_property
    def can_be_judged(self) -> bool:
        """Whether it may be ranked, or counted in a claim about every area."""
        return self.counts is not None and self.findings[Headline].has_tests

    @cached_property
    def needs_action(self) -> bool:
        return any(finding.urgency is Urgency.ACTION for finding in self.findings)

    @cached_property
    def warnings(self) -> list[str]:
        """Those on its whole page, and not on one call."""
        return [warning for warning in self.findings.warnings if warning != CLOSE_CALL]

    @property
    def bound(self) -> str | None:
        return "lower" if self.estimate.quoted is None else None

    @property
    def direction(self) -> int:
        """The change that its own page reports."""
        return self.change.direction if self.change else 0

    @cached_property
    def change(self) -> Comparison | None:
        return self.findings[Series].change

    @cached_property
    def failed_checks(self) -> list[str]:
        checks = self.findings.all(Check) if self.counts else []
        return [str(check.name) for check in checks if not check.passed]

    def json(self) -> Json:
        own, history = self.findings.json(), list(self.history) if len(self.history) > 1 else None
        return present(
            name=self.name,
            withheld=self.findings.counts.is_range or None,
            data=own["data"],
            counts=self.counts and self.counts.json(),
            no_latest_data=not self.has_latest,
            **{key: own.get(key) for key in ("prevalence", "change", "thresholds", "decisions")},
            **as_published(present(history=history), self.findings.scenario),
            failed_checks=self.failed_checks,
            flag=self.flag,
        )


@dataclass(frozen=True)
class Collection:
    scenario: Scenario
    """Without its rows."""
    counts: Counts
    is_pooled: bool
    areas: Mapping[str, Member | None]
    """None where one has too few tests to be shown yet."""

    @property
    def members(self) -> list[Member]:
        return [member for member in self.areas.values() if member]

    @property
    def waiting(self) -> list[str]:
        return [name for name, member in self.areas.items() if not member]

    def json(self) -> Json:
        splits = [
            member.json() if member else {"name": name, "withheld": True, "waiting": True}
            for name, member in self.areas.items()
        ]
        scenario = self.scenario
        about = present(split_by=scenario.split_by, unfinished=scenario.data.unfinished or None)
        return heading(scenario, self.counts) | about | {"splits": splits}


def collect(scenario: Scenario, areas: Mapping[str, Findings | None]) -> Collection:
    """`scenario` is the disclosed one, for all areas together."""
    recent, rows = scenario.data.rounds[-IN_BRIEF:], scenario.data.rows
    members = {
        name: _member(name, found, recent) if found else None for name, found in areas.items()
    }
    compared = [
        (m, m.change)
        for m in members.values()
        if m and m.change and m.can_be_judged and m.has_latest
    ]
    flagged = holm([change.p_value for _, change in compared], FALSE_ALARM)
    for (member, change), is_flagged in zip(compared, flagged):
        stands_out = is_flagged and change.direction == change.counts_direction
        members[member.name] = replace(member, flag=change.direction * stands_out)
    is_pooled = any(row.pool_size > 1 for row in rows)
    shown = scenario.disclosure and scenario.disclosure.shown
    counts = total([shown.total] if shown else rows)
    return Collection(scenario.without_rows(), counts, is_pooled, members)


def _member(name: str, findings: Findings, recent: Sequence[Round]) -> Member:
    own = {one.round: one for one in findings[Series].rounds}
    rounds = [own.get(each, RoundAnswer(each, Counts(), None)) for each in recent]
    latest, is_steady = rounds[-1].counts, findings.scenario.over_time == "steady"
    counts = findings.counts if is_steady else latest
    return Member(
        name,
        findings,
        counts if counts.tested else None,
        has_latest=latest.tested > 0,
        history=tuple(_height(one, is_steady) for one in rounds),
    )


def _height(one: RoundAnswer, is_steady: bool) -> float | None:
    """A running estimate shows no trend, so steady rounds are drawn raw."""
    if not one.counts.tested:
        return None
    return one.prevalence.quoted if one.prevalence and not is_steady else one.counts.order
