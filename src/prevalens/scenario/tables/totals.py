"""Rows that repeat other rows' counts, and would double them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from prevalens.scenario.spelling import fold, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.table import Table

_TOTAL = re.compile(r"\W*((grand|sub|overall)[- ]?)?totals?( ?\(.*\)| all\b.*)?\W*")
_SUBTOTAL = re.compile(r"(.+?)\W+(?:sub-?)?total|(?:sub-?)?total\W+(?:for )?(.+)")
_EVERYONE = re.compile(r"\W*(all|both|overall|combined|everyone|national|whole|sum|total)\b")
_TOO_MANY_FOR_CHANCE = 6


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(fold(text)) is not None


def drop_totals(table: Table, position: int) -> None:
    column = table.cells[position]
    distinct = column.distinct
    suspects = [cell for cell in distinct if "total" in str(cell).lower()]
    # In a column that says nothing else, Total describes the rows and adds none of them up.
    if not suspects or len(distinct) == 1:
        return
    labels = {cells.label(cell).casefold() for cell in distinct}

    def adds_up(text: str) -> bool:
        part = _SUBTOTAL.fullmatch(text)
        return is_total(text) or (part is not None and (part[1] or part[2]) in labels)

    totals = {cell for cell in suspects if adds_up(fold(cell))}
    if rows := column.rows_where(totals.__contains__):
        table.note(f"Left out {quoted(column[rows[0]])} ({table.rows_named(rows)}) as a total.")
        table.keep(column.map(lambda cell: cell not in totals), "totals")


def refuse_unlabelled_total(table: Table, counts: Sequence[str]) -> None:
    """A last row that is the sum of the others under another word would double every count."""
    if table.path is None or not table.options.totals_row or len(table) < 4:
        return
    for name in counts:
        columns = [table.cells[p].map(_count_or_zero) for p in table.found[name]]
        last = sum(column[-1] for column in columns)
        others = sum(map(sum, columns)) - last
        if abs(last - others) > 0.01 * others or (name == counts[0] and not others):
            return
    numbers = {position for name in counts for position in table.found[name]}
    labels = {p: cells.label(column[-1]) for p, column in table.cells.items() if p not in numbers}
    named = [p for p in labels if table.headings[p]]
    named.sort(
        key=lambda p: (cells.is_numeric(labels[p]), list(table.cells[p]).count(table.cells[p][-1]))
    )
    position = named[0] if named else None
    text = next(filter(None, labels.values()), "") if position is None else labels[position]
    got = f"The last row, labelled {quoted(text)}, is about the sum of the others"
    table.refuse({len(table) - 1: f"{got}. {_total_or_not(table, position, text)}"}, position)
    table.check()


def _count_or_zero(cell: object) -> int:
    try:
        return cells.count(cell)
    except ValueError:
        return 0


def refuse_summing_label(table: Table, counts: Sequence[str], positions: Iterable[int]) -> None:
    """A label such as All areas or England, anywhere in a file, whose rows add up the others'."""
    if table.path is None or not table.options.totals_row:
        return
    numbers = [list(table.values[name]) for name in counts]
    for position in positions:
        column = table.cells[position]
        if len(column.distinct) < 3:
            continue
        labels = list(column)
        sums = [_sums(labels, each) for each in numbers]
        largest = max(sums[0], key=sums[0].__getitem__)
        pairs = [(each[largest], each.total() - each[largest]) for each in sums]
        text = cells.label(largest)
        if _EVERYONE.match(fold(text)):
            adds_up = all(abs(own - others) <= 0.01 * others for own, others in pairs)
        else:  # Round sample sizes, or a few rows, can add up by chance.
            many = len(labels) - labels.count(largest) >= _TOO_MANY_FOR_CHANCE
            adds_up = many and pairs[0][0] % 10 != 0 and all(0 < a == b for a, b in pairs)
        if adds_up and pairs[0][0]:
            said = _total_or_not(table, position, text)
            message = f"The counts for {quoted(text)} are the sum of all the others. {said}"
            table.refuse({labels.index(largest): message}, position)
            return


def _sums(labels: list[object], numbers: list[int]) -> Counter[object]:
    sums: Counter[object] = Counter()
    for label, number in zip(labels, numbers):
        sums[label] += number
    return sums


def _total_or_not(table: Table, position: int | None, text: str) -> str:
    drop = "delete it"
    if position is not None:
        drop = f'add exclude: {{{table.headings[position]}: "{text}"}}'
    return f'If it is a total, {drop}. If not, add "totals_row: false".'


def note_copied_rows(table: Table) -> None:
    """Pasting this week's export under last week's repeats the days that they share."""
    firsts: dict[tuple[object, ...], int] = {}
    rows = enumerate(zip(*table.cells.values()))
    tested = table.values["tested"]
    # Small counts are often alike by chance.
    if copies := [n for n, row in rows if firsts.setdefault(row, n) != n and tested[n] > 20]:
        table.note(
            f"An earlier row is repeated exactly in {table.rows_named(copies)}. Both are counted; "
            "delete one if it was pasted twice."
        )
