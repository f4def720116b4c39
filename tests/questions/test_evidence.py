"""When counts are said to differ: false alarms, power, and published values."""

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit
from structured import model_of

from prevalens import analyse
from prevalens.inference.model import Model
from prevalens.questions.evidence import same_rate
from prevalens.scenario.data import Row

VILLAGES = model_of(columns=("village",), clusters=("village",))
AGES = model_of(columns=("age",), adjust_for=("age",))


def alarms(model, design, shift=0.0, spread=0.0, repeats=400):
    """How often p < 0.01, where `design` has each round's (level, tested)."""
    rng, levels = np.random.default_rng(1), sorted({v for one in design for v, _ in one})
    found = 0
    for _ in range(repeats):
        logits = dict(zip(levels, rng.normal(-2, spread, len(levels))))
        sets = [
            tuple(
                Row(t, n, int(rng.binomial(n, expit(logits[v] + shift * t))), 1, (str(v),))
                for v, n in one
            )
            for t, one in enumerate(design)
        ]
        found += same_rate(sets, model) < 0.01
    return found / repeats


def visits(levels, tested=200):
    return [(level, tested) for level in levels]


DESIGNS = {
    "other villages": (VILLAGES, [visits(range(12)), visits(range(12, 24))]),
    "other, smaller villages": (VILLAGES, [visits(range(20), 400), visits(range(20, 30), 25)]),
    "some of the same villages": (VILLAGES, [visits(range(12)), visits(range(6, 18))]),
    "another mix of ages": (AGES, [[(0, 900), (1, 100)], [(0, 100), (1, 900)]]),
}


@pytest.mark.parametrize("name", DESIGNS)
def test_rounds_are_compared_like_with_like(name):
    assert alarms(*DESIGNS[name], spread=0.7) <= 0.025
    assert alarms(*DESIGNS[name], spread=0.7, shift=1.5, repeats=50) >= 0.8


@pytest.mark.parametrize("rounds,tested", [(52, 20), (365, 10)])
def test_many_sparse_rounds_raise_no_more_alarms_than_a_few(rounds, tested):
    assert alarms(Model(), [[(0, tested)]] * rounds, repeats=200) <= 0.025


def test_two_simple_rounds_get_the_plain_likelihood_ratio():
    exact = stats.chi2_contingency([[22, 78], [8, 92]], False, "log-likelihood").pvalue
    assert same_rate([(Row(0, 100, 22),), (Row(1, 100, 8),)], Model()) == pytest.approx(exact)


def test_mantel_haenszel_on_the_berkeley_admissions():
    """Bickel et al. (1975). R's mantelhaen.test(UCBAdmissions, correct = FALSE) gives 1.5246."""
    men = (825, 512), (560, 353), (325, 120), (417, 138), (191, 53), (373, 22)
    women = (108, 89), (25, 17), (593, 202), (375, 131), (393, 94), (341, 24)
    sets = [
        tuple(Row(0, *counts, 1, (level,)) for level, counts in zip("ABCDEF", side))
        for side in (men, women)
    ]
    assert same_rate(sets, AGES) == pytest.approx(stats.chi2.sf(1.5246, 1), abs=1e-4)


def test_moving_to_other_villages_is_neither_a_rise_nor_a_disagreement():
    rows = [
        {"name": name, "village": f"{name} {i}", "tested": 300, "positive": positive}
        for name, counts in (("May", (6, 60, 12, 30)), ("June", (90, 9, 45, 24)))
        for i, positive in enumerate(counts)
    ]
    assert stats.fisher_exact([[108, 1092], [168, 1032]]).pvalue < 0.001
    results = analyse({"rounds": rows, "clusters": "village"})
    assert results.change.direction == 0 and results.change.counts.p_value > 0.2
    assert {"name": "rounds_agree", "passed": True} in results.checks


@pytest.mark.parametrize(
    "keys,latest",
    [
        ({"interval": 0.5, "over_time": "trend"}, 14),
        ({"interval": 0.999}, 9),
        ({"prior": {"estimate": 0.15, "worth_tests": 5000}}, 9),
    ],
)
def test_a_change_is_claimed_only_when_both_its_range_and_a_95_percent_one_show_it(keys, latest):
    rows = [{"tested": 100, "positive": positive} for positive in (22, latest)]
    change = analyse({"rounds": rows, **keys}).change
    assert change.difference.upper > 0 or change.first_higher > 0.025
    assert change.direction == 0
