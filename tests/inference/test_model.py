"""What a model and its test work out for every engine."""

from dataclasses import replace

import pytest
from oracles import UNIFORM, beta
from pytest import approx

from prevalens.inference.model import DiagnosticTest, Model
from prevalens.scenario.data import Row


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        (DiagnosticTest(0.4, 0.5), 1),
        (DiagnosticTest(0.5, 0.5), 1),
        (DiagnosticTest(0.9, 0.9), 0),
        (DiagnosticTest(UNIFORM, 0.9), 0.1),
        (DiagnosticTest(0.8, beta(2, 1)), 0.04),
        (DiagnosticTest(UNIFORM, UNIFORM), 1 / 2),
        (DiagnosticTest(beta(2, 1), beta(2, 1)), 1 / 6),
        (DiagnosticTest(UNIFORM, beta(99e4, 1e4)), 0.01),
    ],
)
def test_chance_of_useless(test, expected):
    assert test.chance_of_useless == approx(expected, abs=1e-5)


def test_rows_are_merged_over_all_that_is_not_modelled():
    rows = (
        Row(1, 10, 1, 1, ("f", "b")),
        Row(0, 20, 2, 1, ("m", "b")),
        Row(0, 30, 3, 5, ("m", "a")),
        Row(0, 0, 0, 1, ("f", "c")),
    )
    model = Model(rows, columns=("sex", "village"), clusters=("village",))
    pools = Row(0, 30, 3, 5, ("a",))
    assert model.merged_rows == [Row(0, 30, 3, 1, ("b",)), pools]
    trend = replace(model, steps=(1.0,))
    assert trend.merged_rows == [Row(0, 20, 2, 1, ("b",)), pools, Row(1, 10, 1, 1, ("b",))]
