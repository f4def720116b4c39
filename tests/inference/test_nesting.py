"""Clusters within districts and regions, cells that interact, and clusters of unequal size."""

import numpy as np
import pytest
from pytest import approx

from prevalens import analyse
from prevalens.problems import InputError

RATES = {"Dry": 0.02, "Mid": 0.15, "Wet": 0.5}
VILLAGES = [
    {"district": name, "village": f"{name}-{i}", "tested": 400, "positive": round(400 * rate)}
    for name, rate in RATES.items()
    for i in range(3)
]
SIZES = [{"district": row["district"], "village": row["village"], "size": 50} for row in VILLAGES]
NESTED = {"clusters": ["district", "village"]}
IN_REGIONS = {"clusters": "village", "adjust_for": "district"}


def medians(found, column):
    return {group["name"]: group["prevalence"]["median"] for group in found["groups"][column]}


def without(column, rows):
    return [{key: value for key, value in row.items() if key != column} for row in rows]


@pytest.mark.parametrize(
    "keys",
    [
        NESTED,
        {"clusters": ["village", "district"]},
        NESTED | {"population": SIZES},
        NESTED | {"population": without("district", SIZES)},
        IN_REGIONS | {"population": without("village", SIZES)},
    ],
    ids=["no table", "either order", "both listed", "villages listed", "regions listed"],
)
def test_a_village_is_estimated_in_its_own_district(keys):
    found = analyse({"rounds": VILLAGES} | keys)
    expected = {row["village"]: RATES[row["district"]] for row in VILLAGES}
    assert medians(found, "village") == approx(expected, abs=0.012)
    assert medians(found, "district") == approx(RATES, abs=0.012)
    if "population" in keys:
        assert found["prevalence"]["median"] == approx(np.mean([*RATES.values()]), abs=0.006)
    unsampled = found["clusters"]["village"]["unsampled"]
    assert unsampled["lower"] < 0.03 and unsampled["upper"] > 0.45


def test_a_village_that_straddles_two_districts_is_shared_between_them():
    border = [row | {"village": "Border"} for row in (VILLAGES[0], VILLAGES[-1])]
    found = medians(analyse({"rounds": VILLAGES + border} | NESTED), "village")
    assert [found["Border"], found["Dry-1"]] == approx([0.26, 0.02], abs=0.012)


def test_a_listed_village_of_no_known_district_could_be_in_any():
    table = [*without("district", SIZES), {"village": "Unvisited", "size": 50}]
    found = analyse({"rounds": VILLAGES, "population": table} | NESTED)
    unvisited = found["groups"]["village"][-1]["prevalence"]
    assert unvisited["lower"] < 0.02 and unvisited["upper"] > 0.5
    assert list(medians(found, "district")) == list(RATES)


def numbered(rows):
    return [row | {"village": row["village"][-1]} for row in rows]


@pytest.mark.parametrize("table", [{}, {"population": numbered(SIZES)}])
def test_numbers_restart_in_each_district(table):
    found = medians(analyse({"rounds": numbered(VILLAGES)} | NESTED | table), "village")
    assert len(found) == 9 and found["Wet / 0"] == approx(0.5, abs=0.012)


def test_a_table_must_say_which_district_a_number_is_in():
    keys = {"rounds": numbered(VILLAGES), "population": without("district", numbered(SIZES))}
    with pytest.raises(InputError, match='restart in each "district". Add a column'):
        analyse(keys | NESTED)


def test_a_number_does_not_restart_within_an_adjustment():
    keys = {"rounds": numbered(VILLAGES), "population": without("village", SIZES)}
    assert len(analyse(keys | IN_REGIONS)["groups"]["village"]) == 3


def test_a_cell_may_depart_from_its_columns():
    """Age and sex alone predict 20% everywhere, as the other two cells were barely sampled."""
    cells = [("young", "F", 4000, 800), ("young", "M", 300, 30)]
    cells += [("old", "F", 300, 30), ("old", "M", 4000, 800)]
    rows = [dict(zip(("age", "sex", "tested", "positive"), cell)) for cell in cells]
    table = [{"age": age, "sex": sex, "size": 1} for age, sex, *_ in cells]
    found = analyse({"rounds": rows, "adjust_for": ["age", "sex"], "population": table})
    assert found["prevalence"]["median"] == approx(0.15, abs=0.008)


def test_large_clusters_count_for_more():
    counts = [(800, 240), (800, 232), (100, 5), (100, 4), (100, 6), (100, 5), (100, 5)]
    rows = [{"village": f"V{i}", "tested": n, "positive": k} for i, (n, k) in enumerate(counts)]
    found = analyse({"rounds": rows, "clusters": "village"})
    assert found["prevalence"]["median"] == approx(497 / 2100, abs=0.025)
    assert list(medians(found, "village").values()) == approx([k / n for n, k in counts], abs=0.015)


def test_pools_from_a_few_hot_clusters_are_not_averaged_away():
    """13 of 20 pools of 5 is 19%, so two such villages in twenty make 1.9%."""
    rows = [
        {"village": f"V{i}", "tested": 20, "pool_size": 5, "positive": 13 * (i < 2)}
        for i in range(20)
    ]
    found = analyse({"rounds": rows, "clusters": "village", "thresholds": [{"below": "3%"}]})
    assert found["prevalence"]["median"] == approx(0.019, rel=0.35)
    assert found["thresholds"][0]["verdict"] == "unclear"
