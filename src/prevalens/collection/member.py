"""One area's findings, as a summary of many areas sees them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from prevalens.findings import CLOSE_CALL, Findings, Json, Urgency, as_published, present
from prevalens.questions.check import Check
from prevalens.questions.comparison import Comparison
from prevalens.questions.estimate import Estimate
from prevalens.questions.headline import Headline
from prevalens.questions.rounds import RoundAnswer, Series
from prevalens.questions.trend import Trend
from prevalens.scenario.data import Round
from prevalens.scenario.tally import Counts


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


def member_of(name: str, findings: Findings, recent: Sequence[Round]) -> Member:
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
