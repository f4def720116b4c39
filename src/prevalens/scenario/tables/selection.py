"""Which rows count: `where`, `exclude`, and rows that are the total of others."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from prevalens.scenario.spelling import quoted, suggestion
from prevalens.scenario.tables import cells, dates, totals
from prevalens.scenario.tables.table import Table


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
        totals.drop_totals(table, position)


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
