"""Fit the same scenarios here and in Stan, and print a Markdown table.

    python tests/benchmarks/stan.py [CASE ...] [--data FOLDER] [--draws 2500] [--large-draws 1000]

Data are simulated, unless FOLDER (which may be repeated) holds a case's files, named in `cases`.
Times are processor seconds on one core, with imports and Stan's compilation left out. Both sides
include their warm-up, and one estimator counts both sides' effective draws of the headline. Stan
runs four chains of `--draws` after as many of warm-up, up to its default of 1,000. Memory is the
peak of a fresh process that also works out every group, round and spread. It needs a POSIX system.
Stan is tuned to each case.
Means and Sds are the most by which the two sides differ, in the headline
and in a trend's middle round and forecast.
"""

import argparse
import logging
import multiprocessing
import resource
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from peers import stan_reference
from scipy.special import expit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.engines import prepare
from prevalens.inference.sampler.posterior import Sampled
from prevalens.questions.analysis import Analysis
from prevalens.questions.catalogue import load

SEROLOGY = {"sensitivity": {"correct": 103, "of": 122}, "specificity": {"correct": 399, "of": 401}}
BELGIAN = {"sensitivity": {"correct": 154, "of": 181}, "specificity": {"correct": 322, "of": 326}}
RATE, EXACT, LARGE = "effective draws a second", "time to 10,000 effective draws", "time to finish"


class Case(NamedTuple):
    measure: str
    target: int
    keys: dict
    rows: pd.DataFrame
    population: pd.DataFrame | None = None
    source: str = "simulated"


def simulate(tested, logit, *, walk=None, imperfect=False, **columns):
    """Cross the columns, each (levels, sd), with a walk (days apart, count, sd, noise sd)."""
    rng = np.random.default_rng(1)
    effects = {
        name: {f"{name}{i}": effect for i, effect in enumerate(rng.normal(0, sd, count))}
        for name, (count, sd) in columns.items()
    }
    if walk:
        gap, count, sd, noise = walk
        dates = pd.date_range("2024-01-01", periods=count, freq=f"{gap}D").strftime("%Y-%m-%d")
        path = np.cumsum(rng.normal(0, sd, count)) + rng.normal(0, noise, count)
        effects["date"] = dict(zip(dates, path))
    rows = pd.DataFrame(product(*effects.values()), columns=list(effects))
    chance = expit(logit + sum(rows[name].map(levels) for name, levels in effects.items()))
    chance = 0.007 + 0.83 * chance if imperfect else chance
    return rows.assign(tested=tested, positive=rng.binomial(tested, chance))


def census(rows, columns):
    cells = rows[columns].drop_duplicates()
    return cells.assign(size=np.random.default_rng(2).integers(5_000, 50_000, len(cells)))


def cases(folders):
    def real(case, names, tidy=lambda *tables: tables):
        paths = [next((f / n for f in folders if (f / n).exists()), None) for n in names]
        if not all(paths):
            return case
        tables = dict(zip(("rows", "population"), tidy(*map(pd.read_csv, paths))))
        return case._replace(**tables, source=names[0])

    def survey(measure, target, villages, ages):
        rows = simulate(
            12, -2.6, imperfect=True, village=(villages, 0.6), age=(ages, 0.4), sex=(2, 0.1)
        )
        keys = {"clusters": "village", "adjust_for": ["age", "sex"], "test_accuracy": SEROLOGY}
        return Case(measure, target, keys, rows, census(rows, ["age", "sex"]))

    trend, strata = {"over_time": "trend"}, ["age_group", "sex", "province"]
    districts = simulate(120, -3, district=(8, 0.4), walk=(7, 16, 0.15, 0))
    days = simulate(60, -2.5, district=(5, 0.4), walk=(1, 28, 0.05, 0.15))
    belgium = simulate(
        18, -4.3, imperfect=True, age_group=(10, 0.4), sex=(2, 0.2), province=(11, 0.5)
    )
    nested = simulate(100, -2, district=(6, 1), village=(4, 0.3))
    nested["village"] = nested["district"] + nested["village"]
    focal = simulate(20, -5, village=(30, 3))
    crowded = pd.concat([simulate(400, -1, village=(2, 0.2)), simulate(50, -3, village=(5, 0.2))])
    crowded["village"] = list("ABCDEFG")
    santa_clara = pd.DataFrame({"tested": [3330], "positive": [50]})
    return {
        "santa-clara": Case(
            EXACT, 20, {"test_accuracy": SEROLOGY}, santa_clara, source="published"
        ),
        "52-weeks": Case(EXACT, 20, trend, simulate(500, -3, walk=(7, 52, 0.15, 0))),
        "sparse-weeks": Case(
            EXACT,
            20,
            trend | {"test_accuracy": SEROLOGY},
            simulate(40, -3, imperfect=True, walk=(7, 30, 0.2, 0)),
        ),
        "4-years": Case(EXACT, 20, trend, simulate(100, -3, walk=(30, 48, 0.2, 0.1))),
        "district-days": Case(
            RATE,
            5,
            trend | {"adjust_for": "district"},
            days,
            census(days, ["district"]),
        ),
        "serosurvey": real(survey(RATE, 5, 30, 3), ["serosurvey.csv", "serosurvey.census.csv"]),
        "districts": real(
            Case(
                RATE,
                5,
                trend | {"clusters": "district"},
                districts,
                census(districts, ["district"]),
            ),
            ["districts.csv", "districts.sizes.csv"],
        ),
        "belgium": real(
            Case(
                RATE,
                5,
                {"adjust_for": strata, "test_accuracy": BELGIAN},
                belgium,
                census(belgium, strata),
            ),
            ["belgium_cells.csv", "belgium_population.csv"],
            lambda rows, cells: (
                rows[rows["round"] == 1].drop(columns="round"),
                cells.rename(columns={"population": "size"}),
            ),
        ),
        "nested": Case(RATE, 5, {"clusters": ["district", "village"]}, nested),
        "villages-in-regions": Case(
            RATE,
            5,
            {"clusters": "village", "adjust_for": "district"},
            nested,
            census(nested, ["district"]),
        ),
        "focal-pools": Case(RATE, 5, {"clusters": "village"}, focal.assign(pool_size=5)),
        "crowded": Case(RATE, 5, {"clusters": "village"}, crowded),
        "315-areas": real(
            Case(LARGE, 1, {"clusters": "area"}, simulate(500, -4.4, area=(315, 0.45))),
            ["react1_round8_local_authorities.csv"],
            lambda rows: [rows[["area", "tested", "positive"]]],
        ),
        "3000-clusters": Case(
            LARGE, 1, {"clusters": "village"}, simulate(20, -2.5, village=(3000, 0.6))
        ),
        "300-villages": survey(LARGE, 1, 300, 5),
        "365-days": Case(LARGE, 1, trend, simulate(1000, -3, walk=(1, 365, 0.05, 0.15))),
    }


def ours(keys):
    """The means and sds of what Stan gives, effective draws, seconds, and peak megabytes."""
    scenario, prior = load(keys), BetaMixture.single(1, 1)
    # Stan fits the hierarchical model, so effective counts must not stand in for it.
    model = replace(Analysis(scenario).specification.model(scenario.data.rows), design=None)
    prepare(model)  # imports the engine
    started = time.process_time()
    posterior = prepare(model).posterior(prior)
    found = [posterior.prevalence]
    seconds = time.process_time() - started
    if model.timeline:
        last = len(model.timeline) - 1
        found += map(posterior.prevalence_at, (last // 2, last + stan_reference.AHEAD))
    elif model.clusters:
        [level] = model.levels_in(model.clusters[-1:])(model.rows[-1])
        found.append(posterior.groups[model.clusters[-1]][level])
    groups = [group for levels in posterior.groups.values() for group in levels.values()]
    for part in [*groups, *posterior.history, *(s.unsampled for s in posterior.spreads.values())]:
        part.quantile([0.025, 0.975])
    is_sampled = isinstance(posterior, Sampled)
    effective = stan_reference.effective_draws(posterior.headline) if is_sampled else np.inf
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    moments = np.array([(each.mean, each.sd) for each in found]).T
    return moments, effective, seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def best_of_stan(case, keys, folder, draws):
    """The parameterisation and metric with most effective draws a second, if few diverge."""
    has_effects = bool(keys.keys() & {"clusters", "adjust_for"})
    metrics = ["diag_e"] + ["dense_e"] * (case.measure != LARGE)
    for adapt_delta in (0.8, 0.95, 0.99):
        runs = []
        for centred, metric in product([False] + [True] * has_effects, metrics):
            drawn, seconds, divergent = stan_reference.sample(
                keys, folder, draws, centred, metric, adapt_delta
            )
            tuning = f"{'centred' if centred else 'non-centred'}, {metric}, {adapt_delta}"
            runs += [(drawn, seconds, tuning)] * int(divergent < 0.01)
        if runs:
            return max(runs, key=lambda run: stan_reference.effective_draws(run[0][0]) / run[1])
    raise SystemExit("Stan diverged under every tuning.")


def compare(name, case, folder, draws):
    keys = dict(case.keys)
    for key, table in (("rounds", case.rows), ("population", case.population)):
        if table is not None:
            keys[key] = str(folder / f"{key}.csv")
            table.to_csv(keys[key], index=False)
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        (means, sds), effective, seconds, megabytes = pool.submit(ours, keys).result()
    drawn, stan_seconds, tuning = best_of_stan(case, keys, folder, draws)
    stan_effective = stan_reference.effective_draws(drawn[0])
    if case.measure == RATE:
        here, there = effective / seconds, stan_effective / stan_seconds
        figures = f"{here:,.0f} | {there:,.0f} | {here / there:,.1f}x"
    else:
        if case.measure == EXACT:
            # Only Stan's sampling grows with the draws wanted; its warm-up is paid once.
            warming = min(draws, 1000) / (draws + min(draws, 1000))
            stan_seconds *= warming + (1 - warming) * 10_000 / stan_effective
        figures = f"{seconds:.3g} s | {stan_seconds:.3g} s | {stan_seconds / seconds:,.1f}x"
    gap = np.max(abs(means - drawn.mean(1)) / drawn.std(1))
    spread = np.max(abs(sds / drawn.std(1) - 1))
    return (
        f"| {name} | {case.source} | {case.measure} | {figures} | {case.target}x "
        f"| {megabytes:,.0f} MB | {gap:.3f} sd | {spread:.0%} | {tuning} |"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="CASE")
    parser.add_argument("--data", type=Path, action="append", default=[], metavar="FOLDER")
    parser.add_argument("--draws", type=int, default=2500)
    parser.add_argument("--large-draws", type=int, default=1000)
    options = parser.parse_args()
    known = cases(options.data)
    if set(options.names) - set(known):
        parser.error(f"the cases are {', '.join(known)}")
    logging.getLogger("cmdstanpy").disabled = True
    print(
        "| Case | Data | Measure | Prevalens | Stan | Ratio | Target | Memory | Means | Sds | As |"
    )
    print("|---|---|---|--:|--:|--:|--:|--:|--:|--:|---|")
    with tempfile.TemporaryDirectory() as folder:
        for name in options.names or known:
            draws = options.large_draws if known[name].measure == LARGE else options.draws
            print(compare(name, known[name], Path(folder), draws), flush=True)


if __name__ == "__main__":
    main()
