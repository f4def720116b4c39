"""One report's charts, each drawn once however many formats show it."""

from itertools import count

from prevalens.report.charts import render
from prevalens.report.charts.kinds import Spark
from prevalens.report.document import Figure, Slider


class Drawings:
    """Gives every chart a prefix of its own, so that ids stay unique within a page."""

    def __init__(self) -> None:
        self._figures: dict[str, str] = {}
        self._sparks = count()

    def svg(self, figure: Figure) -> str:
        if figure.name not in self._figures:
            self._figures[figure.name] = render.svg(figure.chart, f"f-{figure.name}")
        return self._figures[figure.name]

    def spark(self, spark: Spark) -> str:
        return render.svg(spark, f"k{next(self._sparks)}")

    def slider(self, slider: Slider) -> tuple[str, list[str]]:
        """The chart, and the marks that each frame adds to it."""
        overlays = [frame.overlay for frame in slider.frames]
        return render.slider(slider.chart, overlays, f"s-{slider.name}")
