"""A bulletin's first figure: every condition's course on one chart."""

from collections.abc import Sequence

import numpy as np

from prevalens.questions.rounds import Series
from prevalens.report.bulletin.condition import ConditionView
from prevalens.report.charts.kinds import Curve, Curves, Role
from prevalens.report.document import Figure
from prevalens.report.overview.areas import order
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.series_charts import time_axis
from prevalens.scenario.data import Round

_MOST_ROUNDS, _LEAST_ROUNDS = 160, 4
_ROLES: tuple[Role, ...] = ("main", "second", "third", "fourth", "context", "context")


def together(conditions: Sequence[ConditionView], say: Phrasebook) -> Figure | None:
    """None if they are too many to tell apart, or have no course to compare."""
    totals = {one.name: one.found.total for one in conditions if one.found.total}
    current = [one for one in conditions if one.name in totals and not one.is_behind]
    ranked = [one for one in current if totals[one.name].can_be_judged]
    if say.scenario.over_time == "steady" or not (ranked and 2 <= len(totals) <= len(_ROLES)):
        return None
    top = max(ranked, key=lambda one: order(totals[one.name]))
    rounds = totals[top.name].findings[Series].rounds[-_MOST_ROUNDS:]
    if len(rounds) < _LEAST_ROUNDS:
        return None
    times, x = time_axis(rounds, say)
    curves = []
    for (name, total), role in zip(totals.items(), _ROLES):
        heights: dict[Round, float | None] = {
            one.round: one.prevalence.quoted if one.prevalence else None
            for one in total.findings[Series].rounds
        }
        curves.append(
            Curve(times, np.array([heights.get(one.round) for one in rounds], float), name, role)
        )
    levels = {one.name: one.say.parts(totals[one.name].estimate).middle for one in ranked}
    title = say(
        "bulletin.together",
        name=say.aside(top.name, top.cautions),
        level=levels[top.name],
        unjudged=len(conditions) - len(ranked),
    )
    alt = say(
        "bulletin.together_alt", latest=say.series(map(say.labelled, levels, levels.values()))
    )
    return Figure("conditions", title, alt, Curves(x, say.rate_scale(), curves))
