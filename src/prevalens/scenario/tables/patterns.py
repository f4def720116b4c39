"""A table with a column of results for each of several tests, and perhaps a count."""

from collections.abc import Iterator, Mapping, Sequence
from math import sqrt

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.several_tests import COUNT, NEGATIVE, POSITIVE
from prevalens.scenario.spelling import fold_heading, quoted
from prevalens.scenario.tables import cells, results
from prevalens.scenario.tables.column import Column, combinations
from prevalens.scenario.tables.parsing import Parsed, parse_sum
from prevalens.scenario.tables.table import InputTable

_COUNT_LIKE = ("n", "freq", "frequency", "counts", "tested", "total")


def check_results(table: InputTable, tests: Sequence[str]) -> InputTable:
    """Without the rows in which any test's result is to be ignored."""
    table.refuse(_uncounted(table))
    table.refuse(_shared_cut_off(table, tests))
    table.refuse(_tested_selectively(table, tests))
    for name in tests:
        table = results.without_ignored(table, table.position(name))
    return table


def read_levels(table: InputTable, name: str) -> Parsed:
    found = results.read_results(table, table.position(name))
    return Parsed(found.values.map({True: POSITIVE, False: NEGATIVE}.get), found.problems)


def read_counts(table: InputTable, levels: Mapping[str, Parsed]) -> tuple[Parsed, Parsed]:
    """The individuals in each row, and those of them who were positive on any test."""
    tested = Parsed(Column.constant(1, len(table)))
    if not table.schema.is_line_list:
        tested = parse_sum(table, COUNT, cells.count)
    rows = Column.zipped(tested.values, *(each.values for each in levels.values()))
    return tested, Parsed(rows.map(lambda row: row[0] if POSITIVE in row[1:] else 0))


def _uncounted(table: InputTable) -> Iterator[Problem]:
    """A row that stands for many individuals must not be counted as one."""
    if not table.schema.is_line_list or table.has("person"):
        return
    spare = table.schema.unused
    named = [heading for heading in spare if fold_heading(heading) in _COUNT_LIKE]
    read = [table.cells[at] for positions in table.schema.found.values() for at in positions]
    is_tabulated = len(table) > 2 and len(combinations(*read)[1]) > 0.9 * len(table)
    if named or (spare and is_tabulated):
        heading = (named or spare)[-1]
        fix = f'"columns: {{{COUNT}: {heading}}}"'
        if table.source.is_inline:
            fix = f'the key "{COUNT}"'
        yield table.source.at_option(
            f"{table.source.name} looks like a table of counts, but has no column {quoted(COUNT)}. "
            f"If {quoted(heading)} holds the numbers, use {fix}. If each row is one individual, "
            'name the column that identifies them with "columns: {person: HEADING}".'
        )


def _shared_cut_off(table: InputTable, tests: Sequence[str]) -> Iterator[Problem]:
    given = table.options.results
    numeric = [
        table.heading(table.position(name))
        for name in tests
        if any(map(cells.is_numeric, map(cells.label, table.cells[table.position(name)].distinct)))
    ]
    if given and given.positive_from is not None and len(numeric) > 1:
        got = f"One cut-off cannot serve both {quoted(numeric[0])} and {quoted(numeric[1])}"
        fix = "Write all but one test's results as positive or negative."
        yield table.source.at_option(f"{got}. {fix}", "results")


def _tested_selectively(table: InputTable, tests: Sequence[str]) -> Iterator[Problem]:
    """Where only positives went on to a second test, the complete rows are no sample of anyone."""
    outcomes = {}
    for name in tests:
        position = table.position(name)
        found = results.read_results(table, position).values
        outcomes[table.heading(position)] = found.map({True: 1, False: 0}.get).array(float)
    size = np.ones(len(table))
    if not table.schema.is_line_list:
        size = table.cells[table.position(COUNT)].map(cells.count_or_zero).array(float)
    for second, result in outcomes.items():
        for first, screen in outcomes.items():
            (n, missed), (m, others) = (
                (size[screen == side].sum(), size[(screen == side) & np.isnan(result)].sum())
                for side in (0, 1)
            )
            gap = abs(missed / n - others / m) if n and m else 0
            if gap > 0.2 and gap > 1.5 * sqrt(1 / n + 1 / m):
                yield table.source.at_option(
                    f"Whether {quoted(second)} has a result depends on the result of "
                    f'{quoted(first)}, but "tests" needs every test done on everyone. For a '
                    'confirmed screen, give its final results and "test_accuracy" instead.'
                )
                return
