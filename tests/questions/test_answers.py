"""The exact questions, against SciPy's distributions."""

import numpy as np
import pytest
from scipy import stats

from prevalens import InputError, analyse
from prevalens.inference.model import Model
from prevalens.questions.catalogue import answer, load
from prevalens.questions.decisions import DecisionFinding
from prevalens.questions.evidence import unchanged
from prevalens.questions.method_comparison import MethodComparison
from prevalens.questions.priors import PriorSensitivity
from prevalens.questions.rounds import Series
from prevalens.questions.what_if import WhatIf
from prevalens.scenario.data import Row

SHIP = {"rounds": [{"tested": 35, "positive": 7}]}
BEDS = {"resource": "beds", "pending": 70, "available": 22, "accepted_risk": 0.1}


def rounds(*counts, **keys):
    return {"rounds": [{"tested": n, "positive": k} for n, k in counts], **keys}


def checks(results):
    return {check.name: check.passed for check in results.checks}


def test_waiting_updates_the_posterior_and_uses_capacity():
    risks = [stats.betabinom(40, 8 + k, 29 + 30 - k).sf(22 - k) for k in range(31)]
    [decision] = analyse(SHIP | {"decisions": [BEDS | {"wait_for": 30}]}).decisions
    assert decision.act_if_positives_reach == np.argmax(np.array(risks) > 0.1)


def test_waiting_may_be_unable_to_change_the_call():
    ample, scant = (BEDS | {"available": n, "wait_for": 2} for n in (60, 3))
    ample, scant = analyse(SHIP | {"decisions": [ample, scant]}).decisions
    assert "act_if_positives_reach" not in ample
    assert scant.act_if_positives_reach == 0


@pytest.mark.parametrize("pending,positive", [(70, 7), (5000, 7), (70, 0), (5000, 35)])
def test_the_plug_in_risk_is_a_binomial_tail(pending, positive):
    asked = BEDS | {"pending": pending, "available": pending // 9, "share_needing": 0.5}
    [decision] = analyse(rounds((35, positive), decisions=[asked])).decisions
    exact = stats.binom(pending, 0.5 * positive / 35).sf(pending // 9)
    assert decision.plug_in_risk == pytest.approx(exact, abs=1e-6)


def test_known_cases_take_up_capacity_in_all_five_methods():
    asked = BEDS | {"available": 27, "waiting": 5, "compare_methods": True}
    methods = analyse(SHIP | {"decisions": [asked]}).decisions[0].methods
    exact = stats.betabinom(70, 8, 29).sf(22)
    assert [methods.integral, methods.beta_binomial] == pytest.approx([exact] * 2)
    assert abs(methods.simulation - exact) < 4 * methods.simulation_error
    assert methods.plug_in == pytest.approx(stats.binom(70, 0.2).sf(22))
    assert methods.exact_test == pytest.approx(stats.hypergeom(105, 30, 35).cdf(7))


def test_how_often_each_rule_runs_short():
    methods = answer(load(SHIP | {"decisions": [BEDS | {"compare_methods": True}]}))[
        MethodComparison
    ]
    k, truth = np.arange(36), methods.true_prevalence[30]
    for capacity, found in (
        (stats.binom.ppf(0.9, 70, k / 35) * (k > 0), methods.plug_in_runs_short),
        (stats.betabinom.ppf(0.9, 70, 1 + k, 36 - k), methods.bayesian_runs_short),
    ):
        exact = stats.binom.pmf(k, 35, truth) @ stats.binom.sf(capacity, 70, truth)
        assert found[30] == pytest.approx(exact)
    assert methods.confidence_interval == pytest.approx(stats.binomtest(7, 35).proportion_ci())


def test_methods_are_compared_only_for_the_simplest_model():
    keys = SHIP | {
        "decisions": [BEDS | {"compare_methods": True}],
        "test_accuracy": {"sensitivity": 0.9},
    }
    with pytest.raises(InputError, match="compare_methods.*imperfect test"):
        analyse(keys)


def test_a_prior_alone_cannot_claim_a_rise():
    change = analyse(rounds((1000, 0), (20, 0), over_time="separate")).change
    assert change.first_higher == pytest.approx(1001 / 1022, abs=1e-3)
    assert change.direction == 0


def test_when_rounds_disagree_the_latest_stands_beside_the_pooled():
    results = analyse(rounds((100, 22), (100, 8), decisions=[BEDS]))
    assert not checks(results)["rounds_agree"]
    assert results.latest_round.decisions[0].risk == pytest.approx(
        stats.betabinom(70, 9, 93).sf(22)
    )


@pytest.mark.parametrize("positive", range(5, 12))
def test_the_prior_conflicts_beyond_its_half_percent_tail(positive):
    results = analyse(rounds((100, positive), prior={"estimate": 0.02, "worth_tests": 500}))
    expected = stats.betabinom(100, 10, 490).sf(positive - 1) >= 0.005
    assert checks(results)["prior_fits_data"] == expected


def test_a_rule_is_close_when_another_prior_changes_its_verdict():
    keys = rounds((600, 20), thresholds=[{"below": 0.05}])
    assert not analyse(keys).thresholds[0].close_call
    sceptic = {"Sceptic": {"estimate": 0.1, "worth_tests": 200}}
    assert analyse(keys | {"alternative_priors": sceptic}).thresholds[0].close_call


def test_a_jump_that_a_trend_smooths_away_is_noticed():
    calm = [(100, 4)] * 11
    assert answer(load(rounds(*calm, (100, 14), over_time="trend")))[Series].surprise.direction == 1
    assert answer(load(rounds(*calm, (100, 5), over_time="trend")))[Series].surprise is None


def test_each_border_of_a_tipping_map_sits_on_its_limit():
    keys = SHIP | {"decisions": [BEDS], "thresholds": [{"below": 0.3, "certainty": 0.9}]}
    decision, rule = answer(load(keys), for_page=True)[PriorSensitivity].tipping_maps

    def on_border(tipping, index):
        for estimate, tests in zip(tipping.borders[index], tipping.strengths):
            if 0 < estimate < tipping.top:
                yield 7 + estimate * tests, 28 + (1 - estimate) * tests

    risks = [stats.betabinom(70, *shapes).sf(22) for shapes in on_border(decision, 0)]
    assert len(risks) > 5 and risks == pytest.approx([0.1] * len(risks), abs=1e-3)
    for index, limit in enumerate([0.1, 0.9]):
        above = [stats.beta(*shapes).sf(0.3) for shapes in on_border(rule, index)]
        assert above and above == pytest.approx([limit] * len(above), abs=1e-3)
    assert (decision.tip.tests, decision.tip.upwards) == (2, False)


def test_slider_frames_answer_the_changed_question():
    keys = SHIP | {"decisions": [BEDS], "thresholds": [0.25], "predictions": [{"tests": 50}]}
    findings = answer(load(keys), for_page=True)
    found, curve = findings[WhatIf], findings[DecisionFinding].curve
    assert found.threshold.frames[found.threshold.start].asked.level == 0.25
    assert 22 in [frame.available for frame in curve]
    for frame in found.threshold.frames:
        assert frame.above == pytest.approx(stats.beta(8, 29).sf(frame.asked.level))
    for frame in curve:
        assert frame.risk == pytest.approx(stats.betabinom(70, 8, 29).sf(frame.available))
    for frame in found.next_round.frames:
        assert frame.prevalence.mean == pytest.approx((8 + frame.counts.positive) / 87)
    for frame in found.firmness.frames:
        worth = frame.worth_tests
        assert frame.prevalence.mean == pytest.approx((7 + worth / 2) / (35 + worth))


@pytest.mark.parametrize(
    "counts,keys,verdict",
    [
        ((9, 8), {}, "met"),  # P(8 or more of 9 | 10%) = 8e-8
        ((3, 2), {}, "unclear"),  # 0.028
        ((3, 2), {"min_tested": 0}, "met"),
        ((3, 2), {"prior": "uniform"}, "met"),
        ((3, 2), {"population": 3}, "met"),
        ((3, 2), {"population": 9}, "met"),  # two known cases are over 10% of nine
        ((10, 4), {}, "met"),
    ],
)
def test_a_handful_of_tests_settles_only_what_an_exact_test_would(counts, keys, verdict):
    results = analyse(rounds(counts, thresholds=[{"above": 0.1}], **keys))
    assert results.thresholds[0].verdict == verdict


def test_one_step_after_many_quiet_rounds_is_a_disagreement():
    results = analyse(rounds(*[(200, 8)] * 11, (200, 20), over_time="steady"))
    assert not checks(results)["rounds_agree"]
    assert results.prevalence.mean == pytest.approx(109 / 2402)
    assert results.latest_round.prevalence.mean == pytest.approx(21 / 202)


def test_the_two_tests_of_agreement_share_one_percent():
    random, model = np.random.default_rng(0), Model()
    series = ([(Row(0, 200, int(k)),) for k in random.binomial(200, 0.1, 8)] for _ in range(3000))
    alarms = sum(unchanged(one, model) < 0.01 for one in series)
    assert alarms <= stats.binom(3000, 0.01).ppf(0.995)


def test_when_rounds_disagree_the_prior_is_checked_against_the_latest():
    prior = {"estimate": 0.15, "worth_tests": 500}
    assert (
        stats.betabinom(200, 75, 425).cdf(30) > 0.4 > 0.005 > stats.betabinom(100, 75, 425).cdf(2)
    )
    assert not checks(analyse(rounds((100, 28), (100, 2), prior=prior)))["prior_fits_data"]
