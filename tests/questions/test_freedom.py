import csv
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import pytest
from pytest import approx
from scenario_files import refusal
from scipy import integrate, stats

from prevalens import analyse
from prevalens.inference.detection import Surveillance, Unit
from prevalens.questions import freedom as question
from prevalens.questions.analysis import Analysis
from prevalens.questions.catalogue import load

with Path(__file__).with_name("freedom_epiR.csv").open() as file:
    EPI_R = list(csv.DictReader(file))  # written by tests/benchmarks/peers/freedom.R
FLAT = {"alpha": 1, "beta": 1}


def assess(rounds, sensitivity=1.0, **keys):
    accuracy = {"sensitivity": sensitivity}
    if isinstance(sensitivity, float):
        accuracy["specificity"] = 0.9
    [found] = question.answer(Analysis(load({"rounds": rounds, "test_accuracy": accuracy, **keys})))
    return found


def freedom(tested, population=None, sensitivity=1.0, positive=0, level=0.02):
    rows = [{"tested": tested, "positive": positive}]
    return assess(rows, sensitivity, population=population, freedom={"design_prevalence": level})


def years(*tested, positive=()):
    return [
        {"date": f"{2019 + year}-06-01", "tested": count, "positive": int(year in positive)}
        for year, count in enumerate(tested)
    ]


def herds(*tested, **more):
    return [{"herd": f"H{n}", "tested": t, "positive": 0, **more} for n, t in enumerate(tested)]


def points(**keys):
    return " ".join(str(analyse(keys)).split())


@pytest.mark.parametrize("population", [None, 10**10])
def test_an_unlimited_population(population):
    found = freedom(60, population)
    assert found.detection == approx(1 - 0.98**60)
    assert found.free == approx(1 / (1 + 0.98**60))
    assert (found.met, found.more_tests) == (False, np.ceil(np.log(0.05) / np.log(0.98)) - 60)


def test_a_herd_is_sampled_without_replacement():
    def detection(tests):
        return 1 - stats.hypergeom.pmf(np.arange(9), 400, 8, tests) @ 0.1 ** np.arange(9)

    found = freedom(60, 400, 0.9)
    assert found.detection == approx(detection(60))
    assert detection(59 + found.more_tests) < 0.95 <= detection(60 + found.more_tests)
    assert dict(found.curve) == approx({total: detection(total) for total, _ in found.curve})


def test_uncertain_sensitivity_is_averaged_over():
    assert freedom(60, None, FLAT).detection == approx(1 - (1 - 0.98**61) / (61 * 0.02))
    assert freedom(100, 100, FLAT).detection == approx(1 - 1 / 3)


def test_even_testing_everyone_may_not_be_enough():
    found = freedom(10, 30, 0.8)
    assert (found.infected, found.more_tests, found.best) == (1, None, approx(0.8))


def test_rounding_neither_adds_an_animal_nor_loses_a_tie():
    assert freedom(10, 100, level=0.07).infected == 7
    found = freedom(19, 20, level=0.05)
    assert (found.met, found.more_tests) == (True, 0)


@pytest.mark.parametrize("tested", [0, 1, 10**9])
@pytest.mark.parametrize("population", [None, 10**10])
@pytest.mark.parametrize("sensitivity", [1.0, {"alpha": 9, "beta": 1}])
def test_the_curve_rises(tested, population, sensitivity):
    curve = [chance for _, chance in freedom(tested, population, sensitivity, level=1e-5).curve]
    assert curve[0] == approx(0) and (np.diff(curve) >= -1e-12).all() and 0.95 < curve[-1] <= 1


@pytest.mark.parametrize("name", dict.fromkeys(row["name"] for row in EPI_R))
def test_rounds_and_plans_are_epi_rs(name):
    rounds = [
        {key: float(value) for key, value in row.items() if value and key != "name"}
        for row in EPI_R
        if row["name"] == name
    ]
    case, rows = rounds[0], years(*(int(one["herds"]) for one in rounds))
    if within := case.get("within"):
        sizes = int(case["animals"]), int(case["animals"] + case["extra"])
        rows = [
            herd
            for row in rows
            for herd in herds(*(sizes[n % 2] for n in range(row["tested"])), date=row["date"])
        ]
    asked = {
        "design_prevalence": case["design"],
        "within_cluster": within,
        "introduction": case["introduction"],
        "prior_free": case["prior"],
        "confidence": case["aim"],
    }
    clusters = "herd" if within else None
    found = assess(rows, case["se"], over_time="steady", clusters=clusters, freedom=asked)
    for key in ("detection", "free"):
        assert [getattr(one, key) for one in found.rounds] == approx([r[key] for r in rounds])
    assert found.met == (rounds[-1]["free"] >= case["aim"])
    assert (found.more_tests, found.to_hold) == (case["next_round"], case["to_hold"])


def test_an_uncertain_sensitivity_is_the_same_in_every_round():
    def infected(sensitivity):
        missed = (1 - 0.02 * sensitivity) ** 100
        return (0.5 * missed + 0.5 * 0.1) * missed

    asked = {"design_prevalence": 0.02, "introduction": 0.1}
    found = assess(years(100, 100), FLAT, over_time="separate", freedom=asked)
    assert found.free == approx(0.45 / (0.45 + integrate.quad(infected, 0, 1)[0]))


def test_more_herds_are_like_the_usual_one():
    asked = {"design_prevalence": 0.05, "within_cluster": 0.2}
    found = assess(herds(5, 10, 40), 0.9, clusters="herd", freedom=asked)
    missed = 1 - 0.05 * (1 - 0.82 ** np.array([5, 10, 40]))
    assert found.detection == approx(1 - missed.prod())
    assert found.more_tests == np.ceil(np.log(0.05 / missed.prod()) / np.log(missed[1]))


def test_a_table_of_herds_gives_their_number_and_sizes():
    table = [{"herd": f"H{n}", "size": 50} for n in range(20)]
    asked = {"design_prevalence": 0.1, "within_cluster": 0.1}
    found = assess(herds(*[20] * 8), 0.9, clusters="herd", population=table, freedom=asked)
    within = stats.hypergeom.pmf(np.arange(6), 50, 5, 20) @ 0.1 ** np.arange(6)
    missed = stats.hypergeom.pmf(np.arange(3), 20, 2, 8) @ within ** np.arange(3)
    assert (found.population, found.detection) == (20, approx(1 - missed))


@pytest.mark.parametrize("seed", range(10))
def test_unequal_herds_never_overstate_detection(seed):
    tested = np.random.default_rng(seed).integers(0, 30, 10)
    exact = np.mean([np.prod(three) for three in combinations(0.82**tested, 3)])
    [missed] = Surveillance(0.9, 0.3, 10, 0.2).missed(Counter(Unit(n) for n in tested if n))
    assert exact <= missed < exact + 0.05


@pytest.mark.parametrize("introduction", [None, 0.05])
@pytest.mark.parametrize("positive", [0, 1])
def test_a_positive_in_any_round_ends_the_claim(introduction, positive):
    asked = {"design_prevalence": 0.02, "introduction": introduction}
    results = analyse(
        {"rounds": years(900, 900, positive=[positive]), "over_time": "separate", "freedom": asked}
    )
    assert (results["freedom"]["met"], results["freedom"]["free"]) == (False, 0)
    assert "more_tests" not in results["freedom"]
    assert "* Freedom from infection cannot be claimed." in str(results)


def test_a_positive_cannot_hide_among_results_that_wait():
    asked = {"design_prevalence": 0.02, "introduction": 0.05}
    for positive in ([], [1]):
        rows = years(900, 3, positive=positive)
        assert assess(rows, over_time="separate", min_count=5, freedom=asked).claim == "waiting"


def test_the_claim_leads_with_no_head_count_or_change():
    asked = {"design_prevalence": "1%", "introduction": "5%"}
    keys = {"rounds": years(*[60] * 6), "over_time": "steady", "population": 4000, "freedom": asked}
    results = analyse(keys)
    claim, standard, assumed, *rest = " ".join(str(results).split()).split("* ")[1:]
    assert claim.startswith("The standard for freedom from infection at 1% is not met.")
    assert "95% chance of freedom" in standard and "arriving at 5%" in assumed
    assert not any(word in " ".join(rest) for word in ("4,000", "rise", "360"))
    assert "cases" in results
    assert "4,000" in points(**keys | {"rounds": years(*[60] * 6, positive=[5])})


@pytest.mark.parametrize(
    "keys,words",
    [
        ({"rounds": years(9, 9, 9), "over_time": "separate"}, '"introduction"'),
        ({"rounds": [{"name": y, "tested": 9, "positive": 0} for y in (2023, 2024)]}, "a year"),
        ({"rounds": herds(9, 9), "clusters": "herd"}, '"within_cluster"'),
        ({"rounds": herds(9, 9), "freedom": {"within_cluster": 0.2}}, 'needs "clusters"'),
    ],
)
def test_what_is_missing_is_named(keys, words):
    asked = {"design_prevalence": 0.02, **keys.get("freedom", {})}
    assert words in refusal(load, keys | {"freedom": asked})


def test_an_overview_of_claims_speaks_of_no_change():
    rows = [row | {"area": area} for area, n in (("A", 900), ("B", 9)) for row in years(n, n, n)]
    asked = {"design_prevalence": "1%", "introduction": "5%"}
    text = points(rounds=rows, over_time="separate", split_by="area", freedom=asked)
    assert "before claiming it in B" in text and "is met in A" in text
    assert not any(word in text for word in ("rise", "rose"))
