"""How many more tests would it take?"""

from collections.abc import Iterator

import numpy as np

from prevalens.findings import Findings
from prevalens.questions.cases import Cases
from prevalens.questions.sample_size import SamplePlan
from prevalens.report.charts.kinds import Curve, Curves, Guide, Point, Scale
from prevalens.report.document import Block, Figure, KeyFigure, Paragraph, Table
from prevalens.report.numbers import exact, figures
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, called, finding
from prevalens.report.wording import Values


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    plan = findings[SamplePlan]
    asked, more = plan.asked, plan.more_tests
    scale, unit, gap = say.numbers.scale, say.numbers.points_unit, say.numbers.gap
    if asked.margin is not None:
        aim = say("sample.aim_margin", margin=gap(exact(asked.margin * scale)))
    else:
        level = say.level(asked.threshold or 0)
        aim = say("sample.aim_threshold", level=level, certainty=say.percent(asked.certainty))
    values: Values = {
        "aim": aim,
        "more": more or 0,
        "chance": say.percent(asked.chance),
        "now": gap(figures(plan.margins[0] * scale)),
        "best": gap(figures(plan.best_margin * scale)),
        "best_chance": say.chance(plan.best_chance, asked.chance),
        "unit": unit,
        "pool_size": plan.pool_size if plan.pool_size > 1 else "",
    }
    cases = findings.get(Cases)
    outcome = "more" if more else "already"
    if more is None:
        outcome = "never" if "uncertain_test" in findings.model.features else "too_many"
    elif plan.is_everyone:
        outcome = "everyone" if more else "nobody_left"
    is_last = cases and more and more == cases.population - cases.members_tested
    too_few = say.when(is_last and not plan.is_everyone, "sample.too_few_left", left=more)
    point = say.item(f"sample.{outcome}", too_few, **values)
    figure = Figure(
        "sample-size",
        say(f"sample.{outcome}.figure", **values),
        point.text,
        _chart(plan, say, values),
    )
    rows = [
        [
            say.number(tests),
            say.number(figures(margin * scale)),
            say.chance(chance, asked.chance)
            if tests
            else say("sample.met" if chance else "sample.unmet"),
        ]
        for tests, margin, chance in zip(plan.tests, plan.margins, plan.chances)
    ]
    header = [say("sample.x"), say("sample.margin", unit=unit), say("sample.chance")]
    blocks: list[Block] = [
        Paragraph(join([point.text, say("sample.how")])),
        *([figure] if len(plan.tests) > 1 else []),
        Table(say("sample.table"), header, rows, "rrr"),
    ]
    answer = say("sample.no_number") if more is None else say.number(more)
    yield Part(
        Rank.ACTION,
        finding("sample-size", say("sample.topic"), point, blocks, say),
        [called(plan, point)],
        KeyFigure(answer, say("sample.key"), say("sample.to", aim=aim)) if more else None,
        figure if len(plan.tests) > 1 else None,
        [(say("sample.fact", aim=aim), answer)],
    )


def _chart(plan: SamplePlan, say: Phrasebook, values: Values) -> Curves:
    """Precision against tests or, for a threshold, the chance of settling it."""
    asked, is_endless = plan.asked, plan.more_tests is None
    if asked.margin is not None:
        heights, aim = plan.margins, asked.margin
        title = say("sample.margin", unit=values["unit"])
        y = Scale(
            title,
            lambda margin: say.number(figures(margin * say.numbers.scale, 9)),
            (0, 1.1 * max(*heights, aim)),
        )
    else:
        heights, aim, y = plan.chances, asked.chance, say.chance_scale("sample.chance", (0, 1))
    first = 1 if is_endless else 0  # a log scale has no place for no tests
    curve = Curve(np.array(plan.tests[first:], float), np.array(heights[first:]))
    points = []
    if plan.more_tests:
        at = heights[plan.tests.index(plan.more_tests)]
        points.append(Point(plan.more_tests, at, say("sample.point", **values)))
    x = say.count_scale(say("sample.x"), log=is_endless)
    return Curves(x, y, [curve], [Guide(aim, say("sample.aim"), "y")], points)
