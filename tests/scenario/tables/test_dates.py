import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scenario_files import counts, dates, from_table, refusal

from prevalens.scenario.load import load
from prevalens.scenario.tables.dates import readings


def dated(folder, *days, options=None, **keys):
    content = "date;tested;positive\n" + "".join(f"{day};9;1\n" for day in days)
    return from_table(folder, content, options, **keys)


@pytest.mark.parametrize(
    "written",
    [
        "2024-03-25",
        "2024/3/25",
        "20240325",
        "2024-03-25T23:30:00-05:00",
        "2024-03-25 08:15:00.123 UTC",
        "3/25/2024 1:05 PM",
        "25/03/24",
        "25.03.2024",
        "25-Mar-24",
        "25MAR2024:08:15:00",
        "Monday, March 25th, 2024",
        "Mon Mar 25 14:00:00 2024",
        "25 März 2024",
        "25 de marzo de 2024",
        "2024-W13",
        "2024-W13-1",
        "Week 13 2024",
        "45376",
    ],
)
def test_ways_of_writing_a_date(tmp_path, written):
    assert dates(dated(tmp_path, written)) == ["2024-03-25"]


@settings(derandomize=True)
@given(st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1)))
def test_a_month_name_is_never_in_doubt(day):
    for pattern in ("%d %B %Y", "%b %d, %Y", "%d-%b-%y"):
        assert [when.date for when in readings(day.strftime(pattern)).values()] == [day]


def test_one_value_settles_the_column_even_if_it_is_filtered_out(tmp_path):
    assert dates(dated(tmp_path, "02/04/2024", "03/26/2024")) == ["2024-02-04", "2024-03-26"]
    later = dated(tmp_path, "02/04/2024", "26/03/2024", options={"from": "2024-04-01"})
    assert dates(later) == ["2024-04-02"]


@pytest.mark.parametrize(
    ("form", "day"), [("DD/MM/YYYY", "2024-04-02"), ("%m/%d/%Y", "2024-02-04")]
)
def test_a_format_settles_it_too(tmp_path, form, day):
    assert dates(dated(tmp_path, "02/04/2024", options={"date_format": form})) == [day]


@pytest.mark.parametrize(
    ("days", "words"),
    [
        (["02/04/2024", "03/03/2024"], "date_format"),
        (["24-03-26"], "date_format"),
        (["26/03/2024", "03/27/2024"], "another order"),
        (["2024-02-30"], "not a date"),
        (["2024-W53"], "ISO weeks"),
        (["Mar-24"], "not a date"),
        (["2024-03-01", "2024-03-02", "March 2024"], "a month in a column of days"),
        (["2024-03-01", ""], "skip_incomplete"),
    ],
)
def test_doubtful_dates_are_refused(tmp_path, days, words):
    assert words in refusal(dated, tmp_path, *days)


def test_year_and_week_or_month_may_be_two_columns(tmp_path):
    content = "YEAR,WEEK,Month,tested,positive\n2020,53,12,9,1\n2021,1,1,8,2\n"
    weeks = {"columns": {"date": ["YEAR", "WEEK"]}}
    assert dates(from_table(tmp_path, content, weeks)) == ["2020-12-28", "2021-01-04"]
    assert counts(from_table(tmp_path, content, weeks | {"where": {"year": 2021}})) == [(8, 2)]
    months = from_table(tmp_path, content, {"columns": {"date": ["YEAR", "Month"]}})
    assert (dates(months), months.period) == (["2020-12-01", "2021-01-01"], "month")


@pytest.mark.parametrize("heading", ["Monat", "Mois", "Mes", "Mês", "Maand", "Måned", "report_mth"])
def test_month_numbers_are_not_taken_for_weeks(tmp_path, heading):
    content = f"Year,{heading},tested,positive\n2024,3,9,1\n2024,4,8,2\n"
    months = from_table(tmp_path, content, {"columns": {"date": ["Year", heading]}})
    assert dates(months) == ["2024-03-01", "2024-04-01"]


def test_months_cannot_be_cut_into_weeks(tmp_path):
    content = "date,tested,positive\nMarch 2024,9,1\nApril 2024,8,2\n"
    assert "whole month" in refusal(from_table, tmp_path, content, period="week")
    assert dates(from_table(tmp_path, content, period="month")) == ["2024-03-01", "2024-04-01"]


def test_from_and_to_are_inclusive(tmp_path):
    days = ("2024-02-29", "2024-03-01", "2024-03-31", "2024-04-01")
    scenario = dated(tmp_path, *days, options={"from": "2024-03-01", "to": "2024-03"})
    assert (dates(scenario), scenario.data.account.filtered) == (["2024-03-01", "2024-03-31"], 2)


@pytest.mark.parametrize(
    ("period", "names"),
    [
        ("day", ["29 Dec 2024", "30 Dec 2024", "5 Jan 2025"]),
        ("week", ["Week of 23 Dec 2024", "Week of 30 Dec 2024"]),
        ("month", ["December 2024", "January 2025"]),
    ],
)
def test_periods_pool_and_name_the_rounds(tmp_path, period, names):
    data = dated(tmp_path, "2025-01-05", "2024-12-29", "2024-12-30", period=period).data
    assert [each.name for each in data.rounds] == names
    assert data.last_date == datetime.date(2025, 1, 5)


def test_dated_rounds_keep_their_own_names_but_not_those_of_places():
    def names(*rows):
        rounds = [{"date": day, "name": name, "tested": 9, "positive": 1} for day, name in rows]
        return [each.name for each in load({"rounds": rounds, "over_time": "trend"}).data.rounds]

    assert names(("2024-03-08", "After"), ("2024-03-01", "Before")) == ["Before", "After"]
    assert names(("2024-03-08", "North"), ("2024-03-08", "South")) == ["8 Mar 2024"]


@pytest.mark.parametrize(
    ("period", "weekdays", "last", "unfinished"),
    [
        ("week", range(7), "2024-01-28", False),
        ("week", range(7), "2024-01-26", True),
        ("week", range(5), "2024-01-26", False),
        ("week", range(5), "2024-01-24", True),
        ("week", [0], "2024-01-22", False),
        ("month", range(5), "2024-03-29", False),
        ("month", range(5), "2024-03-20", True),
        ("month", [0], "2024-03-25", False),
        ("month", [0], "2024-03-11", True),
        ("week", range(7), "2024-01-03", False),
    ],
)
def test_a_period_is_unfinished_if_it_stops_early(tmp_path, period, weekdays, last, unfinished):
    year = (datetime.date(2024, 1, 1) + datetime.timedelta(n) for n in range(100))
    days = [day for day in year if day.weekday() in weekdays and str(day) <= last]
    assert dated(tmp_path, *days, period=period).data.unfinished is unfinished
