"""Random surveys, small and awkward, make sound reports or are refused in plain words."""

import numpy as np
import pytest
from random_scenarios import check

from prevalens.problems import InputError
from prevalens.report.templating import Templates


def scenario(seed):
    random = np.random.default_rng(seed)

    def pick(*options):
        return options[random.integers(len(options))]

    rate, size, villages = pick(0, 0.003, 0.05, 0.4, 1), pick(1, 4, 30), pick(1, 2, 6)
    dates = ["2021-05-01", "2022-05-01", "2023-05-01"][: pick(1, 1, 2, 3)]
    rows = [
        {"date": date, "region": region, "village": village, "sex": sex, "tested": tested}
        | {"wt": float(random.lognormal(0, 1.2)), "positive": int(random.binomial(tested, rate))}
        for date in dates
        for region in ("East", "West")
        for village in range(villages)
        for sex in "FM"
        for tested in [int(random.poisson(size))]
        if random.random() < 0.9
    ]
    rule = pick({}, {"judged_on": "estimate"}, {"most_positives": 3})
    decision = {"resource": "kits", "pending": 40, "available": 5, "accepted_risk": 0.1}
    census = [{"sex": "F", "size": 60}, {"sex": "M", "size": 40}]
    keys = {"rounds": rows, "weights": pick("wt", "wt", "wt", "none")}
    for option in [
        {"strata": "region"},
        {"clusters": "village", "thresholds": [{"below": 0.1, "judged_on": "cluster_mean"}]},
        {"report_by": pick("sex", ["sex", "region"])},
        pick({"adjust_for": "sex", "population": census}, {"population": 5000}),
        {"compare": {"by": "sex", "groups": ["F", "M"]}},
        {"thresholds": [{"below": 0.05, "then": "Stop", "otherwise": "Go on"} | rule]},
        pick({"predictions": [{"tests": 50}]}, {"decisions": [decision]}),
        {"test_accuracy": {"sensitivity": pick(0.9, {"correct": 90, "of": 100})}},
        {"prior": {"estimate": 0.1, "worth_tests": 30}},
        {"min_count": 5},
        pick({}, {"split_by": "region"}),
        pick({}, {"sample_size": {"margin": 0.1, "cluster_size": 9, "correlation": 0.1}}),
    ]:
        keys |= option if random.random() < 0.45 else {}
    return keys | {"over_time": pick("steady", "separate", "trend")}


@pytest.mark.parametrize("seed", range(6))
def test_a_random_survey(seed):
    try:
        check(scenario(seed), Templates())
    except InputError as refusal:
        assert {problem.key.split(".")[0].split("[")[0] for problem in refusal.problems} <= {
            "adjust_for",
            "population",
            "report_by",
        }
