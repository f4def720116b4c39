"""A report's history: what has changed since the last edition, and links to the earlier ones."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from urllib.parse import quote

from prevalens.collection.bulletin import Bulletin, Reported
from prevalens.editions.changes import Revision, SinceLast
from prevalens.editions.edition import EarlierReport
from prevalens.report.document import (
    Block,
    Bullets,
    Cell,
    Document,
    Paragraph,
    Section,
    Shown,
    Table,
)
from prevalens.report.editions.points import out_of, points, round_name
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.wording import Wording

_MOST_UNFOLDED = 8


def with_history(
    document: Document,
    found: Reported,
    since: SinceLast,
    earlier: Sequence[EarlierReport],
    wording: Wording,
) -> Document:
    """The changes follow the main points, and the earlier editions close the page."""
    scenario = found.latest.scenario if isinstance(found, Bulletin) else found.scenario
    say = Phrasebook(scenario, wording, found.is_pooled)
    heading = say("editions.since", number=since.edition, released=earlier[-1].released)
    blocks = [Bullets(points(since, isinstance(found, Bulletin), say))]
    changes = Section("since-last", say("editions.topic"), heading, blocks, Shown.EVERYWHERE)
    sections = list(document.sections)
    place = next(n for n, each in enumerate(sections, 1) if each.name == "main-points")
    sections.insert(place, changes)
    return replace(document, sections=[*sections, _earlier(since, earlier, say)])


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
    """The sentences give only the latest, and only totals."""
    if len(revisions) > 1:
        rows = [
            [
                say.series([*one.place, round_name(one.round, say)]),
                out_of(one.was, say),
                out_of(one.now, say),
            ]
            for one in revisions
        ]
        header = [say("column.round"), say("editions.column.was"), say("editions.column.now")]
        yield Table(say("editions.revisions"), header, rows, "lrr", folded=True)
