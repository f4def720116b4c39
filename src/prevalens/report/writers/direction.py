"""Right-to-left text in Word, which does not work out the direction for itself."""

import re
from copy import deepcopy
from typing import Any

from docx.oxml.ns import qn
from docx.oxml.parser import OxmlElement

_SCRIPTS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"  # Hebrew, Arabic, Syriac, Thaana, N'Ko
RIGHT_TO_LEFT = re.compile(f"[{_SCRIPTS}]")
_STRETCH = re.compile(rf"([{_SCRIPTS}](?:[{_SCRIPTS}\W\d]*[{_SCRIPTS}])?)")
_AFTER_BIDI = ("w:spacing", "w:ind", "w:contextualSpacing", "w:outlineLvl", "w:rPr", "w:sectPr")


def mark(root: Any) -> None:
    """Mark each right-to-left stretch of text, and each paragraph that is mostly such text."""
    for paragraph in list(root.iter(qn("w:p"))):
        text = _text(paragraph)
        is_placed = paragraph.xpath("w:pPr/w:jc | w:pPr/w:tabs")  # which would be mirrored
        if 2 * len(RIGHT_TO_LEFT.findall(text)) > sum(map(str.isalpha, text)) and not is_placed:
            paragraph.get_or_add_pPr().insert_element_before(OxmlElement("w:bidi"), *_AFTER_BIDI)
        for run in paragraph.xpath(".//w:r"):
            if RIGHT_TO_LEFT.search(_text(run)):
                _split(run)


def _text(element: Any) -> str:
    return "".join(element.xpath(".//w:t/text()"))


def _split(run: Any) -> None:
    """Replace a run with several that look the same, each in one direction."""

    def new_run() -> Any:
        piece = OxmlElement("w:r")
        piece.extend(map(deepcopy, run.xpath("w:rPr")))
        run.addprevious(piece)
        return piece

    for child in run.xpath("*[not(self::w:rPr)]"):
        if child.tag != qn("w:t"):
            new_run().append(child)
            continue
        for words in filter(None, _STRETCH.split(child.text or "")):
            piece = new_run()
            piece.add_t(words)
            if RIGHT_TO_LEFT.match(words):
                piece.get_or_add_rPr().get_or_add_rtl()
    run.getparent().remove(run)
