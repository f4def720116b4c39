"""How many clusters would a new survey need?"""

from collections.abc import Iterator

import numpy as np

from prevalens.findings import Findings
from prevalens.inference.survey.planning import FEWEST_CLUSTERS, MOST_CLUSTERS, SURVEYS
from prevalens.questions.survey_plan import PlannedDesign, SurveyPlan
from prevalens.report.charts.kinds import Curve, Curves, Guide, Role
from prevalens.report.document import Block, Figure, KeyFigure, Paragraph, Table
from prevalens.report.numbers import exact, figures
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, called, finding
from prevalens.report.wording import Values

_ROLES: tuple[Role, ...] = ("main", "second", "context")


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    plan = findings[SurveyPlan]
    asked, reached = plan.asked, [design for design in plan.designs if design.clusters]
    values: Values = {
        "aim": aim(plan, say),
        "options": options(plan, say),
        "chance": say.percent(asked.chance),
        "most": MOST_CLUSTERS,
        "best": say.chance(max(design.chance for design in plan.designs), asked.chance, SURVEYS),
    }
    if reached:
        point = say.item("plan.reached", _textbook(reached[0], say), **values)
    else:
        point = say.item("plan.unreached", **values)
    table = _table(plan, say)
    figure = _figure(plan, reached, say, values) if reached and reached[0].curve else None
    is_floor = any(design.clusters == FEWEST_CLUSTERS for design in reached)
    how = [say("plan.how"), say.when(is_floor, "plan.floor", fewest=FEWEST_CLUSTERS)]
    blocks: list[Block] = [
        Paragraph(join([point.text, _inputs(plan, say)])),
        table,
        *([figure] if figure else []),
        Paragraph(join(how), "note"),
    ]
    key_figure = KeyFigure(say("plan.over", most=MOST_CLUSTERS), say("plan.column.clusters"))
    if reached:
        label = say("plan.key", size=reached[0].cluster_size)
        clusters = say.number(reached[0].clusters or 0)
        key_figure = KeyFigure(clusters, label, say("sample.to", aim=values["aim"]))
    facts = [
        (say("plan.fact_expected"), say.level(asked.expected or float(figures(plan.expected)))),
        (say("plan.fact_correlation"), say.number(figures(plan.correlation))),
        (say("plan.fact_non_response"), say.percent(asked.non_response)),
    ]
    section = finding("plan", say("plan.topic"), point, blocks, say)
    yield Part(
        Rank.ACTION, section, [called(plan, point)], key_figure, figure, facts, tables=[table]
    )


def aim(plan: SurveyPlan, say: Phrasebook) -> str:
    asked = plan.asked
    if asked.margin is not None:
        margin = say.numbers.gap(exact(asked.margin * say.numbers.scale))
        return say("sample.aim_margin", margin=margin)
    level = say.level(asked.threshold or 0)
    return say("sample.aim_threshold", level=level, certainty=say.percent(asked.certainty))


def options(plan: SurveyPlan, say: Phrasebook) -> str:
    """Such as "45 clusters of 30, or 38 of 50". Of many, the smallest and the largest."""
    reached = [design for design in plan.designs if design.clusters]
    if not reached:
        return ""
    first, last = reached[0], reached[-1]
    return say(
        "plan.options",
        clusters=first.clusters or 0,
        size=first.cluster_size,
        other=0 if last is first else last.clusters or 0,
        other_size=last.cluster_size,
    )


def _textbook(design: PlannedDesign, say: Phrasebook) -> str:
    if design.textbook_clusters is None or design.textbook_chance is None:
        return ""
    chance = say.chance(design.textbook_chance, draws=SURVEYS)
    clusters, size = design.textbook_clusters, design.cluster_size
    return say("plan.textbook", clusters=clusters, size=size, chance=chance)


def _inputs(plan: SurveyPlan, say: Phrasebook) -> str:
    asked = plan.asked
    return say(
        "plan.inputs",
        expected=say.level(asked.expected or float(figures(plan.expected))),
        is_fitted=asked.expected is None,
        correlation=figures(plan.correlation),
        is_measured=asked.correlation is None and plan.correlation > 0,
        non_response=say.percent(asked.non_response) if asked.non_response else "",
    )


def _table(plan: SurveyPlan, say: Phrasebook) -> Table:
    def count(number: int | None) -> str:
        return say.number(number) if number else say("number.none")

    def chance(found: float | None) -> str:
        return say("number.none") if found is None else say.chance(found, draws=SURVEYS)

    rows = [
        [
            count(design.cluster_size),
            count(design.clusters) if design.clusters else say("plan.over", most=MOST_CLUSTERS),
            count(design.clusters and design.clusters * design.cluster_size),
            chance(design.chance),
            count(design.textbook_clusters),
            count(design.textbook_tests),
            chance(design.textbook_chance),
            say.number(figures(design.design_effect, 3)),
        ]
        for design in plan.designs
    ]
    names = "size", "clusters", "invited", "chance"
    names_textbook = "textbook_clusters", "textbook_invited", "textbook_chance"
    header = [say(f"plan.column.{name}") for name in (*names, *names_textbook)]
    return Table(say("plan.table"), [*header, say("survey.design_effect")], rows, "lrrrrrrr")


def _figure(
    plan: SurveyPlan, reached: list[PlannedDesign], say: Phrasebook, values: Values
) -> Figure:
    drawn = reached if len(reached) <= len(_ROLES) else [reached[0], reached[-1]]
    curves = []
    for design, role in zip(drawn, _ROLES):
        clusters, chances = np.array(design.curve).T
        curves.append(Curve(clusters, chances, say("plan.curve", size=design.cluster_size), role))
    x, y = say.count_scale(say("plan.column.clusters")), say.chance_scale("sample.chance", (0, 1))
    chart = Curves(x, y, curves, [Guide(plan.asked.chance, say("sample.aim"), "y")])
    return Figure("plan", say("plan.figure", **values), say("plan.alt", **values), chart)
