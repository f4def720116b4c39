import numpy as np
import pytest
from latent_classes import STRONGYLOIDES, scenario, shapes, simulate
from pytest import approx
from scenario_files import from_table, refusal
from scipy import stats

from prevalens import analyse
from prevalens.questions.analysis import Analysis
from prevalens.questions.catalogue import answer, load
from prevalens.questions.pattern_checks import pattern_checks
from prevalens.questions.several_tests import SeveralTestsAnswer
from prevalens.scenario.ranges import bounds

SE, SP = [0.9, 0.8, 0.7, 0.85], [0.98, 0.95, 0.9, 0.97]
TWO = {"A": {"specificity": "100%"}, "B": {"specificity": "95%"}}


def checks(keys):
    return {str(one.name): one.passed for one in pattern_checks(Analysis(load(keys)))}


def patterns(loaded):
    return {row.levels: (row.tested, row.positive) for row in loaded.data.rows}


def test_the_published_analysis():
    """Joseph, Gyorkos and Coupal (1995) give 0.76, from 0.52 to 0.91."""
    results = analyse(scenario(*STRONGYLOIDES, thresholds=[{"above": "57%"}]))
    found = [results["prevalence"][key] for key in ("median", "lower", "upper")]
    assert found == approx([0.76, 0.52, 0.91], abs=0.025)
    assert results["priors_share"] > 0.5
    assert found[0] < results["dependence"][1]["prevalence"]["median"]
    text = " ".join(str(results).split())
    assert "127 of the 162 tested were positive on at least one test" in text
    assert "rests mostly on what was assumed" in text


def test_every_usual_question_is_exact_beside_a_perfect_test():
    """Then the 30 positive on it are the infected, and prevalence is Beta(31, 71)."""
    keys = scenario(
        [[60, 6, 10, 24]],
        [shapes(1.0, 1.0), shapes(0.8, 0.85)],
        population=150,
        predictions=[{"tests": 1000}],
    )
    results, exact = analyse(keys), stats.beta(31, 71)
    assert results["prevalence"]["upper"] == approx(exact.ppf(0.975), abs=0.004)
    cases = 30 + stats.betabinom(50, 31, 71).ppf([0.025, 0.975])
    assert [results["cases"]["lower"], results["cases"]["upper"]] == approx(cases, abs=1)
    assert results["predictions"][0]["mean"] == approx(150 + 850 * exact.mean(), abs=2)

    asked = {"population": None, "sample_size": {"margin": "4%"}}
    alone = analyse({"rounds": [{"tested": 100, "positive": 30}], **asked})["sample_size"]
    assert analyse(keys | asked)["sample_size"]["more_tests"] == approx(
        alone["more_tests"], rel=0.1
    )


def test_populations_and_rounds_are_compared_through_shared_tests():
    counts = simulate(np.random.default_rng(0), 3000, [0.1, 0.4], SE[:3], SP[:3])
    keys = scenario(counts, compare={"by": "place", "groups": ["P1", "P0"]})
    by_place = analyse(keys)["comparison"]["difference"]
    assert by_place["lower"] < 0.3 < by_place["upper"] < 0.35
    rows = [{"name": row.pop("place"), **row} for row in keys["rounds"]]
    change = analyse({"tests": keys["tests"], "rounds": rows, "over_time": "separate"})["change"]
    assert change["difference"]["mean"] == approx(by_place["mean"], abs=0.002)


def test_many_small_populations_do_not_pull_towards_a_half():
    counts = simulate(np.random.default_rng(2), 30, np.linspace(0, 0.1, 30), SE[:3], SP[:3])
    found = Analysis(load(scenario(counts))).posterior.prevalence
    assert found.quantile(0.025) < 0.05 < found.quantile(0.975) < 0.09


@pytest.mark.parametrize("link", [0, 0.6])
def test_dependence_is_found_among_four_tests(link):
    counts = simulate(np.random.default_rng(0), 2000, [0.3], SE, SP, link)
    assert checks(scenario(counts)) == {"tests_independent": not link}


def test_results_that_contradict_a_stated_accuracy_fail_a_check():
    tests = [shapes((95, 5), (99, 1))] * 2
    assert checks(scenario([[600, 10, 300, 90]], tests)) == {"accuracies_fit": False}
    assert checks(scenario([[700, 20, 20, 260]], tests)) == {"accuracies_fit": True}


def test_a_verdict_that_needs_independence_carries_a_warning():
    findings = answer(load(scenario(*STRONGYLOIDES, thresholds=[{"below": "93%"}])))
    assert "dependence" in findings.warnings


@pytest.mark.parametrize(
    "keys,words",
    [
        (scenario([[135, 12, 27, 38]]), "add a third test"),
        (scenario([[135, 12, 27, 38]], [{"specificity": 1}, {}]), "one more sensitivity"),
        (scenario([[135, 12, 27, 38], [130, 14, 25, 41]]), "do not clearly differ"),
        (scenario([[20, 90, 80, 10]], list(TWO.values())), "swapped"),
        (scenario([[9, 1, 1, 9]], [{"specificity": 1}, {"sensitivity": 1}]), "Both cannot be"),
        (scenario([[9, 1, 1, 9]], [shapes(0.2, 0.3), {}]), "no better than chance"),
        (scenario([[9, 1, 1, 9]], test_accuracy={"sensitivity": 0.9}), "its own accuracy"),
        (scenario([[9, 1, 1, 9]], over_time="trend"), "cannot be used with"),
        (scenario([[9, 1, 1, 9]], freedom={"design_prevalence": 0.1}), "final result"),
        (scenario([[9, 1, 1, 9]], [{}]), "2 to 5"),
    ],
)
def test_a_refusal_says_what_would_mend_it(keys, words):
    assert words in refusal(analyse, keys)


def test_a_line_list_and_its_counts_are_the_same(tmp_path):
    rows = [("pos", "1", 12), ("pos", "0", 7), ("neg", "1", 6), ("neg", "0", 30)]
    counts = "A,Culture,n\n" + "".join(f"{a},{b},{n}\n" for a, b, n in rows) + "Total,,55\n"
    lines = "tag;a;B\n" + "".join(f"{i}{a}{b};{a};{b}\n" for a, b, n in rows for i in range(n))
    mapped = {"columns": {"B": "Culture", "count": "n"}}
    from_counts = from_table(tmp_path, counts, mapped, tests=TWO)
    from_lines = from_table(tmp_path, lines, tests=TWO)
    assert patterns(from_counts) == patterns(from_lines)
    assert patterns(from_lines)["negative", "positive"] == (6, 6)
    assert (from_counts.min_count, from_lines.min_count) == (0, 5)


@pytest.mark.parametrize(
    "table,options,words",
    [
        ("A,B,cows\n+,+,9\n+,-,5\n-,+,6\n-,-,70\n", {}, "table of counts"),
        (
            "A,B\n" + "pos,pos\npos,neg\n" * 20 + "neg,\n" * 99,
            {"skip_incomplete": True},
            "everyone",
        ),
        ("A,B\n0.2,31\n0.2,31\n0.9,40\n", {"results": {"positive_from": 0.5}}, "One cut-off"),
        ("A,B,count\npos,pos,9\npos,neg,1.5\n", {}, "1.5"),
    ],
)
def test_tables_that_would_mislead_are_refused(tmp_path, table, options, words):
    assert words in refusal(from_table, tmp_path, table, options, tests=TWO)


def test_a_small_combination_is_a_range_with_a_cover():
    findings = answer(load(scenario(*STRONGYLOIDES, min_count=5)))
    shown = findings[SeveralTestsAnswer].patterns
    assert [bounds(count) for count in shown.values()] == [(38, 38), (1, 4), (85, 88), (35, 35)]
    mean = findings.json()["prevalence"]["mean"]
    assert mean == round(mean, 3)


def test_a_small_total_reveals_nothing_of_its_combinations():
    one, other = (
        analyse(scenario([counts], list(TWO.values()), min_count=5))
        for counts in ([197, 1, 1, 1], [199, 0, 0, 1])
    )
    assert dict(one) == dict(other) and str(one) == str(other)
