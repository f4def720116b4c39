"""The rows of a text file or workbook, before anything is known about their meaning."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from prevalens.scenario.tables.column import Column, IndexArray

Cells = Sequence[object]


class RowBlock(Protocol):
    """Some rows. A cell past the end of its row is blank."""

    def __len__(self) -> int: ...

    @property
    def widths(self) -> IndexArray: ...

    @property
    def fault(self) -> str | None:
        """Why the rows cannot be trusted, if they turn out to be the table."""

    def row(self, n: int) -> Cells: ...

    def column(self, position: int) -> Column: ...

    def take(self, rows: IndexArray) -> "RowBlock": ...


class Sheet(NamedTuple):
    """One way of seeing a file as rows: a workbook's sheet, or text cut at one separator."""

    blocks: Iterator[RowBlock]
    name: str | None = None
    separator: str | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class CellBlock:
    """Rows that a library has already cut into cells, all of one width."""

    rows: Sequence[Cells]
    fault: str | None = None

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def widths(self) -> IndexArray:
        return np.fromiter(map(len, self.rows), int)

    def row(self, n: int) -> Cells:
        return self.rows[n]

    def column(self, position: int) -> Column:
        return Column.of(row[position] for row in self.rows)

    def take(self, rows: IndexArray) -> "CellBlock":
        return CellBlock([self.rows[n] for n in rows.tolist()])
