"""Which rows count: `where`, `exclude`, and rows that are the total of others."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from prevalens.scenario.spelling import fold, quoted, suggestion
from prevalens.scenario.tables import cells, dates
from prevalens.scenario.tables.table import Table

_TOTAL = re.compile(r"\W*((grand|sub|overall)[- ]?)?totals?( ?\(.*\)| all\b.*)?\W*")
_SUBTOTAL = re.compile(r"(.+?)\W+(?:sub-?)?total|(?:sub-?)?total\W+(?:for )?(.+)")


def select(table: Table, counts: Sequence[str]) -> None:
    """Filter, then leave out totals. `counts` names the columns that a total adds up."""
    options = table.options
    matches = [
        (key, table.filtered[name], _matching(table, key, name, wanted))
        for key, filters in (("where", options.where), ("exclude", options.exclude))
        for name, wanted in filters.items()
    ]
    table.check()
    for key, position, matched in matches:
        chosen = matched if key == "where" else set(table.cells[position].distinct) - matched
        table.keep(table.cells[position].map(chosen.__contains__), "filtered")
    asked_for = {position for key, position, _ in matches if key == "where"}
    unlabelled = {p for name in (*counts, "person", "result") for p in table.found.get(name, ())}
    for position in sorted(table.cells.keys() - asked_for - unlabelled):
        _drop_totals(table, position)


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(fold(text)) is not None


def _matching(table: Table, key: str, name: str, wanted: Iterable[str]) -> set[Any]:
    """The cells that a filter names: by their text, or failing that as the same number or date."""
    column = table.cells[table.filtered[name]]
    shown = {cell: cells.label(cell) for cell in column.distinct}
    by_text: dict[str, list[Any]] = {}
    for cell, text in shown.items():
        by_text.setdefault(text.casefold(), []).append(cell)
    matched: set[Any] = set()
    for value in wanted:
        found = by_text.get(value.casefold()) or _same_meaning(value, shown)
        matched.update(found)
        said = f"No row has {quoted(value)} in {quoted(name)}."
        if not found and key == "where" and shown:
            fix = suggestion(value, filter(None, shown.values()))
            table.refuse_key((table.key, key, name), f"{said} {fix}")
        elif not found:
            table.note(f"{said} Nothing was excluded for it.")
    return matched


def _same_meaning(value: str, shown: dict[Any, str]) -> list[Any]:
    def meaning(text: str) -> object:
        if whole := re.fullmatch(r"0*(\d+)(\.0+)?", text):
            return whole[1]
        return set(dates.readings(text).values()) if text[:1].isdigit() else None

    meant = meaning(value)
    return [cell for cell, text in shown.items() if meaning(text) == meant] if meant else []


def _drop_totals(table: Table, position: int) -> None:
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
    drop = "delete it"
    if position is not None:
        drop = f'add exclude: {{{table.headings[position]}: "{text}"}}'
    table.refuse(
        {
            len(table) - 1: f"The last row, labelled {quoted(text)}, is about the sum of the "
            f'others. If it is a total, {drop}. If not, add "totals_row: false".'
        },
        position,
    )
    table.check()


def _count_or_zero(cell: object) -> int:
    try:
        return cells.count(cell)
    except ValueError:
        return 0
