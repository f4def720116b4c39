"""Effective counts, the mean of clusters and NCHS's flags, against closed forms."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from prevalens.inference.survey.effective import (
    DesignBased,
    Imprecision,
    design_based,
    effective_size,
    imprecision,
    rests_on_assumption,
)
from prevalens.inference.survey.linearisation import Sample


def clusters(tested, positive, weight=1.0, **more):
    counts = np.array([np.subtract(tested, positive), positive], float)
    rows = len(positive)
    design = {"units": np.array([rows]), "cluster": np.arange(rows)} | more
    weight = np.asarray(weight)
    return Sample(counts, counts * weight, counts * weight**2, np.zeros(rows, int), **design)


def individuals(tested, positive):
    return clusters([tested], [positive], units=np.array([tested]), cluster=None)


def test_a_simple_random_sample_has_the_textbook_error_and_no_design_effect():
    found = design_based(individuals(200, 30).share(), 0.95)
    assert found.se == pytest.approx(np.sqrt(0.15 * 0.85 / 199))
    assert (found.design_effect, found.df) == (pytest.approx(1), 199)


def test_equal_clusters_have_the_error_of_the_mean_of_their_proportions():
    positive = [20, 19, 22, 19, *[0] * 36]
    share = clusters(50, positive).share()
    error = stats.sem(np.divide(positive, 50))
    shrink = (stats.t.ppf(0.975, 1999) / stats.t.ppf(0.975, 39)) ** 2
    assert design_based(share, 0.95).se == pytest.approx(error)
    assert effective_size(share) == pytest.approx(0.04 * 0.96 / error**2 * shrink)
    assert not rests_on_assumption(share)


@pytest.mark.parametrize("each", [0, 41])
def test_results_all_alike_rest_on_the_assumed_correlation(each):
    share = clusters(41, [each] * 30).share()
    assert design_based(share, 0.95) == DesignBased(each / 41)
    assert effective_size(share) == pytest.approx(30 * 41 / (1 + 40 * 0.05))
    assert rests_on_assumption(share)


def test_clusters_that_agree_exactly_are_worth_no_more_than_their_tests():
    assert effective_size(clusters(30, [7] * 20).share()) == pytest.approx(600)


def test_one_cluster_has_no_error_of_its_own():
    share = clusters(41, [9, 20, 3]).share(np.array([False, True, False]))
    assert design_based(share, 0.95) == DesignBased(20 / 41)
    assert effective_size(share) == pytest.approx(41 / 3)


def test_a_few_heavy_negatives_do_not_pass_for_precision():
    share = clusters([500, 20], [100, 0], [1, 100], units=np.array([520]), cluster=None).share()
    assert effective_size(share) == pytest.approx(2500**2 / (500 + 20 * 100**2))


@pytest.mark.parametrize("size", [10, 30, 50])
def test_one_more_positive_raises_the_upper_limit(size):
    def upper(positives):
        share = clusters(size, np.bincount(np.arange(positives) % 30, minlength=30)).share()
        worth = effective_size(share)
        return stats.beta.ppf(0.975, 1 + worth * share.estimate, 1 + worth * (1 - share.estimate))

    assert (np.diff([upper(positives) for positives in range(100)]) > 0).all()


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.lists(st.tuples(st.integers(1, 60), st.floats(0, 1), st.floats(0.01, 100)), min_size=1),
    st.floats(1e-6, 1e9),
)
def test_the_scale_of_the_weights_changes_nothing(rows, scale):
    tested, rates, weight = np.array(rows).T
    first, second = (
        clusters(tested, (tested * rates).round(), w).share() for w in (weight, weight * scale)
    )
    assert first.estimate == pytest.approx(second.estimate)
    assert effective_size(first) == pytest.approx(effective_size(second))
    assert 0 < effective_size(first) <= tested.sum() * (1 + 1e-9)


def test_the_mean_of_clusters_standardises_each_over_the_ages_that_it_has():
    sample = clusters(
        [10, 20, 5, 5],
        [2, 1, 1, 2],
        cluster=np.array([0, 0, 1, 1]),
        cell=np.array([0, 1, 0, 0]),
        sizes=np.array([40.0, 60.0]),
    )
    assert sample.cluster_mean() == pytest.approx((0.4 * 0.2 + 0.6 * 0.05 + 0.3) / 2)


@pytest.mark.parametrize(
    ("sample", "reason"),
    [
        (individuals(29, 3), Imprecision.FEW_TESTS),
        (individuals(40, 20), Imprecision.WIDE),  # 34% to 66%
        (individuals(100, 5), Imprecision.WIDE),  # 1.6% to 11.3%, which is 193% of 5%
        (individuals(400, 2), None),  # 0.1% to 1.8%
        (individuals(100, 30), None),
        (individuals(400, 0), Imprecision.ALL_ALIKE),
        (clusters(200, [58, 60, 62, 61]), Imprecision.FEW_CLUSTERS),
    ],
)
def test_imprecise_shares_are_flagged(sample, reason):
    assert imprecision(sample.share()) == reason


def test_heavy_clusters_that_happen_to_agree_do_not_pass_for_precision():
    """Four clusters hold most of the weight. The others show that clusters differ."""
    positive, weight = np.array([10] * 4 + [0, 20] * 10), np.array([50.0] * 4 + [1.0] * 20)
    share = clusters(50, positive, weight).share()
    between = np.var(positive / 50, ddof=1)
    pooled = between * weight @ weight / 220**2
    assert share.variance < pooled / 50
    assert share.pooled_size == pytest.approx(0.16 / pooled, rel=0.01)
    assert effective_size(share) < 1.5 * 0.16 / pooled
