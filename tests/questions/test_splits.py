import numpy as np
import pytest

from prevalens import analyse
from prevalens.disclosure import disclose_areas
from prevalens.questions.catalogue import load


def weekly(counts, **keys):
    """`counts` maps an area to its weeks' (tested, positive); None is a missing row."""
    rows = [
        {"area": area, "date": f"2024-01-{1 + 7 * week:02}", "tested": one[0], "positive": one[1]}
        for area, weeks in counts.items()
        for week, one in enumerate(weeks)
        if one
    ]
    return {"rounds": rows, "split_by": "area", "over_time": "separate", **keys}


def test_each_area_is_analysed_on_its_own_rows():
    counts = {"A": [(200, 10), (200, 40)], "B": [(90, 9), None], "C": [(50, 5), (0, 0)]}
    a, b, c = analyse(weekly(counts)).splits
    assert (a.prevalence.mean, a.flag, a.no_latest_data) == (pytest.approx(41 / 202), 1, False)
    assert b.no_latest_data and c.no_latest_data
    assert not {"flag", "counts"} & {*b, *c}


def test_a_change_that_would_count_alone_is_not_flagged_among_many():
    alone = {"A": [(200, 10), (200, 23)]}
    assert analyse(weekly(alone)).splits[0].flag == 1
    others = {f"B{i}": [(200, 10), (200, 10)] for i in range(11)}
    assert analyse(weekly(alone | others)).splits[0].flag == 0


def test_unchanged_areas_seldom_raise_a_false_alarm():
    random, alarms = np.random.default_rng(0), 0
    for _ in range(40):
        counts = {f"A{i}": [(300, int(k)) for k in random.binomial(300, 0.1, 2)] for i in range(12)}
        alarms += any(area.flag for area in analyse(weekly(counts)).splits)
    assert alarms <= 6  # Binomial(40, 5%) exceeds this under 1% of the time


def test_a_part_does_not_depend_on_other_areas():
    def part(other):
        loaded = load(weekly({"A": [(50, 5), (50, 6)], "B": other}, period="week"))
        found = disclose_areas(loaded, ["area"]).breakdowns["area"]["A"]
        return found.model_dump_json(exclude={"origin"})

    assert part([(9, 1), (9, 2)]) == part([None, (70, 7)])
