"""Sheets as PNG."""
# Matplotlib's renderers carry no annotations.
# mypy: allow-untyped-calls

from functools import cache, lru_cache
from io import BytesIO
from itertools import product
from math import ceil

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgb
from matplotlib.font_manager import get_font
from matplotlib.ft2font import LoadFlags
from matplotlib.transforms import Affine2D
from PIL import Image
from PIL.ImageColor import getrgb

from prevalens.report.charts import fonts
from prevalens.report.charts.lettering import USUAL
from prevalens.report.charts.marks import EDGE_WIDTH, INK, SHARE_LEFT, ChartSheet, Pen, Shape, Text
from prevalens.report.charts.palette import (
    BANDS,
    CROWD,
    DARK_TONES,
    GRID,
    NAVY,
    PALE,
    STYLES,
    TINTS,
    TONES,
    WHITE,
)


def picture(sheet: ChartSheet, scale: float) -> bytes:
    """The sheet on white, at `scale` pixels to its unit and 200 pixels to the inch."""
    width = ceil((sheet.right - sheet.left) * scale)
    height = max(ceil((sheet.bottom - sheet.top) * scale), 1)
    renderer = RendererAgg(width, height, 72 * scale)
    transform = Affine2D().translate(-sheet.left, -sheet.top).scale(scale, -scale)
    transform.translate(0, height)
    np.asarray(renderer.buffer_rgba()).fill(255)
    for mark in sheet.marks:
        if isinstance(mark, Shape):
            context, fill = _graphics(mark.pen)
            renderer.draw_path(context, mark.path, transform, fill)
    image = Image.frombytes("RGB", (width, height), renderer.buffer_rgba(), "raw", "RGBX")
    for mark in sheet.marks:
        if isinstance(mark, Text):
            _write(image, mark, (mark.x - sheet.left) * scale, (mark.y - sheet.top) * scale, scale)
    output = BytesIO()
    indexed = image.quantize(palette=_palette(), dither=Image.Dither.NONE)
    indexed.save(output, "png", compress_level=1, dpi=(200, 200))
    return output.getvalue()


@cache
def _graphics(pen: Pen) -> tuple[GraphicsContextBase, tuple[float, float, float, float] | None]:
    """The pen as matplotlib's renderer takes it: a context and a fill."""
    context = GraphicsContextBase()
    context.set_snap(False)
    context.set_linewidth(EDGE_WIDTH if pen.edge else pen.width)
    context.set_foreground(pen.edge or pen.colour)
    context.set_capstyle("round" if pen.rounded else "butt")
    if pen.dashes:
        context.set_dashes(0, pen.dashes)
    return context, None if pen.width else (*to_rgb(pen.colour), pen.opacity)


@cache
def _palette() -> Image.Image:
    """Our colours, and the blends along their edges. Indexed colour encodes five times faster."""
    inks = [INK, *(colour for style in STYLES for colour in (style.colour, style.text))]
    grounds = [*TINTS.values(), *BANDS]
    colours = [WHITE, PALE, CROWD, GRID.colour, *grounds]
    blends = [(colour, colour, 0.0) for colour in colours]
    blends += [(WHITE, ink, step / 12) for ink in inks for step in range(1, 13)]
    blends += [(WHITE, style.colour, style.wash.opacity) for style in STYLES]
    blends += product(grounds, (INK, NAVY.colour), (0.2, 0.4, 0.6, 0.8))
    for tone, fill in TONES.items():
        blends += product([fill], [WHITE if tone in DARK_TONES else INK], (0.0, 0.33, 0.67))
    mixed = (
        tuple(round(a + share * (b - a)) for a, b in zip(getrgb(under), getrgb(over)))
        for under, over, share in blends
    )
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for colour in dict.fromkeys(mixed) for channel in colour])
    return palette


def _write(image: Image.Image, text: Text, x: float, y: float, scale: float) -> None:
    size = (text.size or USUAL) * scale
    for line, drop in text.baselines():
        mask, ascent = _letters(line, size, text.bold)
        corner = round(x - mask.width * SHARE_LEFT[text.anchor]), round(y + drop * size - ascent)
        image.paste(text.colour, corner, mask)


@lru_cache(maxsize=512)
def _letters(line: str, size: float, bold: bool) -> tuple[Image.Image, float]:
    """A line of text as a mask, and the height of its top above the baseline."""
    fonts.require(line, "a figure", "leave pictures out with --formats html")
    font = get_font([fonts.BOLD] * bold + fonts.files_for(line))
    font.set_size(size, 72)
    font.set_text(line, flags=LoadFlags.NO_HINTING)
    font.draw_glyphs_to_bitmap()
    mask = Image.fromarray(font.get_image().copy())
    return mask, (font.get_width_height()[1] - font.get_descent()) / 64 + 1
