"""From the raw figure to the adjusted one, a step at a time."""

from collections.abc import Iterator

from prevalens.findings import Findings
from prevalens.questions.adjustment_steps import Unadjusted
from prevalens.questions.groups import Grouping
from prevalens.questions.headline import Headline
from prevalens.questions.report_by import Domains
from prevalens.report.charts.kinds import Forest
from prevalens.report.document import Figure, Item, Paragraph, Section, Table
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.curves import ranged, raw_range
from prevalens.report.sections.groups import balance
from prevalens.report.sections.part import Part, Rank
from prevalens.report.wording import Values


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    headline, unadjusted = findings[Headline], findings[Unadjusted].prevalence
    if not headline.counts.tested:
        return
    scenario, final, rate = findings.scenario, headline.estimate, headline.counts.share
    simple = say("ladder.corrected" if findings.model.is_corrected else "ladder.simple")
    columns = say.listing([*scenario.adjust_for, *scenario.clusters])
    last = say("ladder.adjusted" if scenario.adjust_for else "ladder.clustered", columns=columns)
    ranges = [ranged(simple, unadjusted, role="context"), ranged(last, final)]
    if rate is not None and not findings.model.is_pooled:
        ranges.insert(0, raw_range(say("name.raw"), rate))
    values: Values = {
        "raw": say.raw(rate),
        "simple": say.quote(unadjusted),
        "final": say.quote(final),
        "columns": columns,
        "adjusted": bool(scenario.adjust_for),
        "clustered": bool(scenario.clusters),
    }
    title = say(
        "ladder.figure",
        **values | {"simple": say.parts(unadjusted).middle, "final": say.parts(final).middle},
    )
    text = say("ladder.text", corrected=findings.model.is_corrected, **values)
    figure = Figure("ladder", title, text, Forest(say.rate_scale(), ranges, say("name.range")))
    rows = [
        [say("name.raw"), say.raw(rate), ""],
        [simple, *say.cells(unadjusted)],
        [last, *say.cells(final)],
    ]
    table = Table(say("ladder.table"), say.columns("stage", "estimate", "interval"), rows, "lrr")
    heading = say("ladder.heading", **values) if scenario.adjust_for else title
    section = Section(
        "ladder", say("ladder.topic"), heading, [Paragraph(text), figure, table], folded=True
    )
    if not scenario.adjust_for:
        yield Part(Rank.EXTRA, section)
        return
    fact = say("ladder.fact", **values), say.quote(unadjusted)
    point = Item(say("text.sentence", clause=title), _most_unbalanced(findings, say))
    yield Part(Rank.CHANGE, section, [point], picture=figure, facts=[fact])


def _most_unbalanced(findings: Findings, say: Phrasebook) -> str:
    adjusted: list[Grouping | Domains] = [c for c in findings.all(Grouping) if not c.clustering]
    shares = [
        (group.sample_share - group.population_share, column.name, group)
        for column in [*adjusted, *findings.all(Domains)]
        for group in column.groups
        if group.population_share is not None
    ]
    if not shares:
        return ""
    _, name, group = max(shares, key=lambda found: abs(found[0]))
    return balance(name, group, say)
