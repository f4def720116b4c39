"""The PDF briefing: a fixed Typst layout that reads its words as data."""

import json
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import typst

from prevalens.problems import InputError, Problem
from prevalens.report.charts import fonts
from prevalens.report.templating import Templates
from prevalens.report.writers.briefing import Briefing
from prevalens.shipped import TEMPLATES

LAYOUT = "briefing.typ"
_LOGO_PAGE = b"""
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#let logo = bytes(json("logo.json"))
#context {
  let size = measure(image(logo))
  image(logo, height: calc.min(10mm, 55mm * (size.height / size.width)))
}
"""


def write(
    briefing: Briefing, figures: Mapping[str, str], logo: bytes | None, templates: Templates
) -> bytes:
    """A tagged PDF/UA-1 file. `figures` are SVG by name, and `logo` comes from `logo_as_png`."""
    own = templates.override(LAYOUT)
    layout = templates.source(LAYOUT)
    words = json.dumps(briefing, ensure_ascii=False) + "".join(figures.values())
    book, families = _fonts(_font_files(words + layout))
    data = {**briefing, "fonts": families, "logo": logo and list(logo)}
    sources = {
        "main.typ": layout.encode(),
        f"packaged/{LAYOUT}": (TEMPLATES / LAYOUT).read_bytes(),
        "briefing.json": json.dumps(data).encode(),
        **{f"figures/{name}.svg": svg.encode() for name, svg in figures.items()},
    }
    try:
        return _compile(sources, book, pdf_standards=["ua-1"])
    except typst.TypstError as error:
        place = re.search(r"main\.typ:(\d+)", error.diagnostic)
        advice = " ".join(f"{hint[0].upper()}{hint[1:]}." for hint in error.hints)
        if own:
            message = f"Typst says: {error.message}. {advice}".strip()
            raise InputError(
                [Problem(message, str(own), int(place[1]) if place else None)]
            ) from error
        fix = "Simplify the text concerned, or leave the PDF out with --formats html,docx."
        raise InputError([Problem(f"The PDF cannot be made: {error.message}. {fix}")]) from error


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


def _font_files(text: str) -> tuple[Path, ...]:
    if lacking := fonts.missing(text):
        named = ", ".join(f'"{each}" (U+{ord(each):04X})' for each in lacking[:10])
        message = (
            f"No font on this computer has {named}, so the PDF would show an empty box. "
            "Use other characters, install a font that has them (such as one of the Noto fonts), "
            "or leave the PDF out with --formats html,docx."
        )
        raise InputError([Problem(message)])
    return tuple(fonts.files_for(text))


@lru_cache(maxsize=8)
def _fonts(files: tuple[Path, ...]) -> tuple[typst.Fonts, list[str]]:
    """Typst takes whole folders, so the layout is told which of their families it may use."""
    folders = list(dict.fromkeys(str(file.parent) for file in files))
    book = typst.Fonts(include_system_fonts=False, font_paths=folders)
    first_faces = [face for face in book.fonts() if face.path and face.index == 0]
    families = [
        face.family for file in files for face in first_faces if Path(face.path or "") == file
    ]
    return book, families
