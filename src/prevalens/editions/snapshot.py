"""A report's published counts, calls and forecasts, in the form that editions store.

Every later release must read these, so a field may be added, with a default, but never changed.
"""

import datetime
import json
from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

from pydantic import BaseModel, ConfigDict

from prevalens.collection.bulletin import Bulletin, Reported
from prevalens.collection.member import Member
from prevalens.findings import Findings, Json, present
from prevalens.questions.decisions import DecisionFinding
from prevalens.questions.forecasts import Forecasts
from prevalens.questions.freedom import Detection
from prevalens.questions.rounds import Series
from prevalens.questions.thresholds import ThresholdFinding
from prevalens.scenario.data import Data
from prevalens.scenario.model import Keys, Scenario
from prevalens.scenario.ranges import bounds

_SETTINGS = {*Keys.model_fields, "title", "over_time", "population", "min_count", "asked"} - {
    "draft"
}


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    def encoded(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode() + b"\n"


class PublishedCount(Stored):
    """Of `tested`, from `low` to `high` were positive. They differ where the count is withheld."""

    tested: int
    low: int
    high: int

    @property
    def share(self) -> float | None:
        return self.low / self.tested if self.tested and self.low == self.high else None

    def published(self) -> Json:
        if self.low == self.high:
            return {"tested": self.tested, "positive": self.low}
        return {"tested": self.tested, "withheld": True, "positive_range": [self.low, self.high]}


class PublishedCall(Stored):
    """A rule's verdict on a `level`, a request for a `resource`, or a claim of freedom."""

    kind: Literal["above", "below", "resource", "freedom"]
    level: float = 0
    resource: str = ""
    verdict: Literal["met", "not_met", "unclear", "enough", "not_enough"]
    request: int = 0

    @property
    def name(self) -> str:
        if self.kind in ("above", "below"):
            return f"{self.kind} {100 * self.level:.10g}%"
        return self.resource or self.kind

    @property
    def outcome(self) -> str:
        return f"request {self.request}" if self.request else self.verdict


class PublishedForecast(Stored):
    """The 95% range of the share that would be positive in a round still to come."""

    ahead: int
    date: datetime.date | None
    lower: float
    upper: float


class Snapshot(Stored):
    fingerprint: str
    settings: dict[str, str]
    """A hash of each key that is not at its default. Not every value was published."""
    rounds: dict[str, datetime.date | None]
    """Their dates, by name."""
    unfinished: str | None = None
    has_shifted: bool = False
    """Whether it is a total that has moved with which areas reported."""
    counts: dict[str, PublishedCount] = {}
    calls: tuple[PublishedCall, ...] = ()
    forecasts: tuple[PublishedForecast, ...] = ()
    parts: dict[str, "Snapshot"] = {}
    """The reports that this one summarises, by name."""


def snapshot(found: Reported) -> Snapshot:
    if isinstance(found, Findings):
        return _single(found)
    if isinstance(found, Bulletin):
        conditions = {one.scenario.title: snapshot(one) for one in found.conditions}
        return _summary(found.scenario, found.latest.scenario.data, conditions, None)
    if found.whole and not found.areas:
        return _single(found.whole.findings)
    parts = {member.name: _member(member) for member in found.members}
    for other in found.others:
        parts |= {f"{other.scenario.split_by} {one.name}": _member(one) for one in other.members}
    total = _member(found.total) if found.total else None
    return _summary(found.scenario, found.scenario.data, parts, total)


def _single(findings: Findings) -> Snapshot:
    data, counts = findings.scenario.data, {}
    for one in findings[Series].rounds:
        low, high = bounds(one.counts.positive)
        counts[one.round.name] = PublishedCount(tested=one.counts.tested, low=low, high=high)
    return Snapshot(
        fingerprint=findings.fingerprint,
        settings=_settings(findings.scenario),
        rounds={one.name: one.date for one in data.rounds},
        unfinished=data.rounds[-1].name if data.unfinished else None,
        has_shifted=data.has_shifted,
        counts=counts,
        calls=tuple(_calls(findings)),
        forecasts=tuple(_forecasts(findings)),
    )


def _member(member: Member) -> Snapshot:
    """An overview makes no call for an area that has nothing current to show."""
    own = _single(member.findings)
    return own if member.counts else own.model_copy(update={"calls": ()})


def _summary(
    scenario: Scenario, data: Data, parts: dict[str, Snapshot], total: Snapshot | None
) -> Snapshot:
    settings = _settings(scenario)
    if len(scenario.split_columns) > 1:
        settings["split_by"] = _hash(scenario.split_columns)
    if scenario.boundaries:
        settings["map"] = _hash(repr(scenario.boundaries))
    fingerprints = {name: part.fingerprint for name, part in parts.items()}
    fingerprint = _hash([settings, total and total.fingerprint, fingerprints])
    own = {"fingerprint": fingerprint, "settings": settings, "parts": parts}
    if total:
        return total.model_copy(update=own)
    return Snapshot.model_validate({"rounds": {one.name: one.date for one in data.rounds}, **own})


def _settings(scenario: Scenario) -> dict[str, str]:
    keys = scenario.model_dump(mode="json", include=_SETTINGS, exclude_defaults=True)
    keys |= keys.pop("asked", {}) | present(rounds=scenario.data.reading or None)
    return {key: _hash(value) for key, value in keys.items()}


def _hash(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]


def _calls(findings: Findings) -> Iterator[PublishedCall]:
    for decision in findings.all(DecisionFinding):
        found = decision.own
        yield PublishedCall(
            kind="resource",
            resource=found.asked.resource,
            verdict="enough" if found.enough else "not_enough",
            request=found.request,
        )
    for claim in findings.all(Detection):
        yield PublishedCall(kind="freedom", verdict="met" if claim.met else "not_met")
    for threshold in findings.all(ThresholdFinding):
        rule = threshold.own
        if rule.verdict:
            asked = rule.asked
            yield PublishedCall(kind=asked.side, level=asked.level, verdict=rule.verdict.value)


def _forecasts(findings: Findings) -> Iterator[PublishedForecast]:
    for one in (one for found in findings.all(Forecasts) for one in found.rounds if one.observed):
        lower, *_, upper = one.observed
        date = one.round.date if one.round else None
        yield PublishedForecast(ahead=one.ahead, date=date, lower=lower, upper=upper)
