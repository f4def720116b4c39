"""`conditions`: one scenario file that stands for several, each with its own part of the table."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from prevalens.problems import InputError, Key
from prevalens.scenario.fields import Mistake
from prevalens.scenario.spelling import fold, fold_heading, quoted
from prevalens.scenario.tables import labels, selection
from prevalens.scenario.tables.headings import SharedTable
from prevalens.scenario.tables.options import TableFile
from prevalens.scenario.tables.rounds import RoundsPlan, rounds_table
from prevalens.scenario.validation import Validation
from prevalens.scenario.written import MOST_CONDITIONS, TABLE_KEYS, Written

T = TypeVar("T")
OwnKeys = Mapping[str, Any]
"""What one condition sets."""


def conditions_of(
    validation: Validation[Written], plan: RoundsPlan
) -> tuple[dict[str, Validation[Written]], SharedTable]:
    """Each condition as the scenario that it would be alone, and the table that they share.

    `plan` is how any one of them would read it. Raises InputError.
    """
    given = validation.model.conditions
    if isinstance(given, str):
        shared = SharedTable(frozenset())
        names = _values(validation, given, replace(plan, shared=shared))
        own: dict[str, OwnKeys] = {name: {"where": {given: (name,)}} for name in names}
    else:
        own = {
            name: {key: getattr(keys, key) for key in keys.model_fields_set}
            for name, keys in given.items()
        }
        filters = (name for keys in own.values() for name in keys.get("where", ()))
        mapped = (h for keys in own.values() for hs in keys.get("columns", {}).values() for h in hs)
        shared = SharedTable(
            frozenset(map(fold_heading, mapped)), frozenset(map(fold_heading, filters))
        )
        validation.add(_twins(own))
    return {name: _alone(validation, name, keys) for name, keys in own.items()}, shared


def _table(written: Written) -> TableFile:
    rounds = written.rounds
    return rounds if isinstance(rounds, TableFile) else TableFile.model_construct(file=rounds)


def _values(validation: Validation[Written], column: str, plan: RoundsPlan) -> list[str]:
    """The column's values, in the order of its labels or else of the rows."""
    key, origin = ("conditions",), validation.origin
    if any(fold_heading(name) == fold_heading(column) for _, name in plan.groups):
        message = f"{quoted(column)} is a grouping column too. Use the column in one place."
        raise InputError([origin.problem(key, message)])
    plan = replace(plan, groups=(*plan.groups, (key, column)))
    table = rounds_table(_table(validation.model), plan, origin)
    table.refuse_deferred()
    table = selection.select(table)
    levels = labels.read_levels(table, fold_heading(column))
    table.refuse(levels.problems)
    found = [name for name in dict.fromkeys(levels.values) if name]
    if not 0 < len(found) <= MOST_CONDITIONS:
        got = f"{quoted(column)} has {len(found):,} values; a bulletin takes 1 to {MOST_CONDITIONS}"
        fix = 'Name the column of conditions, and choose among them with "where".'
        raise InputError([origin.problem(key, f"{got}. {fix}")])
    labelled = labels.renaming(table, table.position(fold_heading(column))).values()
    return list(dict.fromkeys([*(name for name in labelled if name in found), *found]))


def _twins(conditions: Mapping[str, OwnKeys]) -> Iterable[Mistake]:
    """Two conditions with the same results would show one's figures under the other's name."""
    names: dict[str, str] = {}
    sources: dict[str, str] = {}
    for name, keys in conditions.items():
        source = repr([keys.get(key) or None for key in (*TABLE_KEYS, "prior", "test_accuracy")])
        if (first := names.setdefault(fold(name), name)) != name:
            yield ("conditions", name), f"{quoted(first)} is there already. Keep one."
        elif (first := sources.setdefault(source, name)) != name:
            fix = 'Give each its own "columns", like {result: Flu}, or "where", like {virus: Flu}.'
            yield ("conditions", name), f"It has the same results as {quoted(first)}. {fix}"


def _alone(validation: Validation[Written], name: str, own: OwnKeys) -> Validation[Written]:
    written, table = validation.model, _table(validation.model)
    options = {
        "columns": _merged(table.columns, own.get("columns", {})),
        "where": _merged(table.where, own.get("where", {})),
        "results": own.get("results", table.results),
    }
    changes: dict[str, Any] = {
        **{key: value for key, value in own.items() if key not in TABLE_KEYS},
        "title": name,
        "condition": name,
        "recommendation": None,
        "conditions": {},
        "rounds": table.model_copy(update=options),
    }
    keys: list[Key] = [(key,) for key in own if key not in ("columns", "where")]
    keys += [(key, inner) for key in ("columns", "where") for inner in own.get(key, ())]
    moved = {("rounds",) * (key[0] in TABLE_KEYS) + key: ("conditions", name, *key) for key in keys}
    origin = replace(validation.origin, moved=moved)
    return Validation(written.model_copy(update=changes), origin, [], set(validation.broken))


def _merged(common: Mapping[str, T], own: Mapping[str, T]) -> dict[str, T]:
    taken = set(map(fold_heading, own))
    return {key: value for key, value in common.items() if fold_heading(key) not in taken} | {**own}
