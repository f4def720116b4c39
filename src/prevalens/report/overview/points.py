"""An overview's main points: which areas call for action, and which changed?"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from numpy import sign

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.findings import Urgency
from prevalens.questions.thresholds import ThresholdFinding
from prevalens.questions.unfinished import UNFINISHED
from prevalens.report.document import Item, KeyFigure, MainPoints
from prevalens.report.overview import total
from prevalens.report.overview.areas import (
    MOST_NAMED,
    cautions,
    highest_first,
    listed,
    named,
    names,
)
from prevalens.report.overview.calls import calls_across
from prevalens.report.overview.directions import courses
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import MOST_POINTS, squeezed

_MOST_UNDER_A_FIGURE = 3
_LONGEST_LABEL = 60


def main_points(collection: Collection, say: Phrasebook) -> MainPoints:
    """Warnings, then actions, then changes, and only then any reassurance."""
    areas, size = collection.members, len(collection.areas)
    compared = [area for area in areas if area.flag is not None and area.speaks_of_change]
    ranked = [area for area in highest_first(areas) if area.estimate.quoted is not None]
    calls = verdicts(collection, say)
    actions = [point for point in calls if point.urgency is Urgency.ACTION]
    changes = moves(collection, say)
    opening = warnings(collection, say)
    closing = [_spread(collection, ranked, say)] if ranked else _none_found(areas, say)
    whole = collection.total if size > 1 else None
    if whole:
        level, course = total.level(collection, whole, say), total.course(collection, whole, say)
        closing.insert(0, Item(level.lead, join(point.lead for point in course)))
    room = MOST_POINTS - len(opening + closing)
    middle = squeezed([*actions, *changes, *calls[len(actions) :]], room, say)
    caveat = say.item(f"assume.{say.scenario.sampling or 'typical'}")

    figures = _changed(compared, say) if compared else []
    if collection.scenario.over_time == "trend" and any(area.trend for area in areas):
        figures = _moving([area for area in areas if area.course is not None], say)
    if ranked and ranked[0] is highest_first(areas)[0]:
        label = say("overview.key_top", top=ranked[0].name)
        figures.append(say.key_figure(say.parts(ranked[0].estimate), label))
    if whole and whole.can_be_judged:
        figures.insert(0, total.key_figure(collection, whole, say))
    figures[:0] = _calling(areas, size, say)
    every = KeyFigure(say.number(size), say("overview.key_areas", column=say.scenario.split_by))
    points = [*opening, *middle, *closing, caveat][:MOST_POINTS]
    return MainPoints(points, figures[:3] or [every])


def moves(collection: Collection, say: Phrasebook) -> list[Item]:
    """Under a trend the longer view leads, and else the last step. The other may add to it."""
    compared = [
        area for area in collection.members if area.flag is not None and area.speaks_of_change
    ]
    longer = courses(collection, say)
    if not compared:
        return longer
    step = _changes(compared, len(collection.areas), say)
    differing = [area for area in compared if area.direction != sign(area.course or 0)]
    if longer and collection.scenario.over_time == "trend":
        point, adds = longer[0], any(area.direction for area in differing)
        more = say.when(adds, "course.latest", lead=step.lead)
    else:
        point, adds = step, any(area.course for area in differing)
        more = longer[0].lead if longer and adds else ""
    return [Item(point.lead, join([point.text, more]))]


def verdicts(collection: Collection, say: Phrasebook, most_named: int = MOST_NAMED) -> list[Item]:
    """For each call, the areas where it asks for action; and then the rest."""
    if collection.total and not collection.areas:
        return total.calls(collection, collection.total, say)
    calls = calls_across(collection.members, len(collection.areas), total.beyond(collection, say))
    points = [point for call in calls for point in replace(call, most_named=most_named).points(say)]
    return sorted(points, key=lambda point: point.urgency)


def warnings(collection: Collection, say: Phrasebook) -> list[Item]:
    """One point for every area that has a warning on its page, or has no page."""
    areas, sentences = [*collection.members, *total.beyond(collection, say)], []
    if not collection.areas:
        return []  # they stand beside its one figure
    if failing := [area for area in areas if area.failed_checks and area.counts]:
        faults = cautions(sorted({one for area in failing for one in area.failed_checks}), say)
        point = say.item("overview.failing", faults=faults, names=names(failing, say))
        sentences += [point.lead, point.text]
    if missing := [area for area in areas if not (area.has_latest or area.is_waiting)]:
        sentences.append(say("overview.missing", names=names(missing, say)))
    for warning, found in other_warnings(areas).items():
        where = "" if len(found) == len(areas) else names(found, say)
        warned = say("overview.warned", warning=cautions([warning], say), names=where)
        sentences.append(say("unfinished.lead") if warning == UNFINISHED else warned)
    if waiting := say.listing([*(a.name for a in areas if a.is_waiting), *collection.waiting]):
        sentences.append(say("overview.withheld", names=waiting, least=say.scenario.least_count))
    return [Item(sentences[0], join(sentences[1:]), warning=True)] if sentences else []


def other_warnings(areas: Sequence[Member]) -> dict[str, list[Member]]:
    """The areas that have each warning, apart from failed checks and missing results."""
    found = defaultdict(list)
    for area in areas:
        for warning in area.warnings:
            if area.has_latest and warning not in area.failed_checks:
                found[warning].append(area)
    return found


def _changes(compared: list[Member], size: int, say: Phrasebook) -> Item:
    def moved(way: int, is_flagged: bool) -> str:
        found = [a for a in compared if a.direction == way and bool(a.flag) == is_flagged]
        return listed([(area, None) for area in found], say, MOST_NAMED)

    rose, fell = moved(1, True), moved(-1, True)
    clear = [
        say.when(rose, "overview.rose", names=rose),
        say.when(fell, "overview.fell" if rose else "overview.fell_only", names=fell),
    ]
    up, down = moved(1, False), moved(-1, False)
    possibly = say.when(up or down, "overview.possibly", rose=up, fell=down)
    uncompared = say.when(size > len(compared), "overview.uncompared", n=size - len(compared))
    if not (rose or fell or possibly):
        lead = say("overview.steady", judged=len(compared), unjudged=size - len(compared))
        return Item(lead, say("overview.steady_text"))
    rest = sum(not area.direction for area in compared)
    lead, *more = filter(None, [join(clear), possibly])
    return Item(lead, join([*more, say.when(rest, "overview.others", n=rest), uncompared]))


def _spread(collection: Collection, ranked: list[Member], say: Phrasebook) -> Item:
    top, bottom = ranked[0], ranked[-1]
    limited = [area for area in collection.members if area.can_be_judged]
    unlimited = [area for area in limited if area.estimate.bound == "lower"]
    clear = [area for area in limited if area.estimate.bound == "upper"]
    return say.item(
        "overview.spread",
        say.when(clear, "overview.none_found", names=names(clear, say)),
        top=named(top, say),
        bottom=named(bottom, say),
        highest=say.parts(top.estimate).middle,
        lowest=say.parts(bottom.estimate).middle,
        range=say.between(say.parts(top.estimate)),
        many=top is not bottom,
        overlap=top is not bottom and top.estimate.lower < bottom.estimate.upper,
        unlimited=names(unlimited, say),
        ranked=len(ranked),
        unranked=len(collection.areas) - len(ranked),
    )


def _none_found(areas: Sequence[Member], say: Phrasebook) -> list[Item]:
    clear = [area for area in areas if area.can_be_judged and area.estimate.bound == "upper"]
    lead = say.when(clear, "overview.none_found", names=names(clear, say))
    return [Item(lead, say("overview.still_present"))] if clear else []


def _share(label: str, found: Sequence[Member], size: int, say: Phrasebook) -> KeyFigure:
    detail = names(found, say) if len(found) <= _MOST_UNDER_A_FIGURE else ""
    return KeyFigure(say("number.of", positive=len(found), tested=size), label, detail)


def _calling(areas: Sequence[Member], size: int, say: Phrasebook) -> list[KeyFigure]:
    """How many call for action. Where a rule has an action either way, how many get each."""
    by_action = defaultdict(list)
    for area in areas:
        for one in (one for one in area.findings if one.urgency is Urgency.ACTION):
            rule = one.own if isinstance(one, ThresholdFinding) else None
            by_action[say.clause(rule.action) if rule and rule.asked.otherwise else ""].append(area)
    if len(by_action) == 2 and all(0 < len(words) <= _LONGEST_LABEL for words in by_action):
        return [_share(words, found, size, say) for words, found in sorted(by_action.items())]
    calling = [area for area in areas if area.needs_action]
    return [_share(say("overview.key_action"), calling, size, say)] if calling else []


def _changed(compared: list[Member], say: Phrasebook) -> list[KeyFigure]:
    moved = {
        "overview.key_rose": [area for area in compared if area.flag == 1],
        "overview.key_fell": [area for area in compared if area.flag == -1],
    }
    figures = [_share(say(key), found, len(compared), say) for key, found in moved.items() if found]
    return figures or [_share(say("overview.key_steady"), [], len(compared), say)]


def _moving(judged: list[Member], say: Phrasebook) -> list[KeyFigure]:
    moving = {
        "course.key_rising": [area for area in judged if area.course == 2],
        "course.key_falling": [area for area in judged if area.course == -2],
    }
    return [_share(say(key), found, len(judged), say) for key, found in moving.items() if found]
