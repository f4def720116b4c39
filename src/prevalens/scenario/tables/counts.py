"""The numbers in a table of counts."""

import re
from collections.abc import Iterator
from functools import partial

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario import values
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.parsing import Parsed, parse, parse_sum
from prevalens.scenario.tables.table import InputTable

COUNTS = ("tested", "positive")

_NIL = ("", "-", "\u2013")
_SUPPRESSED = re.compile(r"[<≤]=? ?\d+|\*+|\d+ ?[-\u2013] ?\d+")


def read_counts(table: InputTable) -> tuple[Parsed, Parsed]:
    """Tested and positive. With `skip_incomplete`, more positives than tests is a missing count."""
    if table.source.is_inline:
        readers = [_inline_count, _inline_count]
    else:
        readers = [_count, partial(_positives, blank_is_zero=table.options.blank_is_zero)]
    tested, positive = (parse_sum(table, name, read) for name, read in zip(COUNTS, readers))
    pairs = Column.zipped(tested.values, positive.values)
    if table.options.skip_incomplete and not _mostly_exceeds(table):
        possible = pairs.map(lambda pair: None if _excess(pair) else pair[1])
        return tested, Parsed(possible, positive.problems)
    messages = pairs.map(_excess)
    if any(messages.distinct) and not table.source.is_inline and not _mostly_exceeds(table):
        skip = ' If they cannot be mended, add "skip_incomplete: true" to drop such rows.'
        messages = messages.map(lambda message: message and message + skip)
    excess = table.at_rows(messages, table.position("positive"))
    return tested, Parsed(positive.values, [*positive.problems, *excess])


def _inline_count(cell: object) -> int:
    if cells.is_blank(cell):
        fix = 'Give each row "tested" and "positive", with a "-" before the first key only.'
        raise ValueError(f"Expected a whole number, but got a blank. {fix}")
    return values.count(cell)


def _count(cell: object) -> int:
    if _SUPPRESSED.fullmatch(text := cells.label(cell)):
        raise cells.Incomplete(
            f"{quoted(text)} is a count that was withheld. Get the number, or add up larger groups "
            'at the source. Do not use "skip_incomplete" for this: dropping the rows with the '
            "fewest positives overstates prevalence.",
            is_explained=True,
        )
    return cells.count(cell)


def _positives(cell: object, blank_is_zero: bool) -> int:
    if (text := cells.label(cell)) not in _NIL:
        return _count(cell)
    if blank_is_zero:
        return 0
    raise cells.Incomplete(
        f"Expected a count, but got {quoted(text)}. If that means none, as in DHIS2, add "
        '"blank_is_zero: true". Only if the number is unknown, add "skip_incomplete: true" to drop '
        "such rows.",
        is_explained=True,
    )


def _excess(pair: tuple[int | None, int | None]) -> str | None:
    tested, positive = pair
    if tested is None or positive is None or positive <= tested:
        return None
    return f"{positive:,} positive is more than the {tested:,} tested. Check both numbers."


def _mostly_exceeds(table: InputTable) -> bool:
    """Then the columns are swapped, or one is the negatives, and no row is to be dropped."""
    tested, positive = (rough_counts(table, name).array() for name in COUNTS)
    return int(np.sum((positive > tested) & (tested > 0))) > len(table) / 3


def rough_counts(table: InputTable, name: str) -> Column:
    """For looking at a table's shape before its mistakes are reported: those count as 0."""
    parts = (
        table.cells[position].map(cells.count_or_zero) for position in table.schema.found[name]
    )
    return Column.zipped(*parts).map(sum)


def read_pool_sizes(table: InputTable) -> Parsed:
    """Inline rows that leave the key out are single tests."""

    def read(cell: object) -> int:
        if table.source.is_inline:
            return values.count(1 if cells.is_blank(cell) else cell, 1, values.MOST_POOL_SIZE)
        return values.count(cells.count(cell), 1, values.MOST_POOL_SIZE)

    if not table.has("pool size"):
        return Parsed(Column.constant(1, len(table)))
    return parse(table, table.position("pool size"), read)


def doubtful_decimals(table: InputTable) -> Iterator[Problem]:
    """4.046 is four thousand, unless the other counts show that the point is a decimal one."""
    positions = [position for name in COUNTS for position in table.schema.found[name]]
    written = {
        text: position
        for position in positions
        for cell in table.cells[position].distinct
        if isinstance(cell, str) and cells.is_numeric(text := cells.label(cell)) and text != "0"
    }
    for mark in () if table.source.is_inline else ".," if table.source.separator == ";" else ".":
        grouped = [text for text in written if re.fullmatch(rf"\d+\{mark}\d{{3}}", text)]
        if not grouped:
            continue
        if all(text.endswith("000") for text in grouped) and _three_decimals(grouped, len(written)):
            got = (
                f'The counts end in "{mark}000", like {quoted(grouped[0])}: thousands, or decimals?'
            )
            fix = "Save them as plain whole numbers, like 12 or 12000."
        elif any(map(partial(_is_unlike_thousands, mark), written)) or _mostly_exceeds(table):
            got = f"{quoted(grouped[0])} looks like a fraction, going by the other counts."
            fix = (
                "Counts are whole numbers: if it is a percentage, or was worked out from one, give "
                "the count itself. If it is thousands, save it without the mark."
            )
        else:
            continue
        position = written[grouped[0]]
        row = list(table.cells[position].map(cells.label)).index(grouped[0])
        yield table.at_row(row, f"{got} {fix}", position)
        return


def _three_decimals(grouped: list[str], numbers: int) -> bool:
    return len(grouped) == numbers or any(re.match(r"0|\d{4}", text) for text in grouped)


def _is_unlike_thousands(mark: str, text: str) -> bool:
    """Thousands that are bare or grouped another way, or the mark with other than three digits."""
    return bool(re.search(rf"\d{{4}}|\d[^\d{mark}]\d{{3}}|\{mark}\d\d?$|^0\{mark}", text))
