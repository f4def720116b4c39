"""Pooled samples: our estimate beside the two conventional ones."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.headline import Headline
from prevalens.questions.pools import Pools
from prevalens.report.charts.kinds import Forest
from prevalens.report.document import Block, Figure, Paragraph, Section, Table
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.curves import ranged, raw_range
from prevalens.report.sections.part import Part, Rank
from prevalens.report.wording import Values
from prevalens.scenario.tally import RawShare


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    pools, estimate = findings[Pools], findings[Headline].estimate
    if not pools.counts.tested:
        return
    conventional: dict[str, RawShare | None] = {
        say("pools.maximum_likelihood"): pools.maximum_likelihood,
        say("pools.minimum"): pools.minimum_infection_rate,
    }
    values: Values = {
        "pools": pools.counts.tested,
        "individuals": pools.individuals,
        "smallest": pools.smallest,
        "largest": pools.largest if pools.largest > pools.smallest else "",
        "middle": say.parts(estimate).middle,
        "minimum": say.numbers.raw(pools.minimum_infection_rate),
    }
    ranges = [ranged(say("name.this_report"), estimate)]
    ranges += [raw_range(n, x) for n, x in conventional.items() if x is not None]
    rows = [[say("name.this_report"), *say.cells(estimate)]]
    rows += [[name, say.numbers.raw(rate), ""] for name, rate in conventional.items()]
    title = say("pools.figure", **values)
    blocks: list[Block] = [
        Paragraph(say("pools.text", corrected=findings.model.is_corrected, **values)),
        Figure("pools", title, title, Forest(say.rate_scale(), ranges, say("name.range"))),
        Table(say("pools.table"), say.columns("method", "estimate", "interval"), rows, "lrr"),
    ]
    facts = [
        (name, say.numbers.raw(rate)) for name, rate in conventional.items() if rate is not None
    ]
    section = Section(
        "pools", say("pools.topic"), say("pools.heading", **values), blocks, folded=True
    )
    yield Part(Rank.CHANGE, section, facts=facts)
