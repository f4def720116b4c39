"""Whole scenarios against the figures that `reference/figures.R` got from R's `survey`."""

import csv
from functools import cache
from pathlib import Path

import pytest

import prevalens

FOLDER = Path(__file__).parent / "reference"
TABLE = {"file": str(FOLDER / "survey.csv")}
SIZES = zip(["5-14", "15-49", "50+"] * 2, "FFFMMM", [2100, 2600, 700, 2200, 2300, 500])

WEIGHTS, STRATA = {"weights": "weight"}, {"strata": "region"}
FULL = WEIGHTS | STRATA | {"clusters": "village"}
FILTERED = {"rounds": TABLE | {"where": {"consent": "yes"}}}
UNWEIGHTED = {"weights": "none", "clusters": "place"}
CENSUS = {
    "adjust_for": ["age", "sex"],
    "population": [{"age": age, "sex": sex, "size": size} for age, sex, size in SIZES],
}
DESIGNS = {
    "full": FULL | {"report_by": ["age", "sex", "region"]},
    "filtered": FULL | FILTERED,
    "post_stratified": FULL | CENSUS,
    "filtered_post_stratified": FULL | FILTERED | CENSUS,
    "no_strata": WEIGHTS | {"clusters": "place"},
    "no_clusters": WEIGHTS | STRATA,
    "no_clusters_filtered": WEIGHTS | STRATA | FILTERED,
    "no_clusters_post_stratified": WEIGHTS | STRATA | CENSUS,
    "weights_only": WEIGHTS,
    "strata_only": STRATA | {"weights": "none"},
    "no_weights": UNWEIGHTED,
    "no_weights_post_stratified": UNWEIGHTED | CENSUS,
    "latest_year": FULL
    | {"rounds": TABLE | {"columns": {"name": "year"}}, "over_time": "separate"},
}
KEYS = "estimate", "se", "lower", "upper", "design_effect", "df"

with (FOLDER / "figures.csv").open(encoding="utf-8") as file:
    FIGURES = {(row["design"], row["column"], row["level"]): row for row in csv.DictReader(file)}


def scenario(design):
    return {"rounds": TABLE, "min_count": 0, "report_by": ["age", "sex"]} | DESIGNS[design]


@cache
def results(design):
    return prevalens.analyse(scenario(design))


def expected(*key):
    return pytest.approx({name: float(FIGURES[key][name]) for name in KEYS}, rel=1e-9)


@pytest.mark.parametrize(("design", "column", "level"), FIGURES)
def test_design_based_figures(design, column, level):
    found = results(design)
    if column:
        found = next(group for group in found["groups"][column] if group["name"] == level)
    assert found["design_based"] == expected(design, column, level)
    assert found["prevalence"]["estimate"] == found["design_based"]["estimate"]


@pytest.mark.parametrize("column", ["sex", "region"])
def test_an_area_is_a_domain_of_the_whole_design(column):
    found = prevalens.analyse(scenario("full") | {"report_by": [], "split_by": column})
    for area in found["splits"]:
        if ("full", column, area["name"]) in FIGURES:
            assert area["design_based"] == expected("full", column, area["name"])
    assert found["total"]["design_based"] == expected("full", "", "")


def test_counts_give_what_their_line_list_does():
    counts = [
        {"psu": psu, "weight": 1 + psu % 3 + half, "tested": 6 + psu, "positive": psu % 4 + half}
        for psu in range(9)
        for half in (0, 1)
    ]
    people = [
        {"psu": row["psu"], "weight": row["weight"], "result": int(person < row["positive"])}
        for row in counts
        for person in range(row["tested"])
    ]
    for design in (WEIGHTS, WEIGHTS | {"clusters": "psu"}):
        first, second = (
            prevalens.analyse({"rounds": rows, "min_count": 0} | design)
            for rows in (counts, people)
        )
        assert first["design_based"] == pytest.approx(second["design_based"])
        assert first["effective_tests"] == pytest.approx(second["effective_tests"])
