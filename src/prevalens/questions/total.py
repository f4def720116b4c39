"""The scenario for all of an overview's areas together."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from prevalens.disclosure import Areas
from prevalens.disclosure.publication import has_groups
from prevalens.questions.coverage import Coverage
from prevalens.questions.stratified_total import area_sizes, stratified
from prevalens.questions.threshold_options import THRESHOLDS, Threshold
from prevalens.scenario.cluster_labels import with_unique_clusters
from prevalens.scenario.data import Data, Population
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import Counts, total

_ASKED_OF_ONE_AREA = ("decisions", "freedom", "sample_size")


def weighting_column(scenario: Scenario, columns: Sequence[str], is_pooled: bool) -> str | None:
    """The first of the split `columns` whose sizes the population table gives."""
    table = scenario.population
    can_weigh = not scenario.tests and (has_groups(scenario) or not is_pooled)
    if not (can_weigh and isinstance(table, Population)):
        return None
    return next((column for column in columns if column in table.columns), None)


def all_together(areas: Areas) -> Scenario:
    """Weighted by population if it can be, over the areas that have results."""
    whole, columns = areas.total, list(areas.breakdowns)
    asked = {key: value for key, value in whole.asked.items() if key not in _ASKED_OF_ONE_AREA}
    if rules := THRESHOLDS.of(whole):
        # A programme judges each area on its own, and a cut-off is for one survey's size.
        asked[THRESHOLDS.key] = tuple(
            Threshold.model_validate({"value": rule.level}) if rule.is_official else rule
            for rule in rules
        )
    whole = whole.model_copy(update={"asked": asked})
    is_pooled = any(row.pool_size > 1 for row in whole.data.rows)
    column = weighting_column(whole, columns, is_pooled)
    sizes = area_sizes(whole, column) if column else {}
    coverage = Coverage(whole.data.rounds, areas.breakdowns[column or columns[0]], sizes)
    unlike = coverage.unlike_latest(whole.over_time == "steady")
    data = replace(whole.data, unlike=unlike, has_shifted=coverage.has_shifted)
    # Smoothing would blend the areas that the latest round lacks into its estimate.
    over_time = "separate" if data.has_shifted and whole.over_time == "trend" else whole.over_time
    whole = whole.model_copy(update={"data": data, "over_time": over_time})
    if has_groups(whole) and not whole.tests:
        return _showing_areas(_with_groups(whole, columns, column), areas)
    if column and whole.data.rows:
        return stratified(whole, column, areas.breakdowns[column])
    return whole.model_copy(update={"population": None})


def _with_groups(whole: Scenario, columns: Sequence[str], weighted_by: str | None) -> Scenario:
    """The same model on every area's rows. Cluster 1 of one area is not cluster 1 of the next."""
    table = whole.population if isinstance(whole.population, Population) else None
    data, _ = with_unique_clusters(whole.data, None, (columns[0], *whole.clusters))
    if table and set(whole.clusters) & set(table.columns):
        is_nested = columns[0] in table.columns
        clusters = (columns[0],) * is_nested + whole.clusters
        data, table = with_unique_clusters(whole.data, table, clusters)
    if table and weighted_by:
        listed, own = table.columns.index(weighted_by), data.columns.index(weighted_by)
        sampled = {row.levels[own] for row in data.rows}
        table = replace(table, cells=tuple(c for c in table.cells if c.levels[listed] in sampled))
    adjusted = [name for name in columns if table and name in table.columns]
    if whole.adjust_for and not (whole.clusters or whole.has_design):
        compared = whole.compare.by if whole.compare else None
        data = _summed(data, {*whole.tabled_columns, *adjusted, compared})
    changes = {"data": data, "population": table, "adjust_for": (*whole.adjust_for, *adjusted)}
    return whole.model_copy(update=changes)


def _showing_areas(whole: Scenario, areas: Areas) -> Scenario:
    """Areas that it adjusts for are among its groups, with the counts that their reports print."""
    if not (whole.disclosure and (shown := whole.disclosure.shown)):
        return whole

    def counts(area: Scenario | None) -> Counts:
        own = area.disclosure.shown if area and area.disclosure else None
        if not (area and own):
            return Counts()
        if whole.over_time == "steady":
            return total([own.total])
        return total(own.rounds[-1:] if area.data.rounds[-1] == whole.data.rounds[-1] else ())

    groups = {
        column: {name: counts(area) for name, area in found.items()}
        for column, found in areas.breakdowns.items()
    }
    disclosure = replace(whole.disclosure, shown=replace(shown, groups={**shown.groups, **groups}))
    return whole.model_copy(update={"disclosure": disclosure})


def _summed(data: Data, kept: Collection[str | None]) -> Data:
    """Over the other columns, as areas that differ are no fault in a total."""
    alike = defaultdict(list)
    for row in data.rows:
        levels = tuple(level * (name in kept) for name, level in zip(data.columns, row.levels))
        alike[row._replace(tested=0, positive=0, levels=levels)].append(row)
    rows = (key._replace(**total(own)._asdict()) for key, own in alike.items())
    return replace(data, rows=tuple(rows))
