"""The positives to expect in further tests."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.headline import Headline
from prevalens.questions.predictions import PredictionFinding
from prevalens.report.document import Block, KeyFigure, Paragraph, Table
from prevalens.report.numbers import expected, limits
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.bars import Runs
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.report.wording import Values


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    return (_part(findings, found, say) for found in findings.all(PredictionFinding))


def batch(tests: int, pool_size: int, say: Phrasebook) -> str:
    """What follows "the next", such as "40 pools of 50"."""
    return say("prediction.batch", n=tests, pool_size=pool_size if pool_size > 1 else "")


def _part(findings: Findings, found: PredictionFinding, say: Phrasebook) -> Part:
    asked, answer, name = found.asked, found.own, f"prediction-{found.index + 1}"
    mean = expected(answer.mean, answer.sd)
    further = batch(asked.tests, asked.pool_size or 1, say)
    chance = say.chance(answer.chance_of_any, draws=answer.effective_draws)
    values: Values = {
        "mean": mean,
        "batch": further,
        "chance": chance,
        **limits(answer.lower, answer.upper, asked.tests),
    }
    kind = "single" if asked.tests == 1 else "few" if answer.mean < 0.95 else "many"
    if bound := asked.tests > 1 and findings[Headline].estimate.bound:
        kind = "at_most" if bound == "upper" else "at_least"
    is_capped = values["upper"] != asked.tests
    ends = {(True, True): "lowhigh", (True, False): "low", (False, True): "high"}.get(
        (answer.lower > 0, is_capped)
    )
    surprise = say.when(
        ends and asked.tests > 1 and not bound, f"prediction.surprise.{ends}", **values
    )
    alone = ""
    if one := found.in_one_cluster:
        alone = say("survey.predict_one", **limits(one.lower, one.upper, asked.tests))
    point = say.item(f"prediction.{kind}", surprise, alone, **values)
    between = say("number.range", **values)
    if kind == "many":
        key_figure = KeyFigure(
            say.number(mean),
            say("prediction.key", **values),
            say("estimate.key_range", range=between),
        )
        fact = key_figure.label, say("number.with_range", middle=mean, **values)
    elif bound:
        limit = (
            say("number.up_to", value=answer.upper)
            if bound == "upper"
            else say("number.at_least", value=answer.lower)
        )
        key_figure = KeyFigure(limit, say("prediction.key", **values))
        fact = key_figure.label, key_figure.value
    else:
        key_figure = KeyFigure(chance, say("prediction.key_any", **values))
        fact = key_figure.label, key_figure.value

    inside = answer.lower, answer.upper
    runs = Runs(say("prediction.axis", **values), answer.histogram, inside, asked.tests)
    title = say("prediction.figure", **values) if kind == "many" else say.clause(point.lead)
    figure = runs.figure(name, title, point.lead if bound else say("prediction.alt", **values), say)
    header, row = (
        say.columns("further", "expected", "interval"),
        [further, key_figure.value if bound else say.number(mean), between],
    )
    why = say(
        "prediction.why", corrected=findings.model.is_corrected, trend=findings.model.is_trend
    )
    blocks: list[Block] = [
        Paragraph(join([point.text, why])),
        figure,
        Table(say("prediction.table"), header, [row], "lrr"),
        runs.table(say),
    ]
    section = finding(name, say("prediction.topic", **values), point, blocks, say)
    return Part(Rank.EXTRA, section, [point], key_figure, figure, [fact])
