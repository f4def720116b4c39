"""Keys combined at random give a sound report in every format and language, or a clear refusal."""

import datetime
import itertools
import json
import random
import re

import pytest
import random_scenarios

from prevalens import InputError
from prevalens.findings import encode
from prevalens.report import render
from prevalens.report.templating import Templates
from prevalens.scenario.settings import Settings

TEMPLATES = Templates()
RULES = [
    "5%",
    {"above": "10%", "then": "Act"},
    {"below": "5%", "then": "Stop", "otherwise": "Go on"},
    {"below": "5%", "judged_on": "estimate", "then": "Stop"},
    {"below": "5%", "judged_on": "cluster_mean"},
    {"below": "2%", "most_positives": 18},
]
BEDS = {"resource": "beds", "pending": 50, "available": 6, "accepted_risk": "10%"}


def combined(seed):
    rng = random.Random(seed)

    def sometimes(chance):
        return rng.random() < chance

    kind = rng.choice(["plain", "plain", "bulletin", "survey", "survey", "tests", "freedom"])
    count, gap = rng.choice([1, 1, 2, 5]), rng.choice([1, 7, 7, 365])
    size, rate = rng.choice([2, 15, 120]), rng.choice([0, 0.01, 0.1, 0.5])
    rate *= kind != "freedom" or sometimes(0.2)
    villages = range(rng.choice([2, 9]) if kind in ("survey", "freedom") else 1)
    rows = []
    for index, area, sex, village in itertools.product(range(count), "NS", "FM", villages):
        if index and area == "S" and index == count - 1 and seed % 5 == 0:
            continue
        date = datetime.date(2020, 1, 6) + datetime.timedelta(gap * index)
        row = {"date": date, "area": area, "sex": sex, "village": f"{area}{village}"}
        positive = sum(sometimes(rate * (1 + (area == "N")) * 0.9) for _ in range(size))
        if kind == "tests":
            shares = {("+", "+"): positive, ("+", "-"): size // 9, ("-", "+"): size // 7}
            for (a, b), n in (shares | {("-", "-"): size - positive}).items():
                results = {"+": "positive", "-": "negative"}
                rows.append(row | {"a": results[a], "b": results[b], "count": n})
        elif kind == "bulletin":
            for virus, share in (("Flu", 1), ("RSV", 3)):
                rows.append(row | {"virus": virus, "tested": size, "positive": positive // share})
        else:
            rows.append(row | {"tested": size, "positive": positive, "w": 1 + village % 3})

    good = {"sensitivity": {"between": ["70%", "95%"]}, "specificity": {"between": ["85%", "99%"]}}
    own = {
        "plain": {"forecast_ahead": (0.2, rng.choice([0, 4, 8])), "compare": (0.3, "sex")},
        "bulletin": {"conditions": (1, "virus"), "split_by": (0.7, ["area", "sex"])},
        "survey": {
            "clusters": (0.8, "village"),
            "weights": (0.6, "w"),
            "strata": (0.3, "area"),
            "report_by": (0.5, "sex"),
            "sample_size": (0.2, {"margin": "3%", "cluster_size": [10, 20], "correlation": 0.1}),
        },
        "tests": {"tests": (1, {"a": good, "b": good}), "report_by": (0.4, "sex")},
        "freedom": {
            "clusters": (1, "village"),
            "freedom": (1, {"design_prevalence": "10%", "within_cluster": "20%"}),
        },
    }[kind]
    shared = {
        "over_time": (count > 1, rng.choice(["steady", "separate", "trend"])),
        "split_by": (0.25, "area"),
        "period": (0.15, rng.choice(["week", "month", "quarter", "year"])),
        "min_count": (0.35, 5),
        "min_tested": (0.1, rng.choice([0, 50])),
        "prior": (0.25, rng.choice(random_scenarios.PRIORS[:4])),
        "test_accuracy": (0.2 * (kind != "tests"), random_scenarios.TESTS[1]),
        "thresholds": (0.7, rng.sample(RULES[: 6 if kind == "survey" else 3], 2)),
        "decisions": (0.25, [BEDS]),
        "predictions": (0.2, [{"tests": 40}]),
        "population": (0.1 * (kind != "bulletin"), 10_000),
        "per": (0.1, 1000),
        "language": (1, rng.choice(["en", "fr", "es"])),
    }
    keys = {key: value for key, (chance, value) in (shared | own).items() if sometimes(chance)}
    if "compare" in keys:
        keys["compare"] = {"by": "sex", "groups": ["F", "M"]}
    if kind == "freedom" and count > 1:
        keys["freedom"] |= {"introduction": "5%"}
    return keys | {"rounds": rows}


def is_built(seed):
    formats = ("html", "pdf", "docx") if seed % 3 == 0 else ("html",)
    try:
        reports = list(random_scenarios.reports(combined(seed), TEMPLATES))
    except InputError as error:
        assert all(problem.key and problem.message.endswith(".") for problem in error.problems)
        return False
    for results, _ in reports:
        random_scenarios.check_numbers(json.loads(encode(results)))
    for _, document in reports[-2:]:
        files = render.files(document, "report", formats, Settings(), TEMPLATES)
        page = files["report.html"].decode()
        words = re.sub(r"<(script|style).*?</\1>|<[^>]*>", " ", page, flags=re.S)
        assert not re.findall(r"\b(?:nan|inf|CountRange)\b|\{\{|\de[-+]\d| -0\b", words)
        assert not re.search(r'[ "(,ML]-?(nan|inf)[ ",)]', page)
    return True


@pytest.mark.parametrize("first", range(0, 24, 6))
def test_a_sound_report_or_a_clear_refusal(first):
    assert sum(map(is_built, range(first, first + 6))) >= 2
