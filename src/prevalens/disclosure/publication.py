"""The rows and counts of each report, given the figures that may be published."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, partial

from prevalens.disclosure.figures import Figures, of_areas, with_groups
from prevalens.disclosure.margins import ROUND, TOTAL, ColumnPositions, Margin, levels_of, margin_of
from prevalens.disclosure.recentring import recentred
from prevalens.disclosure.rules import BoundedCount, alone
from prevalens.scenario.data import Row
from prevalens.scenario.disclosed import ShownCounts
from prevalens.scenario.model import Scenario
from prevalens.scenario.ranges import CountRange
from prevalens.scenario.tally import Counts, total


def has_groups(scenario: Scenario) -> bool:
    """Whether the model needs finer counts than a report shows."""
    return bool(scenario.tabled_columns or scenario.has_design or scenario.tests)


class Publication:
    """The figures of all a scenario's reports. An area is a margin, and the whole is `TOTAL`.

    Each round is a table of its own, so that a new round changes nothing that was published. So
    is each side of a comparison. Only a steady model with groups has one table for all rounds.
    """

    def __init__(self, scenario: Scenario, rows: Sequence[Row], splits: Sequence[int]) -> None:
        self.scenario, self.min_count = scenario, scenario.least_count
        self.splits: list[ColumnPositions] = [(place,) for place in splits]
        compare, columns = scenario.compare, scenario.data.columns
        self.compared = columns.index(compare.by) if compare and compare.by else None
        self.has_groups = has_groups(scenario)
        self.is_one_table = self.has_groups and scenario.over_time == "steady"
        self.tables = self._by_table(rows)
        self._with_groups: dict[Hashable, Figures] = {}

    def rows(self, area: Margin, own: Sequence[Row]) -> list[Row]:
        """What the area's model is fitted to: with no groups, nothing but what is published."""
        if self.has_groups:
            return self._grouped_rows(area, own) if self.min_count else list(own)
        is_summed = bool(self.splits) and (area == TOTAL or len(self.splits) > 1)
        if not self.min_count:
            return self._summed(own) if is_summed else list(own)
        found = []
        for table, rows in self._by_table(own).items():
            figures = self.figures[table]
            holds_range = is_summed and any(one.is_withheld for one in figures.values())
            if figures[area].is_withheld or holds_range:
                found.append(self._one_row(rows, _counts(figures[area])))
                continue
            if any(row.day for row in rows):  # a day's count could be small
                rows = _added_up(row._replace(day=0) for row in rows)
            found += self._summed(rows) if is_summed else rows
        return found

    def shown(self, area: Margin, own: Sequence[Row]) -> ShownCounts | None:
        """What the area's report prints, if its model has groups."""
        if not (self.has_groups and self.min_count and own):
            return None
        latest = self._table(max(own, key=lambda row: row.round))
        figures, rows = self._groups_of(latest), self._by_table(own)[latest]
        groups = {}
        for place in self._group_places:
            breakdown = (*area.breakdown, place)
            margins = [Margin(breakdown, own) for own in dict.fromkeys(levels_of(rows, breakdown))]
            levels = {str(margin.levels[-1]): _counts(figures[margin]) for margin in margins}
            groups[self.scenario.data.columns[place]] = levels
        rounds = self._shown_rounds(area, own)
        whole = _counts(figures[area]) if self.is_one_table else total(rounds)
        blank = [
            row._replace(positive=0, weights=None) for row in rows if figures[area].is_withheld
        ]
        return ShownCounts(self._one_row(own, whole), tuple(rounds), groups, tuple(blank))

    def _grouped_rows(self, area: Margin, own: Sequence[Row]) -> list[Row]:
        """The true rows, except where an estimate from them would give a withheld total back."""
        scenario, tables = self.scenario, self._by_table(own)
        is_adjusted = scenario.adjust_for or (area == TOTAL and scenario.population and self.splits)
        has_effects = (scenario.clusters or is_adjusted) and not scenario.weights
        needs_levels = has_effects and scenario.over_time == "trend" and len(tables) > 1
        found = []
        for table, rows in tables.items():
            figure = self.figures[table][area]
            if alone(figure.tested, figure.positive, self.min_count).is_withheld:
                found += rows if needs_levels else self._shown_rounds(area, rows)
            elif figure.is_withheld:
                found += recentred(rows, figure, partial(self._is_in_ranges, area, table))
            else:
                found += rows
        return found

    def _is_in_ranges(self, area: Margin, table: Hashable, row: Row) -> bool:
        figures = self._groups_of(table)
        margins = (margin_of(row, (*area.breakdown, place)) for place in self._table_places)
        return all(figures[margin].is_withheld for margin in margins)

    def _shown_rounds(self, area: Margin, own: Sequence[Row]) -> list[Row]:
        def figure(row: Row) -> BoundedCount:
            if self.is_one_table:
                return self._groups_of(None)[margin_of(row, (*area.breakdown, ROUND))]
            return self.figures[row.round][area]

        rounds = defaultdict(list)
        for row in own:
            rounds[row.round].append(row)
        return [self._one_row(rows, _counts(figure(rows[0]))) for _, rows in sorted(rounds.items())]

    @cached_property
    def figures(self) -> dict[Hashable, Figures]:
        return {
            table: of_areas(rows, self.splits, self.min_count)
            for table, rows in self.tables.items()
        }

    @cached_property
    def _group_places(self) -> list[int]:
        scenario = self.scenario
        places = [scenario.data.columns.index(c) for c in scenario.tabled_columns]
        return list(dict.fromkeys(places + ([] if self.compared is None else [self.compared])))

    @property
    def _table_places(self) -> list[int]:
        """In one table for all rounds, the rounds are groups too."""
        return self._group_places + [ROUND] * self.is_one_table

    def _groups_of(self, table: Hashable) -> Figures:
        if table not in self._with_groups:
            places = self._table_places
            breakdowns = [(*split, place) for split in [(), *self.splits] for place in places]
            new = [each for each in breakdowns if each not in self.splits]
            rows, areas = self.tables[table], self.figures[table]
            self._with_groups[table] = with_groups(rows, areas, new, self.min_count)
        return self._with_groups[table]

    def _table(self, row: Row) -> Hashable:
        if self.has_groups:
            return None if self.is_one_table else row.round
        return row.round, self._side(row)

    def _side(self, row: Row) -> str:
        """All that is not compared is one side, which subtraction gives."""
        compare = self.scenario.compare
        level = "" if self.compared is None or self.has_groups else row.levels[self.compared]
        return level if compare and level in compare.groups else ""

    def _by_table(self, rows: Sequence[Row]) -> dict[Hashable, list[Row]]:
        tables = defaultdict(list)
        for row in rows:
            tables[self._table(row)].append(row)
        return dict(sorted(tables.items()))

    def _unlabelled(self, row: Row) -> tuple[str, ...]:
        places = range(len(row.levels))
        return tuple(self._side(row) if at == self.compared else "" for at in places)

    def _summed(self, rows: Sequence[Row]) -> list[Row]:
        """Added up over the breakdowns that this report does not show."""
        return _added_up(
            Row(row.round, row.tested, row.positive, row.pool_size, self._unlabelled(row), row.day)
            for row in rows
        )

    def _one_row(self, rows: Sequence[Row], counts: Counts) -> Row:
        """Pools of several sizes count at their mean, as the positive ones' sizes are hidden."""
        individuals = sum(row.tested * row.pool_size for row in rows)
        pool_size = round(individuals / counts.tested) if counts.tested else rows[0].pool_size
        return Row(rows[0].round, *counts, pool_size, self._unlabelled(rows[0]))


def _added_up(rows: Iterable[Row]) -> list[Row]:
    """One row for those that differ only in their counts."""
    alike = defaultdict(list)
    for row in rows:
        alike[row._replace(tested=0, positive=0)].append(row)
    return [key._replace(**total(own)._asdict()) for key, own in sorted(alike.items())]


def _counts(figure: BoundedCount) -> Counts:
    if figure.is_withheld:
        return Counts(figure.tested, CountRange.of(figure.tested, figure.low, figure.high))
    return Counts(figure.tested, figure.positive)
