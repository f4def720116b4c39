"""A line list's `person` column: each person counts once in a round."""

from dataclasses import replace

import numpy as np

from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column, Mask, combinations
from prevalens.scenario.tables.parsing import parse
from prevalens.scenario.tables.records import Records
from prevalens.scenario.tables.table import InputTable

_NO_IDENTIFIER = frozenset(("", "na", "n/a", "null", "none", "nan", "unknown", "-", "?", "#n/a"))


def without_repeats(records: Records, rounds: Column) -> tuple[Records, Mask, int]:
    """One row for each person in a round: their first positive, or else their first.

    Also returns which rows those are, and how many different people there are.
    """
    people, unknown = _people(records.table)
    visit, firsts = combinations(people, rounds)
    positives = np.flatnonzero(records.positive.array(bool))
    first_positive = np.full(len(firsts), len(records))
    np.minimum.at(first_positive, visit[positives], positives)
    wanted = unknown.copy()
    wanted[np.where(first_positive < len(records), first_positive, firsts)] = True
    if unknown.any():
        rows = records.table.rows_named(np.flatnonzero(unknown))
        records = records.noting(f"No person is named in {rows}; each counts as one person.")
    return (
        _anonymous(records).keep(wanted, "repeats"),
        wanted,
        len(people.distinct) + int(unknown.sum()),
    )


def _anonymous(records: Records) -> Records:
    table = records.table
    others = {n: column for n, column in table.cells.items() if n != table.position("person")}
    return replace(records, table=replace(table, cells=others))


def _people(table: InputTable) -> tuple[Column, Mask]:
    """Who each row is, and whether that is unknown.

    Nearly every value is distinct, so they are looked at as one text rather than one by one.
    """
    position = table.position("person")
    people = table.cells[position]
    if not table.source.separator:
        people = people.map(lambda cell: cell if isinstance(cell, str) else cells.label(cell))
    text = "\n".join(people.distinct)
    if "E+" in text or "e+" in text or ("#" in text and "!" in text):
        table.refuse(parse(table, position, cells.refuse_shortened, people).problems)
    if " " in text or "\t" in text or "\xa0" in text or text not in (text.upper(), text.lower()):
        people = people.recoded(map(str.casefold, map(str.strip, people.distinct)))
    unnamed = _NO_IDENTIFIER | {each.upper() for each in _NO_IDENTIFIER}
    if unnamed.isdisjoint(people.distinct):
        return people, np.zeros(len(table), bool)
    return people, people.where(unnamed.__contains__)
