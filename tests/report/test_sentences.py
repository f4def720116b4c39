"""What the main points say in the situations where a report could mislead."""

import pytest
import random_scenarios

from prevalens import InputError
from prevalens.report.document import Shown
from prevalens.report.templating import Templates

TEMPLATES = Templates()
BEDS = {"resource": "ambulances", "pending": 70, "available": 22, "accepted_risk": "10%"}
UNSURE_TEST = {
    "sensitivity": {"correct": 103, "of": 122},
    "specificity": {"correct": 399, "of": 401},
}


def points(*counts, **keys):
    rows = [dict(zip(("tested", "positive", "pool_size"), row)) for row in counts]
    *_, (_, document) = random_scenarios.reports(
        ({"rounds": rows} if rows else {}) | keys, TEMPLATES
    )
    [main] = document.shown_in(Shown.TERMINAL)[-1].blocks
    return [f"{item.lead} {item.text}".strip() for item in main.items]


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
    assert "On the latest round alone" in second


def test_none_found_is_not_called_absence():
    assert points((60, 0))[0].startswith(
        "None of 60 tests was positive. Infection may still be present, at up to about 5.9%."
    )
    assert points((60, 0), population=400)[0].startswith("Up to ")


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
        "comes from the starting assumption" in points((8, 0), thresholds=[{"above": "0.01%"}])[0]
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
    assert "disagree" in found[0] and "conflict" in found[1] and "If nothing" in found[4]
    assert all(f"below {level}%" in " ".join(found) for level in range(1, 13))


@pytest.mark.parametrize(
    "seed,structured", [(s, False) for s in range(60)] + [(s, True) for s in range(4)]
)
def test_a_random_scenario_gives_a_sound_report_or_a_clear_refusal(seed, structured):
    keys = random_scenarios.scenario(seed, structured)
    formats = ("html", "pdf", "docx", "figures") if seed % 4 == 0 else ("html",)
    try:
        random_scenarios.check(keys, TEMPLATES, formats)
    except InputError as error:
        assert "min_count" in keys and "min_count: 0" in str(error)
