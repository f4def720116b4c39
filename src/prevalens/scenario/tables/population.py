"""The `population` table, matched to the groups that were sampled."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from prevalens.problems import Key, Problem
from prevalens.scenario.data import Data, Population, PopulationCell
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import counted, fold_heading, listed, nearest
from prevalens.scenario.tables import cells, labels, selection, sums, totals
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.headings import Request
from prevalens.scenario.tables.options import InlineRows, TableFile
from prevalens.scenario.tables.parsing import Parsed, parse_sum
from prevalens.scenario.tables.reader import read_table
from prevalens.scenario.tables.series import is_wordy
from prevalens.scenario.tables.table import InputTable

_FOR_ROUNDS = ("since", "to", "running_totals", "date_format", "results", "blank_is_zero")

Spellings = Mapping[str, str]
"""The spelling of each of a column's levels, by its code."""


def read_population(
    source: TableFile | InlineRows,
    groups: Sequence[tuple[Key, str]],
    data: Data,
    origin: Origin,
) -> tuple[Population, InputTable]:
    """Of `groups`, the table must have those under `adjust_for`. Raises InputError."""
    required = tuple((key, name) for key, name in groups if key[0] == "adjust_for")
    request = Request((("size",),), tuple(fold_heading(name) for _, name in groups), required)
    table = read_table(source, "population", request, origin)
    columns = [name for _, name in groups if table.has(fold_heading(name))]
    if not columns:
        table.refuse_deferred()
    table.refuse(_unusable(table, columns))
    sampled = {name: _sampled(data, name) for name in columns}
    table, levels, sizes = _read_cells(selection.select(table), sampled)
    clusters = {name for key, name in groups if key[0] == "clusters"}
    problems: list[Problem] = []
    for name in columns:
        table, lacking = _lacking(table, name, levels[name], sampled[name], name in clusters)
        problems += lacking
    spelt = [levels[name].map(partial(_as_sampled, sampled[name])) for name in columns]
    every = Column.zipped(*spelt)
    summed = dict(zip(every.distinct, np.bincount(every.codes, sizes.array(float)).tolist()))
    table.refuse([*problems, *_empty(table, summed, sampled)])
    table.refuse_deferred()
    if unused := table.schema.unused:
        table = table.noting(f"Added up over the columns not used: {listed(unused)}.")
    return Population(
        tuple(columns), tuple(PopulationCell(*cell) for cell in summed.items())
    ), table


def _read_cells(
    table: InputTable, sampled: Mapping[str, Spellings]
) -> tuple[InputTable, dict[str, Column], Column]:
    """The table without its skipped rows, and the levels and size of those that are left."""
    levels = {name: labels.read_levels(table, fold_heading(name)) for name in sampled}
    if len(table) and any(cells.code(str(levels[n].values[-1])) not in sampled[n] for n in sampled):
        table.refuse(totals.unlabelled_total(table))
    parsed = [*levels.values(), _sizes(table)]
    table.refuse(problem for each in parsed for problem in each.problems)
    complete = Column.zipped(*(each.values for each in parsed)).where(lambda row: None not in row)
    table = table.keep(complete, "ignored")
    *columns, sizes = (each.values.take(complete) for each in parsed)
    positions = [table.position(fold_heading(name)) for name in sampled]
    positions += [position for position in table.schema.spare if is_wordy(table.cells[position])]
    table.refuse(sums.summing_rows(table, [sizes], Column.constant(0, len(table)), positions))
    return table, dict(zip(sampled, columns)), sizes


def _unusable(table: InputTable, columns: list[str]) -> Iterator[Problem]:
    for field in sorted(table.options.model_fields_set.intersection(_FOR_ROUNDS)):
        key = TableFile.model_fields[field].alias or field
        yield table.source.at_option(f'"{key}" is only for "rounds". Use "where" here.', key)
    if not columns:
        others = listed(table.schema.unused) or "it has none"
        yield table.source.at_option(
            f"Nothing uses the population table. Name its grouping columns ({others}) under "
            '"adjust_for" or "clusters", or give a head count instead.',
        )


def _sampled(data: Data, name: str) -> Spellings:
    if name not in data.columns:
        return {}
    position = data.columns.index(name)
    levels = dict.fromkeys(row.levels[position] for row in data.rows)
    return {cells.code(level): level for level in levels}


def _as_sampled(sampled: Spellings, level: str) -> str:
    return sampled.get(cells.code(level), level)


def _sizes(table: InputTable) -> Parsed:
    """Head counts if every size reads as one; otherwise shares or estimates, with decimals."""

    def is_fractional(cell: object) -> bool:
        try:
            cells.count(cell)
        except ValueError as error:
            return not isinstance(error, cells.Incomplete)
        return False

    written = [cell for p in table.schema.found["size"] for cell in table.cells[p].distinct]
    example = next(filter(is_fractional, written), None)
    table.refuse(_mixed_scales(table, list(map(cells.label, written)), are_whole=example is None))
    if example is None:
        return parse_sum(table, "size", cells.count)
    mark = cells.decimal_mark(cells.label(example))
    return parse_sum(table, "size", partial(cells.decimal, mark=mark))


def _mixed_scales(table: InputTable, sizes: list[str], are_whole: bool) -> Iterator[Problem]:
    """Only the ratios matter, so a size is in doubt only beside one that is written another way."""
    percentages = [size for size in sizes if size.endswith("%")]
    fractions = [size for size in sizes if re.fullmatch(r"0?[.,]0*[1-9]\d*", size)]
    if percentages and fractions:
        got = f'The sizes mix "{percentages[0]}" and "{fractions[0]}"'
        yield table.source.at_option(f"{got}. Write all of them with %, or none.")
    pointed = [size for size in sizes if re.fullmatch(r"\d{1,3}\.\d{3}", size)]
    if table.source.is_inline and are_whole and 0 < len(pointed) < len(sizes):
        fix = f"Write {pointed[0].replace('.', '')} or {pointed[0]}0."
        yield table.source.at_option(f'"{pointed[0]}" could be thousands or a decimal. {fix}')


def _lacking(
    table: InputTable, name: str, column: Column, sampled: Spellings, are_clusters: bool
) -> tuple[InputTable, list[Problem]]:
    """A column must hold every level sampled, but for some clusters nothing like its own."""
    own = {cells.code(level): level for level in column.distinct}
    lacking = [level for code, level in sampled.items() if code not in own]
    unsampled = [level for code, level in own.items() if code not in sampled]
    if are_clusters and 0 < len(lacking) < len(sampled):
        table = table.noting(
            f'No size is given for {listed(lacking)}, sampled under "{name}". The headline is for '
            "the clusters in this table alone; add a row for any that it should cover."
        )
        lacking = [level for level in lacking[:50] if _is_slip(level, unsampled)]
    problems = []
    for level in lacking[:5]:
        near = nearest(level, unsampled, 0.5) or nearest(level, own.values(), 0)
        fix = f'The nearest there is "{near}". ' if near else ""
        more = f" Likewise {counted(len(lacking) - 5, 'more level')}." if lacking[5:6] else ""
        message = (
            f'"{level}" was sampled under "{name}", but {table.source.name} lacks it. {fix}'
            f"Spell the two alike, or add a row for it.{more if level == lacking[:5][-1] else ''}"
        )
        problems.append(table.source.at_option(message))
    return table, problems


def _is_slip(level: str, others: list[str]) -> bool:
    """Village 11 is no misspelling of Village 12, but Village 011 is."""

    def numbers(text: str) -> list[str]:
        return re.findall("[1-9][0-9]*", text)

    alike = [other for other in others if numbers(other) == numbers(level)]
    return nearest(level, alike, 0.65) is not None


def _empty(
    table: InputTable, sizes: Mapping[tuple[str, ...], float], sampled: Mapping[str, Spellings]
) -> Iterator[Problem]:
    """A group's estimate is an average over its members, so a sampled group must have some."""
    if not any(sizes.values()):
        yield table.source.at_option("The sizes add up to 0. Give the size of each group.")
        return
    for position, name in enumerate(sampled):
        peopled = {levels[position] for levels, size in sizes.items() if size}
        empty = {levels[position] for levels in sizes} - peopled
        if tested := sorted(empty.intersection(sampled[name].values())):
            got = f'{listed(tested)} was sampled under "{name}", but has size 0'
            yield table.source.at_option(f"{got}. Give its size, or exclude its tests.")
