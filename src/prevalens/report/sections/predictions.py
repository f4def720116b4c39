"""The positives to expect in further tests."""

from collections.abc import Iterator

from prevalens.questions.results import Results
from prevalens.report.charts.kinds import Bars
from prevalens.report.document import Block, Figure, KeyFigure, Paragraph, Section, Table
from prevalens.report.numbers import count, expected, limits
from prevalens.report.sections.part import Part, Rank
from prevalens.report.voice import Voice, join


def parts(results: Results, say: Voice) -> Iterator[Part]:
    for index, answer in enumerate(results.predictions):
        asked, positives = answer.asked, answer.positives
        values = {
            "mean": expected(positives.mean, positives.sd),
            "n": count(asked.tests),
            **limits(answer.lower, answer.upper, asked.tests),
            "pool_size": count(asked.pool_size or 1) if (asked.pool_size or 1) > 1 else "",
        }
        values["batch"] = say("prediction.batch", **values)
        ends = ("low" if answer.lower else "") + ("high" if answer.upper < asked.tests else "")
        latest = ""
        if results.latest_predictions:
            alone = results.latest_predictions[index].positives
            latest = say("prediction.latest", mean=expected(alone.mean, alone.sd))
        point = say.item(
            "prediction.point",
            latest,
            surprise=say(f"prediction.surprise.{ends or 'none'}", **values),
            **values,
        )
        counts, chances, step = answer.bars()
        chart = Bars(
            say.count_scale("prediction.axis", **values),
            say.chance_scale("name.chance"),
            counts + (step - 1) / 2,
            chances,
            (answer.lower, answer.upper),
            say("column.interval"),
        )
        name = f"prediction-{index + 1}"
        title = say("prediction.figure", **values)
        note = say("prediction.note", step=count(step)) if step > 1 else ""
        figure = Figure(name, title, say("prediction.alt", **values), chart, note)
        between = say("number.range", **values)
        table = Table(
            say("prediction.table"),
            say.columns("further", "expected", "interval"),
            [[values["batch"], values["mean"], between]],
            "lrr",
        )
        why = say("prediction.why", corrected=results.is_corrected, trend=results.is_trend)
        blocks: list[Block] = [Paragraph(join([point.text, why])), figure, table]
        yield Part(
            Rank.EXTRA,
            Section(name, say("prediction.topic", **values), point.lead.rstrip("."), blocks),
            [point],
            KeyFigure(values["mean"], say("prediction.key", **values), between),
            figure,
            [(say("prediction.fact", **values), f"{values['mean']} ({between})")],
        )
