"""How many members of a counted population are infected."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.cases import Cases
from prevalens.questions.headline import Headline
from prevalens.report.document import Block, KeyFigure, Paragraph, Table
from prevalens.report.numbers import expected, limits
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.bars import Runs
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.report.wording import Values


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    cases = findings[Cases]
    sd = (cases.upper - cases.lower) / 4
    is_settled = cases.members_tested == cases.population and cases.lower == cases.upper
    is_settled &= not (findings.model.is_corrected or findings.model.is_pooled)
    mean = expected(cases.mean, sd)
    none = say.chance(cases.none) if cases.none else say("number.impossible")
    values: Values = {
        "mean": mean,
        "population": cases.population,
        **limits(cases.lower, cases.upper, cases.population),
        "none": none,
    }
    bound = findings[Headline].estimate.bound
    if bound == "lower":
        yield Part(Rank.HEAD_COUNT, points=[say.item("cases.lower_limit", **values)])
        return
    if is_settled:
        yield Part(Rank.HEAD_COUNT, points=[say.item("cases.settled", **values)])
        return
    kind = "point" if cases.lower and not bound else "perhaps_none"
    nobody = say.when(cases.none >= 0.001, "cases.nobody", **values)
    point = say.item(
        f"cases.{kind}", nobody, exactly=cases.lower == cases.upper, bound=bool(bound), **values
    )
    inside = cases.lower, cases.upper
    runs = Runs(say("cases.axis"), cases.histogram, inside, cases.population)
    figure = runs.figure(
        "cases", say("cases.figure", **values), join([point.lead, point.text]), say
    )
    between = say("number.range", **values)
    up_to = say("cases.key_up_to", **values)
    row = [say.number(cases.population), up_to if bound else say.number(mean), between, none]
    header = say.columns("population", "infected", "interval", "nobody")
    why = say("cases.members" if cases.members_tested else "cases.sample")
    blocks: list[Block] = [
        Paragraph(join([point.text, why])),
        figure,
        Table(say("cases.table"), header, [row], "rrrr"),
        runs.table(say),
    ]
    yield Part(
        Rank.HEAD_COUNT,
        finding("cases", say("cases.topic"), point, blocks, say),
        [point],
        KeyFigure(
            say.number(mean) if kind == "point" or not cases.upper else up_to,
            say("cases.key", **values),
            say.when(not bound, "estimate.key_range", range=between),
        ),
        figure,
        [(say("cases.fact", **values), up_to if bound else say.aside(mean, between))],
    )
