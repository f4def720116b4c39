"""A column that is worked on once for each distinct value, however many rows it has."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Self


@dataclass(frozen=True)
class Column:
    cells: list[Any]
    """As written. Columns made by `map` share this list."""
    meanings: dict[Any, Any]
    """What each distinct cell stands for, in order of first appearance."""

    @classmethod
    def of(cls, cells: Iterable[Any]) -> Self:
        every = list(cells)
        return cls(every, {cell: cell for cell in dict.fromkeys(every)})

    def __len__(self) -> int:
        return len(self.cells)

    def __iter__(self) -> Iterator[Any]:
        return map(self.meanings.__getitem__, self.cells)

    def __getitem__(self, row: int) -> Any:
        return self.meanings[self.cells[row]]

    @property
    def distinct(self) -> list[Any]:
        return list(dict.fromkeys(self.meanings.values()))

    def map(self, function: Callable[[Any], Any]) -> "Column":
        results = {value: function(value) for value in self.distinct}
        return Column(self.cells, {cell: results[value] for cell, value in self.meanings.items()})

    def rows_where(self, test: Callable[[Any], object]) -> list[int]:
        passed = self.map(test)
        return [row for row, found in enumerate(passed) if found] if any(passed.distinct) else []
