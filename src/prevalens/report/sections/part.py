"""What one question adds to a report."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from prevalens.report.document import Block, Figure, Item, KeyFigure, Section
from prevalens.report.phrasebook import Phrasebook, join

MOST_POINTS = 5
_MOST_IN_A_RUN = 4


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


def finding(
    name: str, topic: str, point: Item, blocks: Sequence[Block], say: Phrasebook
) -> Section:
    """A section that has a main point's opening sentence as its heading."""
    return Section(name, topic, say.clause(point.lead), blocks)


def verdict(point: Item, say: Phrasebook, is_close: bool = False) -> str:
    return say("main.verdict", verdict=say.clause(point.lead), close=is_close)


def shortened(sentences: list[str], say: Phrasebook) -> list[str]:
    """A long run of findings, cut short with a count of the rest."""
    more = len(sentences) - _MOST_IN_A_RUN
    return sentences if more < 2 else [*sentences[:_MOST_IN_A_RUN], say("main.more", n=more)]


def squeezed(points: list[Item], room: int, say: Phrasebook) -> list[Item]:
    """Points that do not fit share the last place, by their opening sentences alone."""
    last = max(room, 1) - 1
    if len(points) <= last + 1:
        return points
    first, *rest = (point.lead for point in points[last:])
    return [*points[:last], Item(first, join(shortened(rest, say)), points[last].warning)]
