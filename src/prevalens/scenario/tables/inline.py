"""Rows that are written in the scenario itself."""

from collections.abc import Iterator
from itertools import chain

import numpy as np

from prevalens.problems import InputError
from prevalens.scenario.spelling import fold, fold_heading, nearest, quoted
from prevalens.scenario.tables.cells import is_blank
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.headings import Request, Search
from prevalens.scenario.tables.options import InlineRows
from prevalens.scenario.tables.table import InputTable, TableSource


def read_inline(source: TableSource, written: InlineRows, request: Request) -> InputTable:
    """A slip in a key is reported, and then read as it was meant."""
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(chain.from_iterable(written)):
        spellings[name] = next((s for s in spellings.values() if fold(s) == fold(name)), name)
        if len(spellings) > 100:
            raise InputError([source.at_option("Keep rows to 100 keys in all.")])
    rows = [{spellings[name]: cell for name, cell in row.items()} for row in written]
    slips = []
    for name, meant, found in _slips(rows, request):
        message = f'{quoted(name)} is not a key here. Did you mean "{meant}"?'
        slips.append(source.at_cell(message, found[0] + 1, name))
        for n in found:
            rows[n][meant] = rows[n].pop(name)
    headings = list(dict.fromkeys(chain.from_iterable(rows)))
    try:
        schema, lacking = Search(source, request).settle(headings)
    except InputError as error:
        raise InputError([*slips, *error.problems]) from None
    cells = {
        position: Column.of(row.get(name) for row in rows).map(_blank_as_text)
        for position, name in enumerate(headings)
    }
    return InputTable(source, schema, cells, np.arange(len(rows)) + 1, deferred=(*slips, *lacking))


def _blank_as_text(cell: object) -> object:
    return "" if is_blank(cell) else cell


def _slips(rows: InlineRows, request: Request) -> Iterator[tuple[str, str, list[int]]]:
    """Any key may be a grouping column, so `poolsize` must not pass for one.

    Yields each key as typed and as meant, with the rows that have it.
    """
    known = [name.replace(" ", "_") for name in chain(*request.forms, request.optional)]
    asked = {*map(fold_heading, known), *(fold_heading(name) for _, name in request.groups)}
    names = {fold_heading(name): name for name in dict.fromkeys(chain.from_iterable(rows))}
    if "tested" in names:
        known = [name for name in known if name not in ("person", "result")]
    for folded, name in names.items():
        if folded not in asked and (near := nearest(name, known, 0.76)):
            meant = names.get(fold_heading(near), near)
            if slips := [n for n, row in enumerate(rows) if name in row and meant not in row]:
                yield name, meant, slips
