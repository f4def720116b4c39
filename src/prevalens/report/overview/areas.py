"""The areas of a Collection, in order and in words."""

from collections.abc import Sequence

from prevalens.collection import Member
from prevalens.report.phrasebook import Phrasebook


def highest_first(areas: Sequence[Member]) -> list[Member]:
    """Those that have results to show."""
    return sorted((area for area in areas if area.counts), key=lambda area: -area.estimate.median)


def names(areas: Sequence[Member], say: Phrasebook) -> str:
    return say.listing([area.name for area in areas])


def faults(areas: Sequence[Member], say: Phrasebook) -> str:
    """The checks that any of them failed."""
    checks = sorted({check for area in areas for check in area.failed_checks})
    found = (say(f"check.{check}.short", tested=True) for check in checks)
    return say.series(say("overview.fault", fault=fault) for fault in found)
