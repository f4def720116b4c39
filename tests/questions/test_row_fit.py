from dataclasses import replace

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit
from structured import UNIFORM, beta, crossed

from prevalens.inference.engines import prepare
from prevalens.inference.model import Model
from prevalens.questions.row_fit import rows_agree
from prevalens.scenario.data import Row


def check(model):
    return rows_agree(model, prepare(model).posterior(UNIFORM))


def flat(counts):
    return Model(tuple(Row(0, *pair) for pair in counts))


def filled(model, logit, seed=0):
    rng = np.random.default_rng(seed)
    rows = (r._replace(positive=rng.binomial(r.tested, expit(logit(r)))) for r in model.rows)
    return replace(model, rows=tuple(rows))


def number(label):
    return int(label[1:])


@pytest.mark.parametrize(
    "rows",
    [
        (),
        (Row(0, 100, 5), Row(1, 100, 50)),
        (Row(0, 100, 5), Row(0, 100, 50, 10)),
        (Row(0, 100, 5), Row(0, 0, 0)),
    ],
    ids=["no rows", "other rounds", "other pool sizes", "an empty row"],
)
def test_nothing_to_compare(rows):
    assert check(Model(rows)) is None


@pytest.mark.parametrize("counts", [[(50, 0), (60, 0)], [(1, 1), (1, 0), (1, 0)] * 30])
def test_rows_that_could_not_have_been_more_alike(counts):
    assert check(flat(counts)).p_value == 1


def test_two_rows_give_fishers_exact_test():
    expected = stats.fisher_exact([[3, 37], [12, 28]]).pvalue
    assert check(flat([(40, 3), (40, 12)])).p_value == pytest.approx(expected, abs=0.012)


@pytest.mark.parametrize("tested", [3 * 10**8, 3 * 10**9])
def test_huge_counts(tested):
    assert check(flat([(tested, tested // 10), (tested, tested // 9)])).p_value < 0.01
    assert check(flat([(tested, tested // 10), (tested, tested // 10 + 100)])).p_value > 0.5


def test_sparse_rows_of_mixed_sizes_seldom_raise_a_false_alarm():
    rng, tested = np.random.default_rng(1), [1, 2, 3, 5, 40, 200] * 4
    p_values = [check(flat(zip(tested, rng.binomial(tested, 0.01)))).p_value for _ in range(400)]
    assert np.mean(np.less(p_values, 0.01)) <= stats.binom.ppf(0.99, 400, 0.01) / 400
    assert np.mean(np.less(p_values, 0.2)) == pytest.approx(0.2, abs=0.06)


@pytest.mark.parametrize("tested", [1, 30])
@pytest.mark.parametrize("cause", [0, 1])
def test_names_the_column_that_was_left_out(tested, cause):
    model = replace(crossed(tested, clusters={"v": 6, "w": 6, "x": 8}), terms=())
    fit = check(filled(model, lambda row: 0.8 * number(row.levels[cause]) - 2.5))
    assert fit.p_value < 0.01
    assert (fit.column, fit.trends_differ) == (model.columns[cause], False)


def test_overdispersion_with_no_column_to_blame():
    fit = check(flat([(100, 2), (100, 30), (100, 9)]))
    assert (fit.p_value < 0.01, fit.column) == (True, None)


def test_a_modelled_column_is_allowed_to_vary_but_another_is_not():
    model = crossed(100, clusters={"v": 5, "w": 4})
    model = replace(model, terms=model.terms[:1])
    assert check(filled(model, lambda row: number(row.levels[0]) - 3)).p_value > 0.01
    fit = check(filled(model, lambda row: number(row.levels[1]) - 3))
    assert (fit.p_value < 0.01, fit.column) == (True, "w")


def test_trends_that_are_not_parallel():
    model = crossed(300, rounds=8, clusters={"d": 3}, adjust_for={"a": 2})
    parallel = filled(model, lambda row: number(row.levels[0]) / 2 + row.round / 8 - 3)
    assert check(parallel).p_value > 0.01
    fit = check(filled(model, lambda row: (number(row.levels[0]) - 1) * row.round / 10 - 2))
    assert (fit.p_value < 0.01, fit.column, fit.trends_differ) == (True, "d", True)


def test_effects_that_do_not_add_up():
    model = crossed(500, adjust_for={"a": 3, "s": 2})
    fit = check(filled(model, lambda row: (row.levels == ("a0", "s0")) * 1.5 - 2))
    assert (fit.p_value < 0.01, fit.column, fit.trends_differ) == (True, None, False)


def test_steady_rounds_that_differ_are_another_checks_concern():
    model = crossed(200, rounds=2, clusters={"v": 4}, gaps=None)
    assert check(filled(model, lambda row: row.round - 2.0)).p_value > 0.01


def test_a_prior_that_misses_the_data_is_another_checks_concern():
    model = filled(crossed(50, adjust_for={"s": 4}), lambda row: -2)
    assert rows_agree(model, prepare(model).posterior(beta(20, 1980))).p_value > 0.05


def test_sparse_trends_that_are_parallel_seldom_raise_a_false_alarm():
    template = crossed(10, rounds=6, clusters={"d": 5})
    models = [filled(template, lambda row: row.round / 3 - 4.5, seed) for seed in range(12)]
    assert min(check(model).p_value for model in models) > 0.01
