"""An edition's list of contents, and one report's place in it."""

import datetime
from dataclasses import dataclass

from prevalens.editions.snapshot import Stored

FORMAT = 1


class EditionEntry(Stored):
    """A report's fingerprint, and its line in the index in the words that were published."""

    fingerprint: str
    date: str
    figure: str
    figure_label: str
    verdicts: tuple[str, ...]


class EditionContents(Stored):
    format: int
    released: datetime.date
    reports: dict[str, EditionEntry]
    files: dict[str, str]
    """The hash of every other file in the edition."""


@dataclass(frozen=True)
class EarlierReport:
    """A report as one edition has it."""

    number: int
    released: datetime.date
    entry: EditionEntry
    downloads: dict[str, str]
    """By format, the name that each of its files has in the site, beside the current page."""
