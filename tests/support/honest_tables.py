"""Simulated tables in which every row is different tests, so that no guard should refuse them."""

import datetime

import numpy as np


def counts_table(rng):
    """Areas of very different sizes, by date and perhaps by sex or by the date of report."""
    areas, rounds = rng.choice([1, 2, 3, 4, 6, 10, 25]), rng.choice([1, 1, 2, 4, 12, 40])
    sizes = 10 ** rng.uniform(1, 4) * rng.lognormal(0, rng.choice([0.1, 0.7, 1.5]), areas)
    rates = 10 ** rng.uniform(-2.3, -0.5) * rng.lognormal(0, rng.choice([0, 0.3]), areas)
    is_set, step, noise = rng.random() < 0.2, rng.choice([1, 7, 30]), rng.choice([0, 0.2])
    day = datetime.date(2024, 1, 1)
    heading, parts = [("", [1]), ("sex", [0.5, 0.5]), ("reported", [0.6, 0.3, 0.1])][
        rng.integers(3)
    ]
    lines = [f"date,area,{heading},tested,positive"]
    for wave in rng.lognormal(0, 0.3, rounds):
        day += datetime.timedelta(int(step))
        for area, (size, rate) in enumerate(zip(sizes, rates)):
            for n, share in enumerate(parts):
                mean = size * share * rng.lognormal(0, noise)
                tested = 10 * round(size * share / 10 + 1) if is_set else rng.poisson(mean) + 1
                positive = rng.binomial(tested, min(rate * wave, 0.9))
                part = {"sex": "FM"[n % 2], "reported": day + datetime.timedelta(n + 1)}
                lines.append(f"{day},Area {area},{part.get(heading, '')},{tested},{positive}")
    return "\n".join(lines)


def line_list(rng):
    """Babies, children, adults or cattle, with their body weight and two-digit years."""
    mean, spread, decimals = [(3.3, 0.17, 3), (14, 0.35, 1), (72, 0.2, 0), (450, 0.3, 0)][
        rng.integers(4)
    ]
    rows, days = rng.choice([30, 300]), rng.choice([20, 200, 900])
    start = datetime.date(int(rng.integers(2015, 2027)), 1, 1)
    lines = ["person,date,weight,result"]
    for n in range(rows):
        day = start + datetime.timedelta(13 + int(n * days / rows))
        weight = round(mean * rng.lognormal(0, spread), decimals)
        lines.append(f"{202601000000 + n},{day:%d/%m/%y},{weight},{rng.choice(['oui', 'non'])}")
    return "\n".join(lines)


def tables(number, seed):
    rng = np.random.default_rng(seed)
    return (line_list(rng) if n % 5 == 4 else counts_table(rng) for n in range(number))
