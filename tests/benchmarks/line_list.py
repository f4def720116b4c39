"""Time the reading of a line list beside pandas.read_csv and a group-by that give the same counts.

    python tests/benchmarks/line_list.py [ROWS]

Times are CPU seconds, the least of three runs, with imports left out on both sides.
"""

import datetime
import random
import sys
import tempfile
import time
from pathlib import Path

import pandas

from prevalens.scenario.load import load

MOST_RATIO = 1
MOST_GROWTH = 12


def write_line_list(path, rows):
    """A year of tests in 12 districts, of whom one in twenty has been tested before."""
    rng = random.Random(1)
    days = [str(datetime.date(2024, 1, 1) + datetime.timedelta(n)) for n in range(364)]
    with path.open("w", encoding="utf-8") as file:
        file.write("patient,date,district,age,sex,result\n")
        for n in range(rows):
            patient = n - rng.randrange(100) if rng.random() < 0.05 else n
            result = "Positive" if rng.random() < 0.08 else "Negative"
            place = f"District {rng.randrange(12)},{rng.randrange(90)},{rng.choice('FM')}"
            file.write(f"P{patient:08},{days[n * 364 // rows]},{place},{result}\n")


def ours(path, by_person):
    rounds = {"file": str(path), "columns": {"person": "patient"} if by_person else {}}
    keys = {"period": "week", "over_time": "separate", "split_by": "district"}
    rows = load({"rounds": rounds, **keys}).data.rows
    return len(rows), sum(row.tested for row in rows), sum(row.positive for row in rows)


def with_pandas(path, by_person):
    tests = pandas.read_csv(path)
    tests["week"] = pandas.to_datetime(tests["date"]).dt.to_period("W")
    tests["positive"] = tests["result"] == "Positive"
    if by_person:
        tests = tests.sort_values("positive", ascending=False, kind="stable")
        tests = tests.drop_duplicates(["week", "patient"])
    counts = tests.groupby(["week", "district"])["positive"].agg(["size", "sum"])
    return len(counts), counts["size"].sum(), counts["sum"].sum()


def timed(reader, *arguments):
    times = []
    for _ in range(3):
        start = time.process_time()
        counts = reader(*arguments)
        times.append(time.process_time() - start)
    return min(times), counts


def main(rows):
    met = True
    with tempfile.TemporaryDirectory() as folder:
        large, small = Path(folder, "large.csv"), Path(folder, "small.csv")
        write_line_list(large, rows)
        write_line_list(small, rows // 10)
        for by_person in (False, True):
            seconds, counts = timed(ours, large, by_person)
            theirs, their_counts = timed(with_pandas, large, by_person)
            assert counts == their_counts, (counts, their_counts)
            growth = seconds / timed(ours, small, by_person)[0]
            print(
                f"{rows:,} rows, {'each person once' if by_person else 'every test'}: "
                f"{seconds:.2f} s, pandas {theirs:.2f} s, ratio {seconds / theirs:.2f}; "
                f"{growth:.1f} times the time of a tenth of the rows"
            )
            met &= seconds <= MOST_RATIO * theirs and growth <= MOST_GROWTH
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
