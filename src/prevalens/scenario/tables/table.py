"""A table held by columns, which knows where each row came from and what became of it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, Self

import numpy as np

from prevalens.problems import InputError, Key, Problem
from prevalens.scenario.data import Account
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import counted, listed, quoted
from prevalens.scenario.tables.cells import label
from prevalens.scenario.tables.column import Column, IndexArray, Mask
from prevalens.scenario.tables.options import TableFile

MOST_INLINE_PROBLEMS = 10
WEIGHTS = "Weights"
"""The name that a column of survey weights goes by. No folded heading has a capital."""

Reason = Literal["filtered", "ignored", "repeats", "totals"]


@dataclass(frozen=True)
class TableSource:
    """Where a table is, and how the scenario says to read it."""

    origin: Origin
    key: str
    """The scenario's key for this table."""
    options: TableFile
    path: Path | None = None
    sheet: str | None = None
    separator: str | None = None
    encoding: str | None = None

    @property
    def is_inline(self) -> bool:
        """Inline rows are typed by hand, unlike a file or a data frame."""
        return isinstance(self.options.file, list)

    @property
    def name(self) -> str:
        if self.path is None:
            return f'"{self.key}"'
        return f'{self.path.name}, sheet "{self.sheet}"' if self.sheet else self.path.name

    def at_option(self, message: str, *option: str) -> Problem:
        """A mistake at the table's key in the scenario, or at one of its options."""
        return self.origin.problem((self.key, *option), message)

    def at_cell(self, message: str, number: int, *heading: str) -> Problem:
        if self.is_inline:
            return self.origin.problem((self.key, number - 1, *heading), message)
        sheet = [f'sheet "{self.sheet}"'] if self.sheet else []
        place = [*sheet, f"row {number}", *(f"column {quoted(each)}" for each in heading if each)]
        return Problem(message, str(self.path or self.key), key=", ".join(place))


@dataclass(frozen=True)
class TableSchema:
    """Which of a table's columns is which."""

    headings: Sequence[str]
    form: tuple[str, ...]
    """The columns that make it the kind of table that it is, such as tested and positive."""
    found: Mapping[str, tuple[int, ...]]
    """The positions in `headings` of each column that the scenario asks for, by folded name."""
    named: Mapping[str, int]
    """The position of each column under `where`, `exclude`, `bands` or `labels`, as typed."""
    measured: tuple[int, ...] = ()
    """The positions of numbers that are not worth searching for repeats."""

    @property
    def is_line_list(self) -> bool:
        return {"tested", "count", "size", "values"}.isdisjoint(self.form)

    @property
    def spare(self) -> list[int]:
        """The positions of the columns that are not read, though they may be filtered on."""
        asked = {position for positions in self.found.values() for position in positions}
        return [n for n, heading in enumerate(self.headings) if heading and n not in asked]

    @property
    def unused(self) -> list[str]:
        return [self.headings[n] for n in self.spare if n not in self.named.values()]


@dataclass(frozen=True, eq=False)
class InputTable:
    source: TableSource
    schema: TableSchema
    cells: Mapping[int, Column]
    """The columns as written, by position. A line list holds only those that are needed."""
    numbers: IndexArray
    """Each row's number as a spreadsheet shows it. Inline rows count from 1."""
    dropped: tuple[tuple[Reason, int], ...] = ()
    notes: tuple[str, ...] = ()
    deferred: tuple[Problem, ...] = ()
    """Mistakes that do not stop the reading, so that others can be listed with them."""

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    def options(self) -> TableFile:
        return self.source.options

    def has(self, name: str) -> bool:
        return name in self.schema.found

    def position(self, name: str) -> int:
        return self.schema.found[name][0]

    def heading(self, position: int) -> str:
        return self.schema.headings[position]

    @property
    def account(self) -> Account:
        dropped: Counter[str] = Counter()
        for reason, rows in self.dropped:
            dropped[reason] += rows
        return Account(len(self) + dropped.total(), len(self), **dropped)

    @property
    def remarks(self) -> tuple[str, ...]:
        """The notes, and the account of the rows if any were dropped."""
        if not self.dropped:
            return self.notes
        account = self.account
        reasons = dict.fromkeys(reason for reason, _ in self.dropped)
        dropped = ", ".join(f"{getattr(account, reason):,} {reason}" for reason in reasons)
        read = counted(account.read, "row")
        return self.noting(f"{read} read: {len(self):,} used, {dropped}.").notes

    def take(self, rows: Mask | IndexArray) -> Self:
        cells = {position: column.take(rows) for position, column in self.cells.items()}
        return replace(self, cells=cells, numbers=self.numbers[rows])

    def keep(self, wanted: Mask, reason: Reason) -> Self:
        """Without the other rows, which are counted under a reason."""
        if not (lost := len(self) - int(wanted.sum())):
            return self
        return replace(self.take(wanted), dropped=(*self.dropped, (reason, lost)))

    def noting(self, message: str) -> Self:
        return replace(self, notes=(*self.notes, f"{self.source.name}: {message}"))

    def deferring(self, key: Key, message: str) -> Self:
        return replace(self, deferred=(*self.deferred, self.source.origin.problem(key, message)))

    def refuse(self, problems: Iterable[Problem]) -> None:
        """Raise InputError if there are any of these problems."""
        if found := list(problems):
            raise InputError([*self.deferred, *found])

    def refuse_deferred(self) -> None:
        if self.deferred:
            raise InputError(self.deferred)

    def at_row(self, row: int, message: str, position: int | None = None) -> Problem:
        heading = () if position is None else (self.heading(position),)
        return self.source.at_cell(message, int(self.numbers[row]), *heading)

    def at_rows(self, messages: Column, position: int | None = None) -> list[Problem]:
        """Like mistakes, from a column with a message for each row that has one.

        In a file they are one line with a count.
        """
        rows = np.flatnonzero(messages.where(bool))
        shown = rows[: MOST_INLINE_PROBLEMS if self.source.is_inline else 1]
        more = self._more(rows[len(shown) :], position)
        return [self.at_row(n, messages[n] + more * int(n == shown[-1]), position) for n in shown]

    def rows_named(self, rows: IndexArray) -> str:
        numbers = listed(map(str, self.numbers[rows[:6]]))
        return f"row{'s' * (len(rows) > 1)} {numbers}{', ...' * (len(rows) > 6)}"

    def _more(self, rows: IndexArray, position: int | None) -> str:
        if not len(rows):
            return ""
        cells = () if position is None else self.cells[position].take(rows).distinct
        examples = ", ".join(quoted(label(cell)) for cell in cells[:12])
        detail = self.rows_named(rows) + (f": {examples}" if examples else "")
        return f" Likewise {counted(len(rows), 'more row')} ({detail})."
