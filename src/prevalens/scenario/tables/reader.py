"""From inline rows or a file to a Table: headings found, and all but the rows of data left out."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import chain, compress
from operator import itemgetter
from pathlib import Path
from typing import Any

from prevalens.problems import InputError
from prevalens.scenario.files import locate, unreadable
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import fold, nearest, quoted
from prevalens.scenario.tables.cells import is_blank, is_numeric, label
from prevalens.scenario.tables.headings import Request, Search
from prevalens.scenario.tables.options import TableFile
from prevalens.scenario.tables.selection import is_total
from prevalens.scenario.tables.sheets import Cells, sheets
from prevalens.scenario.tables.table import Table

MOST_ROWS = 10_000_000
MOST_TITLE_ROWS = 100
MOST_COLUMNS = 2000

Batches = Iterator[Sequence[Cells]]

_FOOTNOTE = re.compile(r"[*#†‡]|(source|note|n\.?b\.?)s?\b|[^\d:]{2,40}:( |$)|(\S+ ){4}", re.I)


def read_table(
    source: TableFile | list[dict[str, Any]], key: str, request: Request, origin: Origin
) -> Table:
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
    form = search.settle(headings)
    _Gatherer(table, form).gather(batches, number + 1)
    table.check()
    return table


def _inline(table: Table, rows: list[dict[str, Any]], request: Request) -> Table:
    spellings: dict[str, str] = {}
    for name in dict.fromkeys(chain.from_iterable(rows)):
        spellings[name] = next((s for s in spellings.values() if fold(s) == fold(name)), name)
        if len(spellings) > 100:
            raise InputError([table.origin.problem((table.key,), "Keep rows to 100 keys in all.")])
    rows = [{spellings[name]: cell for name, cell in row.items()} for row in rows]
    headings = list(dict.fromkeys(spellings.values()))
    table.numbers = range(len(rows))
    table.cells = {n: [row.get(name, "") for row in rows] for n, name in enumerate(headings)}
    _refuse_slips(table, rows, headings, request)
    Search(table, request).settle(headings)
    return table


def _refuse_slips(
    table: Table, rows: list[dict[str, Any]], headings: list[str], request: Request
) -> None:
    """Any key may be a grouping column, so `poolsize` must not pass for one."""
    known = [name.replace(" ", "_") for name in chain(*request.forms, request.optional)]
    asked = {*known, *(fold(name).replace(" ", "_") for _, name in request.groups)}
    for name in headings:
        if fold(name).replace(" ", "_") not in asked and (near := nearest(name, known, 0.76)):
            first = next(n for n, row in enumerate(rows) if name in row)
            message = f'{quoted(name)} is not a key here. Did you mean "{near}"?'
            table.refuse_key((table.key, first, name), message)
    table.check()


def _find_headings(table: Table, path: Path, search: Search) -> tuple[list[str], int, Batches]:
    """The first row that has every column, or else the likeliest, with its number and the rest."""
    best = None
    for sheet in sheets(path, table.options.sheet, table.options.encoding):
        top = next(sheet.batches, [])
        for number, row in enumerate(top[:MOST_TITLE_ROWS], 1):
            headings = [label(cell) for cell in row[:MOST_COLUMNS]]
            likeness = search.likeness(headings)
            if best is None or likeness > best[0]:
                best = likeness, headings, number, chain([top[number:]], sheet.batches)
                table.sheet, table.separator = sheet.name, sheet.separator
            if likeness[0] == 0:
                return best[1:]
    if best is None or not any(best[1]):
        raise unreadable(path, "The file is empty. It needs a row of headings, then the data.")
    return best[1:]


class _Gatherer:
    """Copies rows into columns a batch at a time, looking closely only at batches with odd rows."""

    def __init__(self, table: Table, form: tuple[str, ...]) -> None:
        self.table = table
        self.width = len(table.headings)
        self.required = [position for name in form for position in table.found[name]]
        self.line_list = "result" in form
        asked = sorted(set(chain(*table.found.values())))
        # A line list's other columns are personal and large, so they are never held.
        table.cells = {
            position: [] for position in (asked if self.line_list else range(self.width))
        }
        self.distinct: dict[object, object] = {}
        self.numbers: list[int] = []
        self.overflowing: set[int] = set()
        self.tail: deque[Cells] = deque(maxlen=MOST_TITLE_ROWS)

    def gather(self, batches: Batches, first: int) -> None:
        table = self.table
        people = table.found.get("person", ())
        for batch in batches:
            numbers: Sequence[int] = range(first, first + len(batch))
            first += len(batch)
            if first > MOST_ROWS + MOST_TITLE_ROWS:
                fix = "Add the rows up, or cut the file down."
                table.refuse_key((table.key,), f"{table.name} has over {MOST_ROWS:,} rows. {fix}")
                return
            if not self._is_regular(batch):
                numbers, batch = self._regular(numbers, batch)
            self.numbers += numbers
            self.tail.extend(batch[-MOST_TITLE_ROWS:])
            for position, column in table.cells.items():
                cells = list(map(itemgetter(position), batch))
                # Sharing equal cells saves memory, and makes every later look-up quick.
                column += (
                    cells if position in people else map(self.distinct.setdefault, cells, cells)
                )
        table.numbers = self.numbers
        self._drop_footnotes()
        self._refuse_overflow()

    def _is_regular(self, batch: Sequence[Cells]) -> bool:
        if set(map(len, batch)) != {self.width}:
            return False
        return not any(map(self._is_odd, set(map(itemgetter(self.required[0]), batch))))

    def _is_odd(self, cell: object) -> bool:
        return label(cell) in ("", self.table.headings[self.required[0]])

    def _regular(
        self, numbers: Sequence[int], batch: Sequence[Cells]
    ) -> tuple[list[int], list[Cells]]:
        """The rows at the headings' width, less the empty ones and any repeat of the headings."""
        rows: list[Cells] = []
        for number, row in zip(numbers, batch):
            if len(row) > self.width and not all(map(is_blank, row[self.width :])):
                self.overflowing.add(number)
            rows.append(row if len(row) >= self.width else [*row, *[""] * (self.width - len(row))])
        odd = set(filter(self._is_odd, set(map(itemgetter(self.required[0]), rows))))
        wanted = [row[self.required[0]] not in odd or self._holds_data(row) for row in rows]
        return list(compress(numbers, wanted)), list(compress(rows, wanted))

    def _holds_data(self, row: Cells) -> bool:
        cells = list(map(label, row))
        return any(cells) and cells[: self.width] != self.table.headings

    def _drop_footnotes(self) -> None:
        """Only the last rows can be footnotes; each is named, in case it was not one."""
        table, tail = self.table, list(self.tail)
        numbers = self.numbers[len(self.numbers) - len(tail) :]
        gaps = [n for n in range(1, len(tail)) if numbers[n] > numbers[n - 1] + 1]
        apart = gaps[-1] if gaps else len(tail)
        end = len(tail)
        while end and self._is_footnote(tail[end - 1], end > apart):
            end -= 1
            apart = max((gap for gap in gaps if gap < end), default=end) if end == apart else apart
        if end < len(tail):
            table.note(f"Left out the text from row {numbers[end]} on: {quoted(_lead(tail[end]))}.")
            self._drop_last(len(tail) - end)
        if self.line_list and end > 1 and self._is_total(tail[end - 1], tail[end - 2]):
            table.note(f"Left out the Total in row {numbers[end - 1]}.")
            table.dropped["totals"] += 1
            self._drop_last(1)

    def _drop_last(self, rows: int) -> None:
        for column in (self.numbers, *self.table.cells.values()):
            del column[-rows:]

    def _is_footnote(self, row: Cells, set_apart: bool) -> bool:
        text = _lead(row)
        own = [label(row[position]) for position in self.required]
        prose = _FOOTNOTE.match(text) is not None and not is_total(text)
        if self.line_list:
            alone = sum(not is_blank(cell) for cell in row) == 1 and self.width > 1
            return (alone and (set_apart or prose)) or (prose and set_apart and not own[0])
        if all(map(is_numeric, own)):
            return False
        wordy = not any(re.match(r"[<>]? ?\d", cell) for cell in own)
        filled = sum(not is_blank(cell) for cell in row)
        return (prose and set_apart) or (wordy and (set_apart or (prose and filled == 1)))

    def _is_total(self, row: Cells, above: Cells) -> bool:
        result = row[self.required[0]]
        unlike_a_test = is_blank(result) or is_numeric(result)
        return is_total(_lead(row)) and not is_total(_lead(above)) and unlike_a_test

    def _refuse_overflow(self) -> None:
        message = (
            f"This row has more cells than there are headings ({self.width}). If a number or label "
            f'holds a "{self.table.separator}", put it in "quotes" or remove the mark.'
        )
        if self.overflowing:
            rows = (n for n, number in enumerate(self.numbers) if number in self.overflowing)
            self.table.refuse(dict.fromkeys(rows, message))


def _lead(row: Cells) -> str:
    return next(filter(None, map(label, row)), "")
