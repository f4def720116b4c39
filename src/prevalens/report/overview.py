"""The overview of a split scenario, composed from its results document: which areas changed?"""

from collections.abc import Mapping, Sequence
from typing import Any

from prevalens.report.charts.kinds import Forest, Range, Spark
from prevalens.report.document import (
    Block,
    Bullets,
    Card,
    Cell,
    Document,
    Figure,
    Item,
    KeyFigure,
    MainPoints,
    Paragraph,
    Section,
    Shown,
    Table,
)
from prevalens.report.front import about, authors_words, data_date
from prevalens.report.numbers import Range as Parts
from prevalens.report.numbers import count
from prevalens.report.sections.groups import MOST_DRAWN
from prevalens.report.sections.method import accounting
from prevalens.report.templating import Say
from prevalens.report.voice import Voice, capital, join
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts

Area = Mapping[str, Any]
"""One of the document's `splits`."""

_IN_BRIEFING = 14


def overview(
    scenario: Scenario, results: Mapping[str, Any], links: Mapping[str, str], say: Say
) -> Document:
    voice = Voice(scenario, say, is_pooled=any(row.pool_size > 1 for row in scenario.data.rows))
    voice.nouns["column"] = scenario.split_by or ""
    areas: list[Area] = sorted(results["splits"], key=lambda area: -abs(area.get("flag", 0)))
    ranked = sorted(filter(_has_estimate, areas), key=lambda area: -area["prevalence"]["median"])
    points, figures = _main_points(scenario, results, areas, ranked, voice)
    recommendation, description = authors_words(scenario, voice)
    forest = _forest(ranked[:MOST_DRAWN], len(ranked), voice)
    short_forest = _forest(ranked[:_IN_BRIEFING], len(ranked), voice)
    cut = voice("overview.cut", shown=_IN_BRIEFING, all=count(len(areas)))
    notes = [voice.item("overview.rule")] * (len(scenario.data.rounds) > 1)
    notes.append(voice.item(f"assume.{scenario.sampling or 'typical'}"))
    notes.append(
        voice.item("assume.test_corrected" if scenario.test_accuracy else "assume.test_perfect")
    )
    if any(area.get("withheld") for area in areas):
        notes.append(Item(voice("privacy.lead"), voice("privacy.rows", least=scenario.min_count)))

    def section(name: str, blocks: Sequence[Block], shown: Shown) -> Section:
        return Section(name, voice(f"overview.{name}"), voice(f"overview.{name}"), blocks, shown)

    sections = [
        *recommendation,
        Section(
            "main-points",
            voice("main.heading"),
            voice("main.heading"),
            [MainPoints(points, figures)],
            Shown.EVERYWHERE,
        ),
        *description,
        section("areas", [_table(scenario, areas, links, voice), *forest], Shown.PAGE),
        section(
            "areas",
            [
                _table(scenario, areas[:_IN_BRIEFING], {}, voice),
                *[Paragraph(cut, "note")] * (len(areas) > _IN_BRIEFING),
                *short_forest,
            ],
            Shown.BRIEFING,
        ),
        section("reading", [Bullets(notes), *accounting(scenario.data.account, voice)], Shown.PAGE),
        section("reading", [Bullets(notes[:2])], Shown.BRIEFING),
    ]
    subtitle = about(scenario, Counts(**results["data"]), voice)
    date, iso_date = data_date(scenario, voice)
    failing = sum(bool(area.get("failed_checks")) for area in areas)
    card = Card(
        title=scenario.title,
        about=subtitle,
        headline=points[0].lead,
        figure=figures[0].value,
        figure_label=figures[0].label,
        order=None,
        date=date,
        iso_date=iso_date,
        verdicts=[point.lead for point in _verdicts(scenario, areas, voice)],
        failed_checks=[voice("overview.failing_card", n=count(failing))] * bool(failing),
    )
    source = voice("about.source", title=scenario.title, author=scenario.author or "", date=date)
    return Document(
        scenario.title,
        subtitle,
        scenario.author or "",
        date,
        source,
        sections,
        card,
        scenario.draft,
    )


def _has_estimate(area: Area) -> bool:
    return "counts" in area


def _parts(area: Area, say: Voice, fine: bool = False) -> Parts:
    found = area["prevalence"]
    return say.range(
        found.get("estimate"), found["lower"], found["upper"], found.get("error", 0), fine
    )


def _names(areas: Sequence[Area], say: Voice) -> dict[str, str]:
    return {"names": say.listing([area["name"] for area in areas]), "n": count(len(areas))}


def _main_points(
    scenario: Scenario,
    results: Mapping[str, Any],
    areas: list[Area],
    ranked: list[Area],
    say: Voice,
) -> tuple[list[Item], list[KeyFigure]]:
    points, figures, everyone = [], [], count(len(areas))
    if failing := [area for area in areas if area.get("failed_checks")]:
        checks = {check for area in failing for check in area["failed_checks"]}
        faults = "; ".join(
            say(f"check.{check}.short", tested=True).lower() for check in sorted(checks)
        )
        points.append(say.warning("overview.failing", faults=faults, **_names(failing, say)))
    if compared := [area for area in areas if "flag" in area]:
        rose, fell = ([area for area in compared if area["flag"] == way] for way in (1, -1))
        moves = [
            say(f"overview.{k}", **_names(v, say))
            for k, v in (("rose", rose), ("fell" if rose else "fell_only", fell))
            if v
        ]
        rest = (
            say("overview.others", n=count(len(compared) - len(rose + fell)))
            if len(rose + fell) < len(compared)
            else ""
        )
        lead = join(moves) or say("overview.steady", n=count(len(compared)))
        unfinished = (
            say("overview.unfinished", period=say(f"noun.{scenario.period}"))
            if results.get("unfinished")
            else ""
        )
        points.append(
            Item(lead, join([rest if moves else say("overview.steady_text"), unfinished]))
        )
        for key, found in (("key_rose", rose), ("key_fell", fell)):
            value = say("number.of", positive=count(len(found)), tested=everyone)
            figures.append(
                KeyFigure(
                    value,
                    say(f"overview.{key}"),
                    _names(found, say)["names"] if len(found) < 4 else "",
                )
            )
    points += _verdicts(scenario, areas, say)[:1]
    if ranked:
        top, bottom = _parts(ranked[0], say), _parts(ranked[-1], say)
        ends = {
            "top": ranked[0]["name"],
            "bottom": ranked[-1]["name"],
            "highest": top.middle,
            "lowest": bottom.middle,
        }
        points.append(
            say.item(
                "overview.spread",
                range=top.upper and say.between(top),
                many=len(ranked) > 1,
                **ends,
            )
        )
        figures.append(KeyFigure(top.middle, say("overview.key_top", **ends), say.between(top)))
    missing = [area for area in areas if area.get("no_latest_data")]
    withheld = [area for area in areas if area.get("withheld")]
    gaps = [
        say(f"overview.{k}", least=scenario.min_count, **_names(v, say))
        for k, v in (("missing", missing), ("withheld", withheld))
        if v
    ]
    if gaps:
        points.append(Item(gaps[0], join(gaps[1:])))
    if len(points) < 5:
        points.append(say.item(f"assume.{scenario.sampling or 'typical'}"))
    return points, figures or [KeyFigure(everyone, say("overview.key_areas"))]


def _verdicts(scenario: Scenario, areas: list[Area], say: Voice) -> list[Item]:
    """For each decision and rule, the areas where it calls for action."""
    current, points = list(filter(_has_estimate, areas)), []
    for i, decision in enumerate(scenario.decisions):
        short = [area for area in current if not area["decisions"][i]["enough"]]
        points.append(
            say.item(
                "overview.short",
                Resource=capital(decision.resource),
                all=count(len(areas)),
                **_names(short, say),
            )
        )
    for i, rule in enumerate(scenario.thresholds):
        if rule.is_rule:
            verdicts = [area["thresholds"][i]["verdict"] for area in current]
            met = [area for area, verdict in zip(current, verdicts) if verdict == "met"]
            side = say("threshold.above" if rule.below is None else "threshold.below")
            points.append(
                say.item(
                    "overview.met",
                    side=side,
                    level=say.level(rule.level),
                    action=(rule.then or "").rstrip("."),
                    unclear=count(verdicts.count("unclear")),
                    all=count(len(areas)),
                    **_names(met, say),
                )
            )
    return points


def _forest(drawn: list[Area], everyone: int, say: Voice) -> list[Figure]:
    if not drawn:
        return []
    ranges = [
        Range(
            area["name"],
            p["lower"],
            p.get("estimate"),
            p["upper"] if "estimate" in p else 1.0,
            role="second" if area.get("flag") else "main",
        )
        for area in drawn
        for p in [area["prevalence"]]
    ]
    guides = say.guides(min(r.lower for r in ranges), max(r.upper for r in ranges))
    title = say("overview.figure", top=drawn[0]["name"], highest=_parts(drawn[0], say).middle)
    alt = "; ".join(f"{area['name']}: {_parts(area, say).middle}" for area in drawn[:12])
    note = [
        say("overview.note_flagged") * any(area.get("flag") for area in drawn),
        say("groups.cut", shown=len(drawn), all=count(everyone)) * (len(drawn) < everyone),
    ]
    return [
        Figure(
            "areas",
            title,
            alt,
            Forest(say.rate_scale(), ranges, say("name.range"), guides=guides),
            join(note),
        )
    ]


def _table(scenario: Scenario, areas: list[Area], links: Mapping[str, str], say: Voice) -> Table:
    has_rounds = len(scenario.data.rounds) > 1
    has_calls = bool(scenario.thresholds or scenario.decisions)
    header = [capital(scenario.split_by or ""), *say.columns("positives", "estimate", "interval")]
    header += say.columns("change", "trend") * has_rounds
    header += [_call_heading(scenario, say)] if has_calls else []
    top = max((x for area in areas for x in area.get("history", []) if x), default=1.0)
    rows = []
    for area in areas:
        name = join([area["name"], say("overview.failed_mark") * bool(area.get("failed_checks"))])
        row: list[str | Cell] = [
            Cell(name, link=links.get(area["name"]), warning=bool(area.get("failed_checks")))
        ]
        if _has_estimate(area):
            found, latest = _parts(area, say, fine=True), area["counts"]
            row.append(Cell(say.out_of(Counts(**latest)), latest["tested"]))
            row += [
                Cell(found.middle, area["prevalence"]["median"]),
                Cell(say.between(found), area["prevalence"]["lower"]),
            ]
        else:
            row += [
                Cell(say("name.withheld" if area.get("withheld") else "overview.no_data")),
                "",
                "",
            ]
        if has_rounds:
            history = area.get("history")
            row += [_change(area, say), Cell("", spark=Spark(history, top)) if history else ""]
        if has_calls:
            row.append(_call(scenario, area, say) if _has_estimate(area) else "")
        rows.append(row)
    latest_round = scenario.data.rounds[-1].name if has_rounds else ""
    caption = say("overview.table", round=latest_round, steady=scenario.over_time == "steady")
    return Table(caption, header, rows, "lrrr" + "ll" * has_rounds + "l" * has_calls, sortable=True)


def _change(area: Area, say: Voice) -> Cell:
    if "flag" not in area:
        return Cell("")
    gap = area["change"]["difference"]
    size = say.numbers.points(gap["mean"], gap["lower"], gap["upper"]).middle
    unit = say.numbers.points_unit
    key = {1: "up", -1: "down", 0: "flat"}[area["flag"]]
    sized = area["change"]["sized"] and gap["mean"] * area["flag"] > 0
    return Cell(
        say(f"overview.change.{key}", size=size if sized else "", unit=unit),
        gap["mean"],
        warning=area["flag"] > 0,
    )


def _shown_rule(scenario: Scenario) -> int:
    return next((i for i, one in enumerate(scenario.thresholds) if one.is_rule), 0)


def _call_heading(scenario: Scenario, say: Voice) -> str:
    if scenario.decisions:
        return capital(scenario.decisions[0].resource)
    rule = scenario.thresholds[_shown_rule(scenario)]
    side = say("threshold.above" if rule.below is None else "threshold.below")
    return say(
        "overview.call_rule" if rule.is_rule else "overview.call_level",
        Side=capital(side),
        level=say.level(rule.level),
    )


def _call(scenario: Scenario, area: Area, say: Voice) -> Cell:
    if scenario.decisions:
        found = area["decisions"][0]
        text = (
            say("verdict.enough")
            if found["enough"]
            else say("overview.ask", request=count(found["request"]))
        )
        return Cell(
            say("overview.call", verdict=capital(text), close=found["close_call"]), found["risk"]
        )
    found = area["thresholds"][_shown_rule(scenario)]
    if "verdict" not in found:
        return Cell(say.chance(found["above"]), found["above"])
    verdict = capital(say(f"verdict.{found['verdict']}"))
    return Cell(say("overview.call", verdict=verdict, close=found["close_call"]), found["above"])
