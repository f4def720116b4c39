"""An overview's map: the estimates, and beside them a verdict or the direction."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from math import ceil, floor, log10

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.findings import Finding, Urgency
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.questions.thresholds import ThresholdFinding
from prevalens.report.charts.kinds import Choropleth, MapLayer, Tone
from prevalens.report.document import Figure
from prevalens.report.overview.areas import named
from prevalens.report.overview.calls import CallAcross, calls_across, outcome
from prevalens.report.overview.directions import COURSES
from prevalens.report.overview.ranking import ranking
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import thresholds

_STEPS = 5
_POINTS_ON_A_PAGE = 24_000
_ORDER: tuple[Tone, ...] = (*range(_STEPS), "alert", "doubt", "neutral", "easing", "calm", "blank")
_COURSE_TONES: dict[int, Tone] = {2: "alert", 1: "doubt", 0: "neutral", -1: "easing", -2: "calm"}
_URGENCY_TONES: dict[Urgency, Tone] = {Urgency.ACTION: "alert", Urgency.UNSETTLED: "doubt"}

Shade = tuple[Tone, str]
"""With its words in the key."""


def area_map(
    collection: Collection, links: Mapping[str, str], say: Phrasebook, maps_on_page: int = 1
) -> Figure | None:
    """It has the ranking's finding as its title."""
    boundaries = collection.scenario.boundaries
    if boundaries is None:
        return None
    layers = [_estimates(collection, say), *_second(collection, say)]
    chart = Choropleth(
        boundaries, layers, say("map.no_data"), links, _POINTS_ON_A_PAGE // maps_on_page
    )
    unranked = say("map.unranked")
    [figure, *_] = [*ranking(collection, 1, say), Figure("", unranked, unranked, chart)]
    tips = say.series(list(layers[0].tips.values())[:12]) or unranked
    return replace(figure, name="map", alt=say("map.alt", areas=tips), chart=chart, note="")


def _layer(
    title: str, shades: Mapping[str, Shade], key: Mapping[Tone, str], tips: Mapping[str, str]
) -> MapLayer:
    words = {**key, **dict(shades.values())}
    ordered = {tone: words[tone] for tone in _ORDER if tone in words}
    return MapLayer(title, ordered, {name: tone for name, (tone, _) in shades.items()}, tips)


def _estimates(collection: Collection, say: Phrasebook) -> MapLayer:
    """The scale runs from zero to any nearby rule, so that low areas look low."""
    current = [area for area in collection.members if area.counts]
    quoted = {
        a.name: q for a in current if a.can_be_judged and (q := a.estimate.quoted) is not None
    }
    highest = max(quoted.values(), default=0.0)
    levels = (one.level for one in THRESHOLDS.of(say.scenario) if one.level <= _STEPS * highest)
    edges = _edges(max([highest, *levels])) if quoted else []
    steps = [
        say("number.range", lower=say.level(low), upper=say.level(high))
        for low, high in zip([0.0, *edges], edges)
    ]
    shades: dict[str, Shade] = dict.fromkeys(collection.waiting, ("blank", say("map.no_estimate")))
    for area in current:
        if area.name in quoted:
            step = bisect_right(edges[:-1], quoted[area.name])
            shades[area.name] = step, steps[step]
        elif area.can_be_judged and area.estimate.bound == "lower":
            shades[area.name] = "alert", say("map.all_positive")
        else:
            shades[area.name] = "blank", say("map.no_estimate")
    tips = {area.name: say.labelled(named(area, say), say.quote(area.estimate)) for area in current}
    return _layer(say.rate_scale().title, shades, dict(enumerate(steps)), tips)


def _edges(highest: float) -> list[float]:
    """The upper ends of up to five equal, round steps."""
    highest = max(highest, 1e-12)
    sizes = (lead * 10.0**p for p in count(floor(log10(highest)) - 1) for lead in (1, 2, 2.5, 5))
    size = next(size for size in sizes if highest <= _STEPS * size)
    return [min(round(size * n, 14), 1) for n in range(1, ceil(highest / size) + 1)]


def _second(collection: Collection, say: Phrasebook) -> list[MapLayer]:
    areas = collection.members
    calls = calls_across(areas, len(collection.areas))
    title, shades = say("course.heading"), _courses(areas, say)
    if calls and calls[0].urgency is not Urgency.INFORMATION:
        verdicts = _verdicts(calls[0], say)
        # A rule that is nowhere near would leave the map blank, when the direction has news.
        is_blank = {tone for tone, _ in verdicts.values()} <= {"neutral"}
        if not (is_blank and any(area.course for area in areas)):
            title, shades = calls[0].subject(say), verdicts
    if not shades:
        return []
    rest = [*collection.waiting, *(area.name for area in areas if area.counts)]
    shades = dict.fromkeys(rest, ("blank", say("map.not_judged"))) | shades
    tips = {name: say.labelled(name, words) for name, (_, words) in shades.items()}
    return [_layer(title, shades, {}, tips)]


def _verdicts(call: CallAcross, say: Phrasebook) -> dict[str, Shade]:
    return {
        area.name: _verdict(finding, say)
        for area, finding in call.answers
        if area.can_be_judged or (area.counts and finding.urgency is Urgency.ACTION)
    }


def _verdict(finding: Finding, say: Phrasebook) -> Shade:
    if not isinstance(finding, ThresholdFinding):
        tone = _URGENCY_TONES.get(finding.urgency, "neutral")
        return tone, say(f"map.call.{tone}")
    found = finding.own
    return thresholds.tone(found.verdict, found.above > found.below), outcome(finding, say).text


def _courses(areas: list[Member], say: Phrasebook) -> dict[str, Shade]:
    return {
        area.name: (_COURSE_TONES[area.course], say(f"course.{COURSES[area.course]}"))
        for area in areas
        if area.course is not None
    }
