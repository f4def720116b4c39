"""The chances behind a plan, against exact sums where the tests are independent."""

import numpy as np
import pytest
from scipy import stats

from prevalens.inference.beta import BetaMixture
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.survey.planning import SimulatedSurveys

PERFECT = DiagnosticTest()


def test_clusters_of_one_settle_a_level_as_a_binomial_sample_does():
    positives = np.arange(401)
    is_settled = stats.beta.cdf(0.15, 1 + positives, 401 - positives) >= 0.95
    exact = stats.binom.pmf(positives, 400, 0.11) @ is_settled
    outcomes = SimulatedSurveys(0.11, PERFECT, 1, 0, 0).outcomes(400)
    assert outcomes.settled(0.15, 0.95) == pytest.approx(exact, abs=0.025)


@pytest.mark.parametrize(("sensitivity", "specificity"), [(1.0, 1.0), (0.8, 0.9)])
def test_a_large_survey_needs_the_textbook_number_half_the_time(sensitivity, specificity):
    gain = sensitivity + specificity - 1
    positivity = 1 - specificity + gain * 0.4
    cluster_variance = (positivity * (1 - positivity) + 19 * gain**2 * 0.1 * 0.4 * 0.6) / 20
    textbook = 1.96**2 * cluster_variance / (0.02 * gain) ** 2
    surveys = SimulatedSurveys(0.4, DiagnosticTest(sensitivity, specificity), 20, 0.1, 0)
    fewest = surveys.fewest(lambda outcomes: outcomes.within(0.02, 0.95) >= 0.5)
    assert fewest == pytest.approx(textbook, rel=0.03)


def test_no_survey_is_narrower_than_the_doubt_about_its_test():
    test = DiagnosticTest(0.9, BetaMixture.single(45, 5))
    assert SimulatedSurveys(0.2, test, 100, 0.01, 0).outcomes(300).within(0.03, 0.95) == 0
