"""A report, or the index, as one self-contained page."""

import base64
import re
from collections import Counter
from collections.abc import Collection, Sequence
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from prevalens.report import markdown
from prevalens.report.document import (
    Block,
    Card,
    Cell,
    Document,
    Figure,
    MainPoints,
    Prose,
    Shown,
    Slider,
    Table,
)
from prevalens.report.locale import Locale
from prevalens.report.templating import Templates
from prevalens.report.writers import tables
from prevalens.report.writers.drawings import Drawings
from prevalens.report.writers.job import WritingJob
from prevalens.scenario.settings import Settings

_IMAGE_TYPES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".svg": "svg+xml"}


def files(job: WritingJob) -> dict[str, bytes]:
    given = job.document, job.name, job.formats, job.settings, job.templates, job.drawings
    return {".html": report(*given)}


def report(
    document: Document,
    name: str,
    formats: Collection[str],
    settings: Settings,
    templates: Templates,
    drawings: Drawings,
    is_alone: bool = False,
) -> bytes:
    """The page for `name`, linking to its site and its other `formats` unless it `is_alone`."""
    folder, _, stem = name.rpartition("/")
    numbers: Counter[str] = Counter()
    templates = templates.in_language(document.language)

    def part(block: Block) -> tuple[str, Block, dict[str, Any]]:
        kind = type(block).__name__
        numbers[kind] += 1
        extra = _extra(block, numbers[kind], stem, drawings, templates.say.locale)
        return kind, block, {"number": numbers[kind], **extra}

    shown = document.shown_in(Shown.PAGE)
    leading = (any(isinstance(block, MainPoints) for block in each.blocks) for each in shown)
    attachments = [*(kind for kind in ("pdf", "docx") if kind in formats), "json"]
    return _page(
        "report.html",
        settings,
        templates,
        title=document.title,
        summary=document.card.headline,
        document=document,
        sections=[(section, list(map(part, section.blocks))) for section in shown],
        opening_sections=next((place for place, leads in enumerate(leading, 1) if leads), 0),
        wide=any(_is_wide(block) for block in document.blocks(Shown.PAGE)),
        downloads={kind: f"{quote(stem)}.{kind}" for kind in attachments if not is_alone},
        index_link=None if is_alone else "../" * name.count("/") + "index.html",
        overview_link=f"../{quote(PurePosixPath(folder).name)}.html" if folder else None,
    )


def index(
    cards: Sequence[tuple[str, Card]],
    formats: Collection[str],
    settings: Settings,
    templates: Templates,
) -> bytes:
    """Cards in order of title, each linked to the most readable format that was built."""
    kind = next((kind for kind in ("html", "pdf", "docx") if kind in formats), "json")
    ordered = sorted(cards, key=lambda named: (_natural(named[1].title), named[0]))
    return _page(
        "index.html",
        settings,
        templates,
        title=settings.title or templates.say("page.site_title"),
        summary="",
        description=markdown.parse(settings.description or ""),
        reports=[(f"{quote(name)}.{kind}", card) for name, card in ordered],
    )


def _is_wide(block: Block) -> bool:
    """Whether it needs the room that the contents usually take, as an overview's table does."""
    return isinstance(block, Table) and any(
        isinstance(row[0], Cell) and row[0].link for row in block.rows
    )


def _extra(
    block: Block, number: int, stem: str, drawings: Drawings, locale: Locale
) -> dict[str, Any]:
    """What a template needs for a block, beyond the block itself."""
    match block:
        case Prose():
            return {"nodes": markdown.parse(block.markdown)}
        case Figure():
            return {"svg": Markup(drawings.svg(block))}
        case Slider():
            svg, overlays = drawings.slider(block)
            return {"svg": Markup(svg), "frames": list(zip(block.frames, map(Markup, overlays)))}
        case Table():
            return {
                "rows": [
                    [(cell, cell.spark and Markup(drawings.spark(cell.spark))) for cell in row]
                    for row in tables.cells(block)
                ],
                "csv": _data_url("text/csv;charset=utf-8", tables.as_csv(block, locale)),
                "file": f"{stem}-table-{number}.csv",
            }
    return {}


def _page(template: str, settings: Settings, templates: Templates, **values: Any) -> bytes:
    path = settings.logo
    logo = path and _data_url(f"image/{_IMAGE_TYPES[path.suffix.lower()]}", path.read_bytes())
    return templates.render(template, settings=settings, logo=logo, **values).encode()


def _data_url(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _natural(title: str) -> str:
    """A sort key that puts Ward 2 before Ward 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), title.casefold())
