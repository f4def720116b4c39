"""From a scenario file or mapping to a validated Scenario."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

from prevalens.scenario.asked import Option
from prevalens.scenario.beliefs import Named, Prior
from prevalens.scenario.compared import absent_groups, comparison_in
from prevalens.scenario.conditions import conditions_of
from prevalens.scenario.data import Data
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Keys, Scenario
from prevalens.scenario.rules import broken_rules
from prevalens.scenario.sources import (
    as_in,
    grouping_columns,
    map_of,
    population_of,
    rounds_of,
    rounds_plan,
    unique_clusters,
)
from prevalens.scenario.spelling import fold, listed, one_line
from prevalens.scenario.tables.headings import SharedTable
from prevalens.scenario.tables.table import InputTable
from prevalens.scenario.validation import Validation, validate
from prevalens.scenario.written import Written, with_options

LINE_LIST_MIN_COUNT = 5

Further = Callable[[Scenario], Iterable[Mistake]]


def load(
    source: str | PathLike[str] | Mapping[str, Any],
    options: tuple[Option[Any], ...] = (),
    further: Further = lambda _: (),
) -> Scenario:
    """Read a scenario and its tables. Raises InputError with every mistake found.

    Paths in a file start from its folder, and paths in a mapping from the working folder.
    `options` are the keys of the questions that may be asked.
    `further` finds the mistakes that take more than reading, in whichever keys are valid.
    """
    kind = with_options(options)
    validation = validate(kind, source if isinstance(source, Mapping) else Path(source))
    if "conditions" in validation.broken:  # without them, the table cannot be read
        validation.finish()
    if validation.model.conditions and validation.model.rounds:
        return _bulletin(validation, further)
    return _resolved(validation, further)


def _bulletin(validation: Validation[Written], further: Further) -> Scenario:
    """What its conditions have in common is the first one's."""
    conditions, notes = [], defaultdict(list)
    with validation.noting():
        alone, shared = conditions_of(
            validation, rounds_plan(validation, grouping_columns(validation))
        )
        for name, own in alone.items():
            with validation.noting():
                conditions.append(_resolved(own, further, shared))
                for note in conditions[-1].origin.notes:
                    notes[note].append(name)
    validation.finish()
    said = (
        note if len(names) == len(conditions) else f"{listed(names)}: {note}"
        for note, names in notes.items()
    )
    written, first = validation.model, conditions[0]
    own_keys: dict[str, Any] = {
        "title": written.title or _title(first.origin.file),
        "condition": None,
        "recommendation": written.recommendation,
        "asked": {},
        "data": Data(),
        "conditions": tuple(conditions),
        "origin": replace(validation.origin, tables=first.origin.tables, notes=tuple(said)),
    }
    return first.model_copy(update=own_keys)


def _resolved(
    validation: Validation[Written], further: Further, shared: SharedTable | None = None
) -> Scenario:
    written, origin = validation.model, validation.origin
    tables: list[InputTable] = []
    groups = grouping_columns(validation)
    plan = replace(rounds_plan(validation, groups), shared=shared)
    data, period, weeks = rounds_of(validation, plan, tables)
    map_file, boundaries = map_of(validation, data)
    population = population_of(validation, groups, data, tables)
    data, population = unique_clusters(validation, data, population)
    default_min_count = LINE_LIST_MIN_COUNT if data.line_list else 0
    resolved: dict[str, Any] = {
        "title": written.title or _title(origin.file),
        "data": data,
        "weights": written.weights_column,
        "strata": as_in(data, written.strata) if written.strata else None,
        "report_by": tuple(dict.fromkeys(as_in(data, name) for name in written.report_by)),
        "period": period,
        "weeks": weeks,
        "over_time": written.over_time or "steady",
        "population": population,
        "split_by": next(iter(written.split_by), None),
        "split_columns": written.split_by,
        "boundaries": boundaries,
        "has_prior": "prior" in written.model_fields_set,
        "min_count": default_min_count if written.min_count is None else written.min_count,
        "alternative_priors": {
            name: prior
            for name, prior in written.alternative_priors.items()
            if not _is_standard(name, prior)
        },
        "compare": comparison_in(validation, data, weeks),
        "asked": {
            one.key: value
            for one in written.options
            if (value := getattr(written, one.key)) != one.default
        },
        "origin": replace(
            origin,
            tables=tuple(filter(None, [*(table.source.path for table in tables), map_file])),
            notes=(*origin.notes, *(note for table in tables for note in table.remarks)),
        ),
    }
    kept = {key: getattr(written, key) for key in Keys.model_fields}
    scenario = Scenario.model_construct(**kept | resolved)
    validation.add(broken_rules(written, scenario, validation.broken))
    validation.add(further(scenario))
    validation.finish()
    notes = (*scenario.origin.notes, *absent_groups(scenario))
    return scenario.model_copy(update={"origin": replace(scenario.origin, notes=notes)})


def _title(file: str | None) -> str:
    words = one_line(re.sub(r"_|(?<!\d)-|-(?!\d)", " ", Path(file or "").stem))
    return words[:1].upper() + words[1:] or "Testing report"


def _is_standard(name: str, prior: Prior) -> bool:
    """Whether this only spells out an alternative that is tried anyway."""
    return all(isinstance(part, Named) and part.name == fold(name) for part in prior)
