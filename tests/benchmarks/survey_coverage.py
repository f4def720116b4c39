"""Draw surveys from finite populations, and count how often the report is right.

    python tests/benchmarks/survey_coverage.py [RUNS]

No population is one that the analysis assumes. It exits with 1 if a 95% range holds the truth less
than 93% of the time, or a plan's chance is out by more than 5 points.
"""

import sys

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

import prevalens

VILLAGES = 600


class Country:
    """Three regions of villages, each with children and adults who are or are not infected."""

    def __init__(self, random, rates):
        self.sizes = random.lognormal(5, 0.6, (3, VILLAGES, 1)).astype(int) + np.array([40, 60])
        self.cases = random.binomial(self.sizes, rates(random, self.sizes).clip(0, 1))
        self.truth = self.cases.sum() / self.sizes.sum()
        self.children = self.cases[..., 0].sum() / self.sizes[..., 0].sum()

    def survey(self, random):
        """The worst region, small villages and children are sampled most: informative weights."""
        rows = []
        for region, count in enumerate((8, 12, 24)):
            chances = self.sizes[region].sum(1) ** -0.5
            chances /= chances.sum()
            for number, village in enumerate(random.choice(VILLAGES, count, p=chances)):
                for age, tested in enumerate((20, 10)):
                    size, cases = self.sizes[region, village, age], self.cases[region, village, age]
                    rows.append(
                        {
                            "region": region,
                            "village": number,
                            "age": ("child", "adult")[age],
                            "weight": size / tested / (count * chances[village]),
                            "tested": tested,
                            "positive": int(random.hypergeometric(cases, size - cases, tested)),
                        }
                    )
        design = {"weights": "weight", "strata": "region", "clusters": "village"}
        return {"rounds": rows, "report_by": "age"} | design


def common(random, sizes):
    villages = random.normal(0, 0.7, (3, VILLAGES, 1)) + 0.6 * np.log(sizes / 200)
    return expit(np.array([-2.2, -1.5, -0.3])[:, None, None] + villages + [0.4, -0.4])


def rare(random, sizes):
    return common(random, sizes) / 12


def focal(random, sizes):
    is_hot = random.random((3, VILLAGES, 1)) < np.array([0.1, 0.15, 0.3])[:, None, None]
    return np.where(is_hot, [0.45, 0.25], 0.003)


def holds(summary, truth):
    return summary["lower"] <= truth <= summary["upper"]


def coverage(rates, runs):
    random = np.random.default_rng(1)
    country = Country(random, rates)
    found = []
    for _ in range(runs):
        results = prevalens.analyse(country.survey(random))
        child = next(group for group in results["groups"]["age"] if group["name"] == "child")
        found.append(
            (
                holds(results["prevalence"], country.truth),
                holds(child["prevalence"], country.children),
            )
        )
    everyone, children = np.mean(found, 0)
    print(f"{rates.__name__} ({country.truth:.1%}): held {everyone:.1%}, children {children:.1%}")
    return min(everyone, children) >= 0.93


def plan(asked, runs):
    """The plan's Beta clusters are put to a country whose villages are logit-Normal."""
    random = np.random.default_rng(2)
    p, scores = asked["expected"], random.normal(size=20_000)

    def rates(spread):
        centre = brentq(lambda centre: expit(centre + spread * scores).mean() - p, -30, 30)
        return expit(centre + spread * scores)

    spread = brentq(lambda s: rates(s).var() / (p * (1 - p)) - asked["correlation"], 0.01, 4)
    cases = random.binomial(2000, rates(spread))
    [design] = prevalens.analyse({"sample_size": asked})["sample_size"]["designs"]
    reached = 0
    for _ in range(runs):
        ill = random.choice(cases, design["clusters"], replace=False)
        tested = random.binomial(asked["cluster_size"], 1 - asked["non_response"], len(ill))
        counts = zip(tested.tolist(), random.hypergeometric(ill, 2000 - ill, tested).tolist())
        rows = [
            {"village": n, "weight": 1, "tested": tests, "positive": positive}
            for n, (tests, positive) in enumerate(counts)
        ]
        survey = {"rounds": rows, "clusters": "village", "weights": "weight"}
        results = prevalens.analyse(survey | {"thresholds": [asked.get("threshold", 0.5)]})
        if "margin" in asked:
            found = results["prevalence"]
            reached += found["upper"] - found["lower"] <= 2 * asked["margin"]
        else:
            reached += (
                results["thresholds"][0]["below" if p < asked["threshold"] else "above"] >= 0.95
            )
    print(
        asked, f"{design['clusters']} clusters: {design['chance']:.1%}, found {reached / runs:.1%}"
    )
    return abs(reached / runs - design["chance"]) <= 0.05


PLANS = [
    {
        "expected": 0.04,
        "margin": 0.02,
        "cluster_size": 30,
        "correlation": 0.05,
        "non_response": 0.1,
    },
    {"expected": 0.3, "margin": 0.05, "cluster_size": 20, "correlation": 0.1, "non_response": 0.2},
    {
        "expected": 0.03,
        "threshold": 0.05,
        "cluster_size": 50,
        "correlation": 0.03,
        "non_response": 0,
    },
    {
        "expected": 0.15,
        "threshold": 0.1,
        "cluster_size": 25,
        "correlation": 0.08,
        "non_response": 0.1,
    },
]

if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 1000
    passed = [coverage(rates, runs) for rates in (common, rare, focal)]
    passed += [plan(asked, runs) for asked in PLANS]
    sys.exit(not all(passed))
