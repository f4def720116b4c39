"""Results of several tests, simulated individual by individual, with no code from Prevalens."""

from itertools import product

import numpy as np

NAMES = "ABCDE"


def simulate(rng, tested, prevalences, sensitivities, specificities, link=0.0):
    """(populations, patterns) counts. With chance `link`, the first two tests share their luck."""
    counts = []
    for prevalence in prevalences:
        luck = rng.random((tested, len(sensitivities)))
        luck[:, 1] = np.where(rng.random(tested) < link, luck[:, 0], luck[:, 1])
        is_ill = rng.random((tested, 1)) < prevalence
        positive = luck < np.where(is_ill, sensitivities, 1 - np.array(specificities))
        patterns = positive @ 2 ** np.arange(len(sensitivities))
        counts.append(np.bincount(patterns, minlength=2 ** len(sensitivities)))
    return np.array(counts)


def scenario(counts, tests=None, **keys):
    """`tests` are each one's stated accuracies; by default, none."""
    size = len(counts[0]).bit_length() - 1
    rows = [
        {
            name: "positive" if pattern >> k & 1 else "negative"
            for k, name in enumerate(NAMES[:size])
        }
        | {"count": int(counts[place][pattern])}
        | ({"place": f"P{place}"} if len(counts) > 1 else {})
        for place, pattern in product(range(len(counts)), range(2**size))
    ]
    by_place = {"report_by": "place"} if len(counts) > 1 else {}
    return {"tests": dict(zip(NAMES, tests or [{}] * size)), "rounds": rows, **by_place, **keys}


def shapes(sensitivity, specificity):
    """Each is a fixed number, or a Beta's two shapes."""
    return {
        kind: dict(zip(("alpha", "beta"), one)) if isinstance(one, tuple) else one
        for kind, one in (("sensitivity", sensitivity), ("specificity", specificity))
    }


STRONGYLOIDES = [[35, 2, 87, 38]], [
    shapes((4.44, 13.31), (71.25, 3.75)),
    shapes((21.96, 5.49), (4.1, 1.76)),
]  # fmt: skip
"""Joseph, Gyorkos and Coupal (1995): the counts, and the priors for stool and serology."""
