"""The chance of each count, as bars and as a table."""

from dataclasses import dataclass

from prevalens.inference.distribution import Array
from prevalens.report.charts.kinds import Bars
from prevalens.report.document import Figure, Table
from prevalens.report.phrasebook import Phrasebook


@dataclass(frozen=True)
class Runs:
    """Runs of `step` counts from each of `firsts`. `what` is counted, and cannot pass `most`."""

    what: str
    firsts: Array
    chances: Array
    step: int
    inside: tuple[int, int]
    most: int

    def figure(self, name: str, title: str, alt: str, say: Phrasebook) -> Figure:
        chart = Bars(
            say.count_scale(self.what),
            say.chance_scale("name.chance"),
            self.firsts + (self.step - 1) / 2,
            self.chances,
            self.inside,
            say("column.interval"),
        )
        note = say.when(self.step > 1, "bars.note", step=self.step)
        return Figure(name, title, alt, chart, note)

    def table(self, say: Phrasebook) -> Table:
        rows = []
        for first, chance in zip(map(round, self.firsts.tolist()), self.chances.tolist()):
            last = min(first + self.step - 1, self.most)
            run = say.when(last > first, "number.range", lower=first, upper=last)
            rows.append([run or say.number(first), say.chance(chance)])
        return Table(say("bars.table"), [self.what, say("name.chance")], rows, "lr", folded=True)
