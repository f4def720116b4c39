"""Columns of labels: one spelling for each, renamed or put in bands, and in order."""

import datetime
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from prevalens.problems import Problem
from prevalens.scenario.spelling import bare, quoted
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.bands import band, band_names, units_per_year
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.dates import readings
from prevalens.scenario.tables.garbled import encoding_advice
from prevalens.scenario.tables.grouping import MOST_LEVELS, is_about_age
from prevalens.scenario.tables.parsing import Parsed, parse
from prevalens.scenario.tables.series import is_labels
from prevalens.scenario.tables.table import InputTable

LONGEST_LABEL = 500

_AGE_GROUP = re.compile(r"[<>≥]=? ?\d{1,3}|\d{1,3} ?(\+|[-\u2013] ?\d{1,3})")
_QUANTITY = re.compile(r"([<≤>≥\[(]=?|under )? ?(\d+(?:\.\d+)?)(?!\d)( ?[-\u2013] ?\d+)? ?([a-z]*)")


def label_reader(blank_allowed: bool = False) -> Callable[[object], str]:
    """Reads one column. Labels that differ only in case or spacing take the first spelling."""
    spellings: dict[str, str] = {}

    def read(cell: object) -> str:
        text = cells.label(cell)
        if not text and not blank_allowed:
            raise cells.Incomplete("The label is blank. Fill it in.", may_be_ditto=True)
        if len(text) > LONGEST_LABEL:
            raise ValueError(f"{quoted(text)} is over {LONGEST_LABEL} characters. Shorten it.")
        return spellings.setdefault(cells.code(text), text)

    return read


def renaming(table: InputTable, position: int) -> dict[str, str]:
    """The new label that `labels` gives each of a column's values, by its code."""
    given = table.options.labels
    own = (given[name] for name in given if table.schema.named[name] == position)
    return {cells.code(old): new for each in own for old, new in each.items()}


def _edges(table: InputTable, position: int) -> Sequence[float]:
    given = table.options.bands
    return next((given[name] for name in given if table.schema.named[name] == position), ())


def read_names(table: InputTable) -> Parsed:
    """What each row calls its round, if anything."""
    position = table.position("name")
    renamed, spelt = renaming(table, position), label_reader(blank_allowed=True)
    names, problems = parse(
        table, position, lambda cell: spelt(renamed.get(cells.code(cells.label(cell)), cell))
    )
    return Parsed(names, [*problems, *_garbled(table, position, names)])


def read_levels(table: InputTable, name: str) -> Parsed:
    """A grouping column, under the labels and in the bands that the table's options give it."""
    position = table.position(name)
    renamed, edges = renaming(table, position), _edges(table, position)
    per_year = units_per_year(table.heading(position), table.cells[position].distinct, edges)
    spelt = label_reader()
    for new in renamed.values():
        spelt(new)

    def read(cell: object) -> str:
        if new := renamed.get(cells.code(cells.label(cell))):
            return spelt(new)
        if edges:
            level = band(cell, edges, per_year)
            return spelt(renamed.get(level, level))
        cells.refuse_shortened(cells.label(cell))
        return spelt(cell)

    levels, problems = parse(table, position, read)
    converted = _turned_into_dates(table, position, renamed)
    doubts = (*_garbled(table, position, levels), *_variants(table, position, levels, renamed))
    return Parsed(levels, converted or [*problems, *doubts])


def _turned_into_dates(table: InputTable, position: int, renamed: dict[str, str]) -> list[Problem]:
    """Spreadsheets turn the age group 5-14 into a date in May."""
    column = table.cells[position]
    texts = [cells.label(cell) for cell in column.distinct[:MOST_LEVELS]]
    has_age_groups = any(map(_AGE_GROUP.fullmatch, texts))
    are_ages = is_about_age(table.heading(position))
    if not (_edges(table, position) or has_age_groups or are_ages):
        return []

    def message(cell: object) -> str | None:
        text = cells.label(cell)
        short = re.fullmatch(r"\d\d?[-. /][^\W\d]{3,4}\.?|[^\W\d]{3,4}\.?[-. /]\d\d", text)
        month = short and readings(re.sub(r"\d+", "2000", text))
        full = re.fullmatch(r"\d+([-./])\w+\1\d+( [\d:]+)?", text) and readings(text)
        day_number = are_ages and has_age_groups and re.fullmatch(r"[34]\d{4}", text)
        is_date = isinstance(cell, datetime.date) or month or full or day_number
        if cells.code(text) in renamed or not is_date:
            return None
        return (
            f"A spreadsheet has turned this label into a date, {quoted(text)}. Retype it as text, "
            'like \'5-14, or say what it was under "labels".'
        )

    return table.at_rows(column.map(message), position)


def _garbled(table: InputTable, position: int, levels: Column) -> Iterator[Problem]:
    for level in filter(None, levels.distinct[:MOST_LEVELS]):
        if advice := encoding_advice(table.source, [level]):
            yield table.at_row(list(levels).index(level), advice, position)
            return


def _variants(
    table: InputTable, position: int, levels: Column, renamed: dict[str, str]
) -> Iterator[Problem]:
    """Two accented spellings may be two places, as in Vietnamese; a bare one is a slip."""
    seen: dict[str, str] = {}
    for level in filter(None, levels.distinct if len(levels.distinct) <= MOST_LEVELS else ()):
        first = seen.setdefault(bare(level, accents=True), level)
        if first == level:
            first = seen.setdefault(f"\0{bare(level)}", level)
            first = first if first.isascii() or level.isascii() else level
        if first != level and not {first, level} <= set(renamed.values()):
            merge = f'labels: {{{table.heading(position)}: {{"{level}": "{first}"}}}}'
            alike = "Spell them alike" if table.source.is_inline else f"If so, add {merge}"
            fix = f"{alike}. Give different groups clearly different labels."
            message = f'"{level}" and "{first}" look like one group spelt two ways. {fix}'
            yield table.at_row(list(levels).index(level), message, position)
            return


def in_order(table: InputTable, name: str, levels: Sequence[str]) -> list[str]:
    """As under `labels`; then bands and numbers by size. Counts keep other labels as written."""
    position = table.position(name)
    renamed, edges = renaming(table, position), _edges(table, position)
    bands = [renamed.get(each, each) for each in (band_names(edges) if edges else ())]
    stated = {level: n for n, level in enumerate(dict.fromkeys([*bands, *renamed.values()]))}
    sizes = {level: _size(level) for level in levels}
    are_quantities = 2 * sum(size is not None for size in sizes.values()) > len(levels)

    def place(level: str) -> tuple[Any, ...]:
        size = sizes[level] if are_quantities else None
        own = _natural(level) if table.schema.is_line_list or size else ()
        return stated.get(level, len(stated)), size is None, size, own

    return sorted(levels, key=place)


def _size(level: str) -> tuple[bool, float, int] | None:
    """Sorts 6-11 months before 1-4 years, and <5 before 5-14."""
    if not (found := _QUANTITY.match(level.casefold())):
        return None
    side = -1 if (found[1] or "")[:1] in ("<", "≤", "u") else int(found[1] == ">")
    return not found[4].startswith(("month", "mois", "mes")), float(found[2]), side


def _natural(text: str) -> tuple[list[Any], str]:
    """Sorts Ward 2 before Ward 10."""
    parts = re.split(r"([0-9]+)", text.casefold())
    return [int(part) if n % 2 else part for n, part in enumerate(parts)], text


def spare_labels(table: InputTable, position: int) -> Column | None:
    """A column that nothing uses, if it could be a cluster: words, or codes that repeat."""
    if not is_labels(table.cells[position]):
        return None
    read = label_reader(blank_allowed=True)
    column = table.cells[position].map(lambda cell: read(cells.label(cell)[:LONGEST_LABEL]))
    return column if column.distinct[1:] else None
