from datetime import date

import pytest

from prevalens.scenario.data import Round
from prevalens.scenario.spacing import round_after, usual_unit


@pytest.mark.parametrize(
    ("unit", "dates", "usual", "third_after"),
    [
        ("day", "2024-02-25 2024-02-26 2024-02-27", "day", "2024-03-01"),
        ("day", "2024-01-01 2024-01-08 2024-01-15 2024-02-12", "week", "2024-03-04"),
        ("week", "2024-01-01 2024-01-15 2024-01-29", None, "2024-03-11"),
        ("month", "2023-10-01 2023-11-01 2023-12-01", "month", "2024-03-01"),
        ("month", "2023-01-01 2023-07-01", None, "2025-01-01"),
        ("quarter", "2023-04-01 2023-07-01", "quarter", "2024-04-01"),
        ("year", "2019-01-01 2020-01-01 2021-01-01", "year", "2024-01-01"),
    ],
)
def test_rounds_go_on_at_their_usual_gap(unit, dates, usual, third_after):
    rounds = [Round(day, date.fromisoformat(day), unit) for day in dates.split()]
    assert usual_unit(rounds) == usual
    assert round_after(rounds, 3).date.isoformat() == third_after


def test_rounds_with_no_dates_have_no_unit():
    rounds = [Round("Before"), Round("After")]
    assert (usual_unit(rounds), round_after(rounds, 1)) == (None, None)
