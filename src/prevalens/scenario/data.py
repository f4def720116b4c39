"""Test results and population tables, once they have been read."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from prevalens.scenario.design import Drawn, Weights
from prevalens.scenario.ranges import Count

Period = Literal["day", "week", "month", "quarter", "year"]
Weeks = Literal["iso", "mmwr"]


Levels = tuple[str, ...]
"""A label for each of some grouping columns."""


class Row(NamedTuple):
    """Tests that share a round, a pool size and a level of each of `Data.columns`."""

    round: int
    tested: int
    positive: Count
    """A range only once `disclosure` has made it one."""
    pool_size: int = 1
    levels: Levels = ()
    day: int = 0
    """How far its date is into the round's period. A line list has it only if `Data.unfinished`."""
    weights: Weights | None = None


Rows = tuple[Row, ...]


class Round(NamedTuple):
    """The facts from which a report names a round in its own language."""

    name: str
    """The same in every language, for the results document and `compare`."""
    date: datetime.date | None = None
    """The first day of the `unit`, except that weekly dates keep their own weekday."""
    unit: Period | None = None
    written: str | None = None
    """The user's own name for it."""
    number: int | None = None
    """Its place among unnamed rounds, or a week's number where its first day is not known."""


@dataclass(frozen=True)
class Account:
    """What became of every row: read = used + filtered + ignored + repeats + totals."""

    read: int = 0
    used: int = 0
    filtered: int = 0
    ignored: int = 0
    repeats: int = 0
    totals: int = 0


@dataclass(frozen=True)
class Data:
    """The `rounds` table.

    A table of counts keeps its rows apart, and keeps spare label columns, so that a check can
    find a cluster that was left out. A line list is added up over the columns that the scenario
    uses, and holds no others.
    """

    rounds: tuple[Round, ...] = ()
    rows: tuple[Row, ...] = ()
    columns: tuple[str, ...] = ()
    last_date: datetime.date | None = None
    """The latest date as written, before `period` pooled it."""
    unfinished: bool = False
    """Whether the dates stop before the last period is as complete as earlier ones."""
    missed: Round | None = None
    """The latest round of all areas, if this area has no results for it."""
    unlike: tuple[int, ...] = ()
    """In a total, the rounds that differ from the latest mostly by their mix of areas."""
    has_shifted: bool = False
    """In a total, whether an area that joined or dropped out has lately moved it."""
    line_list: bool = False
    account: Account = Account()
    frame: tuple[Drawn, ...] = ()
    """With weights, strata or clusters, every unit that was drawn, even if none of it is used."""
    orders: tuple[tuple[str, ...], ...] = ()
    """For each of the first columns, its levels if they have an order of their own, as bands do."""
    reading: str = field(default="", compare=False)
    """Any options that chose the rows and what counts as positive, to tell when they change."""

    def in_order(self, column: str, levels: Iterable[str]) -> list[str]:
        """Levels that have no place in the column's order stay as they are, at the end."""
        order = dict(zip(self.columns, self.orders)).get(column, ())
        places = {level: place for place, level in enumerate(order)}
        return sorted(levels, key=lambda level: places.get(level, len(places)))


class PopulationCell(NamedTuple):
    levels: Levels
    size: float


@dataclass(frozen=True)
class Population:
    """A population table, added up over the columns that the scenario models or splits by."""

    columns: tuple[str, ...]
    cells: tuple[PopulationCell, ...]
