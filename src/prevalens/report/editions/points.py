"""What has changed since the last edition, in a few sentences."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from prevalens.editions.changes import ChangedCall, Revision, SinceLast, outermost
from prevalens.editions.snapshot import PublishedCall, PublishedCount
from prevalens.report.document import Item
from prevalens.report.phrasebook import Phrasebook, join

_MOST_REVISIONS = 6
_MOST_ROUNDS = 3
_MOST_URGENT_FIRST = ("not_enough", "met", "not_met", "unclear", "enough")
_ASSUMPTIONS = {
    "prior": ("prior",),
    "accuracy": ("test_accuracy", "tests"),
    "rules": ("thresholds", "freedom"),
    "resources": ("decisions",),
    "population": ("population", "adjust_for"),
    "design": ("sampling", "clusters", "weights", "strata"),
    "time": ("over_time", "period", "weeks"),
    "reading": ("rounds", "min_count", "min_tested"),
    "interval": ("interval",),
}
"""The settings that can move a figure or a call, under the words that a reader is given."""


def points(since: SinceLast, has_conditions: bool, say: Phrasebook) -> list[Item]:
    found = [
        *_calls(since, has_conditions, say),
        *_new(since, say),
        *_revisions(since, say),
        *_settings(since, say),
        *_forecasts(since, say),
    ]
    return found or [Item(say("editions.same"))]


def round_name(name: str, say: Phrasebook) -> str:
    return next((say.round(one) for one in say.scenario.data.rounds if one.name == name), name)


def out_of(counts: PublishedCount, say: Phrasebook) -> str:
    return say("editions.counts", low=counts.low, high=counts.high, tested=counts.tested)


def _calls(since: SinceLast, has_conditions: bool, say: Phrasebook) -> Iterator[Item]:
    """A point for each call of each condition, whatever the number of areas."""
    by_call: dict[tuple[str, str], list[ChangedCall]] = defaultdict(list)
    for one in since.changed_calls:
        by_call[one.place[0] if has_conditions else "", one.now.name].append(one)
    for (condition, _), changed in by_call.items():
        areas: dict[tuple[PublishedCall, PublishedCall], list[str]] = defaultdict(list)
        for one in sorted(changed, key=lambda one: _MOST_URGENT_FIRST.index(one.now.verdict)):
            areas[one.was, one.now].append("".join(one.place[has_conditions:]))
        first, *rest = (
            _change(was, now, names, since.has_areas, say) for (was, now), names in areas.items()
        )
        lead = say("editions.call", where=condition, call=_call(changed[0].now, say), change=first)
        also = [say("editions.also", change=say.capital(each)) for each in rest]
        shifted = say.when(any(one.has_shifted for one in changed), "total.shifted")
        yield Item(lead, join([*also, shifted]))
    if since.has_calls and not by_call:
        yield Item(say("editions.same_calls"))


def _change(
    was: PublishedCall, now: PublishedCall, names: Sequence[str], has_areas: bool, say: Phrasebook
) -> str:
    """The total is the one with no name."""
    return say(
        "editions.change",
        now=say(f"editions.outcome.{now.verdict}", request=now.request),
        was=say(f"editions.outcome.{was.verdict}", request=was.request),
        overall=has_areas and "" in names,
        areas=say.listing([name for name in names if name], most=len(names)),
        old_level=say.level(was.level) if was.level != now.level else "",
    )


def _call(call: PublishedCall, say: Phrasebook) -> str:
    if call.kind == "resource":
        return say.capital(call.resource)
    if call.kind == "freedom":
        return say("editions.freedom")
    return say("editions.rule", side=say(f"threshold.{call.kind}"), level=say.level(call.level))


def _new(since: SinceLast, say: Phrasebook) -> Iterator[Item]:
    if since.new_rounds:
        names = [round_name(name, say) for name in since.new_rounds]
        listed = say.listing(names) if len(names) <= _MOST_ROUNDS else ""
        yield say.item("editions.new", names=listed, n=len(names), last=names[-1])
    if since.dropped_rounds:
        yield Item(say("editions.dropped", n=len(since.dropped_rounds)))
    if since.new_parts:
        yield Item(say("editions.new_parts", names=say.listing(since.new_parts)))
    if since.dropped_parts:
        yield Item(say("editions.dropped_parts", names=say.listing(since.dropped_parts)))


def _revisions(since: SinceLast, say: Phrasebook) -> Iterator[Item]:
    """A point for each of the latest rounds that were revised. The last counts what is left."""
    order = {one.name: place for place, one in enumerate(say.scenario.data.rounds)}
    latest_first = sorted(outermost(since.revisions), key=lambda one: -order.get(one.round, 0))
    rounds = list(dict.fromkeys(one.round for one in latest_first))[:_MOST_ROUNDS]
    told = [one for one in latest_first if one.round in rounds][:_MOST_REVISIONS]
    places = dict.fromkeys(r.place[-1] for r in since.revisions if r.place and r not in told)
    rest = say(
        "editions.also_revised", n=len(latest_first) - len(told), places=say.listing(list(places))
    )
    for name in dict.fromkeys(one.round for one in told):
        first, *others = alike = [one for one in told if one.round == name]
        if others or first.place:
            lead = say("editions.revised_round", round=round_name(name, say))
            texts = [_revised("editions.revised_part", one, say) for one in alike]
        else:
            lead = _revised("editions.revised.lead", first, say)
            texts = [_revised("editions.revised.text", first, say)]
        yield Item(lead, join([*texts, rest if told[-1] in alike else ""]))


def _revised(key: str, one: Revision, say: Phrasebook) -> str:
    """Shares are quoted where both are known, and differ once rounded."""
    was, now = ("" if each.share is None else say.raw(each.share) for each in (one.was, one.now))
    return say(
        key,
        where=say.series(one.place),
        round=round_name(one.round, say),
        was_share=was if now and was != now else "",
        now_share=now,
        was=out_of(one.was, say),
        now=out_of(one.now, say),
        more=max(one.now.tested - one.was.tested, 0),
    )


def _settings(since: SinceLast, say: Phrasebook) -> Iterator[Item]:
    changed = set(since.changed_settings)
    topics = [topic for topic, keys in _ASSUMPTIONS.items() if changed.intersection(keys)]
    if topics:
        yield say.item(
            "editions.settings",
            names=say.listing([say(f"editions.setting.{each}") for each in topics], len(topics)),
            calls=len(since.changed_calls),
            data=since.data_changed,
        )
    if "recommendation" in changed:
        yield Item(say("editions.recommendation"))


def _forecasts(since: SinceLast, say: Phrasebook) -> Iterator[Item]:
    if checked := outermost(since.forecasts):
        within = sum(one.is_within for one in checked)
        missed = dict.fromkeys(one.place[-1] for one in checked if one.place and not one.is_within)
        yield say.item(
            "editions.forecasts", n=len(checked), within=within, missed=say.listing(list(missed))
        )
