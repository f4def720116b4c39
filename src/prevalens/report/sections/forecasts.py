"""The rounds to come, and what no forecast can foresee."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.forecasts import Forecast, Forecasts
from prevalens.report.document import Block, Item, Paragraph, Table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import Part, Rank, finding


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    found = findings[Forecasts]
    first, last = found.rounds[0], found.rounds[-1]
    lead = say("rounds.forecast", quote=say.quote(first.prevalence))
    further = say.when(
        last is not first, "forecast.further", n=last.ahead, quote=say.quote(last.prevalence)
    )
    point = Item(lead, join([further, say("forecast.unforeseen")]))
    basis = say(
        "forecast.basis",
        season="season" in findings.model.features,
        daily="weekday" in findings.model.features,
    )
    header = say.columns("round", "estimate", "interval")
    header.append(say("forecast.observed", tested=found.tested))
    rows = [_row(one, say) for one in found.rounds]
    blocks: list[Block] = [
        Paragraph(join([point.text, basis])),
        Table(say("forecast.table"), header, rows, "lrrr"),
    ]
    facts = [(say("rounds.fact_forecast"), say.quote(first.prevalence))]
    if further:
        facts.append((say("forecast.fact", n=last.ahead), say.quote(last.prevalence)))
    section = finding("forecast", say("forecast.topic"), point, blocks, say)
    yield Part(Rank.EXTRA, section, [point], facts=facts)


def _row(one: Forecast, say: Phrasebook) -> list[str]:
    name = say.round(one.round) if one.round else say("forecast.ahead", n=one.ahead)
    lower, upper = say.raw(one.observed[0]), say.raw(one.observed[-1])
    return [name, *say.cells(one.prevalence), say("number.range", lower=lower, upper=upper)]
