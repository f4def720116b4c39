"""The chance of each count, as bars and as a table."""

from dataclasses import dataclass

import numpy as np

from prevalens.questions.histogram import Histogram
from prevalens.report.charts.kinds import Bars
from prevalens.report.document import Figure, Table
from prevalens.report.phrasebook import Phrasebook


@dataclass(frozen=True)
class Runs:
    """`what` is counted, and cannot pass `most`."""

    what: str
    histogram: Histogram
    inside: tuple[int, int]
    most: int

    def figure(self, name: str, title: str, alt: str, say: Phrasebook) -> Figure:
        step = self.histogram.step
        chart = Bars(
            say.count_scale(self.what),
            say.chance_scale("name.chance"),
            np.array(self.histogram.firsts) + (step - 1) / 2,
            np.array(self.histogram.chances),
            self.inside,
            say("column.interval"),
        )
        note = say.when(step > 1, "bars.note", step=step)
        return Figure(name, title, alt, chart, note)

    def table(self, say: Phrasebook) -> Table:
        rows = []
        for first, chance in zip(self.histogram.firsts, self.histogram.chances):
            last = min(first + self.histogram.step - 1, self.most)
            run = say.when(last > first, "number.range", lower=first, upper=last)
            rows.append([run or say.number(first), say.chance(chance)])
        return Table(say("bars.table"), [self.what, say("name.chance")], rows, "lr", folded=True)
