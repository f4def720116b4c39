"""Direction, forecasts, surprises and unfinished rounds."""

import datetime

import numpy as np
import pytest
from scipy import stats
from scipy.special import expit

import prevalens
from prevalens.problems import InputError
from prevalens.questions.catalogue import answer, load
from prevalens.questions.priors import PriorSensitivity
from prevalens.questions.what_if import WhatIf
from prevalens.report.compose import compose
from prevalens.report.document import Figure, Shown
from prevalens.report.wording import Wording

MONDAY = datetime.date(2024, 1, 1)
WEEKDAYS = [
    (4000, 280),
    (6000, 360),
    (6000, 300),
    (6000, 270),
    (6000, 240),
    (3000, 135),
    (3000, 135),
]
RULE = {"thresholds": [{"below": "5%", "then": "Stand down"}]}


def scenario(counts, gap=7, **keys):
    rows = [
        {"date": MONDAY + datetime.timedelta(gap * i), "tested": int(n), "positive": int(k)}
        for i, (n, k) in enumerate(counts)
    ]
    return {"sampling": "routine", "over_time": "trend", "rounds": rows} | keys


def page(keys):
    return compose(answer(load(keys), for_page=True), Wording())


def points(keys):
    return " ".join(f"{p.lead} {p.text}" for p in page(keys).blocks(Shown.TERMINAL)[0].items)


def wave(weeks):
    return [(2000, 2000 * expit(-3 + 1.5 * np.cos(2 * np.pi * t / 52.18))) for t in range(weeks)]


@pytest.mark.parametrize(
    ("tested", "truth", "direction", "least", "most"),
    [
        (100, expit(-4 + 0.35 * np.arange(-19, 7).clip(0)), 1, 15, 20),
        (400, expit(-1.5 - np.r_[0.3 * np.arange(10, 0, -1), 0.2 * np.arange(8)]), -1, 14, 20),
        (2000, expit(-2.2 + np.random.default_rng(1).normal(0, 0.25, (20, 40))), 0, 18, 20),
    ],
    ids=["a slow rise", "a decline", "flat but noisy"],
)
def test_direction_in_twenty_series(tested, truth, direction, least, most):
    drawn = np.random.default_rng(0).binomial(tested, truth, (20, truth.shape[-1]))
    found = [prevalens.analyse(scenario((tested, k) for k in row))["trend"] for row in drawn]
    assert least <= sum(one["direction"] == direction for one in found) <= most


@pytest.mark.parametrize("quiet", [40, 400])
def test_no_quiet_spell_rules_out_an_outbreak(quiet):
    found = prevalens.analyse(scenario([(200, 4)] * quiet + [(200, 12)], **RULE))
    assert found["thresholds"][0]["verdict"] == "unclear"
    assert found["prevalence"]["upper"] > 0.06


@pytest.mark.parametrize("over_time", ["trend", "separate"])
def test_doubling_every_week_is_rising(over_time):
    keys = scenario([(100, k) for k in (1, 2, 4, 7, 10, 19)], over_time=over_time)
    found = prevalens.analyse(keys)
    assert (found["trend"]["direction"], found["trend"]["since"]) == (1, found["rounds"][2]["name"])
    assert "is rising. Over the last 3 weeks" in points(keys)


def test_a_calm_series_is_not_blamed_on_an_uncertain_test():
    test = {"sensitivity": {"alpha": 90, "beta": 10}, "specificity": {"alpha": 198, "beta": 2}}
    counts = [(2000, k) for k in np.random.default_rng(0).binomial(2000, 0.05, 100)]
    found = prevalens.analyse(scenario(counts, test_accuracy=test))["prevalence"]
    assert found["lower"] < (0.05 - 0.01) / 0.89 < found["upper"]


@pytest.mark.parametrize("gap", [1, 7])
def test_a_jump_is_the_headline_on_its_own_counts(gap):
    keys = scenario([(1000, 20)] * 60 + [(1000, 200)], gap, **RULE)
    found = prevalens.analyse(keys)
    assert found["prevalence"]["upper"] == pytest.approx(stats.beta.ppf(0.975, 201, 801))
    assert found["thresholds"][0]["verdict"] == "not_met"
    assert found["forecast"]["lower"] < 0.1 < 0.2 < found["forecast"]["upper"]
    assert "rests on its own results" in points(keys)


def test_a_weekday_pattern_is_no_news():
    keys = scenario(([(1000, 100)] * 5 + [(200, 40)] * 2) * 9, gap=1)
    found = prevalens.analyse(keys)
    assert (found["trend"]["direction"], found["change"]["direction"]) == (0, 0)
    assert found["trend"]["since"] == found["rounds"][-15]["name"]
    assert found["prevalence"]["mean"] == pytest.approx(580 / 5400, rel=0.03)
    assert found["forecasts"][0]["observed"]["0.5"] == pytest.approx(0.1, abs=0.01)
    assert "jumped" not in points(keys)


@pytest.mark.parametrize("over_time", ["trend", "separate"])
def test_an_unfinished_week_is_compared_with_the_same_days(over_time):
    keys = scenario(WEEKDAYS * 8 + WEEKDAYS[:2], gap=1, period="week", over_time=over_time)
    found = prevalens.analyse(keys)
    assert found["unfinished"]
    assert (found["trend"]["direction"], found["change"]["direction"]) == (0, 0)
    assert all(check["passed"] for check in found["checks"])
    assert points(keys).startswith("The latest week is unfinished.")
    risen = scenario(
        [*WEEKDAYS * 8, (4000, 400), (6000, 500)], 1, period="week", over_time=over_time
    )
    assert prevalens.analyse(risen)["change"]["direction"] == 1


def test_the_forecast_after_an_unfinished_week_is_for_a_whole_one():
    found = prevalens.analyse(scenario(WEEKDAYS * 8 + WEEKDAYS[:2], gap=1, period="week"))
    assert found["prevalence"]["mean"] == pytest.approx(0.064, abs=0.002)
    assert found["forecast"]["median"] == pytest.approx(1720 / 34_000, abs=0.002)


def test_a_line_list_is_compared_like_with_like_too():
    rows = [
        {"date": MONDAY + datetime.timedelta(day), "result": "positive" if i < k else "negative"}
        for day in range(15)
        for k in [30 if day % 7 == 0 else 3]
        for i in range(60)
    ]
    found = prevalens.analyse(
        {"over_time": "separate", "period": "week", "min_count": 0, "rounds": rows}
    )
    assert (found["unfinished"], found["change"]["direction"]) == (True, 0)


def test_with_min_count_an_unfinished_week_claims_no_change():
    counts = [*WEEKDAYS * 8, (4000, 800)]
    found = prevalens.analyse(scenario(counts, gap=1, period="week", min_count=5))
    assert (found["unfinished"], found["trend"]["direction"]) == (True, 0)
    assert not found.get("change", {}).get("direction")


def test_a_season_is_carried_on_and_looked_back_on():
    found = prevalens.analyse(scenario(wave(145), forecast_ahead=8))
    truth = [k / n for n, k in wave(153)]
    medians = [one["prevalence"]["median"] for one in found["forecasts"]]
    assert medians == pytest.approx(truth[145:], rel=0.05)
    assert found["forecasts"][7]["date"] == str(MONDAY + datetime.timedelta(7 * 152))
    assert found["forecast"] == found["forecasts"][0]["prevalence"]
    assert found["trend"]["year_ago"]["name"] == found["rounds"][92]["name"]
    assert found["trend"]["peak"]["name"] == found["rounds"][104]["name"]


def test_the_observed_share_is_what_a_prediction_gives():
    found = prevalens.analyse(
        scenario([(300, 30 + t) for t in range(9)], predictions=[{"tests": 300}])
    )
    observed, [predicted] = found["forecasts"][0]["observed"], found["predictions"]
    ends = [300 * observed[level] for level in ("0.025", "0.975")]
    assert ends == pytest.approx([predicted["lower"], predicted["upper"]], abs=1.01)


def test_days_that_never_have_tests_are_not_forecast():
    keys = scenario([(100, 5)] * 12, gap=1, forecast_ahead=2)
    keys["rounds"] = [row for row in keys["rounds"] if row["date"].weekday() < 5]
    assert [one["date"] for one in prevalens.analyse(keys)["forecasts"]] == [
        "2024-01-15",
        "2024-01-16",
    ]


def test_forecasts_can_be_turned_off_and_need_a_trend():
    counts = [(100, 5)] * 3
    assert not {"forecast", "forecasts"} & set(
        prevalens.analyse(scenario(counts, forecast_ahead=0))
    )
    for keys in ({"forecast_ahead": 9}, {"forecast_ahead": 2, "over_time": "separate"}):
        with pytest.raises(InputError, match="forecast_ahead"):
            prevalens.analyse(scenario(counts, **keys))


def test_the_series_stands_under_the_main_points_and_seasons_are_overlaid():
    document = page(scenario(wave(145), forecast_ahead=4, **RULE))
    chart = document.blocks(Shown.BRIEFING)[1].chart
    assert (len(chart.forecast.times), [guide.value for guide in chart.guides]) == (5, [0.05])
    figures = {one.name: one for one in document.blocks(Shown.PAGE) if isinstance(one, Figure)}
    assert len(figures["whole-series"].chart.times) == 145
    assert [curve.label for curve in figures["seasons"].chart.curves][-1] == "2026–27"


def test_a_short_trend_has_a_tipping_map_and_both_sliders():
    found = answer(load(scenario([(60, 2), (60, 1), (60, 1)], **RULE)), for_page=True)
    assert found[PriorSensitivity].tipping_maps[0].tip
    assert found[WhatIf].firmness
    means = [frame.prevalence.mean for frame in found[WhatIf].next_round.frames]
    assert means == sorted(means)
