"""The rows under a file's headings, less empty rows, repeated headings and footnotes."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import chain

from prevalens.scenario.spelling import quoted
from prevalens.scenario.tables.cells import is_blank, is_numeric, label
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.dates import without_plain_times
from prevalens.scenario.tables.sheets import Batch, Cells
from prevalens.scenario.tables.table import Table
from prevalens.scenario.tables.totals import is_total

MOST_ROWS = 10_000_000
MOST_FOOTNOTES = 100

_PROSE = re.compile(r"[*#†‡]|(source|note|n\.?b\.?)s?\b|[^\d:]{2,40}:( |$)|(\S+ ){4}", re.I)


class Body:
    """Copies rows into columns a batch at a time, looking closely only at batches with odd rows."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.width = max(n for n, heading in enumerate(table.headings, 1) if heading)
        self.required = [position for name in table.form for position in table.found[name]]
        self.line_list = table.is_line_list
        self.person = table.found.get("person", ()) if self.line_list else ()
        asked = chain(*(found for name, found in table.found.items() if name != "person"))
        # A line list's other columns are personal and large, so they are never held.
        held = sorted({*asked, *table.filtered.values()}) if self.line_list else range(self.width)
        self.columns = {position: Column([], {}) for position in held}
        self.numbers: list[int] = []
        self.overflowing: set[int] = set()
        self.tail: deque[Batch] = deque(maxlen=3)

    def read(self, batches: Iterable[Batch], first: int) -> None:
        table = self.table
        for batch in batches:
            numbers: Sequence[int] = range(first, first + batch.height)
            first += batch.height
            if not self._is_regular(batch):
                numbers, batch = self._regular(numbers, batch)
            self._append(numbers, batch)
            if len(self.numbers) > MOST_ROWS or first > 2 * MOST_ROWS:
                fix = "Add the rows up, or cut the file down."
                table.refuse_key((table.key,), f"{table.name} has over {MOST_ROWS:,} rows. {fix}")
                return
        self._drop_footnotes()
        table.cells, table.numbers = self.columns, self.numbers
        self._refuse_overflow()

    def _append(self, numbers: Sequence[int], batch: Batch) -> None:
        self.numbers += numbers
        if numbers:
            self.tail.append(batch)
        for position, column in self.columns.items():
            cells = batch.column(position)
            if self.table.separator and position in self.table.found.get("date", ()):
                cells = without_plain_times(cells)
            # Equal cells share one object, which saves memory and makes later look-ups quick.
            column.cells.extend(map(column.meanings.setdefault, cells, cells))
        for position in self.person:
            self.table.people += batch.column(position)

    def _is_regular(self, batch: Batch) -> bool:
        beyond = chain(*map(batch.column, range(self.width, batch.width)))
        return (
            batch.width >= self.width
            and not self._odd_cells(batch)
            and all(map(is_blank, set(beyond)))
        )

    def _odd_cells(self, batch: Batch) -> set[object]:
        """An empty row, or the headings again, shows in any one column."""
        signs = ("", self.table.headings[self.required[0]])
        return {cell for cell in set(batch.column(self.required[0])) if label(cell) in signs}

    def _regular(self, numbers: Sequence[int], batch: Batch) -> tuple[list[int], Batch]:
        if batch.width < self.width:
            batch = Batch.of(list(batch.rows()), self.width)
        odd = self._odd_cells(batch)
        rows = {
            number: row
            for number, row in zip(numbers, batch.rows())
            if row[self.required[0]] not in odd or self._holds_data(row)
        }
        if batch.width > self.width:
            self.overflowing.update(n for n, row in rows.items() if _lead(row[self.width :]))
        return list(rows), Batch.of(list(rows.values()), self.width)

    def _holds_data(self, row: Cells) -> bool:
        cells = list(map(label, row))
        return any(cells) and cells[: self.width] != self.table.headings[: self.width]

    def _drop_footnotes(self) -> None:
        """Only the last rows can be footnotes; a note names them, in case they were not."""
        table = self.table
        tail = [row for batch in self.tail for row in batch.rows(batch.height - MOST_FOOTNOTES)]
        tail = tail[-MOST_FOOTNOTES:]
        numbers = self.numbers[len(self.numbers) - len(tail) :]
        end = len(tail)
        for start in reversed(range(1, len(tail))):
            after_gap = numbers[start] > numbers[start - 1] + 1
            if all(self._is_footnote(row, after_gap) for row in tail[start:end]):
                end = start
        if end < len(tail):
            table.note(f"Left out the text from row {numbers[end]} on: {quoted(_lead(tail[end]))}.")
            self._drop_last(len(tail) - end)
        if self.line_list and end > 1 and self._is_total(tail[end - 1], tail[end - 2]):
            table.note(f"Left out the Total in row {numbers[end - 1]}.")
            table.dropped["totals"] += 1
            self._drop_last(1)

    def _drop_last(self, rows: int) -> None:
        del self.numbers[-rows:], self.table.people[-rows:]
        self.columns = {n: Column.of(column.cells[:-rows]) for n, column in self.columns.items()}

    def _is_footnote(self, row: Cells, after_gap: bool) -> bool:
        text = _lead(row)
        own = [label(row[position]) for position in self.required]
        prose = _PROSE.match(text) is not None and not is_total(text)
        alone = sum(not is_blank(cell) for cell in row) == 1 and self.width > 1
        if all(map(is_numeric, own)):
            return False
        if self.line_list and own[0]:
            return prose and own[0] == text and (alone or (after_gap and self.width == 1))
        # A lone date or number is a row whose other cells are missing.
        wordy = not any(re.match(r"[<>]? ?\d", cell) for cell in (text, *own))
        return (prose and after_gap) or (wordy and alone and (after_gap or prose))

    def _is_total(self, row: Cells, above: Cells) -> bool:
        result = row[self.required[0]]
        unlike_a_test = is_blank(result) or is_numeric(result) or is_total(label(result))
        return is_total(_lead(row)) and not is_total(_lead(above)) and unlike_a_test

    def _refuse_overflow(self) -> None:
        """In text, a cell past the last heading means that a separator has shifted the others."""
        mark = self.table.separator
        if self.overflowing and mark:
            message = (
                f"This row has more cells than there are headings ({self.width}). Give each column "
                f'a heading, and put any number or label that holds a "{mark}" in "quotes".'
            )
            rows = (n for n, number in enumerate(self.numbers) if number in self.overflowing)
            self.table.refuse(dict.fromkeys(rows, message))


def _lead(row: Cells) -> str:
    return next(filter(None, map(label, row)), "")
