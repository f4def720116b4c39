"""Every fix that a refusal offers is taken from its words and followed, to the right answer."""

import datetime
import re

import pytest
import yaml
from scenario_files import counts, from_table, problems, refusal

from prevalens import analyse
from prevalens.scenario.load import load
from prevalens.scenario.tally import total

SCENARIO_KEYS = ("weeks", "weights", "period")
MONDAYS = [datetime.date(2024, 1, 1) + datetime.timedelta(7 * n) for n in range(12)]
HEAD = "date,tested,positive\n"


def table(head, rows):
    return head + "".join(",".join(map(str, row)) + "\n" for row in rows)


def offered(message):
    """The settings that a message offers, in order."""
    found = re.findall(r'(?:add|with|Add|or) (?:"(\w+: [^"]+)"|(\w+: \{.*?\}+))', message)
    return [yaml.safe_load(quoted or bare) for quoted, bare in found]


def followed(folder, content, choice=0, options=None, **keys):
    message = str(problems(from_table, folder, content, options, **keys)[0])
    [(key, value)] = offered(message)[choice].items()
    if key in SCENARIO_KEYS:
        return from_table(folder, content, options, **keys, **{key: value})
    return from_table(folder, content, {**(options or {}), key: value}, **keys)


DISTRICTS = {"Ash": (494, 32), "Birch": (551, 43), "Cedar": (406, 23), "Elm": (564, 43)}


def stacked(*, level, nation, by_name, unknown=0):
    rows = []
    for week, day in enumerate(MONDAYS):
        own = {
            name: (n + (week * (7 + 11 * i)) ** 2 % 83, k + (week * (3 + 2 * i)) ** 2 % 17)
            for i, (name, (n, k)) in enumerate(DISTRICTS.items())
        }
        sums = {"West": ("Ash", "Elm"), "Delta": ("Birch", "Cedar")}
        sums |= {"Nation": tuple(own)} if nation else {}
        order = ["West", "Ash", "Elm", "Delta", "Birch", "Cedar", *["Nation"] * nation]
        for name in sorted(order) if by_name else order:
            n, k = map(sum, zip(*(own[part] for part in sums.get(name, [name]))))
            depth = len(sums.get(name, [name]))
            rows.append(
                (day, name, f"L{depth}" if level else "", n + unknown * (depth > 1) * depth, k)
            )
    right = [row for row in rows if row[1] in DISTRICTS]
    return table("date,area,level,tested,positive\n", rows), tuple(map(sum, list(zip(*right))[3:]))


@pytest.mark.parametrize("unknown", [0, 2])
@pytest.mark.parametrize("by_name", [False, True])
@pytest.mark.parametrize("nation", [False, True])
@pytest.mark.parametrize("level", [False, True])
def test_levels_stacked_in_one_table(tmp_path, level, nation, by_name, unknown):
    content, right = stacked(level=level, nation=nation, by_name=by_name, unknown=unknown)
    assert total(followed(tmp_path, content).data.rows) == right


VERSIONS = [
    (day, area, later, base + 10 * age, 20 + age)
    for n, day in enumerate(MONDAYS[:4])
    for area, base in (("N", 400 + n), ("S", 700 + 3 * n))
    for age, later in enumerate(MONDAYS[n + 1 : 6])
]
RUNNING = [(day, 1000 * n + n * n, 20 * n) for n, day in enumerate(MONDAYS, 1)]
CASES = {
    "a total that ends in 0": (
        "area,tested,positive\nRealm,1200,90\nA,310,22\nB,420,31\nC,470,37\n",
        (1200, 90),
    ),
    "a total with unknowns": (
        "area,tested,positive\nRealm,1206,90\nA,311,22\nB,422,31\nC,470,37\n",
        (1203, 90),
    ),
    "totals with a blank county": (
        "region,county,tested,positive\n,,2015,141\nW,,1045,75\nW,A,494,32\nW,B,551,43\n"
        "E,,970,66\nE,C,406,23\nE,D,564,43\n",
        (2015, 141),
    ),
    "cumulative, by name": (
        table("name,tested,positive\n", ((f"Week {n}", 103 * n, 7 * n) for n in range(1, 13))),
        (1236, 84),
    ),
    "republished": (table("date,area,published,tested,positive\n", VERSIONS), (4624, 180)),
    "republished, under any heading": (
        table("date,area,stand,tested,positive\n", VERSIONS),
        (4624, 180),
    ),
    "cumulative": (table(HEAD, RUNNING), (12144, 240)),
    "blank for zero": ("area,tested,positive\nA,50,\nB,51,3\nC,52,\n", (153, 3)),
    "more positives than tests": (
        table(HEAD, zip(MONDAYS, (200, 0, 237), (12, 13, 13))),
        (437, 25),
    ),
    "missing results": ("result\npos\nNA\nneg\n", (2, 1)),
    "blank for negative": ("id,result\n1,pos\n2,\n3,\n4,\n", (4, 1)),
    "week 53": ("date,tested,positive\n2025-W52,9,1\n2025-W53,8,2\n", (17, 3)),
    "a date that is far but right": (
        table(HEAD, [*((day, 9, 1) for day in MONDAYS), ("2026-01-05", 8, 2)]),
        (116, 14),
    ),
}


@pytest.mark.parametrize(("content", "right"), CASES.values(), ids=CASES)
def test_the_first_fix_gives_the_right_counts(tmp_path, content, right):
    assert total(followed(tmp_path, content).data.rows) == right


def test_long_format_is_suggested(tmp_path):
    content = "week,indicator,value\n2024-W10,tests,201\n2024-W10,detections,21\n"
    columns = {"columns": {"date": "week", "tested": "tests", "positive": "detections"}}
    assert counts(followed(tmp_path, content, options=columns)) == [(201, 21)]


def test_a_ramp_that_is_not_cumulative_can_be_kept(tmp_path):
    assert counts(followed(tmp_path, table(HEAD, RUNNING), 1)) == [row[1:] for row in RUNNING]


def test_a_running_total_that_never_recovers_can_be_cut_short(tmp_path):
    content = table(HEAD, [*RUNNING[:-1], (MONDAYS[-1], 10_000, 240)])
    said = refusal(from_table, tmp_path, content, {"running_totals": True})
    assert str(MONDAYS[-1]) in said and "emove" not in said
    scenario = followed(tmp_path, content, options={"running_totals": True})
    assert total(scenario.data.rows) == RUNNING[-2][1:]


def test_counts_that_keep_falling_are_not_merged_as_dips(tmp_path):
    content = table(HEAD, zip(MONDAYS, (50, 40, 60, 45, 70, 55, 90), [5] * 7))
    assert 'Remove "running_totals"' in refusal(
        from_table, tmp_path, content, {"running_totals": True}
    )


@pytest.mark.parametrize(
    ("days", "choice", "last"),
    [
        (("2026-01", "2026-02"), 0, "2026-01-05"),
        (("202601", "202602"), 1, "2026-02-01"),
        (("24/03/09", "24/03/16"), 1, "2024-03-16"),
    ],
)
def test_dates_that_could_be_read_two_ways(tmp_path, days, choice, last):
    scenario = followed(tmp_path, table(HEAD, ((day, 9, 1) for day in days)), choice)
    assert str(scenario.data.rounds[-1].date) == last


def test_seasons_are_names(tmp_path):
    content = "Season,tested,positive\n2010-11,9,1\n2011-12,8,2\n"
    options = {"columns": {"date": "Season"}}
    assert "columns: {name: Season}" in refusal(from_table, tmp_path, content, options)
    rounds = from_table(tmp_path, content, {"columns": {"name": "Season"}}).data.rounds
    assert [each.name for each in rounds] == ["2010-11", "2011-12"]


@pytest.mark.parametrize("other", ["North.", "ＮＯＲＴＨ", "(North)", "North*"])
def test_two_spellings_are_joined(tmp_path, other):
    content = f"area,tested,positive\nNorth,9,1\nSouth,7,1\n{other},8,2\n"
    rows = followed(tmp_path, content, split_by="area").data.rows
    assert total(row for row in rows if row.levels == ("North",)) == (17, 3)
    assert "list both" in refusal(from_table, tmp_path, content, {"where": {"area": "North"}})


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Київ", "cp1251"), ("Łódź", "cp1250"), ("Płock", "cp1250"), ("Gdańsk", "cp1250")],
)
def test_garbled_names_are_read_in_the_encoding_offered(tmp_path, name, encoding):
    content = f"area,tested,positive\n{name},9,1\n".encode(encoding)
    assert followed(tmp_path, content, split_by="area").data.rows[0].levels == (name,)


def test_weights_that_are_something_else(tmp_path):
    content = "wt,result\n0.796,pos\n1.792,neg\n3.076,neg\n"
    assert counts(followed(tmp_path, content, -1)) == [(3, 1)]


@pytest.mark.parametrize(
    ("content", "options", "words"),
    [
        (HEAD + "2024-01-01,9,1\n,8,2\n2024-01-08,7,1\n,6,2\n", {}, "fill the column down"),
        (HEAD + "2024-01-01,nil,0\n", {}, "Type the number"),
        (HEAD + "Spring,9,1\n", {}, "Expected a date"),
        ("tested,positive\n3,17\n4,20\n", {}, "Check both"),
        ("tested,positive\n3,17\n4,20\n", {"skip_incomplete": True}, "Check both"),
        ("tested,positive\n450,4.046\n460,3.125\n", {"skip_incomplete": True}, "fraction"),
        ("tested;positive\n12300;4,046\n", {}, "fraction"),
        ("tested,positive\n9,1\n8,#REF!\n", {"skip_incomplete": True}, "#REF!"),
        ("person,result\n2.02601E+11,pos\n", {"skip_incomplete": True}, "shortened"),
        (table(HEAD, [*zip(MONDAYS, (91, 85, 77), (1, 2, 3)), (MONDAYS[2], 77, 3)]), {}, "twice"),
    ],
)
def test_valid_rows_are_never_offered_for_skipping(tmp_path, content, options, words):
    said = refusal(from_table, tmp_path, content, options)
    assert words in said and "skip_incomplete" not in said


def test_a_stray_inline_date_is_kept_by_naming_it():
    rows = [{"date": day, "tested": 9, "positive": 1} for day in (*MONDAYS, "2042-01-06")]
    assert '"name"' in refusal(load, {"rounds": rows, "over_time": "trend"})
    rows[-1]["name"] = "Follow-up"
    assert load({"rounds": rows, "over_time": "trend"}).data.rounds[-1].name == "Follow-up"


def test_weights_are_used_as_advised(tmp_path):
    content = "wt,result\n" + "3.076,pos\n0.796,neg\n1.792,neg\n" * 20
    [(key, column)] = offered(refusal(from_table, tmp_path, content))[0].items()
    results = analyse({"rounds": tmp_path / "t.csv", key: column})
    assert results.design_based.estimate == pytest.approx(3.076 / (3.076 + 0.796 + 1.792))
