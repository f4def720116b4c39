"""Simulate weekly series that the model does not assume, and count what the report says.

python tests/benchmarks/outbreaks.py [--runs 200]
"""

import argparse
import datetime

import numpy as np
from scipy.special import expit

import prevalens

TRUTHS = {
    "40 weeks at 2%, then 6%": (200, lambda rng: [0.02] * 40 + [0.06]),
    "40 weeks at 2%, then 3.3% and 5.5%": (200, lambda rng: [0.02] * 40 + [0.033, 0.055]),
    "40 weeks at 2%": (200, lambda rng: [0.02] * 40),
    "Flat at 10%, but noisy": (2000, lambda rng: expit(-2.2 + rng.normal(0, 0.25, 40))),
    "A six-week rise from 2%": (100, lambda rng: expit(-4 + 0.35 * np.arange(-19, 7).clip(0))),
    "A decline from 18%": (
        400,
        lambda rng: expit(-1.5 - np.r_[0.3 * np.arange(10, 0, -1), 0.2 * np.arange(8)]),
    ),
}


def trial(tested, rates, rng):
    first = datetime.date(2024, 1, 1)
    rows = [
        {"date": first + datetime.timedelta(7 * i), "tested": tested, "positive": int(positive)}
        for i, positive in enumerate(rng.binomial(tested, rates))
    ]
    found = prevalens.analyse(
        {"over_time": "trend", "rounds": rows, "thresholds": [{"below": 0.05}]}
    )
    return (
        found.prevalence.lower <= rates[-1] <= found.prevalence.upper,
        found.thresholds[0].verdict == "met",
        found.trend.direction == 1,
        found.trend.direction == -1,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--runs", type=int, default=200)
    runs = parser.parse_args().runs
    print("| Truth | Tests a week | Range holds it | Below 5% is met | Rising | Falling |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, (tested, truth) in TRUTHS.items():
        rng = np.random.default_rng(0)
        shares = np.mean([trial(tested, truth(rng), rng) for _ in range(runs)], 0)
        print(f"| {name} | {tested:,} |", *(f"{share:.0%} |" for share in shares), flush=True)


if __name__ == "__main__":
    main()
