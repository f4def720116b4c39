"""Write the simulated data behind the survey examples, and print their true values.

python tests/simulate_surveys.py
"""

import numpy as np
from scipy.special import expit
from simulate_examples import write


def household_survey(random):
    """Each region gives as many clusters as any other, whatever its size."""
    regions = {"Coast": (900, -0.9), "Highlands": (500, -2.8), "Lakes": (250, -0.2)}
    ages = {"6-23 months": -0.6, "2-4 years": 0, "5-9 years": 0.3}
    rows = [["region", "cluster", "residence", "age", "weight", "result"]]
    cases = people = 0
    for region, (villages, level) in regions.items():
        sizes = random.integers(80, 400, villages)
        is_urban = random.random(villages) < 0.3
        levels = level - 0.9 * is_urban + random.normal(0, 0.6, villages)
        rates = expit(levels[:, None] + list(ages.values()))
        shares = [0.18, 0.32, 0.5]
        cases, people = cases + sizes @ rates @ shares, people + sizes.sum()
        for number, village in enumerate(random.choice(villages, 20, replace=False), 1):
            tested = random.integers(22, 31)
            weight = round(villages / 20 * sizes[village] / tested, 1)
            residence = "Urban" if is_urban[village] else "Rural"
            for age in random.choice(3, tested, p=shares):
                ill = rates[village, age]
                result = (
                    "positive" if random.random() < 0.93 * ill + 0.02 * (1 - ill) else "negative"
                )
                rows.append([region, number, residence, list(ages)[age], weight, result])
    write("households.csv", rows)
    print(f"household survey: {cases / people:.1%}")


def cluster_rates(random, prevalence, correlation, count):
    concentration = 1 / correlation - 1
    return random.beta(concentration * prevalence, concentration * (1 - prevalence), count)


def trachoma(random):
    rows = [["village", "age", "tested", "positive"]]
    for number, rate in enumerate(cluster_rates(random, 0.04, 0.03, 24), 1):
        for age, tests, ratio in (("1-4", 24, 1.26), ("5-9", 19, 0.76)):
            tested = random.poisson(tests)
            rows.append([f"Village {number}", age, tested, random.binomial(tested, rate * ratio)])
    write("trachoma.csv", rows)


def filariasis(random):
    units = {
        "Delta": 0.003,
        "Escarpment": 0.009,
        "Estuary": 0.022,
        "Plateau": 0.001,
        "Salt Flats": 0.011,
    }
    rows = [["unit", "school", "tested", "positive"]]
    for unit, prevalence in units.items():
        for number, rate in enumerate(cluster_rates(random, prevalence, 0.03, 30), 1):
            tested = random.integers(46, 59)
            rows.append([unit, f"School {number}", tested, random.binomial(tested, rate)])
    write("filariasis.csv", rows)


if __name__ == "__main__":
    for seed, simulate in [(0, household_survey), (7, trachoma), (2, filariasis)]:
        simulate(np.random.default_rng(seed))
