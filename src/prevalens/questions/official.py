"""A programme's own rule, which goes by one figure from the sample and not by a chance."""

from dataclasses import dataclass, replace
from heapq import nlargest, nsmallest
from typing import Literal

from prevalens.inference.model import Model
from prevalens.inference.survey.design import SurveyDesign, with_tests
from prevalens.questions.analysis import Analysis
from prevalens.questions.specification import model_of
from prevalens.scenario.data import PopulationCell, Rows
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import Counts, total

JudgedOn = Literal["estimate", "cluster_mean"]
_MOST_ROWS = 1000
_DIGITS = 12
"""A figure that equals a level but for rounding error is neither below nor above it."""


@dataclass(frozen=True)
class Official:
    value: float | None = None
    """A share, or a number of positives. None if it is withheld or cannot be worked out."""
    met: bool | None = None
    """None if the results cannot say."""
    counts: Counts = Counts()
    """As they may be printed."""


def by_cut_off(analysis: Analysis, most_positives: int) -> Official:
    counts = total(analysis.printable.headline)
    least, most = bounds(counts.positive)
    met = True if most <= most_positives else False if least > most_positives else None
    return Official(None if counts.is_range else most, met if counts.tested else None, counts)


def by_figure(analysis: Analysis, judged_on: JudgedOn, level: float, is_below: bool) -> Official:
    def meets(value: float) -> bool:
        gap = round(value - level, _DIGITS)
        return gap < 0 if is_below else gap > 0

    scenario, counts = analysis.scenario, total(analysis.printable.headline)
    if counts.is_range:
        calls = set(map(meets, _limits(analysis, judged_on, counts)))
        return Official(None, calls.pop() if len(calls) == 1 else None, counts)
    if not counts.tested:
        return Official(None, None, counts)
    if judged_on == "estimate" and analysis.sampling.share:
        value: float | None = analysis.sampling.share.estimate
    else:
        value = _figure(scenario, analysis.fit.model, with_tests(analysis.headline_rows), judged_on)
    return Official(value, None if value is None else meets(value), counts)


def _limits(analysis: Analysis, judged_on: JudgedOn, counts: Counts) -> list[float]:
    """The least and greatest figure, wherever the positives of a range may lie; if known."""
    scenario = analysis.scenario
    if judged_on == "estimate" and not (scenario.weights or scenario.adjust_for):
        return [end / counts.tested for end in bounds(counts.positive)]
    rows = with_tests(analysis.printable.shown.blank_rows if analysis.printable.shown else ())
    if scenario.weights or total(rows).tested != counts.tested or len(rows) > _MOST_ROWS:
        return []
    model = replace(model_of(scenario), rows=rows)
    worth = []  # the figure is linear in the positives, and each adds this much
    for at, row in enumerate(rows):
        one = (*rows[:at], row._replace(positive=1), *rows[at + 1 :])
        if (value := _figure(scenario, model, one, judged_on)) is None:
            return []
        worth += [value] * min(row.tested, bounds(counts.positive)[1])
    least, most = bounds(counts.positive)
    return [sum(nsmallest(least, worth)), sum(nlargest(most, worth))]


def _figure(scenario: Scenario, model: Model, rows: Rows, judged_on: JudgedOn) -> float | None:
    place = model.columns.index
    standard = SurveyDesign(
        strata=place(scenario.strata) if scenario.strata else None,
        post_strata=tuple(map(place, scenario.adjust_for)),
        cells=tuple(PopulationCell(*each) for each in model.sizes(scenario.adjust_for).items()),
    )
    unsampled = standard.unsampled_cells(rows) if scenario.adjust_for else []
    if judged_on == "estimate":
        share = None if unsampled else standard.sample(rows).share()
        return share.estimate if share else None
    smallest = max(scenario.clusters, key=lambda name: len(model.known_levels([name])))
    cluster = place(scenario.clusters[0] if scenario.weights else smallest)
    cells = tuple(cell for cell in standard.cells if cell.levels not in unsampled)
    return replace(standard, cluster=cluster, cells=cells).sample(rows).cluster_mean()
