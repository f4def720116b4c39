"""All of an overview's areas together, or a condition that has none."""

from dataclasses import replace

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.disclosure.publication import has_groups
from prevalens.findings import CLOSE_CALL, Finding, Urgency
from prevalens.questions.forecasts import Forecasts
from prevalens.questions.rounds import Series
from prevalens.questions.thresholds import ThresholdFinding, Verdict
from prevalens.report.document import Figure, Item, KeyFigure, Table
from prevalens.report.overview.areas import cautions
from prevalens.report.overview.calls import outcome
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections import rounds, series_charts, thresholds
from prevalens.report.sections.headline import counts_sentence
from prevalens.report.sections.part import called
from prevalens.scenario.data import Population


def scope(collection: Collection) -> str:
    """Who the figure is for: a key under `total.key`."""
    if not collection.areas:
        return "alone"
    if collection.weighted_by:
        return "weighted"
    if collection.scenario.weights:
        return "survey"
    return "modelled" if has_groups(collection.scenario) else "tested"


def level(collection: Collection, total: Member, say: Phrasebook) -> Item:
    """Its estimate, with whom it leaves out and any warning; and the counts."""
    scenario, kind = collection.scenario, scope(collection)
    if not total.can_be_judged:
        return Item(say("total.unjudged"), counts_sentence(total.findings, say))
    clause = say(f"total.level.{kind}", quote=say.quote(total.estimate))
    without, warnings = say.listing(left_out(collection, total)), cautions(total.warnings, say)
    is_rough = kind == "tested" and scenario.is_random
    rough = say.when(is_rough, "total.unweighted", column=scenario.split_by or "")
    lead = say("total.lead", clause=clause, without=without, warnings=warnings)
    return Item(lead, join([counts_sentence(total.findings, say), rough]))


def left_out(collection: Collection, total: Member) -> list[str]:
    """Those with nothing current, and any that only the population table has."""
    column, table = collection.weighted_by, collection.scenario.population
    found = next((one for one in collection.others if one.scenario.split_by == column), collection)
    every = list(found.areas)
    if column and isinstance(table, Population):
        every += [cell.levels[table.columns.index(column)] for cell in table.cells if cell.size]
    is_steady = total.findings.scenario.over_time == "steady"
    current = {
        area.name
        for area in found.members
        if area.has_latest or (is_steady and area.findings.counts.tested)
    }
    return [name for name in dict.fromkeys(every) if name not in current]


def key_figure(collection: Collection, total: Member, say: Phrasebook) -> KeyFigure:
    label = say.aside(say(f"total.key.{scope(collection)}"), cautions(total.warnings, say))
    return say.key_figure(say.parts(total.estimate), label)


def course(collection: Collection, total: Member, say: Phrasebook) -> list[Item]:
    """The change, as its own report would put it, and the next round's forecast."""
    has_several = len(total.findings[Series].rounds) > 1
    is_worded = any(one.speaks_of_change for one in collection.members or [total])
    if not (has_several and total.can_be_judged and is_worded):
        return []
    data = total.findings.scenario.data
    steps = {1, total.trend.back if total.trend else 1}
    is_unlike = any(len(data.rounds) - 1 - back in data.unlike for back in steps)
    if is_unlike and not (total.direction or total.course):
        return [Item(say("total.shifted"))]
    point, forecasts = rounds.main_point(total.findings, say), total.findings.get(Forecasts)
    ahead = forecasts.rounds[0].prevalence if forecasts and forecasts.rounds else None
    forecast = say("total.forecast", quote=say.quote(ahead)) if ahead else ""
    return [replace(point, text=join([point.text, forecast]))]


def calls(collection: Collection, total: Member, say: Phrasebook) -> list[Item]:
    found = [one for one in total.findings if one.urgency is not Urgency.INFORMATION]
    if not total.can_be_judged:
        found = [one for one in found if one.urgency is Urgency.ACTION]
    points = [_call(collection, one, say) for one in found]
    return sorted(points, key=lambda point: point.urgency)


def _call(collection: Collection, finding: Finding, say: Phrasebook) -> Item:
    is_total, close = bool(collection.areas), CLOSE_CALL in finding.warnings
    if not isinstance(finding, ThresholdFinding):
        subject, text, *_ = outcome(finding, say)
        return called(finding, Item(say("total.call", subject=subject, text=text, total=is_total)))
    found = finding.own
    values = thresholds.words(found, say)
    lead = say(
        "total.rule",
        action="" if is_overruled(collection, finding) else say.clause(found.action),
        verdict=str(found.verdict),
        total=is_total,
        overruled=is_overruled(collection, finding),
        column=collection.scenario.split_by or "",
        close=close,
        **values,
    )
    point = called(finding, Item(lead, say("total.chance", **values)))
    return replace(point, urgency=urgency(collection, finding), close_call=False)


def beyond(collection: Collection, say: Phrasebook) -> list[Member]:
    """The total and the further breakdowns' members, named to stand in a list of areas."""
    found = [
        replace(area, name=say("total.member", column=one.scenario.split_by or "", name=area.name))
        for one in collection.others
        for area in one.members
    ]
    if not (total := collection.total):
        return found
    answers = {
        name: tuple(Finding() if is_overruled(collection, one) else one for one in own)
        for name, own in total.findings.answers.items()
    }
    findings = replace(total.findings, answers=answers)
    return [replace(total, name=say("total.name"), findings=findings), *found]


def is_overruled(collection: Collection, finding: Finding) -> bool:
    """A low total is no reason to stand down in an area that is not shown to be low."""
    if not isinstance(finding, ThresholdFinding):
        return False
    found = finding.own
    if found.verdict is Verdict.UNCLEAR or found.is_high or not found.action:
        return False
    own = (area.findings.all(ThresholdFinding)[finding.index] for area in collection.members)
    return bool(collection.waiting) or any(one.own.verdict != found.verdict for one in own)


def urgency(collection: Collection, finding: Finding) -> Urgency:
    return Urgency.UNSETTLED if is_overruled(collection, finding) else finding.urgency


def series(total: Member, say: Phrasebook) -> list[Figure]:
    findings = total.findings
    known = sum(bool(one.prevalence) for one in findings[Series].rounds)
    if known < 2 or findings.scenario.over_time == "steady":
        return []
    figure = series_charts.history(findings, say, recent=True)
    if total.trend and (earlier := total.trend.year_ago):
        now, then = (say.parts(one).middle for one in (total.estimate, earlier.prevalence))
        figure = replace(figure, title=say("total.figure", now=now, then=then))
    return [figure]


def each_round(total: Member, say: Phrasebook) -> list[Table]:
    """The figures behind its series, to be opened on the page."""
    has_several = len(total.findings[Series].rounds) > 1
    return [replace(rounds.table(total.findings, say), folded=True)] if has_several else []
