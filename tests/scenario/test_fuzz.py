"""Damaged files load soundly or are refused in words. FUZZ_CASES sets a longer run."""

import io
import os
import random
import zipfile

import pytest
from scenario_files import workbook, write

from prevalens.problems import InputError
from prevalens.questions.catalogue import load

CASES = int(os.environ.get("FUZZ_CASES", 250))
SCENARIO = b"""title: Survey
prior: [{estimate: 20%, worth_tests: 50, weight: 80%}, {name: uniform, weight: 20%}]
alternative_priors: {Low: &low {between: [1%, 5%]}, Same: *low}
over_time: separate
period: week
rounds:
  - {date: 2024-03-04, name: A, sex: F, tested: 100, positive: 22, pool_size: 2}
  - date: 2024-03-11
    sex: M
    tested: 100
    positive: 8
adjust_for: sex
population: [{sex: F, size: 40}, {sex: M, size: 60}]
test_accuracy: {sensitivity: {correct: 9, of: 10}, specificity: 99%}
compare: {by: sex, groups: [F, M]}
thresholds: [5%, {below: 2%, then: "Stop"}]
"""
COUNTS = b"""Weekly return
date,round,area,age,tested,positive,pool_size
19/02/2024,1,North,4,"1,204",30,1
19/02/2024,1,South,15,850,18,1
26/02/2024,2,North,4,1310,41,1
26/02/2024,2,South,15,905,20,1
Total,,,,4269,109,
"""
LINES = b"person;date;area;age;result\n" + b"".join(
    b"P%d;2024-03-1%d 09:00;A%d;%d;%d\n" % (n % 9, n % 3, n % 2, n, n % 2) for n in range(12)
)
LONG = b"date,published,area,indicator,value\n" + b"".join(
    b"2024-03-%02d,2024-03-%02d,%s,%s,%d\n" % (day, issue, area, name, value + issue)
    for day, issue in ((4, 11), (4, 18), (11, 18))
    for area in (b"North", b"South")
    for name, value in ((b"tests", 200 + day), (b"detections", 3 + len(area) * day % 7))
)
CENSUS = b"area,size\nNorth,1200\nSouth,800.5\nEast,70\nWest,90\n"
PIECES = [
    *(bytes([each]) for each in b"\"',;:|[]{}&*!#%-. \t\r\n\0\xff019"),
    *(each.encode() for each in ("²", "٣", "\u2028", "\x85", "“", "1e999", "9" * 400, "NaN")),
    *(b"Total", b"All", b"<<: ", b"---\n", b"? ", b"2024-W53", b"0000", b"name", b"\xef\xbb\xbf"),
]
OPTIONS = [
    {"skip_incomplete": True},
    {"running_totals": True},
    {"where": {"area": ["North", "A1"]}},
    {"exclude": {"age": 4}},
    {"bands": {"age": [0, 5]}},
    {"from": "2024-02-20"},
    {"date_format": "DD/MM/YYYY"},
    {"columns": {"name": "area"}},
    {"columns": {"date": ["age", "round"]}},
]
KEYS = [
    {"clusters": "area"},
    {"split_by": "age"},
    {"period": "month"},
    {"over_time": None},
    {"compare": {"by": "area", "groups": ["North", "South"]}},
]


def damaged(content, chance):
    for _ in range(chance.randint(1, 3)):
        start, other = (chance.randrange(len(content) + 1) for _ in range(2))
        piece = chance.choice([b"", chance.choice(PIECES), content[other : other + 30]])
        content = content[:start] + piece + content[start + chance.choice([0, 0, 1, 5, 40]) :]
    return content


def some(choices, chance):
    return {k: v for each in chance.sample(choices, chance.randint(0, 2)) for k, v in each.items()}


def loads(source):
    try:
        data = load(source).data
    except InputError as error:
        assert error.problems and all(0 < len(each.message) < 3000 for each in error.problems)
        return False
    assert all(0 <= row.positive <= row.tested for row in data.rows)
    assert {row.round for row in data.rows} == set(range(len(data.rounds)))
    return True


def assert_both_outcomes(source):
    """A run in which nothing loaded would have tried little."""
    assert {loads(source(random.Random(seed))) for seed in range(CASES)} == {True, False}


def test_scenarios(tmp_path):
    assert_both_outcomes(lambda chance: write(tmp_path, "s.yaml", damaged(SCENARIO, chance)))


@pytest.mark.parametrize("content", [COUNTS, LINES], ids=["counts", "line list"])
def test_text_tables(tmp_path, content):
    def source(chance):
        file = write(tmp_path, "t.csv", damaged(content, chance))
        rounds = {"file": file, **some(OPTIONS, chance)}
        return {"rounds": rounds, "over_time": "separate"} | some(KEYS, chance)

    assert_both_outcomes(source)


def test_long_and_republished_tables(tmp_path):
    def source(chance):
        rounds = {
            "file": write(tmp_path, "t.csv", damaged(LONG, chance)),
            "long_format": {"names": "indicator", "values": "value"},
            "columns": {"tested": "tests", "positive": "detections", "version": "published"},
            **some([{"as_of": "2024-03-12"}, {"blank_is_zero": True}, *OPTIONS[:2]], chance),
        }
        return {"rounds": rounds, "over_time": "separate"} | some(
            [{"split_by": "area"}, *KEYS[2:]], chance
        )

    assert_both_outcomes(source)


def test_population_tables(tmp_path):
    rows = [{"area": area, "tested": 50, "positive": 5} for area in ("North", "South")]

    def source(chance):
        file = write(tmp_path, "t.csv", damaged(CENSUS, chance))
        table = {"file": file, "skip_incomplete": chance.random() < 0.5}
        role = chance.choice(["adjust_for", "clusters"])
        return {"rounds": rows, "population": table, role: "area"}

    assert_both_outcomes(source)


def test_workbooks(tmp_path):
    rows = [["date", "tested", "positive"], ["2024-03-04", 100, 3], ["2024-03-11", 90, 4]]
    workbook(tmp_path / "whole.xlsx", Results=rows)
    with zipfile.ZipFile(tmp_path / "whole.xlsx") as whole:
        parts = {name: whole.read(name) for name in whole.namelist() if "theme" not in name}

    def source(chance):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as book:
            for name, content in parts.items():
                book.writestr(name, damaged(content, chance) if "sheet1" in name else content)
        return {"rounds": write(tmp_path, "t.xlsx", packed.getvalue()), "over_time": "steady"}

    assert_both_outcomes(source)
