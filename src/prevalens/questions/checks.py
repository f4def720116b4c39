"""Do the model's assumptions hold? A check that has nothing to test is left out."""

from enum import StrEnum

from prevalens.questions.accuracy import Agreement
from prevalens.questions.analysis import Analysis
from prevalens.questions.compare import same_rate
from prevalens.questions.estimate import Estimate
from prevalens.questions.rows_agree import RowFit
from prevalens.scenario.beliefs import Named
from prevalens.scenario.tally import total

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


def run_checks(
    analysis: Analysis, headline: Estimate, test_fit: Agreement | None, row_fit: RowFit | None
) -> dict[Check, bool]:
    scenario, diagnostics = analysis.scenario, analysis.posterior.diagnostics
    has_tests = total(analysis.rows).tested > 0
    is_vague = all(isinstance(belief, Named) for belief in scenario.prior)
    checks = {Check.DATA_INFORMATIVE: has_tests and headline.quoted is not None}
    if test_fit:
        checks[Check.TEST_FITS_DATA] = test_fit.passed
    if scenario.over_time == "steady" and len(analysis.rounds) > 1:
        checks[Check.ROUNDS_AGREE] = same_rate(analysis.rounds, analysis.test) >= P_VALUE
    checks[Check.PRIOR_FITS_DATA] = (
        is_vague or not has_tests or analysis.fit.prior_tail(analysis.prior) >= PRIOR_TAIL
    )
    if row_fit:
        checks[Check.ROWS_AGREE] = row_fit.p_value >= P_VALUE
    if diagnostics:
        checks[Check.SAMPLER] = diagnostics.precise
    return checks
