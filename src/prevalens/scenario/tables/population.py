"""The `population` table, matched to the groups that were sampled."""

import re
from collections.abc import Sequence
from functools import partial

from prevalens.problems import Key
from prevalens.scenario.data import Cell, Data, Population
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import counted, fold_heading, listed, nearest
from prevalens.scenario.tables import cells, labels, selection, totals
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.headings import Request
from prevalens.scenario.tables.options import InlineRows, TableFile
from prevalens.scenario.tables.reader import read_table
from prevalens.scenario.tables.table import Table

_FOR_ROUNDS = ("since", "to", "running_totals", "date_format", "results")


def read_population(
    source: TableFile | InlineRows,
    groups: Sequence[tuple[Key, str]],
    data: Data,
    origin: Origin,
) -> tuple[Population, Table]:
    """Of `groups`, the table must have those under `adjust_for`. Raises InputError."""
    required = tuple((key, name) for key, name in groups if key[0] == "adjust_for")
    request = Request((("size",),), tuple(fold_heading(name) for _, name in groups), required)
    table = read_table(source, "population", request, origin)
    columns = [name for _, name in groups if fold_heading(name) in table.found]
    table.check(last=not columns)
    _refuse_unusable(table, columns)
    selection.select(table, ("size",))
    table.values = {name: labels.read_levels(table, fold_heading(name)) for name in columns}
    sampled = {name: _sampled(data, name) for name in columns}
    if len(table) and any(str(table.values[n][-1]).casefold() not in sampled[n] for n in columns):
        totals.refuse_unlabelled_total(table, ("size",))
    table.values["size"] = _sizes(table)
    table.check()
    table.drop_unread()
    totals.refuse_summing_label(
        table, ("size",), (table.found[fold_heading(n)][0] for n in columns)
    )
    sizes: dict[tuple[str, ...], float] = {}
    clusters = {name for key, name in groups if key[0] == "clusters"}
    spelt = [_as_sampled(table, name, sampled[name], name in clusters) for name in columns]
    for levels, size in zip(zip(*spelt), table.values["size"]):
        sizes[levels] = sizes.get(levels, 0.0) + size
    _refuse_empty(table, columns, sizes, sampled)
    table.check(last=True)
    if table.unused:
        table.note(f"Added up over the columns not used: {listed(table.unused)}.")
    return Population(tuple(columns), tuple(Cell(*cell) for cell in sizes.items())), table


def _refuse_unusable(table: Table, columns: list[str]) -> None:
    for field in sorted(table.options.model_fields_set.intersection(_FOR_ROUNDS)):
        key = TableFile.model_fields[field].alias or field
        table.refuse_key(("population", key), f'"{key}" is only for "rounds". Use "where" here.')
    if not columns:
        others = listed(table.unused) or "it has none"
        table.refuse_key(
            ("population",),
            f"Nothing uses the population table. Name its grouping columns ({others}) under "
            '"adjust_for" or "clusters", or give a head count instead.',
        )
    table.check()


def _sampled(data: Data, name: str) -> dict[str, str]:
    """The spelling of each sampled level, by its folded form."""
    if name not in data.columns:
        return {}
    position = data.columns.index(name)
    return {
        level.casefold(): level for level in dict.fromkeys(r.levels[position] for r in data.rows)
    }


def _sizes(table: Table) -> Column:
    """Head counts if every size reads as one; otherwise shares or estimates, with decimals."""

    def is_fractional(cell: object) -> bool:
        try:
            cells.count(cell)
        except ValueError as error:
            return not isinstance(error, cells.Incomplete)
        return False

    written = [cell for p in table.found["size"] for cell in table.cells[p].distinct]
    example = next(filter(is_fractional, written), None)
    _refuse_mixed_scales(table, list(map(cells.label, written)), are_whole=example is None)
    if example is None:
        return table.parse_sum("size", cells.count)
    mark = cells.decimal_mark(cells.label(example))
    return table.parse_sum("size", partial(cells.decimal, mark=mark))


def _refuse_mixed_scales(table: Table, sizes: list[str], are_whole: bool) -> None:
    """Only the ratios matter, so a size is in doubt only beside one that is written another way."""
    percentages = [size for size in sizes if size.endswith("%")]
    fractions = [size for size in sizes if re.fullmatch(r"0?[.,]0*[1-9]\d*", size)]
    if percentages and fractions:
        got = f'The sizes mix "{percentages[0]}" and "{fractions[0]}"'
        table.refuse_key(("population",), f"{got}. Write all of them with %, or none.")
    pointed = [size for size in sizes if re.fullmatch(r"\d{1,3}\.\d{3}", size)]
    if table.path is None and are_whole and 0 < len(pointed) < len(sizes):
        fix = f"Write {pointed[0].replace('.', '')} or {pointed[0]}0."
        table.refuse_key(("population",), f'"{pointed[0]}" could be thousands or a decimal. {fix}')


def _as_sampled(table: Table, name: str, sampled: dict[str, str], clusters: bool) -> Column:
    """The column in the sample's own spelling.

    It must hold every level that was sampled, but for some clusters that are nothing like its own.
    """
    own = {level.casefold(): level for level in table.values[name].distinct}
    lacking = [level for folded, level in sampled.items() if folded not in own]
    unsampled = [level for folded, level in own.items() if folded not in sampled]
    if clusters and 0 < len(lacking) < len(sampled):
        slips = [level for level in lacking[:50] if _is_slip(level, unsampled)]
        table.note(
            f'No size is given for {listed(lacking)}, sampled under "{name}". The headline is for '
            "the clusters in this table alone; add a row for any that it should cover."
        )
        lacking = slips
    for level in lacking[:5]:
        near = nearest(level, unsampled, 0.5) or nearest(level, own.values(), 0)
        fix = f'The nearest there is "{near}". ' if near else ""
        more = f" Likewise {counted(len(lacking) - 5, 'more level')}." if lacking[5:6] else ""
        table.refuse_key(
            ("population",),
            f'"{level}" was sampled under "{name}", but {table.name} lacks it. {fix}'
            f"Spell the two alike, or add a row for it.{more if level == lacking[:5][-1] else ''}",
        )
    return table.values[name].map(lambda level: sampled.get(level.casefold(), level))


def _is_slip(level: str, others: list[str]) -> bool:
    """Village 11 is no misspelling of Village 12, but Village 011 is."""

    def numbers(text: str) -> list[str]:
        return re.findall("[1-9][0-9]*", text)

    alike = [other for other in others if numbers(other) == numbers(level)]
    return nearest(level, alike, 0.65) is not None


def _refuse_empty(
    table: Table,
    columns: list[str],
    sizes: dict[tuple[str, ...], float],
    sampled: dict[str, dict[str, str]],
) -> None:
    """A group's estimate is an average over its members, so a sampled group must have some."""
    if not any(sizes.values()):
        table.refuse_key(("population",), "The sizes add up to 0. Give the size of each group.")
        return
    for position, name in enumerate(columns):
        peopled = {levels[position] for levels, size in sizes.items() if size}
        empty = {levels[position] for levels in sizes} - peopled
        if tested := sorted(empty.intersection(sampled[name].values())):
            got = f'{listed(tested)} was sampled under "{name}", but has size 0'
            table.refuse_key(("population",), f"{got}. Give its size, or exclude its tests.")
