"""A small made-up report, on which a project's own layouts are tried."""

from collections.abc import Collection

from prevalens.report import render
from prevalens.report.charts.kinds import Forest, Range, Scale
from prevalens.report.document import (
    Block,
    Card,
    Document,
    Figure,
    Item,
    KeyFigure,
    MainPoints,
    Paragraph,
    Prose,
    Section,
    Shown,
    Table,
)
from prevalens.report.templating import Templates
from prevalens.scenario.settings import Settings


def try_layouts(templates: Templates, overridden: Collection[str]) -> None:
    """Write each format that has an override, and throw it away. Raises InputError."""
    chart = Forest(Scale("Rate", str), [Range("All", 0.1, 0.2, 0.3)], "Range")
    blocks: list[Block] = [
        MainPoints([Item("Lead.", "Text.", True), Item("Lead.")], [KeyFigure("20%", "Rate")]),
        Prose("Text."),
        Paragraph("Text."),
        Figure("estimate", "Title", "Description", chart, "Note"),
        Table("Caption", ["Round", "Tested"], [["First", "10"]], "lr"),
    ]
    sections = [Section(name, "Topic", "Heading", blocks, Shown.EVERYWHERE) for name in "ab"]
    card = Card("Title", "About", "Headline", "20%", "Rate", 0.2, "Date", "", ["Met"], ["Check"])
    document = Document("Title", "Subtitle", "Author", "Date", "Source", sections, card, True)
    settings = Settings.model_construct(organisation="Organisation", contact="Contact")
    layouts = {"html": (".html", ".css", ".js"), "pdf": (".typ",), "docx": (".xml",)}
    formats = [kind for kind in layouts if any(name.endswith(layouts[kind]) for name in overridden)]
    render.files(document, "trial", formats, settings, templates)
    render.index([("trial", card)], formats, settings, templates)
