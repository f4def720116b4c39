"""The several-test model against simulated truths and against Stan, as Markdown tables.

    python tests/benchmarks/several_tests.py [calibration] [truths] [planning] [stan] [--fits 300]

calibration  Simulation-based calibration: each fit's truth is drawn from its prior, so intervals
             should hold it as often as they say. p is Kolmogorov-Smirnov's, for uniform ranks.
truths       Fixed truths, some of which the model does not assume.
planning     The chance that `sample_size` promises, against refits on simulated further results.
stan         Effective draws of the headline a processor second, warm-up included on both sides,
             by one estimator. It needs CmdStan ($CMDSTAN) and cmdstanpy.
"""

import argparse
import logging
import os
import runpy
import time
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import numpy as np
from scipy.stats import kstest

from prevalens.inference.engines import prepare
from prevalens.problems import Refusal
from prevalens.questions import sample_size
from prevalens.questions.analysis import Analysis
from prevalens.questions.catalogue import load

HERE = Path(__file__).parent
shared = SimpleNamespace(**runpy.run_path(str(HERE.parent / "support/latent_classes.py")))
simulate, scenario, shapes = shared.simulate, shared.scenario, shared.shapes
UNKNOWN = (1, 1), (1, 1)
SE, SP = [0.9, 0.8, 0.7, 0.85, 0.6], [0.98, 0.95, 0.9, 0.97, 0.99]


def fitted(keys):
    """By a short run, and without refusing a design, which would select the truths."""
    analysis = Analysis(load(keys))
    model = analysis.specification.model(analysis.rows)
    rough = replace(model, observation=replace(model.observation, is_rough=True))
    return prepare(rough).posterior(analysis.prior)


def calibration(fits):
    designs = {
        "Two tests with priors, 200 tested": (200, 1, [((4, 13), (71, 4)), ((22, 5), (4, 2))]),
        "The same, 20,000 tested": (20_000, 1, [((4, 13), (71, 4)), ((22, 5), (4, 2))]),
        "Two unknown tests, two populations of 300": (300, 2, [UNKNOWN] * 2),
        "Three tests, one fully specific, 500 tested": (500, 1, [((8, 2), 1.0), UNKNOWN, UNKNOWN]),
        "Five unknown tests, 300 tested": (300, 1, [UNKNOWN] * 5),
    }
    print("| Design | Refused | Quantity | 50% interval | 95% interval | p |")
    print("|---|--:|---|--:|--:|--:|")
    for name, (tested, places, tests) in designs.items():
        found = []
        for seed in range(fits):
            rng = np.random.default_rng([seed, tested, len(tests)])
            truths, accuracy = rng.random(places), np.array([_useful(rng, one) for one in tests])
            counts = simulate(rng, tested, truths, *accuracy.T)
            try:
                fit = fitted(scenario(counts, [shapes(*one) for one in tests]))
            except Refusal:
                continue
            first = fit.groups["place"]["P0"] if places > 1 else fit.prevalence
            learnt = [fit.accuracy[f"B {kind}"] for kind in ("sensitivity", "specificity")]
            found.append([first.cdf(truths[0]), *(a.cdf(b) for a, b in zip(learnt, accuracy[1]))])
        label = f"{name} | {fits - len(found)}"
        for quantity, ranks in zip(("Prevalence", "Sensitivity", "Specificity"), np.array(found).T):
            half, most = (np.mean(abs(ranks - 0.5) < width / 2) for width in (0.5, 0.95))
            p = kstest(ranks, "uniform").pvalue
            print(f"| {label} | {quantity} | {half:.0%} | {most:.1%} | {p:.2f} |", flush=True)
            label = "|"


def _useful(rng, test):
    while sum(drawn := [rng.beta(*one) if isinstance(one, tuple) else one for one in test]) <= 1:
        pass
    return drawn


def truths(fits):
    cases = {
        "Three tests at 90%": (500, [0.9], 3, 0),
        "Three tests, two populations": (500, [0.1, 0.4], 3, 0),
        "The same, two tests half linked": (500, [0.1, 0.4], 3, 0.5),
        "Four tests": (1000, [0.2], 4, 0),
        "The same, two half linked": (1000, [0.2], 4, 0.5),
        "Two tests, 20 populations of 40": (40, np.linspace(0.01, 0.4, 20), 2, 0),
    }
    print("| Truth | 95% interval | Mean error | Misfit found |\n|---|--:|--:|--:|")
    for name, (tested, prevalences, size, link) in cases.items():
        found, truth = [], np.mean(prevalences)
        for seed in range(fits):
            rng = np.random.default_rng(seed)
            fit = fitted(scenario(simulate(rng, tested, prevalences, SE[:size], SP[:size], link)))
            is_held = abs(fit.prevalence.cdf(truth) - 0.5) < 0.475
            found.append([is_held, fit.prevalence.mean - truth, fit.pattern_fit.p_value < 0.01])
        held, error, misfit = np.mean(found, 0)
        print(f"| {name} | {held:.0%} | {100 * error:+.1f} points | {misfit:.0%} |", flush=True)


def planning(fits):
    three = simulate(np.random.default_rng(1), 400, [0.2], SE[:3], SP[:3])
    cases = {
        "Three tests, margin 2.5%": (three, None, {"margin": 0.025}),
        "Three tests, threshold 20%": (three, None, {"threshold": 0.2}),
        "Strongyloides, margin 18%": (*shared.STRONGYLOIDES, {"margin": 0.18}),
    }
    print("| Aim, with a chance of 80% | Further tests | Met on refitting |\n|---|--:|--:|")
    for name, (counts, tests, aim) in cases.items():
        analysis = Analysis(load(scenario(counts, tests, sample_size=aim)))
        [plan], now, met = sample_size.answer(analysis), analysis.posterior, []
        for seed in range(fits if plan.more_tests else 0):
            rng = np.random.default_rng(seed)
            [truth], (found, false) = now.target.parts(rng.choice(now.states, 1, axis=1))
            more = simulate(rng, plan.more_tests, truth, found[:, 0], 1 - false[:, 0])
            after = fitted(scenario(counts + more, tests)).prevalence
            if "margin" in aim:
                met.append(np.ptp(after.quantile([0.025, 0.975])) / 2 <= aim["margin"])
            else:
                met.append(abs(after.cdf(aim["threshold"]) - 0.5) >= 0.45)
        print(f"| {name} | {plan.more_tests} | {np.mean(met or [np.nan]):.0%} |", flush=True)


def stan(_):
    from peers import stan_reference

    logging.getLogger("cmdstanpy").disabled = True
    program, rng = (
        stan_reference.compiled_model(HERE / "peers/latent_class.stan"),
        np.random.default_rng(1),
    )
    counts, priors = shared.STRONGYLOIDES
    cases = {
        "Strongyloides": (np.array(counts), priors),
        "The same, 100 times the counts": (100 * np.array(counts), priors),
        "Two tests, two populations": (simulate(rng, 500, [0.08, 0.56], SE[:2], SP[:2]), None),
        "Three tests": (simulate(rng, 1000, [0.2], SE[:3], SP[:3]), None),
        "Five tests, three populations": (simulate(rng, 500, [0.1, 0.2, 0.4], SE, SP), None),
    }
    print("| Case | Prevalens | Stan | Ratio | Means differ by |\n|---|--:|--:|--:|--:|")
    for name, (counts, tests) in cases.items():
        size = len(counts[0]).bit_length() - 1
        tests = tests or [shapes(*UNKNOWN)] * size
        analysis = Analysis(load(scenario(counts, tests)))
        fit, started = analysis.fit, time.process_time()
        ours = fit.posterior(analysis.prior).headline
        here = stan_reference.effective_draws(ours) / (time.process_time() - started)

        data = {"G": len(counts), "K": size, "P": 2**size, "counts": counts}
        data["positive"] = np.arange(2**size)[:, None] >> np.arange(size) & 1
        for kind in ("sensitivity", "specificity"):
            data[f"{kind}_prior"] = [[one[kind][s] for one in tests] for s in ("alpha", "beta")]
        before = sum(os.times()[2:4])
        run = program.sample(
            data, chains=4, parallel_chains=1, iter_sampling=2500, seed=1, show_progress=False
        )
        seconds = sum(os.times()[2:4]) - before
        theirs = run.stan_variable("prevalence") @ counts.sum(1) / counts.sum()
        there = stan_reference.effective_draws(theirs) / seconds
        gap = abs(ours.mean() - theirs.mean()) / theirs.std()
        print(
            f"| {name} | {here:,.0f} | {there:,.0f} | {here / there:.1f}x | {gap:.2f} sd |",
            flush=True,
        )


def main():
    parts = {part.__name__: part for part in (calibration, truths, planning, stan)}
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--fits", type=int, default=300)
    options = parser.parse_args()
    for name in options.parts or parts:
        parts[name](options.fits)
        print()


if __name__ == "__main__":
    main()
