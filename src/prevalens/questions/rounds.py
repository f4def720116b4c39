"""The estimate at each round."""

from collections.abc import Hashable
from dataclasses import dataclass

from prevalens.questions.analysis import Analysis, Rows
from prevalens.questions.estimate import Estimate
from prevalens.questions.evidence import COUNTS_AGREE, counts_differ
from prevalens.scenario.data import Round, Row
from prevalens.scenario.tally import Counts, total

_RECENT = 4


@dataclass(frozen=True)
class RoundAnswer:
    """With no `counts` the round is withheld."""

    round: Round
    counts: Counts | None
    prevalence: Estimate | None


def each_round(analysis: Analysis) -> list[RoundAnswer]:
    """Running under `steady`, each on its own under `separate`, smoothed under `trend`."""
    scenario, hidden = analysis.scenario, analysis.withheld.rounds
    running = _running_totals(analysis) if scenario.over_time == "steady" else []

    def estimate(index: int) -> Estimate | None:
        if analysis.is_trend:
            return analysis.estimate(analysis.posterior.history[index])
        if scenario.over_time != "steady":
            return analysis.estimate_on(analysis.rounds[index])
        if hidden and min(hidden) <= index < max(hidden):
            return None  # a running estimate here would give back the earlier withheld count
        is_last = index == len(analysis.rounds) - 1
        return analysis.estimate_on(analysis.rows if is_last else running[index])

    return [
        RoundAnswer(one, None, None)
        if index in hidden
        else RoundAnswer(one, total(analysis.rounds[index]), estimate(index))
        for index, one in enumerate(scenario.data.rounds)
    ]


def _running_totals(analysis: Analysis) -> list[Rows]:
    """The rows up to each round, added up over all that the model cannot tell apart."""
    model = analysis.fit.model
    sums: dict[Hashable, Row] = {}
    found = []
    for rows in analysis.rounds:
        for row in rows:
            key = row.pool_size, row.levels if model.modelled else ()
            tested, positive = total([row, sums.get(key, Counts())])
            sums[key] = row._replace(tested=tested, positive=positive)
        found.append(tuple(sums.values()))
    return found


def latest_tested(analysis: Analysis) -> Rows:
    """The rows of the last round that has tests, or none if that round is withheld."""
    last = max(i for i, rows in enumerate(analysis.rounds) if total(rows).tested)
    return () if last in analysis.withheld.rounds else analysis.rounds[last]


def smoothed_jump(analysis: Analysis) -> int:
    """1 or -1 where the latest raw count leaps from recent ones and the trend has not followed."""
    if not analysis.is_trend:
        return 0
    latest, before = analysis.latest_rows, sum(analysis.rounds[-1 - _RECENT : -1], ())
    p_value, sign = counts_differ(latest, before, analysis.fit.model)
    if p_value >= COUNTS_AGREE:
        return 0
    now, then = total(latest), total(before)
    sizes = {row.pool_size for row in latest}
    smoothed = {size: analysis.posterior.positivity(size).mean for size in sizes}
    expected = sum(row.tested * smoothed[row.pool_size] for row in latest)
    leap = now.positive - now.tested * then.positive / then.tested
    return sign * (sign * (now.positive - expected) > abs(leap) / 4)
