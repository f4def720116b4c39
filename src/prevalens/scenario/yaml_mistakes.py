"""Which line keeps a YAML file from being read, and how to mend it.

A parser can stop far below the mistake. So likely slips are mended in turn, and the one that lets
it read on is the one reported.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

MOST_DEPTH = 20

_MOST_TRIALS, _LONGEST_TRIED, _LONGEST_LINE = 30, 200_000, 500
_OPEN_QUOTE = r"""((?:^ *|[:,-] +|[\[{] *))(["'])((?:(?!\2).)*)$"""
_CLOSE_QUOTE = "A quote is opened on this line and not closed. Add the closing quote."
_ADD_COMMA = "Inside brackets, put a comma between one entry and the next."
_REPAIRS = (
    (_OPEN_QUOTE, r"\1\2\3\2", _CLOSE_QUOTE),
    (_OPEN_QUOTE, r"\1\3", _CLOSE_QUOTE),
    (r"""([:,\[] +)("[^"]*?)(?=, \w+: |, ")""", r'\1\2"', _CLOSE_QUOTE),
    (r"""(?<=[^\s,:{-])(?= +\w+: .*\})|(?<=[}\]"])(?= +[{\["])""", ",", _ADD_COMMA),
    (r"^([ -]*[a-z_]+)(?= [^:]*$| +[\[{\"]| *$)", r"\1:", "Put a colon after the key."),
    (r"(?<=[^\s,:\[{]) *$", ",", _ADD_COMMA),
)
_HINTS = (
    (r"([\[{] ?){20}", f"Keep nesting to {MOST_DEPTH} levels."),
    (r"^ *```", "Remove this line, which came with copying the text."),
    (r"^ *\t|^ *-\t", "Indent with spaces, not tabs."),
    (r"[:\[,-] *[“‘„]", 'Use straight quotes ("), not curly ones.'),
    (r"^ *[–—•]", "Start each item of a list with a plain hyphen (-)."),
    (r'"[^"]*\\', "Write a path with forward slashes (/), or without the double quotes."),
    (r"^[ -]*\w+:[^ \n]", "Put a space after the colon."),
    (r"^[ -]*\w+: +[^\[{\"'].*:( |$)", 'Put text that holds a colon in "quotes".'),
    (r"^[ -]*\w+: +[*&@`%>|!]", 'Put text that starts with a symbol in "quotes".'),
)
_GENERAL_HINT = "Check that brackets and quotes are closed, and that the indentation lines up."


class Halt(NamedTuple):
    """The line where a parser gave up, and where the quote or bracket that it was in began."""

    line: int
    opened: int | None


def diagnose(lines: list[str], halt: Halt, read: Callable[[str], Halt | None]) -> tuple[int, str]:
    """The line to blame, counted from 0, and its fix. `read` parses a text."""
    stop = min(halt.line, len(lines) - 1)
    partly = None
    if sum(map(len, lines)) <= _LONGEST_TRIED:
        for number, mended, fix in islice(_repairs(lines, stop), _MOST_TRIALS):
            after = read("\n".join([*lines[:number], mended, *lines[number + 1 :]]))
            if after is None:
                return number, fix
            if min(after.line, after.opened or after.line) > stop + 1:  # another mistake, below
                partly = partly or (number, fix)
    hinted = (
        (number, hint)
        for number in (stop, max(stop - 1, 0))
        for pattern, hint in _HINTS
        if re.search(pattern, lines[number][:_LONGEST_LINE])
    )
    start = stop if halt.opened is None else min(halt.opened, stop)
    return partly or next(hinted, (start, _GENERAL_HINT))


def _repairs(lines: list[str], stop: int) -> Iterator[tuple[int, str, str]]:
    """A line's number, its mended text and the fix in words. Only a quote's effect travels far."""
    for pattern, replacement, fix in _REPAIRS:
        first = 0 if fix == _CLOSE_QUOTE else max(stop - 5, 0)
        for number in range(stop, first - 1, -1):
            line = lines[number]
            if len(line) <= _LONGEST_LINE and re.search(pattern, line):
                yield number, re.sub(pattern, replacement, line), fix
