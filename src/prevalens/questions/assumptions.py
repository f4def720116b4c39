"""Do the model's assumptions hold? A check that has nothing to test is left out."""

from collections.abc import Iterator
from itertools import chain

from prevalens.questions.accuracy import AccuracyFit, accuracy_fit
from prevalens.questions.analysis import Analysis
from prevalens.questions.check import Check, CheckName
from prevalens.questions.decisions import DECISIONS
from prevalens.questions.headline import headline_of
from prevalens.questions.pattern_checks import pattern_checks
from prevalens.questions.question import Question
from prevalens.questions.row_fit import rows_agree
from prevalens.questions.threshold_options import THRESHOLDS

PRIOR_TAIL = 0.005


def answer(analysis: Analysis) -> Iterator[Check]:
    """In the order that failures are reported."""
    scenario, diagnostics = analysis.scenario, analysis.diagnostics
    yield Check(CheckName.DATA_INFORMATIVE, headline_of(analysis).is_informative)
    if scenario.tests:
        yield from pattern_checks(analysis)
    elif not analysis.test.is_perfect and analysis.has_tests:
        yield _test_fits_data(analysis)
    if analysis.rounds_agree is not None:
        yield Check(CheckName.ROUNDS_AGREE, analysis.rounds_agree)
    is_untestable = analysis.prior_is_vague or not analysis.has_tests
    prior_fits = is_untestable or analysis.fit.prior_tail(analysis.prior) >= PRIOR_TAIL
    yield Check(CheckName.PRIOR_FITS_DATA, bool(prior_fits))
    # A design-based variance allows for however much the rows vary, and several tests'
    # rows differ by their results.
    is_exempt = analysis.fit.model.design or scenario.tests
    row_fit = not is_exempt and rows_agree(
        analysis.fit.model, analysis.posterior, scenario.report_by
    )
    if row_fit:
        yield row_fit.check()
    if diagnostics:
        has_calls = DECISIONS.of(scenario) or any(one.is_rule for one in THRESHOLDS.of(scenario))
        untried = analysis.unconverged_priors
        is_missed = any(has_calls or name in scenario.alternative_priors for name in untried)
        yield Check(CheckName.SAMPLER, bool(diagnostics.precise) and not is_missed)


def _test_fits_data(analysis: Analysis) -> AccuracyFit:
    """On the headline's own results, unless all of a trend's rounds together fail the check."""
    own = accuracy_fit(analysis.printable.headline, analysis.test)
    if not analysis.is_trend:
        return own
    overall = accuracy_fit(list(chain(*analysis.printable.rounds)), analysis.test)
    return own if overall.passed else overall


QUESTION = Question(answer)
