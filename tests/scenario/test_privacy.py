import itertools

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from prevalens import InputError, analyse
from prevalens.problems import Refusal
from prevalens.scenario.load import load
from prevalens.scenario.privacy import protect


def rounds(*counts, **keys):
    rows = [{"tested": tested, "positive": positive} for tested, positive in counts]
    return {"rounds": rows, "min_count": 5, **keys}


def withheld(items):
    return [item["name"] for item in items if item.get("withheld")]


def test_a_small_round_takes_the_next_smallest_with_it():
    results = analyse(rounds((50, 2), (90, 9), (60, 8), (80, 7)))
    assert withheld(results.rounds) == ["Round 1", "Round 3"]
    assert results.rounds[0] == {"name": "Round 1", "withheld": True}
    assert "prevalence" not in results.rounds[1], "its running estimate gives back round 1"
    assert "change" not in results
    assert results.data == {"tested": 280, "positive": 26}


def test_few_negatives_are_as_sensitive_as_few_positives():
    assert withheld(analyse(rounds((20, 18), (30, 20), (40, 30))).rounds) == ["Round 1", "Round 2"]


def test_a_zero_is_shown():
    assert not withheld(analyse(rounds((50, 0), (60, 8))).rounds)


def test_the_latest_round_is_kept_by_hiding_the_total():
    results = analyse(rounds((50, 2), (40, 9), over_time="separate"))
    assert results.data == {"withheld": True}
    assert results.rounds[1].positive == 9


@pytest.mark.parametrize("over_time", ["separate", "trend"])
def test_a_small_headline_is_refused_with_the_choices(over_time):
    with pytest.raises(InputError, match="period.*min_count: 0"):
        analyse(rounds((50, 12), (40, 3), over_time=over_time))


def test_the_fingerprint_cannot_be_searched_for_a_withheld_count():
    one, other = (analyse(rounds((50, k), (60, 10 - k), (80, 7))) for k in (2, 3))
    assert one == other


def test_a_comparison_with_a_withheld_side_is_left_out():
    rows = [
        {"camp": c, "tested": n, "positive": k} for c, n, k in zip("ABC", (50, 60, 70), (9, 8, 1))
    ]
    keys = {"rounds": rows, "min_count": 5, "compare": {"by": "camp", "groups": ["A", "B"]}}
    assert "comparison" not in analyse(keys), "the total less A and B would be C's one positive"


def test_a_comparison_stays_when_only_a_sum_of_other_levels_follows_from_it():
    counts = zip("ABCD", (50, 60, 70, 80), (9, 8, 1, 7))
    rows = [{"camp": c, "tested": n, "positive": k} for c, n, k in counts]
    keys = {"rounds": rows, "min_count": 5, "compare": {"by": "camp", "groups": ["A", "B"]}}
    assert "comparison" in analyse(keys)


def test_an_area_is_withheld_with_another_only_if_the_total_would_reveal_it():
    def areas(*latest):
        rows = [
            {"area": area, "name": name, "tested": tested, "positive": positive}
            for area, tested, last in zip("ABC", (50, 60, 70), latest)
            for name, positive in (("May", last // 10), ("June", last % 10))
        ]
        keys = {"rounds": rows, "min_count": 5, "split_by": "area", "over_time": "separate"}
        return withheld(analyse(keys).splits)

    assert areas(88, 92, 77) == ["B"]
    assert areas(88, 77, 2) == ["A", "C"]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(
    st.lists(st.sampled_from([None, None, 0, 1, 3, 6, 20]), min_size=12, max_size=12), st.booleans()
)
def test_no_small_count_follows_from_the_published_ones(cells, is_nested):
    """A count can be worked out if its row of the design is a combination of published rows."""
    rows = [
        {"village": f"V{v}", "tested": 40 + 7 * v + other, "positive": positive}
        | ({"district": f"D{v // 2}"} if is_nested else {"name": f"R{other}"})
        for (v, other), positive in zip(itertools.product(range(6), range(2)), cells)
        if positive is not None
    ]
    columns = ["village", "district"] if is_nested else ["village"]
    assume(all(len({row[column] for row in rows}) > 1 for column in columns))
    scenario = load({"rounds": rows, "clusters": columns, "min_count": 5})
    try:
        hidden = protect(scenario)
    except Refusal:
        assert 0 < sum(row["positive"] for row in rows) < 5
        return
    data = scenario.data
    margins = [
        ([row.round == i for row in data.rows], i in hidden.rounds) for i in range(len(data.rounds))
    ]
    for at, column in enumerate(data.columns):
        for level in {row.levels[at] for row in data.rows}:
            margins.append(
                ([row.levels[at] == level for row in data.rows], level in hidden.groups[column])
            )
    published = [[True] * len(data.rows), *(m for m, is_hidden in margins if not is_hidden)]
    rank = np.linalg.matrix_rank(np.array(published, float))
    for margin, _ in margins:
        if 0 < np.dot(margin, [row.positive for row in data.rows]) < 5:
            assert np.linalg.matrix_rank(np.array([*published, margin], float)) > rank
