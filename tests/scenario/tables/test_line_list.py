import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenario_files import counts, from_table, problems, refusal

from prevalens.scenario.data import Account

LIST = """Person,Name,Ward,Tested,Result
p1,Ann,A,yes,Not detected
P1 ,Ann,B,yes,Detected
p2,Bob,A,yes,neg
p3,Cy,A,yes,Void
p4,Di,B,yes,0
p5,Ed,A,yes,TRUE
"""
VOID = {"results": {"ignore": "void"}}


def test_a_line_list_is_added_up_and_holds_nothing_personal(tmp_path):
    scenario = from_table(tmp_path, LIST, VOID, split_by="ward")
    assert [(r.levels, r.tested, r.positive) for r in scenario.data.rows] == [
        (("A",), 2, 1),
        (("B",), 2, 1),
    ]
    assert scenario.data.account == Account(read=6, used=4, ignored=1, repeats=1)
    assert (scenario.min_count, scenario.data.line_list) == (5, True)
    assert not any(word in repr(scenario.data) for word in ("Ann", "p1", "Name"))


def test_min_count_can_be_turned_off(tmp_path):
    assert from_table(tmp_path, LIST, VOID, min_count=0).min_count == 0


def test_any_column_can_be_filtered_on(tmp_path):
    options = {"where": {"tested": "yes"}, "exclude": {"person": "p1", "name": "Cy"}}
    assert counts(from_table(tmp_path, LIST, options)) == [(3, 1)]


def test_an_unknown_result_is_refused_even_when_skipping(tmp_path):
    said = refusal(from_table, tmp_path, LIST, {"skip_incomplete": True})
    assert all(words in said for words in ("row 5", '"Void"', "results:"))


def test_the_users_codes_replace_the_usual_ones(tmp_path):
    codes = {"results": {"positive": 2, "negative": 1}}
    assert counts(from_table(tmp_path, "result\n1\n1\n2\n", codes)) == [(3, 1)]
    assert '"0"' in refusal(from_table, tmp_path, "result\n1\n0\n", codes)


def test_rows_without_a_person_are_not_one_person(tmp_path):
    scenario = from_table(tmp_path, "person,result\n,pos\n,neg\nNA,neg\nNA,neg\np,neg\n")
    assert counts(scenario) == [(5, 1)]


def test_a_total_and_footnotes_are_left_out(tmp_path):
    scenario = from_table(tmp_path, "id,result\na,1\nb,0\nTotal,1\n\nExported 9 March\n")
    assert (counts(scenario), scenario.data.account.totals) == ([(2, 1)], 1)


def test_results_with_a_count_beside_them_are_not_taken_for_single_tests(tmp_path):
    assert '"n"' in refusal(from_table, tmp_path, "result,n\npos,12\nneg,88\n")


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ({"columns": {"name": "who"}}, {}),
        ({}, {"split_by": "who"}),
        ({}, {"clusters": "who"}),
        ({}, {"compare": {"by": "who", "groups": ["Name 1", "Name 2"]}}),
    ],
)
def test_people_never_become_labels_however_often_they_are_tested(tmp_path, options, keys):
    rows = (f"p{n},Name {n},2024-03-0{day},neg\n" for n in range(9) for day in range(1, 6))
    content = "person,who,date,result\n" + "".join(rows)
    said = refusal(from_table, tmp_path, content, options, **keys)
    assert "identifies people" in said and "Name 1" not in said


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 5), st.integers(1, 3), st.booleans()), min_size=1))
def test_each_person_counts_once_a_round_and_as_positive_if_ever(tmp_path_factory, tests):
    rows = (f"p{person},2024-03-0{day} 0{person}:30,{result}\n" for person, day, result in tests)
    scenario = from_table(tmp_path_factory.getbasetemp(), "person,date,result\n" + "".join(rows))
    assert counts(scenario) == [
        (len({p for p, d, _ in tests if d == day}), len({p for p, d, r in tests if d == day and r}))
        for day in sorted({day for _, day, _ in tests})
    ]


def test_a_wordy_last_result_is_not_a_footnote(tmp_path):
    wordy = "RNA was not found in it"
    scenario = from_table(tmp_path, f"result\npos\n{wordy}\n", {"results": {"negative": wordy}})
    assert counts(scenario) == [(2, 1)]


def test_a_row_that_says_positive_is_not_taken_for_the_headings(tmp_path):
    found = problems(from_table, tmp_path, "Name,PCR result\nAnn,Positive\nBob,Negative\n")
    assert "{result: PCR result}" in str(found[0]) and "Ann" not in str(found)


def test_an_unread_identifier_is_pointed_out(tmp_path):
    [note] = from_table(tmp_path, "Patient ID,result\n1,pos\n1,neg\n").origin.notes
    assert '{person: "Patient ID"}' in note


@pytest.mark.parametrize(
    ("options", "keys", "words"),
    [
        ({"columns": {"result": "id"}}, {}, "right column"),
        ({"columns": {"date": "id"}}, {}, "right column"),
        ({}, {"clusters": "id"}, "identifies people"),
    ],
)
def test_an_identifier_in_the_wrong_role_is_one_message(tmp_path, options, keys, words):
    content = "id,result\n" + "".join(f"P{n},neg\n" for n in range(100_001))
    assert words in refusal(from_table, tmp_path, content, options, **keys)
