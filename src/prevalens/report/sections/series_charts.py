"""Estimates over time: the series with its forecast, and its seasons laid over each other."""

import datetime
from collections.abc import Sequence

import numpy as np

from prevalens.findings import Findings
from prevalens.inference.distribution import Array
from prevalens.questions.forecasts import Forecast, Forecasts
from prevalens.questions.rounds import RoundAnswer, Series
from prevalens.report.charts.kinds import Band, Curve, Curves, Fan, History, Role, Scale
from prevalens.report.document import Figure
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.curves import ranged
from prevalens.report.sections.trend import in_passing
from prevalens.scenario.spacing import ordinals, usual_gap

RECENT = 78
"""The rounds of a long series that its first chart shows."""
_MOST_DOTS = 400
_MOST_SEASONS = 5
_YEAR = 365


def is_long(rounds: Sequence[RoundAnswer]) -> bool:
    return len(rounds) > RECENT * 4 / 3


def history(findings: Findings, say: Phrasebook, recent: bool = False) -> Figure:
    """The whole series or, of a long one, only the `recent` rounds."""
    rounds, mode = findings[Series].rounds, findings.scenario.over_time
    is_cut = recent and is_long(rounds)
    rounds = rounds[-RECENT:] if is_cut else rounds
    times, x = time_axis(rounds, say)
    middle, bands = _bands(rounds, say)
    raw = np.array([one.counts.rate for one in rounds], float)
    is_crowded = len(rounds) > _MOST_DOTS
    shows_raw = not (findings.model.is_pooled or is_crowded)
    fan = None
    if forecasts := findings.get(Forecasts):
        ahead = [_time(one, times[-1]) for one in forecasts.rounds]
        joined = _bands([rounds[-1], *forecasts.rounds], say)
        fan = Fan(np.array([times[-1], *ahead]), *joined, say("name.forecast"))
    top = np.nanmax([*bands[0].upper, *(fan.bands[0].upper if fan else ())])
    chart = History(
        x,
        say.rate_scale(),
        times,
        middle,
        say(f"rounds.line.{mode}"),
        bands[:1] if is_crowded else bands,
        joined=findings.model.is_trend or len(rounds) > 60,
        raw=raw if shows_raw else None,
        raw_range=_raw_range(rounds, say) if shows_raw else None,
        raw_label=say("name.raw"),
        forecast=fan,
        guides=say.guides(0, (3 if findings.model.is_trend else 1.3) * float(top), "y"),
    )
    known = [one.prevalence for one in rounds if one.prevalence]
    first, last = in_passing(known[0], say), say.parts(known[-1]).middle
    title = say(f"rounds.figure.{mode}", first=first, last=last)
    if is_cut:
        title = say("rounds.figure.recent", first=first, last=last, n=len(rounds))
    peak = max(known, key=lambda one: one.median)
    if mode != "steady" and peak.lower > max(known[0].upper, known[-1].upper):
        title = say("rounds.figure.peaked", peak=in_passing(peak, say), last=last)
    note = [
        say(f"rounds.note.{mode}"),
        say.when(findings.scenario.data.unfinished, "unfinished.lead"),
    ]
    name = "whole-series" if findings.model.is_trend and not recent else "rounds"
    return Figure(name, title, alt(rounds, say), chart, join(note))


def _raw_range(rounds: Sequence[RoundAnswer], say: Phrasebook) -> Band | None:
    if not any(one.counts.is_range for one in rounds):
        return None
    ends = [one.counts.share if one.counts.is_range else (None, None) for one in rounds]
    lower, upper = np.array(ends, float).T
    return Band(lower, upper, say("privacy.raw_range"))


def alt(rounds: Sequence[RoundAnswer], say: Phrasebook) -> str:
    known = [(one.round, one.prevalence) for one in rounds if one.prevalence]
    ends = [say.labelled(say.round(one), say.quote(found)) for one, found in (known[0], known[-1])]
    return say("rounds.alt", rounds=len(rounds), first=ends[0], last=ends[1])


def time_axis(rounds: Sequence[RoundAnswer], say: Phrasebook) -> tuple[Array, Scale]:
    dated = [one.round for one in rounds]
    if not (days := ordinals(dated)):
        times = np.arange(len(rounds), dtype=float)
        return times, Scale("", lambda t: say.round(dated[round(t)]), ticks=times.tolist())
    named = dict(zip(days, dated))
    by_month = dated[-1].unit == "month" or days[-1] - days[0] > 2 * _YEAR

    def label(time: float) -> str:
        if (one := named[round(time)]).unit in ("quarter", "year") or one.number:
            return say.round(one._replace(written=None))
        return say.date(datetime.date.fromordinal(round(time)), "month" if by_month else "short")

    return np.array(days, float), Scale("", label, ticks=days)


def seasons(findings: Findings, say: Phrasebook) -> Figure | None:
    """The latest few, each starting in the month that is usually lowest."""
    known = [(one.round, one.prevalence) for one in findings[Series].rounds if one.prevalence]
    dated = [one for one, _ in known]
    days = np.array(ordinals(dated))
    gap = usual_gap(dated)
    if not gap or gap > _YEAR / 3 or days[-1] - days[0] < 1.25 * _YEAR:
        return None
    dates = [datetime.date.fromordinal(day) for day in days]
    heights = np.array([np.nan if found.quoted is None else found.quoted for _, found in known])
    months, medians = np.array([date.month for date in dates]), [e.median for _, e in known]
    opening = min(set(months.tolist()), key=lambda m: (np.mean(medians, where=months == m), m))
    years = np.array([date.year - (date.month < opening) for date in dates])
    shown = sorted(set(years.tolist()))
    is_stub = np.ptp(days[years == shown[0]]) < _YEAR / 6
    shown = shown[int(is_stub) :][-_MOST_SEASONS:]
    roles: dict[int, Role] = {shown[-1]: "main", shown[-2]: "second"}
    curves = []
    for year in shown:
        x = days[years == year] - datetime.date(year, opening, 1).toordinal()
        y = heights[years == year]
        if len(x) == 1:  # a season's first round would draw no line
            x, y = x + np.array([0, 2]), y.repeat(2)
        is_apart = np.flatnonzero(np.diff(x) > max(4 * gap, 28)) + 1
        x, y = np.insert(x, is_apart, x[is_apart]), np.insert(y, is_apart, np.nan)
        label = say(
            "trend.season", first=str(year), second="" if opening == 1 else str(year + 1)[2:]
        )
        curves.append(Curve(x.astype(float), y, label, roles.get(year, "context")))
    if not np.isfinite(heights[years >= shown[0]]).any():
        return None
    firsts = [datetime.date(2021 + (m < opening), m, 1) for m in range(1, 13)]
    ticks = {
        (first - firsts[opening - 1]).days: say.wording.locale.month(first, False)
        for first in firsts
    }
    x_scale = Scale("", lambda day: ticks[round(day)], (0, _YEAR), ticks=sorted(ticks))
    peaks = [
        say.labelled(curve.label, say.numbers.raw(float(np.nanmax(curve.y))))
        for curve in curves
        if np.isfinite(curve.y).any()
    ]
    chart = Curves(x_scale, say.rate_scale(), curves, say.guides(0, 1.3 * max(medians), "y"))
    title = say("rounds.figure.seasons", peaks=say.series(peaks[::-1][:2]))
    return Figure(
        "seasons",
        title,
        say("rounds.figure.seasons", peaks=say.series(peaks)),
        chart,
        say("rounds.note.seasons"),
    )


def _time(forecast: Forecast, latest: float) -> float:
    date = forecast.round and forecast.round.date
    return date.toordinal() if date else latest + forecast.ahead


def _bands(rounds: Sequence[RoundAnswer | Forecast], say: Phrasebook) -> tuple[Array, list[Band]]:
    """The middles, and the bands around them from the widest inwards."""
    shown = [ranged("", one.prevalence) if one.prevalence else None for one in rounds]
    middle, lower, upper = np.array(
        [(r.middle, r.lower, r.upper) if r else (None,) * 3 for r in shown], float
    ).T
    bands = [Band(lower, upper, say("column.interval"))]
    for width in dict.fromkeys(width for one in rounds for width in one.inner_bands):
        lower, upper = np.array([one.inner_bands.get(width, (np.nan,) * 2) for one in rounds]).T
        bands.append(Band(lower, upper, say.percent(width)))
    return middle, bands
