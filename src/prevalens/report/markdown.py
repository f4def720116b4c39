"""The author's Markdown as a small tree of plain text, which every format can lay out.

The tree has no place for raw HTML or images, so nothing in it can load or run: tags stay as the
text that was typed, and an image becomes a link to it.
"""

import html
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, TypedDict

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_MAYBE_MARKUP = re.compile(r"[\\`*_\[<|#\t\r]|^[ >+=•-]|^\d+[.)] | $", re.MULTILINE)
_ALLOWED_LINK = re.compile(r"(?:https?://|mailto:|tel:)|(?![\0- ]*[/\\]\s*[/\\])[^:]+$", re.I)
_ENTRY = re.compile(r"(?:[-+*•]|(\d{1,9})[.)]) +(?=\S)")
_NO_HEADING = re.compile(r"^((?:[-+*>] +|\d+[.)] +)*)(?=#+[^# ])")
_UNDER_HEADER = re.compile(r"(?=.*\|)(?=.*-)[-|: ]+")
_STYLES = {"strong": "bold", "em": "italic", "code": "code"}
_BLOCKS = {"p", "pre", "blockquote", "ul", "ol", "table", "hr", *(f"h{n}" for n in range(1, 7))}
_DEEPEST = 6


class Span(TypedDict):
    """A run of text in which a newline is a line break; `styles` are bold, italic and code."""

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


def plain(markdown: str) -> str:
    """Its words alone, on one line."""

    def words(node: Node) -> Iterator[str]:
        cells = [cell for row in node.get("rows", []) for cell in row]
        for spans in (node.get("spans", []), *cells):
            yield "".join(span["text"] for span in spans)
        for children in (node.get("children", []), *node.get("entries", [])):
            yield from (text for child in children for text in words(child))

    return " ".join(" ".join(text for node in parse(markdown) for text in words(node)).split())


@lru_cache(maxsize=32)
def parse(markdown: str) -> list[Node]:
    """Markdown with tables. The result is shared: do not change it."""
    if not _MAYBE_MARKUP.search(markdown):
        paragraphs = (text.replace("\n", " ").strip() for text in markdown.split("\n\n"))
        return [{"kind": "paragraph", "spans": [span(text)]} for text in paragraphs if text]

    from markdown import Markdown  # most descriptions are plain, and are spared its import

    reader = Markdown(extensions=["tables", "sane_lists"])
    for pattern in ("html", "entity", "automail"):  # each of these would make raw HTML
        reader.inlinePatterns.deregister(pattern)
    lines = reader.preprocessors["normalize_whitespace"].run(markdown.split("\n"))
    root = reader.parser.parseDocument(list(_spaced_out(lines))).getroot()
    assert root is not None
    for step in ("inline", "unescape"):
        reader.treeprocessors[step].run(root)
    return list(_blocks(root, []))


def _spaced_out(lines: list[str]) -> Iterator[str]:
    """Markdown as people type it, in the strict form that Python-Markdown reads.

    That wants a blank line before a list or table and four spaces for each level of nesting, and
    it would take "#1 priority" for a heading.
    """
    open_lists: list[int] = []  # the indent of each
    for before, line, after in zip(["", *lines], lines, [*lines[1:], ""]):
        text = _NO_HEADING.sub(r"\1\\", line.lstrip(" "))
        indent, entry = len(line) - len(line.lstrip(" ")), _ENTRY.match(text)
        # A wrapped sentence may have a line that starts "2020. "
        if entry and (open_lists or not before or entry[1] in (None, "1")):
            open_lists = [*(at for at in open_lists[:_DEEPEST] if at <= indent - 2), indent]
            marker = f"{entry[1]}. " if entry[1] else entry[0].replace("•", "-")
            yield from ("", "    " * (len(open_lists) - 1) + marker + text[entry.end() :])
        elif text and not before and open_lists:
            open_lists = [at for at in open_lists if at <= indent - 2]
            yield "    " * len(open_lists) + text
        elif _UNDER_HEADER.fullmatch(after):
            yield from ("", text)
        else:
            yield line if indent >= 4 and not open_lists else text


def _blocks(parent: "Element", outline: list[str], depth: int = 0) -> Iterator[Node]:
    """`outline` holds the tags of the open headings."""
    inline = [child for child in parent if child.tag not in _BLOCKS]
    if spans := _inline(parent.text, inline):  # a list's entry may hold text with no paragraph
        yield {"kind": "paragraph", "spans": spans}
    for block in parent:
        match block.tag:
            case "p":
                yield from _blocks(block, outline)
            case "pre":
                code = html.unescape("".join(block.itertext())).rstrip()
                yield {"kind": "code", "spans": [span(code, "code")]}
            case "blockquote" | "ul" | "ol" if depth > _DEEPEST:
                yield {"kind": "paragraph", "spans": [span(" ".join(block.itertext()))]}
            case "blockquote":
                yield {"kind": "quote", "children": list(_blocks(block, outline, depth + 1))}
            case "ul" | "ol":
                entries = [list(_blocks(entry, outline, depth + 1)) for entry in block]
                start = int(block.get("start", 1)) if block.tag == "ol" else None
                yield {"kind": "list", "entries": entries, "start": start}
            case "table":
                rows = [[_inline(cell.text, cell) for cell in row] for row in block.iter("tr")]
                sides = (cell.get("style", "left").split()[-1] for cell in block.iter("th"))
                yield {"kind": "table", "rows": rows, "align": "".join(side[0] for side in sides)}
            case tag if tag in _BLOCKS and (spans := _inline(block.text, block)):
                outline[:] = [*(above for above in outline if above < tag), tag]
                yield {"kind": "heading", "spans": spans, "level": len(outline)}
        if block.tag in _BLOCKS and (spans := _inline(block.tail, [])):
            yield {"kind": "paragraph", "spans": spans}


def _inline(text: str | None, children: Iterable["Element"]) -> list[Span]:
    spans = [found for found in _spans(text, children, [], None) if found["text"]]
    return spans if any(found["text"].strip() for found in spans) else []


def _spans(
    text: str | None, children: Iterable["Element"], styles: list[str], link: str | None
) -> Iterator[Span]:
    yield span((text or "").replace("\n", " "), *styles, link=link)
    for child in children:
        address = child.get("href") or child.get("src") or ""
        target = link or (address if _ALLOWED_LINK.match(html.unescape(address)) else None)
        inner = [*styles, _STYLES[child.tag]] if child.tag in _STYLES else styles
        if child.tag == "br":
            yield span("\n", *styles, link=link)
        elif child.tag == "img":
            yield from _spans(child.get("alt") or address, [], styles, target)
        elif child.tag == "code":
            yield from _spans(html.unescape(child.text or ""), [], inner, target)
        else:
            yield from _spans(child.text, child, inner, target)
        yield from _spans(child.tail, [], styles, link)
