"""An overview's table, with a row for each area."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from prevalens.collection.areas import Collection
from prevalens.collection.member import Member
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.questions.thresholds import ThresholdFinding
from prevalens.report.charts.kinds import Spark
from prevalens.report.document import Cell, Table
from prevalens.report.overview.areas import named, order
from prevalens.report.overview.calls import CallAcross, calls_across
from prevalens.report.overview.directions import course_cell
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections import official, thresholds
from prevalens.scenario.ranges import bounds

_MOST_CALLS = 3
_BLANK = Cell("")


class _Column(NamedTuple):
    heading: str
    align: str
    cell: Callable[[Member], Cell]


def table(
    collection: Collection, links: Mapping[str, str], say: Phrasebook, with_sparks: bool = True
) -> Table:
    """Areas that need action come first, then those that changed."""
    scenario, rounds = collection.scenario, collection.scenario.data.rounds
    areas = sorted(collection.members, key=lambda area: (not area.needs_action, not area.flag))
    top = max((height for area in areas for height in area.history if height), default=1.0)

    def name(area: Member) -> Cell:
        return Cell(named(area, say), link=links.get(area.name), warning=bool(area.warnings))

    def current(heading: str, align: str, cell: Callable[[Member, Phrasebook], Cell]) -> _Column:
        return _Column(heading, align, lambda area: cell(area, say) if area.counts else _BLANK)

    columns = [
        _Column(say.capital(scenario.split_by or ""), "l", name),
        *_calls(calls_across(areas, len(collection.areas)), say),
        *_official(areas, say),
        _Column(say("column.positives"), "r", lambda area: _positives(area, say)),
        current(say("column.estimate"), "r", _estimate),
        current(say("column.interval"), "r", _interval),
    ]
    has_change = any(area.speaks_of_change for area in areas)
    if len(rounds) > 1 and has_change:
        columns.append(current(say("column.change"), "l", _change))
    if has_change and any(area.trend for area in areas):
        columns.append(current(say("course.heading"), "l", course_cell))
    if len(rounds) > 1 and with_sparks:
        columns.append(
            _Column(say("column.trend"), "l", lambda a: Cell("", spark=Spark(a.history, top)))
        )
    rows = [[column.cell(area) for column in columns] for area in areas]
    hidden = [Cell(say("overview.too_few")), *[_BLANK] * (len(columns) - 2)]
    rows += [[Cell(name), *hidden] for name in collection.waiting]
    latest = say.round(rounds[-1]) if scenario.quotes_latest_round else ""
    return Table(
        say("overview.table", round=latest, column=scenario.split_by),
        [column.heading for column in columns],
        rows,
        "".join(column.align for column in columns),
        sortable=True,
    )


def _official(areas: Sequence[Member], say: Phrasebook) -> list[_Column]:
    """For the first of a programme's rules, each area's figure and the chance beside it."""
    rules = THRESHOLDS.of(say.scenario)
    index = next((index for index, rule in enumerate(rules) if rule.is_official), None)
    found = {
        area.name: one.own
        for area in areas
        for one in area.findings.all(ThresholdFinding)
        if one.index == index and area.counts
    }

    def figure(area: Member) -> Cell:
        own = found.get(area.name)
        if not (own and own.official and own.is_official):
            return _BLANK
        return Cell(official.value(own, say), own.official.value or 0)

    def chance(area: Member) -> Cell:
        own = found.get(area.name)
        return Cell(thresholds.chance_of(own, own.chance, say), own.chance) if own else _BLANK

    if not found:
        return []
    first = next(iter(found.values()))
    chances = _Column(say("threshold.fact", **thresholds.words(first, say)), "r", chance)
    if first.asked.most_positives is not None:
        return [chances]  # the positives have a column already
    return [_Column(official.name(first, say), "r", figure), chances]


def _calls(calls: Sequence[CallAcross], say: Phrasebook) -> list[_Column]:
    """A column for each. Of more than fit, the last column gathers the rest's actions."""

    def own(call: CallAcross) -> _Column:
        cells = call.cells(say)
        return _Column(call.subject(say), "l", lambda area: cells.get(area.name, _BLANK))

    columns = list(map(own, calls))
    if len(columns) <= _MOST_CALLS:
        return columns
    rest = columns[_MOST_CALLS - 1 :]

    def gathered(area: Member) -> Cell:
        cells = [(column.heading, column.cell(area)) for column in rest]
        actions = [say.labelled(heading, cell.text) for heading, cell in cells if cell.warning]
        return Cell(say.series(actions), len(actions), warning=bool(actions))

    return [*columns[: _MOST_CALLS - 1], _Column(say("overview.other_actions"), "l", gathered)]


def _positives(area: Member, say: Phrasebook) -> Cell:
    if area.counts:
        return Cell(say.out_of(area.counts), bounds(area.counts.positive)[0])
    return Cell(say("overview.too_few" if area.is_waiting else "overview.no_data"))


def _estimate(area: Member, say: Phrasebook) -> Cell:
    text = say.parts(area.estimate, fine=True).middle
    return Cell(text, order(area) if area.can_be_judged else None)


def _interval(area: Member, say: Phrasebook) -> Cell:
    return Cell(say.between(say.parts(area.estimate, fine=True)), area.estimate.lower)


def _change(area: Member, say: Phrasebook) -> Cell:
    if area.flag is None or area.change is None:
        return _BLANK
    gap, size = area.change.difference, ""
    if area.change.has_size and gap.mean * area.flag > 0:
        size = say.numbers.gap(say.numbers.points(gap.mean, gap.lower, gap.upper)[0])
    key = {1: "up", -1: "down", 0: "flat"}[area.direction]
    text = say(f"overview.change.{key}", size=size)
    if area.direction and not area.flag:
        text = say(f"overview.change.possibly_{key}")
    return Cell(text, gap.mean, warning=area.flag > 0)
