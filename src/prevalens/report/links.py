"""Where the reports under a summary are."""

from collections.abc import Mapping

Links = Mapping[tuple[str, ...], str]
"""Relative URLs by the path to each report: its condition, if any, then its column and area."""


def within(links: Links, *path: str) -> Links:
    return {key[len(path) :]: url for key, url in links.items() if key[: len(path)] == path}


def by_area(links: Links, column: str | None) -> dict[str, str]:
    return {key[1]: url for key, url in links.items() if len(key) == 2 and key[0] == column}
