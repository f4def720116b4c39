"""A Document as the files of a site."""

import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module

from prevalens.formats import FORMATS
from prevalens.problems import InputError
from prevalens.report.charts import fonts
from prevalens.report.document import Document
from prevalens.report.templating import Templates
from prevalens.report.writers.briefing import briefing
from prevalens.report.writers.html import index
from prevalens.report.writers.job import WritingJob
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

    A writer, and the library behind it, is loaded only if its format is asked for.
    """
    job = WritingJob(document, name, formats, settings, templates.in_language(document.language))
    written: dict[str, bytes] = {}
    with _blaming(name):
        for writer in (FORMATS[kind] for kind in FORMATS if kind in formats):
            written |= import_module(f"prevalens.report.writers.{writer}").files(job)
    return {name + ending: content for ending, content in written.items()}


def check_fonts(document: Document, name: str, settings: Settings, templates: Templates) -> None:
    """Refuse a briefing that could not be drawn, without drawing it."""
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
