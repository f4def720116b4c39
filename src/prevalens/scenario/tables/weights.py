"""Survey weights that nothing uses, without which a survey's estimate can be far out."""

import re
from collections.abc import Iterator

import numpy as np

from prevalens.problems import Problem
from prevalens.scenario.spelling import quoted, skeleton
from prevalens.scenario.tables import cells
from prevalens.scenario.tables.column import Column
from prevalens.scenario.tables.table import InputTable, TableSchema

# Headings as `skeleton` spells them. The last few are those of NHANES, DHS and MICS.
_OF_A_SURVEY = re.compile(
    r"(survey|svy|sampling|samp|design|final|person|household|hh|analysis|analytic|expansion|ip|p"
    r"|calibrated|normali[sz]ed|raked|poststrat\w*)(weights?|wts?|wgt|wght)\d?"
    r"|pondera\w+|poidsdesondage|pesomuestral|pesoamostral|factor(de)?expansion|fexp"
    r"|wt(mec|int)\w+|[hm]?v005|hiv05|(wm|ch)weight"
)
_OF_ANYTHING = re.compile(r"(sample)?(weights?|wts?|wgt|wght)\d?|w|poids|peso|gewicht")
_SAMPLE = 2000


def weight_columns(schema: TableSchema) -> list[int]:
    """The unused columns whose headings could mean survey weights."""
    headings = {n: skeleton(schema.headings[n]) for n in schema.spare}
    return [
        n for n, h in headings.items() if _OF_A_SURVEY.fullmatch(h) or _OF_ANYTHING.fullmatch(h)
    ]


def unused_weights(table: InputTable) -> Iterator[Problem]:
    for position in weight_columns(table.schema):
        heading = table.heading(position)
        is_named = _OF_A_SURVEY.fullmatch(skeleton(heading)) is not None
        if _are_survey_weights(table.cells[position], is_named):
            yield table.source.at_option(
                f"{quoted(heading)} looks like survey weights, and an estimate that ignores them "
                f'can be far out. To use them, add "weights: {heading}" to the scenario. If they '
                'are something else, add "weights: none".'
            )


def _are_survey_weights(column: Column, is_named: bool) -> bool:
    """Under a bare "weight", they differ from body weights by their decimals, mean or spread."""
    sample = column.take(np.arange(0, len(column), len(column) // _SAMPLE + 1)).map(_number)
    numbers = sample.array(float)
    numbers = numbers[numbers > 0]
    if len(numbers) < max(2, len(sample) / 2) or numbers.min() == numbers.max():
        return False
    mean, spread = numbers.mean(), numbers.std() / numbers.mean()
    if is_named or abs(mean - 1) < 0.02 or spread > 0.7:
        return True
    are_computed = np.mean(np.abs(numbers - numbers.round(2)) > 1e-9) > 0.5
    are_by_stratum = len(np.unique(numbers)) <= min(12, len(numbers) / 10)
    are_around_one = 0.1 < np.mean(numbers < 1) < 0.9
    return bool(spread > 0.3 and (are_computed or are_by_stratum or are_around_one or mean > 1000))


def _number(cell: object) -> float:
    try:
        return cells.decimal(cell)
    except ValueError:
        return 0.0
