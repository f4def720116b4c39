"""Sheets as SVG. Nothing has an id or a style sheet, so any number can share a page."""
# Matplotlib's renderers carry no annotations.
# mypy: allow-untyped-calls

from collections.abc import Sequence
from html import escape
from io import StringIO

from matplotlib.backends.backend_svg import RendererSVG

from prevalens.report.charts.lettering import LARGEST, USUAL
from prevalens.report.charts.marks import INK, Mark, Pen, Shape, Sheet, Text, graphics

_FONTS = "Arial,Helvetica,Roboto,'Liberation Sans','DejaVu Sans',sans-serif"

RESPONSIVE = f"font-size:clamp({USUAL}px,17px - .9vw,{LARGEST}px)"
"""Type that grows, in the chart's units, as a narrow screen shrinks the chart.

Anything but a browser ignores it and keeps the usual size.
"""


class Canvas(RendererSVG):
    """Matplotlib's SVG renderer, writing bare elements in the sheet's own coordinates.

    Its usual `draw_path` spends two thirds of its time on a flip, a style and an XML writer that
    are the same for each of a report's hundreds of paths.
    """

    def __init__(self) -> None:
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        super().__init__(0, 0, StringIO(), metadata=no_metadata)
        self._styles: dict[Pen, str] = {}

    def elements(self, marks: Sequence[Mark]) -> str:
        """Shapes in order, then text over them."""
        shapes = [self._path(mark) for mark in marks if isinstance(mark, Shape)]
        return "".join(shapes + [_text(mark) for mark in marks if isinstance(mark, Text)])

    def _path(self, shape: Shape) -> str:
        path, pen = shape
        steps = self._convert_path(path, simplify=False)
        if not steps:
            return ""
        if pen not in self._styles:
            style = self._get_style(*graphics(pen))
            self._styles[pen] = style.replace(" ", "")
        # Points after the first are lines by default.
        steps = steps.replace(" \nL ", " ").replace(" \n", "")
        return f'<path d="{steps}" style="{self._styles[pen]}"/>'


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
