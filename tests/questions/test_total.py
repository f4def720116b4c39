"""The total of a split scenario's areas."""

import numpy as np
import pytest

import prevalens

SIZES = {"A": 1000, "B": 9000, "C": 5000}


def total(rounds, sizes=SIZES, **keys):
    population = [{"area": area, "size": size} for area, size in sizes.items()] or None
    keys = {"rounds": rounds, "split_by": "area", "population": population} | keys
    return prevalens.analyse(keys)["total"]


def rows(name="One", **counts):
    return [
        {"name": name, "area": area, "tested": tested, "positive": positive}
        for area, (positive, tested) in counts.items()
    ]


COUNTS = rows(A=(180, 900), B=(20, 1000), C=(30, 500))
WEIGHTED = (1000 * 0.2 + 9000 * 0.02 + 5000 * 0.06) / 15000


def test_with_no_populations_it_is_the_share_among_all_tested_under_one_prior():
    found = total(COUNTS, {}, prior={"alpha": 10, "beta": 90})
    assert found["prevalence"]["mean"] == pytest.approx(240 / 2500)


def test_with_populations_it_is_the_stratified_estimate():
    found = total(COUNTS)
    weights, shares, tested = np.array([[1, 9, 5], [0.2, 0.02, 0.06], [900, 1000, 500]])
    error = np.sqrt((weights / 15) ** 2 @ (shares * (1 - shares) / (tested - 1)))  # Cochran 5.43
    assert found["design_based"]["estimate"] == pytest.approx(WEIGHTED)
    assert found["design_based"]["se"] == pytest.approx(error)
    assert found["prevalence"]["estimate"] == pytest.approx(WEIGHTED)
    assert found["data"] == {"tested": 2400, "positive": 230}


def test_areas_surveyed_at_different_times_are_still_weighted():
    apart = [row | {"name": row["area"]} for row in rows(A=(50, 900), B=(45, 1000))]
    found = total(apart, {"A": 1, "B": 9})
    assert found["prevalence"]["estimate"] == pytest.approx(0.1 * 50 / 900 + 0.9 * 0.045)


def test_each_round_is_weighted_by_its_own_tests():
    found = total(
        rows("Earlier", A=(2, 10), B=(400, 8000), C=(9, 90)) + COUNTS, over_time="separate"
    )
    assert found["prevalence"]["estimate"] == pytest.approx(WEIGHTED)


def test_an_area_with_no_results_is_left_out_and_named():
    sizes = [{"area": area, "size": size} for area, size in (SIZES | {"Far": 10**6}).items()]
    results = prevalens.analyse({"rounds": COUNTS, "split_by": "area", "population": sizes})
    assert results["total"]["prevalence"]["estimate"] == pytest.approx(WEIGHTED)
    assert "leaving out Far" in " ".join(repr(results).split())


@pytest.mark.parametrize("over_time", ["steady", "separate"])
def test_a_weighted_total_is_the_same_whatever_a_withheld_count_was(over_time):
    low, high = (
        total(rows(A=(180, 900), B=(small, 100), C=(30, 500)), min_count=5, over_time=over_time)
        for small in (1, 4)
    )
    assert low == high
    assert low["data"]["positive_range"] == [211, 214]
    # Between the weighted shares with 1 and with 4, and far from the unweighted 14%.
    assert 0.0393 < low["prevalence"]["mean"] < 0.0574 + 0.005


def test_cluster_numbers_restart_in_each_area():
    def found(label):
        given = [
            {"area": area, "village": label(area, n), "tested": 40, "positive": base + n % 3}
            for area, base in (("A", 14), ("B", 1))
            for n in range(1, 9)
        ]
        return total(given, {}, clusters="village")["design_based"]

    assert found(lambda area, n: n) == pytest.approx(found(lambda area, n: f"{area}{n}"))


def test_one_areas_resources_are_not_asked_of_the_total():
    beds = {"resource": "beds", "pending": 50, "available": 5, "accepted_risk": "10%"}
    found = total(COUNTS, decisions=[beds], thresholds=[{"below": "10%"}])
    assert "decisions" not in found and found["thresholds"][0]["verdict"] == "met"


@pytest.mark.parametrize("over_time", ["steady", "separate"])
def test_a_surveys_total_is_weighted_with_small_counts_protected(over_time):
    given = [
        {"area": area, "w": 1 + n % 2, "result": n < positive}
        for area, positive in (("A", 40), ("B", 10))
        for n in range(100)
    ]
    found = total(given, {"A": 1, "B": 9}, weights="w", over_time=over_time)
    assert found["design_based"]["estimate"] == pytest.approx(0.1 * 0.4 + 0.9 * 0.1)


def test_moving_tests_between_areas_is_no_change_in_a_steady_total():
    moved = rows(A=(200, 500), B=(1, 50)) + rows("Two", A=(20, 50), B=(10, 500))
    found = total(moved, {"A": 1, "B": 9}, over_time="steady")
    assert found["prevalence"]["estimate"] == pytest.approx(0.1 * 0.4 + 0.9 * 0.02)
    assert "latest_round" not in found


def test_when_rounds_disagree_the_latest_is_weighted_by_its_own_tests():
    fell = rows(A=(40, 100), B=(200, 500)) + rows("Two", A=(50, 500), B=(1, 50))
    found = total(fell, {"A": 1, "B": 9}, over_time="steady")["latest_round"]
    assert found["prevalence"]["estimate"] == pytest.approx(0.1 * 0.1 + 0.9 * 0.02)


def test_a_withheld_count_adds_its_own_variance():
    found = total(rows(A=(10, 500), B=(2, 100)), {"A": 1, "B": 9}, min_count=5)["prevalence"]
    [part], p = found["components"], found["estimate"]
    kish = p * (1 - p) * (0.1**2 / 500 + 0.9**2 / 100)
    withheld = 0.9**2 * np.var(np.arange(1, 5) / 100)
    worth = p * (1 - p) / (kish + withheld)
    assert part["alpha"] + part["beta"] - 2 == pytest.approx(worth, rel=0.03)


def test_one_test_of_the_largest_area_does_not_settle_the_total():
    found = total(rows(A=(3, 300), B=(1, 1), C=(2, 300)), thresholds=[{"above": "2%"}])
    assert found["thresholds"][0]["verdict"] == "unclear"


def with_a_late_area(last_of_a):
    usual = {"A": (60, 300), "B": (150, 300), "C": (60, 300)}
    earlier = [row for name in "WXY" for row in rows(name, **usual)]
    return earlier + rows("Z", A=(last_of_a, 300), C=(last_of_a, 300))


@pytest.mark.parametrize("sizes", [SIZES, {}])
@pytest.mark.parametrize("over_time", ["separate", "trend"])
def test_a_late_area_is_no_fall_in_the_total(sizes, over_time):
    found = total(with_a_late_area(60), sizes, over_time=over_time)
    assert found["change"]["direction"] == found["trend"]["direction"] == 0


def test_a_late_area_stays_in_a_steady_total():
    found = total(with_a_late_area(60), over_time="steady")
    assert "latest_round" not in found
    assert found["prevalence"]["estimate"] == pytest.approx(0.4 * 0.2 + 0.6 * 0.5)


def test_a_small_late_area_hides_no_real_fall():
    found = total(with_a_late_area(6), {"A": 50, "B": 1, "C": 50}, over_time="separate")
    assert found["change"]["direction"] == found["trend"]["direction"] == -1


@pytest.mark.parametrize("sizes", [SIZES, {}])
def test_a_late_areas_past_does_not_lift_a_smoothed_total(sizes):
    found = total(with_a_late_area(60), sizes, over_time="trend")
    assert found["prevalence"]["estimate"] == pytest.approx(0.2, abs=0.002)


def test_a_late_area_like_the_rest_leaves_the_total_its_forecast():
    usual = {"A": (60, 300), "B": (63, 300), "C": (60, 300)}
    earlier = [row for name in "WXY" for row in rows(name, **usual)]
    assert total(earlier + rows("Z", A=(60, 300), C=(60, 300)), {}, over_time="trend")["forecasts"]


def test_testing_more_in_a_high_area_is_no_rise_in_the_total():
    earlier = [row for name in "WXY" for row in rows(name, A=(30, 100), B=(20, 500))]
    found = total(earlier + rows("Z", A=(150, 500), B=(4, 100)), {}, over_time="trend")
    assert found["change"]["direction"] == found["trend"]["direction"] == 0


def test_an_outbreak_that_draws_more_tests_is_still_a_rise():
    earlier = [row for name in "WXY" for row in rows(name, A=(15, 300), B=(15, 300))]
    found = total(earlier + rows("Z", A=(270, 900), B=(15, 300)), {}, over_time="trend")
    assert found["change"]["direction"] == found["trend"]["direction"] == 1
