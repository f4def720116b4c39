"""Sheets as SVG. Nothing has an id or a style sheet, so any number can share a page."""

from collections.abc import Sequence
from functools import cache
from html import escape

import numpy as np
from matplotlib.path import Path

from prevalens.report.charts.lettering import LARGEST, USUAL, plain
from prevalens.report.charts.marks import EDGE_WIDTH, INK, ChartSheet, Mark, Pen, Shape, Text

_MOVE, _LINE = chr(Path.MOVETO), chr(Path.LINETO)
_FONTS = "Arial,Helvetica,Roboto,'Liberation Sans','DejaVu Sans',sans-serif"

RESPONSIVE = f"font-size:clamp({USUAL}px,20px - 1.25vw,{LARGEST}px)"
"""Type that grows, in the chart's units, as a narrow screen shrinks the chart.

Anything but a browser ignores it and keeps the usual size.
"""


def elements(marks: Sequence[Mark]) -> str:
    """Shapes in order, then text over them."""
    shapes = [_path(mark) for mark in marks if isinstance(mark, Shape)]
    return "".join(shapes + [_text(mark) for mark in marks if isinstance(mark, Text)])


def document(sheet: ChartSheet, attributes: str, body: str) -> str:
    width, height = sheet.right - sheet.left, max(round(sheet.bottom - sheet.top, 1), 1)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{sheet.left:g} {sheet.top:.1f} {width:g} {height:g}" {attributes} '
        f'font-family="{_FONTS}" font-size="{USUAL}" fill="{INK}" stroke-linejoin="round">'
        f"{body}</svg>"
    )


def _path(shape: Shape) -> str:
    path = shape.path.cleaned(remove_nans=True) if shape.path.codes is None else shape.path
    # The last code only says to stop. Points after a move are lines by default.
    codes, points = np.asarray(path.codes)[:-1], np.asarray(path.vertices)[:-1]
    template = codes.tobytes().decode().replace(_MOVE, "M %g %g").replace(_LINE, " %g %g")
    steps = template % tuple(points.ravel().tolist())
    start = f'<path d="{steps}" style="{_style(shape.pen)}"'
    if not shape.tip:
        return steps and f"{start}/>"
    tipped = f"{start}><title>{escape(plain(shape.tip), False)}</title></path>"
    # The keyboard reaches the same pages through the table beside a map.
    return f'<a href="{escape(shape.link)}" tabindex="-1">{tipped}</a>' if shape.link else tipped


@cache
def _style(pen: Pen) -> str:
    if pen.edge:
        return f"fill:{pen.colour};stroke:{pen.edge};stroke-width:{EDGE_WIDTH}"
    if not pen.width:
        return f"fill:{pen.colour}" + f";fill-opacity:{pen.opacity:g}" * (pen.opacity < 1)
    dashes = f";stroke-dasharray:{','.join(f'{dash:g}' for dash in pen.dashes)}" * bool(pen.dashes)
    ends = ";stroke-linecap:round" * pen.rounded
    return f"fill:none{dashes};stroke:{pen.colour};stroke-width:{pen.width:g}{ends}"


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
