"""Delimited text, cut into cells a block at a time.

The rules are those of the standard library's `csv`, which the tests hold this to. Here NumPy finds
where the cells are, and only the distinct cells of the wanted columns become strings, which is what
makes a large line list quick without the start-up cost of a data frame library.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from prevalens.scenario.files import text_blocks, text_encoding, unreadable
from prevalens.scenario.tables.blocks import Cells, Sheet
from prevalens.scenario.tables.column import Column, IndexArray, renumbered

MOST_COLUMNS = 16_384
BLOCK_CHARACTERS = 1 << 20

_SEPARATOR_LINE = re.compile(r'\ufeff?"?sep=([\t -!#-~])', re.IGNORECASE)
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)"?(.*)', re.DOTALL)
_LINE_END, _QUOTE = b'\n"'
_WORD = 8
_LONGEST_NUMBER = 30
_FIRST_BYTES = np.array([(1 << 8 * n) - 1 for n in range(_WORD + 1)], np.uint64)


@dataclass(frozen=True, eq=False)
class TextBlock:
    content: bytes
    """UTF-8, with a word's length of padding."""
    bounds: IndexArray
    """Cell `n`, counting along the rows, lies between `bounds[n]` and `bounds[n + 1]`."""
    firsts: IndexArray
    """Each row's first cell."""
    widths: IndexArray
    fault: str | None = None

    def __len__(self) -> int:
        return len(self.firsts)

    def take(self, rows: IndexArray) -> "TextBlock":
        return replace(self, firsts=self.firsts[rows], widths=self.widths[rows])

    def row(self, n: int) -> Cells:
        cells = self.firsts[n] + np.arange(min(self.widths[n], MOST_COLUMNS))
        return self._texts(self.bounds[cells] + 1, self.bounds[cells + 1])

    def column(self, position: int) -> Column:
        starts, ends = self._spans(position)
        codes, firsts = renumbered(_digests(self.content, starts, ends), 1 << 64)
        column = Column(codes, self._texts(starts[firsts], ends[firsts]))
        # "North" with quotation marks is the same cell as North without.
        return column.recoded(column.distinct) if _QUOTE in self.content else column

    def numbers(self, position: int) -> NDArray[np.float64]:
        """Raises ValueError unless every cell is a plain number."""
        starts, ends = self._spans(position)
        width = int((ends - starts).max())
        if not 0 < width <= _LONGEST_NUMBER:
            raise ValueError("not a column of numbers")
        places = starts[:, None] + np.arange(width)
        octets = np.frombuffer(self.content, np.uint8).take(places, mode="clip")
        return (octets * (places < ends[:, None])).view(f"S{width}").ravel().astype(np.float64)

    def _spans(self, position: int) -> tuple[IndexArray, IndexArray]:
        cells = self.firsts + np.minimum(position, self.widths - 1)
        starts = self.bounds[cells] + 1
        return starts, np.where(position < self.widths, self.bounds[cells + 1], starts)

    def _texts(self, starts: IndexArray, ends: IndexArray) -> list[str]:
        """Decoded together, each followed by a byte that UTF-8 never uses."""
        lengths = ends - starts + 1
        stops = np.cumsum(lengths)
        places = np.arange(lengths.sum()) + np.repeat(ends + 1 - stops, lengths)
        octets = np.frombuffer(self.content, np.uint8)[places]
        octets[stops - 1] = 0xFF
        joined = octets.tobytes().decode(errors="surrogateescape")
        texts = joined.split("\udcff")[:-1]
        return list(map(_unquoted, texts)) if '"' in joined else texts


def _unquoted(text: str) -> str:
    quoted = _QUOTED.match(text)
    return quoted[1].replace('""', '"') + quoted[2] if quoted else text


def _digests(content: bytes, starts: IndexArray, ends: IndexArray) -> NDArray[np.uint64]:
    """A 64-bit hash of each cell, mixed as in SplitMix64, taking eight bytes at a step."""
    words = np.ndarray(len(content) - _WORD + 1, "<u8", content, strides=(1,))
    digests = (ends - starts).astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    rows = np.arange(len(starts))
    while len(rows):
        mixed = digests[rows] ^ (words[starts] & _FIRST_BYTES[np.minimum(ends - starts, _WORD)])
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
        digests[rows] = mixed
        longer = ends - starts > _WORD
        rows, starts, ends = rows[longer], starts[longer] + _WORD, ends[longer]
    return digests


def text_sheets(path: Path, encoding: str | None) -> Iterator[Sheet]:
    """The file as each separator would cut it."""
    encoding = encoding or text_encoding(path)
    declared = _SEPARATOR_LINE.match(next(text_blocks(path, encoding, 10), ""))
    for separator in declared[1] if declared else ",;\t|":
        yield Sheet(_blocks(path, encoding, separator), separator=separator, encoding=encoding)


def _blocks(path: Path, encoding: str, separator: str) -> Iterator[TextBlock]:
    """Whole rows. One that a block ends in the middle of is carried into the next."""
    rest, rows_before = b"", 0
    for text in text_blocks(path, encoding, BLOCK_CHARACTERS):
        content = rest + text.removeprefix("\ufeff").encode(errors="replace")
        block, rest = _cut(content, ord(separator), rows_before)
        rows_before += len(block)
        yield block
        if len(rest) > 4 * BLOCK_CHARACTERS:
            raise unreadable(path, _unclosed(rows_before + 1))
    if rest:
        block, unclosed = _cut(rest + b"\n", ord(separator), rows_before)
        yield replace(block, fault=_unclosed(rows_before + 1)) if unclosed else block


def _cut(content: bytes, separator: int, rows_before: int) -> tuple[TextBlock, bytes]:
    """The complete rows, and what is left over."""
    octets = np.frombuffer(content, np.uint8)
    marks = np.flatnonzero((octets == separator) | (octets == _LINE_END))
    quotes = _quotation_marks(content, separator)
    is_quoted = np.searchsorted(quotes, marks) % 2 == 1 if len(quotes) else np.False_
    ends, quoted = (marks[~is_quoted], marks[is_quoted]) if is_quoted.any() else (marks, marks[:0])
    lasts = np.flatnonzero(octets[ends] == _LINE_END)
    widths = np.diff(lasts, prepend=-1)
    block = TextBlock(content + bytes(_WORD), np.append(-1, ends), lasts - widths + 1, widths)
    if not len(block):
        return block, content
    if widths.max() > MOST_COLUMNS:
        block = replace(block, fault=f"A row has over {MOST_COLUMNS:,} cells. Is this a table?")
    # A remark may run over lines, but not with a whole row's separators in each.
    cell = np.searchsorted(ends, quoted)
    breaks = np.bincount(cell, octets[quoted] == _LINE_END)
    needed = breaks * (widths.max() - 1)
    swallowing = np.flatnonzero((np.bincount(cell) - breaks >= needed) & (needed > 0))
    if len(swallowing) and swallowing[0] <= lasts[-1]:
        row = rows_before + 1 + int(np.searchsorted(lasts, swallowing[0]))
        block = replace(block, fault=_unclosed(row))
    return block, content[ends[lasts[-1]] + 1 :]


def _quotation_marks(content: bytes, separator: int) -> IndexArray:
    """Where quoting starts and stops, in turn. A mark inside a bare cell, as in 5", is text."""
    if _QUOTE not in content:
        return np.empty(0, int)
    octets = np.frombuffer(b"\n" + content, np.uint8)
    marks = np.flatnonzero(octets[1:] == _QUOTE)
    if np.isin(octets[marks[::2]], (separator, _LINE_END, _QUOTE)).all():
        return marks
    opening = rb"(?<![^%s\n]) *" % re.escape(bytes([separator]))
    spans = re.finditer(opening + rb'("(?:[^"]++|"")*+)"?', content)
    return np.array([end for each in spans for end in each.span(1)], int)


def _unclosed(row: int) -> str:
    return f'A quotation mark (") in row {row} is not closed, so it swallows later rows. Remove it.'
