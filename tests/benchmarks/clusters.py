"""Simulate surveys from truths that the model does not assume, and print a Markdown table.

python tests/benchmarks/clusters.py [TRIAL ...] [--runs 200] [--seed 0]

The false rule is for being 95% sure that prevalence is below a level just under the truth.
"""

import argparse

import numpy as np

from prevalens.questions.analysis import Analysis
from prevalens.questions.catalogue import load

AGES = {"young": 1.25, "old": 0.75}


def survey(rng, tested, rates, pool_size=1, **keys):
    tested = np.broadcast_to(tested, len(rates))
    positive = rng.binomial(tested, 1 - (1 - rates) ** pool_size)
    rows = [
        {"village": f"V{i}", "tested": int(n), "positive": int(k), "pool_size": pool_size}
        for i, (n, k) in enumerate(zip(tested, positive))
    ]
    return {"sampling": "random", "clusters": "village", "rounds": rows} | keys


def hot_spots(rng, count, share, hot, cold):
    return np.where(rng.random(count) < share, hot, cold), share * hot + (1 - share) * cold


def focal(rng):
    """One village in ten has nearly all the disease"""
    rates, truth = hot_spots(rng, 40, 0.1, 0.4, 0.001)
    return survey(rng, 50, rates), truth


def focal_by_age(rng):
    """The same, standardised by age"""
    rates, truth = hot_spots(rng, 40, 0.1, 0.4, 0.001)
    rows = [
        row | {"age": age}
        for age, ratio in AGES.items()
        for row in survey(rng, 25, rates * ratio)["rounds"]
    ]
    table = [{"age": age, "size": 1} for age in AGES]
    return survey(rng, 1, rates, rounds=rows, adjust_for="age", population=table), truth


def focal_pools(rng):
    """Three sites in twenty have nearly all of it, and samples are pooled"""
    rates, truth = hot_spots(rng, 20, 0.15, 0.15, 0.002)
    return survey(rng, 20, rates, pool_size=5), truth


def few_clusters(rng):
    """Six villages, from a skewed spread"""
    return survey(rng, 100, rng.beta(0.7, 6.3, 6)), 0.1


def crowded(rng, pool_size=1):
    """Large villages have more disease"""
    large = rng.random(30) < 0.25
    tested, rates = np.where(large, 400, 50) // pool_size, np.where(large, 0.3, 0.05)
    return survey(rng, tested, rates, pool_size), (100 * 0.3 + 37.5 * 0.05) / 137.5


def crowded_pools(rng):
    """The same, in pools of five"""
    return crowded(rng, 5)


def interaction(rng):
    """The two cells that were barely sampled differ from what age and sex predict"""
    cells = [("young", "F", 400, 0.2), ("young", "M", 30, 0.1)]
    cells += [("old", "F", 30, 0.1), ("old", "M", 400, 0.2)]
    rows = [
        {"age": age, "sex": sex, "tested": n, "positive": int(rng.binomial(n, p))}
        for age, sex, n, p in cells
    ]
    table = [{"age": age, "sex": sex, "size": 1} for age, sex, *_ in cells]
    return {"rounds": rows, "adjust_for": ["age", "sex"], "population": table}, 0.15


def unsampled_cells(rng):
    """Twenty unrelated cells, of which the four largest were not sampled"""
    rates, sizes = rng.beta(2, 10, 20), np.where(np.arange(20) % 6 == 0, 3, 1)
    labels = [{"age": f"A{i // 4}", "area": f"B{i % 4}"} for i in range(20)]
    rows = [
        cell | {"tested": 80, "positive": int(rng.binomial(80, rate))}
        for cell, rate, size in zip(labels, rates, sizes)
        if size == 1
    ]
    table = [cell | {"size": int(size)} for cell, size in zip(labels, sizes)]
    keys = {"rounds": rows, "adjust_for": ["age", "area"], "population": table}
    return keys, np.average(rates, weights=sizes)


TRIALS = {
    trial.__name__.replace("_", "-"): trial
    for trial in (
        *(focal, focal_by_age, focal_pools, few_clusters),
        *(crowded, crowded_pools, interaction, unsampled_cells),
    )
}


def judged(keys, truth):
    headline = Analysis(load(keys)).posterior.prevalence
    lower, upper = headline.quantile(np.array([0.025, 0.975]))
    return lower <= truth <= upper, headline.cdf(0.98 * truth) >= 0.95


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("names", nargs="*", metavar="TRIAL", help=", ".join(TRIALS))
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    print("| Truth | Surveys | The 95% range holds it | A false rule is met |\n|---|--:|--:|--:|")
    for name in options.names or TRIALS:
        trial, rng = TRIALS[name], np.random.default_rng(options.seed)
        held, met = np.mean([judged(*trial(rng)) for _ in range(options.runs)], 0)
        print(f"| {trial.__doc__} | {options.runs} | {held:.0%} | {met:.0%} |", flush=True)


if __name__ == "__main__":
    main()
