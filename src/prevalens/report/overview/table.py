"""An overview's table, with a row for each area."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from prevalens.report.charts.kinds import Spark
from prevalens.report.document import Cell, Table
from prevalens.report.overview.areas import Area, is_current, rounded
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.scenario.tally import Counts


class _Column(NamedTuple):
    heading: str
    align: str
    cell: Callable[[Area], Cell]


def table(areas: list[Area], links: Mapping[str, str], say: Phrasebook) -> Table:
    scenario = say.scenario
    rounds, top = (
        scenario.data.rounds,
        max((x for a in areas for x in a.get("history", []) if x), default=1.0),
    )

    def name(area: Area) -> Cell:
        failed = bool(area.get("failed_checks"))
        text = join([area["name"], say.when(failed, "overview.failed_mark")])
        return Cell(text, link=links.get(area["name"]), warning=failed)

    def trend(area: Area) -> Cell:
        return Cell("", spark=Spark(area["history"], top) if "history" in area else None)

    def current(heading: str, align: str, cell: Callable[[Area, Phrasebook], Cell]) -> _Column:
        return _Column(
            heading, align, lambda area: cell(area, say) if is_current(area) else Cell("")
        )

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
    if scenario.decisions:
        columns.append(current(say.capital(scenario.decisions[0].resource), "l", _decision))
    if scenario.thresholds:
        columns.append(current(_threshold_heading(say), "l", _threshold))
    is_latest = scenario.quotes_latest_round
    return Table(
        say(
            "overview.table",
            round=say.round(rounds[-1]) if is_latest else "",
            column=scenario.split_by,
        ),
        [column.heading for column in columns],
        [[column.cell(area) for column in columns] for area in areas],
        "".join(column.align for column in columns),
        sortable=True,
    )


def _positives(area: Area, say: Phrasebook) -> Cell:
    if is_current(area):
        return Cell(say.out_of(Counts(**area["counts"])), area["counts"]["tested"])
    return Cell(say("name.withheld" if area.get("withheld") else "overview.no_data"))


def _estimate(area: Area, say: Phrasebook) -> Cell:
    return Cell(rounded(area, say, fine=True).middle, area["prevalence"]["median"])


def _interval(area: Area, say: Phrasebook) -> Cell:
    return Cell(say.between(rounded(area, say, fine=True)), area["prevalence"]["lower"])


def _change(area: Area, say: Phrasebook) -> Cell:
    if "flag" not in area:
        return Cell("")
    gap, size = area["change"]["difference"], ""
    if area["change"]["sized"] and gap["mean"] * area["flag"] > 0:
        size = say.numbers.gap(say.numbers.points(gap["mean"], gap["lower"], gap["upper"])[0])
    key = {1: "up", -1: "down", 0: "flat"}[area["flag"]]
    return Cell(say(f"overview.change.{key}", size=size), gap["mean"], warning=area["flag"] > 0)


def _decision(area: Area, say: Phrasebook) -> Cell:
    found = area["decisions"][0]
    text = say("verdict.enough" if found["enough"] else "overview.ask", request=found["request"])
    return Cell(
        say("main.verdict", verdict=say.capital(text), close=found["close_call"]), found["risk"]
    )


def _shown_threshold(say: Phrasebook) -> int:
    return next((i for i, one in enumerate(say.scenario.thresholds) if one.is_rule), 0)


def _threshold_heading(say: Phrasebook) -> str:
    rule = say.scenario.thresholds[_shown_threshold(say)]
    side = say(f"threshold.{rule.side}")
    key = "overview.call_rule" if rule.is_rule else "overview.call_level"
    return say(key, side=side, level=say.level(rule.level))


def _threshold(area: Area, say: Phrasebook) -> Cell:
    found = area["thresholds"][_shown_threshold(say)]
    if "verdict" not in found:
        return Cell(say.chance(found["above"]), found["above"])
    verdict = say.capital(say(f"verdict.{found['verdict']}"))
    return Cell(say("main.verdict", verdict=verdict, close=found["close_call"]), found["above"])
