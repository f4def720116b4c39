"""The published counts, as docs/privacy.md gives them."""

import numpy as np
import pytest
from scipy.stats import binom

from prevalens import analyse


def rounds(*counts, **keys):
    rows = [{"tested": tested, "positive": positive} for tested, positive in counts]
    return analyse({"rounds": rows, "min_count": 5, **keys})


def places(*counts, **keys):
    rows = [{"place": name, "tested": n, "positive": k} for name, (n, k) in zip("ABCDEFG", counts)]
    return analyse({"rounds": rows, "min_count": 5, **keys})


def shown(item):
    assert ("positive" in item) != bool(item.get("withheld"))
    return item.get("positive", item.get("positive_range"))


def groups(results):
    return {group["name"]: group for group in results["groups"]["place"]}


@pytest.mark.parametrize(
    "tested,positive,wanted",
    [(50, 0, 0), (50, 1, [1, 4]), (50, 4, [1, 4]), (50, 5, 5), (50, 46, [46, 49]), (50, 50, 50)]
    + [(8, 1, [1, 7]), (8, 7, [1, 7]), (9, 4, [1, 4]), (9, 5, [5, 8])],
)
def test_a_small_count_is_a_range(tested, positive, wanted):
    assert shown(rounds((tested, positive))["data"]) == wanted


def test_a_range_of_one_value_is_never_published():
    assert shown(rounds((50, 1), min_count=2)["data"]) == [1, 2]


def test_nothing_else_is_hidden_and_the_total_is_the_sum_of_the_ranges():
    results = rounds((50, 2), (90, 9), (60, 1), (70, 3), (80, 7))
    assert list(map(shown, results["rounds"])) == [[1, 4], 9, [1, 4], [1, 4], 7]
    assert shown(results["data"]) == [19, 28]
    assert all("prevalence" in one for one in results["rounds"]) and "change" in results


def test_a_short_round_is_merged_into_the_next_and_the_latest_waits():
    results = rounds((3, 1), (60, 8), (2, 2), (2, 0), over_time="separate")
    assert [(one["name"], one["tested"], shown(one)) for one in results["rounds"]] == [
        ("Round 2", 63, 9)
    ]
    assert results["merged_rounds"] == ["Round 1"]
    assert results["waiting_rounds"] == ["Round 3", "Round 4"]
    assert results["data"]["tested"] == 63


@pytest.mark.parametrize(
    "small,wanted",
    [((2,), [21, 24]), ((2, 3), [22, 28]), ((1, 2, 2), [23, 25]), ((1, 2, 3), 26)]
    + [((4, 4, 1), 29), ((4, 4, 2), [30, 32]), ((1, 1, 1, 1, 1), [25, 27])],
)
def test_a_total_over_areas(small, wanted):
    results = places((100, 20), *((30, k) for k in small), split_by="place")
    assert shown(results["data"]) == wanted
    assert [shown(one["data"]) for one in results["splits"]] == [20] + [[1, 4]] * len(small)


def test_an_area_with_too_few_tests_waits():
    results = places((100, 20), (3, 1), split_by="place")
    assert results["data"] == {"tested": 100, "positive": 20}
    assert results["splits"][1] == {"name": "B", "withheld": True, "waiting": True}
    assert places((2, 1), (3, 1), split_by="place")["data"]["tested"] == 0


def test_a_group_is_covered_by_the_largest_and_never_by_the_total():
    counts = (40, 2), (50, 9), (60, 20), (45, 0)
    results = places(*counts, clusters="place")
    found = groups(results)
    assert [shown(found[name]) for name in "ABCD"] == [[1, 4], 9, [18, 21], 0]
    assert ["prevalence" in found[name] for name in "ABCD"] == [False, True, False, True]
    assert shown(results["data"]) == 31
    true = places(*counts, clusters="place", min_count=0)["prevalence"]["mean"]
    assert results["prevalence"]["mean"] == float(f"{true:.3g}") != true


def test_five_positives_in_five_wards_are_not_one_each():
    found = groups(places(*[(23, 1)] * 5, clusters="place"))
    assert [shown(group) for group in found.values()] == [[0, 5]] * 5


def test_a_model_with_groups_does_not_give_away_a_small_total():
    one, other = (places((40, k), (50, 0), (60, 0), clusters="place") for k in (1, 4))
    assert one == other and one["not_modelled"] == ["place"]


@pytest.mark.parametrize("rate", [0.005, 0.01, 0.02])
def test_ranges_hold_the_truth_for_a_rare_disease(rate):
    """Exactly, over every pair of weeks of 200 tests. A range stands for all of its counts."""
    kinds = {0: binom.pmf(0, 200, rate), 2: binom.pmf(np.arange(1, 5), 200, rate).sum()}
    kinds |= {k: binom.pmf(k, 200, rate) for k in range(5, 13)}
    held = 0
    for first, second in ((a, b) for a in kinds for b in kinds if a <= b):
        found = rounds((200, first), (200, second))["prevalence"]
        chance = kinds[first] * kinds[second] * (1 + (first != second))
        held += chance * (found["lower"] <= rate <= found["upper"])
    assert held >= 0.93


@pytest.mark.parametrize("keys", [{"clusters": "village"}, {"weights": "w", "report_by": "sex"}])
def test_the_estimate_for_all_areas_does_not_give_away_a_small_area(keys):
    def overall(small):
        rows = [
            {"area": area, "village": f"{area}{n}", "sex": "FM"[n % 2], "w": 2, "tested": 20}
            | {"positive": small * (n == 0) if area == "A" else 5 + n}
            for area in "AB"
            for n in range(8)
        ]
        return analyse({"rounds": rows, "min_count": 5, "split_by": "area", **keys})["total"]

    for small in 1, 4:
        total = overall(small)
        assert shown(total["data"]) == [69, 72]
        assert total["prevalence"]["estimate"] == pytest.approx(70 / 320, abs=1e-3)


@pytest.mark.parametrize("keys", [{"report_by": "sex"}, {"weights": "w", "clusters": "village"}])
def test_a_surveys_trend_takes_a_small_round_as_its_range(keys):
    def results(small):
        rows = [
            {"name": f"R{at}", "village": n, "sex": "FM"[n % 2], "w": 1 + n, "tested": 20}
            | {"positive": small * (n == 0) if at == 1 else 2 + n % 3}
            for at in range(3)
            for n in range(8)
        ]
        return analyse({"rounds": rows, "min_count": 5, "over_time": "trend", **keys})

    assert results(1) == results(4)


def test_a_latest_round_that_disagrees_is_quoted_from_its_range():
    def latest(small):
        rows = [
            {"name": f"R{at}", "village": n, "tested": 30}
            | {"positive": small * (n == 0) if at else 10 + n % 3}
            for at in range(2)
            for n in range(8)
        ]
        keys = {"rounds": rows, "min_count": 5, "over_time": "steady", "clusters": "village"}
        return analyse(keys)["latest_round"]

    assert latest(1) == latest(4)


@pytest.mark.parametrize(
    "level,met", [("5%", True), ("2.1%", True), ("1.9%", None), ("0.2%", False)]
)
def test_a_programmes_rule_is_called_if_every_count_in_the_range_agrees(level, met):
    """Ten clusters: one positive among 40 adds 0.25% to their mean, and four among 20 add 2%."""
    rows = [{"village": n, "tested": 40 if n else 20, "positive": 2 * (n == 3)} for n in range(10)]
    rule = {"below": level, "judged_on": "cluster_mean"}
    results = analyse({"rounds": rows, "min_count": 5, "clusters": "village", "thresholds": [rule]})
    assert results["thresholds"][0].get("official", {}) == ({} if met is None else {"met": met})


def test_a_cover_that_is_the_worst_group_is_still_named():
    said = " ".join(str(places((30, 1), (30, 0), (30, 22), (30, 8), clusters="place")).split())
    assert "highest raw result is for C: 19 to 22 of 30" in said
    assert "highest estimate" not in said and "This leaves out A and C" in said


def test_an_overview_says_that_an_areas_latest_results_wait():
    rows = [
        {"name": name, "place": place, "tested": tested, "positive": 0}
        for name, place, tested in [
            ("May", "A", 9),
            ("May", "B", 9),
            ("June", "A", 2),
            ("June", "B", 9),
        ]
    ]
    results = analyse(
        {"rounds": rows, "min_count": 5, "split_by": "place", "over_time": "separate"}
    )
    said = " ".join(str(results).split())
    assert "Figures for A wait until 5 have been tested" in said and "no data" not in said
