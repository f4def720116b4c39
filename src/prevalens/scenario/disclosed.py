"""What was done to a scenario's counts so that they may be published."""

from collections.abc import Mapping
from dataclasses import dataclass

from prevalens.scenario.data import Round, Row
from prevalens.scenario.tally import Counts, total


@dataclass(frozen=True)
class ShownCounts:
    """The counts that may be printed, where a model with groups is fitted to the true ones."""

    total: Row
    rounds: tuple[Row, ...]
    """Each added up into one row, with no levels."""
    groups: Mapping[str, Mapping[str, Counts]]
    """By column and level. Under `separate` or `trend` they are the latest round's."""
    blank_rows: tuple[Row, ...] = ()
    """Where the count behind `groups` is a range, its rows with no results or weights."""

    @property
    def withholds(self) -> bool:
        levels = (counts for column in self.groups.values() for counts in column.values())
        return total([self.total, *self.rounds, *levels]).is_range


@dataclass(frozen=True)
class Disclosure:
    merged: tuple[Round, ...] = ()
    """Rounds with results that were too few to stand alone, and are counted in a later one."""
    waiting: tuple[Round, ...] = ()
    """Rounds with results that are still too few, and are counted nowhere."""
    shown: ShownCounts | None = None
    """None where the rows themselves hold nothing but what may be printed."""
