"""A programme's own rule, which goes by one figure from the sample and not by a chance."""

from dataclasses import dataclass, replace
from typing import Literal

from prevalens.inference.survey.design import SurveyDesign, with_tests
from prevalens.questions.analysis import Analysis
from prevalens.scenario.data import Cell
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import Counts, total

JudgedOn = Literal["estimate", "cluster_mean"]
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
    counts = total(analysis.shown_headline)
    least, most = bounds(counts.positive)
    met = True if most <= most_positives else False if least > most_positives else None
    return Official(None if counts.is_range else most, met if counts.tested else None, counts)


def by_figure(analysis: Analysis, judged_on: JudgedOn, level: float, is_below: bool) -> Official:
    def meets(value: float) -> bool:
        gap = round(value - level, _DIGITS)
        return gap < 0 if is_below else gap > 0

    scenario, counts = analysis.scenario, total(analysis.shown_headline)
    if isinstance(counts.share, tuple):
        is_raw = judged_on == "estimate" and not (scenario.weights or scenario.adjust_for)
        least, most = map(meets, counts.share)
        return Official(None, least if is_raw and least == most else None, counts)
    value = _figure(analysis, judged_on) if counts.tested else None
    return Official(value, None if value is None else meets(value), counts)


def _figure(analysis: Analysis, judged_on: JudgedOn) -> float | None:
    if judged_on == "estimate" and analysis.share:
        return analysis.share.estimate
    scenario, model = analysis.scenario, analysis.fit.model
    rows, place = with_tests(analysis.headline_rows), model.columns.index
    standard = SurveyDesign(
        strata=place(scenario.strata) if scenario.strata else None,
        post_strata=tuple(map(place, scenario.adjust_for)),
        cells=tuple(Cell(*each) for each in model.sizes(scenario.adjust_for).items()),
    )
    unsampled = standard.unsampled_cells(rows) if scenario.adjust_for else []
    if judged_on == "estimate":
        share = None if unsampled else standard.sample(rows).share()
        return share.estimate if share else None
    smallest = max(scenario.clusters, key=lambda name: len(model.known_levels([name])))
    cluster = place(scenario.clusters[0] if scenario.weights else smallest)
    cells = tuple(cell for cell in standard.cells if cell.levels not in unsampled)
    return replace(standard, cluster=cluster, cells=cells).sample(rows).cluster_mean()
