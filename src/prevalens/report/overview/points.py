"""An overview's main points: which areas changed, and which call for action?"""

from prevalens.collection import Member
from prevalens.questions.decisions import DECISIONS, DecisionFinding
from prevalens.questions.thresholds import THRESHOLDS, ThresholdFinding
from prevalens.report.document import Item, KeyFigure, MainPoints
from prevalens.report.overview.areas import faults, highest_first, names
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import MOST_POINTS, squeezed
from prevalens.report.wording import Values

_MOST_NAMED = 3


def main_points(areas: list[Member], withheld: list[str], say: Phrasebook) -> MainPoints:
    scenario = say.scenario
    before, after, figures = [], [], []
    if failing := [area for area in areas if area.failed_checks]:
        found = faults(failing, say)
        before.append(say.warning("overview.failing", faults=found, names=names(failing, say)))
    if compared := [area for area in areas if area.flag is not None]:
        before.append(_changes(compared, say))
        figures += _changed(compared, say)
    if ranked := [area for area in highest_first(areas) if area.estimate.quoted is not None]:
        after.append(_spread(areas, ranked, say))
        label = say("overview.key_top", top=ranked[0].name)
        figures.append(say.key_figure(say.parts(ranked[0].estimate), label))
    after += _gaps(areas, withheld, say)
    actions = squeezed(verdicts(areas, say), MOST_POINTS - len(before + after), say)
    caveat = say.item(f"assume.{scenario.sampling or 'typical'}")
    every = KeyFigure(
        say.number(len(areas) + len(withheld)), say("overview.key_areas", column=scenario.split_by)
    )
    return MainPoints([*before, *actions, *after, caveat][:MOST_POINTS], figures or [every])


def verdicts(areas: list[Member], say: Phrasebook) -> list[Item]:
    """For each decision and rule, the areas where it calls for action."""
    current, points = highest_first(areas), []
    for i, decision in enumerate(DECISIONS.of(say.scenario)):
        short = [area for area in current if not area.findings.all(DecisionFinding)[i].own.enough]
        values: Values = {"names": names(short, say), "n": len(short), "all": len(current)}
        points.append(say.item("overview.short", Resource=say.capital(decision.resource), **values))
    for i, rule in enumerate(THRESHOLDS.of(say.scenario)):
        if rule.is_rule:
            met, unclear = (
                names(
                    [
                        area
                        for area in current
                        if area.findings.all(ThresholdFinding)[i].own.verdict == one
                    ],
                    say,
                )
                for one in ("met", "unclear")
            )
            values = {
                "side": say(f"threshold.{rule.side}"),
                "level": say.level(rule.level),
                "action": say.clause(rule.then),
            }
            points.append(say.item("overview.met", names=met, unclear=unclear, **values))
    return points if current else []


def _changes(compared: list[Member], say: Phrasebook) -> Item:
    rose, fell = _flagged(compared, 1), _flagged(compared, -1)
    period = say.when(say.scenario.data.unfinished, f"noun.{say.scenario.period}")
    unfinished = say.when(period, "overview.unfinished", period=period)
    if not (rose or fell):
        return Item(say("overview.steady"), join([say("overview.steady_text"), unfinished]))
    moves = [
        say.when(rose, "overview.rose", names=names(rose, say)),
        say.when(fell, "overview.fell" if rose else "overview.fell_only", names=names(fell, say)),
    ]
    rest = len(_flagged(compared, 0))
    return Item(join(moves), join([say.when(rest, "overview.others", n=rest), unfinished]))


def _spread(areas: list[Member], ranked: list[Member], say: Phrasebook) -> Item:
    top, bottom = ranked[0], ranked[-1]
    unlimited = [area for area in highest_first(areas) if area.estimate.quoted is None]
    return say.item(
        "overview.spread",
        top=top.name,
        bottom=bottom.name,
        highest=say.parts(top.estimate).middle,
        lowest=say.parts(bottom.estimate).middle,
        range=say.between(say.parts(top.estimate)),
        many=top is not bottom,
        overlap=top is not bottom and top.estimate.lower < bottom.estimate.upper,
        unlimited=names(unlimited, say),
    )


def _flagged(compared: list[Member], way: int) -> list[Member]:
    return [area for area in compared if area.flag == way]


def _changed(compared: list[Member], say: Phrasebook) -> list[KeyFigure]:
    def figure(key: str, found: list[Member]) -> KeyFigure:
        value = say("number.of", positive=len(found), tested=len(compared))
        detail = names(found, say) if len(found) <= _MOST_NAMED else ""
        return KeyFigure(value, say(f"overview.key_{key}"), detail)

    moved = {"rose": _flagged(compared, 1), "fell": _flagged(compared, -1)}
    return [figure(key, found) for key, found in moved.items() if found] or [figure("steady", [])]


def _gaps(areas: list[Member], withheld: list[str], say: Phrasebook) -> list[Item]:
    missing = names([area for area in areas if not area.has_latest], say)
    late = say.when(missing, "overview.missing", names=missing)
    hidden = say.when(
        withheld, "overview.withheld", names=say.listing(withheld), least=say.scenario.min_count
    )
    if late:
        return [Item(late, hidden)]
    return [Item(hidden)] if hidden else []
