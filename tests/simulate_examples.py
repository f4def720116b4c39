"""Write the simulated data behind the examples, and print their true values.

python tests/simulate_examples.py
"""

import csv
import datetime
from pathlib import Path

import numpy as np
from openpyxl import Workbook
from scipy.special import expit, logit

DATA = Path(__file__).parents[1] / "scenarios" / "data"
DISTRICTS = [
    "Central", "Eastgate", "Fenland", "Harbour", "Highfield", "Lakeside",
    "Moorside", "Northfield", "Old Town", "Riverside", "Southbank", "Westwood",
]  # fmt: skip


def write(name, rows):
    with (DATA / name).open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def weeks(first, count):
    return [first + datetime.timedelta(weeks=week) for week in range(count)]


def laboratory(random):
    book = Workbook()
    sheet = book.active
    sheet.title = "Weekly results"
    sheet.append(["Influenza testing by district (simulated)"])
    sheet.append([])
    sheet.append(["Week beginning", "District", "Specimens", "Influenza detected"])
    rates = dict(zip(DISTRICTS, random.uniform(0.06, 0.13, 12))) | {
        "Harbour": 0.1,
        "Lakeside": 0.13,
    }
    dates = weeks(datetime.date(2025, 1, 6), 10)
    for date in dates:
        for district, rate in rates.items():
            if date == dates[-1]:
                if district == "Moorside":  # its return is late
                    continue
                rate *= {"Harbour": 2, "Lakeside": 0.5}.get(district, 1)
            tested = int(random.integers(450, 750))
            sheet.append([date, district, tested, int(random.binomial(tested, rate))])
    for column in "ABCD":
        sheet.column_dimensions[column].width = 20
    book.save(DATA / "laboratory.xlsx")


def serosurvey(random):
    ages = {"0-14": (21000, -0.8, 8), "15-49": (24000, 0, 13), "50+": (6000, 0.8, 30)}
    cells = {
        (age, sex): (size, logit(0.11) + effect + 0.1 * (sex == "M"), tests)
        for age, (size, effect, tests) in ages.items()
        for sex in "FM"
    }
    rows = [["village", "age", "sex", "tested", "positive"]]
    for number, village in enumerate(random.normal(0, 0.5, 16), 1):
        for (age, sex), (_, log_odds, tests) in cells.items():
            tested, ill = random.poisson(tests), expit(log_odds + village)
            positive = random.binomial(tested, 0.9 * ill + 0.01 * (1 - ill))
            rows.append([f"Village {number}", age, sex, tested, positive])
    write("serosurvey.csv", rows)
    write("census.csv", [["age", "sex", "size"], *([*k, v[0]] for k, v in cells.items())])
    nodes, weights = np.polynomial.hermite_e.hermegauss(40)
    rates = [np.average(expit(x + 0.5 * nodes), weights=weights) for _, x, _ in cells.values()]
    print(f"serosurvey: {np.average(rates, weights=[v[0] for v in cells.values()]):.1%}")


def wave(random):
    dates = weeks(datetime.date(2024, 10, 7), 22)
    rates = 0.02 + 0.09 * np.exp(-(((np.arange(22) - 14) / 6.5) ** 2))
    tested = random.integers(350, 450, 22)
    write(
        "weekly.csv",
        [["date", "tested", "positive"], *zip(dates, tested, random.binomial(tested, rates))],
    )
    print(f"last week of the wave: {rates[-1]:.1%}")


def winters(random):
    """Three waves of different heights and timing. The third is under way."""
    week = np.arange(118)
    waves = [(18, 0.16, 5), (73, 0.12, 7), (122, 0.2, 6)]
    rates = 0.01 + sum(
        height * np.exp(-(((week - at) / width) ** 2)) for at, height, width in waves
    )
    tested = random.poisson(500 + 2000 * rates)
    dates = weeks(datetime.date(2022, 9, 5), len(week))
    rows = zip(dates, tested, random.binomial(tested, rates))
    write("winters.csv", [["date", "tested", "positive"], *rows])
    print(f"last week of the third winter: {rates[-1]:.1%}")


def walk_in(random):
    """Its two rows are written into the scenario itself."""
    for symptoms, tested, rate in (("present", 900, 0.35), ("absent", 400, 0.03)):
        print(f"walk-in, symptoms {symptoms}: {random.binomial(tested, rate)} of {tested}")


def clinic(random):
    """Its rows are written into whooping-cough.yaml."""
    for month, rate in enumerate((0.01, 0.02, 0.05, 0.1, 0.12, 0.1, 0.02), 1):
        tested = int(random.integers(100, 160))
        print(f"clinic, month {month}: {random.binomial(tested, rate)} of {tested}")


def flocks(random):
    """Six yearly surveys of a region that is free of infection."""
    rows = [
        (f"{year}-05-15", f"{year}-{flock + 1}", random.integers(10, 15), 0)
        for year, count in zip(range(2020, 2026), (60, 70, 90, 50, 120, 130))
        for flock in range(count)
    ]
    write("flocks.csv", [("date", "flock", "tested", "positive"), *rows])


if __name__ == "__main__":
    for seed, simulate in enumerate([laboratory, serosurvey, wave, walk_in, winters, flocks]):
        simulate(np.random.default_rng(seed))
    clinic(np.random.default_rng(40))
