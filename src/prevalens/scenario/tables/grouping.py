"""Columns that cannot be groups: a group is many people, not one person or one year of age."""

import re
from collections.abc import Iterator, Sequence

from prevalens.problems import Key, Problem
from prevalens.scenario.spelling import fold_heading, quoted, skeleton
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.table import InputTable

MOST_LEVELS = 20_000

_AGE = re.compile(r"\b(age|ages|alter|alder|edad|idade|eta|leeftijd)\b|^age(years|yrs|inyears)$")
_PERSONAL = re.compile(
    r"(patient|person|participant|client|first|last|full|given|family) ?name|surname|forename"
    r"|(patient|person|participant|client) ?(id|no|number)|date of birth|birth ?date|dob|e-?mail"
)


def unfit_grouping(
    table: InputTable, key: Key, name: str, levels: Sequence[str], tests: int
) -> Iterator[Problem]:
    heading = table.heading(table.position(name))
    line_list, found = table.schema.is_line_list, table.schema.found
    personal = found[name] == found.get("person") or (line_list and identifies(heading))
    if _are_raw_ages(name, heading, levels) and key[0] != table.source.key:
        fix = f'Group them, with "bands: {{{name}: [0, 5, 15, 50]}}" beside the table\'s "file".'
        message = f"{quoted(heading)} holds {len(levels)} different ages. {fix}"
    elif personal or _are_people(len(levels), tests, line_list):
        message = (
            f"{quoted(heading)} has {len(levels):,} different values among {tests:,} tested, so it "
            "identifies people, not groups. Use a broader column, such as ward or district."
        )
    elif len(levels) > MOST_LEVELS:
        got = f"{quoted(heading)} has {len(levels):,} different values"
        message = f"{got}, over the limit of {MOST_LEVELS:,}. Use a broader column."
    else:
        return
    yield table.source.origin.problem(key, message)


def identifiers(table: InputTable, key: Key, name: str) -> Iterator[Problem]:
    """A column far past the limit, before any time goes on reading its labels."""
    position = table.position(name)
    banded = {table.schema.named[each] for each in table.options.bands}
    if position not in banded and len(table.cells[position].distinct) > 5 * MOST_LEVELS:
        got = f"{quoted(table.heading(position))} has over {MOST_LEVELS:,} different values"
        message = f"{got}, so it identifies people, not groups. Use a broader column."
        yield table.source.origin.problem(key, message)


def _are_people(levels: int, tests: int, line_list: bool) -> bool:
    """Counts that their owner has added up may be of groups as small as households."""
    if levels > 10:
        return levels > (0.5 if line_list else 0.9) * tests
    return line_list and levels > 2 and 3 * levels > 2 * tests


def identifies(heading: str) -> bool:
    """Whether a heading is one that people's names or numbers go under."""
    return _PERSONAL.fullmatch(fold_heading(heading)) is not None


def is_about_age(heading: str) -> bool:
    return any(_AGE.search(skeleton(word)) for word in heading.replace("_", " ").split())


def _are_raw_ages(name: str, heading: str, levels: Sequence[str]) -> bool:
    """Ages that all end in 0 or 5 are the starts of bands."""
    about_age = is_about_age(f"{name} {heading}")
    numbers = [level for level in levels if cells.is_numeric(level)] if about_age else []
    return len(numbers) > 20 and not all(re.fullmatch(r"\d*[05]|1", each) for each in numbers)
