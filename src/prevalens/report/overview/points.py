"""An overview's main points: which areas changed, and which call for action?"""

from prevalens.report.document import Item, KeyFigure, MainPoints
from prevalens.report.overview.areas import Area, faults, highest_first, names, rounded
from prevalens.report.phrasebook import Phrasebook, join
from prevalens.report.sections.part import MOST_POINTS, squeezed
from prevalens.report.wording import Values

_MOST_NAMED = 3


def main_points(areas: list[Area], is_unfinished: bool, say: Phrasebook) -> MainPoints:
    scenario = say.scenario
    before, after, figures = [], [], []
    if failing := [area for area in areas if area.get("failed_checks")]:
        found = faults(failing, say)
        before.append(say.warning("overview.failing", faults=found, names=names(failing, say)))
    if compared := [area for area in areas if "flag" in area]:
        before.append(_changes(compared, is_unfinished, say))
        figures += _changed(compared, say)
    if ranked := [area for area in highest_first(areas) if "estimate" in area["prevalence"]]:
        after.append(_spread(areas, ranked, say))
        label = say("overview.key_top", top=ranked[0]["name"])
        figures.append(say.key_figure(rounded(ranked[0], say), label))
    after += _gaps(areas, say)
    actions = squeezed(verdicts(areas, say), MOST_POINTS - len(before + after), say)
    caveat = say.item(f"assume.{scenario.sampling or 'typical'}")
    every = KeyFigure(say.number(len(areas)), say("overview.key_areas", column=scenario.split_by))
    return MainPoints([*before, *actions, *after, caveat][:MOST_POINTS], figures or [every])


def verdicts(areas: list[Area], say: Phrasebook) -> list[Item]:
    """For each decision and rule, the areas where it calls for action."""
    current, points = highest_first(areas), []
    for i, decision in enumerate(say.scenario.decisions):
        short = [area for area in current if not area["decisions"][i]["enough"]]
        values: Values = {"names": names(short, say), "n": len(short), "all": len(current)}
        points.append(say.item("overview.short", Resource=say.capital(decision.resource), **values))
    for i, rule in enumerate(say.scenario.thresholds):
        if rule.is_rule:
            met, unclear = (
                names([area for area in current if area["thresholds"][i]["verdict"] == one], say)
                for one in ("met", "unclear")
            )
            values = {
                "side": say(f"threshold.{rule.side}"),
                "level": say.level(rule.level),
                "action": say.clause(rule.then),
            }
            points.append(say.item("overview.met", names=met, unclear=unclear, **values))
    return points if current else []


def _changes(compared: list[Area], is_unfinished: bool, say: Phrasebook) -> Item:
    rose, fell = _flagged(compared, 1), _flagged(compared, -1)
    period = say.when(is_unfinished, f"noun.{say.scenario.period}")
    unfinished = say.when(period, "overview.unfinished", period=period)
    if not (rose or fell):
        return Item(say("overview.steady"), join([say("overview.steady_text"), unfinished]))
    moves = [
        say.when(rose, "overview.rose", names=names(rose, say)),
        say.when(fell, "overview.fell" if rose else "overview.fell_only", names=names(fell, say)),
    ]
    rest = len(_flagged(compared, 0))
    return Item(join(moves), join([say.when(rest, "overview.others", n=rest), unfinished]))


def _spread(areas: list[Area], ranked: list[Area], say: Phrasebook) -> Item:
    top, bottom = ranked[0], ranked[-1]
    unlimited = [area for area in highest_first(areas) if "estimate" not in area["prevalence"]]
    return say.item(
        "overview.spread",
        top=top["name"],
        bottom=bottom["name"],
        highest=rounded(top, say).middle,
        lowest=rounded(bottom, say).middle,
        range=say.between(rounded(top, say)),
        many=top is not bottom,
        overlap=top is not bottom and top["prevalence"]["lower"] < bottom["prevalence"]["upper"],
        unlimited=names(unlimited, say),
    )


def _flagged(compared: list[Area], way: int) -> list[Area]:
    return [area for area in compared if area["flag"] == way]


def _changed(compared: list[Area], say: Phrasebook) -> list[KeyFigure]:
    def figure(key: str, found: list[Area]) -> KeyFigure:
        value = say("number.of", positive=len(found), tested=len(compared))
        detail = names(found, say) if len(found) <= _MOST_NAMED else ""
        return KeyFigure(value, say(f"overview.key_{key}"), detail)

    moved = {"rose": _flagged(compared, 1), "fell": _flagged(compared, -1)}
    return [figure(key, found) for key, found in moved.items() if found] or [figure("steady", [])]


def _gaps(areas: list[Area], say: Phrasebook) -> list[Item]:
    missing = names([area for area in areas if area.get("no_latest_data")], say)
    withheld = names([area for area in areas if area.get("withheld")], say)
    late = say.when(missing, "overview.missing", names=missing)
    hidden = say.when(withheld, "overview.withheld", names=withheld, least=say.scenario.min_count)
    if late:
        return [Item(late, hidden)]
    return [Item(hidden)] if hidden else []
