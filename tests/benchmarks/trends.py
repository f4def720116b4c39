"""Time trends, and print a Markdown table.

    python tests/benchmarks/trends.py

Each figure is the median processor time of several runs. The first rows need Rscript, with mgcv.
"""

import datetime
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from scipy.special import expit

import prevalens
from prevalens.inference.engines import prepare
from prevalens.questions.analysis import Analysis
from prevalens.questions.catalogue import load

UNCERTAIN = {"sensitivity": {"correct": 89, "of": 98}, "specificity": {"correct": 197, "of": 198}}


def write(folder, rounds, gap, tested, imperfect=False):
    """A yearly wave, with wandering and noise on top."""
    rng, days = np.random.default_rng(1), gap * np.arange(rounds)
    wander = np.convolve(rng.normal(0, 0.1 * (gap / 42) ** 0.5, rounds), np.ones(42 // gap), "same")
    chance = expit(-3 + np.sin(days / 58.1) + 2 * wander + rng.normal(0, 0.1, rounds))
    positives = rng.binomial(tested, 0.01 + 0.89 * chance if imperfect else chance)
    first = datetime.date(2020, 1, 6)
    lines = [f"{first + datetime.timedelta(int(d))},{tested},{k}" for d, k in zip(days, positives)]
    path = folder / f"{rounds}-{gap}-{tested}-{imperfect}.csv"
    path.write_text("\n".join(["date,tested,positive", *lines]), "utf-8")
    return {"sampling": "routine", "over_time": "trend", "forecast_ahead": 4, "rounds": str(path)}


def seconds(work, runs=9):
    def once():
        started = time.process_time() + sum(os.times()[2:4])
        work()
        return time.process_time() + sum(os.times()[2:4]) - started

    work()
    return median(once() for _ in range(runs))


def fitting(keys):
    """What the spline gives too: an estimate and its error for each week, and for four more."""
    analysis = Analysis(load(keys))

    def work():
        posterior = prepare(analysis.fit.model).posterior(analysis.prior)
        ahead = [posterior.prevalence_at(len(analysis.rounds) + i) for i in range(4)]
        return [(part.mean, part.sd) for part in (*posterior.history, *ahead)]

    return seconds(work)


def showing(keys):
    path = Path(keys["rounds"]).with_suffix(".yaml")
    path.write_text("\n".join(f"{key}: {value}" for key, value in keys.items()), "utf-8")
    command = [sys.executable, "-m", "prevalens", "show", path]
    return seconds(lambda: subprocess.run(command, check=True, capture_output=True), 3)


def row(work, ours, against, theirs):
    print(
        f"| {work} | {ours:.3g} s | {against} | {theirs:.3g} s | {ours / theirs:.2f} |", flush=True
    )


def main():
    print("| Work | Prevalens | Against | Its time | Ratio |\n|---|--:|---|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        weeks = write(folder, 200, 7, 500)
        command = ["Rscript", Path(__file__).parent / "peers/spline.R", weeks["rounds"]]
        turns = [(fitting(weeks), float(subprocess.check_output(command))) for _ in range(3)]
        ours, spline = map(median, zip(*turns))
        row("Fit 200 weeks, and forecast 4", ours, "`mgcv::gam`, 40 knots", spline)
        whole = seconds(lambda: prevalens.analyse(weeks))
        row("The same, from the file to every finding", whole, "`mgcv::gam`, 40 knots", spline)
        long, short = (showing(write(folder, days, 1, 1000)) for days in (1500, 150))
        row("`show` on 1,500 days, start-up included", long, "Our own 150", short)
        uncertain = write(folder, 52, 7, 100_000, imperfect=True) | {"test_accuracy": UNCERTAIN}
        perfect = write(folder, 52, 7, 100_000)
        times = [seconds(lambda k=keys: prevalens.analyse(k)) for keys in (uncertain, perfect)]
        row("An uncertain test, 52 weeks of 100,000", times[0], "Our own perfect test", times[1])


if __name__ == "__main__":
    main()
