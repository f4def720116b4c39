import datetime
import zipfile

import pytest
from scenario_files import counts, dates, from_table, problems, refusal, workbook

from prevalens.scenario.load import load

HEAD = ["date", "district", "tested", "positive"]
MARCH = datetime.datetime(2024, 3, 4, 9, 30)


def read(path, options=None, **keys):
    return load({"rounds": {"file": path, **(options or {})}, "over_time": "separate", **keys})


@pytest.fixture
def path(tmp_path):
    return tmp_path / "lab.xlsx"


def test_the_first_visible_sheet_with_the_columns_is_read(path):
    old, new = [HEAD, [MARCH, "N", 1, 1]], [["Title"], [], HEAD, [MARCH, 7, 50, "3"]]
    book = workbook(path, Old=old, Notes=[["Read me"]], New=new)
    book["Old"].sheet_state = "hidden"
    book.save(path)
    scenario = read(path, split_by="district")
    assert (counts(scenario), dates(scenario)) == ([(50, 3)], ["2024-03-04"])
    assert (scenario.data.rows[0].levels, scenario.origin.tables) == (("7",), (path,))
    assert counts(read(path, {"sheet": "old"})) == [(1, 1)]
    assert "Old, Notes, New" in refusal(read, path, {"sheet": "Gone"})


@pytest.mark.parametrize(("cell", "words"), [(1.204, "whole number"), ("#DIV/0!", "#DIV/0!")])
def test_errors_name_the_sheet_and_the_row_as_numbered(path, cell, words):
    workbook(path, Lab=[[], [], [None, *HEAD], [], [None, MARCH, "N", cell, 0]])
    said = refusal(read, path)
    assert 'sheet "Lab", row 5, column "tested"' in said and words in said


def test_a_merged_label_covers_its_rows_but_a_merged_count_does_not(path):
    book = workbook(path, Lab=[HEAD, [MARCH, "N", 50, 3], [None, "S", 60, 4]])
    book["Lab"].merge_cells("A2:A3")
    book.save(path)
    assert counts(read(path)) == [(50, 3), (60, 4)]
    book["Lab"].merge_cells("C2:C3")
    book.save(path)
    assert "a blank" in refusal(read, path)


def test_an_age_group_turned_into_a_date_is_caught(path):
    rows = [["age", "tested", "positive"], ["0-4", 50, 1], [datetime.date(2014, 5, 1), 50, 1]]
    workbook(path, Lab=rows)
    assert "into a date" in refusal(read, path, clusters="age")


def test_half_converted_dates_are_caught(path):
    workbook(path, Lab=[HEAD, [datetime.date(2024, 2, 4), "N", 9, 1], ["26/03/2024", "N", 9, 1]])
    assert "swapped" in refusal(read, path)


def test_a_stray_far_cell_is_refused_before_it_fills_memory(path):
    book = workbook(path, Lab=[HEAD, [MARCH, "N", 50, 3]])
    book["Lab"]["ZZ1000000"] = "x"
    book.save(path)
    assert "ZZ1000000" in refusal(read, path)


def test_damaged_and_protected_workbooks_differ(tmp_path, path):
    workbook(path, Lab=[HEAD])
    assert "damaged" in refusal(from_table, tmp_path, path.read_bytes()[:900], name="cut.xlsx")
    locked = b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")
    assert "password" in refusal(from_table, tmp_path, locked, name="locked.xlsx")


def test_text_saved_with_a_workbook_suffix_is_read(tmp_path):
    assert counts(from_table(tmp_path, "tested\tpositive\n9\t1\n", name="export.xls")) == [(9, 1)]


def test_a_row_of_errors_in_an_ods_file_is_not_an_empty_row(tmp_path):
    """The error cells are as LibreOffice writes them."""
    text = '<table:table-cell office:value-type="string"{}><text:p>{}</text:p></table:table-cell>'
    error = ' office:string-value="" calcext:value-type="error"'
    cells = [("", "tested", "positive"), ("", 9, 1), (error, "#REF!", "#REF!")]
    rows = "".join(
        f"<table:table-row>{text.format(kind, a)}{text.format(kind, b)}</table:table-row>"
        for kind, a, b in cells
    )
    with zipfile.ZipFile(tmp_path / "lab.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<table:table table:name="Lab">{rows}</table:table>')
    assert all("#REF!" in str(each) for each in problems(read, tmp_path / "lab.ods"))
