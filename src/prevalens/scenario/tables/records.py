"""A table whose cells have been understood."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import Any, Self

import numpy as np

from prevalens.scenario.tables.column import Column, Mask
from prevalens.scenario.tables.table import InputTable, Reason


@dataclass(frozen=True, eq=False)
class Records:
    """Each column runs beside the rows of `table`. A line list's rows are each one tested."""

    table: InputTable
    tested: Column
    positive: Column
    pool_size: Column
    dates: Column | None = None
    """Each row's own `When`, before any period pools it."""
    names: Column | None = None
    """What each row calls its round."""
    weights: Column | None = None
    """The design weight of each of the row's individuals."""
    groups: Mapping[str, Column] = field(default_factory=dict)
    """The levels of each grouping column, by its folded name."""

    def __len__(self) -> int:
        return len(self.table)

    def keep(self, wanted: Mask, reason: Reason) -> Self:
        """Without the other rows, in the table and in every column."""
        if wanted.all():
            return self

        def kept(value: Any) -> Any:
            if isinstance(value, Mapping):
                return {name: kept(column) for name, column in value.items()}
            return value.take(wanted) if isinstance(value, Column) else value

        columns: dict[str, Any] = {
            each.name: kept(getattr(self, each.name)) for each in fields(self)
        }
        return replace(replace(self, **columns), table=self.table.keep(wanted, reason))

    def complete(self) -> Self:
        """Without the rows in which a cell was skipped."""
        values = (*(getattr(self, each.name) for each in fields(self)), *self.groups.values())
        wanted = np.ones(len(self), bool)
        for column in values:
            if isinstance(column, Column) and None in column.distinct:
                wanted &= column.where(lambda value: value is not None)
        return self.keep(wanted, "ignored")

    def noting(self, message: str) -> Self:
        return replace(self, table=self.table.noting(message))
