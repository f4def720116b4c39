"""Time simulated bulletins beside R's splines, at a country's size, and under `serve`.

    python tests/benchmarks/bulletins.py [splines] [large] [serve]

`splines` needs `Rscript` with mgcv on the PATH, and `serve` needs `chromium`.
"""

import csv
import datetime
import json
import re
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from builds import PEERS, browser_page, timed

PREVALENS = [sys.executable, "-m", "prevalens"]
VIRUSES = ["Influenza", "RSV", "COVID-19", "Rhinovirus"]
SCENARIO = """sampling: routine
over_time: trend
rounds: results.csv
split_by: region
map: {file: map.geojson, name: name}
conditions:
"""
CONDITION = "  {0}: {{where: {{virus: {0}}}, thresholds: [{{above: {1}%, then: Act on {1}}}]}}\n"


def project(folder, conditions, areas, weeks, tests):
    random, folder = np.random.default_rng(0), Path(folder)
    (folder / "scenarios").mkdir()
    dates = [datetime.date(2021, 9, 6) + datetime.timedelta(weeks=week) for week in range(weeks)]
    with (folder / "scenarios/results.csv").open("w", newline="") as file:
        write = csv.writer(file)
        write.writerow(["virus", "region", "date", "tested", "positive"])
        for peak, virus in zip((20, 13, 4, 40), VIRUSES[:conditions]):
            for area in range(areas):
                season = np.cos((np.arange(weeks) - peak - random.normal(0, 2)) * 2 * np.pi / 52.2)
                odds = np.exp(-3.2 + 1.6 * season + random.normal(0, 0.1, weeks))
                tested = random.poisson(tests, weeks)
                counts = zip(dates, tested, random.binomial(tested, odds / (1 + odds)))
                write.writerows([virus, f"Area {area + 1}", *row] for row in counts)
    (folder / "scenarios/map.geojson").write_text(json.dumps(squares(areas)))
    save(folder, conditions, 10)
    return folder


def squares(areas):
    def feature(area):
        y, x = divmod(area, round(areas**0.5))
        ring = [
            [(x + a) / 2, 45 + (y + b) / 3] for a, b in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
        ]
        geometry = {"type": "Polygon", "coordinates": [ring]}
        return {"properties": {"name": f"Area {area + 1}"}, "geometry": geometry}

    return {"type": "FeatureCollection", "features": list(map(feature, range(areas)))}


def save(folder, conditions, level):
    """`level` is that of the first condition's rule."""
    lines = map(CONDITION.format, VIRUSES[:conditions], [level, 10, 10, 10])
    (folder / "scenarios/bulletin.yaml").write_text(SCENARIO + "".join(lines))


def measured(*command):
    """Wall seconds, processor seconds of all its processes, and the largest one's megabytes."""

    def processor():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before, cost = processor(), timed(*command)
    return cost.seconds, processor() - before, cost.megabytes


def built(folder, formats):
    shutil.rmtree(folder / "site", ignore_errors=True)
    return measured(*PREVALENS, "build", folder, "--force", "--formats", formats)


def row(work, wall, processor, megabytes):
    print(f"| {work} | {wall:.2f} s | {processor:.2f} s | {megabytes:.0f} MB |", flush=True)


def splines(scratch):
    folder = project(scratch, 3, 6, 200, 3000)
    built(folder, "html")  # to fill the disk's and the templates' caches
    for formats in ("html", "html,pdf,docx"):
        runs = [built(folder, formats) for _ in range(3)]
        row(f"3 by 6 by 200 weeks: {formats}", *map(statistics.median, zip(*runs)))
    for knots in (20, 40):
        peer = "Rscript", PEERS / "splines.R", folder / "scenarios/results.csv", str(knots)
        row(f"R, 18 splines with k = {knots}", *measured(*peer))


def large(scratch):
    folder = project(scratch, 4, 300, 156, 200)
    row("4 by 300 by 156 weeks: html,pdf,docx", *built(folder, "html,pdf,docx"))
    print(f"Its page is {(folder / 'site/bulletin.html').stat().st_size / 1e6:.2f} MB.")


def serve(scratch):
    folder, waits = project(scratch, 3, 6, 200, 3000), []
    call = [*PREVALENS, "serve", folder, "--port", "0"]
    with browser_page() as page, subprocess.Popen(call, stderr=subprocess.PIPE) as server:
        try:
            address = next(filter(None, map(re.compile(rb"http://\S+").search, server.stderr)))
            page.goto(f"{address[0].decode()}bulletin.html")
            for level in range(1, 8):
                time.sleep(2)
                saved = time.time()
                with page.expect_event("load"):
                    save(folder, 3, level)
                loaded = "performance.getEntriesByType('navigation')[0].loadEventStart"
                waits.append(page.evaluate(f"performance.timeOrigin + {loaded}") / 1000 - saved)
                assert f"rule for above {level}%" in page.content()
        finally:
            server.terminate()
    print(f"One condition's rule, from save to reloaded page: {statistics.median(waits):.2f} s.")


if __name__ == "__main__":
    print("| Work | Wall | Processor | Largest process |\n|---|--:|--:|--:|")
    for name in sys.argv[1:] or ["splines", "large", "serve"]:
        with tempfile.TemporaryDirectory() as scratch:
            {"splines": splines, "large": large, "serve": serve}[name](scratch)
