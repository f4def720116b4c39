import datetime
import pickle
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenario_files import counts, from_yaml, problems, refusal, write

from prevalens import analyse
from prevalens.problems import InputError
from prevalens.questions.catalogue import OPTIONS, load
from prevalens.scenario import beliefs
from prevalens.scenario.schema import json_schema

ONE = "rounds: [{tested: 90, positive: 9}]\n"
SEXES = "rounds: [{sex: F, tested: 50, positive: 5}, {sex: M, tested: 50, positive: 5}]\n"
POOLS = "rounds: [{tested: 9, positive: 0, pool_size: 10}]\n"
BEDS = "decisions: [{resource: beds, pending: 20, available: 2, accepted_risk: 10%, "


def test_a_whole_scenario(tmp_path):
    text = """
prior: {estimate: 20%, worth_tests: 50, source: District team}
rounds:
  - {tested: 100, positive: 22}
  - {tested: 100, positive: 8}
thresholds: [5%, {above: 20%, then: Act}]
predictions: {tests: 50}
test_accuracy: {sensitivity: {correct: 103, of: 122}, specificity: 99%}
"""
    scenario = load(write(tmp_path, "community_testing-2024-03.yaml", text))
    assert scenario.title == "Community testing 2024-03"
    assert scenario.prior == (beliefs.Worth(estimate=0.2, worth_tests=50, source="District team"),)
    assert [each.name for each in scenario.data.rounds] == ["Round 1", "Round 2"]
    assert counts(scenario) == [(100, 22), (100, 8)]
    assert [(t.level, t.is_rule) for t in scenario.asked["thresholds"]] == [
        (0.05, False),
        (0.2, True),
    ]
    assert scenario.asked["predictions"][0].tests == 50
    assert scenario.test_accuracy.sensitivity == beliefs.Validated(correct=103, of=122)
    assert (scenario.over_time, scenario.min_count, scenario.origin.notes) == ("steady", 0, ())
    assert pickle.loads(pickle.dumps(scenario)) == scenario


def test_a_mapping_of_python_values():
    rows = [{"date": datetime.date(2024, 3, 9), "tested": 27.0, "positive": 5, "name": None}]
    scenario = load({"rounds": rows, "thresholds": (0.05,), "draft": True, "author": None})
    assert scenario.data.rounds[0][:2] == ("9 Mar 2024", datetime.date(2024, 3, 9))
    assert (counts(scenario), scenario.draft) == ([(27, 5)], True)


def test_labels_stay_as_typed(tmp_path):
    rows = "".join(
        f"- {{name: {name}, tested: 010, positive: 1}}\n" for name in ("NO", "010", "1.10")
    )
    scenario = from_yaml(tmp_path, f"rounds:\n{rows}")
    assert [each.name for each in scenario.data.rounds] == ["NO", "010", "1.10"]
    assert counts(scenario) == [(10, 1)] * 3


def test_a_mixture_is_weighted(tmp_path):
    text = "prior: [{alpha: 1, beta: 9, weight: 33%}, {name: uniform, weight: 66%}]"
    assert [p.weight for p in from_yaml(tmp_path, text).prior] == pytest.approx([1 / 3, 2 / 3])


def test_weights_may_be_relative(tmp_path):
    text = "prior: [{alpha: 1, beta: 9, weight: 3}, {name: uniform, weight: 1}]"
    assert [p.weight for p in from_yaml(tmp_path, text).prior] == [0.75, 0.25]


def test_a_standard_alternative_may_be_spelt_out(tmp_path):
    text = ONE + "alternative_priors: {Jeffreys: jeffreys}"
    assert from_yaml(tmp_path, text).alternative_priors == {}


@pytest.mark.parametrize("typed", ["92/100", "92 of 100"])
def test_a_fraction_keeps_the_uncertainty_of_its_counts(tmp_path, typed):
    test = from_yaml(tmp_path, f"{ONE}test_accuracy: {{sensitivity: {typed}}}").test_accuracy
    assert test.sensitivity == beliefs.Validated(correct=92, of=100)


def test_text_cut_short_by_a_number_sign_is_noted(tmp_path):
    [note] = from_yaml(tmp_path, f"title: Ward #3\nwho: staff # 2 shifts\n{ONE}").origin.notes
    assert 'line 1 ends at "Ward"' in note


def test_names_that_share_a_date_can_be_compared():
    rows = [{"name": name, "date": "2024-03-01", "tested": 9, "positive": 1} for name in "AB"]
    assert load({"rounds": rows, "compare": {"groups": ["A", "B"]}}).compare.by == "name"


def test_a_group_that_the_latest_round_lacks_is_noted():
    rows = [{"name": name, "sex": name, "tested": 9, "positive": 1} for name in "FM"]
    keys = {"over_time": "separate", "compare": {"by": "sex", "groups": ["F", "M"]}}
    assert '"F" has no results' in load({"rounds": rows, **keys}).origin.notes[0]


def test_one_mistake_does_not_hide_others_of_another_kind(tmp_path):
    text = """rounds:
  - {date: 2025-04-03, tested: 20, positive: 25}
  - {date: 2025-04-05, tested: 20, postive: 2}
clusters: ward
prior: {most_likely: 10%, above: 50%}
test_accuracy: {sensitivity: 40%, specificity: 50%}
"""
    found = problems(analyse, write(tmp_path, "s.yaml", text))
    assert [p.line for p in found] == [1, 2, 3, 4, 5, 6]


def test_compared_groups_take_the_spelling_of_the_data(tmp_path):
    compare = from_yaml(tmp_path, SEXES + "compare: {by: Sex, groups: [m, f]}").compare
    assert (compare.by, compare.groups) == ("Sex", ("M", "F"))


def test_dated_rounds_are_compared_by_date():
    rows = [{"date": day, "tested": 9, "positive": 1} for day in ("2024-03-01", "2024-03-08")]
    compare = {"by": "date", "groups": ["2024-03-08", "1 mar 2024"]}
    found = load({"rounds": rows, "over_time": "separate", "compare": compare}).compare
    assert (found.by, found.groups) == (None, ("8 Mar 2024", "1 Mar 2024"))


def test_independent_mistakes_come_together_in_order(tmp_path):
    text = """treshold: [5%]
prior: {estimate: 20, worth_test: 50}
rounds:
  - {tested: 10, positive: 12}
  - {tested: 1,000, positive: many}
adjust_for: []
sampling: routine
population: 500
"""
    assert [(p.line, p.key) for p in problems(from_yaml, tmp_path, text)] == [
        (1, "treshold"),
        (2, "prior.estimate"),
        (2, "prior.worth_test"),
        (4, "rounds.positive"),
        (5, "rounds.tested"),
        (5, "rounds.positive"),
        (8, "population"),
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["neither"]),
        ("- a", ["Expected lines"]),
        ("round: [{tested: 9, positive: 1}]", ['Did you mean "rounds"']),
        ("rounds: [{tested: 9, postive: 1}]", ['Did you mean "positive"']),
        ("rounds: [{tested: 9, positive: 1, poolsize: 5}]", ['Did you mean "pool_size"']),
        ("rounds: [{tested: 9}]", ['no column "positive"']),
        ("rounds: [{tested: 9, positive: 1}, {tested: 9}]", ["rounds.positive", "a blank"]),
        ("rounds: [{tested: 2e10, positive: 1}]", ["10,000,000,000"]),
        ("rounds: [{tested: [1], positive: 1}]", ["one value"]),
        ("file: lab.csv", ['Put it under "rounds"']),
        (ONE + "sensitivity: 90%", ['Put it under "test_accuracy"']),
        ("rounds: {file: a.csv, period: week}", ["left margin"]),
        (SEXES + "compare: {groups: [F, M]}", ['Add "by: sex"']),
        (ONE + "population: {F: 10, M: 20}", ["list of rows"]),
        ("prior: [{alpha: 1, beta: 1, weight: 80}, {name: uniform, weight: 20%}]", ["add up"]),
        ("rounds: [100]", ["Expected a row"]),
        ("rounds: lab.csv", ['no file "lab.csv"']),
        ("rounds: {fle: lab.csv}", ['Did you mean "file"']),
        ("prior: 20%", ["Expected a prior", "worth_tests"]),
        ("prior:", ["blank"]),
        ("prior: {estimate: 20%}", ['"worth_tests" is missing']),
        ("prior: {estimate: 20%, alpha: 3}", ["different forms"]),
        ("prior: {alpha: .nan, beta: 1}", ["prior.alpha", "Expected a number"]),
        ("prior: {most_likely: 20%}", ['"above" or "below"']),
        ("prior: {between: [30%, 10%]}", ["30% is not below 10%"]),
        ("prior: [{alpha: 1, beta: 1, weight: 50%}, uniform]", ["needs a weight"]),
        ("prior: [{alpha: 1, beta: 1, weight: 50%}]", ["add up to 50%"]),
        (ONE + "alternative_priors: {Uniform: jeffreys}", ["always tried"]),
        (ONE + "test_accuracy: {sensitivity: {correct: 9, of: 8}}", ["swapped"]),
        (ONE + "test_accuracy: {sensitivity: }", ["sensitivity", "a blank"]),
        (ONE + "test_accuracy: 95%", ["sensitivity: ..."]),
        (ONE + "thresholds: [1]", ["write 1%"]),
        (ONE + "thresholds: [{below: 5%, above: 1%}]", ["Keep one"]),
        (ONE + "thresholds: [{below: 5%, certainty: 40%}]", ["above 50%"]),
        (ONE + f"thresholds: [{'5%, ' * 51}]", ["limit of 50"]),
        (ONE + "over_time: seperate", ['Did you mean "separate"']),
        (ONE + "period: week", ["have none"]),
        (ONE + "title: {a: b}", ["Expected text"]),
        (ONE + BEDS + "wait_for: 21}]", ["wait_for", "at most 20"]),
        (ONE + BEDS + "waiting: 100001}]", ["waiting", "100,000"]),
        (ONE + "population: 60", ["(90)", "(60)"]),
        (ONE + "population: 600\nsampling: volunteers", ["head count"]),
        (ONE + "freedom: {design_prevalence: 2%}\nsampling: routine", ["sampling: routine"]),
        (POOLS + "freedom: {design_prevalence: 2%}", ["pooled tests"]),
        (ONE + "sample_size: {margin: 0%}", ["margin", "above 0%"]),
        (ONE + "sample_size: {margin: 50%}", ["margin", "below 50%"]),
        (
            "rounds: [{tested: 9, positive: 1}, {tested: 9, positive: 2}]\n"
            "sample_size: {margin: 2%}\nover_time: trend",
            ["trend"],
        ),
        (ONE + "clusters: village", ["line 2", 'no column "village"']),
        (ONE + "clusters: date", ["cannot be a grouping"]),
        ("prior: uniform\nclusters: village", ["there are none"]),
        (SEXES + "adjust_for: sex", ["population"]),
        (SEXES + "clusters: sex\nsplit_by: Sex", ['already under "clusters"']),
        (SEXES + "split_by: sex\npopulation: 500", ["One head count"]),
        (SEXES + "compare: {by: sex, groups: [F, X]}", ['"X" is not', "F, M"]),
        (SEXES + "compare: {by: sex, groups: [F]}", ["two values"]),
        (
            "rounds: [{date: 2024-03-01, tested: 9, positive: 1},"
            " {date: 2024-03-08, tested: 9, positive: 2}]",
            ["over_time: steady", "over_time: separate", "over_time: trend"],
        ),
    ],
)
def test_each_mistake_is_one_plain_message(tmp_path, text, words):
    said = refusal(from_yaml, tmp_path, text)
    assert all(word in said for word in ["s.yaml", *words]), said


def test_members_may_be_retested_in_separate_rounds():
    keys = {"rounds": [{"tested": 50, "positive": 5}] * 2, "population": 60}
    assert load(keys | {"over_time": "separate"}).population == 60
    assert "over_time: separate" in refusal(load, keys)


def test_a_missing_scenario_is_named(tmp_path):
    assert "no such file" in refusal(load, tmp_path / "gone.yaml")


def test_a_text_table_loads_no_heavy_library(tmp_path):
    write(tmp_path, "t.csv", "tested,positive\n9,1\n")
    script = (
        "import sys; from prevalens.scenario.load import load; load(sys.argv[1]);"
        "print(*{'pandas', 'polars', 'python_calamine'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, write(tmp_path, "s.yaml", "rounds: t.csv")]
    assert subprocess.run(command, capture_output=True, check=True).stdout.strip() == b""


SCHEMA = json_schema(OPTIONS)
KEYS = sorted({key for part in SCHEMA["$defs"].values() for key in part["properties"]})
SCALARS = (
    st.sampled_from(
        ["", "5%", "20", "sex", "name", "uniform", "2024-03-01", "²", 0, 3, -1, 0.5, True, None]
    )
    | st.floats()
)
TREES = st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from([*KEYS, "tested", "date", "size", "sex"]), inner, max_size=4
        )
    ),
    max_leaves=8,
)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.dictionaries(st.sampled_from(sorted(SCHEMA["properties"])), TREES, max_size=3))
def test_any_tree_loads_or_is_refused_in_our_own_words(keys):
    rows = [{"sex": sex, "tested": 50, "positive": 5} for sex in "FM"]
    try:
        assert load({"rounds": rows} | keys).title
    except InputError as error:
        assert "should be" not in str(error)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("thresholds: [" + "1, " * 200_001 + "]", "over 200,000"),
        ("".join(f"key{n}: 1\n" for n in range(1001)), "over 1,000 keys"),
        ("title: A\n" * 5000, "Reading stopped"),
    ],
    ids=["items", "keys", "mistakes"],
)
def test_a_runaway_file_is_not_read_to_its_end(tmp_path, text, words):
    assert words in problems(from_yaml, tmp_path, text)[-1].message
