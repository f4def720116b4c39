"""With a head count, every answer is about the share of exactly those members."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from scipy import stats

from prevalens import analyse
from prevalens.problems import InputError


def asked(tested, positive, population, **keys):
    rows = [{"tested": tested, "positive": positive}]
    return analyse({"rounds": rows, "population": population} | keys)


def test_a_threshold_is_for_the_share_and_the_json_keeps_the_rate():
    found = asked(100, 6, 300, thresholds=["5%"])
    assert found.thresholds[0].below == approx(stats.betabinom.cdf(14 - 6, 200, 7, 95))
    assert found.prevalence.upper == approx(stats.beta.ppf(0.975, 7, 95))


@pytest.mark.parametrize(("positive", "verdict"), [(6, "met"), (7, "not_met")])
def test_a_share_equal_to_a_level_is_not_below_it(positive, verdict):
    assert asked(100, positive, 100, thresholds=[{"below": "7%"}]).thresholds[0].verdict == verdict


@pytest.mark.parametrize("aim", [{"threshold": 0.05}, {"margin": 0.02}])
def test_the_sample_size_is_the_first_that_settles_the_share(aim):
    def chance(more):
        k = np.arange(more + 1)
        rest = stats.betabinom(max(90 - more, 1), 4 + k, 58 + more - k)
        if "margin" in aim:
            is_met = (rest.ppf(0.975) - rest.ppf(0.025)) / 150 <= 0.04 + 1e-12
        else:
            is_met = abs(rest.cdf(7 - 3 - k) - 0.5) >= 0.45
        return stats.betabinom.pmf(k, more, 4, 58) @ is_met

    expected = next((more for more in range(90) if chance(more) >= 0.8), 90)
    assert asked(60, 3, 150, sample_size=aim).sample_size.more_tests == expected


def test_no_more_tests_are_asked_for_than_are_left():
    keys = {"sample_size": {"margin": "0.5%"}, "test_accuracy": {"sensitivity": "80%"}}
    assert dict(asked(60, 9, 100, **keys)["sample_size"]) == {"more_tests": 40, "reachable": False}


def test_pools_cannot_hold_more_than_the_population():
    with pytest.raises(InputError, match=r"individuals in pools \(50\)"):
        analyse({"rounds": [{"tested": 10, "positive": 0, "pool_size": 5}], "population": 40})


@settings(max_examples=12, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 60), st.floats(0, 1)), min_size=3, max_size=3),
    st.sampled_from(["steady", "separate", "trend", "clusters"]),
    st.sampled_from([1, 4]),
    st.sampled_from([0, 7, 5000]),
)
def test_cases_never_contradict_the_counts(counts, kind, size, untested):
    rows = [
        {"name" if kind != "clusters" else "ward": label, "tested": n, "positive": round(n * share)}
        for label, (n, share) in zip("ABC", counts)
    ]
    members = rows[-1:] if kind in ("separate", "trend") else rows
    tested, positive = (sum(row[key] for row in members) for key in ("tested", "positive"))
    keys = {"clusters": "ward"} if kind == "clusters" else {"over_time": kind}
    keys["rounds"] = [row | {"pool_size": size} for row in rows]
    cases = analyse(keys | {"population": tested * size + untested}).cases
    for count in (cases.lower, cases.mean, cases.upper):
        assert positive - 1e-9 <= count <= positive * size + untested + 1e-9
    assert cases.none == 0 or not positive


def test_a_census_does_not_give_back_a_withheld_total():
    rows = [{"ward": ward, "tested": 30, "positive": k} for ward, k in zip("ABC", (2, 1, 0))]
    cases = analyse({"rounds": rows, "clusters": "ward", "population": 90, "min_count": 5}).cases
    assert (cases.lower, cases.upper) == (1, 4)


def test_a_census_is_not_worded_as_a_sample(tmp_path):
    asked(40, 9, 40).save(tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "each of the 40 was tested once" in page and "are typical" not in page
