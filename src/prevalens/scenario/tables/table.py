"""A table held by columns, which knows where each row came from and what became of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, compress
from operator import indexOf
from pathlib import Path
from typing import Any, NoReturn

from prevalens.problems import InputError, Key, Problem
from prevalens.scenario.data import Account
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import counted, listed, quoted
from prevalens.scenario.tables.cells import Incomplete, label
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.options import TableFile

MOST_INLINE_PROBLEMS = 10
MOST_WRONG_VALUES = 10_000


@dataclass
class Table:
    origin: Origin
    key: str
    """The scenario's key for this table."""
    options: TableFile
    path: Path | None = None
    """None for inline rows."""
    sheet: str | None = None
    separator: str | None = None
    headings: list[str] = field(default_factory=list)
    found: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The positions in `headings` of each column that the scenario asks for, by folded name."""
    form: tuple[str, ...] = ()
    """The columns that make it the kind of table that it is, such as tested and positive."""
    filtered: dict[str, int] = field(default_factory=dict)
    """The position of each column under `where`, `exclude` or `bands`, by name as typed."""
    cells: dict[int, Column] = field(default_factory=dict)
    """The columns as written, by position."""
    values: dict[str, Column] = field(default_factory=dict)
    """The columns that have been understood; None marks a cell that could not be.

    Names made up along the way, here and in `found`, have a capital, which no folded name has.
    """
    people: list[Any] = field(default_factory=list)
    """The `person` column, kept apart because nearly all its values are distinct."""
    numbers: Sequence[int] = ()
    """Each row's number in its spreadsheet, or its index among inline rows."""
    dropped: Counter[str] = field(default_factory=Counter)
    problems: list[Problem] = field(default_factory=list)
    set_aside: list[Problem] = field(default_factory=list)
    """Mistakes that do not stop the reading, so that others can be listed with them."""
    notes: list[str] = field(default_factory=list)

    def __len__(self) -> int:
        return len(self.numbers)

    @property
    def account(self) -> Account:
        return Account(len(self) + self.dropped.total(), len(self), **self.dropped)

    @property
    def remarks(self) -> list[str]:
        """The notes, and the account of the rows if any were dropped."""
        if not self.dropped:
            return self.notes
        dropped = (f"{number:,} {reason}" for reason, number in self.dropped.items())
        read = counted(self.account.read, "row")
        return [*self.notes, f"{self.name}: {read} read: {len(self):,} used, {', '.join(dropped)}."]

    @property
    def is_line_list(self) -> bool:
        return "result" in self.form

    @property
    def unused(self) -> list[str]:
        return [self.headings[n] for n in self.spare if n not in self.filtered.values()]

    @property
    def spare(self) -> list[int]:
        """The positions of the columns that are not read, though they may be filtered on."""
        asked = {position for positions in self.found.values() for position in positions}
        return [n for n, heading in enumerate(self.headings) if heading and n not in asked]

    def keep(self, wanted: Column | list[bool], reason: str) -> None:
        """Drop the other rows, and count them under one of `Account`'s reasons."""
        if all(wanted.distinct if isinstance(wanted, Column) else wanted):
            return
        mask, before = list(wanted), len(self)
        shared = {id(c.cells): c.cells for c in (*self.cells.values(), *self.values.values())}
        left = {key: Column.of(compress(cells, mask)) for key, cells in shared.items()}

        def kept(column: Column) -> Column:
            return left[id(column.cells)].map(column.meanings.__getitem__)

        self.cells = {position: kept(column) for position, column in self.cells.items()}
        self.values = {name: kept(column) for name, column in self.values.items()}
        self.people = list(compress(self.people, mask))
        self.numbers = list(compress(self.numbers, mask))
        self.dropped[reason] += before - len(self)

    def parse(self, position: int, reader: Callable[[Any], Any]) -> Column:
        """A column through `reader`, with None for each cell that it refuses."""
        wrong: dict[Any, str] = {}
        missing: dict[Any, str] = {}
        skip = ' Or add "skip_incomplete: true" to drop and count such rows.' if self.path else ""

        refused = (wrong,) if self.options.skip_incomplete else (wrong, missing)

        def read(cell: Any) -> Any:
            if sum(map(len, refused)) > MOST_WRONG_VALUES:
                first, message = next(chain(*(each.items() for each in refused)))
                self.refuse_column(position, first, message)
            try:
                return reader(cell)
            except Incomplete as error:
                missing[cell] = f"{error}{skip}"
            except ValueError as error:
                wrong[cell] = str(error)
            return None

        column = self.cells[position]
        parsed = column.map(read)
        for faults in refused:
            self.refuse({n: faults[column[n]] for n in column.rows_where(faults.get)}, position)
        return parsed

    def parse_sum(self, name: str, reader: Callable[[Any], Any]) -> Column:
        """A column of numbers, or the sum of the columns that are listed for it."""
        first, *others = (self.parse(position, reader) for position in self.found[name])
        if not others:
            return first
        return Column.of(None if None in row else sum(row) for row in zip(first, *others))

    def drop_unread(self) -> None:
        """Drop the rows with a cell that `parse` skipped."""
        for name in self.values:
            self.keep(self.values[name].map(lambda value: value is not None), "ignored")

    def refuse(self, faults: dict[int, str], position: int | None = None) -> None:
        """Report like mistakes, by row index: in a file, as one line with a count."""
        rows = list(faults)
        shown = rows[: 1 if self.path else MOST_INLINE_PROBLEMS]
        for n in shown:
            more = self._more(rows[len(shown) :], position) if n == shown[-1] else ""
            self.problems.append(self._problem(self.numbers[n], position, faults[n] + more))

    def refuse_key(self, key: Key, message: str) -> None:
        """Report a mistake at one of the scenario's own keys."""
        self.problems.append(self.origin.problem(key, message))

    def refuse_column(self, position: int, cell: object, message: str) -> NoReturn:
        """Give up on a column in which a great many values are wrong, as `cell` is."""
        row = indexOf(self.cells[position], cell)
        more = "Likewise thousands more rows. Check that this is the right column."
        self.refuse({row: f"{message} {more}"}, position)
        raise InputError([*self.set_aside, *self.problems])

    def set_aside_key(self, key: Key, message: str) -> None:
        self.set_aside.append(self.origin.problem(key, message))

    def note(self, message: str) -> None:
        self.notes.append(f"{self.name}: {message}")

    def check(self, last: bool = False) -> None:
        if self.problems or (last and self.set_aside):
            raise InputError([*self.set_aside, *self.problems])

    @property
    def name(self) -> str:
        if self.path is None:
            return f'"{self.key}"'
        return f'{self.path.name}, sheet "{self.sheet}"' if self.sheet else self.path.name

    def rows_named(self, rows: Sequence[int]) -> str:
        numbers = listed((str(self.numbers[n] + (self.path is None)) for n in rows[:6]), most=6)
        return f"row{'s' * (len(rows) > 1)} {numbers}{', ...' * (len(rows) > 6)}"

    def _more(self, rows: list[int], position: int | None) -> str:
        if not rows:
            return ""
        cells = dict.fromkeys(self.cells[position][n] for n in rows) if position is not None else {}
        examples = ", ".join(quoted(label(cell)) for cell in list(cells)[:12])
        detail = self.rows_named(rows) + (f": {examples}" if examples else "")
        return f" Likewise {counted(len(rows), 'more row')} ({detail})."

    def _problem(self, number: int, position: int | None, message: str) -> Problem:
        heading = () if position is None else (self.headings[position],)
        if self.path is None:
            return self.origin.problem((self.key, number, *heading), message)
        sheet = [f'sheet "{self.sheet}"'] if self.sheet else []
        place = [*sheet, f"row {number}", *(f"column {quoted(each)}" for each in heading if each)]
        return Problem(message, str(self.path), key=", ".join(place))
