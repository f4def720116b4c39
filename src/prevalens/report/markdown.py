"""The author's Markdown as a small tree of plain text, which every format can lay out.

The tree has no place for raw HTML or images, so nothing in it can load or run: tags stay as the
text that was typed, and an image becomes a link to it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from markdown_it.token import Token

_MAYBE_MARKUP = re.compile(r"[\\`*_\[<&|~#\t\r\0]|^[ >+=-]|^\d+[.)](?!\S)| $", re.MULTILINE)
_ALLOWED_LINK = re.compile(r"https?://|mailto:|tel:|(?!//)[^:]*$", re.IGNORECASE)
_STYLES = {"strong": "bold", "em": "italic", "s": "struck"}


class Span(TypedDict):
    """A run of text in which a newline is a line break; `styles` are bold, italic, struck, code."""

    text: str
    styles: list[str]
    link: str | None


class Node(TypedDict, total=False):
    """A block, with the keys that its kind needs. It is a dictionary so that it is also JSON."""

    kind: Literal["paragraph", "heading", "code", "quote", "list", "table"]
    spans: list[Span]
    level: int
    """Of a heading: from 1, never skipping one, as accessible documents require."""
    children: list["Node"]
    entries: list[list["Node"]]
    start: int | None
    """The first number of a list; None for bullets."""
    rows: list[list[list[Span]]]
    """The first row is the header."""
    align: str
    """An l, c or r for each column."""


def span(text: str, *styles: str, link: str | None = None) -> Span:
    return {"text": text, "styles": list(styles), "link": link}


@lru_cache(maxsize=32)
def parse(markdown: str) -> list[Node]:
    """CommonMark with tables and strikethrough. The result is shared: do not change it."""
    if not _MAYBE_MARKUP.search(markdown):
        paragraphs = (text.replace("\n", " ").strip() for text in markdown.split("\n\n"))
        return [{"kind": "paragraph", "spans": [span(text)]} for text in paragraphs if text]

    from markdown_it import MarkdownIt  # most descriptions are plain, and are spared its import

    parser = MarkdownIt("js-default")
    parser.validateLink = lambda url: bool(_ALLOWED_LINK.match(url))  # type: ignore[method-assign]
    return _blocks(iter(parser.parse(markdown)), [])


def _blocks(tokens: Iterator["Token"], outline: list[str]) -> list[Node]:
    """Read up to the end of the enclosing block. `outline` holds the open headings' tags."""
    nodes: list[Node] = []
    for token in tokens:
        if token.nesting < 0:
            break
        match token.type.removesuffix("_open"):
            case "paragraph":
                nodes.append({"kind": "paragraph", "spans": _inline(tokens)})
            case "heading":
                if spans := _inline(tokens):
                    outline[:] = [*(tag for tag in outline if tag < token.tag), token.tag]
                    nodes.append({"kind": "heading", "spans": spans, "level": len(outline)})
            case "fence" | "code_block":
                nodes.append({"kind": "code", "spans": [span(token.content.rstrip(), "code")]})
            case "blockquote":
                nodes.append({"kind": "quote", "children": _blocks(tokens, outline)})
            case "bullet_list" | "ordered_list":
                entries = []
                while next(tokens).nesting > 0:
                    entries.append(_blocks(tokens, outline))
                start = int(token.attrs.get("start", 1)) if token.tag == "ol" else None
                nodes.append({"kind": "list", "entries": entries, "start": start})
            case "table":
                nodes.append(_table(tokens))
    return nodes


def _table(tokens: Iterator["Token"]) -> Node:
    rows: list[list[list[Span]]] = []
    align = ""
    while (token := next(tokens)).type != "table_close":
        if token.type == "tr_open":
            rows.append([])
        elif token.type in ("th_open", "td_open"):
            rows[-1].append(_inline(tokens))
        if token.type == "th_open":
            align += str(token.attrs.get("style", "left")).removeprefix("text-align:")[0]
    return {"kind": "table", "rows": rows, "align": align}


def _inline(tokens: Iterator["Token"]) -> list[Span]:
    """Read a block's one inline token, and its closing token."""
    inline, _ = next(tokens), next(tokens)
    return [found for found in _spans(inline.children or ()) if found["text"]]


def _spans(tokens: Sequence["Token"]) -> Iterator[Span]:
    styles: list[str] = []
    link = None
    for token in tokens:
        if token.tag in _STYLES:
            styles = [*styles, _STYLES[token.tag]] if token.nesting > 0 else styles[:-1]
        elif token.tag == "a":
            link = str(token.attrs.get("href", "")) or None
        elif token.type == "image":
            address = str(token.attrs["src"])
            yield span(token.content or address, *styles, link=link or address or None)
        elif token.type == "code_inline":
            yield span(token.content, *styles, "code", link=link)
        else:
            text = {"softbreak": " ", "hardbreak": "\n"}.get(token.type, token.content)
            yield span(text, *styles, link=link)
