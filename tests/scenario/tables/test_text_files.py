import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenario_files import counts, from_table, refusal

from prevalens.problems import InputError
from prevalens.scenario.tables import body

PLAIN = "name,tested,positive\nLiège,1204,36\nNA,850,20\n"
HEAD = "name,tested,positive\n"


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.strip(),
        PLAIN.replace(",", ";"),
        PLAIN.replace(",", "\t").encode("utf-16"),
        PLAIN.replace(",", " | "),
        PLAIN.replace("\n", "\r\n").encode("cp1252"),
        PLAIN.replace("\n", "\r").encode("utf-8-sig"),
        PLAIN.replace("\n", ",,\n"),
        PLAIN.replace("\n", "\n\n"),
        "sep=:\n" + PLAIN.replace(",", ":"),
        '"Tests, March"\n\n' + PLAIN,
        PLAIN.replace("name,tested,positive", " NAME , Tested,POSITIVE"),
        PLAIN.replace("1204", '"1,204"'),
        PLAIN.replace("1204", "1.204"),
        PLAIN.replace("1204", "1\u202f204"),
        PLAIN.replace("1204", "1204.0"),
        PLAIN.replace("NA,", HEAD + "NA,"),
        PLAIN + "TOTAL,2054,56\n",
        PLAIN + "Liège total,1204,36\n",
        PLAIN + "Source: the laboratory\n",
        PLAIN + "Grand Total,2054,56\n\nPrinted 9 March\n* Provisional, 2024, may, yet, change\n",
    ],
)
def test_ordinary_files_just_work(tmp_path, content):
    scenario = from_table(tmp_path, content)
    assert counts(scenario) == [(1204, 36), (850, 20)]
    assert [each.name for each in scenario.data.rounds] == ["Liège", "NA"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("Title\n\n" + HEAD + "A,50,<5\n", ["row 4", '"positive"', "<5", "skip_incomplete"]),
        (PLAIN + "Namur,,3\n", ["row 4", "a blank"]),
        (PLAIN + "\nNamur,50,NA\n", ["row 5", '"NA"']),
        (HEAD + "A,50,2.5\n", ["whole number"]),
        (HEAD + "A,50,-2\n", ["out of range"]),
        (HEAD + "A,5,6\n", ["row 2", "6 positive", "5 tested"]),
        (HEAD + "A,1204,1,036\n", ["row 2", "more cells"]),
        (HEAD + "A,50.000,2.000\n", [".000", "thousands"]),
        (HEAD + "A,50.000,0.000\nB,7,1\n", [".000"]),
        ("tested;positive\n50,000;2,000\n", [",000"]),
        ('tested,positive,note\n9,1,"oops\n9,1,\n9,1,"fine"\n', ["row 2", "quotation mark"]),
        (
            "name,Total,positive\nA,5,1\n",
            ['no column "tested"', "name, Total, positive", "columns:"],
        ),
        ("tested,positive,Positive\n5,1,2\n", ["two columns"]),
        (HEAD, ["No rows"]),
        ("", ["empty"]),
        (b"\x81\x8d\xff", ["encoding"]),
        (HEAD + "A,10,1\nB,20,2\nC,30,3\nI alt,60,6\n", ["row 5", '{name: "I alt"}', "totals_row"]),
    ],
)
def test_doubt_is_refused(tmp_path, content, words):
    said = refusal(from_table, tmp_path, content)
    assert all(word in said for word in words), said


def test_like_errors_become_one_line(tmp_path):
    said = refusal(from_table, tmp_path, HEAD + "A,50,NA\n" * 5000)
    assert "row 2" in said and "4,999 more rows" in said


def test_row_numbers_hold_deep_in_a_file(tmp_path):
    content = HEAD + '"A",50,1\n\n' * 3000 + "A,50,1\n" * 9000 + "A,50,x\n" + "A,50,1\n" * 9000
    assert "row 15002," in refusal(from_table, tmp_path, content)


def test_a_remark_may_run_over_lines(tmp_path):
    content = 'tested,positive,note\n9,1,"late,\nbut fine"\n8,2,\n'
    assert counts(from_table(tmp_path, content)) == [(9, 1), (8, 2)]


def test_another_encoding_can_be_named(tmp_path):
    scenario = from_table(tmp_path, f"{HEAD}Łódź,9,1\n".encode("cp1250"), {"encoding": "cp1250"})
    assert scenario.data.rounds[0].name == "Łódź"


def test_too_many_rows_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(body, "MOST_ROWS", 10)
    assert "over 10 rows" in refusal(from_table, tmp_path, HEAD + "A,5,1\n" * 11)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    rows=st.lists(
        st.tuples(st.text('ab,;"| ', max_size=4), st.integers(100, 10**7), st.integers(1, 99)),
        min_size=1,
        max_size=6,
    ),
    separator=st.sampled_from(",;\t|"),
    thousands=st.sampled_from(["", ",", ".", " ", "'"]),
    end=st.sampled_from(["\n", "\r\n"]),
)
def test_counts_survive_any_dialect(tmp_path_factory, rows, separator, thousands, end):
    text = io.StringIO(newline="")
    writer = csv.writer(text, delimiter=separator, lineterminator=end)
    writer.writerow(["remark", "tested", "positive"])
    writer.writerows((remark, f"{n:,}".replace(",", thousands), k) for remark, n, k in rows)
    scenario = from_table(tmp_path_factory.getbasetemp(), text.getvalue(), {"totals_row": False})
    assert counts(scenario) == [(n, k) for _, n, k in rows]


PIECES = ["", "5", "40", "0", "NA", "Total", "A", "2024-03-01", "1/2/24", "²", '"', "\n", "pos"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    head=st.sampled_from(
        ["date,ward,tested,positive", "name,tested,positive", "person,ward,result"]
    ),
    rows=st.lists(st.lists(st.sampled_from(PIECES), min_size=2, max_size=4), max_size=6),
    options=st.dictionaries(st.sampled_from(["skip_incomplete", "running_totals"]), st.just(True)),
)
def test_any_text_is_accounted_for_or_refused(tmp_path_factory, head, rows, options):
    content = "\n".join([head, *map(",".join, rows)])
    try:
        data = from_table(tmp_path_factory.getbasetemp(), content, options).data
    except InputError as error:
        assert error.problems
    else:
        assert all(0 <= row.positive <= row.tested for row in data.rows)
        assert 0 < data.account.used <= data.account.read
