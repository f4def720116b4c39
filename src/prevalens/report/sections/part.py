"""What one question adds to a report."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from prevalens.report.document import Figure, Item, KeyFigure, Section


class Rank(IntEnum):
    """The order of the main points, and of the claims to a key figure or a briefing's picture."""

    FAILED_CHECK = auto()
    HEAD_COUNT = auto()
    ACTION = auto()
    ESTIMATE = auto()
    CHANGE = auto()
    EXTRA = auto()
    CAVEAT = auto()


@dataclass(frozen=True)
class Part:
    """`facts` are lines of the briefing's key table; `verdicts` go to the index."""

    rank: Rank
    section: Section | None = None
    points: Sequence[Item] = ()
    key_figure: KeyFigure | None = None
    picture: Figure | None = None
    facts: Sequence[tuple[str, str]] = ()
    verdicts: Sequence[str] = ()
