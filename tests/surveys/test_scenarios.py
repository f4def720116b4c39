"""Survey scenarios from end to end: every question, awkward designs and bad input."""

import json
import re

import numpy as np
import pytest
from projects import built, write
from scenario_files import from_table, refusal
from scipy import stats

from prevalens import InputError, analyse
from prevalens.inference.sampler.fit import Sampler
from prevalens.problems import Refusal

DESIGN = {"weights": "wt", "strata": "region", "clusters": "village", "min_count": 0}


def survey(rate=0.2, seed=0, villages=10, **labels):
    """Counts from two regions, the second of them sampled five times as heavily."""
    random = np.random.default_rng(seed)
    return [
        {"region": region, "village": village, "sex": sex, "wt": weight, **labels}
        | {"tested": 20, "positive": int(random.binomial(20, min(rate * own * times, 1)))}
        for region, weight, times in (("North", 7351.25, 0.8), ("South", 1470.25, 2))
        for village, own in enumerate(random.gamma(5, 1 / 5, villages))
        for sex in "FM"
    ]


def words(results):
    return " ".join(str(results).split())


def group(results, column, name):
    return next(one for one in results["groups"][column] if one["name"] == name)


def test_the_posterior_is_the_prior_updated_by_the_effective_counts():
    rows = [row | {"wt": 3} for row in survey()]
    results = analyse({"rounds": rows, "prior": {"alpha": 4, "beta": 30}} | DESIGN)
    p, error, df = (results["design_based"][key] for key in ("estimate", "se", "df"))
    size = p * (1 - p) / error**2 * (stats.t.ppf(0.975, 799) / stats.t.ppf(0.975, df)) ** 2
    exact = stats.beta(4 + size * p, 30 + size * (1 - p))
    assert results["prevalence"]["estimate"] == pytest.approx(exact.mean())
    assert results["prevalence"]["upper"] == pytest.approx(exact.ppf(0.975))


def test_a_difference_within_clusters_is_as_sure_as_a_paired_test_makes_it():
    ill = np.array([2, 30, 8, 22, 4, 35, 12, 18, 27, 6, 15, 33])
    more = ill + [9, 2, 8, 1, 7, 3, 11, 0, 4, 10, 6, 5]
    rows = [
        {"village": village, "sex": sex, "wt": 1, "tested": 100, "positive": int(positive)}
        for sex, counts in (("F", ill), ("M", more))
        for village, positive in enumerate(counts)
    ]
    compare = {"by": "sex", "groups": ["M", "F"]}
    found = analyse({"rounds": rows, "weights": "wt", "clusters": "village", "compare": compare})
    assert stats.ttest_ind(more, ill).pvalue > 0.2 and stats.ttest_rel(more, ill).pvalue < 0.001
    assert found["comparison"]["direction"] == 1
    assert found["comparison"]["difference"]["mean"] == pytest.approx(0.055, abs=0.002)


@pytest.mark.parametrize("over_time", ["steady", "separate", "trend"])
def test_repeated_surveys_find_a_real_fall(over_time):
    rates = {"2021-06-01": 0.3, "2022-06-01": 0.28, "2023-06-01": 0.1}
    rows = [row for date, rate in rates.items() for row in survey(rate, date=date)]
    results = analyse({"rounds": rows, "over_time": over_time} | DESIGN)
    alone = analyse({"rounds": rows[-40:]} | DESIGN)["prevalence"]
    latest = results.get("latest_round", results)["prevalence"]
    assert ("latest_round" in results) == (over_time == "steady")
    assert alone["lower"] < latest["median"] < alone["upper"]
    assert results["change"]["direction"] == -1


@pytest.mark.parametrize("over_time", ["steady", "separate", "trend"])
def test_a_change_in_who_is_oversampled_is_no_change(over_time):
    def visit(date, north, south):
        cells = ("North", north, 9000, 0.1), ("South", south, 1000, 0.5)
        return [
            {"date": date, "region": name, "wt": size / n, "tested": n, "positive": int(n * rate)}
            for name, n, size, rate in cells
        ]

    rows = visit("2022-06-01", 900, 100) + visit("2023-06-01", 300, 700)
    results = analyse({"rounds": rows, "weights": "wt", "over_time": over_time})
    assert results["change"]["direction"] == 0 and "latest_round" not in results
    assert results["prevalence"]["median"] == pytest.approx(0.14, abs=0.01)


def test_further_tests_in_one_cluster_vary_as_its_correlation_says():
    asked = {"predictions": [{"tests": 200}], "rounds": survey(villages=40)}
    decision = {"resource": "kits", "pending": 200, "available": 60, "accepted_risk": "5%"}
    results = analyse(asked | DESIGN | {"decisions": [decision]})
    p, effect = (results["design_based"][key] for key in ("estimate", "design_effect"))
    spread = np.sqrt(200 * p * (1 - p) * (1 + 199 * (effect - 1) / 39))
    assert results["predictions"][0]["one_cluster"]["sd"] == pytest.approx(spread, rel=0.05)
    assert results["decisions"][0]["one_cluster"]["risk"] > results["decisions"][0]["risk"]
    assert "spread over many clusters" in words(results)


def test_a_stratum_with_one_cluster_is_named():
    rows = survey() + [survey()[0] | {"region": "Island"}]
    assert "Island has only one cluster" in words(analyse({"rounds": rows} | DESIGN))


def test_one_cluster_in_every_stratum_is_worth_about_what_no_strata_are():
    rows = [row | {"region": f"{row['region']} {row['village']}", "wt": 1} for row in survey()]
    lonely = analyse({"rounds": rows} | DESIGN)
    plain = analyse({"rounds": rows, "weights": "wt", "clusters": "region"})
    assert lonely["effective_tests"] == pytest.approx(plain["effective_tests"] * 20 / 19)
    assert "lower" not in lonely["design_based"]


def test_levels_with_no_positives_or_one_cluster_are_flagged_with_the_reason():
    rows = [row | {"kind": "Usual"} for row in survey()]
    rows += [row | {"kind": "Clear", "positive": 0} for row in survey()]
    rows += [rows[0] | {"kind": "Lone", "tested": 200, "positive": 50}]
    results = analyse({"rounds": rows, "report_by": "kind"} | DESIGN)
    usual, clear, lone = (group(results, "kind", name) for name in ("Usual", "Clear", "Lone"))
    assert "imprecise" not in usual
    assert (clear["design_based"], clear["imprecise"]) == ({"estimate": 0}, "all_alike")
    assert "estimate" not in clear["prevalence"]
    assert (lone["design_based"], lone["imprecise"]) == ({"estimate": 0.25}, "few_clusters")
    assert lone["prevalence"]["upper"] > stats.beta.ppf(0.975, 51, 151) + 0.1


def test_very_uneven_weights_are_remarked_on():
    rows = [row | {"wt": 100 if row["village"] < 2 else 1} for row in survey()]
    assert "weights are very uneven" in words(analyse({"rounds": rows} | DESIGN))


def test_a_breakdown_needs_no_design_and_keeps_its_natural_order():
    counts = {"50+": (40, 9), "5-14": (90, 3), "15-49": (70, 12)}
    rows = [{"age": age, "tested": n, "positive": k} for age, (n, k) in counts.items()]
    results = analyse({"rounds": rows, "report_by": "age"})
    assert [one["name"] for one in results["groups"]["age"]] == ["5-14", "15-49", "50+"]
    assert group(results, "age", "50+")["prevalence"]["mean"] == pytest.approx(10 / 42)
    assert "design_based" not in results


def test_cluster_names_restart_within_strata():
    rows = [row | {"village": f"V{row['village']}"} for row in survey(villages=4)]
    results = analyse({"rounds": rows} | DESIGN | {"weights": "none"})
    assert len(results["groups"]["village"]) == 8 and results["design_based"]["df"] == 6


@pytest.mark.parametrize(
    ("weight", "said"),
    [("", "skip_incomplete"), ("-9", "cannot be negative"), ("heavy", '"heavy"'), ("1e99", "1e")],
)
def test_a_bad_weight_is_refused_at_its_row(tmp_path, weight, said):
    table = f"wt,result\n1.5,pos\n{weight},neg\n1.2,neg\n"
    message = refusal(from_table, tmp_path, table, weights="wt")
    assert "row 3" in message and said in message


@pytest.mark.parametrize(
    "table",
    [
        "wt,result\n1250.5,1\n250,0\n",
        "wt;result\n1250,5;1\n250;0\n",
        "wt;result\n1.250,5;1\n250;0\n",
        'wt,result\n"1,250.5",1\n250,0\n',
        "wt;result\n1,2505;1\n0,250;0\n",
        "wt,result\n 1.2505E+03 ,1\n250,0\n0,1\nNA,1\n,0\n",
    ],
)
def test_weights_as_people_save_them(tmp_path, table):
    (tmp_path / "t.csv").write_text(table)
    rounds = {"file": str(tmp_path / "t.csv"), "skip_incomplete": True}
    results = analyse({"rounds": rounds, "weights": "wt", "min_count": 0})
    assert results["design_based"]["estimate"] == pytest.approx(1250.5 / 1500.5)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"weights": "wgt"}, 'no column "wgt"'),
        ({"weights": "village"}, "another use"),
        ({"strata": "village"}, "already under"),
        ({"freedom": {"design_prevalence": "2%"}, "clusters": []}, '"weights" or "strata"'),
        ({"rounds": [row | {"pool_size": 5} for row in survey()]}, "pooled tests"),
        ({"sample_size": {"margin": "2%"}}, "cluster_size"),
        ({"adjust_for": "sex", "population": [{"sex": s, "size": 9} for s in "FMX"]}, '"X"'),
    ],
)
def test_designs_that_cannot_be_analysed(keys, said):
    assert said in refusal(analyse, {"rounds": survey()} | DESIGN | keys)


def test_no_weight_reaches_the_site(tmp_path):
    """Weights a thousand times larger give the same bytes, so none is there."""

    def site(name, scale):
        rows = [row | {"wt": row["wt"] * scale} for row in survey()]
        table = "\n".join(",".join(map(str, row)) for row in [rows[0], *map(dict.values, rows)])
        scenario = json.dumps({"rounds": "s.csv", "report_by": "sex"} | DESIGN)
        write(tmp_path / name, {"scenarios/s.yaml": scenario, "scenarios/s.csv": table})
        built(tmp_path / name)
        return {file.name: file.read_bytes() for file in (tmp_path / name / "site").glob("s.*")}

    first = site("first", 1)
    assert first.keys() >= {"s.html", "s.json"} and first == site("second", 1024)
    assert not re.search(rb"7,?351\.2|1,?470\.2", b"".join(first.values()))


def test_a_sampler_that_fails_costs_only_the_clusters_own_estimates(monkeypatch, tmp_path):
    def fail(*_):
        raise Refusal(("clusters",), "The fit did not converge.")

    monkeypatch.setattr(Sampler, "posterior", fail)
    rows = [{"village": f"v{i}", "tested": 30, "positive": i} for i in range(12)]
    results = analyse({"rounds": rows, "clusters": "village"})
    assert results["prevalence"]["estimate"] == pytest.approx(66 / 360)
    assert results["unconverged_groups"] == ["village"]
    assert "There are no estimates by village" in results.save(tmp_path / "a.html").read_text()
    with pytest.raises(InputError, match="did not converge"):
        analyse({"rounds": rows[:3], "clusters": "village"})


def test_groups_of_rounds_that_disagree_are_said_to_pool_them(tmp_path):
    rows = survey(0.05, name="One") + survey(0.3, name="Two")
    results = analyse({"rounds": rows, "report_by": "sex", "over_time": "steady"} | DESIGN)
    page = results.save(tmp_path / "a.html").read_text()
    assert "These pool all the rounds" in page
    assert "by sex, in the latest round" not in page
