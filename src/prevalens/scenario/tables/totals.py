"""Rows that say that they are totals, or are copies of others, and would double the counts."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.spelling import fold, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column, combinations
from prevalens.scenario.tables.counts import rough_counts
from prevalens.scenario.tables.table import InputTable

_TOTAL = re.compile(r"\W*((grand|sub|overall)[- ]?)?totals?( ?\(.*\)| all\b.*)?\W*")
_SUBTOTAL = re.compile(r"(.+?)\W+(?:sub-?)?total|(?:sub-?)?total\W+(?:for )?(.+)")
_TOO_MANY_TO_BE_ALIKE = 20

KEEP_THEM = 'If not, add "totals_row: false".'


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(fold(text)) is not None


def without_labelled_totals(table: InputTable, position: int) -> InputTable:
    column = table.cells[position]
    suspects = [cell for cell in column.distinct if "total" in str(cell).lower()]
    # In a column that says nothing else, Total describes the rows and adds none of them up.
    if not suspects or len(column.distinct) == 1:
        return table
    labels = {cells.label(cell).casefold() for cell in column.distinct}

    def adds_up(text: str) -> bool:
        part = _SUBTOTAL.fullmatch(text)
        return is_total(text) or (part is not None and (part[1] or part[2]) in labels)

    totals = column.where({cell for cell in suspects if adds_up(fold(cell))}.__contains__)
    if len(rows := np.flatnonzero(totals)):
        note = f"Left out {quoted(column[rows[0]])} ({table.rows_named(rows)}) as a total."
        return table.noting(note).keep(~totals, "totals")
    return table


def unlabelled_total(table: InputTable) -> Iterator[Problem]:
    """A last row that is the sum of the others under another word would double every count."""
    if table.source.is_inline or not table.options.totals_row or len(table) < 4:
        return
    counts = table.schema.form
    for name in counts:
        column = rough_counts(table, name).array()
        others = column[:-1].sum()
        if abs(column[-1] - others) > 0.01 * others or (name == counts[0] and not others):
            return
    numbers = {position for name in counts for position in table.schema.found[name]}
    labels = {p: cells.label(column[-1]) for p, column in table.cells.items() if p not in numbers}

    def rarity(position: int) -> tuple[bool, int]:
        codes = table.cells[position].codes
        return cells.is_numeric(labels[position]), int(np.sum(codes == codes[-1]))

    position = min(labels, key=rarity, default=None)
    text = "" if position is None else labels[position]
    drop = "delete it" if position is None else f"add {excluding(table, position, [text])}"
    got = f"The last row, labelled {quoted(text)}, is about the sum of the others"
    yield table.at_row(len(table) - 1, f"{got}. If it is a total, {drop}. {KEEP_THEM}", position)


def excluding(table: InputTable, position: int, labels: Sequence[str]) -> str:
    """The option that drops these labels, with any that the scenario already drops there."""
    given = table.options.exclude
    name = next((name for name in given if table.schema.named[name] == position), None)
    texts = [f'"{text}"' for text in (*given.get(name or "", ()), *labels)]
    values = f"[{', '.join(texts)}]" if texts[1:] else texts[0]
    return f"exclude: {{{name or table.heading(position)}: {values}}}"


def check_copied_rows(table: InputTable, tested: Column, keys: Sequence[Column]) -> InputTable:
    """Pasting this week's export under last week's repeats the days that they share.

    `keys` are the dates and labels, which in most tables no two rows share.
    """
    if table.source.is_inline or not table.options.totals_row or not keys:
        return table
    alike, firsts = combinations(*table.cells.values())
    is_copy = firsts[alike] != np.arange(len(table))
    sizes = tested.array()
    if not len(copies := np.flatnonzero(is_copy & (sizes > 0))):
        return table
    are_large = sizes[copies].max() > _TOO_MANY_TO_BE_ALIKE
    are_few = len(firsts) >= (2 if are_large else 4) * len(copies)
    # Where each herd has its set 30 tests, two herds' rows are often alike.
    are_varied = len(np.unique(sizes[copies])) > 2
    if len(combinations(*keys)[1]) == len(firsts) and (are_few or are_varied):
        first = table.numbers[firsts[alike[copies[0]]]]
        more = f" Likewise {table.rows_named(copies[1:])}." if len(copies) > 1 else ""
        message = (
            f"This row repeats row {first} exactly, and other dates and groups appear once.{more} "
            f"If it was pasted twice, delete it. {KEEP_THEM}"
        )
        table.refuse([table.at_row(copies[0], message)])
    if are_large:
        return table.noting(
            f"An earlier row is repeated exactly in {table.rows_named(copies)}. Both are counted; "
            "delete one if it was pasted twice."
        )
    return table
