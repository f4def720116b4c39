"""Round by round, and the latest change."""

import datetime
from collections.abc import Iterator, Sequence

import numpy as np

from prevalens.findings import Findings
from prevalens.inference.distribution import Array
from prevalens.questions.headline import Densities, Headline
from prevalens.questions.rounds import RoundAnswer, Series
from prevalens.report.charts import sketches
from prevalens.report.charts.kinds import Band, Curves, History, Role, Scale, Sketch
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Table
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.comparison import difference
from prevalens.report.sections.curves import density, ranged, shaded, span
from prevalens.report.sections.part import Part, Rank, finding


def parts(findings: Findings, say: Phrasebook) -> Iterator[Part]:
    series, rounds_disagree = findings[Series], findings[Headline].rounds_disagree
    if len(series.rounds) < 2:
        return
    point = _change(findings, say)
    blocks: list[Block] = [Paragraph(point.text)]
    figure = None
    if sum(bool(one.prevalence) for one in series.rounds) > 1:
        figure = _overlaid(findings, say) or _history(findings, say)
        blocks.append(figure)
    facts = []
    if series.forecast:
        quote = say.quote(series.forecast)
        blocks.append(Paragraph(say("rounds.forecast", quote=quote)))
        facts.append((say("rounds.fact_forecast"), quote))
    blocks.append(_table(findings, say))
    section = finding("rounds", say("rounds.topic"), point, blocks, say)

    change, key_figure = series.change, None
    if change and change.direction and change.has_size and not rounds_disagree:
        size = difference(change, say)
        way = "rise" if change.direction > 0 else "fall"
        detail = say("estimate.key_range", range=size["span"])
        key_figure = KeyFigure(say(f"change.key_{way}", **size), say("change.key_label"), detail)
    if change and change.has_size:
        facts.insert(0, (say("change.fact"), difference(change, say)["span"]))
    yield Part(Rank.CHANGE, section, key_figure=key_figure, facts=facts)
    if change and not rounds_disagree:
        # A jump goes with the estimate that hides it, so that nothing can crowd it out.
        yield Part(Rank.ESTIMATE if series.jump else Rank.CHANGE, points=[point])
    if rounds_disagree or findings.scenario.over_time != "steady":
        yield Part(Rank.ACTION, picture=figure)


def sketch(findings: Findings, say: Phrasebook) -> Sketch | None:
    """Estimates over time for a card, if it quotes the latest of several rounds."""
    known = [one for one in findings[Series].rounds if one.prevalence][-sketches.MOST :]
    if findings.scenario.over_time == "steady" or len(known) < 3:
        return None
    ranges = [ranged("", one.prevalence) for one in known if one.prevalence]
    times, x = _time_axis(known, say)
    return sketches.ribbon(times, ranges, [x.label(times[0]), x.label(times[-1])])


def _change(findings: Findings, say: Phrasebook) -> Item:
    change = findings[Series].change
    assert change
    latest, previous = change.first, change.second
    counts = say("change.counts", now=say.out_of(latest.counts), before=say.out_of(previous.counts))
    if not (change.is_joint or (latest.counts.tested and previous.counts.tested)):
        return say.item("change.untested")
    way = {1: "rise", -1: "fall", 0: "unclear"}[change.direction]
    size = ""
    if change.has_size:
        values = difference(change, say)
        size = say("change.size" if change.direction else "change.fits", **values)
        if not change.direction and change.difference.lower * change.difference.upper > 0:
            size = say("change.only_leans")
    rising = ""
    if change.is_joint:
        chance = say.chance(change.first_higher, draws=change.difference.effective_draws)
        rising = say("change.rising", chance=chance)
    if findings[Series].jump:
        lead = say("change.jump_up" if findings[Series].jump > 0 else "change.jump_down")
        return Item(lead, join([counts, say("change.jump"), rising]))
    return Item(say(f"change.{way}"), join([counts, size, rising]))


def _overlaid(findings: Findings, say: Phrasebook) -> Figure | None:
    """A few steady rounds as successive posteriors."""
    series, alone = findings[Series], findings[Densities].prevalence.latest
    if not series.steps:
        return None
    labels = [say("rounds.after", round=say.round(one.round)) for one in series.rounds]
    estimates = [one.prevalence for one in series.rounds if one.prevalence]
    limits = span([*series.steps, *([alone] if alone else [])])
    roles: list[Role] = ["context", "fourth", "third"]
    earlier = zip(series.steps[:-1], labels, roles)
    curves = [density(step, limits, label, role) for step, label, role in earlier]
    curves.append(shaded(series.steps[-1], estimates[-1], limits, labels[-1]))
    if alone:
        curves.append(density(alone, limits, say("name.latest_alone"), "second"))
    first, last = (say.parts(estimates[i]).middle for i in (0, -1))
    return Figure(
        "rounds",
        say("rounds.figure.steady", first=first, last=last),
        _alt(findings, say),
        Curves(say.rate_scale(limits), None, curves),
        say("rounds.note.overlaid"),
    )


def _history(findings: Findings, say: Phrasebook) -> Figure:
    rounds, scenario = findings[Series].rounds, findings.scenario
    mode = scenario.over_time
    times, x = _time_axis(rounds, say)
    shown = [ranged("", one.prevalence) if one.prevalence else None for one in rounds]
    middle, lower, upper = np.array(
        [(r.middle, r.lower, r.upper) if r else (None,) * 3 for r in shown], float
    ).T
    bands = [Band(lower, upper, say("column.interval"))]
    widths = dict.fromkeys(width for one in rounds for width in one.inner_bands)
    bands += [_band(rounds, width, say) for width in widths]
    raw = np.array([one.counts.rate for one in rounds], float)
    forecast = None
    if expected := findings[Series].forecast:
        ahead = float(times[-1] + np.median(np.diff(times)))
        forecast = ahead, ranged(say("name.forecast"), expected, role="second")
    chart = History(
        x,
        say.rate_scale(),
        times,
        middle,
        say(f"rounds.line.{mode}"),
        bands,
        joined=findings.model.is_trend or len(rounds) > 60,
        raw=None if findings.model.is_pooled else raw,
        raw_label=say("name.raw"),
        forecast=forecast,
        guides=say.guides(0, 1.3 * float(np.nanmax(upper)), "y"),
    )
    known = [one.prevalence for one in rounds if one.prevalence]
    first, last = say.parts(known[0]).middle, say.parts(known[-1]).middle
    title = say(f"rounds.figure.{mode}", first=first, last=last)
    return Figure("rounds", title, _alt(findings, say), chart, say(f"rounds.note.{mode}"))


def _band(rounds: Sequence[RoundAnswer], width: float, say: Phrasebook) -> Band:
    lower, upper = np.array([one.inner_bands.get(width, (np.nan, np.nan)) for one in rounds]).T
    return Band(lower, upper, say.percent(width))


def _time_axis(rounds: Sequence[RoundAnswer], say: Phrasebook) -> tuple[Array, Scale]:
    dates = [one.round.date for one in rounds if one.round.date]
    if len(dates) < len(rounds):
        times = np.arange(len(rounds), dtype=float)
        return times, Scale("", lambda t: say.round(rounds[round(t)].round), ticks=times.tolist())

    def label(time: float) -> str:
        date = datetime.date.fromordinal(round(time))
        return say.date(date, "month" if say.scenario.period == "month" else "short")

    times = np.array([date.toordinal() for date in dates], float)
    return times, Scale("", label, ticks=times.tolist())


def _alt(findings: Findings, say: Phrasebook) -> str:
    known = [
        (say.round(one.round), one.prevalence) for one in findings[Series].rounds if one.prevalence
    ]
    ends = [say.labelled(name, say.quote(estimate)) for name, estimate in (known[0], known[-1])]
    return say("rounds.alt", rounds=len(findings[Series].rounds), first=ends[0], last=ends[1])


def _table(findings: Findings, say: Phrasebook) -> Table:
    hidden = say("name.withheld")
    rows = [
        [
            say.round(one.round),
            *say.count_cells(one.counts),
            *(say.cells(one.prevalence) if one.prevalence else [hidden] * 2),
        ]
        for one in findings[Series].rounds
    ]
    header = say.columns("round", "tested", "positive", "raw", "estimate", "interval")
    caption = say(f"rounds.table.{findings.scenario.over_time}")
    return Table(caption, header, rows, "lrrrrr", folded=len(rows) > 14)
