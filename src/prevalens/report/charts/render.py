"""Charts as SVG and PNG, for the writers."""

from collections.abc import Sequence
from html import escape
from typing import Literal

from prevalens.report.charts.curves import with_frames
from prevalens.report.charts.kinds import Chart, Curves, Overlay, Spark
from prevalens.report.charts.layout import captioned, lay_out
from prevalens.report.charts.lettering import plain
from prevalens.report.charts.marks import WIDTH, Pen, Sheet, rectangles
from prevalens.report.charts.palette import WHITE
from prevalens.report.charts.raster import picture
from prevalens.report.charts.vector import RESPONSIVE, Canvas, document
from prevalens.report.document import Figure

_PRINT_SCALE = 1260 / WIDTH
"""200 pixels to the inch at 16 cm."""


def svg(chart: Chart, prefix: str) -> str:
    """An element to put in a page, which is also a whole document. `prefix` starts its only id."""
    sheet = lay_out(chart)
    body = Canvas().elements(sheet.marks)
    if isinstance(chart, Spark):
        return document(sheet, 'aria-hidden="true" style="max-width:6rem"', body)
    return _inline(sheet, prefix, body)


def slider(chart: Curves, overlays: Sequence[Overlay], prefix: str) -> tuple[str, list[str]]:
    """The chart with an empty `<g class="frame">`, and what to put there for each overlay."""
    sheet, frames = with_frames(chart, overlays)
    canvas = Canvas()
    body = canvas.elements(sheet.marks) + '<g class="frame"></g>'
    return _inline(sheet, prefix, body), [canvas.elements(frame.marks) for frame in frames]


def png(chart: Chart) -> bytes:
    """A picture for print. Raises InputError if no font has one of its characters."""
    return picture(lay_out(chart), _PRINT_SCALE)


def standalone(figure: Figure, source: str, kind: Literal["svg", "png"]) -> bytes:
    """A file for slides, carrying the figure's title, note and source."""
    sheet = captioned(figure.chart, figure.title, [figure.note, source])
    if kind == "png":
        return picture(sheet, 1920 / (sheet.right - sheet.left))
    paper = rectangles([(sheet.left, sheet.top, sheet.right, sheet.bottom)], Pen(WHITE))
    body = f"<title>{escape(plain(figure.title))}</title><desc>{escape(plain(figure.alt))}</desc>"
    body += Canvas().elements([paper, *sheet.marks])
    size = (
        f'width="{2 * (sheet.right - sheet.left):g}" height="{2 * (sheet.bottom - sheet.top):.1f}"'
    )
    return document(sheet, f'role="img" {size}', body).encode()


def _inline(sheet: Sheet, prefix: str, body: str) -> str:
    attributes = f'id="{escape(prefix)}-chart" aria-hidden="true" style="max-width:720px"'
    return document(sheet, attributes, f'<g style="{RESPONSIVE}">{body}</g>')
