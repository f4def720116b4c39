"""A report's history: what has changed since the last edition, and links to the earlier ones."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from urllib.parse import quote

from prevalens.collection import Bulletin
from prevalens.editions.changes import ChangedCall, Place, Revision, SinceLast, outermost
from prevalens.editions.edition import EarlierReport
from prevalens.editions.snapshot import PublishedCall, PublishedCount, Reported
from prevalens.findings import Findings
from prevalens.report.document import (
    Block,
    Bullets,
    Cell,
    Document,
    Item,
    Paragraph,
    Section,
    Shown,
    Table,
)
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.wording import Wording

_MOST_REVISIONS, _MOST_UNFOLDED = 4, 8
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


def with_history(
    document: Document,
    found: Reported,
    since: SinceLast,
    earlier: Sequence[EarlierReport],
    wording: Wording,
) -> Document:
    """The changes follow the main points, and the earlier editions close the page."""
    is_pooled = found.model.is_pooled if isinstance(found, Findings) else found.is_pooled
    scenario = found.latest.scenario if isinstance(found, Bulletin) else found.scenario
    say = Phrasebook(scenario, wording, is_pooled)
    heading = say("editions.since", number=since.edition, released=earlier[-1].released)
    points = [
        *_calls(since, say),
        *_data(since, say),
        *_settings(since, say),
        *_forecasts(since, say),
    ]
    blocks = [Bullets(points or [Item(say("editions.same"))])]
    changes = Section("since-last", say("editions.topic"), heading, blocks, Shown.EVERYWHERE)
    sections = list(document.sections)
    place = next(n for n, each in enumerate(sections, 1) if each.name == "main-points")
    sections.insert(place, changes)
    return replace(document, sections=[*sections, _earlier(since, earlier, say)])


def _calls(since: SinceLast, say: Phrasebook) -> Iterator[Item]:
    """Places where one call changed in one way share a sentence."""
    alike: dict[tuple[Place, PublishedCall, PublishedCall], list[ChangedCall]] = defaultdict(list)
    for one in since.changed_calls:
        is_own = not one.place
        alike[("",) * is_own + one.place[:-1], one.was, one.now].append(one)
    for (_, was, now), changed in alike.items():
        names = say.listing([one.place[-1] for one in changed if one.place], most=len(changed))
        where = _place([*changed[0].place[:-1], names], say)
        yield say.item(
            "editions.call",
            where=where,
            call=_call(now, say),
            now=_outcome(now, say),
            was=_outcome(was, say),
            old_call=_call(was, say) if was.name != now.name else "",
        )
    if since.has_calls and not alike:
        yield Item(say("editions.same_calls"))


def _place(names: Sequence[str], say: Phrasebook) -> str:
    first, *rest = [name for name in names if name] or [""]
    return reduce(say.labelled, rest, first)


def _call(call: PublishedCall, say: Phrasebook) -> str:
    if call.kind == "resource":
        return say.capital(call.resource)
    if call.kind == "freedom":
        return say("editions.freedom")
    return say("editions.rule", side=say(f"threshold.{call.kind}"), level=say.level(call.level))


def _outcome(call: PublishedCall, say: Phrasebook) -> str:
    return say(f"editions.outcome.{call.verdict}", request=call.request)


def _data(since: SinceLast, say: Phrasebook) -> Iterator[Item]:
    if since.new_rounds:
        names = [_round(name, say) for name in since.new_rounds]
        listed = say.listing(names) if len(names) <= _MOST_REVISIONS else ""
        yield say.item("editions.new", names=listed, n=len(names), last=names[-1])
    order = {one.name: place for place, one in enumerate(say.scenario.data.rounds)}
    latest_first = sorted(outermost(since.revisions), key=lambda one: -order.get(one.round, 0))
    for one in latest_first[:_MOST_REVISIONS]:
        yield _revision(one, say)
    others = max(len(latest_first) - _MOST_REVISIONS, 0)
    told = latest_first[:_MOST_REVISIONS]
    places = dict.fromkeys(
        one.place[-1] for one in since.revisions if one.place and one not in told
    )
    if others or places:
        yield Item(say("editions.also_revised", n=others, places=say.listing(list(places))))
    if since.dropped_rounds:
        yield Item(say("editions.dropped", n=len(since.dropped_rounds)))
    if since.new_parts:
        yield Item(say("editions.new_parts", names=say.listing(since.new_parts)))
    if since.dropped_parts:
        yield Item(say("editions.dropped_parts", names=say.listing(since.dropped_parts)))


def _round(name: str, say: Phrasebook) -> str:
    return next((say.round(one) for one in say.scenario.data.rounds if one.name == name), name)


def _revision(one: Revision, say: Phrasebook) -> Item:
    """Shares are quoted where both are known, and differ once rounded."""
    was, now = ("" if each.share is None else say.raw(each.share) for each in (one.was, one.now))
    return say.item(
        "editions.revised",
        where=_place(one.place, say),
        round=_round(one.round, say),
        was_share=was if now and was != now else "",
        now_share=now,
        was=_counts(one.was, say),
        now=_counts(one.now, say),
        more=max(one.now.tested - one.was.tested, 0),
    )


def _counts(counts: PublishedCount, say: Phrasebook) -> str:
    return say("editions.counts", low=counts.low, high=counts.high, tested=counts.tested)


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


def _earlier(since: SinceLast, earlier: Sequence[EarlierReport], say: Phrasebook) -> Section:
    kinds = list(dict.fromkeys(kind for one in earlier for kind in one.downloads))
    has_calls = any(one.entry.verdicts for one in earlier)

    def row(one: EarlierReport) -> list[str | Cell]:
        entry = one.entry
        links = [
            Cell(say(f"editions.formats.{kind}"), link=quote(one.downloads[kind]))
            if kind in one.downloads
            else ""
            for kind in kinds
        ]
        return [
            say("editions.superseded", number=one.number),
            say.aside(say.date(one.released, "short"), entry.date),
            say.labelled(entry.figure_label, entry.figure) if entry.figure else "",
            *[say.series(entry.verdicts)] * has_calls,
            *links,
        ]

    names = ["edition", "released", "figure", *["calls"] * has_calls]
    header = [say(f"editions.column.{name}") for name in names]
    header += [say(f"page.formats.{kind}") for kind in kinds]
    rows = list(map(row, reversed(earlier)))
    is_long = len(rows) > _MOST_UNFOLDED
    blocks: list[Block] = [
        Paragraph(say("editions.warning")),
        Table(say("editions.table"), header, rows, "l" * len(header), folded=is_long),
        *_all_revisions(since.revisions, say),
    ]
    return Section(
        "editions", say("editions.earlier"), say("editions.earlier"), blocks, folded=True
    )


def _all_revisions(revisions: Sequence[Revision], say: Phrasebook) -> Iterable[Table]:
    """Where the sentences cannot give them all."""
    if len(revisions) > _MOST_REVISIONS or len(outermost(revisions)) < len(revisions):
        rows = [
            [
                _place([*one.place, _round(one.round, say)], say),
                _counts(one.was, say),
                _counts(one.now, say),
            ]
            for one in revisions
        ]
        header = [say("column.round"), say("editions.column.was"), say("editions.column.now")]
        yield Table(say("editions.revisions"), header, rows, "lrr", folded=True)
