"""Is there enough, and how many more to ask for?"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.results import Results
from prevalens.questions.what_if import capacities
from prevalens.report.charts.kinds import Curve, Curves, Guide, Point
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Table
from prevalens.report.numbers import figures
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, finding, verdict
from prevalens.report.wording import Values


def risk(answer: DecisionAnswer, say: Phrasebook) -> str:
    demand = answer.demand
    if answer.asked.available >= demand.most:
        return say("number.impossible")
    if demand.share == 1 and answer.asked.available < demand.known:
        return say("number.certain")
    return say.chance(answer.risk, answer.asked.accepted_risk, demand.chance.effective_draws)


def words(answer: DecisionAnswer, say: Phrasebook) -> Values:
    asked = answer.asked
    return {
        "resource": asked.resource,
        "Resource": say.capital(asked.resource),
        "available": asked.available,
        "pending": asked.pending,
        "risk": risk(answer, say),
        "limit": say.percent(asked.accepted_risk),
        "verdict": verdict_word(answer, say),
    }


def verdict_word(answer: DecisionAnswer, say: Phrasebook) -> str:
    return say("verdict.enough" if answer.enough else "verdict.not_enough")


def risk_chart(
    answer: DecisionAnswer, say: Phrasebook, plug_in: DecisionAnswer | None = None
) -> Curves:
    """Risk against capacity, with the accepted risk ruled across it."""
    asked = answer.asked
    x = np.array([frame.asked.available for frame in capacities(answer).frames], float)
    curves = [Curve(x, answer.demand.sf(x), say.when(plug_in, "name.bayesian"))]
    if plug_in:
        curves.append(Curve(x, plug_in.demand.sf(x), say("name.plug_in"), "context"))
    top = min(1.1 * max(asked.accepted_risk, *(curve.y.max() for curve in curves)), 1)
    return Curves(
        say.count_scale(say("decision.axis", Resource=say.capital(asked.resource))),
        say.chance_scale("decision.risk_axis", (0, top)),
        curves,
        [
            Guide(
                asked.accepted_risk,
                say("decision.limit", limit=say.percent(asked.accepted_risk)),
                "y",
            )
        ],
    )


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    for index in range(len(results.calls.decisions)):
        yield _part(results, index, say)


def _part(results: Results, index: int, say: Phrasebook) -> Part:
    answer, name = results.calls.decisions[index], f"decision-{index + 1}"
    asked, plug_in = answer.asked, results.plug_ins[index]
    values: Values = {
        **words(answer, say),
        "needed": answer.needed,
        "request": answer.request,
        "risk_needed": risk(answer.with_available(answer.needed), say),
    }
    point = _point(results, index, say, values)
    figure = Figure(
        name,
        say("decision.figure", **values),
        say("decision.alt", **values),
        _chart(answer, plug_in, say, values),
        say("decision.note", **words(plug_in, say)) if plug_in else "",
    )
    demand = say(
        "decision.demand",
        share=say.percent(asked.share_needing) if asked.share_needing < 1 else "",
        waiting=asked.waiting if asked.waiting else "",
        **values,
    )
    table = _table(answer, plug_in, say)
    blocks: list[Block] = [Paragraph(point.text), figure, Paragraph(demand), table]
    facts = [
        (say("decision.fact_risk", **values), risk(answer, say)),
        (say("decision.fact_needed", **values), say.number(answer.needed)),
    ]
    key = "decision.key_enough" if answer.enough else "decision.key_short"
    key_figure = KeyFigure(*(say(f"{key}.{p}", **values) for p in ("value", "label", "detail")))
    section = finding(name, say.capital(asked.resource), point, blocks, say)
    verdicts = [verdict(point, say, answer.close_call)]
    return Part(Rank.ACTION, section, [point], key_figure, figure, facts, verdicts)


def _point(results: Results, index: int, say: Phrasebook, values: Values) -> Item:
    answer = results.calls.decisions[index]
    close = say.when(answer.close_call, "close_call.simulation")
    for calls in results.alternatives.values():
        if (other := calls.decisions[index]).enough != answer.enough:
            close = say.close_call(risk(other, say), other.risk - answer.risk)
    latest = ""
    if results.latest_round:
        alone = results.latest_round.decisions[index]
        latest = say("decision.latest", needed=alone.needed, **words(alone, say))
    key = "decision.enough" if answer.enough else "decision.short"
    is_just = abs(answer.risk / answer.asked.accepted_risk - 1) < 0.15
    wait = _wait_for(answer, say, values) if answer.asked.wait_for else ""
    combined = say.when(results.latest_round, "main.combined")
    return say.item(key, close, latest, wait, just=is_just, combined=combined, **values)


def _wait_for(answer: DecisionAnswer, say: Phrasebook, values: Values) -> str:
    reach, first = answer.act_if_positives_reach, answer.asked.wait_for or 0
    key = "never" if reach is None else "act" if reach else "always"
    return say(f"decision.wait.{key}", first=first, reach=reach or 0, **values)


def _chart(
    answer: DecisionAnswer, plug_in: DecisionAnswer | None, say: Phrasebook, values: Values
) -> Curves:
    """The number needed is ruled and named above the plot, as it is often next to the point."""
    chart = risk_chart(answer, say, plug_in)
    now = Point(answer.asked.available, answer.risk, say("decision.point_now", **values))
    needed = [] if answer.enough else [Guide(answer.needed, say("decision.needed", **values))]
    return replace(chart, guides=[*chart.guides, *needed], points=[now])


def _table(answer: DecisionAnswer, plug_in: DecisionAnswer | None, say: Phrasebook) -> Table:
    available, needed = answer.asked.available, answer.needed
    margin = max(round(answer.demand.sd), 1)
    steps = {available, needed, max(needed - 1, 0), min(needed + margin, answer.demand.most)}
    rows = []
    for step in sorted(steps):
        at = answer.with_available(step)
        label = join([say.number(step), say.when(step == available, "decision.now")])
        shortfall = at.expected_shortfall
        mean = (
            say.number(figures(shortfall))
            if shortfall >= 0.01 or step >= at.demand.most
            else say("number.less_than", value=figures(0.01))
        )
        rows.append([label, risk(at, say), verdict_word(at, say), mean])
        if plug_in:
            rows[-1].append(risk(plug_in.with_available(step), say))
    header = [say.capital(answer.asked.resource), *say.columns("risk", "verdict", "shortfall")]
    if plug_in:
        header.append(say("column.plug_in"))
    return Table(say("decision.table"), header, rows, "lrlrr"[: len(header)])
