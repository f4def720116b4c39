"""What is new, revised or decided otherwise, between two snapshots of one report."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter
from typing import TypeVar

from prevalens.editions.snapshot import PublishedCall, PublishedCount, Snapshot
from prevalens.findings import Json

PartPath = tuple[str, ...]
"""The names that lead from a summary down to one of its parts; empty for the report itself."""


@dataclass(frozen=True)
class Revision:
    round: str
    was: PublishedCount
    now: PublishedCount
    place: PartPath = ()

    def json(self) -> Json:
        name = ": ".join([*self.place, self.round])
        return {"name": name, "was": self.was.published(), "now": self.now.published()}


@dataclass(frozen=True)
class ChangedCall:
    was: PublishedCall
    now: PublishedCall
    place: PartPath = ()
    has_shifted: bool = False
    """Whether it is a total's, and other areas reported this time."""

    def json(self) -> Json:
        name = ": ".join([*self.place, self.now.name])
        return {"name": name, "was": self.was.outcome, "now": self.now.outcome}


@dataclass(frozen=True)
class CheckedForecast:
    is_within: bool
    place: PartPath = ()


@dataclass(frozen=True)
class SinceLast:
    """A summary's lists hold its own entries and those of all its parts."""

    edition: int
    new_rounds: Sequence[str]
    dropped_rounds: Sequence[str]
    revisions: Sequence[Revision]
    changed_settings: Sequence[str]
    changed_calls: Sequence[ChangedCall]
    forecasts: Sequence[CheckedForecast]
    new_parts: Sequence[str]
    dropped_parts: Sequence[str]
    has_calls: bool
    has_areas: bool

    @property
    def data_changed(self) -> bool:
        rounds = self.new_rounds or self.dropped_rounds or self.revisions
        return bool(rounds or self.new_parts or self.dropped_parts)

    def json(self) -> Json:
        checked = [one.is_within for one in outermost(self.forecasts)]
        return {
            "edition": self.edition,
            "new_rounds": list(self.new_rounds),
            "revised": [one.json() for one in outermost(self.revisions)],
            "changed_settings": list(self.changed_settings),
            "changed_calls": [one.json() for one in self.changed_calls],
            "forecasts_checked": {"count": len(checked), "within_range": sum(checked)},
        }


PlacedChange = TypeVar("PlacedChange", Revision, ChangedCall, CheckedForecast)


def outermost(entries: Sequence[PlacedChange]) -> list[PlacedChange]:
    """Without those of a part whose total speaks for it."""
    places = {one.place for one in entries}
    return [
        one for one in entries if places.isdisjoint(one.place[:n] for n in range(len(one.place)))
    ]


def since_last(edition: int, was: Snapshot, now: Snapshot) -> SinceLast:
    new_rounds = _lacking(was.rounds, now.rounds)
    revisions = list(_revisions(was, now))
    keys = sorted(was.settings | now.settings)
    settings = [key for key in keys if was.settings.get(key) != now.settings.get(key)]
    calls = [
        replace(one, has_shifted=now.has_shifted) for one in _changed_calls(was.calls, now.calls)
    ]
    forecasts = [] if now.has_shifted else list(_checked(was, now))
    has_calls = bool(was.calls and now.calls)
    for name in (name for name in now.parts if name in was.parts):
        part = since_last(edition, was.parts[name], now.parts[name])
        late = _late_rounds(part.new_rounds, was, now.parts[name])
        revisions += _within(name, [*part.revisions, *late])
        calls += _within(name, part.changed_calls)
        forecasts += _within(name, part.forecasts)
        settings += _lacking(settings, part.changed_settings)
        has_calls |= part.has_calls
    return SinceLast(
        edition,
        new_rounds,
        _lacking(now.rounds, was.rounds),
        revisions,
        settings,
        calls,
        forecasts,
        new_parts=_lacking(was.parts, now.parts),
        dropped_parts=_lacking(now.parts, was.parts),
        has_calls=has_calls,
        has_areas=any(each.counts and each.parts for each in (now, *now.parts.values())),
    )


def _lacking(known: Iterable[str], names: Iterable[str]) -> list[str]:
    seen = set(known)
    return [name for name in names if name not in seen]


def _within(name: str, entries: Sequence[PlacedChange]) -> list[PlacedChange]:
    return [replace(entry, place=(name,) + entry.place) for entry in entries]


def _revisions(was: Snapshot, now: Snapshot) -> Iterator[Revision]:
    for name, counts in now.counts.items():
        if was.counts.get(name, counts) != counts:
            yield Revision(name, was.counts[name], counts)


def _late_rounds(new_to_part: Sequence[str], was: Snapshot, part: Snapshot) -> Iterator[Revision]:
    """An area's first results for a round that the others had reported already."""
    for name in new_to_part:
        if name in was.rounds and name in part.counts:
            yield Revision(name, PublishedCount(tested=0, low=0, high=0), part.counts[name])


def _changed_calls(
    was: Sequence[PublishedCall], now: Sequence[PublishedCall]
) -> Iterator[ChangedCall]:
    """Calls are paired by name; a rule whose level was moved, with one left over on its side."""
    unpaired, pairs = list(was), {}
    for alike in (attrgetter("kind", "name"), attrgetter("kind", "resource")):
        for index, call in enumerate(now):
            earlier = next((one for one in unpaired if alike(one) == alike(call)), None)
            if earlier and index not in pairs:
                unpaired.remove(earlier)
                pairs[index] = ChangedCall(earlier, call)
    changed = (pair for _, pair in sorted(pairs.items()))
    return (pair for pair in changed if pair.was.outcome != pair.now.outcome)


def _checked(was: Snapshot, now: Snapshot) -> Iterator[CheckedForecast]:
    """Each forecast whose round has come, unless a withheld count leaves the answer open."""
    dated = {date: name for name, date in now.rounds.items() if date}
    undated = dict(enumerate(_lacking(was.rounds, now.rounds), 1))
    for forecast in was.forecasts:
        name = dated.get(forecast.date) if forecast.date else undated.get(forecast.ahead)
        seen = now.counts.get(name or "")
        if seen and seen.tested and name != now.unfinished:
            low, high = seen.low / seen.tested, seen.high / seen.tested
            is_within = forecast.lower <= low and high <= forecast.upper
            if is_within or high < forecast.lower or low > forecast.upper:
                yield CheckedForecast(is_within)
