"""Simulation-based calibration of the approximate engines, printed as a Markdown table.

    python tests/benchmarks/calibration.py [--fits 500] [--only TEXT]

Each fit draws a truth from the prior and simulates its own data, so intervals should hold the
truth exactly as often as they say. The p-value is Kolmogorov-Smirnov's, for uniform ranks.
"""

import argparse
import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from scipy.stats import kstest

from prevalens.inference.beta import BetaMixture
from prevalens.problems import Refusal

shared = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "support/structured.py")))
crossed, beta = shared.crossed, shared.beta

MODELS = {
    "12 rounds of pools, fixed test (state space)": (
        crossed(60, rounds=12, pools=(1, 5), test=shared.FIXED),
        beta(1, 9),
    ),
    "40 months (state space)": (crossed(200, rounds=40, gap=30), beta(2, 18)),
    "30 days, uncertain test (state space)": (
        crossed(100, rounds=30, gap=1, test=shared.UNCERTAIN),
        beta(2, 12),
    ),
    "60 clusters": (crossed(15, clusters={"village": 60}), beta(1, 1)),
    "10 villages by age, uncertain test": (
        crossed(20, clusters={"village": 10}, adjust_for={"age": 3}, test=shared.UNCERTAIN),
        beta(2, 12),
    ),
    "4 districts, 10 days, pools": (
        crossed(30, rounds=10, pools=(3,), adjust_for={"district": 4}, gap=1),
        beta(2, 18),
    ),
    "5 clusters, two-part prior": (
        crossed(8, clusters={"village": 5}),
        BetaMixture([4, 30], [96, 70], [0.6, 0.4]),
    ),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--fits", type=int, default=500)
    parser.add_argument("--only", default="", help="run the models whose name holds this")
    fits, only = vars(parser.parse_args()).values()
    print("| Model | Refused | Quantity | 50% interval | 95% interval | p |")
    print("|---|--:|---|--:|--:|--:|")
    for name, (template, prior) in MODELS.items():
        if only not in name:
            continue
        found = []
        for seed in range(fits):
            try:
                found.append(shared.ranks(template, prior, seed))
            except Refusal:
                continue
        label = f"{name} | {fits - len(found)}"
        for quantity in found[0]:
            ranks = np.array([each[quantity] for each in found])
            half, most = (np.mean(np.abs(ranks - 0.5) < width / 2) for width in (0.5, 0.95))
            p = kstest(ranks, "uniform").pvalue
            print(f"| {label} | {quantity} | {half:.1%} | {most:.1%} | {p:.2f} |", flush=True)
            label = "|"


if __name__ == "__main__":
    main()
