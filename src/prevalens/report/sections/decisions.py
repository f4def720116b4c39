"""Is there enough, and how many more to ask for?"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from prevalens.findings import Findings
from prevalens.questions.decisions import Capacity, Decision, DecisionFinding
from prevalens.questions.headline import Headline
from prevalens.report.charts.kinds import Curve, Curves, Guide, Point
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Table
from prevalens.report.numbers import figures
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, called, finding
from prevalens.report.wording import Values


def risk(answer: Capacity, say: Phrasebook) -> str:
    asked = answer.asked
    if answer.available >= asked.pending + asked.waiting:
        return say("number.impossible")
    if asked.share_needing == 1 and answer.available < asked.waiting:
        return say("number.certain")
    return say.chance(answer.risk, asked.accepted_risk, answer.effective_draws)


def words(answer: Capacity, say: Phrasebook) -> Values:
    asked = answer.asked
    return {
        "resource": asked.resource,
        "Resource": say.capital(asked.resource),
        "available": answer.available,
        "pending": asked.pending,
        "risk": risk(answer, say),
        "limit": say.percent(asked.accepted_risk),
        "verdict": verdict_word(answer, say),
    }


def verdict_word(answer: Capacity, say: Phrasebook) -> str:
    return say("verdict.enough" if answer.enough else "verdict.not_enough")


def risk_chart(found: DecisionFinding, say: Phrasebook, with_plug_in: bool = False) -> Curves:
    """Risk against capacity, with the accepted risk ruled across it."""
    asked, plug_in = found.own.asked, found.plug_in if with_plug_in else {}
    x = np.array([one.available for one in found.curve], float)
    risks = np.array([one.risk for one in found.curve])
    curves = [Curve(x, risks, say.when(plug_in, "name.bayesian"))]
    if plug_in:
        risks = np.array([plug_in[one.available].risk for one in found.curve])
        curves.append(Curve(x, risks, say("name.plug_in"), "context"))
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


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    headline = findings[Headline]
    doubt = say.when(headline.estimate.bound == "upper", "decision.doubt.none")
    doubt = say.when(headline.is_few, "decision.doubt.few") or doubt
    return (_part(found, doubt, say) for found in findings.all(DecisionFinding))


def _part(found: DecisionFinding, doubt: str, say: Phrasebook) -> Part:
    answer, name = found.own, f"decision-{found.index + 1}"
    asked, plug_in = answer.asked, found.plug_in.get(answer.available)
    with_needed = next(one for one in found.choices if one.available == answer.needed)
    values: Values = {
        **words(answer, say),
        "needed": answer.needed,
        "request": answer.request,
        "risk_needed": risk(with_needed, say),
    }
    point = _point(found, say, values)
    if doubt and not answer.enough:
        lead = say("decision.doubted", request=say.clause(point.lead), doubt=doubt)
        point = replace(point, lead=lead)
    figure = Figure(
        name,
        say("decision.figure", **values),
        say("decision.alt", **values),
        _chart(found, say, values),
        say("decision.note", **words(plug_in, say)) if plug_in else "",
    )
    demand = say(
        "decision.demand",
        share=say.percent(asked.share_needing) if asked.share_needing < 1 else "",
        waiting=asked.waiting if asked.waiting else "",
        **values,
    )
    table = _table(found, say)
    blocks: list[Block] = [Paragraph(point.text), figure, Paragraph(demand), table]
    facts = [
        *_inputs(asked, say),
        (say("decision.fact_risk", **values), risk(answer, say)),
        (say("decision.fact_needed", **values), say.number(answer.needed)),
    ]
    key = "decision.key_enough" if answer.enough else "decision.key_short"
    key_figure = KeyFigure(*(say(f"{key}.{p}", **values) for p in ("value", "label", "detail")))
    if doubt and not answer.enough:
        key_figure = replace(key_figure, detail=say.capital(doubt))
    section = finding(name, say.capital(asked.resource), point, blocks, say)
    return Part(
        Rank.ACTION, section, [called(found, point)], key_figure, figure, facts, opening=figure
    )


def _inputs(asked: Decision, say: Phrasebook) -> Iterator[tuple[str, str]]:
    """What a reader must be able to check."""
    resource = say.capital(asked.resource)
    yield say("decision.fact_pending", Resource=resource), say.number(asked.pending)
    if asked.waiting:
        yield say("decision.fact_waiting", Resource=resource), say.number(asked.waiting)
    if asked.share_needing < 1:
        yield say("decision.fact_share", Resource=resource), say.percent(asked.share_needing)


def _point(found: DecisionFinding, say: Phrasebook, values: Values) -> Item:
    answer, close = found.own, say.when(found.close_call, "close_call.simulation")
    if other := found.dissent:
        close = say.close_call(risk(other, say), other.risk - answer.risk)
    key = "decision.enough" if answer.enough else "decision.short"
    is_just = abs(answer.risk / answer.asked.accepted_risk - 1) < 0.15
    wait = _wait_for(found, say, values) if answer.asked.wait_for else ""
    lacking = answer.asked.waiting - answer.available if answer.asked.share_needing == 1 else 0
    known = say.when(lacking > 0, "decision.lacking", n=lacking)
    alone = ""
    if one := found.in_one_cluster:
        alone = say("survey.decide_one", risk=risk(one, say), needed=one.needed)
    return say.item(key, known, close, alone, wait, just=is_just, **values)


def _wait_for(found: DecisionFinding, say: Phrasebook, values: Values) -> str:
    reach, first = found.act_if_positives_reach, found.own.asked.wait_for or 0
    key = "never" if reach is None else "act" if reach else "always"
    return say(f"decision.wait.{key}", first=first, reach=reach or 0, **values)


def _chart(found: DecisionFinding, say: Phrasebook, values: Values) -> Curves:
    """The number needed is ruled and named above the plot, as it is often next to the point."""
    answer, chart = found.own, risk_chart(found, say, with_plug_in=True)
    now = Point(answer.asked.available, answer.risk, say("decision.point_now", **values))
    needed = [] if answer.enough else [Guide(answer.needed, say("decision.needed", **values))]
    return replace(chart, guides=[*chart.guides, *needed], points=[now])


def _table(found: DecisionFinding, say: Phrasebook) -> Table:
    asked, plug_in, rows = found.own.asked, found.plug_in, []
    for at in found.choices:
        step = at.available
        label = join([say.number(step), say.when(step == asked.available, "decision.now")])
        shortfall = at.expected_shortfall
        mean = (
            say.number(figures(shortfall))
            if shortfall >= 0.01 or step >= asked.pending + asked.waiting
            else say("number.less_than", value=figures(0.01))
        )
        rows.append([label, risk(at, say), verdict_word(at, say), mean])
        if plug_in:
            rows[-1].append(risk(plug_in[step], say))
    header = [say.capital(asked.resource), *say.columns("risk", "verdict", "shortfall")]
    if plug_in:
        header.append(say("column.plug_in"))
    return Table(say("decision.table"), header, rows, "lrlrr"[: len(header)])
