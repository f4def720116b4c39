"""How many members of a counted population are infected."""

from collections.abc import Iterator

import numpy as np

from prevalens.questions.results import Results
from prevalens.report.charts.kinds import Bars
from prevalens.report.document import Block, Figure, KeyFigure, Paragraph, Section, Table
from prevalens.report.numbers import count, expected, limits
from prevalens.report.sections.part import Part, Rank
from prevalens.report.voice import Voice, join


def parts(results: Results, say: Voice) -> Iterator[Part]:
    cases = results.cases
    if cases is None:
        return
    sd = (cases.upper - cases.lower) / 4
    is_settled = cases.members_tested == cases.population and not results.is_corrected
    values = {
        "mean": expected(cases.mean, sd),
        "population": count(cases.population),
        **limits(cases.lower, cases.upper, cases.population),
        "none": say.chance(cases.none) if cases.none else say("number.impossible"),
    }
    if results.calls.prevalence.quoted is None:
        yield Part(Rank.HEAD_COUNT, points=[say.item("cases.lower_limit", **values)])
        return
    if is_settled:
        yield Part(Rank.HEAD_COUNT, points=[say.item("cases.settled", **values)])
        return
    kind = "point" if cases.lower else "perhaps_none"
    nobody = say("cases.nobody", **values) * (cases.none >= 0.001)
    point = say.item(f"cases.{kind}", nobody, exactly=cases.lower == cases.upper, **values)
    chart = Bars(
        say.count_scale("cases.axis"),
        say.chance_scale("name.chance"),
        np.array(cases.counts) + (cases.step - 1) / 2,
        np.array(cases.chances),
        (cases.lower, cases.upper),
        say("column.interval"),
    )
    note = say("prediction.note", step=count(cases.step)) * (cases.step > 1)
    figure = Figure(
        "cases", say("cases.figure", **values), join([point.lead, point.text]), chart, note
    )
    between = say("number.range", **values)
    row = [values["population"], values["mean"], between, values["none"]]
    header = say.columns("population", "infected", "interval", "nobody")
    why = say("cases.members" if cases.members_tested else "cases.sample")
    blocks: list[Block] = [
        Paragraph(join([point.text, why])),
        figure,
        Table(say("cases.table"), header, [row], "rrrr"),
    ]
    yield Part(
        Rank.HEAD_COUNT,
        Section("cases", say("cases.topic"), point.lead.rstrip("."), blocks),
        [point],
        KeyFigure(
            values["mean"] if cases.lower or not cases.upper else say("cases.key_up_to", **values),
            say("cases.key", **values),
            say("estimate.key_range", range=between),
        ),
        figure,
        [(say("cases.fact", **values), f"{values['mean']} ({between})")],
    )
