"""The findings of several reports, judged together: areas, and a bulletin of conditions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import erfc, sqrt
from typing import Self

from prevalens.findings import CLOSE_CALL, Findings, Json, Urgency, as_published, heading, present
from prevalens.inference.classical import holm
from prevalens.questions.check import Check
from prevalens.questions.comparison import Comparison
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Headline
from prevalens.questions.rounds import IN_BRIEF, RoundAnswer, Series
from prevalens.questions.total import weighting_column
from prevalens.questions.trend import Trend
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
    course: int | None = None
    """Its direction over the longer view, if it has one, or else its change: 2 or -2 if that stands
    out among all areas, 1 or -1 if only its own page reports it, and None if it was not judged."""
    is_total: bool = False

    @cached_property
    def trend(self) -> Trend | None:
        return self.findings.get(Trend)

    @cached_property
    def estimate(self) -> Estimate:
        return self.findings[Headline].estimate

    @cached_property
    def can_be_judged(self) -> bool:
        """Whether it may be ranked, or counted in a claim about every area."""
        return self.counts is not None and self.findings[Headline].has_enough

    @cached_property
    def speaks_of_change(self) -> bool:
        """Whether its own report does, as one that claims freedom does not."""
        return "rounds" not in self.findings.displaced

    @cached_property
    def needs_action(self) -> bool:
        return any(finding.urgency is Urgency.ACTION for finding in self.findings)

    @cached_property
    def warnings(self) -> list[str]:
        """Those on its whole page, and not on one call."""
        return [warning for warning in self.findings.warnings if warning != CLOSE_CALL]

    @property
    def is_waiting(self) -> bool:
        """Whether its latest results are too few to be published yet."""
        held = self.findings.scenario.disclosure
        return bool(held and held.waiting and not self.has_latest)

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
        counts = self.findings.pooled.counts if self.findings.pooled else self.counts
        return present(
            name=self.name,
            withheld=self.findings.counts.is_range or None,
            data=own["data"],
            counts=counts and counts.json(),
            no_latest_data=not self.has_latest,
            **{
                key: own.get(key)
                for key in (
                    "prevalence",
                    "design_based",
                    "change",
                    "trend",
                    "thresholds",
                    "decisions",
                    "latest_round",
                )
            },
            **as_published(present(history=history), self.findings.scenario),
            failed_checks=self.failed_checks,
            flag=self.flag,
        )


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
        [judged] = _judged([_member("", self.whole.findings, recent)])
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


def alone(whole: Abstract) -> Collection:
    """A condition that is not split."""
    found = whole.findings
    return Collection(found.scenario, found.counts, found.model.is_pooled, {}, whole)


def collect(scenario: Scenario, areas: Mapping[str, Findings | None]) -> Collection:
    """`scenario` is the disclosed one, for all areas together."""
    recent, rows = scenario.data.rounds[-IN_BRIEF:], scenario.data.rows
    judged = _judged([_member(name, found, recent) for name, found in areas.items() if found])
    members = dict.fromkeys(areas) | {member.name: member for member in judged}
    is_pooled = any(row.pool_size > 1 for row in rows)
    shown = scenario.disclosure and scenario.disclosure.shown
    counts = total([shown.total] if shown else rows)
    return Collection(scenario.without_rows(), counts, is_pooled, members)


def _judged(members: Sequence[Member]) -> list[Member]:
    """With each one's `flag` and `course`, which allow for how many are compared."""
    judged = {member.name: member for member in members}
    is_alone = len(members) == 1
    current = [member for member in members if member.can_be_judged and member.has_latest]
    changes = [(member, member.change) for member in current if member.change]
    flagged = holm([change.p_value for _, change in changes], FALSE_ALARM)
    for (member, change), is_flagged in zip(changes, flagged):
        flag = change.direction * (is_flagged and change.direction == change.counts_direction)
        course = None if member.trend else change.direction * (1 + bool(flag or is_alone))
        judged[member.name] = replace(member, flag=flag, course=course)
    moves = [(m.name, m.trend.movement) for m in current if m.trend and m.trend.movement]
    # Draws say little of so far a tail, so the difference is taken to be normal.
    tails = [
        erfc(abs(d.mean) / max(d.sd, 1e-300) / sqrt(2)) for d in (m.difference for _, m in moves)
    ]
    for (name, movement), is_flagged in zip(moves, holm(tails, FALSE_ALARM)):
        stands_out = is_flagged or is_alone
        judged[name] = replace(judged[name], course=movement.direction * (1 + stands_out))
    return list(judged.values())


def _member(name: str, findings: Findings, recent: Sequence[Round]) -> Member:
    own = {one.round: one for one in findings[Series].rounds}
    rounds = [own.get(each, RoundAnswer(each, Counts(), None)) for each in recent]
    latest = rounds[-1].counts if rounds else Counts()
    is_steady = findings.scenario.over_time == "steady"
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
    quoted = one.prevalence.quoted if one.prevalence and not is_steady else None
    return one.counts.order if quoted is None else quoted
