"""Charts as SVG and PNG, for the writers."""

from collections.abc import Sequence
from html import escape

from prevalens.report.charts.curves import with_frames
from prevalens.report.charts.kinds import Chart, Curves, Overlay, Spark
from prevalens.report.charts.layout import captioned, lay_out
from prevalens.report.charts.lettering import plain
from prevalens.report.charts.marks import WIDTH, ChartSheet, Pen, rectangles
from prevalens.report.charts.palette import WHITE
from prevalens.report.charts.vector import RESPONSIVE, document, elements

_PRINT_SCALE = 1260 / WIDTH
"""200 pixels to the inch at 16 cm."""


def svg(chart: Chart, prefix: str) -> str:
    """An element to put in a page, which is also a whole document. `prefix` starts its only id."""
    sheet = lay_out(chart)
    body = elements(sheet.marks)
    if isinstance(chart, Spark):
        return document(sheet, 'aria-hidden="true" style="max-width:6rem"', body)
    return _inline(sheet, prefix, body)


def slider(chart: Curves, overlays: Sequence[Overlay], prefix: str) -> tuple[str, list[str]]:
    """The chart with an empty `<g class="frame">`, and what to put there for each overlay."""
    sheet, frames = with_frames(chart, overlays)
    body = elements(sheet.marks) + '<g class="frame"></g>'
    return _inline(sheet, prefix, body), [elements(frame.marks) for frame in frames]


def png(chart: Chart) -> bytes:
    """A picture for print. Raises InputError if no font has one of its characters."""
    from prevalens.report.charts.raster import picture  # slow to import, and a page needs none

    return picture(lay_out(chart), _PRINT_SCALE)


def standalone(chart: Chart, title: str, alt: str, notes: list[str], kind: str) -> bytes:
    """An "svg" or "png" file for slides, under its title and over its notes."""
    sheet = captioned(chart, title, notes)
    if kind == "png":
        from prevalens.report.charts.raster import picture

        return picture(sheet, 1920 / (sheet.right - sheet.left))
    paper = rectangles([(sheet.left, sheet.top, sheet.right, sheet.bottom)], Pen(WHITE))
    body = f"<title>{escape(plain(title))}</title><desc>{escape(plain(alt))}</desc>"
    body += elements([paper, *sheet.marks])
    width, height = 2 * (sheet.right - sheet.left), 2 * (sheet.bottom - sheet.top)
    return document(sheet, f'role="img" width="{width:g}" height="{height:.1f}"', body).encode()


def _inline(sheet: ChartSheet, prefix: str, body: str) -> str:
    attributes = f'id="{escape(prefix)}-chart" aria-hidden="true" style="max-width:720px"'
    return document(sheet, attributes, f'<g style="{RESPONSIVE}">{body}</g>')
