"""The parts of a results document as tables of flat rows, which any data frame library takes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

FlatRow = dict[str, Any]

_OWNERS = {"splits": "area", "conditions": "condition"}
"""What the name of an item in one of these lists is called, in the tables inside it."""


def flat_tables(document: Mapping[str, Any]) -> dict[str, list[FlatRow]]:
    """Each table by its path, such as `rounds` or `groups.age`. Its rows all have the same keys."""
    found: dict[str, list[FlatRow]] = defaultdict(list)
    for path, row in _rows(document, (), {}):
        found[".".join(path)].append(row)
    return {name: _filled(rows) for name, rows in found.items()}


def table_named(document: Mapping[str, Any], name: str) -> list[FlatRow]:
    """By its path, or by the end of it: `age` for `groups.age`. Raises KeyError."""
    tables = flat_tables(document)
    paths = [path for path in tables if f".{path}".endswith(f".{name}")]
    if not paths:
        names = ", ".join(dict.fromkeys(path.rpartition(".")[2] for path in tables))
        raise KeyError(f"There is no table {name!r}. Choose from: {names}.")
    # In an overview the areas come first, and `total.thresholds` is asked for in full.
    return tables[min(paths, key=lambda path: ("total" in path.split(".")[:-1], path.count(".")))]


def _rows(
    node: Mapping[str, Any], path: tuple[str, ...], owners: FlatRow
) -> Iterator[tuple[tuple[str, ...], FlatRow]]:
    for key, value in node.items():
        items = value if _is_table(value) else [value] if isinstance(value, dict) else []
        if key == "groups" and isinstance(value, dict):
            for column, levels in value.items():
                yield from (
                    ((*path, key), owners | {"column": column} | _flat(each)) for each in levels
                )
        for item in items:
            if row := _flat(item):
                yield (*path, key), owners | row
            owner = (
                {_OWNERS.get(key, key): item["name"]}
                if "name" in item and item is not value
                else {}
            )
            yield from _rows(item, (*path, key), owners | owner)


def _is_table(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, dict) for item in value)


def _flat(node: Mapping[str, Any], prefix: str = "") -> FlatRow:
    """`prevalence: {mean: 0.2}` becomes `prevalence_mean`. A table inside a row is left out."""
    row: FlatRow = {}
    for key, value in node.items():
        if isinstance(value, dict):
            row |= _flat(value, f"{prefix}{key}_")
        elif not isinstance(value, list):
            row[f"{prefix}{key}"] = value
        elif not _is_table(value):
            row |= _flat({str(n): item for n, item in enumerate(value, 1)}, f"{prefix}{key}_")
    return row


def _filled(rows: list[FlatRow]) -> list[FlatRow]:
    blank = dict.fromkeys(key for row in rows for key in row)
    return [blank | row for row in rows]
