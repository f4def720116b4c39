"""Which rows count: `where`, `exclude`, and rows that are labelled as the total of others."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from prevalens.problems import Problem
from prevalens.scenario.several_tests import COUNT
from prevalens.scenario.spelling import bare, quoted, suggestion
from prevalens.scenario.tables import cells, dates, totals
from prevalens.scenario.tables.garbled import encoding_advice
from prevalens.scenario.tables.labels import renaming
from prevalens.scenario.tables.table import WEIGHTS, InputTable


def select(table: InputTable) -> InputTable:
    """Filter, then leave out totals."""
    options, schema = table.options, table.schema
    where = {name: _matches(table, name, wanted) for name, wanted in options.where.items()}
    exclude = {name: _matches(table, name, wanted) for name, wanted in options.exclude.items()}
    table.refuse(problem for name in where for problem in _unmet(table, name, where[name]))
    for filters, keeps in ((where, True), (exclude, False)):
        for name, matches in filters.items():
            matched = {cell for found in matches.values() for cell in found}
            is_matched = table.cells[schema.named[name]].where(matched.__contains__)
            table = table.keep(is_matched == keeps, "filtered")
    for name, matches in exclude.items():
        for value in (value for value, found in matches.items() if not found):
            got = f"No row has {quoted(value)} in {quoted(name)}"
            table = table.noting(f"{got}. Nothing was excluded for it.")
    for name, given in options.labels.items():
        present = {
            cells.code(cells.label(cell)) for cell in table.cells[schema.named[name]].distinct
        }
        if name not in options.bands and present.isdisjoint(map(cells.code, given)):
            table = table.noting(f'No row has any of the values under "labels" for {quoted(name)}.')
    values = (COUNT,) if COUNT in schema.form else schema.form
    unlabelled = {p for name in (*values, "person", WEIGHTS) for p in schema.found.get(name, ())}
    for position in sorted(
        table.cells.keys() - {schema.named[name] for name in where} - unlabelled
    ):
        table = totals.without_labelled_totals(table, position)
    return table


def _matches(table: InputTable, name: str, wanted: Sequence[str]) -> dict[str, list[Any]]:
    """The cells that each value names: by text or new label, or as the same number or date."""
    position = table.schema.named[name]
    shown = {cell: cells.label(cell) for cell in table.cells[position].distinct}
    renamed = renaming(table, position)
    by_text = defaultdict(list)
    for cell, text in shown.items():
        for known_as in {cells.code(text), cells.code(renamed.get(cells.code(text), text))}:
            by_text[known_as].append(cell)
    return {value: by_text[cells.code(value)] or _same_meaning(value, shown) for value in wanted}


def _same_meaning(value: str, shown: Mapping[Any, str]) -> list[Any]:
    def meaning(text: str) -> object:
        if whole := re.fullmatch(r"0*(\d+)(\.0+)?", text):
            return whole[1]
        return set(dates.readings(text).values()) if text[:1].isdigit() else None

    meant = meaning(value)
    return [cell for cell, text in shown.items() if meaning(text) == meant] if meant else []


def _unmet(table: InputTable, name: str, matches: Mapping[str, list[Any]]) -> Iterator[Problem]:
    """A value that no row has, or that some rows spell another way, would lose rows unseen."""
    position = table.schema.named[name]
    matched = {cell for found in matches.values() for cell in found}
    texts = {cell: cells.label(cell) for cell in table.cells[position].distinct}
    excluded = {
        cells.code(value)
        for other, values in table.options.exclude.items()
        for value in values
        if table.schema.named[other] == position
    }
    left = {
        bare(t): t for c, t in texts.items() if c not in matched and cells.code(t) not in excluded
    }
    for value, found in matches.items():
        if not found and texts:
            fix = encoding_advice(table.source, texts.values())
            fix = fix or suggestion(value, filter(None, texts.values()))
            message = f"No row has {quoted(value)} in {quoted(name)}. {fix}"
            yield table.source.at_option(message, "where", name)
        elif (other := left.get(bare(value))) and value and (value.isascii() or other.isascii()):
            fix = 'If they are the same, list both here. If not, list it under "exclude".'
            message = f"Some rows have {quoted(other)}, which looks like {quoted(value)}. {fix}"
            yield table.source.at_option(message, "where", name)
