"""What one question adds to a report."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from prevalens.findings import CLOSE_CALL, Finding, Urgency
from prevalens.questions.headline import Headline
from prevalens.report.document import Block, Figure, Item, KeyFigure, Paragraph, Section, Table
from prevalens.report.phrasebook import Phrasebook, join

MOST_POINTS = 5
_MOST_IN_A_RUN = 4


class Rank(IntEnum):
    """The order of the main points, and of the claims to a key figure or a briefing's picture."""

    FAILED_CHECK = auto()
    ACTION = auto()
    HEAD_COUNT = auto()
    ESTIMATE = auto()
    CHANGE = auto()
    EXTRA = auto()
    CAVEAT = auto()


@dataclass(frozen=True)
class Part:
    """`facts` are lines of the briefing's key table, and `tables` follow it with their notes."""

    rank: Rank
    section: Section | None = None
    points: Sequence[Item] = ()
    key_figure: KeyFigure | None = None
    picture: Figure | None = None
    facts: Sequence[tuple[str, str]] = ()
    tables: Sequence[Table | Paragraph] = ()
    opening: Figure | None = None
    """A figure with first claim to stand under the main points. Failing one, a picture does."""
    grounds: int = 0
    """How many of the last `points` only qualify the call before them."""
    is_claim: bool = False
    """Whether its key figure, and not the estimate, stands for the report in the index."""

    @property
    def calls(self) -> Sequence[Item]:
        return self.points[: len(self.points) - self.grounds]


def finding(
    name: str,
    topic: str,
    point: Item,
    blocks: Sequence[Block],
    say: Phrasebook,
    folded: bool = False,
) -> Section:
    """A section that has a main point's opening sentence as its heading."""
    return Section(name, topic, say.clause(point.lead), blocks, folded=folded)


def called(found: Finding, point: Item) -> Item:
    """The main point of a call, marked so that no summary can drop or soften it."""
    return replace(point, urgency=found.urgency, close_call=CLOSE_CALL in found.warnings)


def caution(warning: str, say: Phrasebook, headline: Headline | None = None) -> str:
    """A warning in a few words. With no `headline`, in words that suit any report."""
    is_saturated = bool(headline and headline.has_enough)
    is_few = not headline or (headline.has_tests and headline.is_few)
    return say(f"check.{warning}.short", tested=is_saturated, few=is_few)


def squeezed(points: list[Item], room: int, say: Phrasebook) -> list[Item]:
    """Points that do not fit share the last place, by their opening sentences alone.

    A long run is cut short, but never of a warning or a call to action.
    """
    last = max(room, 1) - 1
    if len(points) <= last + 1:
        return points
    first, *rest = points[last:]
    pressing = [i for i, one in enumerate(rest, 1) if one.warning or one.urgency is Urgency.ACTION]
    kept = max([_MOST_IN_A_RUN, *pressing])
    leads = [_lead(point, say) for point in rest]
    if len(rest) - kept >= 2:
        leads[kept:] = [say("main.more", n=len(rest) - kept)]
    return [*points[:last], replace(first, lead=_lead(first, say), text=join(leads))]


def _lead(point: Item, say: Phrasebook) -> str:
    """Standing alone, it must still say if it is a close call."""
    clause = say("main.verdict", verdict=say.clause(point.lead), close=True)
    return say("text.sentence", clause=clause) if point.close_call else point.lead
