"""Scenarios at the edges of what a report must lay out."""

import datetime


def rounds(*counts):
    return [dict(zip(("tested", "positive", "pool_size"), row)) for row in counts]


def weeks(n, **more):
    first = datetime.date(2021, 1, 4)
    return [
        {
            "date": str(first + datetime.timedelta(7 * i)),
            "tested": 300,
            "positive": 20 + i % 17,
            **more,
        }
        for i in range(n)
    ]


def decision(resource, available):
    return {
        "resource": resource,
        "pending": 70,
        "available": available,
        "accepted_risk": "10%",
        "wait_for": 30,
    }


TITLE = ("Surveillance of seasonal respiratory infection among residents of care homes " * 3)[:200]
WORDS = {
    "title": TITLE,
    "author": "Health protection team",
    "description": "Residents were drawn at random from the register and tested at home. " * 4,
    "recommendation": "Keep the clinic open:\n- review on Monday\n- tell the ambulance service",
}
RULES = [
    {"below": f"{n}%", "then": "Stand down", "otherwise": "Stay on alert"} for n in range(8, 20)
]
TEST = {"sensitivity": {"correct": 103, "of": 122}, "specificity": {"correct": 399, "of": 401}}

EXTREMES = {
    "no-tests": {"prior": {"estimate": "20%", "worth_tests": 50}},
    "plain": {"rounds": rounds((100, 22))},
    "none": {"rounds": rounds((60, 0)), "thresholds": ["5%"]},
    "all": {"rounds": rounds((12, 12)), "predictions": [{"tests": 1}]},
    "rare": {"rounds": rounds((100_000, 3)), "per": 100_000, "predictions": [{"tests": 500}]},
    "saturated": {"rounds": rounds((10, 10, 25))},
    "long": {"rounds": weeks(200), "over_time": "separate", **WORDS},
    "false": {
        "rounds": rounds((3330, 50)),
        "test_accuracy": TEST,
        "sampling": "volunteers",
        **WORDS,
    },
    "withheld": {"rounds": rounds((90, 2), (80, 9), (100, 11), (100, 12)), "min_count": 5},
    "everything": {
        "rounds": rounds((100, 22), (100, 8)),
        "prior": {"estimate": "1%", "worth_tests": 300},
        "thresholds": RULES,
        "decisions": [decision("ambulances", 5), decision("beds", 30), decision("nurses", 0)],
        "predictions": [{"tests": 50}],
        "population": 5000,
        **WORDS,
    },
    "areas": {
        "rounds": [row for n in range(16) for row in weeks(2 - (n == 3), area=f"District {n}")],
        "split_by": "area",
        "over_time": "separate",
        "thresholds": RULES[:2],
        "decisions": [decision("beds", 5)],
        **WORDS,
    },
}
