"""A report's main points as a piece of HTML, for a notebook to show among its own."""

from prevalens.report import markdown
from prevalens.report.document import Document, Shown
from prevalens.report.templating import Templates
from prevalens.report.writers.tables import texts


def fragment(document: Document, templates: Templates) -> str:
    """The sections that a terminal shows."""
    sections = [
        (section.heading, [(type(block).__name__, block) for block in section.blocks])
        for section in document.shown_in(Shown.TERMINAL)
    ]
    return templates.in_language(document.language).render(
        "notebook.html", document=document, sections=sections, parse=markdown.parse, texts=texts
    )
