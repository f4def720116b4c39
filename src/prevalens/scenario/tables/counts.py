"""The numbers in a table of counts."""

import re
from collections.abc import Sequence
from typing import Any

from prevalens.scenario import values
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.table import Table


def read_counts(table: Table, name: str) -> Column:
    def inline(cell: object) -> int:
        if cells.is_blank(cell):
            fix = 'Give each row "tested" and "positive", with a "-" before the first key only.'
            raise ValueError(f"Expected a whole number, but got a blank. {fix}")
        return values.count(cell)

    return table.parse_sum(name, cells.count if table.path else inline)


def read_pool_sizes(table: Table) -> Column:
    """Inline rows that leave the key out are single tests."""

    def read(cell: object) -> int:
        if table.path is None:
            return values.count(1 if cells.is_blank(cell) else cell, 1, values.MOST_POOL_SIZE)
        return values.count(cells.count(cell), 1, values.MOST_POOL_SIZE)

    return table.parse(table.found["pool size"][0], read)


def refuse_three_decimals(table: Table, names: Sequence[str]) -> None:
    """12.000 is twelve thousand, unless the whole table was saved with three decimals."""
    positions = [position for name in names for position in table.found[name]]
    written = {cell for position in positions for cell in table.cells[position].distinct}
    if table.path is None or not all(isinstance(cell, str) for cell in written):
        return
    numbers = [text for text in map(cells.label, written) if cells.is_numeric(text) and text != "0"]
    for mark in ".," if table.separator == ";" else ".":
        ending = [text for text in numbers if text.endswith(f"{mark}000")]
        telltale = any(re.fullmatch(rf"(0|\d{{4,}})\{mark}000", text) for text in ending)
        if ending and (telltale or len(ending) == len(numbers)):
            first = quoted(cells.label(table.cells[positions[0]][0]))
            fix = "Save them as plain whole numbers, like 12 or 12000."
            message = f'The counts end in "{mark}000", like {first}: thousands, or decimals? {fix}'
            table.refuse({0: message}, positions[0])
            table.check()


def undo_running_totals(table: Table, groups: list[Column], spare: list[Column]) -> None:
    """Turn cumulative counts into each row's own, within each group and in date order."""
    dated = "date" in table.values
    moments: list[Any] = list(table.values.get("date") or range(len(table)))
    if not dated and all(table.values.get("Round name") or [""]):
        moments = list(table.values["Round name"])
    series = _series(moments, groups, spare)
    order = sorted(range(len(table)), key=moments.__getitem__) if dated else range(len(table))
    totals = {name: table.values[name] for name in ("tested", "positive")}
    for name, total in totals.items():
        own = list(total)
        previous: dict[object, int] = {}
        falls, twice = {}, {}
        for n in order:
            if (before := previous.get(series[n])) is not None:
                own[n] -= total[before]
                when = f" on {moments[n].date}" if dated else ""
                if moments[n] == moments[before]:
                    twice[n] = f'One group has two running totals{when}. Keep one, with "where".'
                elif own[n] < 0:
                    falls[n] = (
                        f"The running total falls from {total[before]:,} to {total[n]:,}{when}. "
                        'Correct it, or remove "running_totals" if the counts are not cumulative.'
                    )
            previous[series[n]] = n
        table.refuse(twice or falls, table.found[name][0])
        table.values[name] = Column.of(own)
    table.check()


def _series(
    moments: Sequence[object], groups: list[Column], spare: list[Column]
) -> list[tuple[str, ...]]:
    """Each row's group. Spare columns join only as needed, or a remark would start a new series."""
    columns = [Column.of([""] * len(moments)), *groups]

    def told_apart(*extra: Column) -> int:
        return len(set(zip(moments, *columns, *extra)))

    while spare:
        best = max(spare, key=lambda column: (told_apart(column), -len(column.distinct)))
        if told_apart(best) == told_apart():
            break
        columns.append(best)
    return list(zip(*columns))


def refuse_excess_positives(table: Table) -> None:
    new = " since the row before" if table.options.running_totals else ""
    faults = {
        n: f"{positive:,} positive is more than the {tested:,} tested{new}. Check both numbers."
        for n, (tested, positive) in enumerate(
            zip(table.values["tested"], table.values["positive"])
        )
        if tested is not None and positive is not None and positive > tested
    }
    table.refuse(faults, table.found["positive"][0])
