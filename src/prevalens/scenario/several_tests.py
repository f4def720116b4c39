"""The `tests` key: several tests of the same individuals, none of them a gold standard."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from prevalens.scenario import values
from prevalens.scenario.beliefs import UNIFORM, WrittenAccuracy
from prevalens.scenario.fields import TEXT, Read, Schema, Strict
from prevalens.scenario.spelling import counted, fold_heading, quoted

MOST_TESTS = 5
COUNT = "count"
"""The column that says how many individuals had a row's results."""
POSITIVE, NEGATIVE = "positive", "negative"
"""The levels of a test's column in `Data`."""


class OneOfSeveral(Strict):
    """What is known of a test before these results."""

    sensitivity: WrittenAccuracy = Field(
        UNIFORM[0], description="The share of the infected who test positive. Default: unknown."
    )
    specificity: WrittenAccuracy = Field(
        UNIFORM[0], description="The share of the uninfected who test negative. Default: unknown."
    )


def _tests(value: Any) -> Any:
    if isinstance(value, list | tuple):
        named = [(values.label(name), None) for name in value]
    elif isinstance(value, Mapping):
        named = [(values.label(name), stated) for name, stated in value.items()]
    else:
        raise ValueError(
            f"Expected the tests' names, like {{ELISA: {{}}, PCR: {{}}}}, but got {quoted(value)}. "
            'A number of further tests goes under "predictions".'
        )
    if not 2 <= len(named) <= MOST_TESTS:
        fix = 'For one test, use "test_accuracy".' if len(named) < 2 else "Leave some out."
        raise ValueError(
            f"Expected 2 to {MOST_TESTS}, but got {counted(len(named), 'test')}. {fix}"
        )
    names = [fold_heading(name) for name, _ in named]
    if len({*names, COUNT}) <= len(names):
        raise ValueError(f'Give each test a name of its own, other than "{COUNT}".')
    if {"sensitivity", "specificity"} & set(names):
        raise ValueError("Name each test, like {ELISA: {sensitivity: 90%}, PCR: {}}.")
    return {name: {} if stated in (None, "") else stated for name, stated in named}


def _schema(own: Schema) -> Schema:
    each = {"anyOf": [own["additionalProperties"], {"type": "null"}]}
    return {"anyOf": [own | {"additionalProperties": each}, {"type": "array", "items": TEXT}]}


WrittenTests = Annotated[dict[str, OneOfSeveral], Read(_tests, _schema)]
