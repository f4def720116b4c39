"""The briefing as plain data, which the PDF and Word layouts both read.

A section's `parts` are the nodes of `report.markdown`, and four more kinds: `note`, `figure`,
`points` (with any key figures) and a `table` that has a caption, where a span may be a `spark`.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import Any

from prevalens.findings import Urgency
from prevalens.report import markdown
from prevalens.report.charts.kinds import Spark
from prevalens.report.document import (
    Block,
    Bullets,
    Cell,
    Document,
    Figure,
    Heading,
    Item,
    MainPoints,
    Paragraph,
    Prose,
    Shown,
    Table,
)
from prevalens.report.markdown import span
from prevalens.report.wording import Wording
from prevalens.report.writers import tables
from prevalens.scenario.settings import Settings

Briefing = dict[str, Any]


def briefing(
    document: Document, settings: Settings, say: Wording, is_compact: bool = False
) -> Briefing:
    numbers: Counter[str] = Counter()

    def numbered(part: dict[str, Any]) -> dict[str, Any]:
        if "caption" in part:
            kind = part["kind"]
            numbers[kind] += 1
            part["number"] = say(f"page.{kind}", number=numbers[kind])
        return part

    return {
        "title": document.title,
        "subtitle": document.subtitle,
        "author": document.author,
        "byline": say("page.by", author=document.author) if document.author else "",
        "date": document.date,
        "draft": say("page.draft") if document.draft else "",
        "organisation": settings.organisation or "",
        "contact": say("page.contact", contact=settings.contact) if settings.contact else "",
        "compact": is_compact,
        "paper": settings.paper,
        "lang": say("page.lang"),
        "action": say("page.action"),
        "kicker": say("page.kicker"),
        "logo_alt": settings.organisation or say("page.logo"),
        # Split so that a layout can put its own counters in place of "page" and "pages".
        "page_of": say("page.page_of", page="\0page\0", pages="\0pages\0").split("\0"),
        "sections": [
            {
                "heading": section.heading,
                "new_page": section.is_panel,
                "parts": [numbered(part) for block in section.blocks for part in _parts(block)],
            }
            for section in document.shown_in(Shown.BRIEFING)
        ],
    }


def _parts(block: Block) -> Iterator[dict[str, Any]]:
    """Formulas and sliders belong to the page, and yield nothing."""
    match block:
        case Paragraph(text, "quote"):
            yield {"kind": "quote", "children": [{"kind": "paragraph", "spans": [span(text)]}]}
        case Paragraph(text, style):
            yield {"kind": "note" if style == "note" else "paragraph", "spans": [span(text)]}
        case Heading(text):
            yield {"kind": "heading", "level": 1, "spans": [span(text)]}
        case Prose(text):
            yield from map(dict, markdown.parse(text))
        case Bullets(items):
            yield {"kind": "points", "points": list(map(_point, items)), "figures": []}
        case MainPoints(items, figures):
            points, keys = list(map(_point, items)), list(map(vars, figures))
            yield {"kind": "points", "points": points, "figures": keys}
        case Figure(name, title, alt, _, note):
            yield {"kind": "figure", "name": name, "caption": title, "alt": alt, "note": note}
        case Table():
            yield _table(block)


def _point(item: Item) -> dict[str, Any]:
    return {**vars(item), "action": item.urgency is Urgency.ACTION and not item.warning}


def sparks(document: Document) -> dict[str, Spark]:
    """The small pictures in its tables, by the names that their cells give them."""
    blocks = document.blocks(Shown.BRIEFING)
    rows = (row for block in blocks if isinstance(block, Table) for row in tables.cells(block))
    return {_name(cell.spark): cell.spark for row in rows for cell in row if cell.spark}


def _name(spark: Spark) -> str:
    return f"spark-{sha256(repr(spark).encode()).hexdigest()[:12]}"


def _table(table: Table) -> dict[str, Any]:
    def spans(cell: Cell, heading: str) -> list[dict[str, Any]]:
        if cell.spark:
            return [{**span(""), "spark": _name(cell.spark), "alt": cell.text or heading}]
        styles = ["warning"] * cell.warning
        if cell.remark:
            return [{**span(f"{cell.text}\n")}, {**span(cell.remark, *styles)}]
        return [{**span(cell.text, *styles)}]

    rows = [list(map(Cell, table.header)), *tables.cells(table)]
    return {
        "kind": "table",
        "caption": table.caption,
        "align": table.align,
        "rows": [list(map(spans, row, table.header)) for row in rows],
    }
