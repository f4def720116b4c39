"""Was the sample large enough to find infection, if it were there?"""

from collections.abc import Iterator

import numpy as np

from prevalens.findings import Findings
from prevalens.questions.freedom import Detection
from prevalens.report.charts.kinds import Curve, Curves, Guide, Point
from prevalens.report.document import Block, Figure, KeyFigure, Paragraph, Table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, called, finding
from prevalens.report.wording import Values


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found = findings[Detection]
    confidence, more = found.asked.confidence, found.more_tests

    def chance(p: float) -> str:
        return (
            say.percent(p)
            if p in (0, 1) and (found.infected or not p)
            else say.chance(p, confidence)
        )

    detection = chance(found.detection)
    values: Values = {
        "level": say.level(found.asked.design_prevalence),
        "confidence": say.percent(confidence),
        "detection": detection,
        "best": chance(found.best),
        "tested": found.tested,
        "more": more or 0,
        "total": found.tested + (more or 0),
        "infected": found.infected if found.infected else "",
    }
    outcome = "positives" if found.positive else "met" if found.met else "more" if more else "never"
    point = called(found, say.item(f"freedom.{outcome}", **values))
    if found.positive:
        yield Part(Rank.ACTION, points=[point])
        return
    curve = dict(zip(found.totals, found.curve))
    guides = [Guide(confidence, say("freedom.aim", **values), "y")]
    if more:
        guides.append(Guide(found.tested + more, say("freedom.needed", **values)))
    chart = Curves(
        say.count_scale(say("freedom.x")),
        say.chance_scale("freedom.y", (0, 1)),
        [Curve(np.array(found.totals, float), np.array(found.curve))],
        guides,
        [Point(found.tested, found.detection, say("freedom.point_now", **values))],
    )
    figure = Figure("freedom", say("freedom.figure", **values), point.text, chart)
    steps = sorted({found.tested, found.tested + (more or 0), found.totals[-1]})
    rows = [[say.number(step), chance(curve[step])] for step in steps]
    table = Table(say("freedom.table", **values), [say("freedom.x"), say("freedom.y")], rows, "rr")
    blocks: list[Block] = [
        Paragraph(join([point.text, say("freedom.how", **values)])),
        figure,
        table,
    ]
    yield Part(
        Rank.ACTION,
        finding("freedom", say("freedom.topic"), point, blocks, say),
        [point],
        KeyFigure(detection, say("freedom.key", **values), say("freedom.key_aim", **values)),
        figure,
        [(say("freedom.fact", **values), detection)],
    )
