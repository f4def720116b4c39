"""Seeded scenarios that combine every key, and what any report on them must satisfy."""

import datetime
import itertools
import json
import random
import re

from prevalens.findings import encode
from prevalens.publish.analysis import abstract
from prevalens.publish.plan import gather, plan
from prevalens.questions.catalogue import answer, load
from prevalens.report import render
from prevalens.report.document import Figure, MainPoints, Shown
from prevalens.report.documents import document_of
from prevalens.scenario.settings import Settings

PRIORS = [
    "uniform",
    "jeffreys",
    {"estimate": "2%", "worth_tests": 500},
    {"estimate": "30%", "worth_tests": 10},
    {"alpha": 0.2, "beta": 3},
    {"most_likely": "0%", "below": "1%"},
    {"between": ["10%", "30%"]},
    {"most_likely": "99.8%", "above": "99.5%"},
    {"estimate": "5 per 100000", "worth_tests": 10**6},
    [
        {"estimate": "1%", "worth_tests": 200, "weight": "90%"},
        {"alpha": 1, "beta": 1, "weight": "10%"},
    ],
]
TESTS = [
    {"sensitivity": "85%"},
    {"sensitivity": "90%", "specificity": "98%"},
    {"specificity": {"correct": 399, "of": 401}},
    {"sensitivity": {"most_likely": "90%", "above": "75%"}, "specificity": "100%"},
    {"sensitivity": {"correct": 27, "of": 30}, "specificity": {"correct": 100, "of": 100}},
]


def scenario(seed, structured=False):
    rng = random.Random(seed)

    def sometimes(chance):
        return rng.random() < chance

    rate = rng.choice([0, 0.00003, 0.004, 0.05, 0.2, 0.2, 0.6, 1])
    size = rng.choice([1, 12, 60, 60, 400, 5000, 10**5] + [10**8, 10**9] * (not structured))
    pools = rng.choice([[1]] * 5 + [[5], [3, 50]])
    sites = "ABCD"[: rng.choice([2, 4] if structured else [1, 1, 2, 3])]
    count, is_dated = rng.choice([1, 1, 2, 3, 7] + [0, 30] * (not structured)), sometimes(0.5)
    days, is_moving = rng.choice([1, 7, 7, 40]), structured and sometimes(0.25)
    ages = ["young", "old"] if structured and sometimes(0.3) else [None]
    rows = []
    for index in range(count):
        date = datetime.date(2024, 1, 1) + datetime.timedelta(
            days * index + rng.choice([0, 0, days // 2])
        )
        when = {"date": date} if is_dated else {"name": f"R{index}"}
        drift, is_empty = rng.choice([1, 1, 1, 2, 0.5]), sometimes(0.05)
        for site in sites:
            for pool, age in itertools.product(pools, ages):
                tested = 0 if is_empty or sometimes(0.04) else rng.randint(size // 2 + 1, size)
                p = 1 - (1 - min(rate * drift, 1)) ** pool
                noise = rng.gauss(0, (tested * p * (1 - p)) ** 0.5)
                positive = min(max(round(tested * p + noise), 0), tested)
                row = {**when, "tested": tested, "positive": positive, "pool_size": pool}
                row |= {"site": site + str(index or "") * is_moving} if sites[1:] else {}
                rows.append(row | ({"age": age} if age else {}))
    keys = {"rounds": rows} if rows else {"prior": rng.choice(PRIORS)}
    if count > 1 or (count and sometimes(0.2)):
        keys["over_time"] = rng.choice(
            ["steady", "separate"] + ["trend"] * (structured or size < 10**6)
        )
    level = rng.choice([0.0001, 0.02, 0.05, 0.25, 0.9])
    pending = rng.choice([1, 20, 70, 3000, 10**7])
    decision = {
        "resource": "beds",
        "pending": pending,
        "available": round(pending * rng.choice([0, rate, 0.3, 2])),
        "accepted_risk": rng.choice(["10%", "0.1%", "50%"]),
        "share_needing": rng.choice(["100%", "20%"]),
        "waiting": rng.choice([0, 0, 5]),
        "wait_for": rng.choice([None, pending // 2 + 1, pending]),
    }
    options = {
        "prior": (0.5, rng.choice(PRIORS)),
        "alternative_priors": (0.2, {"Sceptic": rng.choice(PRIORS)}),
        "test_accuracy": (0.35, rng.choice(TESTS)),
        "sampling": (0.3, rng.choice(["random", "routine", "volunteers", "symptomatic"])),
        "interval": (0.2, rng.choice(["50%", "90%", "99.9%"])),
        "per": (0.2, rng.choice([1000, 100000])),
        "who": (0.4, "goats"),
        "condition": (0.4, "Q fever"),
        "min_count": (0.15, 5),
        "thresholds": (0.6, [level, {rng.choice(["below", "above"]): level * 1.1, "then": "Act"}]),
        "predictions": (0.4, [{"tests": rng.choice([1, 50, 10**6]), "pool_size": pools[0]}]),
        "decisions": (0.4, [{key: value for key, value in decision.items() if value is not None}]),
    }
    is_simple = not structured and keys.get("over_time") != "trend"
    if is_simple:
        options["sample_size"] = 0.2, rng.choice([{"margin": "1%"}, {"threshold": level}])
    if rows and sites[1:]:
        options["compare"] = 0.3, {"by": "site", "groups": ["A", "B"]}
    if ages[0] and sometimes(0.5):
        options["compare"] = 0.6, {"by": "age", "groups": ages}
    elif count > 1 and not is_dated and sometimes(0.3):
        options["compare"] = 0.6, {"groups": ["R0", f"R{count - 1}"]}
    if rows and is_dated:
        options["period"] = 0.3, rng.choice(["day", "week", "month"])
    keys |= {key: value for key, (chance, value) in options.items() if sometimes(chance)}
    is_random = keys.get("sampling", "random") == "random"
    if structured and not is_moving and sometimes(0.5):
        sizes = [{"site": site, "size": rng.randint(1, 9000)} for site in sites + "Z"]
        keys |= {rng.choice(["adjust_for", "clusters"]): "site", "population": sizes}
    elif structured:
        keys["clusters"] = "site"
        if ages[0] and "compare" not in keys and sometimes(0.5):
            keys["split_by"] = "age"
        elif ages[0] and sometimes(0.5):
            keys |= {"adjust_for": "age", "population": [{"age": a, "size": 50} for a in ages]}
    elif rows and sites[1:] and "by" not in keys.get("compare", ()) and sometimes(0.4):
        keys["split_by"] = "site"
    if (
        is_random
        and size < 10**8
        and not keys.keys() & {"population", "split_by"}
        and sometimes(0.2)
    ):
        tested = sum(row["tested"] * row["pool_size"] for row in rows)
        keys["population"] = tested + rng.choice([0, 300, 10**6]) or 1
    can_be_free = "clusters" not in keys and keys.get("over_time") != "trend"
    if is_random and can_be_free and pools == [1] and sometimes(0.15):
        keys["freedom"] = {"design_prevalence": "2%"}
    is_plain = is_simple and pools == [1] and not keys.keys() & {"prior", "test_accuracy"}
    has_tests = rows and rows[-1]["tested"]
    if is_plain and has_tests and max(size, pending) < 100 and "decisions" in keys:
        keys["decisions"][0] |= {"compare_methods": True, "share_needing": "100%"}
    return keys


def reports(keys, templates, for_page=True):
    """Each results document and Document that a scenario makes."""
    whole, found = plan("", load(keys)), {}
    for part in whole.with_parts():
        if not (part.scenario.split_by or part.scenario.conditions):
            found[part.name] = findings = answer(part.scenario, for_page=for_page)
            yield findings.json(), document_of(findings, {}, templates.say)
    if whole.name not in found:
        gathered = gather(whole, lambda part: found[part.name].in_brief(), abstract)
        yield gathered.json(), document_of(gathered, {}, templates.say)


def check(keys, templates, formats=("html",)):
    for results, document in reports(keys, templates):
        check_numbers(json.loads(encode(results)))
        files = render.files(document, "report", formats, Settings(), templates)
        assert all(len(content) > 1000 for content in files.values())
        check_words(keys, results, document, files["report.html"].decode())


def check_numbers(node, key=""):
    if isinstance(node, dict):
        if "hdi_lower" in node:
            least = -1 if key == "difference" else 0
            assert least <= node["lower"] <= node["median"] <= node["upper"] <= 1, (key, node)
            assert least <= node["mean"] <= 1 and node["hdi_lower"] <= node["hdi_upper"]
        if "above" in node:
            is_rounded = all(
                node[side] == float(f"{node[side]:.3g}") for side in ("above", "below")
            )
            assert abs(node["above"] + node["below"] - 1) < (1e-3 if is_rounded else 1e-6)
        if node.get("direction") and "first_higher" in node:
            assert all(
                node["direction"] * node["difference"][end] > 0 for end in ("lower", "upper")
            )
        if "none" in node:
            assert node["lower"] <= node["upper"] and 0 <= node["none"] <= 1, node
        if "needed" in node:
            assert node["enough"] == (node["request"] == 0), node
        for name, child in node.items():
            check_numbers(child, name)
    elif isinstance(node, list):
        for child in node:
            check_numbers(child, key)


def check_words(keys, results, document, page):
    words = re.sub(r"<(script|style).*?</\1>|<[^>]*>", " ", page, flags=re.S)
    assert not re.findall(
        r"\b(?:nan|inf|None(?! of| at| has| is| needed))\b|\{\{|\de[-+]\d| -0\b", words
    )
    assert not re.search(r'[ "(,ML]-?(nan|inf)[ ",)]', page)
    if keys.get("sampling", "random") != "random":
        assert not re.findall(r".{0,40}prevalence.{0,20}", words.lower())
    blocks = [block for section in document.shown_in(Shown.PAGE) for block in section.blocks]
    assert any(isinstance(block, Figure) for block in blocks) or "splits" in results
    [main] = [block for block in blocks if isinstance(block, MainPoints)]
    assert 1 <= len(main.items) <= 5
    text = " ".join(f"{item.lead} {item.text}" for item in main.items)
    assert not re.search(r"posterior|significant|\bsafe|disease-free|no change", text, re.I)
    if "checks" in results:
        assert main.items[0].warning == any(not one["passed"] for one in results["checks"])
        for decision in results.get("decisions", []):
            assert bool(re.search("should be enough|none need be", text)) == decision["enough"]
