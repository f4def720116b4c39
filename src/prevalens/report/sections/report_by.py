"""A table for each breakdown, in its levels' own order, with imprecise rows flagged."""

from collections.abc import Iterator
from dataclasses import replace

from prevalens.findings import Findings
from prevalens.questions.report_by import Domain, Domains
from prevalens.report.charts.kinds import Range
from prevalens.report.document import Block, Cell, Figure, Item, Paragraph, Section, Shown, Table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import survey
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.groups import MOST_DRAWN, hot_spots, imbalance
from prevalens.report.sections.part import Part, Rank, finding
from prevalens.report.sections.withheld_groups import with_withheld

_MOST_OPEN = 25


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    is_plain = not (findings.scenario.has_prior or findings.model.is_corrected)
    for number, column in enumerate(findings.all(Domains), 1):
        name, table = f"by-{number}", _table(findings, column, is_plain, say)
        point, notes = _point(column, say), _notes(findings, column, is_plain, say)
        figure = _figure(name, column, point, is_plain, say)
        point = with_withheld(point, column.groups, column.withheld, say)
        if findings.pooled:
            point = replace(point, text=join([say("groups.all_rounds"), point.text]))
        text = join([point.text, hot_spots(findings, column.groups, say)])
        blocks: list[Block] = [Paragraph(text)] if text else []
        is_asked, drawn = column.name in findings.scenario.report_by, [figure] if figure else []
        # A table that was asked for comes first, so that it is not folded behind its figure.
        blocks += [table, notes, *drawn] if is_asked else [*drawn, table, notes]
        topic = say("groups.topic", column=column.name)
        section = finding(name, topic, point, blocks, say)
        points = [point] if is_asked and _differ(column) else []
        flags = [Paragraph(text, "note")] if (text := _flags(column, say)) else []
        picture = figure if points else None
        yield Part(Rank.EXTRA, section, points, picture=picture, tables=[table, *flags])
        if is_asked:
            yield Part(Rank.EXTRA, Section(f"{name}-text", "", topic, [table], Shown.TERMINAL))


def _ranked(column: Domains) -> list[Domain]:
    """Those with an estimate, and enough behind it to be called highest or lowest."""
    judged = [g for g in column.groups if g.prevalence.quoted is not None and g.can_be_ranked]
    return sorted(judged, key=lambda group: -(group.prevalence.quoted or 0))


def _differ(column: Domains) -> bool:
    ranked = _ranked(column)
    return len(ranked) > 1 and ranked[0].prevalence.lower > ranked[-1].prevalence.upper


def _point(column: Domains, say: Phrasebook) -> Item:
    ranked = _ranked(column)
    unranked = len(column.order) - len(ranked)
    if len(ranked) < 2:
        return Item(say("by.few", column=column.name))
    top, bottom = ranked[0], ranked[-1]
    text = say(
        "by.spread",
        top=top.name,
        bottom=bottom.name,
        highest=say.parts(top.prevalence).middle,
        lowest=say.parts(bottom.prevalence).middle,
        unranked=unranked,
    )
    key = "by.apart" if _differ(column) else "by.overlap"
    return Item(say(key, column=column.name, unranked=unranked), text)


def _figure(
    name: str, column: Domains, point: Item, is_plain: bool, say: Phrasebook
) -> Figure | None:
    if not 1 < len(column.groups) <= MOST_DRAWN:
        return None

    def line(group: Domain) -> Range:
        found = ranged(
            group.name, group.prevalence, role="context" if group.imprecision else "main"
        )
        own = group.figures
        if is_plain and own and own.lower is not None and own.upper is not None:
            return replace(found, lower=own.lower, middle=own.estimate, upper=own.upper)
        return found

    chart = say.forest(list(map(line, column.groups)))
    note = say.when(any(group.imprecision for group in column.groups), "by.grey")
    return Figure(name, say.clause(point.lead), point.text or point.lead, chart, note)


def _flags(column: Domains, say: Phrasebook) -> str:
    flagged = [
        say.aside(group.name, say(f"by.imprecise.{group.imprecision}"))
        for group in column.groups
        if group.imprecision
    ]
    return say.when(flagged, "by.standard", names=say.listing(flagged))


def _notes(findings: Findings, column: Domains, is_plain: bool, say: Phrasebook) -> Paragraph:
    assumed = [group.name for group in column.groups if group.is_assumed]
    has_both = not is_plain and any(group.figures for group in column.groups)
    notes = [
        say("by.own_rows"),
        say.when(has_both, "by.both", corrected=findings.model.is_corrected),
        imbalance(column.name, column.groups, say),
        _flags(column, say),
        survey.assumed(say, say.listing(assumed)) if assumed else "",
        say.when(column.withheld, "by.withheld"),
    ]
    return Paragraph(join(notes), "note")


def _table(findings: Findings, column: Domains, is_plain: bool, say: Phrasebook) -> Table:
    """With no prior and no test error, the design-based figures stand alone."""
    has_design = any(group.figures for group in column.groups)
    header = [say.capital(column.name), *say.columns("tested", "positive")]
    if has_design:
        header += [say("survey.share"), say("survey.interval"), say("survey.design_effect")]
    if not (has_design and is_plain):
        header += say.columns("estimate", "interval")
    align = "l" + "r" * (len(header) - 1)

    rows: dict[str, list[str | Cell]] = {}
    for name, counts in column.withheld.items():
        rows[name] = [name, *map(Cell, say.count_cells(counts)[:2], (counts.tested, 0))]
    for group in column.groups:
        counts, estimate = group.counts, group.prevalence
        cells = list(
            map(Cell, say.count_cells(counts), (counts.tested, counts.order * counts.tested))
        )
        if has_design:
            cells += _design_cells(group, is_plain, say)
        if not (has_design and is_plain):
            cells += map(Cell, say.cells(estimate), (estimate.median, estimate.lower))
        label = say.aside(group.name, say.when(group.imprecision, "by.flag"))
        rows[group.name] = [Cell(label, warning=bool(group.imprecision)), *cells]
    padded = [rows[name] + [""] * (len(header) - len(rows[name])) for name in column.order]
    latest = findings.scenario.quotes_latest_round and not findings.pooled
    caption = say("by.table", column=column.name, latest=latest, together=bool(findings.pooled))
    return Table(caption, header, padded, align, True, len(padded) > _MOST_OPEN)


def _design_cells(group: Domain, is_plain: bool, say: Phrasebook) -> list[Cell]:
    """Where the design gives no interval and there is no other column, the estimate's stands in."""
    own, estimate = group.figures, group.prevalence
    if own is None:
        return [Cell("")] * 3
    effect = Cell(survey.design_effect(own, say), own.design_effect)
    if ends := survey.interval(own, say):
        return [Cell(ends.middle, own.estimate), Cell(say.between(ends), own.lower), effect]
    limits = say.numbers.range(estimate.median, estimate.lower, estimate.upper, fine=True)
    between = say.cells(estimate)[0] if estimate.bound else say.between(limits)
    share = Cell(say.raw(own.estimate), own.estimate)
    return [share, Cell(between, estimate.lower) if is_plain else Cell(say("number.none")), effect]
