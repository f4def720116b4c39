import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prevalens.scenario import values


@pytest.mark.parametrize(
    ("typed", "share"),
    [
        ("20%", 0.2),
        ("7 %", 0.07),
        ("0.2", 0.2),
        (0.2, 0.2),
        ("5 per 1000", 0.005),
        ("5 per 100,000", 0.00005),
        ("1 in 4", 0.25),
        ("1e-5", 0.00001),
        (1, 1.0),
    ],
)
def test_proportions(typed, share):
    assert values.proportion(typed) == share


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("20", "write 20%"),
        ("12,5%", "Write 12.5%"),
        ("0,200", "Write 0.200"),
        ("120%", "out of range"),
        ("-1%", "out of range"),
        ("1e999", "out of range"),
        ("nan", "Expected a proportion"),
        (float("inf"), "Expected a proportion"),
        ("5 per 0", "Expected a proportion"),
        (True, "Expected a proportion"),
    ],
)
def test_bad_proportions(typed, words):
    with pytest.raises(ValueError, match=words):
        values.proportion(typed)


@pytest.mark.parametrize("typed", ["1000", "01000", "1,000", "1 000", "1_000", "1e3", 1000, 1000.0])
def test_counts(typed):
    assert values.count(typed) == 1000


@pytest.mark.parametrize("typed", ["1.000", "1.5", "-1", "10000000001", "nan", "", True, "1,00"])
def test_bad_counts(typed):
    with pytest.raises(ValueError, match=r"[Ww]rite|Use"):
        values.count(typed)


@settings(derandomize=True)
@given(st.floats(0, 1))
def test_a_float_is_read_exactly(share):
    assert values.proportion(share) == share
