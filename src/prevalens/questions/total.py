"""The scenario for all of an overview's areas together."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from prevalens.disclosure import Areas
from prevalens.disclosure.publication import has_groups
from prevalens.scenario.cluster_labels import with_unique_clusters
from prevalens.scenario.data import Data, Population, Row
from prevalens.scenario.design import Weights
from prevalens.scenario.disclosed import Disclosure, Shown
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import by_round, total

_ASKED_OF_ONE_AREA = ("decisions", "freedom", "sample_size")


def weighting_column(scenario: Scenario, columns: Sequence[str], is_pooled: bool) -> str | None:
    """The first of the split `columns` whose sizes the population table gives."""
    table = scenario.population
    if not isinstance(table, Population) or (is_pooled and not has_groups(scenario)):
        return None
    return next((column for column in columns if column in table.columns), None)


def all_together(areas: Areas) -> Scenario:
    """Weighted by population if it can be, over the areas that have results."""
    whole, columns = areas.total, list(areas.breakdowns)
    asked = {key: value for key, value in whole.asked.items() if key not in _ASKED_OF_ONE_AREA}
    whole = whole.model_copy(update={"asked": asked})
    is_pooled = any(row.pool_size > 1 for row in whole.data.rows)
    column = weighting_column(whole, columns, is_pooled)
    if has_groups(whole):
        return _with_groups(whole, columns, column)
    if column and whole.data.rows:
        return _stratified(whole, column, areas.breakdowns[column])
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


def _summed(data: Data, kept: Collection[str | None]) -> Data:
    """Over the other columns, as areas that differ are no fault in a total."""
    alike = defaultdict(list)
    for row in data.rows:
        levels = tuple(level * (name in kept) for name, level in zip(data.columns, row.levels))
        alike[row._replace(tested=0, positive=0, levels=levels)].append(row)
    rows = (key._replace(**total(own)._asdict()) for key, own in alike.items())
    return replace(data, rows=tuple(rows))


def _stratified(whole: Scenario, column: str, areas: Mapping[str, Scenario | None]) -> Scenario:
    """A survey whose strata are the areas, made from nothing but what they publish.

    Each test weighs its area's population over its area's tests: those of its own round, or of
    all rounds if they are pooled.
    """
    assert isinstance(whole.population, Population)
    place, sizes = whole.population.columns.index(column), defaultdict[str, float](float)
    for levels, size in whole.population.cells:
        sizes[levels[place]] += size
    index = {each: at for at, each in enumerate(whole.data.rounds)}
    rounds: list[list[Row]] = [[] for _ in index]
    pooled = Counter[str]()
    for name, area in areas.items():
        for row in area.data.rows if area else ():
            assert area
            at = index[area.data.rounds[row.round]]
            rounds[at].append(row._replace(round=at, levels=(name,)))
            pooled[name] += row.tested

    published = [Row(at, *total(rows)) for at, rows in enumerate(by_round(whole.data))]
    weighted: list[Row] = []
    for rows, shown in zip(rounds, published):
        tested = Counter[str]()
        for row in rows:
            tested[row.levels[0]] += row.tested
        tested = pooled if whole.over_time == "steady" else tested
        weights = {name: sizes[name] / n for name, n in tested.items() if n}
        weighted += _weighted(rows, shown, weights)
    disclosure = whole.disclosure or Disclosure()
    if total(published).is_range:
        whole_row = Row(0, *total(published))
        disclosure = replace(disclosure, shown=Shown(whole_row, tuple(published), {}))
    changes = {
        "data": replace(whole.data, rows=tuple(weighted), columns=(column,), orders=()),
        "disclosure": disclosure,
        "weights": "population",
        "strata": column,
        "population": None,
        "compare": None if whole.compare and whole.compare.by else whole.compare,
    }
    return whole.model_copy(update=changes)


def _weighted(rows: Sequence[Row], shown: Row, weights: Mapping[str, float]) -> Iterator[Row]:
    """One round's rows. Every range is taken at the same share of the way up it.

    That share makes them add up to the round's published total, or to the middle of its range.
    Weights carry these fractions, and the rows' own counts are whole numbers with that sum.
    """
    limits = [bounds(row.positive) for row in rows]
    span = sum(high - low for low, high in limits)
    above = min(max(sum(bounds(shown.positive)) / 2 - sum(low for low, _ in limits), 0), span)
    left = round(above)
    for row, (low, high) in zip(rows, limits):
        weight, extra = weights.get(row.levels[0], 0.0), min(left, high - low)
        positive = low + (high - low) * above / (span or 1)
        sums = [
            count * weight**power for power in (1, 2) for count in (row.tested - positive, positive)
        ]
        left -= extra
        yield row._replace(positive=low + extra, weights=Weights(*sums))
