"""Time whole builds beside what a user would do instead, and print a Markdown table.

    python tests/benchmarks/builds.py [ROW ...] [--reports 200] [--large 3000] [--repeats 5]

Times are wall-clock, from starting the command to its exit. Short jobs alternate between the two
sides and give the median. Rows that need `quarto` or `chromium` on the PATH say so without them.
"""

import argparse
import compileall
import os
import platform
import re
import shutil
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import prevalens

PEERS = Path(__file__).with_name("peers")
COMMAND = shutil.which("prevalens", path=sysconfig.get_path("scripts"))
COMMUNITY = """title: Community testing {title}
prior: {{estimate: 20%, worth_tests: 50}}
alternative_priors: {{Sceptical: {{alpha: 2.5, beta: 47.5}}}}
rounds:
  - {{tested: {1}, positive: {0}}}
  - {{tested: {3}, positive: {2}}}
thresholds: [5%, 20%]
predictions: [{{tests: 50}}]
decisions: [{{resource: beds, pending: 70, available: 22, accepted_risk: 10%}}]
"""
# Counts: Bendavid et al. 2020, as analysed by Gelman and Carpenter 2020.
SANTA_CLARA = """rounds: [{tested: 3330, positive: 50}]
test_accuracy: {sensitivity: {correct: 103, of: 122}, specificity: {correct: 399, of: 401}}
predictions: [{tests: 3330}]
"""
DECISION = """prior: {{alpha: 40, beta: 210}}
decisions: [{{resource: beds, pending: {}, available: {}, accepted_risk: 10%}}]
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float = float("nan")
    """The peak of the largest process."""


class Missing(Exception):
    """A program that the row needs."""


def counts(number):
    """Positive and tested in two rounds: different for each report, and the example's for 0."""
    return 22 + number % 17, 100 + number // 17, 8 + number % 13, 100 + number % 7


def community(number):
    return COMMUNITY.format(*counts(number), title=number or "")


def timed(*command, cwd=None):
    with tempfile.TemporaryFile() as log:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdout=log, stderr=log)
        if hasattr(os, "wait4"):
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            peak = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        else:
            process.wait()
            peak = float("nan")
        seconds = time.perf_counter() - started
        if process.returncode:
            log.seek(0)
            sys.exit(f"{command[:3]} failed:\n{log.read().decode(errors='replace')}")
    return Cost(seconds, peak)


def program(name):
    if not (path := shutil.which(name)):
        raise Missing(name)
    return path


def row(work, ours, against, theirs, result, target):
    cells = work, f"{ours.seconds:.3g} s", against, f"{theirs.seconds:.3g} s", result, target
    return f"| {' | '.join(cells)} |"


def faster(work, ours, against, theirs, target):
    result = f"{theirs.seconds / ours.seconds:.1f}x faster"
    return row(work, ours, against, theirs, result, f"{target}x")


def slower(work, ours, against, theirs, target, more=""):
    result = f"{ours.seconds / theirs.seconds:.2f}x the time{more}"
    return row(work, ours, against, theirs, result, f"at most {target}")


@contextmanager
def browser_page():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program("chromium")).new_page()


class Bench:
    def __init__(self, scratch, options):
        self.scratch, self.options = scratch, options

    def project(self, *scenarios):
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        (folder / "scenarios").mkdir()
        for number, text in enumerate(scenarios):
            (folder / f"scenarios/{number}.yaml").write_text(text, encoding="utf-8")
        return folder

    def many(self, reports):
        return self.project(*map(community, range(reports)))

    def build(self, folder, formats="html"):
        return timed(COMMAND, "build", folder, "--formats", formats)

    def script(self, reports):
        specs = ["10,40,{}/{},{}/{}".format(*counts(number)) for number in range(reports)]
        return timed(sys.executable, PEERS / "plain_script.py", self.scratch / "script", *specs)

    def medians(self, *jobs):
        """Each job in turn, after one untimed turn to fill the disk cache."""
        turns = [[job() for job in jobs] for _ in range(self.options.repeats + 1)][1:]
        return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*turns)]

    def one(self, text=None, formats="html"):
        return lambda: self.build(self.project(text or community(0)), formats)

    @cached_property
    def script_batch(self):
        return self.script(self.options.reports)

    @cached_property
    def quarto_render(self):
        quarto = program("quarto")
        shutil.copy(PEERS / "report.qmd", self.scratch)
        return self.medians(lambda: timed(quarto, "render", "report.qmd", cwd=self.scratch))[0]

    def cold(self):
        ours, theirs = self.medians(self.one(), lambda: self.script(1))
        yield faster("One report, cold", ours, "plain script", theirs, 2.5)

    def quarto(self):
        theirs = self.quarto_render
        yield faster("One report, cold", self.medians(self.one())[0], "Quarto", theirs, 6)

    def reload(self):
        theirs, folder = self.quarto_render, self.many(1)
        numbers = iter(range(1, 10_000))

        def save():
            time.sleep(0.5)
            number, saved = next(numbers), time.time()
            with page.expect_event("load"):
                (folder / "scenarios/0.yaml").write_text(community(number), encoding="utf-8")
            assert f"testing {number}" in page.title()
            loaded = "performance.getEntriesByType('navigation')[0].loadEventStart"
            return Cost(page.evaluate(f"performance.timeOrigin + {loaded}") / 1000 - saved)

        call = [COMMAND, "serve", folder, "--port", "0"]
        with browser_page() as page, subprocess.Popen(call, stderr=subprocess.PIPE) as server:
            try:
                address = next(filter(None, map(re.compile(rb"http://\S+").search, server.stderr)))
                page.goto(f"{address[0].decode()}0.html")
                (ours,) = self.medians(save)
            finally:
                server.terminate()
        yield faster("Save to reloaded page", ours, "Quarto", theirs, 20)

    def batch(self):
        ours = self.build(self.many(self.options.reports))
        yield faster(f"{self.options.reports} reports", ours, "plain script", self.script_batch, 20)

    def formats(self):
        ours = self.build(self.many(self.options.reports), "html,pdf,docx")
        work = f"{self.options.reports} reports, all three formats"
        yield faster(work, ours, "plain script, HTML only", self.script_batch, 5)

    def unchanged(self):
        folder = self.many(self.options.reports)
        (ours,) = self.medians(lambda: self.build(folder))
        work = f"Nothing changed, {self.options.reports} reports"
        yield faster(work, ours, "plain script", self.script_batch, 100)

    def scale(self):
        large = self.options.large
        for kind, make, page in (("reports", self.many, "index"), ("areas", self.areas, "0")):
            small, folder = self.build(make(large // 10)), make(large)
            ours = self.build(folder)
            more = f"; {ours.megabytes:.0f} MB"
            with browser_page() as tab:
                started = time.perf_counter()
                tab.goto((folder / f"site/{page}.html").as_uri())
                more += f"; their list opens in {time.perf_counter() - started:.1f} s"
            shutil.rmtree(folder)
            against = f"our own {large // 10:,}"
            yield slower(f"{large:,} {kind}", ours, against, small, "11x; 1 GB", more)

    def areas(self, areas):
        folder = self.project("rounds: areas.csv\nsplit_by: area\nover_time: separate\n")
        rows = ["area,date,positive,tested"]
        for number in range(areas):
            rows.append("Area {},2024-03-04,{},{}".format(number, *counts(number)[:2]))
            rows.append("Area {},2024-03-11,{},{}".format(number, *counts(number)[2:]))
        (folder / "scenarios/areas.csv").write_text("\n".join(rows), encoding="utf-8")
        return folder

    def briefings(self):
        ours, html = self.medians(self.one(formats="html,pdf,docx"), self.one())
        yield slower("One report with PDF and Word", ours, "our own HTML alone", html, "1.5x")

    def accuracy(self):
        ours, plain = self.medians(self.one(SANTA_CLARA), self.one())
        yield slower("Santa Clara report", ours, "our own community report", plain, "2x")

    def decision(self):
        huge, small = DECISION.format(100_000_000, 18_000_000), DECISION.format(100, 18)
        ours, theirs = self.medians(self.one(huge), self.one(small))
        added = (
            f"{ours.seconds - theirs.seconds:+.2f} s, {ours.megabytes - theirs.megabytes:+.0f} MB"
        )
        work = "A decision on 100 million pending"
        yield row(work, ours, "our own on 100", theirs, added, "under +0.1 s, +50 MB")


ROWS = ("cold", "quarto", "reload", "batch", "formats", "unchanged", "scale")
ROWS += ("briefings", "accuracy", "decision")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {' '.join(ROWS)}")
    parser.add_argument("--reports", type=int, default=200)
    parser.add_argument("--large", type=int, default=3000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(unknown)}")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
    compileall.compile_dir(Path(prevalens.__file__).parent, quiet=1)

    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}\n")
    print("| Work | Prevalens | Against | Its time | Result | Target |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(Path(scratch), options)
        for name in options.rows or ROWS:
            try:
                for line in getattr(bench, name)():
                    print(line, flush=True)
            except Missing as missing:
                print(f"| {name} | not run: `{missing}` is not on the PATH | | | | |")


if __name__ == "__main__":
    main()
