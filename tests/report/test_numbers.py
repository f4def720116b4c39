import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from prevalens.report.numbers import Numbers, expected, limits, one_in
from prevalens.report.templating import Templates

say = Templates().say


@pytest.mark.parametrize(
    "values,options,text",
    [
        ((0.16, 0.1173, 0.2078), {}, "16% 12% 21%"),
        ((0.16, 0.1173, 0.2078), {"fine": True}, "16.0% 11.7% 20.8%"),
        ((0.16, 0.1173, 0.2078), {"fine": True, "error": 0.011}, "16% 12% 21%"),
        ((0.0161, 0.00041, 0.0587), {}, "1.6% 0.04% 5.9%"),
        ((4e-5, 1.09e-5, 8.77e-5), {}, "0.0040% 0.0011% 0.0088%"),
        ((0.02, 1e-12, 0.09), {}, "2.0% less than 0.001% 9.0%"),
        ((0.98, 0.93, 0.99996), {}, "98.0% 93.0% 99.996%"),
    ],
)
def test_digits_follow_the_interval(values, options, text):
    assert " ".join(Numbers(say).range(*values, **options)[:3]) == text


def test_a_rate_per_100000_is_rounded_too():
    found = Numbers(say, 100_000).range(0.32462, 0.07671, 0.65172)
    assert found[:3] == ("32,000 per 100,000", "8,000", "65,000 per 100,000")


def test_a_limit_is_not_rounded_onto_a_rule():
    assert Numbers(say, None, [0.05]).range(0.035, 0.023, 0.0496).upper == "4.96%"


def test_only_the_figure_beside_a_rule_gains_digits():
    found = Numbers(say, None, [0.4]).range(0.45236, 0.40005, 0.50546, fine=True)
    assert found[:3] == ("45.2%", "40.005%", "50.5%")


@pytest.mark.parametrize(
    "p,limit,text",
    [
        (0.68, 0.95, "68%"),
        (0.1092, 0.1, "10.9%"),
        (0.94996, 0.95, "94.996%"),
        (0.1, 0.1, "10%"),
        (1e-15, None, "less than 0.1%"),
        (1.0, None, "more than 99.9%"),
        (0.0004, 0.0001, "0.04%"),
    ],
)
def test_chances(p, limit, text):
    assert Numbers(say).chance(p, limit) == text


def test_a_simulated_chance_has_no_more_digits_than_its_error_supports():
    assert Numbers(say).chance(0.0731, draws=3000) == "7%"
    assert Numbers(say).chance(0.002, draws=3000) == "less than 1%"


@settings(derandomize=True, max_examples=500)
@given(
    st.floats(-0.02, 0.02),
    st.sampled_from([0.05, 0.1, 0.5, 0.9, 0.95, 0.975]),
    st.sampled_from([2e3, 1e99]),
)
@example(0.005, 0.5, 2e3)
def test_a_chance_is_shown_on_its_own_side_of_a_limit(gap, limit, draws):
    shown = Numbers(say).chance(limit + gap, limit, draws).split()[-1]
    if abs(gap) > 1e-8:
        assert (float(shown[:-1]) - 100 * limit) * gap > 0


def test_counts():
    assert [str(expected(*one)) for one in ((8.0, 2.8), (0.21, 0.4), (22_871, 2700))] == [
        "8",
        "0.2",
        "22900",
    ]
    assert limits(16_914, 27_358, 10**6) == {"lower": 16_900, "upper": 27_400}
    assert [one_in(0.16), one_in(0.00362), one_in(0.6)] == [6, 280, None]


def test_likelihood_words_follow_the_efsa_scale():
    words = [Numbers(say).likelihood(p) for p in (0.5, 0.94, 0.995)]
    assert words == [
        "about as likely as not",
        "very likely",
        "almost certain",
    ]


def test_intervals_of_much_the_same_width_get_the_same_digits():
    numbers = Numbers(say, usual_width=0.031)
    assert numbers.range(0.04, 0.0268, 0.0557, fine=True)[:3] == ("4.0%", "2.7%", "5.6%")
