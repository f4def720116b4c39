"""The areas of a Collection, in order and in words."""

from collections.abc import Iterable, Sequence

from prevalens.collection.member import Member
from prevalens.findings import Finding
from prevalens.questions.unfinished import UNFINISHED
from prevalens.report.phrasebook import Phrasebook
from prevalens.report.sections.part import caution

MOST_NAMED = 25
"""In one sentence that calls for action. The table has them all."""


def highest_first(areas: Iterable[Member]) -> list[Member]:
    """Those that can be ranked, by the figure that is printed."""
    return sorted((area for area in areas if area.can_be_judged), key=order, reverse=True)


def order(area: Member) -> float:
    """One with only a lower limit may be higher than any other, and the reverse."""
    found = area.estimate
    if found.quoted is not None:
        return found.quoted
    return 1 + found.lower if area.estimate.bound == "lower" else found.upper - 1


def named(area: Member, say: Phrasebook) -> str:
    """With the warnings on its page."""
    return say.aside(area.name, cautions(area.warnings, say))


def listed(found: Sequence[tuple[Member, Finding | None]], say: Phrasebook, most: int = 6) -> str:
    """Each with its page's warnings and its finding's. An unfinished round is said once for all."""
    each, is_unfinished = [], False
    for area, finding in found:
        warnings = dict.fromkeys([*area.warnings, *(finding.warnings if finding else ())])
        is_unfinished |= UNFINISHED in warnings
        own = (one for one in warnings if one != UNFINISHED)
        each.append(say.aside(area.name, cautions(own, say)))
    shared = cautions([UNFINISHED] if is_unfinished else [], say)
    return say.aside(say.listing(each, most), shared)


def names(areas: Sequence[Member], say: Phrasebook) -> str:
    return say.listing([area.name for area in areas])


def cautions(warnings: Iterable[str], say: Phrasebook) -> str:
    """To go within a sentence."""
    return say.series(say("overview.fault", fault=caution(one, say)) for one in warnings)
