"""What ranges cost, in time and in coverage.

python tests/benchmarks/small_counts.py speed [AREAS]
python tests/benchmarks/small_counts.py coverage [SURVEYS]
python tests/benchmarks/small_counts.py identity [SEEDS]
python tests/benchmarks/small_counts.py audit [SEEDS]
"""

import os
import subprocess
import sys
import tempfile
from itertools import product
from pathlib import Path

import numpy as np

from prevalens import analyse

SCENARIO = """
rounds: areas.csv
split_by: area
min_count: 5
thresholds: [{above: 15%, certainty: 90%, then: Alert clinics}]
"""


def build_seconds(areas, share_small):
    """CPU time of a whole HTML build, in a process of its own."""
    rng = np.random.default_rng(0)
    small = rng.random(areas) < share_small
    positive = np.where(small, rng.integers(1, 5, areas), rng.integers(5, 30, areas))
    rows = zip(range(areas), rng.integers(60, 400, areas), positive)
    with tempfile.TemporaryDirectory() as folder:
        scenarios = Path(folder, "scenarios")
        scenarios.mkdir()
        (scenarios / "areas.yaml").write_text(SCENARIO)
        lines = ["area,tested,positive", *(f"Area {a},{n},{k}" for a, n, k in rows)]
        (scenarios / "areas.csv").write_text("\n".join(lines))
        command = [sys.executable, "-m", "prevalens", "build", folder, "--formats", "html"]
        before = sum(os.times()[2:4])
        subprocess.run([*command, "--jobs", "1"], check=True, capture_output=True)
        return sum(os.times()[2:4]) - before


def speed(areas=3000):
    none, third = build_seconds(areas, 0), build_seconds(areas, 1 / 3)
    print(f"{areas} areas: none small {none:.1f} s, a third {third:.1f} s: {third / none:.2f}")


def coverage(surveys=400):
    """Eight weeks of 200 tests, at a rate drawn evenly in its logarithm from 0.3% to 2%."""
    for over_time in ("steady", "separate", "trend"):
        rng, held, small = np.random.default_rng(1), {5: 0, 0: 0}, 0
        for rate in np.exp(rng.uniform(np.log(0.003), np.log(0.02), surveys)):
            counts = rng.binomial(200, rate, 8)
            small += np.mean((counts > 0) & (counts < 5))
            rounds = [{"tested": 200, "positive": int(count)} for count in counts]
            for min_count in held:
                keys = {"rounds": rounds, "over_time": over_time, "min_count": min_count}
                found = analyse(keys)["prevalence"]
                held[min_count] += found["lower"] <= rate <= found["upper"]
        print(
            f"{over_time}: {small / surveys:.0%} of counts small; the 95% range held the truth in "
            f"{held[5] / surveys:.1%} with ranges and {held[0] / surveys:.1%} with true counts"
        )


def identity(seeds=3):
    """The tests' byte-for-byte comparison, in every week and with the slower questions too."""
    from test_privacy import CASES, WEEKS, check_lone_count

    unsure = "test_accuracy: {sensitivity: 90%, specificity: {correct: 399, of: 401}}\n"
    for seed, (case, (_, keys)) in product(range(100, 100 + seeds), CASES.items()):
        more = unsure if seed % 2 and "test_accuracy" not in keys and "methods" not in keys else ""
        more += "" if "population" in keys or "split_by" in keys else "population: 9000\n"
        with tempfile.TemporaryDirectory() as folder:
            check_lone_count(Path(folder), case, seed, range(1, WEEKS), more)
        print(f"{case}, seed {seed}: identical", flush=True)


def audit(seeds=100):
    from test_audit import LAYOUTS, check

    cases = list(product(LAYOUTS, ("steady", "separate", "trend"), range(100, 100 + seeds)))
    for case in cases:
        check(*case)
    print(f"No withheld count is fixed in {len(cases)} sets of builds")


if __name__ == "__main__":
    tests = Path(__file__).parents[1]
    sys.path += [str(tests / name) for name in ("support", "journeys", "disclosure")]
    runs = {run.__name__: run for run in (speed, coverage, identity, audit)}
    runs[sys.argv[1]](*map(int, sys.argv[2:]))
