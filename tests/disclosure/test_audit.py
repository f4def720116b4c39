"""No build fixes a withheld count, and nor do builds compared as rounds arrive."""

import itertools

import numpy as np
import pytest
from audit import Audit

from prevalens.disclosure import disclose_areas
from prevalens.questions.catalogue import load
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import by_round, total

WEEKS = "2024-03-04", "2024-03-11", "2024-03-18"
LAYOUTS = {
    "clusters": ((), {"clusters": ["village"]}),
    "nested and crossed": ((), {"clusters": ["region", "village"], "compare": "age"}),
    "reported by": ((), {"report_by": ["age", "sex"], "strata": "region"}),
    "reported in two breakdowns": (("region", "age"), {"report_by": ["sex"]}),
    "two breakdowns": (("region", "age"), {}),
    "nested breakdowns": (("region", "village"), {}),
    "three breakdowns": (("region", "age", "sex"), {}),
    "compared in areas": (("region", "sex"), {"compare": "age"}),
    "groups in areas": (("region",), {"clusters": ["village", "age"]}),
}


def random_cells(rng):
    """Rare, middling or nearly universal infection, in cells of which many are empty."""
    rate, filled = rng.choice([0.01, 0.03, 0.08, 0.2, 0.95]), rng.choice([0.4, 0.7, 1])
    cells = []
    for date, village, age, sex in itertools.product(WEEKS, "abcde", "XYZ", "FM"):
        if rng.random() < filled or (village, sex) == ("a", "F"):
            tested = int(rng.integers(5, 14))
            labels = {"date": date, "village": village, "age": age, "sex": sex}
            counts = {"tested": tested, "positive": int(rng.binomial(tested, rate))}
            cells.append(labels | counts | {"region": "NNSSW"["abcde".index(village)]})
    return cells


def build(audit, weeks, over_time, splits, keys):
    """Tells the audit every count that the reports of these weeks hold."""
    if "compare" in keys:
        keys = keys | {"compare": {"by": keys["compare"], "groups": ["X", "Y"]}}
    rows = [cell for cell in audit.cells if cell["date"] in weeks]
    areas = disclose_areas(
        load({"rounds": rows, "over_time": over_time, "min_count": 5, **keys}), splits
    )
    reports = [({}, areas.total)]
    reports += [({c: name}, one) for c in splits for name, one in areas.breakdowns[c].items()]

    def publish(counts, **labels):
        low, high = bounds(counts.positive)
        assert low < high or min(low, counts.tested - low) not in range(1, 5)
        audit.publish(counts.tested, low, high, **labels)

    for area, report in reports:
        data, shown = report.data, report.disclosure.shown
        dates = [str(one.date) for one in data.rounds]
        publish(total([shown.total] if shown else data.rows), date=set(dates), **area)
        for date, own in zip(dates, zip(shown.rounds) if shown else by_round(data)):
            publish(total(own), date=date, **area)
        for column, levels in shown.groups.items() if shown else ():
            when = set(dates) if over_time == "steady" else dates[-1]
            for level, counts in levels.items():
                publish(counts, date=when, **area, **{column: level})
        for row in data.rows if "compare" in keys and not shown else ():
            age = row.levels[data.columns.index("age")] or "Z"
            publish(total([row]), date=dates[row.round], age=age, **area)


def check(layout, over_time, seed):
    audit = Audit(random_cells(np.random.default_rng(seed)))
    for last in [3] if over_time == "steady" else [1, 2, 3]:
        build(audit, WEEKS[:last], over_time, *LAYOUTS[layout])
    assert audit.fixed() == [], audit.fixed()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "over_time,seeds", [("steady", (0, 1)), ("separate", (2, 3)), ("trend", (4,))]
)
def test_no_withheld_count_is_fixed(layout, over_time, seeds):
    for seed in seeds:
        check(layout, over_time, seed)


def test_the_audit_finds_five_positives_in_five_wards():
    audit = Audit([{"ward": ward, "tested": 23, "positive": 1} for ward in "ABCDE"])
    for ward in "ABCDE":
        audit.publish(23, 1, 4, ward=ward)
    assert audit.fixed() == [], audit.fixed()
    audit.publish(115, 5, 5)
    assert len(audit.fixed()) == 5
