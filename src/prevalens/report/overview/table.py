"""An overview's table, with a row for each area."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prevalens.collection import Member
from prevalens.questions.decisions import DECISIONS, DecisionFinding
from prevalens.questions.thresholds import THRESHOLDS, ThresholdFinding
from prevalens.report.charts.kinds import Spark
from prevalens.report.document import Cell, Table
from prevalens.report.phrasebook import Phrasebook, join


class _Column(NamedTuple):
    heading: str
    align: str
    cell: Callable[[Member], Cell]


def table(
    areas: list[Member], withheld: list[str], links: Mapping[str, str], say: Phrasebook
) -> Table:
    scenario = say.scenario
    rounds, top = (
        scenario.data.rounds,
        max((x for a in areas for x in a.history if x), default=1.0),
    )

    def name(area: Member) -> Cell:
        failed = bool(area.failed_checks)
        text = join([area.name, say.when(failed, "overview.failed_mark")])
        return Cell(text, link=links.get(area.name), warning=failed)

    def trend(area: Member) -> Cell:
        return Cell("", spark=Spark(area.history, top))

    def current(heading: str, align: str, cell: Callable[[Member, Phrasebook], Cell]) -> _Column:
        return _Column(heading, align, lambda area: cell(area, say) if area.counts else Cell(""))

    columns = [
        _Column(say.capital(scenario.split_by or ""), "l", name),
        _Column(say("column.positives"), "r", lambda area: _positives(area, say)),
        current(say("column.estimate"), "r", _estimate),
        current(say("column.interval"), "r", _interval),
    ]
    if len(rounds) > 1:
        columns += [
            current(say("column.change"), "l", _change),
            _Column(say("column.trend"), "l", trend),
        ]
    if DECISIONS.of(scenario):
        columns.append(current(say.capital(DECISIONS.of(scenario)[0].resource), "l", _decision))
    if THRESHOLDS.of(scenario):
        columns.append(current(_threshold_heading(say), "l", _threshold))
    is_latest = scenario.quotes_latest_round
    return Table(
        say(
            "overview.table",
            round=say.round(rounds[-1]) if is_latest else "",
            column=scenario.split_by,
        ),
        [column.heading for column in columns],
        [[column.cell(area) for column in columns] for area in areas]
        + [
            [Cell(name), Cell(say("name.withheld")), *[Cell("")] * (len(columns) - 2)]
            for name in withheld
        ],
        "".join(column.align for column in columns),
        sortable=True,
    )


def _positives(area: Member, say: Phrasebook) -> Cell:
    if area.counts:
        return Cell(say.out_of(area.counts), area.counts.tested)
    return Cell(say("overview.no_data"))


def _estimate(area: Member, say: Phrasebook) -> Cell:
    return Cell(say.parts(area.estimate, fine=True).middle, area.estimate.median)


def _interval(area: Member, say: Phrasebook) -> Cell:
    return Cell(say.between(say.parts(area.estimate, fine=True)), area.estimate.lower)


def _change(area: Member, say: Phrasebook) -> Cell:
    if area.flag is None or area.change is None:
        return Cell("")
    gap, size = area.change.difference, ""
    if area.change.has_size and gap.mean * area.flag > 0:
        size = say.numbers.gap(say.numbers.points(gap.mean, gap.lower, gap.upper)[0])
    key = {1: "up", -1: "down", 0: "flat"}[area.flag]
    return Cell(say(f"overview.change.{key}", size=size), gap.mean, warning=area.flag > 0)


def _decision(area: Member, say: Phrasebook) -> Cell:
    found = area.findings.all(DecisionFinding)[0]
    text = say("verdict.enough" if found.own.enough else "overview.ask", request=found.own.request)
    return Cell(
        say("main.verdict", verdict=say.capital(text), close=found.close_call), found.own.risk
    )


def _shown_threshold(say: Phrasebook) -> int:
    return next((i for i, one in enumerate(THRESHOLDS.of(say.scenario)) if one.is_rule), 0)


def _threshold_heading(say: Phrasebook) -> str:
    rule = THRESHOLDS.of(say.scenario)[_shown_threshold(say)]
    side = say(f"threshold.{rule.side}")
    key = "overview.call_rule" if rule.is_rule else "overview.call_level"
    return say(key, side=side, level=say.level(rule.level))


def _threshold(area: Member, say: Phrasebook) -> Cell:
    found = area.findings.all(ThresholdFinding)[_shown_threshold(say)]
    if found.own.verdict is None:
        return Cell(say.chance(found.own.above), found.own.above)
    verdict = say.capital(say(f"verdict.{found.own.verdict}"))
    return Cell(say("main.verdict", verdict=verdict, close=found.close_call), found.own.above)
