"""Is there enough, and how many more to ask for?"""

from collections.abc import Iterator

import numpy as np

from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.results import Results
from prevalens.questions.what_if import capacities
from prevalens.report.charts.kinds import Curve, Curves, Guide, Point
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Section, Table
from prevalens.report.numbers import count, figures, percent
from prevalens.report.sections.part import Part, Rank
from prevalens.report.voice import Voice, capital, join


def risk(answer: DecisionAnswer, say: Voice) -> str:
    demand = answer.demand
    if answer.asked.available >= demand.most:
        return say("number.impossible")
    if demand.share == 1 and answer.asked.available < demand.known:
        return say("number.certain")
    return say.chance(answer.risk, answer.asked.accepted_risk, demand.chance.effective_draws)


def words(answer: DecisionAnswer, say: Voice) -> dict[str, str]:
    asked = answer.asked
    return {
        "resource": asked.resource,
        "Resource": capital(asked.resource),
        "available": count(asked.available),
        "pending": count(asked.pending),
        "risk": risk(answer, say),
        "limit": percent(asked.accepted_risk),
        "verdict": say("verdict.enough" if answer.enough else "verdict.not_enough"),
    }


def risk_chart(answer: DecisionAnswer, say: Voice, *more: Curve) -> Curves:
    """Risk against capacity, with the accepted risk ruled across it."""
    asked = answer.asked
    curves = [_risk_curve(answer, answer, say("name.bayesian") if more else ""), *more]
    top = min(1.1 * max(asked.accepted_risk, *(curve.y.max() for curve in curves)), 1)
    return Curves(
        say.count_scale("decision.axis", Resource=capital(asked.resource)),
        say.chance_scale("decision.risk_axis", (0, top)),
        curves,
        [
            Guide(
                asked.accepted_risk, say("decision.limit", limit=percent(asked.accepted_risk)), "y"
            )
        ],
    )


def _risk_curve(answer: DecisionAnswer, over: DecisionAnswer, label: str) -> Curve:
    x = np.array([frame.asked.available for frame in capacities(over).frames])
    return Curve(
        x.astype(float), answer.demand.sf(x), label, "main" if answer is over else "context"
    )


def parts(results: Results, say: Voice) -> Iterator[Part]:
    for index, answer in enumerate(results.calls.decisions):
        asked, enough = answer.asked, answer.with_available(answer.needed)
        values = words(answer, say) | {
            "needed": count(answer.needed),
            "request": count(answer.request),
            "risk_needed": risk(enough, say),
        }
        point = _point(results, index, say, values)
        name = f"decision-{index + 1}"
        figure = _figure(results, index, name, say, values)
        demand = say(
            "decision.demand",
            share=percent(asked.share_needing) if asked.share_needing < 1 else "",
            waiting=count(asked.waiting) if asked.waiting else "",
            **values,
        )
        blocks: list[Block] = [Paragraph(point.text), figure, Paragraph(demand)]
        blocks += [_table(results, index, say)]
        facts = [
            (say("decision.fact_risk", **values), values["risk"]),
            (say("decision.fact_needed", **values), values["needed"]),
        ]
        if asked.wait_for is not None:
            blocks.insert(1, Paragraph(_wait_for(answer, say, values)))
        section = Section(name, values["Resource"], point.lead.rstrip("."), blocks)
        key = "decision.key_enough" if answer.enough else "decision.key_short"
        key_figure = KeyFigure(*(say(f"{key}.{p}", **values) for p in ("value", "label", "detail")))
        verdict = say("decision.card", enough=answer.enough, close=answer.close_call, **values)
        yield Part(Rank.ACTION, section, [point], key_figure, figure, facts, [verdict])


def _point(results: Results, index: int, say: Voice, values: dict[str, str]) -> Item:
    answer = results.calls.decisions[index]
    close = say("close_call.simulation") if answer.close_call else ""
    for calls in results.alternatives.values():
        if (other := calls.decisions[index]).enough != answer.enough:
            close = say("close_call.prior", chance=risk(other, say))
    latest = ""
    if results.latest:
        alone = results.latest.decisions[index]
        latest = say("decision.latest", needed=count(alone.needed), **words(alone, say))
    key = "decision.enough" if answer.enough else "decision.short"
    is_just = abs(answer.risk / answer.asked.accepted_risk - 1) < 0.15
    return say.item(key, close, latest, just=is_just, **values)


def _wait_for(answer: DecisionAnswer, say: Voice, values: dict[str, str]) -> str:
    reach, first = answer.act_if_positives_reach, count(answer.asked.wait_for or 0)
    key = "never" if reach is None else "act" if reach else "always"
    return say(f"decision.wait.{key}", first=first, reach=count(reach or 0), **values)


def _figure(results: Results, index: int, name: str, say: Voice, values: dict[str, str]) -> Figure:
    answer, plug_in = results.calls.decisions[index], results.plug_ins[index]
    beside = [_risk_curve(plug_in, answer, say("name.plug_in"))] if plug_in else []
    chart = risk_chart(answer, say, *beside)
    points = [Point(answer.asked.available, answer.risk, say("decision.point_now", **values))]
    if not answer.enough:
        at = answer.with_available(answer.needed).risk
        points.append(Point(answer.needed, at, say("decision.point_needed", **values), "main"))
    chart = Curves(chart.x, chart.y, chart.curves, chart.guides, points)
    note = (
        say("decision.note", risk=risk(plug_in, say), available=values["available"])
        if plug_in
        else ""
    )
    return Figure(
        name, say("decision.figure", **values), say("decision.alt", **values), chart, note
    )


def _table(results: Results, index: int, say: Voice) -> Table:
    answer = results.calls.decisions[index]
    available, needed = answer.asked.available, answer.needed
    margin = max(round(answer.demand.sd), 1)
    steps = {available, needed, max(needed - 1, 0), min(needed + margin, answer.demand.most)}
    rows = []
    for step in sorted(steps):
        at = answer.with_available(step)
        label = join([count(step), say("decision.now") if step == available else ""])
        shortfall = at.expected_shortfall
        mean = (
            figures(shortfall)
            if shortfall >= 0.01 or step >= at.demand.most
            else say("number.less_than", value="0.01")
        )
        rows.append([label, risk(at, say), words(at, say)["verdict"], mean])
    header = [capital(answer.asked.resource), *say.columns("risk", "verdict", "shortfall")]
    return Table(say("decision.table"), header, rows, "lrlr")
