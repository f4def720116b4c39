"""One report's charts, each drawn once however many formats show it."""

from itertools import count

from prevalens.problems import InputError, Problem
from prevalens.report.charts import fonts, render
from prevalens.report.charts.kinds import Spark
from prevalens.report.document import Figure, Slider


def require_glyphs(text: str) -> None:
    """For PDF and PNG, which unlike a page cannot leave the choice of font to the reader."""
    if lacking := fonts.missing(text):
        named = ", ".join(f'"{each}" (U+{ord(each):04X})' for each in lacking[:10])
        message = (
            f"No font on this computer has {named}, so it cannot be drawn in a PDF or a picture. "
            "Use other characters, install a font that has them (such as one of the Noto fonts), "
            "or build only the web pages, with --formats html."
        )
        raise InputError([Problem(message)])


class Drawings:
    """Gives every chart a prefix of its own, so that ids stay unique within a page."""

    def __init__(self) -> None:
        self._figures: dict[str, str] = {}
        self._sparks = count()

    def svg(self, figure: Figure) -> str:
        if figure.name not in self._figures:
            self._figures[figure.name] = render.svg(figure.chart, f"f-{figure.name}")
        return self._figures[figure.name]

    def png(self, figure: Figure) -> bytes:
        require_glyphs(self.svg(figure))
        return render.png(figure.chart)

    def standalone(self, figure: Figure, source: str) -> dict[str, bytes]:
        """Files for slides, by extension."""
        svg = render.standalone(figure, source, "svg")
        require_glyphs(svg.decode())
        return {"svg": svg, "png": render.standalone(figure, source, "png")}

    def spark(self, spark: Spark) -> str:
        return render.svg(spark, f"k{next(self._sparks)}")

    def slider(self, slider: Slider) -> tuple[str, list[str]]:
        """The chart, and the marks that each frame adds to it."""
        overlays = [frame.overlay for frame in slider.frames]
        return render.slider(slider.chart, overlays, f"s-{slider.name}")
