"""Sheets as SVG. Nothing has an id or a style sheet, so any number can share a page."""

from collections.abc import Iterable
from html import escape
from io import StringIO

from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.transforms import Affine2D

from prevalens.report.charts.lettering import LARGEST, USUAL
from prevalens.report.charts.marks import INK, Mark, Sheet, Text

_FONTS = "Arial,Helvetica,Roboto,'Liberation Sans','DejaVu Sans',sans-serif"

RESPONSIVE = f"font-size:clamp({USUAL}px,17px - .9vw,{LARGEST}px)"
"""Type that grows, in the chart's units, as a narrow screen shrinks the chart.

Anything but a browser ignores it and keeps the usual size.
"""


class Canvas:
    """Turns marks into SVG elements."""

    def __init__(self) -> None:
        self._output = StringIO()
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        self._renderer = RendererSVG(0, 0, self._output, metadata=no_metadata)
        self._downwards = Affine2D().scale(1, -1)

    def elements(self, marks: Iterable[Mark]) -> str:
        """Shapes in order, then text over them."""
        output, texts = self._output, []
        output.seek(0)
        output.truncate()  # the first time, this drops matplotlib's own header and style sheet
        for mark in marks:
            if isinstance(mark, Text):
                texts.append(_text(mark))
            elif len(mark.path):
                mark.draw(self._renderer, self._downwards)
        # Points after the first are lines by default.
        shapes = output.getvalue().replace(" \nL ", " ").replace(" \n", "").replace("\n", "")
        return shapes.replace(": ", ":").replace("; ", ";") + "".join(texts)


def document(sheet: Sheet, attributes: str, body: str) -> str:
    width, height = sheet.right - sheet.left, max(round(sheet.bottom - sheet.top, 1), 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{sheet.left:g} {sheet.top:.1f} {width:g} {height:g}" {attributes} '
        f'font-family="{_FONTS}" font-size="{USUAL}" fill="{INK}" stroke-linejoin="round">'
        f"{body}</svg>"
    )


def _text(text: Text) -> str:
    start = f'<text x="{text.x:.1f}" y="{text.y:.1f}"'
    if text.anchor != "start":
        start += f' text-anchor="{text.anchor}"'
    if text.colour != INK:
        start += f' fill="{text.colour}"'
    if text.size:
        start += f' font-size="{text.size}"'
    if text.bold:
        start += ' font-weight="bold"'
    # Offsets are in ems, so that lines stay centred and close whatever the size of the type.
    return "".join(
        [
            f'{start} dy="{drop:.2f}em">{escape(line, False)}</text>'
            for line, drop in text.baselines()
        ]
    )
