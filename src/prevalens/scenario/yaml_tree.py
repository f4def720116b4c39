"""YAML as a tree of text, lists and mappings, with the line of every key.

Nothing is converted here, so `NO`, `010` and `1:30` stay as typed. The tree is built from the
parser's events, which lets runaway nesting and aliases be refused before they cost anything.
"""

import re
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from prevalens.problems import InputError, Key, Problem
from prevalens.scenario.files import decode, read_bytes, unreadable
from prevalens.scenario.spelling import clean, dotted, quoted
from prevalens.scenario.yaml_mistakes import MOST_DEPTH, Halt, diagnose

MOST_MEGABYTES = 10
MOST_PROBLEMS = 50
MOST_VALUES = 2_000_000
MOST_ITEMS = 200_000
MOST_KEYS = 1000

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PASTED_SPACES = re.compile("^[ \xa0]*\xa0|(?<=[:-])\xa0", re.MULTILINE)
_CURLY_QUOTED = re.compile("[“„]([^“”]*)[”“]|‘([^‘]*)’")
_CUT_PROPORTION = re.compile(r"\d+,\d+ ?(%|per.*)|.* per \d+,\d{3}")
_NUMBER_SIGN = re.compile(r" #\d")


class ParsedYaml(NamedTuple):
    tree: Any
    lines: dict[Key, int]
    problems: list[Problem]
    """Mistakes that left the rest of the file readable."""
    notes: list[str]


def read(path: Path) -> tuple[Any, dict[Key, int]]:
    """The tree and its lines. An empty file is an empty mapping."""
    tree, lines, problems, _ = parse(path)
    if problems:
        raise InputError(problems)
    return tree, lines


def parse(path: Path) -> ParsedYaml:
    text = clean(decode(path, read_bytes(path, MOST_MEGABYTES)))
    text = _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    builder = _Builder(path, text)
    try:
        return ParsedYaml(builder.document(), builder.lines, builder.problems, builder.notes)
    except yaml.MarkedYAMLError as error:
        lines = text.rstrip().split("\n")
        number, fix = diagnose(lines, _halt(error), _trial)
        message = f"{quoted(lines[number])} cannot be read as YAML. {fix}"
        raise unreadable(path, message, number + 1) from None


def _halt(error: yaml.MarkedYAMLError) -> Halt:
    opening = None if "block" in (error.context or "block") else error.context_mark
    return Halt(
        error.problem_mark.line if error.problem_mark else 0, opening.line if opening else None
    )


def _trial(text: str) -> Halt | None:
    try:
        for _ in yaml.parse(text, _LOADER):
            pass
    except yaml.MarkedYAMLError as error:
        return _halt(error)
    return None


class _Builder:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.source = text.split("\n")
        self.events: Any = yaml.parse(text, _LOADER)
        self.lines: dict[Key, int] = {}
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.size = 0

    def document(self) -> Any:
        tree: Any = ""
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                found = self.node(event, ())
                if tree and found:
                    fix = 'Remove the "---" above, or give each scenario a file of its own.'
                    raise self.fatal(event, f"A second document starts here. {fix}")
                tree = tree or found
        return tree or {}

    def node(self, event: Any, key: Key) -> Any:
        self.lines.setdefault(key, _line(event))
        before = self.size
        if isinstance(event, yaml.AliasEvent):
            value, size = self.alias(event)
        elif len(key) > MOST_DEPTH:
            raise self.fatal(event, f"Nesting is over {MOST_DEPTH} levels deep. Flatten it.")
        elif event.tag and not event.tag.endswith(":str"):
            raise self.fatal(event, 'A value cannot start with "!". Put it in "quotes".')
        elif isinstance(event, yaml.ScalarEvent):
            value, size = _scalar(event), 1 + len(event.value) // 20
            if (
                value[-1:].isalpha()
                and not event.style
                and _NUMBER_SIGN.match(self.following(event))
            ):
                got = f'"#" starts a comment, so line {_line(event)} ends at {quoted(value)}'
                self.notes.append(f'{got}. To keep the rest, put the text in "quotes".')
        elif isinstance(event, yaml.SequenceStartEvent):
            value, size = self.sequence(key), 1
        else:
            value, size = self.mapping(key, event.flow_style), 1
        self.size += size
        if self.size > MOST_VALUES:
            fix = "Use fewer aliases (*name), and keep a long table in a CSV file."
            raise self.fatal(event, f"The file holds over {MOST_VALUES:,} values. {fix}")
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - before
        return value

    def alias(self, event: Any) -> tuple[Any, int]:
        if event.anchor not in self.anchors:
            fix = 'If it is text, put it in "quotes".'
            name = quoted("*" + event.anchor)
            raise self.fatal(event, f"The alias {name} repeats nothing finished above. {fix}")
        return self.anchors[event.anchor]

    def sequence(self, key: Key) -> list[Any]:
        items: list[Any] = []
        last = None
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            if len(items) == MOST_ITEMS:
                fix = "Keep a long table in a CSV file."
                raise self.fatal(event, f"A list holds over {MOST_ITEMS:,} values. {fix}")
            item = self.node(event, (*key, len(items)))
            # [0,5,15] is three numbers, but [2,5%] is one with a decimal comma.
            if _cut_by_comma(last, event) and _CUT_PROPORTION.fullmatch(f"{items[-1]},{item}"):
                items[-1] = self.rejoin(event, key, items[-1], item)
            else:
                items.append(item)
            last = event
        return items

    def mapping(self, key: Key, in_braces: bool) -> dict[str, Any]:
        found: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        last, last_name = None, ""
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.fatal(event, "A key must be a plain word. Remove the extra brackets.")
            if len(found) == MOST_KEYS:
                fix = 'Write a table as a list of rows, each starting with "-".'
                raise self.fatal(event, f"There are over {MOST_KEYS:,} keys in one place. {fix}")
            name, value_event = _scalar(event), next(self.events)
            place = (*key, name)
            first_line = self.lines.setdefault(place, _line(event))
            value = self.node(value_event, place)
            if in_braces and value == "" and not self.following(event).lstrip().startswith(":"):
                if _cut_by_comma(last, event):
                    whole = self.rejoin(event, (*key, last_name), found[last_name], name)
                    found[last_name], last = whole, event
                else:
                    fix = 'Write "key: value" with a space, and put text with a comma in "quotes".'
                    self.report(event, key, f"{quoted(name)} has no value. {fix}")
            elif name == "<<":
                merged = self.merge(event, value) | merged
            elif name in found:
                fix = "Keep one, or join them."
                self.report(event, place, f"This key is already on line {first_line}. {fix}")
            else:
                found[name], last, last_name = value, value_event, name
        return merged | found

    def merge(self, event: Any, value: Any) -> dict[str, Any]:
        parts = value if isinstance(value, list) else [value]
        if not all(isinstance(part, dict) for part in parts):
            raise self.fatal(event, f'"<<" copies keys, but got {quoted(value)}. Remove it.')
        return {name: item for part in reversed(parts) for name, item in part.items()}

    def following(self, event: Any) -> str:
        end = event.end_mark
        return "".join(self.source[end.line : end.line + 1])[end.column : end.column + 20]

    def rejoin(self, event: Any, key: Key, head: str, tail: str) -> str:
        """Report a number that a comma has cut in two, and go on with what was likely meant."""
        thousands = re.fullmatch(r"\d{3}", tail) and head != "0"
        meant = f"{head}{'' if thousands else '.'}{tail}"
        fix = f"Write {meant}, or put a space after the comma if you mean two values."
        self.report(event, key, f'Inside brackets, the comma cuts "{head},{tail}" in two. {fix}')
        return meant

    def report(self, event: Any, key: Key, message: str) -> None:
        self.problems.append(Problem(message, str(self.path), _line(event), dotted(key)))
        if len(self.problems) == MOST_PROBLEMS:
            raise self.fatal(event, "Reading stopped here. Mend these mistakes first.")

    def fatal(self, event: Any, message: str) -> InputError:
        return InputError([*self.problems, Problem(message, str(self.path), _line(event))])


def _line(event: Any) -> int:
    return event.start_mark.line + 1


def _scalar(event: Any) -> str:
    if event.style:
        return clean(event.value)  # An escape in double quotes can spell any character.
    curly = _CURLY_QUOTED.fullmatch(event.value)
    return curly[1] or curly[2] or "" if curly else event.value


def _cut_by_comma(left: Any, right: Any) -> bool:
    """Whether two bare values have digits either side of a comma with no space."""
    return (
        all(isinstance(side, yaml.ScalarEvent) and not side.style for side in (left, right))
        and left.value[-1:].isdigit()
        and right.value[:1].isdigit()
        and left.end_mark.line == right.start_mark.line
        and left.end_mark.column + 1 == right.start_mark.column
    )
