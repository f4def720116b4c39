"""Do the model's assumptions hold? A check that has nothing to test is left out."""

from collections.abc import Sequence
from enum import StrEnum

from prevalens.questions.accuracy import AccuracyFit, accuracy_fit
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate
from prevalens.questions.evidence import same_rate
from prevalens.questions.rows_agree import RowFit

PRIOR_TAIL = 0.005
P_VALUE = 0.01


class Check(StrEnum):
    """In the order that failures are reported."""

    DATA_INFORMATIVE = "data_informative"
    TEST_FITS_DATA = "test_fits_data"
    ROUNDS_AGREE = "rounds_agree"
    PRIOR_FITS_DATA = "prior_fits_data"
    ROWS_AGREE = "rows_agree"
    SAMPLER = "sampler"


def judge_accuracy(analysis: Analysis) -> AccuracyFit | None:
    """On the headline's own results, unless all of a trend's rounds together fail the check."""
    if analysis.test.is_perfect or not analysis.has_tests:
        return None
    own = accuracy_fit(analysis.headline_rows, analysis.test)
    if not analysis.is_trend or analysis.withheld.total:
        return own
    overall = accuracy_fit(analysis.rows, analysis.test)
    return own if overall.passed else overall


def run_checks(
    analysis: Analysis,
    headline: Estimate,
    test_fit: AccuracyFit | None,
    row_fit: RowFit | None,
    unconverged: Sequence[str],
) -> dict[Check, bool]:
    """`unconverged` names the alternative priors that could not be tried."""
    scenario, diagnostics = analysis.scenario, analysis.posterior.diagnostics
    checks = {Check.DATA_INFORMATIVE: analysis.has_tests and headline.quoted is not None}
    if test_fit:
        checks[Check.TEST_FITS_DATA] = test_fit.passed
    if scenario.over_time == "steady" and len(analysis.rounds) > 1:
        checks[Check.ROUNDS_AGREE] = same_rate(analysis.rounds, analysis.fit.model) >= P_VALUE
    checks[Check.PRIOR_FITS_DATA] = (
        analysis.prior_is_vague
        or not analysis.has_tests
        or analysis.fit.prior_tail(analysis.prior) >= PRIOR_TAIL
    )
    if row_fit:
        checks[Check.ROWS_AGREE] = row_fit.p_value >= P_VALUE
    if diagnostics:
        has_calls = scenario.decisions or any(one.is_rule for one in scenario.thresholds)
        is_missed = any(has_calls or name in scenario.alternative_priors for name in unconverged)
        checks[Check.SAMPLER] = diagnostics.precise and not is_missed
    return checks
