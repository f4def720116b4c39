"""A report's main points as wrapped plain text."""

import re
import textwrap
from collections.abc import Iterator, Sequence

from prevalens.report import markdown
from prevalens.report.document import (
    Block,
    Bullets,
    Document,
    Heading,
    MainPoints,
    Paragraph,
    Prose,
    Shown,
    Table,
)
from prevalens.report.writers.tables import texts

_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def text(document: Document, width: int = 79) -> str:
    """The sections marked for the terminal. Nothing a user typed can move the cursor."""
    details = (document.subtitle, document.date, document.author)
    lines = [_wrap(detail, width) for detail in details if detail]
    parts = ["\n".join([_underline(document.title, "=", width), *lines])]
    for section in document.shown_in(Shown.TERMINAL):
        parts.append(_underline(section.heading, "-", width))
        parts += [part for block in section.blocks for part in _block(block, width)]
    return "\n\n".join(parts) + "\n"


def _block(block: Block, width: int) -> Iterator[str]:
    match block:
        case Paragraph() | Heading():
            yield _wrap(block.text, width)
        case Prose():
            yield from _prose(markdown.parse(block.markdown), width)
        case Bullets() | MainPoints():
            for item in block.items:
                words = _wrap(f"{item.lead} {item.text}", width - 2)
                yield _hang("! " if item.warning else "* ", words)
            if isinstance(block, MainPoints) and block.figures:
                rows = [(figure.value, figure.label, figure.detail) for figure in block.figures]
                yield "\n".join(
                    _hang(
                        _clean(value).rjust(max(len(row[0]) for row in rows) + 2) + "  ",
                        _wrap(f"{label} ({detail})" if detail else label, width * 2 // 3),
                    )
                    for value, label, detail in rows
                )
        case Table():
            yield _wrap(block.caption, width)
            # A column of small pictures has no text.
            kept = [n for n, column in enumerate(zip(*texts(block))) if not n or any(column[1:])]
            lines = [[row[n] for n in kept] for row in texts(block)]
            yield _grid(lines, "".join(block.align[n] for n in kept))


def _prose(nodes: Sequence[markdown.Node], width: int) -> Iterator[str]:
    for node in nodes:
        match node["kind"]:
            case "list":
                start = node["start"]
                yield "\n".join(
                    _hang(
                        "- " if start is None else f"{start + index}. ",
                        "\n".join(_prose(entry, width - 4)),
                    )
                    for index, entry in enumerate(node["entries"])
                )
            case "quote":
                yield _hang("> ", "\n\n".join(_prose(node["children"], width - 2)))
            case "table":
                yield _grid([list(map(_words, row)) for row in node["rows"]], node["align"])
            case _:
                yield "\n".join(_wrap(line, width) for line in _words(node["spans"]).split("\n"))


def _words(spans: Sequence[markdown.Span]) -> str:
    words = ""
    for span, following in zip(spans, [*spans[1:], markdown.span("")]):
        words += span["text"]
        if span["link"] not in (None, span["text"], following["link"]):
            words += f" ({span['link']})"
    return words


def _grid(rows: Sequence[Sequence[str]], align: str) -> str:
    cells = [list(map(_clean, row)) for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(
        "  ".join(
            cell.rjust(width) if side == "r" else cell.ljust(width)
            for cell, width, side in zip(row, widths, align)
        ).rstrip()
        for row in cells
    )


def _underline(words: str, mark: str, width: int) -> str:
    wrapped = _wrap(words, width)
    return wrapped + "\n" + mark * max(map(len, wrapped.split("\n")))


def _hang(marker: str, lines: str) -> str:
    return marker + lines.replace("\n", "\n" + " " * len(marker))


def _wrap(words: str, width: int) -> str:
    return textwrap.fill(
        _clean(words), max(width, 20), break_long_words=False, break_on_hyphens=False
    )


def _clean(words: str) -> str:
    return re.sub(r"[\t-\r]", " ", _CONTROLS.sub("", words)).strip()
