"""How a bulletin opens: a row for each condition, and the main points."""

from collections import defaultdict
from collections.abc import Sequence

from prevalens.collection.member import Member
from prevalens.findings import CLOSE_CALL, Finding, Urgency
from prevalens.questions.thresholds import ThresholdFinding
from prevalens.report.bulletin.condition import ConditionView
from prevalens.report.charts.kinds import Spark
from prevalens.report.document import Cell, Item, Table
from prevalens.report.overview import points, total
from prevalens.report.overview.calls import outcome
from prevalens.report.overview.directions import COURSES
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.part import MOST_POINTS, squeezed

_BLANK = Cell("")
_MOST_NAMED = 4


def table(conditions: Sequence[ConditionView], say: Phrasebook) -> Table:
    """A column that no condition can fill is left out."""
    rows = [_row(one) for one in conditions]
    kept = [key for key in rows[0] if any(row[key] != _BLANK for row in rows)]
    scope = total.scope(conditions[0].found)
    return Table(
        say(
            "bulletin.table",
            weighted=scope == "weighted",
            split=scope == "tested",
            random=say.scenario.is_random,
        ),
        [say(f"bulletin.column.{key}") for key in kept],
        [[row[key] for key in kept] for row in rows],
        "".join("r" if key in ("level", "year_ago") else "l" for key in kept),
    )


def _row(condition: ConditionView) -> dict[str, Cell]:
    say, whole = condition.say, condition.found.total
    name = say.aside(condition.name, condition.cautions)
    row = dict.fromkeys(["name", "level", "direction", "recent", "year_ago", "action"], _BLANK)
    row["name"] = Cell(name, link=condition.links.get(()), warning=bool(condition.cautions))
    row["action"] = _action(condition)
    if whole and whole.counts:
        parts = say.parts(whole.estimate)
        row["level"] = Cell(parts.middle, remark=say.between(parts) if parts.upper else "")
        if words := movement(whole, say, is_one_of_many=False):
            row["direction"] = Cell(say.capital(words), warning=(whole.course or 0) > 0)
        if sum(height is not None for height in whole.history) > 2:
            row["recent"] = Cell("", spark=Spark(whole.history, max(h or 0 for h in whole.history)))
        if whole.trend and whole.trend.year_ago:
            row["year_ago"] = Cell(say.parts(whole.trend.year_ago.prevalence).middle)
    return row


def movement(area: Member, say: Phrasebook, is_one_of_many: bool = True) -> str:
    """Its direction, and its last step if that says something else."""
    if area.course is None:
        return ""
    words = [say(f"course.{COURSES[area.course]}")] * bool(area.course or not is_one_of_many)
    if area.direction and area.direction * area.course <= 0:
        way = "up" if area.direction > 0 else "down"
        words.append(say(f"course.step.{way}", sure=bool(area.flag) or not is_one_of_many))
    return say.series(say("overview.fault", fault=each) for each in words)


def action(finding: Finding, say: Phrasebook) -> str:
    """In the author's words if there are any."""
    subject, text, *_ = outcome(finding, say)
    own = finding.own.action if isinstance(finding, ThresholdFinding) else None
    words = say.clause(own) or say("bulletin.action", subject=subject, text=text)
    return say("main.verdict", verdict=words, close=CLOSE_CALL in finding.warnings)


def _action(condition: ConditionView) -> Cell:
    """Each action and where it applies; or else where a call is still open."""
    found, say = condition.found, condition.say
    if not condition.calls:
        return _BLANK
    places: dict[str, list[Member]] = defaultdict(list)
    unsettled = []
    members = [*found.members, *total.beyond(found, say)]
    calling = [(one, a) for a in members for one in a.findings if one.urgency is Urgency.ACTION]
    for finding, area in sorted(calling, key=lambda pair: _is_low(pair[0])):
        places[action(finding, say)].append(area)
    for area in members:
        if area.can_be_judged and any(one.urgency is Urgency.UNSETTLED for one in area.findings):
            unsettled.append(area)
    if places:
        lines = (_where(words, areas, condition) for words, areas in places.items())
        return Cell(say.series(lines), warning=True)
    if unsettled:
        return Cell(_where(say("bulletin.unsettled"), unsettled, condition))
    waiting = sum(len(one.waiting) for one in found.breakdowns)
    unjudged = waiting + sum(not area.can_be_judged for area in members)
    is_blind = not any(area.can_be_judged for area in members)
    return Cell(say("map.not_judged") if is_blind else say("bulletin.no_action", unjudged=unjudged))


def _is_low(finding: Finding) -> bool:
    return isinstance(finding, ThresholdFinding) and not finding.own.is_high


def _where(words: str, areas: Sequence[Member], condition: ConditionView) -> str:
    say, breakdowns = condition.say, condition.found.breakdowns
    names = list(dict.fromkeys(area.name for area in areas if not area.is_total))
    size = sum(len(one.areas) for one in breakdowns)
    counted = say("bulletin.count", n=len(names), all=size)
    return say(
        "bulletin.action_where",
        action=words,
        overall=bool(breakdowns) and any(area.is_total for area in areas),
        names=say.listing(names) if len(names) <= _MOST_NAMED else counted,
    )


def main_points(conditions: Sequence[ConditionView], say: Phrasebook) -> list[Item]:
    """Every action, then every warning. The rest is in the table, and in each panel."""
    actions = [one.labelled(point) for one in conditions for point in one.actions]
    warned: dict[Item, list[str]] = defaultdict(list)
    for one in conditions:
        for point in points.warnings(one.found, one.say):
            warned[point].append(one.name)
    warnings = [
        point
        if len(names) == len(conditions)
        else Item(say("bulletin.point", name=say.listing(names), lead=point.lead), point.text, True)
        for point, names in warned.items()
    ]
    ways = {
        way: say.listing([one.name for one in conditions if _way(one) == way]) for way in (2, -2)
    }
    moving = say.when(any(ways.values()), "bulletin.moving", rising=ways[2], falling=ways[-2])
    caveat = say.item(f"assume.{say.scenario.sampling or 'typical'}")
    warnings = squeezed(warnings, 2, say)
    actions = squeezed(actions, MOST_POINTS - len(warnings), say)
    return [*actions, *warnings, *[Item(moving)] * bool(moving), caveat][:MOST_POINTS]


def _way(condition: ConditionView) -> int | None:
    whole = condition.found.total
    return whole.course if whole and not condition.is_behind else None
