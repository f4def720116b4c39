"""The package as a notebook uses it."""

import copy
import json
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import polars as pl
import pytest
from documents import text_of

import prevalens
from prevalens import InputError, analyse

ROWS = [
    {"date": "2025-01-06", "area": "North", "tested": 200, "positive": 10},
    {"date": "2025-01-06", "area": "South", "tested": 150, "positive": 30},
    {"date": "2025-01-13", "area": "North", "tested": 210, "positive": 12},
    {"date": "2025-01-13", "area": "South", "tested": 160, "positive": 41},
]
SIZES = [{"area": "North", "size": 900}, {"area": "South", "size": 100}]
SURVEY = {"title": "<b>Herd</b> & co", "rounds": [{"tested": 35, "positive": 7}]}
FRAMES = {
    "pandas": pd.DataFrame,
    "pandas, typed": lambda rows: pd.DataFrame(rows).convert_dtypes().astype({"area": "category"}),
    "pandas, indexed": lambda rows: pd.DataFrame(rows).set_index("area"),
    "polars": pl.DataFrame,
}


@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_a_data_frame_is_read_as_its_rows_are(frame):
    keys = {"over_time": "separate", "split_by": "area"}
    as_rows = analyse({"rounds": ROWS, "population": SIZES, **keys})
    assert analyse({"rounds": frame(ROWS), "population": frame(SIZES), **keys}) == as_rows


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_a_line_list_with_options_times_and_gaps(frame):
    times = pd.date_range("2025-01-06 09:00", periods=4, freq="3D", tz="UTC").to_pydatetime()
    tests = frame({"when": list(times), "result": [1.0, 0.0, float("nan"), 1.0]})
    table = {"file": tests, "columns": {"date": "when"}}
    keys = {"period": "week", "over_time": "separate", "min_count": 0}
    with pytest.raises(InputError, match='row 3, column "result".*a blank'):
        analyse({"rounds": table, **keys})
    rounds = analyse({"rounds": table | {"skip_incomplete": True}, **keys}).table("rounds")
    assert [(row["tested"], row["positive"]) for row in rounds] == [(2, 1), (1, 1)]


@pytest.mark.parametrize("missing", [None, float("nan"), pd.NA])
def test_a_missing_label_is_no_group(missing):
    rows = pd.DataFrame([*ROWS[:1], ROWS[1] | {"area": missing}], dtype=object)
    with pytest.raises(InputError, match="label is blank"):
        analyse({"rounds": rows, "split_by": "area"})


def test_a_data_frame_alone_is_the_rounds():
    assert analyse(pl.DataFrame(SURVEY["rounds"])).prevalence.mean == pytest.approx(8 / 37)
    for wrong, words in ((pl.LazyFrame(ROWS), "collect"), (7, "mapping"), (ROWS, "mapping")):
        with pytest.raises(InputError, match=words):
            analyse(wrong)


def test_tables_are_flat_and_hold_the_documents_numbers():
    keys = {"over_time": "separate", "thresholds": ["10%"]}
    results = analyse({"rounds": ROWS, **keys})
    rounds = pl.DataFrame(results.table("rounds"))
    assert rounds["tested"].to_list() == [350, 370]
    assert rounds["prevalence_mean"].to_list() == pytest.approx([41 / 352, 54 / 372])
    by_area = analyse({"rounds": ROWS, "split_by": "area", **keys})
    assert [row["area"] for row in by_area.table("thresholds")] == ["North", "South"]
    assert len(by_area.table("total.thresholds")) == 1
    cells = [cell for row in by_area.table("splits") for cell in row.values()]
    assert not any(isinstance(cell, dict | list) for cell in cells)
    with pytest.raises(KeyError, match="rounds"):
        results.table("round")


def test_a_bulletin_has_a_row_for_each_condition():
    results = analyse({"rounds": pd.DataFrame(ROWS[:2]), "conditions": "area"})
    means = {row["condition"]: row["mean"] for row in results.table("prevalence")}
    assert means == pytest.approx({"North": 11 / 202, "South": 31 / 152})
    assert "South" in results._repr_html_()


def test_a_grouping_column_is_a_table():
    results = analyse({"rounds": ROWS[:2], "adjust_for": "area", "population": SIZES})
    assert [row["tested"] for row in results.table("area")] == [200, 150]
    assert [row["column"] for row in results.table("groups")] == ["area", "area"]


def test_a_result_shows_its_main_points_and_is_still_the_document():
    results = analyse(SURVEY)
    shown = results._repr_html_()
    assert "&lt;b&gt;Herd" in shown and "<b>" not in shown and "<script" not in shown
    assert "7 of 35" in shown and "7 of 35" in " ".join(repr(results).split())
    assert len(repr(results).splitlines()) < 30
    assert json.loads(json.dumps(results)) == results and isinstance(results, prevalens.Results)
    for twin in (pickle.loads(pickle.dumps(results)), copy.deepcopy(results)):
        assert (twin, repr(twin)) == (results, repr(results))


@pytest.mark.parametrize("keys", [{}, {"rounds": ROWS, "over_time": "steady", "split_by": "area"}])
def test_saved_files_stand_alone(tmp_path, keys):
    results = analyse(SURVEY | keys)
    for kind in ("pdf", "docx", "html"):
        saved = results.save(tmp_path / "new" / f"report.{kind}")
        assert "Herd" in text_of(saved.read_bytes(), kind)
    assert re.findall(r'href="(?!#|data:)[^"]*"', saved.read_text(encoding="utf-8")) == []
    assert json.loads(results.save(tmp_path / "r.json").read_bytes()) == results
    with pytest.raises(ValueError, match=r"\.pdf"):
        results.save(tmp_path / "report.txt")
    assert len(list(tmp_path.rglob("*.*"))) == 4


def test_every_figure_that_is_offered_can_be_drawn(tmp_path):
    results = analyse(SURVEY)
    with pytest.raises(KeyError, match="Choose from") as wrong:
        results.figure("")
    for name in wrong.value.args[0].rstrip(".").split(": ")[1].split(", "):
        figure = results.figure(name)
        assert figure._repr_svg_().startswith("<svg")
    assert figure.save(tmp_path / "f.png").read_bytes().startswith(b"\x89PNG")


def test_analysing_loads_no_data_frame_library_and_no_page():
    script = (
        f"import sys, prevalens; prevalens.analyse({SURVEY}).table('prevalence');"
        "print(*{'pandas', 'polars', 'jinja2', 'prevalens.report'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""


def test_the_recipe_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert "38 of 240" in text_of((tmp_path / "influenza.pdf").read_bytes(), "pdf")


@pytest.mark.parametrize(
    ("unit", "names"),
    [
        ("W", ["Week of 6 Jan 2025", "Week of 13 Jan 2025", "Week of 20 Jan 2025"]),
        ("M", ["January 2025", "February 2025", "March 2025"]),
        ("Q", ["Q1 2025", "Q2 2025", "Q3 2025"]),
        ("Y", ["2025", "2026", "2027"]),
    ],
)
def test_pandas_periods_are_rounds(unit, names):
    dates = pd.period_range("2025-01-08", periods=3, freq=unit)
    table = pd.DataFrame({"date": dates, "tested": 100, "positive": [4, 5, 9]})
    keys = {"rounds": table, "over_time": "separate", "period": "week" if unit == "W" else None}
    assert [one["name"] for one in prevalens.analyse(keys)["rounds"]] == names
