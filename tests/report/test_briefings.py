"""Briefings for everyday jobs neither mislead nor contradict themselves."""

import pytest
import random_scenarios

from prevalens.report.document import Figure, MainPoints, Shown, Table
from prevalens.report.templating import Templates

TEMPLATES = Templates()
CLOSE = {"above": "15%", "then": "Close the ward", "otherwise": "Keep it open"}
REOPEN = {"below": "15%", "then": "Reopen", "otherwise": "Keep it shut"}


def briefing(**keys):
    """The last report's results, main points, and tables' rows."""
    *_, (results, document) = random_scenarios.reports(keys, TEMPLATES, for_page=False)
    blocks = list(document.blocks(Shown.BRIEFING))
    [main] = [one for one in blocks if isinstance(one, MainPoints)]
    rows = [row for one in blocks if isinstance(one, Table) for row in one.rows]
    return results, " ".join(f"{one.lead} {one.text}" for one in main.items), rows


def days(*counts):
    return [
        {"date": f"2025-01-{day:02}", "tested": tested, "positive": positive}
        for day, (positive, tested) in enumerate(counts, 1)
    ]


@pytest.mark.parametrize(
    ("rule", "counts", "is_advised"),
    [(CLOSE, (4, 8), False), (CLOSE, (0, 3), True), (CLOSE, (1, 12), True), (REOPEN, (4, 8), True)],
)
def test_too_few_results_do_not_call_off_an_alarm(rule, counts, is_advised):
    _, said, _ = briefing(rounds=days(counts), thresholds=[rule])
    assert (rule["otherwise"] in said) == is_advised and rule["then"] not in said


def test_nor_does_an_overview_call_it_off():
    wards = [
        {"ward": "Elm", "tested": 8, "positive": 4},
        {"ward": "Oak", "tested": 90, "positive": 1},
    ]
    _, said, _ = briefing(rounds=wards, split_by="ward", thresholds=[CLOSE])
    assert "Keep it open: the rule for above 15% is not met in Oak." in said
    assert said.count("Keep it open") == 1 and "Elm" in said


@pytest.mark.parametrize("counts", [[(4, 8), (0, 11)], [(1, 30), (3, 9), (6, 14), (4, 8)]])
def test_no_table_claims_a_change_that_the_words_do_not(counts):
    _, said, rows = briefing(rounds=days(*counts), over_time="separate")
    assert "not clear whether" in said
    assert "Positive tests on the latest day" in dict(rows)
    spans = [span for name, span in rows if name.startswith("Change")]
    assert all("a fall" in span and "a rise" in span for span in spans)


@pytest.mark.parametrize(("last", "unfinished"), [("05-20", False), ("04-10", True)])
def test_a_yearly_survey_may_end_a_little_early(last, unfinished):
    dates = [f"{year}-{day}" for year in (2023, 2024) for day in ("03-01", "03-02", "05-28")]
    dates += ["2025-03-03", f"2025-{last}"]
    rounds = [{"date": date, "tested": 20, "positive": 0} for date in dates]
    _, said, _ = briefing(rounds=rounds, period="year", over_time="separate")
    assert ("unfinished" in said) == unfinished


@pytest.mark.parametrize(("levels", "passed"), [(2, True), (10, False)])
def test_groups_that_are_reported_may_differ(levels, passed):
    rows = [{"group": f"G{n}", "tested": 300, "positive": 10 + 50 * (n % 2)} for n in range(levels)]
    results, _, _ = briefing(rounds=rows, report_by="group")
    assert all(check["passed"] for check in results["checks"]) == passed


def test_a_numbered_cluster_is_named_with_its_column():
    rows = [{"village": str(n), "tested": 40, "positive": 2 * n} for n in range(1, 4)]
    _, said, _ = briefing(rounds=rows, clusters="village")
    assert "for village 1 to" in said and "for village 3." in said


def test_a_trend_of_a_few_days_does_not_rule_out_a_large_rise():
    _, said, rows = briefing(rounds=days((1, 12), (3, 9), (6, 14), (6, 12)), over_time="trend")
    assert "No rise or fall can be judged yet." in said
    assert not [name for name, _ in rows if name.startswith("Change over")]


def document(**keys):
    *_, (_, found) = random_scenarios.reports(keys, TEMPLATES, for_page=False)
    return found


def areas(**positives):
    return [{"area": name, "tested": 200, "positive": n} for name, n in positives.items()]


def test_a_rule_with_an_action_either_way_counts_the_areas_for_each():
    rule = {"below": "5%", "judged_on": "estimate", "then": "Stop", "otherwise": "Go on"}
    found = document(rounds=areas(A=1, B=9, C=40), split_by="area", thresholds=[rule])
    [main] = [one for one in found.blocks(Shown.BRIEFING) if isinstance(one, MainPoints)]
    tiles = [(one.label, one.value) for one in main.figures[:2]]
    assert tiles == [("Go on", "1 of 3"), ("Stop", "2 of 3")]
    [stop] = [one for one in main.items if one.lead.startswith("Stop")]
    assert "B (close call)" in stop.lead and "do not back it with 95% certainty" in stop.text


def test_an_overview_says_when_its_total_is_not_settled():
    rule = {"above": "15%", "then": "Act"}
    _, said, _ = briefing(rounds=areas(A=10, B=52), split_by="area", thresholds=[rule])
    assert "is met in B. It is not settled in the overall results." in said


def test_a_series_is_titled_by_the_wave_that_it_shows():
    found = document(rounds=days((10, 1000), (200, 1000), (12, 1000)), over_time="separate")
    titles = [one.title for one in found.blocks(Shown.PAGE) if isinstance(one, Figure)]
    assert any(title.startswith("The estimate rose as high as 20") for title in titles)


def test_one_vast_weight_settles_no_rule():
    people = [{"w": 1, "result": int(at < 20)} for at in range(600)] + [{"w": 900, "result": 1}]
    results, said, _ = briefing(rounds=people, weights="w", thresholds=[CLOSE], min_count=0)
    assert results["thresholds"][0]["verdict"] == "unclear"
    assert said.startswith("A few results carry nearly all the weight")


@pytest.mark.parametrize(("tested", "is_doubted"), [(70, True), (280, False)])
def test_a_jump_on_far_fewer_tests_asks_after_the_negatives(tested, is_doubted):
    _, said, _ = briefing(rounds=days(*[(20, 300)] * 9, (65, tested)), over_time="trend")
    assert "jumped" in said and ("negative results are all in" in said) == is_doubted


def test_the_card_of_a_freedom_claim_gives_its_chance():
    card = document(rounds=days((0, 100)), freedom={"design_prevalence": "1%"}).card
    assert card.figure == f"{1 - 0.99**100:.0%}" and card.order is None


def test_an_overview_says_once_in_each_sentence_that_the_week_is_unfinished():
    rounds = [day | {"area": area} for day in days(*[(30, 100)] * 21) for area in "ABC"]
    keys = {"period": "week", "over_time": "separate", "split_by": "area", "thresholds": [CLOSE]}
    _, said, rows = briefing(rounds=rounds, **keys)
    assert said.startswith("The latest week is unfinished.")
    assert "the overall results, A, B and C (the latest week is unfinished)." in said
    assert all("unfinished" in row[0].text for row in rows)
