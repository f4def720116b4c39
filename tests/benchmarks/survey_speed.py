"""Time `prevalens show` on a weighted survey beside R's `survey`, each as a whole process.

    python tests/benchmarks/survey_speed.py [ROWS CLUSTERS]

It needs Rscript with `survey` on the path. Times are CPU seconds, the least of three runs (one for
a large survey), and memory is the peak.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.special import expit

import prevalens

PEER = Path(__file__).parent / "peers" / "survey.R"
SCENARIO = """\
sampling: random
rounds: survey.csv
weights: weight
strata: stratum
clusters: cluster
report_by: [age, sex, education]
"""


def write_survey(path, rows, clusters):
    """Every row has a weight of its own."""
    random = np.random.default_rng(1)
    cluster = np.sort(random.integers(clusters, size=rows))
    columns = {
        "stratum": cluster // 25,
        "cluster": cluster,
        "age": random.choice(["0-14", "15-29", "30-44", "45-59", "60+"], rows),
        "sex": random.choice(["F", "M"], rows),
        "education": random.choice(["None", "Primary", "Secondary", "Higher"], rows),
        "weight": random.lognormal(3, 0.5, rows).round(6),
        "result": random.binomial(1, expit(random.normal(-1.5, 0.6, clusters))[cluster]),
    }
    with path.open("w", encoding="utf-8") as file:
        print(*columns, sep=",", file=file)
        for row in zip(*columns.values()):
            print(*row, sep=",", file=file)


def timed(command, runs):
    """Seconds, megabytes and what it printed."""
    found = []
    for _ in range(runs):
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            printed = process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
        assert status == 0, command
        found.append((usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, printed))
    return min(found)


def compare(rows, clusters):
    is_large = rows > 100_000
    with tempfile.TemporaryDirectory() as folder:
        table, scenario = Path(folder, "survey.csv"), Path(folder, "survey.yaml")
        write_survey(table, rows, clusters)
        scenario.write_text(SCENARIO, encoding="utf-8")
        runs = 1 if is_large else 3
        ours, memory, _ = timed([sys.executable, "-m", "prevalens", "show", scenario], runs)
        theirs, their_memory, printed = timed(["Rscript", PEER, table], runs)
        estimate = prevalens.analyse(scenario)["design_based"]["estimate"]
    assert abs(estimate - float(re.search(r"result +([\d.]+)", printed)[1])) < 0.001
    print(
        f"{rows:,} rows in {clusters:,} clusters: {ours:.2f} s and {memory:.0f} MB; "
        f"survey {theirs:.2f} s and {their_memory:.0f} MB; {theirs / ours:.1f} times as fast"
    )
    return theirs / ours >= (5 if is_large else 2) and memory < 1000


if __name__ == "__main__":
    sizes = [map(int, sys.argv[1:])] if sys.argv[1:] else [(10_000, 400), (1_000_000, 5_000)]
    passed = [compare(*size) for size in sizes]
    sys.exit(not all(passed))
