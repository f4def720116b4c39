"""Clusters and adjustment: the estimate for each level of a column."""

from collections.abc import Iterator, Sequence

from prevalens.findings import Findings
from prevalens.questions.groups import Clustering, Group, Grouping, UnfittedGroups
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.questions.thresholds import ThresholdFinding, leading
from prevalens.report.charts.kinds import Forest
from prevalens.report.document import Block, Cell, Figure, Item, Paragraph, Section, Table
from prevalens.report.numbers import figures
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.report.sections.thresholds import chance_of
from prevalens.report.sections.withheld_groups import with_withheld
from prevalens.scenario.ranges import bounds, exact

MOST_DRAWN = 40
_MOST_IN_BRIEFING = 16
_MOST_TABULATED = 100
"""Clusters in a briefing. Beyond that they are a sample, not places to act on one by one."""
_HOT = 0.9
_MOST_THRESHOLDS = 3


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    for unfitted in findings.all(UnfittedGroups):
        point = say.item("groups.unconverged", columns=say.listing(unfitted.columns))
        yield Part(Rank.CHANGE, points=[point])
    for number, column in enumerate(findings.all(Grouping), 1):
        if column.groups:
            yield _column(findings, column, f"groups-{number}", say)
        elif column.withheld:
            topic = say("groups.topic", column=column.name)
            table = _table(findings, column, [], say)
            yield Part(Rank.EXTRA, Section(f"groups-{number}", topic, topic, [table]))


def balance(column: str, group: Group, say: Phrasebook) -> str:
    population = group.population_share or 0
    if abs(group.sample_share - population) < 0.02:
        return ""
    shares = {"sample": _share(group.sample_share, say), "population": _share(population, say)}
    return say("groups.balance", column=column, level=group.name, **shares)


def _share(share: float, say: Phrasebook) -> str:
    return say.numbers.percentage(figures(100 * share, 2 if share < 0.99 else 4))


def _column(findings: Findings, column: Grouping, name: str, say: Phrasebook) -> Part:
    ranked = sorted(column.groups, key=lambda group: -group.prevalence.median)
    top, bottom = ranked[0].prevalence, ranked[-1].prevalence
    values = {
        "column": column.name,
        "top": say("compare.group", column=column.name, level=ranked[0].name),
        "bottom": say("compare.group", column=column.name, level=ranked[-1].name),
        "highest": say.parts(top).middle,
        "lowest": say.parts(bottom).middle,
    }
    is_apart = top.lower > bottom.upper and not top.bound
    lead = say("groups.apart" if is_apart else "groups.overlap", **values)
    spread = say("groups.spread", a=say.quote(top), b=say.quote(bottom), **values)
    pooled = say.when(findings.pooled, "groups.all_rounds")
    text = join([pooled, spread if len(ranked) > 1 else "", hot_spots(findings, ranked, say)])
    said = with_withheld(Item(lead, text), ranked, column.withheld, say)
    lead, text = said.lead, said.text
    cut = say.when(len(ranked) > MOST_DRAWN, "groups.cut", shown=MOST_DRAWN, all=len(ranked))
    chart = _forest(findings, ranked[:MOST_DRAWN], say)
    pooling = "several.groups_note" if findings.scenario.tests else "groups.note"
    note = join([say(pooling), _allowances(findings, column, say), cut])
    figure = Figure(name, say("groups.figure", **values), spread, chart, note)
    clustering = column.clustering
    more = (
        _clustering(clustering, column.name, say)
        if clustering
        else imbalance(column.name, column.groups, say)
    )
    table = _table(findings, column, ranked, say)
    blocks: list[Block] = [
        Paragraph(text),
        figure,
        Paragraph(more),
        table,
    ]
    section = finding(name, say("groups.topic", **values), Item(lead), blocks, say)
    if not clustering:
        return Part(Rank.EXTRA, section, tables=[table])
    point = Item(
        lead, join([text, _doubts(clustering, column.name, say) if clustering.too_few else ""])
    )
    fact = say("groups.fact_fresh", **values), say.quote(clustering.unsampled)
    picture = figure if len(ranked) <= _MOST_IN_BRIEFING else None
    tables = [table] if len(ranked) <= _MOST_TABULATED else []
    return Part(Rank.CHANGE, section, [point], picture=picture, facts=[fact], tables=tables)


def _forest(findings: Findings, groups: list[Group], say: Phrasebook) -> Forest:
    shows_raw = not (findings.model.is_pooled or findings.model.is_trend)
    ranges = [ranged(g.name, g.prevalence, g.counts.rate if shows_raw else None) for g in groups]
    return say.forest(ranges, say.when(shows_raw, "name.raw"))


def _allowances(findings: Findings, column: Grouping, say: Phrasebook) -> str:
    """Why every estimate may lie to one side of its raw result."""
    causes = [name for name in findings.scenario.adjust_for if name != column.name]
    if findings.model.is_corrected:
        causes.append(say("groups.note_corrected"))
    return say.when(causes, "groups.note_adjusted", columns=say.listing(causes))


def imbalance(column: str, groups: Sequence[Group], say: Phrasebook) -> str:
    """The levels most over- and under-sampled."""
    listed = [group for group in groups if group.population_share is not None]
    by_gap = sorted(listed, key=lambda group: (group.population_share or 0) - group.sample_share)
    return join(balance(column, group, say) for group in by_gap[:1] + by_gap[1:][-1:])


def hot_spots(findings: Findings, ranked: Sequence[Group], say: Phrasebook) -> str:
    first = leading(findings.all(ThresholdFinding))
    if first is None:
        return ""
    hot = [
        group.name
        for group in ranked
        if group.thresholds[first.index].above >= _HOT
        and not group.thresholds[first.index].is_unfounded
    ]
    level = say.level(first.own.asked.level)
    return say("groups.hot" if hot else "groups.none_hot", level=level, names=say.listing(hot))


def _clustering(found: Clustering, column: str, say: Phrasebook) -> str:
    correlation = found.correlation
    return join(
        [
            say(
                "groups.clustering",
                column=column,
                correlation=figures(correlation.median),
                lower=figures(max(correlation.lower, 1e-4), 1),
                upper=figures(correlation.upper),
                design_effect=figures(found.design_effect),
                fresh=say.quote(found.unsampled),
            ),
            _doubts(found, column, say),
        ]
    )


def _doubts(found: Clustering, column: str, say: Phrasebook) -> str:
    wider = say.when(
        found.is_sample and not say.scenario.head_count, "groups.is_sample", column=column
    )
    return join([wider, say.when(found.too_few, "groups.too_few")])


def _table(findings: Findings, column: Grouping, ranked: list[Group], say: Phrasebook) -> Table:
    levels = THRESHOLDS.of(findings.scenario)[:_MOST_THRESHOLDS]
    has_shares = column.clustering is None and not findings.scenario.tests
    header = [
        say.capital(column.name),
        *say.columns("tested", "positive", "raw", "estimate", "interval"),
    ]
    if has_shares:
        header += say.columns("sample_share", "population_share")
    header += [say("groups.over_level", level=say.level(one.level)) for one in levels]
    rows: list[list[str | Cell]] = []
    for group in ranked:
        counts, estimate = group.counts, group.prevalence
        texts = [*say.count_cells(counts), *say.cells(estimate)]
        orders = [
            counts.tested,
            exact(counts.positive),
            counts.rate,
            estimate.median,
            estimate.lower,
        ]
        if has_shares:
            shares = [group.sample_share, group.population_share or 0]
            texts += [_share(share, say) for share in shares]
            orders += shares
        for answer in group.thresholds[: len(levels)]:
            texts.append(chance_of(answer, answer.above, say))
            orders.append(answer.above)
        rows.append([group.name, *map(Cell, texts, orders)])
    rows += _withheld_rows(column, len(header), say)
    caption = say(
        "groups.table",
        together=bool(findings.pooled),
        column=column.name,
        trend=findings.model.is_trend and not findings.scenario.least_count,
    )
    return Table(caption, header, rows, "l" + "r" * (len(header) - 1), True, len(rows) > 25)


def _withheld_rows(column: Grouping, width: int, say: Phrasebook) -> Iterator[list[str | Cell]]:
    for name, counts in column.withheld.items():
        orders = counts.tested, bounds(counts.positive)[0], counts.order
        cells = map(Cell, say.count_cells(counts), orders)
        yield [name, *cells, say("name.withheld"), *[""] * (width - 5)]
