"""Which areas' changes stand out, allowing for how many are compared."""

from collections.abc import Sequence
from dataclasses import replace
from math import erfc, sqrt

from prevalens.collection.member import Member
from prevalens.inference.classical import holm

FALSE_ALARM = 0.05
"""The chance of flagging any change, when no area has changed."""


def with_flags(members: Sequence[Member]) -> list[Member]:
    """With each one's `flag` and `course`, by Holm's method."""
    judged = {member.name: member for member in members}
    is_alone = len(members) == 1
    current = [member for member in members if member.can_be_judged and member.has_latest]
    changes = [(member, member.change) for member in current if member.change]
    flagged = holm([change.p_value for _, change in changes], FALSE_ALARM)
    for (member, change), is_flagged in zip(changes, flagged):
        flag = change.direction * (is_flagged and change.direction == change.counts_direction)
        course = None if member.trend else change.direction * (1 + bool(flag or is_alone))
        judged[member.name] = replace(member, flag=flag, course=course)
    moves = [(m.name, m.trend.movement) for m in current if m.trend and m.trend.movement]
    tails = [_normal_tails(move.difference.mean, move.difference.sd) for _, move in moves]
    for (name, movement), is_flagged in zip(moves, holm(tails, FALSE_ALARM)):
        stands_out = is_flagged or is_alone
        judged[name] = replace(judged[name], course=movement.direction * (1 + stands_out))
    return list(judged.values())


def _normal_tails(mean: float, sd: float) -> float:
    """Draws say little of so far a tail, so a difference is taken to be normal."""
    return erfc(abs(mean) / max(sd, 1e-300) / sqrt(2))
