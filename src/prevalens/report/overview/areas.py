"""The areas of a Collection, in order and in words."""

from collections.abc import Iterable, Sequence

from prevalens.collection.member import Member
from prevalens.findings import Finding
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


def named(area: Member, say: Phrasebook, finding: Finding | None = None) -> str:
    """With the warnings on its page, and any on this finding."""
    warnings = dict.fromkeys([*area.warnings, *(finding.warnings if finding else ())])
    return say.aside(area.name, cautions(warnings, say))


def names(areas: Sequence[Member], say: Phrasebook) -> str:
    return say.listing([area.name for area in areas])


def cautions(warnings: Iterable[str], say: Phrasebook) -> str:
    """To go within a sentence."""
    return say.series(say("overview.fault", fault=caution(one, say)) for one in warnings)
