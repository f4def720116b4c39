"""The PDF briefing: a fixed Typst layout that reads its words as data."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

import typst

from prevalens.problems import InputError, Problem
from prevalens.report.charts import fonts
from prevalens.report.document import Shown
from prevalens.report.templating import Templates
from prevalens.report.writers.briefing import Briefing, sparks
from prevalens.report.writers.job import WritingJob
from prevalens.shipped import TEMPLATES

LAYOUT = "briefing.typ"
_UNUSUAL_TEXT = re.compile(r' dy="([-\d.]+)em">([^<]*[^\0-\x7f][^<]*)</text>')
_LOGO_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let logo = bytes(json("logo.json"))
#context {
  let size = measure(image(logo))
  image(logo, height: calc.min(10mm, 55mm * (size.height / size.width)))
}
"""


def files(job: WritingJob) -> dict[str, bytes]:
    document, content = job.briefing
    svgs = {figure.name: job.drawings.svg(figure) for figure in document.figures(Shown.BRIEFING)}
    svgs |= {name: job.drawings.spark(spark) for name, spark in sparks(document).items()}
    logo = logo_as_png(job.settings.logo) if job.settings.logo else None
    return {".pdf": write(content, svgs, logo, job.templates)}


def write(
    briefing: Briefing, figures: Mapping[str, str], logo: bytes | None, templates: Templates
) -> bytes:
    """A tagged PDF/UA-1 file. `figures` are SVG by name, and `logo` comes from `logo_as_png`."""
    layout = templates.source(LAYOUT)
    words = json.dumps(briefing, ensure_ascii=False) + "".join(figures.values())
    fonts.require(words + layout, "the PDF", "leave it out with --formats html,docx")
    book, families = _fonts(tuple(fonts.files_for(words + layout)))
    data = {**briefing, "fonts": list(families.values()), "logo": logo and list(logo)}
    sources = {
        "main.typ": layout.encode(),
        f"packaged/{LAYOUT}": (TEMPLATES / LAYOUT).read_bytes(),
        "briefing.json": json.dumps(data).encode(),
        **{
            f"figures/{name}.svg": _relettered(svg, families).encode()
            for name, svg in figures.items()
        },
    }
    try:
        return _compile(sources, book, pdf_standards=["ua-1"])
    except typst.TypstError as error:
        raise InputError([_problem(error, templates.override(LAYOUT))]) from error


def _relettered(svg: str, families: Mapping[Path, str]) -> str:
    """Steer a chart's text beyond ASCII round two traps in Typst.

    It applies `dy` to only the first letter of Arabic or Hebrew. And its own choice of fallback
    font can be matplotlib's "last resort", which draws boxes.
    """

    def rewrite(text: re.Match[str]) -> str:
        runs = groupby(text[2], lambda character: fonts.files_for(character)[-1])
        spans = "".join(
            f"""<tspan font-family="'{escape(families[file])}'">{"".join(run)}</tspan>"""
            for file, run in runs
        )
        return f'><tspan baseline-shift="{-float(text[1])}em">{spans}</tspan></text>'

    return _UNUSUAL_TEXT.sub(rewrite, svg)


def _problem(error: typst.TypstError, own_layout: Path | None) -> Problem:
    if own_layout is None:
        fix = "Change the text, or leave the PDF out with --formats html,docx."
        return Problem(f"The PDF cannot be made ({error.message}). {fix}")
    place = re.search(r"main\.typ:(\d+)", error.diagnostic)
    message = f"Typst says: {'; '.join([error.message, *error.hints])}."
    return Problem(message, str(own_layout), int(place[1]) if place else None)


def logo_as_png(path: Path) -> bytes:
    """Any logo at its printed size, in the one format that both briefings take."""
    try:
        return _rasterised(path.read_bytes())
    except typst.TypstError as error:
        message = f"This logo cannot be drawn ({error.message}). Save it again as a PNG."
        raise InputError([Problem(message, str(path))]) from error


@lru_cache(maxsize=1)
def _rasterised(picture: bytes) -> bytes:
    book = typst.Fonts(include_system_fonts=b"<text" in picture)
    sources = {"main.typ": _LOGO_PAGE, "logo.json": json.dumps(list(picture)).encode()}
    return _compile(sources, book, format="png", ppi=400)


def _compile(sources: Any, book: typst.Fonts, **options: Any) -> bytes:
    """Files held in memory must be text, which is why a picture travels as a list of numbers."""
    compiled = typst.Compiler(sources, font_paths=book).compile(**options)
    assert isinstance(compiled, bytes)
    return compiled


@lru_cache(maxsize=8)
def _fonts(files: tuple[Path, ...]) -> tuple[typst.Fonts, dict[Path, str]]:
    """Typst takes whole folders, so the layout is told which of their families it may use."""
    folders = list(dict.fromkeys(str(file.parent) for file in files))
    book = typst.Fonts(include_system_fonts=False, font_paths=folders)
    names = {Path(face.path): face.family for face in book.fonts() if face.path and not face.index}
    return book, {file: names.get(file, file.stem) for file in files}
