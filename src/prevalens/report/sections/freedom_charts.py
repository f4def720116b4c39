"""Freedom from infection in a figure and its table: by the number tested, or round by round."""

from math import ceil

import numpy as np

from prevalens.questions.freedom import Detection
from prevalens.report.charts.kinds import Curve, Curves, Guide, Point, Scale
from prevalens.report.document import Figure, Item, Table
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.wording import Values
from prevalens.scenario.spelling import fold_heading

_MOST_TICKS = 4


def chance(found: Detection, value: float, say: Phrasebook) -> str:
    """Only testing a known population can make it certain."""
    is_exact = value == 0 or (value == 1 and found.population is not None)
    return say.percent(value) if is_exact else say.chance(value, found.asked.confidence)


def units(found: Detection, count: int, say: Phrasebook) -> str:
    """The noun for this many herds; none for individuals."""
    if not found.asked.within_cluster:
        return ""
    word = fold_heading("".join(say.scenario.clusters)).partition(" ")[0]
    return say("freedom.herds", word=word, n=count)


def by_number_tested(
    found: Detection, point: Item, values: Values, say: Phrasebook
) -> tuple[Figure, Table]:
    curve, needed = dict(found.curve), found.units + (found.more_tests or 0)
    guides = [Guide(found.asked.confidence, say("freedom.aim", **values), "y")]
    if found.more_tests:
        guides.append(Guide(needed, say("freedom.needed", **values)))
    x = say("freedom.x", **values)
    chart = Curves(
        say.count_scale(x),
        say.chance_scale("freedom.y", (0, 1)),
        [Curve(*np.array(found.curve, float).T)],
        guides,
        [Point(found.units, found.detection, say("freedom.point_now", **values))],
    )
    steps = sorted({found.units, needed, max(curve)})
    rows = [[say.number(step), chance(found, curve[step], say)] for step in steps]
    return (
        Figure("freedom", say("freedom.figure", **values), point.text, chart),
        Table(say("freedom.table", **values), [x, say("freedom.y")], rows, "rr"),
    )


def over_time(
    found: Detection, point: Item, values: Values, say: Phrasebook
) -> tuple[Figure, Table]:
    """A sawtooth: each round lifts the chance of freedom, and each gap lets it fall."""
    rounds, count = found.rounds, len(found.rounds)
    names, at = [say.round(one.round) for one in rounds], np.arange(count, dtype=float)
    free = [level for one in rounds for level in (one.before, one.free)]
    free.append(found.free * (1 - (found.asked.introduction or 0)))
    ticks = at[:: -ceil(count / _MOST_TICKS)][::-1].tolist()
    detection = np.array([one.detection for one in rounds])
    chart = Curves(
        Scale("", lambda x: names[round(x)], (-0.5, count), ticks),
        say.chance_scale("freedom.series.y", (0, 1)),
        [
            Curve(np.append(at.repeat(2), count), np.array(free), say("freedom.series.free")),
            Curve(at, detection, say("freedom.series.detection"), "second"),
        ],
        [Guide(found.asked.confidence, say("freedom.aim", **values), "y")],
        [Point(count - 1, found.free, role="main")]
        + [Point(x, y) for x, y in zip(at.tolist(), detection.tolist()) if count <= 30],
    )
    herds = [say("freedom.x", **values)] if found.asked.within_cluster else []
    header = [*say.columns("round"), *herds, *say.columns("tested")]
    header += [say("freedom.y"), say("freedom.series.free")]
    rows = [
        [name, *[say.number(one.units)] * len(herds), say.number(one.tested)]
        + [chance(found, level, say) for level in (one.detection, one.free)]
        for name, one in zip(names, rounds)
    ]
    title, note = say("freedom.series.figure", **values), say("freedom.series.note")
    caption, align = say("freedom.series.table", **values), "l" + "r" * (len(header) - 1)
    return (
        Figure("freedom", title, point.text, chart, note),
        Table(caption, header, rows, align, folded=count > 25),
    )
