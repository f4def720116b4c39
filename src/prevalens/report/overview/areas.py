"""The areas of a split scenario, as its results document holds them."""

from collections.abc import Mapping, Sequence
from typing import Any

from prevalens.report.numbers import Rounded
from prevalens.report.phrasebook import Phrasebook

Area = Mapping[str, Any]
"""One of the document's `splits`."""


def is_current(area: Area) -> bool:
    """Whether it has results to show: not withheld, and not missing the latest round."""
    return "counts" in area


def highest_first(areas: Sequence[Area]) -> list[Area]:
    return sorted(filter(is_current, areas), key=lambda area: -area["prevalence"]["median"])


def rounded(area: Area, say: Phrasebook, fine: bool = False) -> Rounded:
    found = area["prevalence"]
    error = found.get("error", 0)
    return say.range(found.get("estimate"), found["lower"], found["upper"], error, fine)


def names(areas: Sequence[Area], say: Phrasebook) -> str:
    return say.listing([area["name"] for area in areas])


def faults(areas: Sequence[Area], say: Phrasebook) -> str:
    """The checks that any of them failed."""
    checks = sorted({check for area in areas for check in area.get("failed_checks", [])})
    found = (say(f"check.{check}.short", tested=True) for check in checks)
    return say.series(say("overview.fault", fault=fault) for fault in found)
