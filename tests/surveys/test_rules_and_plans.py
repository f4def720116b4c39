"""A programme's own rule, and the plan for a cluster survey."""

import pytest
from scenario_files import refusal
from scipy import stats

from prevalens import analyse

ACTIONS = {"then": "Stop treatment", "otherwise": "Continue treatment"}
CUT_OFF = {"below": "2%", "most_positives": 18} | ACTIONS
PLAN = {"expected": "4%", "margin": "2%", "cluster_size": 30, "correlation": 0.05}


def words(results):
    return " ".join(str(results).split())


def simple(tested, positive, rule, **keys):
    return analyse(
        {"rounds": [{"tested": tested, "positive": positive}], "thresholds": [rule]} | keys
    )


@pytest.mark.parametrize(
    ("tested", "positive", "verdict", "is_close"),
    [(1556, 18, "met", False), (1556, 19, "not_met", True), (1556, 45, "not_met", False)]
    + [(600, 18, "met", True), (1556, 0, "met", False)],
)
def test_a_cut_off_decides_and_the_chance_marks_a_close_call(tested, positive, verdict, is_close):
    [found] = simple(tested, positive, CUT_OFF)["thresholds"]
    assert (found["verdict"], found["close_call"]) == (verdict, is_close)
    assert found["official"] == {"value": positive, "met": verdict == "met"}
    assert found["below"] == pytest.approx(
        stats.beta.cdf(0.02, 1 + positive, 1 + tested - positive)
    )


def test_a_handful_of_tests_meets_no_cut_off():
    assert simple(5, 0, CUT_OFF)["thresholds"][0]["verdict"] == "unclear"


def test_a_withheld_count_is_judged_by_its_range_and_not_given():
    assert simple(1556, 3, CUT_OFF, min_count=5)["thresholds"][0]["official"] == {"met": True}
    straddled = simple(400, 3, CUT_OFF | {"most_positives": 2}, min_count=5)
    assert "official" not in straddled["thresholds"][0]
    assert "own figure cannot be given" in words(straddled)


@pytest.mark.parametrize(
    ("positive", "side", "met", "shown"),
    [(5000, "below", False, "5%"), (5000, "above", False, "5%"), (4996, "below", True, "4.996%")],
)
def test_an_estimate_at_the_level_is_on_neither_side(positive, side, met, shown):
    results = simple(100_000, positive, {side: "5%", "judged_on": "estimate"})
    assert results["thresholds"][0]["official"]["met"] is met
    assert f"Share positive: {shown}." in words(results)


def test_the_mean_of_clusters_ignores_their_sizes_and_weights():
    rows = [
        {"village": name, "wt": weight, "tested": tested, "positive": positive}
        for name, weight, tested, positive in [("A", 9, 200, 24), ("B", 1, 20, 0), ("C", 1, 50, 1)]
    ]
    rules = [{"below": "5%", "judged_on": each} for each in ("cluster_mean", "estimate")]
    results = analyse({"rounds": rows, "weights": "wt", "clusters": "village", "thresholds": rules})
    assert [rule["official"] for rule in results["thresholds"]] == [
        {"value": pytest.approx(0.14 / 3), "met": True},
        {"value": pytest.approx(217 / 1870), "met": False},
    ]


def test_an_overview_lists_every_area_with_its_call_and_spares_the_total():
    rows = [{"unit": f"Unit {n}", "tested": 1556, "positive": 2 * n} for n in range(20)]
    results = analyse({"rounds": rows, "split_by": "unit", "thresholds": [CUT_OFF]})
    calls = [area["thresholds"][0]["official"]["met"] for area in results["splits"]]
    assert calls == [True] * 10 + [False] * 10
    assert "verdict" not in results["total"]["thresholds"][0]


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ({"above": "2%", "most_positives": 18}, 'Change "above" to "below"'),
        ({"value": "2%", "most_positives": 18}, "needs a side"),
        ({"below": "2%", "most_positives": 18, "judged_on": "estimate"}, "Keep one"),
        ({"below": "2%", "judged_on": "cluster_mean"}, "no clusters"),
    ],
)
def test_rules_that_cannot_be_judged(rule, said):
    assert said in refusal(simple, 100, 5, rule)


def test_a_plan_before_any_data_says_nothing_of_a_prior():
    results = analyse({"sample_size": PLAN})
    assert "clusters of 30" in words(results) and "assumption" not in words(results)


def test_the_textbook_figure_for_a_threshold():
    asked = {"expected": "3%", "threshold": "5%", "cluster_size": 21, "correlation": 0.05}
    [design] = analyse({"sample_size": asked})["sample_size"]["designs"]
    simple_size = ((1.6449 * 0.21794 + 0.8416 * 0.17059) / 0.02) ** 2
    assert design["textbook_tests"] == pytest.approx(2 * simple_size, abs=1)
    assert design["chance"] >= 0.8


def test_a_plan_from_last_year_takes_its_estimate_and_design_effect():
    positives = [1, 9, 3, 0, 6, 12, 2, 5, 4, 8]
    rows = [{"village": n, "wt": 1, "tested": 30, "positive": k} for n, k in enumerate(positives)]
    asked = {"margin": "5%", "cluster_size": 30}
    results = analyse(
        {"rounds": rows, "weights": "wt", "clusters": "village", "sample_size": asked}
    )
    plan, effect = results["sample_size"], results["design_based"]["design_effect"]
    assert plan["expected"] == pytest.approx(50 / 300)
    assert plan["designs"][0]["design_effect"] == pytest.approx(effect)


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"correlation": None}, "correlation: 0.05"),
        ({"cluster_size": None, "correlation": None}, "cluster_size"),
        ({"non_response": "100%"}, "below 1"),
        ({"margin": None, "threshold": "4%"}, "threshold that is the truth"),
        ({"expected": None}, "expected"),
    ],
)
def test_plans_that_cannot_be_made(change, said):
    asked = {key: value for key, value in (PLAN | change).items() if value is not None}
    assert said in refusal(analyse, {"sample_size": asked})
