"""Time the quadrature engine on the Santa Clara serosurvey, and print a Markdown table.

    python tests/benchmarks/quadrature.py [--stan]

Times are median CPU times. `--stan` needs CmdStan, found through $CMDSTAN, and the `benchmark`
extra. Stan's time is for sampling alone, scaled to 10,000 effective draws.
"""

import argparse
import statistics
import time
from dataclasses import replace
from pathlib import Path

from prevalens.inference.beta import BetaMixture
from prevalens.inference.model import DiagnosticTest, Model
from prevalens.inference.quadrature import Quadrature, shared_pair
from prevalens.questions.cases import count_cases
from prevalens.questions.sample_size import plan_sample
from prevalens.scenario.asked import SampleSize
from prevalens.scenario.data import Row

# Counts: Bendavid et al. 2020, as analysed by Gelman and Carpenter 2020.
SCENARIO = {
    "rounds": [{"tested": 3330, "positive": 50}],
    "test_accuracy": {
        "sensitivity": {"correct": 103, "of": 122},
        "specificity": {"correct": 399, "of": 401},
    },
}
beta = BetaMixture.single
MODEL, UNIFORM = Model((Row(0, 3330, 50),), DiagnosticTest(beta(104, 20), beta(400, 3))), beta(1, 1)


def milliseconds(job):
    times = []
    for _ in range(9):
        started = time.process_time()
        job()
        times.append(time.process_time() - started)
    return 1000 * statistics.median(times)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stan", action="store_true")
    with_stan = parser.parse_args().stan
    fit, billion = Quadrature(MODEL), replace(MODEL, rows=(Row(0, 10**9, 15 * 10**6),))
    posterior = fit.posterior(UNIFORM)
    jobs = {
        "Fit": lambda: Quadrature(MODEL).posterior(UNIFORM).prevalence.mean,
        "Fit, with 1e9 tests": lambda: Quadrature(billion).posterior(UNIFORM).prevalence.mean,
        "Another prior, and a threshold": lambda: fit.posterior(beta(20, 980)).prevalence.sf(0.01),
        "Another prior, and positivity": lambda: fit.posterior(beta(20, 980)).positivity(),
        "Two sides that share the test": lambda: shared_pair(MODEL, MODEL, UNIFORM),
        "Head count": lambda: count_cases(posterior, MODEL, 1_900_000, 0.95),
        "Sample size": lambda: plan_sample(SampleSize(margin=0.008), posterior, 0.95),
    }
    times = {name: milliseconds(job) for name, job in jobs.items()}
    if with_stan:
        from peers.stan_reference import effective_draws, sample

        draws, seconds = sample(SCENARIO, Path(), 10_000)
        seconds *= 10_000 / effective_draws(draws)
        times[f"Stan ({1000 * seconds / times['Fit']:.0f} times the fit)"] = 1000 * seconds
    print("| Step | ms |\n|---|--:|")
    for name, taken in times.items():
        print(f"| {name} | {taken:,.1f} |")


if __name__ == "__main__":
    main()
