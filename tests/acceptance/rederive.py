"""Work out again, by brute force, the answers of each case that has one prevalence.

    python tests/acceptance/rederive.py

It imports nothing from Prevalens. The posterior is tabulated on a grid of logits, averaged over
a grid of any uncertain accuracy. It fails if an answer in expected.json is outside its tolerance.
"""

import json
import sys
from pathlib import Path

import numpy as np
import yaml
from scipy import stats
from scipy.special import expit, logit, xlog1py, xlogy

PLAIN = {"title", "rounds", "prior", "test_accuracy", "thresholds", "predictions", "decisions"}


def share(written):
    return float(written[:-1]) / 100 if isinstance(written, str) else written


def prior_density(parts, rates):
    density = 0
    for part in parts if isinstance(parts, list) else [parts]:
        if "estimate" in part:
            mean, worth = share(part["estimate"]), part["worth_tests"]
            part = part | {"alpha": mean * worth, "beta": (1 - mean) * worth}
        weight = share(part.get("weight", 1))
        density += weight * stats.beta.pdf(rates, part["alpha"], part["beta"])
    return density


def accuracy(written, points):
    """Values, and their weights. The grid is even in logits, so that it reaches into the tails."""
    if not isinstance(written, dict):
        return np.array([share(written)]), np.ones(1)
    belief = stats.beta(written["correct"] + 1, written["of"] - written["correct"] + 1)
    ends = logit([belief.ppf(1e-12), min(belief.isf(1e-12), 1 - 1e-9)])
    values = expit(np.linspace(*ends, points))
    return values, belief.pdf(values) * values * (1 - values)


def posterior(scenario):
    """Rates, and the probability at each."""
    test = scenario.get("test_accuracy", {})
    specificity, weights = accuracy(test.get("specificity", 1), 1200)
    rates = expit(np.linspace(-22, 16, 2_000_000 if len(weights) == 1 else 10_000))
    logs = []
    for sensitivity, weight in zip(*accuracy(test.get("sensitivity", 1), 50)):
        log = np.log(weight * weights)[:, None]
        for row in scenario.get("rounds", []):
            clear = (1 - rates) ** row.get("pool_size", 1)
            chance = sensitivity * (1 - clear) + np.outer(1 - specificity, clear)
            negative = row["tested"] - row["positive"]
            log = log + xlogy(row["positive"], chance) + xlog1py(negative, -chance)
        logs.append(np.logaddexp.reduce(log))
    log = np.logaddexp.reduce(logs)
    prior = prior_density(scenario.get("prior", {"alpha": 1, "beta": 1}), rates)
    mass = np.exp(log - log.max()) * prior * rates * (1 - rates)
    return rates, mass / mass.sum()


def answers(scenario):
    rates, mass = posterior(scenario)
    below, mean = mass.cumsum() - mass / 2, mass @ rates
    found = {"prevalence/mean": mean, "prevalence/sd": np.sqrt(mass @ (rates - mean) ** 2)}
    for name, level in (("lower", 0.025), ("median", 0.5), ("upper", 0.975)):
        found[f"prevalence/{name}"] = np.interp(level, below, rates)
    for at, rule in enumerate(scenario.get("thresholds", [])):
        level = rule.get("above") or rule.get("below") if isinstance(rule, dict) else rule
        found[f"thresholds/{at}/below"] = chance = np.interp(share(level), rates, below)
        found[f"thresholds/{at}/above"] = 1 - chance
    for at, asked in enumerate(scenario.get("decisions", [])):
        short = stats.binom.sf(asked["available"], asked["pending"], rates)
        found[f"decisions/{at}/risk"] = mass @ short
    return found


def is_plain(scenario):
    rows, prior = scenario.get("rounds", []), str(scenario.get("prior", "alpha"))
    return (
        scenario.keys() <= PLAIN
        and isinstance(rows, list)
        and all(row.keys() <= {"tested", "positive", "pool_size"} for row in rows)
        and ("alpha" in prior or "worth_tests" in prior)
    )


def main():
    wrong = 0
    for file in sorted(Path(__file__).parent.glob("*/expected.json")):
        for name, expected in json.loads(file.read_bytes()).items():
            if "error" in expected:
                continue
            scenario = yaml.safe_load(file.with_name(f"{name}.yaml").read_bytes())
            found = answers(scenario) if is_plain(scenario) else {}
            paths = [path for path in found if isinstance(expected.get(path), list)]
            off = [p for p in paths if abs(found[p] - expected[p][0]) > expected[p][1]]
            wrong += len(off)
            if paths:
                print(f"{file.parent.name}/{name}: {len(paths) - len(off)} of {len(paths)}", *off)
    return bool(wrong)


if __name__ == "__main__":
    sys.exit(main())
