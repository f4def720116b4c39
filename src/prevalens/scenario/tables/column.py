"""A column that is worked on once for each distinct value, however many rows it has."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Mask = NDArray[np.bool_]
IndexArray = NDArray[np.integer[Any]]


@dataclass(frozen=True, eq=False)
class Column:
    """Row `n` holds `distinct[codes[n]]`."""

    codes: IndexArray
    distinct: Sequence[Any]
    """Each value that some row holds, once, in order of first appearance."""

    @staticmethod
    def of(cells: Iterable[Any]) -> "Column":
        first_row: dict[Any, int] = {}
        rows = np.fromiter(map(first_row.setdefault, cells, count()), np.int32)
        numbers = np.cumsum(rows == np.arange(len(rows)), dtype=np.int32) - 1
        return Column(numbers[rows], list(first_row))

    @staticmethod
    def constant(value: object, rows: int) -> "Column":
        return Column(np.zeros(rows, np.int32), [value][:rows])

    @staticmethod
    def stacked(parts: Sequence["Column"], merge: bool = True) -> "Column":
        """One column under another. Unless they `merge`, a value may be in `distinct` twice."""
        starts = np.cumsum([0, *(len(part.distinct) for part in parts)])
        if parts and not merge:
            rows = np.concatenate([part.codes + start for start, part in zip(starts, parts)])
            return Column(rows, list(chain.from_iterable(part.distinct for part in parts)))
        values = np.fromiter(chain.from_iterable(part.distinct for part in parts), object)
        # For a million identifiers, sorting their hashes is far quicker than filling a dict.
        numbers, firsts = renumbered(np.fromiter(map(hash, values), np.int64), 1 << 64)
        every = Column(numbers, values[firsts].tolist())
        if (values[firsts[numbers]] != values).any():
            every = Column.of(values)
        codes = [every.codes[start:][part.codes] for start, part in zip(starts, parts)]
        return Column(np.concatenate([every.codes[:0], *codes]), every.distinct)

    @staticmethod
    def zipped(*columns: "Column") -> "Column":
        """Columns side by side, as one column of tuples."""
        codes, firsts = combinations(*columns)
        return Column(codes, list(zip(*(column.at(firsts) for column in columns))))

    def __len__(self) -> int:
        return len(self.codes)

    def __iter__(self) -> Iterator[Any]:
        return map(self.distinct.__getitem__, self.codes.tolist())

    def __getitem__(self, row: int) -> Any:
        return self.distinct[self.codes[row]]

    def at(self, rows: IndexArray) -> list[Any]:
        return [self.distinct[code] for code in self.codes[rows].tolist()]

    def array(self, kind: DTypeLike = np.int64) -> NDArray[Any]:
        return np.array(self.distinct, kind)[self.codes]

    def map(self, function: Callable[[Any], Any]) -> "Column":
        return self.recoded(map(function, self.distinct))

    def recoded(self, values: Iterable[Any]) -> "Column":
        """With these values in place of `distinct`."""
        new = Column.of(values)
        merged = len(new.distinct) < len(self.distinct)
        return Column(new.codes[self.codes] if merged else self.codes, new.distinct)

    def where(self, test: Callable[[Any], object]) -> Mask:
        return np.array([bool(test(value)) for value in self.distinct], bool)[self.codes]

    def take(self, rows: Mask | IndexArray) -> "Column":
        old = self.codes[rows]
        if len(self.distinct) == 1:
            return Column.constant(self.distinct[0], len(old))
        codes, firsts = renumbered(old, len(self.distinct))
        return Column(codes, [self.distinct[code] for code in old[firsts].tolist()])


def renumbered(keys: IndexArray, size: int) -> tuple[IndexArray, IndexArray]:
    """Keys below `size`, numbered in order of first appearance, and the row where each appears."""
    if size > max(2 * len(keys), 1 << 16):
        distinct, keys = np.unique(keys, return_inverse=True)
        size = len(distinct)
    firsts = np.full(size, len(keys), np.int32)
    np.minimum.at(firsts, keys, np.arange(len(keys), dtype=np.int32))
    firsts = np.sort(firsts[firsts < len(keys)])
    numbers = np.empty(size, np.int32)
    numbers[keys[firsts]] = np.arange(len(firsts))
    return numbers[keys], firsts


def combinations(first: Column, *others: Column) -> tuple[IndexArray, IndexArray]:
    """A number for each row's combination of values, and the row where each first appears."""
    codes, firsts = renumbered(first.codes, len(first.distinct))
    for column in others:
        if (width := len(column.distinct)) > 1:
            codes, firsts = renumbered(codes * np.int64(width) + column.codes, len(firsts) * width)
    return codes, firsts


def sums(codes: IndexArray, column: Column) -> NDArray[np.int64]:
    """A column of counts, added up over the rows that share a code."""
    return np.bincount(codes, column.array(float)).astype(np.int64)
