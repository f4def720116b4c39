import datetime

import pytest
from honest_tables import tables
from scenario_files import counts, dates, from_table, refusal, workbook

from prevalens import analyse
from prevalens.scenario.data import Account
from prevalens.scenario.load import load


def levels(scenario):
    return [row.levels[0] for row in scenario.data.rows]


def labelled(folder, *labels, heading="age", **options):
    content = f"{heading};tested;positive\n" + "".join(f"{each};9;1\n" for each in labels)
    options = {"columns": {"age": heading}, "totals_row": False} | options
    return from_table(folder, content, options, split_by="age")


def test_honest_tables_are_not_refused(tmp_path):
    for content in tables(120, seed=1):
        assert from_table(tmp_path, content).data.account.used == content.count("\n")


VERSIONS = """date,lab,status,published,tested,positive,percent
2024-01-01,A,provisional,2024-01-08,100,,
2024-01-01,A,final,2024-01-15 09:00,110,11,10.0
2024-01-01,A,final,2024-01-15 17:00,120,12,10.0
2024-01-01,B,provisional,2024-01-09,200,2,1.0
2024-01-08,B,provisional,2024-01-16,300,3,1.0
"""


def test_each_group_has_its_own_latest_version(tmp_path):
    version = {"columns": {"version": "published"}}
    scenario = from_table(tmp_path, VERSIONS, version)
    assert counts(scenario) == [(120, 12), (200, 2), (300, 3)]
    assert scenario.data.account == Account(read=5, used=3, repeats=2)
    then = from_table(tmp_path, VERSIONS, version | {"as_of": "2024-01-15"})
    assert (counts(then), then.data.account.filtered) == ([(120, 12), (200, 2)], 1)
    assert "version" in refusal(from_table, tmp_path, VERSIONS, {"as_of": "2024-01-15"})


def test_versions_may_be_numbers(tmp_path):
    content = "date,v,tested,positive\n2024-01-01,10,120,12\n2024-01-01,9,100,9\n"
    assert counts(from_table(tmp_path, content, {"columns": {"version": "v"}})) == [(120, 12)]


LONG = """month,clinic,data,unit,stored,value
202401,A,Done,tests,09:01,50
202401,B,Done,tests,09:02,60
202401,A,Found,cases,09:03,5
202401,A,Share,%,09:04,10.0
202402,A,Found,cases,09:05,7
202402,A,Done,tests,09:06,70
"""
INDICATORS = {
    "long_format": {"names": "data", "values": "value"},
    "columns": {"date": "month", "tested": "Done", "positive": "Found"},
}


def test_indicators_are_put_side_by_side_within_each_group(tmp_path):
    scenario = from_table(tmp_path, LONG, INDICATORS | {"blank_is_zero": True})
    assert counts(scenario) == [(50, 5), (60, 0), (70, 7)]
    assert (dates(scenario), scenario.data.columns) == (["2024-01-01", "2024-02-01"], ("clinic",))
    assert "blank_is_zero" in refusal(from_table, tmp_path, LONG, INDICATORS)
    twice = LONG + LONG.splitlines()[-1]
    assert "both give" in refusal(from_table, tmp_path, twice, INDICATORS)


def test_a_dip_is_merged_within_its_own_group(tmp_path):
    totals = {"A": [(10, 1), (30, 5), (28, 5), (50, 9)], "B": [(5, 0), (9, 2), (12, 2), (20, 3)]}
    rows = (f"2024-01-0{d + 1},{a},{n},{k}\n" for a in totals for d, (n, k) in enumerate(totals[a]))
    content = "date,area,tested,positive\n" + "".join(rows)
    scenario = from_table(tmp_path, content, {"running_totals": True})
    assert counts(scenario) == [(10, 1), (5, 0), (20, 4), (4, 2), (3, 0), (20, 4), (8, 1)]
    assert "dips in row 4" in scenario.origin.notes[0]


@pytest.mark.parametrize(
    ("heading", "written", "keys", "date", "name"),
    [
        ("year_week", "2026-01", {}, "2025-12-29", "Week 1 of 2026"),
        ("Semaine", "202602", {"weeks": "iso"}, "2026-01-05", "Week of 5 Jan 2026"),
        ("MMWR week", "202553", {}, "2025-12-28", "Week of 28 Dec 2025"),
        ("Mois", "202602", {}, "2026-02-01", "February 2026"),
        ("date", "2024Q3", {}, "2024-07-01", "Q3 2024"),
        ("date", "2024-05-09", {"period": "quarter"}, "2024-04-01", "Q2 2024"),
        ("date", "2024-05-09", {"period": "year"}, "2024-01-01", "2024"),
        (
            "date",
            "2024-05-09",
            {"period": "week", "weeks": "mmwr"},
            "2024-05-05",
            "Week of 5 May 2024",
        ),
    ],
)
def test_periods(tmp_path, heading, written, keys, date, name):
    options = {"columns": {"date": heading}, "from": written, "to": written}
    scenario = from_table(tmp_path, f"{heading},tested,positive\n{written},9,1\n", options, **keys)
    assert (dates(scenario), scenario.data.rounds[0].name) == ([date], name)


def test_weekly_dates_keep_their_weekday_and_are_found_by_any_day(tmp_path):
    content = "date,tested,positive\n2024-03-02,9,1\n2024-03-09,8,2\n"
    compare = {"groups": ["Week of 26 Feb 2024", "2024-W10"]}
    scenario = from_table(tmp_path, content, period="week", compare=compare)
    assert dates(scenario) == ["2024-03-02", "2024-03-09"]
    assert scenario.compare.groups == ("Week of 2 Mar 2024", "Week of 9 Mar 2024")


def test_ages_in_any_words_fall_into_bands(tmp_path):
    ages = {
        "0-4": ["6-11 months", "12-59 mois", "<1 year", "[0,5)", "6 months - 4 years", "4,5"],
        "5-14": ["5 à 14 ans", "[5,10)", "(5,14]"],
        "15+": ["≥65", "[90,Inf)", "15+ years", "65 ans et plus"],
    }
    written = [age for band in reversed(ages) for age in ages[band]]
    scenario = labelled(tmp_path, *written, bands={"age": [0, 5, 15]})
    assert levels(scenario) == [band for band in ages for _ in ages[band]]
    months = labelled(tmp_path, "6", "2 years", heading="Age (months)", bands={"age": [0, 12]})
    assert levels(months) == ["0-11", "12+"]
    infants = labelled(tmp_path, "6-11 months", "12-23 months", bands={"age": [0, 12]})
    assert levels(infants) == ["0-11", "12+"]


def test_labels_rename_join_and_order(tmp_path):
    renamed = {"age": {"2": "Old", "1": "Young", "Y": "Young"}}
    assert levels(labelled(tmp_path, "y", "1.0", "2", labels=renamed)) == ["Old", "Young", "Young"]
    ages = ["6-11 months", "<5", "5-14", "15+", "Unknown"]
    assert levels(labelled(tmp_path, *reversed(ages))) == ages
    assert levels(labelled(tmp_path, "South", "North")) == ["South", "North"]


def test_levels_keep_their_order_when_the_first_round_lacks_one():
    cells = [("A", "15+"), ("B", "5-14"), ("B", "0-4"), ("B", "15+")]
    rows = [{"name": name, "age": age, "tested": 50, "positive": 9} for name, age in cells]
    ages = ["0-4", "5-14", "15+"]
    assert [each.name for each in analyse({"rounds": rows, "split_by": "age"}).splits] == ages
    sizes = [{"age": age, "size": 10} for age in reversed(ages)]
    adjusted = analyse({"rounds": rows, "adjust_for": "age", "population": sizes})
    assert [each.name for each in adjusted.groups.age] == ages


def test_ages_that_became_dates_can_be_named(tmp_path):
    for ages in (("0-4", "05-Sep"), ("01-Apr", "Oct-14"), ("0-4", "45540"), ("<1", "5/9/2024")):
        assert "into a date" in refusal(labelled, tmp_path, *ages)
    mended = labelled(tmp_path, "0-4", "05-Sep", labels={"age": {"0-4": "0-4", "05-Sep": "5-9"}})
    assert levels(mended) == ["0-4", "5-9"]


def test_labels_that_differ_in_meaning_are_kept_apart(tmp_path):
    apart = ("HIV+", "HIV-", "HIV", "<5", "5+", "5", "1-11", "11-1", "1.5", "15", "[0,5)", "(0,5]")
    assert sorted(levels(labelled(tmp_path, *apart))) == sorted(apart)


def test_western_names_are_not_taken_for_garbled(tmp_path):
    names = ["Þórshöfn", "São João", "Jyväskylä", "Ærø", "Œuilly", "Île-à-Vache", "Área nº 1"]
    content = "area,tested,positive\n" + "".join(f"{name},9,1\n" for name in names)
    assert levels(from_table(tmp_path, content.encode("cp1252"), split_by="area")) == names


def test_a_parish_as_large_as_the_others_is_no_total(tmp_path):
    content = "area,tested,positive\nAll Saints,205,14\nA,100,3\nB,110,20\n"
    assert len(counts(from_table(tmp_path, content))) == 3
    assert "exclude" in refusal(from_table, tmp_path, content.replace("Saints", "areas"))


def test_a_stray_date_at_either_end_is_refused_unless_its_year_is_asked_for(tmp_path):
    content = "date,tested,positive\n" + "".join(f"2024-01-{n:02},9,1\n" for n in range(1, 12))
    assert "2004-01-05" in refusal(from_table, tmp_path, content + "2004-01-05,9,1\n")
    late = content + "2042-01-05,9,1\n"
    assert "2042-01-05" in refusal(from_table, tmp_path, late, {"to": "2099"})
    assert len(dates(from_table(tmp_path, late, {"to": "2024"}))) == 11
    assert len(dates(from_table(tmp_path, content + "2024-09-01,9,1\n"))) == 12


def test_nan_from_python_is_a_blank():
    rows = [{"area": area, "tested": 9, "positive": 1} for area in ("A", float("nan"))]
    assert "blank" in refusal(load, {"rounds": rows, "clusters": "area"})


def test_results_in_other_languages(tmp_path):
    words = "Positif Négatif positivo NEGATIVO oui non sí no détecté non détecté"
    content = "result\n" + words.replace(" ", "\n").replace("non\ndétecté", "non détecté")
    assert counts(from_table(tmp_path, content)) == [(10, 5)]


def test_measurements_are_cut_off(tmp_path):
    content = "id;result\na;0,3\nb;0,299\nc;1,000\nd;<0,1\ne;>3\nf;-0,01\ng;1\nh;0\n"
    cut_off = {"results": {"positive_from": 0.3}}
    assert counts(from_table(tmp_path, content, cut_off)) == [(8, 4)]
    assert "either side" in refusal(from_table, tmp_path, content + "i;<1\n", cut_off)


def test_a_cell_that_is_only_formatted_is_no_stray(tmp_path):
    path = tmp_path / "lab.xlsx"
    book = workbook(
        path,
        Notes=[["Read me"]],
        Lab=[["date", "tested", "positive"], [datetime.date(2024, 1, 1), 9, 1]],
    )
    book["Notes"]["ZZ1000000"] = "x"
    book["Lab"]["AF1048576"].number_format = "0.00"
    book.save(path)
    assert counts(load({"rounds": path})) == [(9, 1)]
