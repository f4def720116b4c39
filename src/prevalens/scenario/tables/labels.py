"""Columns of labels: one spelling for each, numbers put in bands, and people kept out."""

import datetime
import math
import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import partial

from prevalens.problems import Key
from prevalens.scenario.spelling import fold_heading, quoted, skeleton
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.table import Table

LONGEST_LABEL = 500
MOST_LEVELS = 20_000

_AGE = re.compile(r"\b(age|ages|alter|alder|edad|idade|eta|leeftijd)\b|^age(years|yrs|inyears)$")
_PERSONAL = re.compile(
    r"(patient|person|participant|client|first|last|full|given|family) ?name|surname|forename"
    r"|(patient|person|participant|client) ?(id|no|number)|date of birth|birth ?date|dob|e-?mail"
)


def label_reader(blank_allowed: bool = False) -> Callable[[object], str]:
    """Reads one column. Labels that differ only in case or spacing take the first spelling."""
    spellings: dict[str, str] = {}

    def read(cell: object) -> str:
        text = cells.label(cell)
        if not text and not blank_allowed:
            raise cells.Incomplete("The label is blank. Fill it in.")
        if len(text) > LONGEST_LABEL:
            raise ValueError(f"{quoted(text)} is over {LONGEST_LABEL} characters. Shorten it.")
        return spellings.setdefault(text.casefold(), text)

    return read


def read_levels(table: Table, name: str) -> Column:
    """A grouping column, in bands if the table's options give it any."""
    position = table.found[name][0]
    for banded, edges in table.options.bands.items():
        if table.filtered[banded] == position:
            return table.parse(position, partial(_band, edges=edges))
    _refuse_converted(table, position)
    levels = table.parse(position, label_reader())
    _refuse_variants(table, position, levels)
    return levels


def _band(cell: object, edges: Sequence[float]) -> str:
    """Each band runs up to the next edge, so 4.5 years is in 0-4."""
    index, last = (bisect_right(edges, end) - 1 for end in _span(cell))
    if 0 <= index < last:
        fix = f"Start no band at {edges[last]:g}, which is inside it."
        raise ValueError(f"{quoted(cells.label(cell))} lies in more than one band. {fix}")
    if index < 0:
        fix = f"Start the bands lower than {edges[0]:g}, or exclude such rows."
        raise ValueError(f"{quoted(cells.label(cell))} is below the first band. {fix}")
    low = f"{edges[index]:.15g}"
    if index == len(edges) - 1:
        return f"{low}+"
    if not all(edge.is_integer() for edge in edges):
        return f"{low}-<{edges[index + 1]:.15g}"
    high = f"{edges[index + 1] - 1:.15g}"
    return low if low == high else f"{low}-{high}"


def _span(cell: object) -> tuple[float, float]:
    """The least and most that a cell stands for: a census has 5-9 and 90+ among its ages."""
    text = re.sub(r" ?(years?|yrs?|y)\b", "", cells.label(cell).lower())
    if found := re.fullmatch(r"(\d+) ?(?:-|\u2013|to) ?(\d+)", text):
        if float(found[1]) <= float(found[2]):
            return float(found[1]), float(found[2])
    elif found := re.fullmatch(r"(\d+) ?(?:\+|(?:and|or) (?:over|older|above))", text):
        return float(found[1]), math.inf
    elif found := re.fullmatch(r"(?:<|under) ?([1-9]\d*)", text):
        return 0, math.nextafter(float(found[1]), 0)
    number = cells.decimal(text if text.isdecimal() else cell)
    return number, number


def _refuse_converted(table: Table, position: int) -> None:
    """Spreadsheets turn the age group 5-14 into a date in May."""
    column = table.cells[position]
    distinct = column.distinct
    converted = {cell for cell in distinct if isinstance(cell, datetime.date)}
    if converted and any(re.match(r"\d+ ?[-+]", c) for c in distinct if isinstance(c, str)):
        message = (
            "The spreadsheet has turned this label into a date. Retype it as text, like '5-14."
        )
        table.refuse(dict.fromkeys(column.rows_where(converted.__contains__), message), position)


def _refuse_variants(table: Table, position: int, levels: Column) -> None:
    """Two accented spellings may be two places, as in Vietnamese; a bare one is a slip."""
    seen: dict[str, str] = {}
    distinct = levels.distinct
    for level in filter(None, distinct if len(distinct) <= MOST_LEVELS else ()):
        first = seen.setdefault(skeleton(level), level)
        if first != level and (first.isascii() or level.isascii()):
            fix = "Spell them alike, or give different groups clearly different labels."
            message = f'"{level}" and "{first}" look like one group spelt two ways. {fix}'
            table.refuse({list(levels).index(level): message}, position)
            return


def refuse_unfit_grouping(table: Table, key: Key, name: str, tests: int) -> None:
    """A group must be many people: not one person, and not one year of age."""
    heading = table.headings[table.found[name][0]]
    levels = table.values[name].distinct
    line_list = table.is_line_list
    personal = table.found[name] == table.found.get("person") or (line_list and identifies(heading))
    if _are_raw_ages(name, heading, levels) and key[0] != table.key:
        fix = f'Group them, with "bands: {{{name}: [0, 5, 15, 50]}}" beside the table\'s "file".'
        table.refuse_key(key, f"{quoted(heading)} holds {len(levels)} different ages. {fix}")
    elif personal or _are_people(len(levels), tests, line_list):
        table.refuse_key(
            key,
            f"{quoted(heading)} has {len(levels):,} different values among {tests:,} tested, so it "
            "identifies people, not groups. Use a broader column, such as ward or district.",
        )
    elif len(levels) > MOST_LEVELS:
        got = f"{quoted(heading)} has {len(levels):,} different values"
        table.refuse_key(key, f"{got}, over the limit of {MOST_LEVELS:,}. Use a broader column.")


def refuse_identifiers(table: Table, key: Key, name: str) -> None:
    """A column far past the limit, before any time goes on reading its labels."""
    position = table.found[name][0]
    banded = {table.filtered[each] for each in table.options.bands}
    if position not in banded and len(table.cells[position].meanings) > 5 * MOST_LEVELS:
        got = f"{quoted(table.headings[position])} has over {MOST_LEVELS:,} different values"
        table.refuse_key(key, f"{got}, so it identifies people, not groups. Use a broader column.")


def _are_people(levels: int, tests: int, line_list: bool) -> bool:
    """Counts that their owner has added up may be of groups as small as households."""
    if levels > 10:
        return levels > (0.5 if line_list else 0.9) * tests
    return line_list and levels > 2 and 3 * levels > 2 * tests


def identifies(heading: str) -> bool:
    """Whether a heading is one that people's names or numbers go under."""
    return _PERSONAL.fullmatch(fold_heading(heading)) is not None


def _are_raw_ages(name: str, heading: str, levels: list[str]) -> bool:
    """Ages that all end in 0 or 5 are the starts of bands."""
    about_age = any(
        _AGE.search(skeleton(word)) for word in f"{name} {heading}".replace("_", " ").split()
    )
    numbers = [level for level in levels if cells.is_numeric(level)] if about_age else []
    return len(numbers) > 20 and not all(re.fullmatch(r"\d*[05]|1", each) for each in numbers)


def spare_labels(table: Table, position: int) -> Column | None:
    """A column that nothing uses, if it could be a cluster: words, or codes that repeat."""
    read = label_reader(blank_allowed=True)
    column = table.cells[position].map(lambda cell: read(cells.label(cell)[:LONGEST_LABEL]))
    filled = set(column.distinct) - {"", "NA"}
    numbers = set(filter(cells.is_numeric, filled))
    codes = all(map(str.isdigit, numbers)) and 2 * len(filled) <= len(column)
    measured = 2 * len(numbers) > len(filled) and not codes
    return None if measured or not filled or len(column.distinct) < 2 else column
