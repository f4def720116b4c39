"""What a model and its test work out for every engine."""

from dataclasses import replace

import pytest
from oracles import UNIFORM, beta
from pydantic import TypeAdapter
from pytest import approx
from scipy import stats
from structured import UNCERTAIN, crossed, model_of

from prevalens.inference.description import BetaShapes, ModelDescription
from prevalens.inference.engines import prepare
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.terms.trend import Drift
from prevalens.inference.timeline import Timeline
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
    model = model_of(rows, columns=("sex", "village"), clusters=("village",))
    pools = Row(0, 30, 3, 5, ("a",))
    assert model.merged_rows == [Row(0, 30, 3, 1, ("b",)), pools]
    trend = replace(model, terms=(*model.terms, Drift(Timeline.undated(2))))
    assert trend.merged_rows == [Row(0, 20, 2, 1, ("b",)), pools, Row(1, 10, 1, 1, ("b",))]


def test_the_description_is_plain_data_that_names_every_term():
    model = crossed(9, rounds=3, pools=(2,), clusters={"v": 2}, gap=1, test=UNCERTAIN)
    adapter = TypeAdapter(ModelDescription)
    found = adapter.validate_json(adapter.dump_json(model.description))
    assert found == model.description
    assert [term.kind for term in found.terms] == [
        "clusters",
        "trend",
        "recent",
        "weekday",
        "round",
    ]
    assert found.observation.sensitivity == BetaShapes(45, 6)
    assert {"pools", "uncertain_test", "weekday"} < set(found.features)


@pytest.mark.parametrize(
    ("model", "engine"),
    [
        (crossed(9), "Conjugate"),
        (crossed(9, pools=(3,)), "Quadrature"),
        (crossed(9, test=UNCERTAIN), "Quadrature"),
        (crossed(9, rounds=3, gap=1), "StateSpace"),
        (crossed(90, rounds=20, test=UNCERTAIN), "StateSpace"),
        (crossed(9, rounds=3, test=UNCERTAIN), "Sampler"),
        (crossed(9, clusters={"v": 2}), "Sampler"),
    ],
)
def test_the_simplest_engine_that_supports_a_model_fits_it(model, engine):
    assert type(prepare(model)).__name__ == engine


@pytest.mark.parametrize("test", [DiagnosticTest(), DiagnosticTest(1 - 1e-9, 1 - 1e-9)])
def test_counts_may_be_fractional(test):
    found = prepare(Model((Row(0, 41.7, 6.3),), test)).posterior(UNIFORM).prevalence
    assert found.quantile([0.025, 0.975]) == approx(stats.beta.ppf([0.025, 0.975], 7.3, 36.4), 1e-3)
