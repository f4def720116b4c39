"""Measuring and fitting text.

Room is always left for the largest type, which a phone gets, in the widest font. Elsewhere the
same text is smaller about the same anchor, so what fits here fits everywhere.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from prevalens.report.charts.fonts import advance

LARGEST = 15.0
USUAL = 10.5
LEADING = 1.15
LINE = LARGEST * LEADING

Lines = tuple[str, ...]

_NOT_XML = re.compile("[\x00-\x08\x0e-\x1b\ud800-\udfff\ufffe\uffff]")
_BREAKING_SPACES = re.compile(r"[^\S\u00a0\u202f]+")


def plain(text: str) -> str:
    """The text on one line, without the control characters that XML forbids."""
    return _BREAKING_SPACES.sub(" ", _NOT_XML.sub("", text)).strip()


@lru_cache(maxsize=4096)
def width(text: str) -> float:
    return LARGEST * sum(map(advance, text))


def widest(lines: Sequence[str]) -> float:
    return max(map(width, lines), default=0.0)


@lru_cache(maxsize=4096)
def wrap(text: str, room: float, most: int = 1) -> Lines:
    """The text in at most `most` lines, none wider than `room`.

    What does not fit is cut from the middle of the last line, between words if it can be, as long
    names often differ only at their ends.
    """
    rest = plain(text)
    lines: list[str] = []
    while width(rest) > room and len(lines) < most - 1:
        fitting = max(1, _fitting(rest, room))
        cut = max(rest.rfind(" ", 0, fitting + 1), rest.rfind("-", 1, fitting) + 1) or fitting
        lines.append(rest[:cut].rstrip())
        rest = rest[cut:].lstrip()
    if width(rest) > room:
        spare = room - width("…")
        head = rest[: _fitting(rest, spare * 0.55)]
        tail = rest[len(rest) - _fitting(rest[::-1], spare - width(head)) :]
        head = head.rpartition(" ")[0] or head
        rest = f"{head}…{tail.partition(' ')[2] or tail}"
    return (*lines, rest) if rest else tuple(lines)


def intact(lines: Lines, text: str) -> bool:
    """Whether wrapping kept every word whole."""
    return " ".join(lines).replace("- ", "-") == plain(text).replace("- ", "-")


def spread(wanted: Sequence[float], sizes: Sequence[float], low: float, high: float) -> list[float]:
    """Centres near the rising `wanted` ones at which things of these sizes do not overlap.

    Neighbours that touch move as one block about their mean (pooling adjacent violators).
    """
    blocks: list[tuple[float, float, int]] = []  # ideal start, size, members
    for centre, size in zip(wanted, sizes):
        start, members = centre - size / 2, 1
        while blocks and max(blocks[-1][0], low) + blocks[-1][1] > min(start, high - size):
            before, length, count = blocks.pop()
            start = (before * count + (start - length) * members) / (count + members)
            size, members = size + length, members + count
        blocks.append((start, size, members))
    centres: list[float] = []
    for start, size, members in blocks:
        edge = max(low, min(start, high - size))
        for own in sizes[len(centres) : len(centres) + members]:
            centres.append(edge + own / 2)
            edge += own
    return centres


def _fitting(text: str, room: float) -> int:
    """How many of the first characters fit."""
    for count, character in enumerate(text):
        room -= LARGEST * advance(character)
        if room < 0:
            return count
    return len(text)
