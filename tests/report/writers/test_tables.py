import pytest

from prevalens.report.document import Cell, Table
from prevalens.report.locale import Locale
from prevalens.report.writers.tables import as_csv

ENGLISH = Locale("en-GB")


def test_excel_gets_a_byte_order_mark_and_quoted_commas():
    table = Table("", ["Site", "Tested"], [[Cell("Liège, est", link="x"), "1,200"]], "lr")
    assert as_csv(table, ENGLISH) == '\ufeffSite,Tested\r\n"Liège, est",1200\r\n'.encode()


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t1", "＝1"])
def test_a_formula_becomes_text(cell):
    assert as_csv(Table("", [cell], [], "l"), ENGLISH).decode("utf-8-sig") == f"'{cell}\r\n"


@pytest.mark.parametrize(("cell", "written"), [("−2.5", "-2.5"), ("-3%", "-3%"), ("+4", "+4")])
def test_a_signed_number_stays_a_number(cell, written):
    assert as_csv(Table("", [cell], [], "l"), ENGLISH).decode("utf-8-sig") == f"{written}\r\n"


@pytest.mark.parametrize(
    ("cell", "written"),
    [
        *[("5-9", "5–9"), ("10 - 14", "10 – 14"), ("−1,204.5", "-1204.5"), ("1/2", "'1/2")],
        *[("007", "'007"), ("2E3", "'2E3"), ("MAR1", "'MAR1"), ("1-2-3", "'1-2-3")],
        *[(same, same) for same in ("2024-03-01", "1 Mar 2024", "0.042", "0", "50+", "Ward 5-9")],
    ],
)
def test_a_spreadsheet_is_given_nothing_that_it_would_misread(cell, written):
    assert as_csv(Table("", [cell], [], "l"), ENGLISH).decode("utf-8-sig") == f"{written}\r\n"


@pytest.mark.parametrize(("tag", "thousand"), [("fr", "1\u202f204"), ("es", "1.204")])
def test_where_the_comma_is_decimal_cells_are_parted_by_semicolons(tag, thousand):
    table = Table("", [thousand, "5,4\xa0%", "−0,42"], [], "rrr")
    assert as_csv(table, Locale(tag)).decode("utf-8-sig") == "1204;5,4%;-0,42\r\n"
