"""From the raw figure to the adjusted one, a step at a time."""

from collections.abc import Iterator

from prevalens.questions.results import Results
from prevalens.report.charts.kinds import Forest, Range
from prevalens.report.document import Figure, Item, Paragraph, Section, Table
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.groups import balance
from prevalens.report.sections.part import Part, Rank
from prevalens.report.wording import Values


def parts(results: Results, say: Phrasebook) -> Iterator[Part]:
    if not (results.unadjusted and results.headline_counts.tested):
        return
    scenario, final, rate = results.scenario, results.calls.prevalence, results.headline_counts.rate
    simple = say("ladder.corrected" if results.is_corrected else "ladder.simple")
    columns = say.listing([*scenario.adjust_for, *scenario.clusters])
    last = say("ladder.adjusted" if scenario.adjust_for else "ladder.clustered", columns=columns)
    ranges = [ranged(simple, results.unadjusted, role="context"), ranged(last, final)]
    if rate is not None and not results.is_pooled:
        ranges.insert(0, Range(say("name.raw"), rate, rate, rate, role="context"))
    values: Values = {
        "raw": say.raw(rate),
        "simple": say.quote(results.unadjusted),
        "final": say.quote(final),
        "columns": columns,
        "adjusted": bool(scenario.adjust_for),
        "clustered": bool(scenario.clusters),
    }
    title = say(
        "ladder.figure",
        **values
        | {"simple": say.parts(results.unadjusted).middle, "final": say.parts(final).middle},
    )
    text = say("ladder.text", corrected=results.is_corrected, **values)
    figure = Figure("ladder", title, text, Forest(say.rate_scale(), ranges, say("name.range")))
    rows = [
        [say("name.raw"), say.raw(rate), ""],
        [simple, *say.cells(results.unadjusted)],
        [last, *say.cells(final)],
    ]
    table = Table(say("ladder.table"), say.columns("stage", "estimate", "interval"), rows, "lrr")
    heading = say("ladder.heading", **values)
    section = Section("ladder", say("ladder.topic"), heading, [Paragraph(text), figure, table])
    if not scenario.adjust_for:
        yield Part(Rank.EXTRA, section)
        return
    fact = say("ladder.fact", **values), say.quote(results.unadjusted)
    point = Item(say("text.sentence", clause=title), _most_unbalanced(results, say))
    yield Part(Rank.CHANGE, section, [point], picture=figure, facts=[fact])


def _most_unbalanced(results: Results, say: Phrasebook) -> str:
    shares = [
        (group.sample_share - group.population_share, column.name, group)
        for column in results.columns
        for group in column.groups
        if group.population_share is not None and not column.clustering
    ]
    if not shares:
        return ""
    _, name, group = max(shares, key=lambda found: abs(found[0]))
    return balance(name, group, say)
