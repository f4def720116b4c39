"""The results document of a split scenario, gathered from its areas' own documents."""

from collections.abc import Mapping
from dataclasses import asdict

from prevalens.inference.classical import holm
from prevalens.questions.export import FORMAT, Json, present
from prevalens.scenario.model import Scenario
from prevalens.scenario.tally import total

FALSE_ALARM = 0.05
_HISTORY = 26


def gather(scenario: Scenario, documents: Mapping[str, Json | None]) -> Json:
    """`documents` has None for a withheld area."""
    data = scenario.data
    splits: list[Json] = [
        _area(scenario, name, own) if own else {"name": name, "withheld": True}
        for name, own in documents.items()
    ]
    compared = [area for area in splits if "change" in area and not area["no_latest_data"]]
    evidence = [area["change"]["counts"] for area in compared]
    flagged = holm([counts["p_value"] for counts in evidence], FALSE_ALARM)
    for area, counts, is_flagged in zip(compared, evidence, flagged):
        area["flag"] = counts["direction"] * is_flagged
    return present(
        format=FORMAT,
        title=scenario.title,
        interval=scenario.interval,
        over_time=scenario.over_time,
        split_by=scenario.split_by,
        data=total(data.rows)._asdict(),
        rows=asdict(data.account) if data.account.read else None,
        unfinished=data.unfinished or None,
    ) | {"splits": splits}


def _area(scenario: Scenario, name: str, own: Json) -> Json:
    rounds = {(one["name"], one.get("date")): one for one in own["rounds"]}
    recent = [
        rounds.get((one.name, one.date and one.date.isoformat()), {"tested": 0})
        for one in scenario.data.rounds[-_HISTORY:]
    ]
    latest, is_steady = recent[-1], scenario.over_time == "steady"
    counts = own["data"] if is_steady else latest
    no_tests = not counts["tested"]
    return present(
        name=name,
        data=own["data"],
        counts={key: counts[key] for key in ("tested", "positive")} if not no_tests else None,
        no_latest_data=latest.get("tested") == 0,
        **{key: own.get(key) for key in ("prevalence", "change", "thresholds", "decisions")},
        history=[_height(one, is_steady) for one in recent] if len(recent) > 1 else None,
        failed_checks=[c["name"] for c in own["checks"] if not c["passed"] and not no_tests],
    )


def _height(one: Json, is_steady: bool) -> float | None:
    """A running estimate shows no trend, so steady rounds are drawn raw."""
    if not one.get("tested"):
        return None
    return one["positive"] / one["tested"] if is_steady else one["prevalence"].get("estimate")
