"""Every count that is published about one set of results, exactly or as a range."""

from collections.abc import Sequence

from prevalens.disclosure.covers import covered
from prevalens.disclosure.margins import (
    TOTAL,
    ColumnPositions,
    CrossCell,
    Margin,
    cross_cells,
    families,
    own_figures,
)
from prevalens.disclosure.rules import BoundedCount, total_of
from prevalens.disclosure.witnesses import unfix
from prevalens.scenario.data import Row

Figures = dict[Margin, BoundedCount]


def of_areas(rows: Sequence[Row], breakdowns: Sequence[ColumnPositions], min_count: int) -> Figures:
    """The total gives way first. Another area is a range only if a second breakdown needs it."""
    each = {breakdown: own_figures(rows, breakdown, min_count) for breakdown in breakdowns}
    figures = own_figures(rows, (), min_count)
    for own in each.values():
        figures |= own
    if len(each) == 1:
        figures[TOTAL] = total_of(list(each[breakdowns[0]].values()), min_count)
    elif each and any(figure.is_withheld for figure in figures.values()):
        order = [(), *sorted(each, key=lambda breakdown: len(each[breakdown]))]
        cells = cross_cells(rows, order)
        outermost = [families(cells, at, range(at)).get(TOTAL) for at in range(1, len(order))]
        totals = [total_of([figures[m] for m in own], min_count) for own in outermost if own]
        figures[TOTAL] = next((one for one in totals if one.is_withheld), figures[TOTAL])
        _cover(cells, figures, range(1, len(order)), min_count)
        unfix(cells, figures, ())
    return figures


def with_groups(
    rows: Sequence[Row], areas: Figures, breakdowns: Sequence[ColumnPositions], min_count: int
) -> Figures:
    """Adds the groups inside a model. They cover each other, and leave the `areas` as they are."""
    each = {breakdown: own_figures(rows, breakdown, min_count) for breakdown in breakdowns}
    figures = dict(areas)
    for own in each.values():
        figures |= own
    if any(figure.is_withheld for figure in figures.values()):
        fixed = list(dict.fromkeys(margin.breakdown for margin in areas))
        order = fixed + sorted(each, key=lambda breakdown: len(each[breakdown]))
        cells = cross_cells(rows, order)
        _cover(cells, figures, range(len(fixed), len(order)), min_count)
        unfix(cells, figures, areas)
    return figures


def _cover(cells: Sequence[CrossCell], figures: Figures, places: range, min_count: int) -> None:
    for place in places:
        for whole, parts in families(cells, place, range(place)).items():
            found = covered(figures[whole], [figures[part] for part in parts], min_count)
            figures.update(zip(parts, found))
