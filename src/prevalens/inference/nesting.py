"""Where each cluster lies: in which district, in which region, and among clusters of what size."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from math import log2, sqrt

from prevalens.inference.model import Model
from prevalens.inference.terms.cluster_size import WIDER, ClusterSize
from prevalens.scenario.data import Levels, Population, PopulationCell

UNSEEN = "\0"
"""Starts the label of a district that is known only to hold a listed village."""

Shares = dict[Levels, float]


def parents(model: Model, column: str) -> list[str]:
    """The columns that a `clusters` column is nested in. A few of its levels may straddle two."""
    if column not in model.clusters:
        return []
    found = []
    for other in (name for name in model.clusters + model.adjust_for if name != column):
        pairs = set(model.row_levels([column, other]))
        homes = Counter(own for own, _ in pairs)
        is_finer = len(homes) >= len({theirs for _, theirs in pairs})
        if is_finer and 2 * sum(count == 1 for count in homes.values()) > len(homes):
            found.append(other)
    return found


def shares(model: Model, within: Sequence[str], of: Sequence[str]) -> dict[Levels, Shares]:
    """For each combination of `within`, how its individuals divide among the levels of `of`."""
    outer, inner = model.levels_in(within), model.levels_in(of)
    counts: dict[Levels, Shares] = defaultdict(lambda: defaultdict(float))
    for row in model.rows:
        counts[outer(row)][inner(row)] += row.tested * row.pool_size or 1e-9
    totals = {key: sum(parts.values()) for key, parts in counts.items()}
    return {
        key: {levels: count / totals[key] for levels, count in sorted(parts.items())}
        for key, parts in counts.items()
    }


def with_size_terms(model: Model) -> Model:
    """It gains one for each column of clusters that are a sample, and that differ in size."""
    terms, listed = [], _with_parents(model)
    for column in (name for name in model.clusters if not listed.is_listed([name])):
        doublings = _doublings(model, column)
        if len(doublings) > 2 and any(doublings.values()):
            weights = shares(model, [], [column])[()]
            mean = sum(weights[level] * size for level, size in doublings.items())
            squares = sum(
                (weights[level] * (size - mean)) ** 2 for level, size in doublings.items()
            )
            error = sqrt(squares * len(doublings) / (len(doublings) - 1))
            terms.append(ClusterSize(column, round(error, 6)))
    return replace(model, terms=(*model.terms, *terms)) if terms else model


def completed(model: Model) -> Model:
    """The model with the columns that its rows and population table only imply."""
    return _with_sizes(_with_parents(model))


def _with_parents(model: Model) -> Model:
    """A table of villages gains their districts."""
    for column in model.clusters:
        lacking = [name for name in parents(model, column) if not model.is_listed([name])]
        if lacking and model.is_listed([column]):
            model = _placed(model, column, lacking)
    return model


def _placed(model: Model, column: str, lacking: list[str]) -> Model:
    """Unsampled villages are dealt among as many unseen districts as there are seen ones."""
    homes = shares(model, [column], lacking)
    unseen = cycle(range(len(model.known_levels(lacking))))
    for level in sorted(model.sizes([column]).keys() - homes.keys()):
        homes[level] = {(f"{UNSEEN}{next(unseen)}",) * len(lacking): 1.0}
    return replace(model, population=_divided(model, [column], lacking, homes, {}))


def _with_sizes(model: Model) -> Model:
    """Rows gain their cluster's size. Cells divide among sizes as their region's sample does."""
    terms = [term for term in model.terms if isinstance(term, ClusterSize)]
    if not terms:
        return model
    nests = {name for term in terms for name in parents(model, term.clusters)}
    regions = sorted(name for name in nests if model.is_listed([name]))
    added = [term.columns[0] for term in terms]
    sizes = [(model.levels_in([term.clusters]), _doublings(model, term.clusters)) for term in terms]
    rows = (
        row._replace(levels=(*row.levels, *(str(size.get(of(row), 0)) for of, size in sizes)))
        for row in model.rows
    )
    model = replace(model, rows=tuple(rows), columns=(*model.columns, *added))

    def wider(found: Shares) -> Shares:
        return {tuple(WIDER + size for size in key): share for key, share in found.items()}

    by_region = {key: wider(found) for key, found in shares(model, regions, added).items()}
    overall = wider(shares(model, [], added)[()])
    return replace(model, population=_divided(model, regions, added, by_region, overall))


def _divided(
    model: Model, by: list[str], added: list[str], parts: dict[Levels, Shares], otherwise: Shares
) -> Population:
    """The population with more columns, among whose levels each cell divides according to `by`."""
    table = model.population or Population((), (PopulationCell((), 1.0),))
    places = [table.columns.index(name) for name in by]
    cells = (
        PopulationCell(cell.levels + levels, cell.size * share)
        for cell in table.cells
        for levels, share in parts.get(tuple(cell.levels[i] for i in places), otherwise).items()
    )
    return Population((*table.columns, *added), tuple(cells))


def _doublings(model: Model, column: str) -> dict[Levels, int]:
    """Each cluster's size, in whole doublings above that of the average individual's cluster."""
    visits: dict[Levels, Counter[int]] = defaultdict(Counter)
    for level, row in zip(model.row_levels([column]), model.merged_rows):
        visits[level][row.round] += row.tested * row.pool_size
    logs = {level: log2(sum(sizes.values()) / len(sizes)) for level, sizes in visits.items()}
    totals = {level: sum(sizes.values()) for level, sizes in visits.items()}
    typical = sum(totals[level] * logs[level] for level in logs) / max(sum(totals.values()), 1)
    return {level: round(size - typical) for level, size in logs.items()}
