"""From inline rows or a file to a Table: headings found, and all but the rows of data left out."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from prevalens.problems import InputError
from prevalens.scenario.files import locate, unreadable
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import fold, fold_heading, nearest, quoted
from prevalens.scenario.tables.body import Body
from prevalens.scenario.tables.cells import label
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.headings import Request, Search
from prevalens.scenario.tables.options import InlineRows, TableFile
from prevalens.scenario.tables.sheets import Batch, Cells, sheets
from prevalens.scenario.tables.table import Table

MOST_TITLE_ROWS = 100

Batches = Iterator[Batch]


def read_table(source: TableFile | InlineRows, key: str, request: Request, origin: Origin) -> Table:
    """Raises InputError if the file or a column cannot be found."""
    if not isinstance(source, TableFile):
        return _inline(Table(origin, key, TableFile.model_construct(file="")), source, request)
    try:
        path = locate(Path(origin.file or "").parent, source.file)
    except ValueError as error:
        raise InputError([origin.problem((key, "file"), str(error))]) from None
    table = Table(origin, key, source, path)
    search = Search(table, request)
    headings, number, batches = _find_headings(table, path, search)
    search.settle(headings)
    Body(table).read(batches, number + 1)
    table.check()
    return table


def _inline(table: Table, rows: InlineRows, request: Request) -> Table:
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(chain.from_iterable(rows)):
        spellings[name] = next((s for s in spellings.values() if fold(s) == fold(name)), name)
        if len(spellings) > 100:
            raise InputError([table.origin.problem((table.key,), "Keep rows to 100 keys in all.")])
    rows = [{spellings[name]: cell for name, cell in row.items()} for row in rows]
    _mend_slips(table, rows, request)
    headings = list(dict.fromkeys(chain.from_iterable(rows)))
    table.numbers = range(len(rows))
    table.cells = {
        n: Column.of(row.get(name, "") for row in rows) for n, name in enumerate(headings)
    }
    Search(table, request).settle(headings)
    if "person" in table.found:
        table.people = list(table.cells[table.found["person"][0]])
    return table


def _mend_slips(table: Table, rows: InlineRows, request: Request) -> None:
    """Any key may be a grouping column, so `poolsize` must not pass for one.

    A slip is reported, and then read as it was meant.
    """
    known = [name.replace(" ", "_") for name in chain(*request.forms, request.optional)]
    asked = {*map(fold_heading, known), *(fold_heading(name) for _, name in request.groups)}
    names = {fold_heading(name): name for name in dict.fromkeys(chain.from_iterable(rows))}
    if "tested" in names:
        known = [name for name in known if name not in ("person", "result")]
    for folded, name in names.items():
        if folded not in asked and (near := nearest(name, known, 0.76)):
            meant = names.get(fold_heading(near), near)
            slips = [n for n, row in enumerate(rows) if name in row and meant not in row]
            for n in slips:
                rows[n][meant] = rows[n].pop(name)
            if slips:
                message = f'{quoted(name)} is not a key here. Did you mean "{near}"?'
                table.set_aside_key((table.key, slips[0], name), message)


def _find_headings(table: Table, path: Path, search: Search) -> tuple[list[str], int, Batches]:
    """The first row that has every column, or else the likeliest, with its number and the rest."""
    best = None
    for sheet in sheets(path, table.options.sheet, table.options.encoding):
        for number, (row, rest) in enumerate(islice(_rows(sheet.batches), MOST_TITLE_ROWS), 1):
            headings = [label(cell) for cell in row]
            likeness = search.likeness(headings)
            if best is None or likeness > best[0]:
                best = likeness, headings, number, rest
                table.sheet, table.separator = sheet.name, sheet.separator
            if likeness[0]:
                return best[1:]
    if best is None or not any(best[1]):
        raise unreadable(path, "The file is empty. It needs a row of headings, then the data.")
    return best[1:]


def _rows(batches: Batches) -> Iterator[tuple[Cells, Batches]]:
    """Each row, with the batches that follow it."""
    for batch in batches:
        for n, row in enumerate(batch.rows(), 1):
            yield row, chain([Batch(batch.cells[n * batch.width :], batch.width)], batches)
