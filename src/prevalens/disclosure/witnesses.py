"""A proof that no withheld count is fixed, however many breakdowns are set against each other.

A witness is another set of results with the same published figures, and a different value for the
count. Ours differ from the truth by one positive, moved from one cell to another, added or taken
away. Where there is none, the ranges are widened until there is (Cox 1980 does this for two-way
tables, by cycles).
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from heapq import nlargest

from prevalens.disclosure.margins import CrossCell, Margin
from prevalens.disclosure.rules import BoundedCount

Move = dict[Margin, int]
"""The published counts that would change, each by 1 or -1."""

_PARTNERS = 100
"""How many of each margin's cells are tried as the other end of a move."""


def unfix(
    cells: Sequence[CrossCell], figures: dict[Margin, BoundedCount], settled: Collection[Margin]
) -> None:
    """Widens `figures`, other than the `settled` ones, until each range has a witness."""
    members: dict[Margin, list[CrossCell]] = defaultdict(list)
    for cell in cells:
        for margin in cell.margins:
            members[margin].append(cell)
    partners = {
        margin: nlargest(_PARTNERS, own, key=lambda cell: cell.tested)
        for margin, own in members.items()
    }
    witnessed: set[Margin] = set()
    for margin in members:
        if margin in witnessed or not figures[margin].is_withheld:
            continue
        own = [cell for cell in members[margin] if cell.positive][:_PARTNERS] + partners[margin]
        if move := _cheapest(margin, _moves(margin, own, partners), figures, settled):
            _allow(move, margin, figures)
            witnessed.update(move)


def _moves(
    margin: Margin, own: Sequence[CrossCell], partners: dict[Margin, list[CrossCell]]
) -> Iterator[Move]:
    """Ways to change this margin by one, starting with the cells that have most in common."""
    for cell in own:
        for step in (step for step in (1, -1) if _can_change(cell, step)):
            yield dict.fromkeys(cell.margins, step)
            for shared in reversed(cell.margins):
                for other in partners[shared]:
                    if _can_change(other, -step) and margin not in other.margins:
                        apart = [(a, b) for a, b in zip(cell.margins, other.margins) if a != b]
                        yield {a: step for a, _ in apart} | {b: -step for _, b in apart}


def _can_change(cell: CrossCell, step: int) -> bool:
    return 0 <= cell.positive + step <= cell.tested


def _cheapest(
    margin: Margin,
    moves: Iterator[Move],
    figures: dict[Margin, BoundedCount],
    settled: Collection[Margin],
) -> Move | None:
    """One that is already allowed, or else that withholds the fewest counts, and the largest."""
    best, least = None, None
    for move in moves:
        blocked = [
            each
            for each, step in move.items()
            if not figures[each].low <= figures[each].positive + step <= figures[each].high
        ]
        if not blocked:
            return move
        if any(each in settled for each in blocked):
            continue
        shown = [figures[each].positive for each in blocked if not figures[each].is_withheld]
        cost = margin in blocked, len(shown), len(blocked), -min(shown, default=0)
        if least is None or cost < least:
            best, least = move, cost
    return best


def _allow(move: Move, margin: Margin, figures: dict[Margin, BoundedCount]) -> None:
    """Each count that blocks the move gets as much room as `margin` has, in step with it."""
    own = figures[margin]
    room = own.low - own.positive, own.high - own.positive, move[margin]
    for each, step in move.items():
        figure = figures[each]
        if not figure.low <= figure.positive + step <= figure.high:
            ends = [figure.positive + step * move[margin] * offset for offset in room]
            figures[each] = figure.widened(min(ends), max(ends))
