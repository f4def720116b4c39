"""What the main points say in the situations where a report could mislead."""

import re

import pytest
import random_scenarios
from extreme_scenarios import EXTREMES, rounds, weeks

from prevalens import InputError
from prevalens.report.document import Figure, Shown, Table
from prevalens.report.numbers import Numbers, limits, worth
from prevalens.report.templating import Templates

TEMPLATES = Templates()
BEDS = {"resource": "ambulances", "pending": 70, "available": 22, "accepted_risk": "10%"}
UNSURE_TEST = {
    "sensitivity": {"correct": 103, "of": 122},
    "specificity": {"correct": 399, "of": 401},
}


def report(*counts, **keys):
    *_, (_, document) = random_scenarios.reports(
        ({"rounds": rounds(*counts)} if counts else {}) | keys, TEMPLATES
    )
    return document


def main(document):
    return document.shown_in(Shown.TERMINAL)[-1].blocks[0]


def points(*counts, **keys):
    return [f"{item.lead} {item.text}".strip() for item in main(report(*counts, **keys)).items]


def key_table(document):
    return dict(next(one for one in document.sections if one.name == "evidence").blocks[0].rows)


def test_a_shortage_leads_with_the_request():
    assert points((35, 7), decisions=[BEDS])[0] == (
        "Ambulances: ask for 1 more, making 23. The chance that 22 is too few is 10.9%, just over "
        "the 10% limit; with 23 it is 8.4%. This is a close call: another reasonable starting "
        "assumption gives 9.4%."
    )


def test_disagreeing_rounds_lead_even_a_decision():
    first, second, *_ = points((100, 22), (100, 8), decisions=[BEDS])
    assert (
        first.startswith("The two rounds disagree") and "fell from 22 of 100 to 8 of 100" in first
    )
    assert "uses the latest alone" in first and "should be enough" in second


def test_none_found_is_not_called_absence():
    assert points((60, 0))[0].startswith(
        "None of 60 tests was positive. That does not rule it out: prevalence could be up to 5.9%."
    )
    assert points((60, 0), population=400)[0].startswith("Up to ")


@pytest.mark.parametrize("more", [{}, {"population": 5000}, {"over_time": "trend"}, {"per": 1000}])
def test_no_positives_and_no_prior_give_no_estimate_anywhere(more):
    """The uniform prior's mean would be 1 in 32, and its upper limit is 1 - 0.025^(1/31)."""
    keys = {"thresholds": ["0.1%", {"above": "0.1%"}], "predictions": [{"tests": 100}], **more}
    earlier = [(30, 0)] * ("over_time" in more)
    document = report(*earlier, (30, 0), **keys)
    text = " ".join(f"{item.lead} {item.text}" for item in main(document).items)
    assert not re.search(r"[Aa]bout \d|is met|almost certain", text)
    assert document.card.figure.startswith("up to") and document.card.order is None
    assert more or document.card.figure == "up to 11%"


def test_all_positive_is_the_mirror_image():
    text = " ".join(points((30, 30), thresholds=[{"below": "99.9%", "then": "Relax"}]))
    assert "at least 88.8%" in text or "at least 89%" in text
    assert "Relax" not in text and "About" not in text


def test_a_request_on_a_handful_of_tests_says_so_in_the_same_sentence():
    [request] = [point for point in points((1, 0), decisions=[BEDS]) if "ask for" in point]
    assert "too few results" in request.partition(". ")[0]


def test_known_cases_that_already_lack_a_unit_are_counted():
    short = BEDS | {"available": 3, "waiting": 5}
    assert "Known cases alone need 2 more" in points((35, 7), decisions=[short])[0]


@pytest.mark.parametrize("positive", range(20, 290, 7))
def test_one_in_n_agrees_with_the_percentage_beside_it(positive):
    lead = points((1000, positive))[0]
    if found := re.match(r"About ([\d.]+)% are infected \(1 in (\d+)\)", lead):
        assert f"{100 / int(found[2]):.{len(found[1].partition('.')[2])}f}" == found[1]


def test_saturated_pools_get_no_point_estimate():
    text = " ".join(points((10, 10, 25)))
    assert "at least 12%" in text and "55" not in text and "About" not in text


def test_no_tests_is_said_first():
    assert points(prior={"estimate": "20%", "worth_tests": 50})[0].startswith("There are no tests")


def test_a_prior_alone_is_not_worded_as_a_rise():
    text = " ".join(points((1000, 0), (20, 0), over_time="separate"))
    assert "It is not clear whether" in text and "98%" not in text


def test_an_alarm_with_no_positives_is_put_down_to_the_prior():
    assert (
        "comes from the starting assumption"
        in points((8, 0), prior="uniform", thresholds=[{"above": "0.01%"}])[0]
    )


def test_false_positives_that_could_explain_everything_are_a_main_point():
    assert any("could all be false" in p for p in points((3330, 50), test_accuracy=UNSURE_TEST))
    assert not any(
        "could all be false" in p for p in points((3330, 500), test_accuracy=UNSURE_TEST)
    )


def test_twelve_rules_and_two_failed_checks_still_make_five_points():
    rules = [{"below": f"{level}%"} for level in range(1, 13)]
    found = points(
        (100, 22), (100, 8), thresholds=rules, prior={"estimate": "1%", "worth_tests": 900}
    )
    assert len(found) == 5
    assert "disagree" in found[0] and "conflict" in found[1] and "8 of 100" in found[4]
    assert "The full report has" in found[3]


SITES = [
    {"site": "A", "tested": 900, "positive": 310},
    {"site": "B", "tested": 400, "positive": 12},
]
SIZES = [{"site": "A", "size": 4000}, {"site": "B", "size": 96000}]
SATURATED = [
    {"site": site, "tested": 10, "positive": n, "pool_size": 25} for site, n in zip("AB", (10, 3))
]
FIRM = {"between": ["10%", "30%"]}


@pytest.mark.parametrize(
    "counts,keys,wanted",
    [
        (
            [(35, 7)],
            {"decisions": [BEDS | {"wait_for": 30}]},
            "ask for more only if 9 or more are positive",
        ),
        ([(35, 7)], {"decisions": [BEDS | {"available": 0}]}, "Ambulances: ask for 23. "),
        (
            [(100, 22), (100, 8)],
            {"decisions": [BEDS]},
            "If nothing really changed, prevalence is about 15%",
        ),
        ([(2, 0)], {}, "Neither of the 2 tests was positive."),
        ([(50, 5), (0, 0)], {"over_time": "separate"}, "The latest round has none"),
        ([], {"rounds": SITES, "clusters": "site"}, "a sample of a wider area"),
        ([(35, 7)], {"predictions": [{"tests": 1}]}, "the next test is positive is 22%"),
        ([(10**5, 3)], {"predictions": [{"tests": 500}]}, "few positives, if any"),
        ([(1500, 150), (1500, 120)], {"over_time": "separate"}, "a fall of 4 points to a rise of"),
        ([(10**6, 600_000)], {"prior": FIRM}, "the estimate follows them"),
        ([(800, 20)], {"prior": FIRM}, "a compromise"),
        (
            [(60_000, 0)],
            {"prior": FIRM, "thresholds": [{"above": "0.011%"}]},
            "rests on the starting",
        ),
        ([], {"prior": FIRM, "freedom": {"design_prevalence": "2%"}}, "Test 149 before claiming"),
        ([(3330, 50)], {"test_accuracy": UNSURE_TEST}, "could well give the 50 seen"),
        ([], {"rounds": SATURATED, "split_by": "site"}, "It may be higher still in A, where"),
        ([], EXTREMES["areas"], "the order may be down to chance"),
        ([], EXTREMES["areas"], "Stay on alert: the rule for below"),
    ],
)
def test_a_main_point_says(counts, keys, wanted):
    assert wanted in " ".join(points(*counts, **keys))


def test_a_change_of_one_point_is_singular():
    assert Numbers(TEMPLATES.say).gap(1) == "1 point"


def test_a_lower_limit_is_not_rounded_down_to_none():
    assert limits(40, 38_000, 10**6)["lower"] == 40


def test_a_correction_that_changes_little_is_no_main_point():
    assert "Allowing" not in " ".join(points((60, 0), test_accuracy={"sensitivity": "90%"}))
    assert "Allowing" in " ".join(points((6000, 3000), test_accuracy={"sensitivity": "90%"}))


def test_a_weighted_figure_is_never_taken_for_the_raw_one():
    document = report(rounds=SITES, adjust_for="site", population=SIZES, sampling="volunteers")
    assert document.card.figure_label.startswith("Positivity weighted")
    assert key_table(document)["Before adjusting for site"].startswith("25%")


def test_group_estimates_say_what_sets_them_apart_from_the_raw_results():
    document = report(rounds=SITES, clusters="site", test_accuracy={"sensitivity": "80%"})
    figure = next(one for one in document.sections if one.name == "groups-1").blocks[1]
    assert "allow for test error, and the raw results do not" in figure.note


def test_a_worth_is_in_whole_tests():
    assert [str(worth(tests)) for tests in (0.5, 2, 72.3, 125.4)] == ["0.5", "2", "72", "125"]


def test_an_overview_names_the_areas_that_are_too_close_to_call():
    found = points(rounds=SITES, split_by="site", thresholds=[{"above": "3%"}])
    assert found[0].endswith("and A. It is not settled in B.")


def test_a_key_figure_gives_the_same_side_of_a_threshold_as_its_point():
    found = main(report((100, 5), thresholds=["10%"]))
    assert found.figures[1].label == "Chance below 10%"
    assert f"below 10% ({found.figures[1].value})" in found.items[1].lead


def test_many_answers_do_not_crowd_out_the_estimate():
    document = report(**EXTREMES["everything"] | {"rounds": rounds((100, 22))})
    assert main(document).figures[-1].label == "The share affected"
    assert "The share affected" in key_table(document)
    asked = EXTREMES["everything"]
    assert len(document.card.verdicts) >= len(asked["decisions"]) + len(asked["thresholds"])
    assert document.card.verdicts[: len(document.card.actions)] == document.card.actions


@pytest.mark.parametrize("name", EXTREMES)
def test_labels_are_capitalised_and_no_briefing_repeats_a_point(name):
    document = report(**EXTREMES[name])
    assert all(figure.label[0].isupper() for figure in main(document).figures)
    blocks = [block for one in document.shown_in(Shown.BRIEFING) for block in one.blocks]
    leads = [item.lead for block in blocks for item in getattr(block, "items", [])]
    assert len(set(leads)) == len(leads)


def test_bars_have_their_chances_in_a_table():
    """With a flat prior and no tests, each of 0 to 4 positives has a chance of 1 in 5."""
    document = report(prior="uniform", predictions=[{"tests": 4}])
    blocks = next(one for one in document.sections if one.name == "prediction-1").blocks
    assert isinstance(blocks[1], Figure) and isinstance(blocks[-1], Table)
    assert blocks[-1].rows == [[str(k), "20%"] for k in range(5)]


def test_a_card_says_a_verdict_once_and_pictures_the_latest_rounds():
    card = report(rounds=weeks(60), over_time="separate", decisions=[BEDS]).card
    assert (card.verdicts, card.remark) == (["Ambulances: 22 should be enough"], "")
    assert card.sketch["ends"] == ["24 May 2021", "21 Feb 2022"]


@pytest.mark.parametrize(
    "seed,structured", [(s, False) for s in (*range(60), 3111)] + [(s, True) for s in range(4)]
)
def test_a_random_scenario_gives_a_sound_report_or_a_clear_refusal(seed, structured):
    keys = random_scenarios.scenario(seed, structured)
    formats = ("html", "pdf", "docx", "figures") if seed % 4 == 0 else ("html",)
    try:
        random_scenarios.check(keys, TEMPLATES, formats)
    except InputError as error:
        assert "freedom" in keys and "introduction" in str(error)


@pytest.mark.parametrize(
    "date,said",
    [
        ("2025-03-10", "Latest data: Week of 10 Mar 2025"),
        ("2025-03-14", "Data up to 14 March 2025"),
    ],
)
def test_the_label_of_a_week_is_not_given_as_its_last_day(date, said):
    keys = {"rounds": [{"date": date, "tested": 9, "positive": 1}], "period": "week"}
    [(_, document)] = random_scenarios.reports(keys, TEMPLATES)
    assert document.date == said


def test_yearly_data_are_not_said_to_stop_on_1_january():
    rows = [{"date": f"{year}-01-01", "tested": 90, "positive": 9} for year in (2022, 2023, 2024)]
    [(_, document)] = random_scenarios.reports({"rounds": rows, "over_time": "separate"}, TEMPLATES)
    assert document.date.startswith("Latest data")


def test_no_number_of_decisions_crowds_out_a_jump():
    found = points(*[(100, 4)] * 11, (100, 30), over_time="trend", decisions=[BEDS] * 5)
    assert len(found) == 5 and "jump" in found[-1]
