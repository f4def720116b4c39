"""A summary says neither more nor less than the pages under it, on seeded random scenarios."""

import random

import pytest
import random_scenarios

from prevalens import InputError
from prevalens.findings import Urgency
from prevalens.report.document import Cell, MainPoints, Shown, Table
from prevalens.report.templating import Templates

TEMPLATES = Templates()
RULES = [
    {"below": "5%", "then": "Stop treating", "otherwise": "Keep treating"},
    {"above": "10%", "then": "Send a team"},
    {"above": "0.2%", "certainty": "90%", "then": "Trace contacts", "otherwise": "Stand down"},
    {"below": "30%", "then": "Reopen"},
]
BEDS = {"resource": "beds", "pending": 60, "available": 8, "accepted_risk": "10%"}
NAMES = ["Ashby", "Brook", "Carlton", "Denby", "Eyam", "Firle", "Goole"]


def awkward(seed):
    """Areas that are late, tiny, clear, saturated or changing, with every kind of call."""
    rng, rows = random.Random(seed), []
    weeks, pool = rng.choice([1, 2, 4]), rng.choice([1, 1, 1, 10])
    for name in NAMES[: rng.randint(2, 7)]:
        size, rate = rng.choice([1, 8, 40, 400, 400]), rng.choice([0, 0.01, 0.06, 0.2, 0.5, 1])
        for week in range(weeks - (weeks > 1 and rng.random() < 0.2)):
            rate = min(rate * rng.choice([1, 1, 1, 3, 0.3]), 1)
            positive = sum(rng.random() < 1 - (1 - rate) ** pool for _ in range(size))
            date = f"2024-01-{1 + 7 * week:02}"
            counts = {"tested": size, "positive": positive, "pool_size": pool}
            rows.append({"area": name, "date": date, **counts})
    over_time = rng.choice(["steady", "separate", "trend"])
    keys = {"rounds": rows, "split_by": "area", "over_time": over_time}
    keys["thresholds"] = rng.sample(RULES, rng.randint(0, 4))
    options = {"decisions": [BEDS], "prior": "jeffreys", "recommendation": "Call **the** office"}
    if over_time == "steady" and pool == 1:
        options["freedom"] = {"design_prevalence": "2%"}
    return keys | {key: value for key, value in options.items() if rng.random() < 0.3}


def main_points(document):
    [main] = [b for b in document.blocks(Shown.BRIEFING) if isinstance(b, MainPoints)]
    return main


def said(document):
    return " ".join(f"{item.lead} {item.text}" for item in main_points(document).items)


def table_rows(document):
    [table] = [b for b in document.blocks(Shown.BRIEFING) if isinstance(b, Table)]
    texts = ([cell.text if isinstance(cell, Cell) else cell for cell in row] for row in table.rows)
    return {row[0].split()[0]: " | ".join(row) for row in texts}


def instructions(results, rules):
    """What each rule's author said to do, worked out from the results document alone."""
    advised = results.get("latest_round", results)
    found = advised.get("thresholds", [])
    seen = results["data"] if advised is results and results["over_time"] == "steady" else None
    seen = seen or results["rounds"][-1]
    is_few = seen["positive"] and not results["checks"][0]["passed"] and seen["tested"] < 10
    actions = (
        rule.get("then" if one["verdict"] == "met" else "otherwise")
        for rule, one in zip(rules, found)
        if not (is_few and "above" in rule and one["verdict"] == "unclear" and one["above"] > 0.5)
    )
    return [action for action in actions if action]


@pytest.mark.parametrize("seed", range(40))
def test_every_action_and_failed_check_reaches_every_summary(seed):
    keys = awkward(seed)
    *areas, (_, overview) = random_scenarios.reports(keys, TEMPLATES, for_page=False)
    rows, points = table_rows(overview), main_points(overview).items
    assert len(points) <= 5 and len(rows) == len(areas)
    for results, page in areas:
        name, advised = results["area"], results.get("latest_round", results)
        for action in instructions(results, keys["thresholds"]):
            assert action in said(page) and any(action in one for one in page.card.actions)
            assert action in said(overview) and action in rows[name]
            assert any(action in one and name in one for one in overview.card.actions)
        for decision in advised.get("decisions", []):
            is_listed = any("Beds" in one and name in one for one in overview.card.actions)
            assert is_listed == (not decision["enough"])
        if "freedom" in results and not results["freedom"]["met"]:
            assert any("Freedom" in one and name in one for one in overview.card.actions)
        if failed := [one for one in results["checks"] if not one["passed"]]:
            assert len(page.card.failed_checks) == len(failed)
            assert rows[name].startswith(f"{name} (") and points[0].warning
            assert overview.card.failed_checks or overview.card.warnings
        if results["rounds"][-1]["date"] < max(row["date"] for row in keys["rounds"]):
            assert main_points(page).items[0].warning and name in said(overview)
    if "recommendation" in keys:
        assert overview.card.actions[0] == "Call the office"
    for document in (overview, *(page for _, page in areas)):
        calls = [i.urgency for i in main_points(document).items if i.urgency < Urgency.INFORMATION]
        assert calls == sorted(calls)


@pytest.mark.parametrize("seed", range(40, 70))
def test_no_claim_about_all_areas_outruns_their_pages(seed):
    keys = awkward(seed)
    *areas, (gathered, overview) = random_scenarios.reports(keys, TEMPLATES, for_page=False)
    pages = {results["area"]: results for results, _ in areas}
    quoted = {
        name: results.get("latest_round", results)["prevalence"].get("estimate")
        for name, results in pages.items()
    }
    text = said(overview)
    if "The highest estimate is" in text:
        assert None not in quoted.values()
        top = text.partition("The highest estimate is")[2].partition(" in ")[2]
        assert any(top.startswith(n) for n in quoted if quoted[n] == max(quoted.values()))
    if "anywhere" in text or "everywhere" in text:
        is_stated = "prior" in keys
        assert is_stated or all(
            one["checks"][0]["passed"] or "pools" in one for one in pages.values()
        )
    for area in gathered["splits"]:
        reported = pages[area["name"]].get("change", {}).get("direction", 0)
        assert area.get("flag", 0) in (0, reported)
        if reported and area.get("flag") == 0:
            assert "Possibly" in table_rows(overview)[area["name"]]


@pytest.mark.parametrize("seed", range(1000, 1030))
def test_a_head_count_never_contradicts_what_was_seen(seed):
    keys = random_scenarios.scenario(seed, structured=seed % 6 == 0)
    rows = keys.get("rounds", [])
    dropped = ("split_by", "adjust_for", "sampling", "test_accuracy", "min_count", "period")
    keys = {key: value for key, value in keys.items() if key not in dropped}
    members = sum(row["tested"] * row["pool_size"] for row in rows) + seed % 3 * 20
    try:
        [(results, _)] = random_scenarios.reports(
            keys | {"population": members or 5}, TEMPLATES, for_page=False
        )
    except InputError:
        pytest.skip("this mixture of keys is refused")
    seen = results["data"] if results["over_time"] == "steady" else results["rounds"][-1]
    is_pooled = any(row["pool_size"] > 1 for row in rows)
    most = (members or 5) - (0 if is_pooled else seen["tested"] - seen["positive"])
    assert seen["positive"] <= results["cases"]["lower"] <= results["cases"]["upper"] <= most
    assert results["cases"]["none"] == 0 or not seen["positive"]
