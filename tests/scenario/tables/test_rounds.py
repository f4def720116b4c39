import pytest
from scenario_files import counts, from_table, problems, refusal

from prevalens.scenario.data import Account
from prevalens.scenario.load import load

LAB = """Region,Batch,Specimens,Flu A,Flu B,Percent
North,1,100,3,2,5.0
East,1,200,NA,4,
South,2,300,1,0,0.3
NORTH ,2,50,1,1,4.0
Total,,650,5,7,1.8
"""
FLU = {"columns": {"tested": "Specimens", "positive": ["Flu A", "Flu B"]}, "skip_incomplete": True}
RUNNING = """date,area,remark,tested,positive
2024-03-02,A,late,30,5
2024-03-01,A,,10,1
2024-03-01,B,,100,2
2024-03-02,B,,150,2
"""


def test_every_row_is_accounted_for(tmp_path):
    scenario = from_table(tmp_path, LAB, FLU | {"exclude": {"region": "south"}})
    assert counts(scenario) == [(100, 5), (50, 2)]
    assert scenario.data.account == Account(read=5, used=2, filtered=1, ignored=1, totals=1)
    notes = " ".join(scenario.origin.notes)
    assert all(words in notes for words in ('"Total" (row 6)', "Batch, Percent", "5 rows read"))


def test_spare_labels_are_kept_in_one_spelling_and_measurements_are_not(tmp_path):
    data = from_table(tmp_path, LAB, FLU).data
    assert (data.rounds[0].name, data.columns) == ("All tests", ("Region",))
    assert [row.levels for row in data.rows] == [("North",), ("South",), ("North",)]


def test_a_column_called_round_may_be_a_group(tmp_path):
    data = from_table(tmp_path, LAB.replace("Batch", "Round"), FLU, split_by="round").data
    assert [(row.round, row.levels[0]) for row in data.rows] == [(0, "1"), (0, "2"), (0, "2")]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"where": {"region": "Nort"}}, 'Did you mean "North"'),
        ({"where": {"area": "North"}}, 'no column "area"'),
        ({"where": {"region": "East"}}, "No rows"),
        ({"from": "2024-01-01"}, 'needs a "date" column'),
        ({"columns": FLU["columns"] | {"dates": "Batch"}}, 'Did you mean "date"'),
        ({"columns": {"tested": "Specimens", "positive": "specimens"}}, "same column"),
        ({"bands": {"batch": [5, 1]}}, "rising"),
    ],
)
def test_options_that_cannot_be_met(tmp_path, options, words):
    assert words in refusal(from_table, tmp_path, LAB, FLU | options)


def test_total_is_a_label_when_it_is_all_that_a_column_says(tmp_path):
    content = "sex,area,tested,positive\nF,A,4,1\nTotal,A,9,2\nTotal,B,8,3\n"
    assert counts(from_table(tmp_path, content, {"where": {"sex": "Total"}})) == [(9, 2), (8, 3)]
    assert counts(from_table(tmp_path, content, {"exclude": {"sex": "F"}})) == [(9, 2), (8, 3)]


def test_a_last_row_that_only_looks_like_a_total_can_be_kept(tmp_path):
    content = "area,tested,positive\nA,10,1\nB,20,2\nC,30,3\nD,60,6\n"
    assert len(from_table(tmp_path, content, {"totals_row": False}).data.rows) == 4


@pytest.mark.parametrize("options", [{}, {"where": {"area": ["A", "B"]}}])
def test_running_totals_are_undone_within_each_group(tmp_path, options):
    scenario = from_table(tmp_path, RUNNING, {"running_totals": True} | options)
    assert counts(scenario) == [(10, 1), (100, 2), (20, 4), (50, 0)]


def test_running_totals_are_undone_before_early_dates_are_dropped(tmp_path):
    scenario = from_table(tmp_path, RUNNING, {"running_totals": True, "from": "2024-03-02"})
    assert counts(scenario) == [(20, 4), (50, 0)]


def test_a_running_total_that_falls_names_its_row_and_date(tmp_path):
    said = refusal(from_table, tmp_path, RUNNING.replace("150", "90"), {"running_totals": True})
    assert all(words in said for words in ("row 5", "from 100 to 90", "2024-03-02"))


def test_pools_of_mixed_sizes_are_one_round():
    rows = [{"pool_size": size, "tested": 9, "positive": 1} for size in (50, 1)]
    data = load({"rounds": rows}).data
    assert [(row.round, row.pool_size) for row in data.rows] == [(0, 50), (0, 1)]


@pytest.mark.parametrize("areas", [("Liège", "LIEGE"), ("North-East", "North East")])
def test_a_level_spelt_two_ways_is_refused(areas):
    rows = [{"area": area, "tested": 9, "positive": 1} for area in areas]
    assert "spelt two ways" in refusal(load, {"rounds": rows, "clusters": "area"})


def test_levels_that_only_look_alike_are_kept():
    areas = ("V1-1", "V11", "A+", "A-", "<5", ">5", "Hòa", "Hóa")
    rows = [{"area": area, "tested": 9, "positive": 1} for area in areas]
    assert len({row.levels for row in load({"rounds": rows, "clusters": "area"}).data.rows}) == 8


def test_a_raw_age_is_refused_until_it_has_bands(tmp_path):
    content = "Age (years),tested,positive\n" + "".join(f"{age}.5,9,1\n" for age in range(60))
    named = {"columns": {"age": "Age (years)"}}
    assert "bands" in refusal(from_table, tmp_path, content, named, clusters="age")
    banded = from_table(
        tmp_path, content, named | {"bands": {"age": [0, 1, 5, 50]}}, clusters="age"
    )
    levels = [row.levels[0] for row in banded.data.rows]
    assert levels == ["0"] + ["1-4"] * 4 + ["5-49"] * 45 + ["50+"] * 10


def test_traps_with_one_pool_each_are_clusters_not_people():
    rows = [{"trap": n, "pool_size": 50, "tested": 1, "positive": 0} for n in range(20)]
    assert len(load({"rounds": rows, "clusters": "trap"}).data.rows) == 20
    singles = [row | {"pool_size": 1} for row in rows]
    assert "identifies people" in refusal(load, {"rounds": singles, "clusters": "trap"})


def test_a_last_date_without_counts_is_not_a_footnote(tmp_path):
    content = "date,tested,positive\n2024-03-01,9,1\n\n2024-03-02,,\n"
    assert all("row 4" in str(each) for each in problems(from_table, tmp_path, content))


WAVES = "round,tested,positive\n1,200,3\n2,200,30\n"


def test_a_round_column_names_rounds_that_are_to_be_kept_apart(tmp_path):
    apart = from_table(tmp_path, WAVES, compare={"by": "round", "groups": [2, 1]})
    assert [each.name for each in apart.data.rounds] == ["1", "2"]
    assert (apart.compare.by, apart.compare.groups) == (None, ("2", "1"))
    pooled = from_table(tmp_path, WAVES, over_time="steady")
    assert len(pooled.data.rounds) == 1 and '{name: "round"}' in pooled.origin.notes[0]


@pytest.mark.parametrize(("heading", "role"), [("Specimen date", "date"), ("Wave", "name")])
def test_the_latest_round_is_never_all_rounds_pooled(tmp_path, heading, role):
    said = refusal(from_table, tmp_path, WAVES.replace("round", heading))
    assert f'{{{role}: "{heading}"}}' in said


@pytest.mark.parametrize(
    ("rows", "label"),
    [
        (["All areas,201,4", "A,100,1", "B,100,3"], "All areas"),
        (["England,93,6", *(f"A{n},{13 + n},1" for n in range(6))], "England"),
    ],
)
def test_a_total_under_another_name_is_refused_wherever_it_stands(tmp_path, rows, label):
    content = "\n".join(["area,tested,positive", *rows])
    assert f'exclude: {{area: "{label}"}}' in refusal(from_table, tmp_path, content)
    assert len(from_table(tmp_path, content, {"totals_row": False}).data.rows) == len(rows)


def test_round_sample_sizes_may_add_up_by_chance(tmp_path):
    content = "area,tested,positive\nCity,600,6\n" + "".join(f"V{n},100,1\n" for n in range(6))
    assert len(from_table(tmp_path, content).data.rows) == 7


def test_a_row_that_may_be_pasted_twice_is_noted(tmp_path):
    content = "date,tested,positive\n2024-01-08,99,1\n2024-01-08,200,25\n2024-01-08,200,25\n"
    assert "repeated exactly in row 4" in from_table(tmp_path, content).origin.notes[0]


def test_households_are_clusters():
    rows = [{"home": n, "tested": 1 + n % 3 // 2, "positive": 0} for n in range(60)]
    assert len(load({"rounds": rows, "clusters": "home"}).data.rows) == 60


def test_a_table_of_positives_and_negatives_is_told_how_to_add_them(tmp_path):
    content = "Positive,Negative\n3,17\n"
    assert "{tested: [Positive, Negative]}" in refusal(from_table, tmp_path, content)
    added = {"columns": {"tested": ["Positive", "Negative"]}}
    assert counts(from_table(tmp_path, content, added)) == [(20, 3)]


def test_counts_that_never_fall_may_be_running_totals(tmp_path):
    content = "date,tested,positive\n" + "".join(f"2024-01-0{n},{n}00,{n}\n" for n in range(1, 7))
    assert "running_totals" in from_table(tmp_path, content).origin.notes[0]
    assert not from_table(tmp_path, content + "2024-01-07,700,0\n").origin.notes


def test_a_skipped_row_is_not_a_second_round(tmp_path):
    content = "date,tested,positive\n2024-01-01,100,1\n2024-01-02,200,NA\n"
    scenario = from_table(tmp_path, content, {"skip_incomplete": True}, over_time=None)
    assert counts(scenario) == [(100, 1)]


def test_week_numbers_are_told_to_bring_their_year(tmp_path):
    content = "Year,Week,tested,positive\n2024,1,100,1\n2024,2,100,3\n"
    assert "{date: [Year, Week]}" in refusal(from_table, tmp_path, content)
    assert "[YEAR, WEEK]" in refusal(from_table, tmp_path, content, {"columns": {"date": "week"}})
