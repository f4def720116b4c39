"""Score forecasts against a national forecast hub's, on the data that its teams had at the time.

    python tests/benchmarks/hub.py FOLDER

FOLDER holds two files made from github.com/ai4castinghub/rvdss-forecast:

- canada_positivity.csv: virus, region, date, published, tested, positive; a row for each version.
- canada_hub_scores.csv: virus, region, made, ahead, observed, ensemble, baseline. The last two are
  the errors of the hub's own forecasts.

The error is the weighted interval score over seven quantiles (Bracher et al. 2021).
"""

import argparse
import csv
from collections import defaultdict
from pathlib import Path

import numpy as np

import prevalens

LEVELS = ["0.025", "0.1", "0.25", "0.5", "0.75", "0.9", "0.975"]


def grouped(path: Path, *columns: str) -> dict[tuple[str, ...], list[dict[str, str]]]:
    groups = defaultdict(list)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            groups[tuple(row[column] for column in columns)].append(row)
    return groups


def forecast(history: list[dict[str, str]], made: str) -> list[dict]:
    known = {row["date"]: row for row in history if row["published"] <= made}
    rounds = [{key: row[key] for key in ("date", "tested", "positive")} for row in known.values()]
    return prevalens.analyse(
        {"sampling": "routine", "over_time": "trend", "forecast_ahead": 4, "rounds": rounds}
    )["forecasts"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("data", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    histories = grouped(options.data / "canada_positivity.csv", "virus", "region")
    fits = grouped(options.data / "canada_hub_scores.csv", "virus", "region", "made")
    levels, scores = np.array(LEVELS, float), defaultdict(list)
    for (virus, region, made), tasks in fits.items():
        forecasts = forecast(histories[virus, region], made)
        for task in tasks:
            quantiles = forecasts[int(task["ahead"]) - 1]["observed"]
            miss = float(task["observed"]) - np.array([quantiles[level] for level in LEVELS])
            error = np.mean(2 * np.maximum(levels * miss, (levels - 1) * miss))
            row = (
                error,
                float(task["ensemble"]),
                float(task["baseline"]),
                miss[0] >= 0 >= miss[6],
                miss[2] >= 0 >= miss[4],
            )
            for part in (virus, f"{task['ahead']} ahead", "all"):
                scores[part].append(row)
    print("| Forecasts | Error against the ensemble | The baseline | 95% ranges held | 50% |")
    print("|---|--:|--:|--:|--:|")
    for part in sorted(scores):
        ours, ensemble, baseline, wide, narrow = np.mean(scores[part], axis=0)
        errors = f"{ours / ensemble:.2f} | {ours / baseline:.2f}"
        print(f"| {part} | {errors} | {wide:.0%} | {narrow:.0%} |")


if __name__ == "__main__":
    main()
