"""A Document as the files of a site."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace

from prevalens.problems import InputError
from prevalens.report.charts import fonts
from prevalens.report.charts.render import png, standalone
from prevalens.report.document import Document, Figure, Shown
from prevalens.report.templating import Templates
from prevalens.report.writers import html
from prevalens.report.writers.drawings import Drawings
from prevalens.report.writers.html import index
from prevalens.scenario.settings import Settings

__all__ = ["check_fonts", "files", "index"]


def files(
    document: Document,
    name: str,
    formats: Collection[str],
    settings: Settings,
    templates: Templates,
) -> dict[str, bytes]:
    """Every format but the JSON, by path from the site's root.

    `name` is such as "community" or "districts/North"; `formats` are html, pdf, docx and figures.
    """
    templates = templates.in_language(document.language)
    with _blaming(name):
        written = _by_ending(document, name, formats, settings, templates)
    return {name + ending: content for ending, content in written.items()}


def check_fonts(document: Document, name: str, settings: Settings, templates: Templates) -> None:
    """Refuse a briefing that could not be drawn, without drawing it."""
    from prevalens.report.writers.briefing import briefing

    content = briefing(document, settings, templates.in_language(document.language).say)
    words = json.dumps(content, ensure_ascii=False)
    with _blaming(name):
        fonts.require(words, "its briefings", "build only pages with --formats html")


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:  # one that names no file is in the report's own text
        where = f'the report "{name}"'
        raise InputError([replace(p, file=p.file or where) for p in error.problems]) from error


def _by_ending(
    document: Document,
    name: str,
    formats: Collection[str],
    settings: Settings,
    templates: Templates,
) -> dict[str, bytes]:
    drawings = Drawings()
    written: dict[str, bytes] = {}
    if "html" in formats:
        written[".html"] = html.report(document, name, formats, settings, templates, drawings)
    if "pdf" in formats or "docx" in formats:
        written |= _briefings(document, formats, settings, templates, drawings)
    if "figures" in formats:
        for figure in _figures(document):
            about = figure.chart, figure.title, figure.alt, [figure.note, document.source]
            for kind in ("svg", "png"):
                written[f"/figure-{figure.name}.{kind}"] = standalone(*about, kind)
    return written


def _briefings(
    document: Document,
    formats: Collection[str],
    settings: Settings,
    templates: Templates,
    drawings: Drawings,
) -> dict[str, bytes]:
    """The gateway to typst and python-docx, each of which loads only if it is needed."""
    from prevalens.report.writers.briefing import briefing, sparks
    from prevalens.report.writers.fit import fitted

    document, is_compact = fitted(document, settings.paper, drawings)
    content = briefing(document, settings, templates.say, is_compact)
    figures, small = _figures(document, Shown.BRIEFING), sparks(document)
    written = {}
    logo = None
    if settings.logo or "pdf" in formats:
        from prevalens.report.writers import pdf

        logo = pdf.logo_as_png(settings.logo) if settings.logo else None
    if "pdf" in formats:
        svgs = {figure.name: drawings.svg(figure) for figure in figures}
        svgs |= {name: drawings.spark(spark) for name, spark in small.items()}
        written[".pdf"] = pdf.write(content, svgs, logo, templates)
    if "docx" in formats:
        from prevalens.report.writers import word

        pngs = {figure.name: png(figure.chart) for figure in figures}
        small_pngs = {name: png(spark) for name, spark in small.items()}
        written[".docx"] = word.write(content, pngs, small_pngs, logo, templates)
    return written


def _figures(document: Document, where: Shown = Shown.EVERYWHERE) -> list[Figure]:
    return [block for block in document.blocks(where) if isinstance(block, Figure)]
