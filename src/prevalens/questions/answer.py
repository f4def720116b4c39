"""Scenario in, Results out."""

from dataclasses import replace
from functools import partial

from prevalens.inference.model import Model, Posterior
from prevalens.problems import InputError, Refusal
from prevalens.questions import groups, rounds
from prevalens.questions.accuracy import thousand
from prevalens.questions.analysis import Analysis
from prevalens.questions.calls import make_calls, mark_close_calls, under_other_priors
from prevalens.questions.cases import count_cases
from prevalens.questions.checks import Check, judge_accuracy, run_checks
from prevalens.questions.compare import change, compare
from prevalens.questions.decisions import DecisionAnswer, plug_in
from prevalens.questions.estimate import Estimate
from prevalens.questions.fingerprint import fingerprint
from prevalens.questions.freedom import assess_freedom
from prevalens.questions.methods import compare_methods
from prevalens.questions.pools import describe_pools
from prevalens.questions.predictions import PredictionAnswer, predict
from prevalens.questions.results import Results
from prevalens.questions.rows_agree import rows_agree
from prevalens.questions.sample_size import Plan, plan_sample
from prevalens.questions.tipping import prior_share, tipping_maps
from prevalens.questions.what_if import what_if
from prevalens.scenario.data import Account
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import quoted
from prevalens.scenario.tally import total


def answer(scenario: Scenario) -> Results:
    """Raises InputError for a scenario that is well formed but cannot be answered."""
    try:
        return _answer(Analysis(scenario))
    except Refusal as refusal:
        area = "" if scenario.area is None else f"In {quoted(scenario.area)}: "
        raise InputError([scenario.origin.problem(refusal.key, area + refusal.message)]) from None


def _answer(analysis: Analysis) -> Results:
    scenario, test, withheld = analysis.scenario, analysis.test, analysis.withheld
    posterior, model, interval = analysis.posterior, analysis.fit.model, scenario.interval
    head_count = scenario.population if isinstance(scenario.population, int) else None

    own = make_calls(analysis, posterior)
    alternatives, unconverged = under_other_priors(analysis, own)
    calls = mark_close_calls(own, list(alternatives.values()))
    test_fit, row_fit = judge_accuracy(analysis), rows_agree(model, posterior)
    checks = run_checks(analysis, calls.prevalence, test_fit, row_fit, unconverged)
    latest = () if checks.get(Check.ROUNDS_AGREE, True) else rounds.latest_tested(analysis)

    return Results(
        scenario=_without_rows(analysis),
        fingerprint=fingerprint(analysis),
        withheld=withheld,
        counts=None if withheld.total else total(scenario.data.rows),
        headline_counts=total(analysis.headline_rows),
        has_tests=analysis.has_tests,
        test=test,
        fitted_prior=analysis.prior,
        prior=analysis.estimate(analysis.prior, ()),
        prior_is_vague=analysis.prior_is_vague and analysis.prior.is_single,
        prior_share=prior_share(analysis) if checks[Check.DATA_INFORMATIVE] else None,
        calls=calls,
        alternatives=alternatives,
        unconverged_priors=unconverged,
        latest_round=make_calls(analysis, analysis.on(latest), latest) if latest else None,
        rounds=rounds.each_round(analysis),
        change=change(analysis),
        jump=rounds.smoothed_jump(analysis),
        forecast=analysis.estimate(posterior.forecast) if posterior.forecast else None,
        columns=groups.each_column(analysis),
        uncorrected=_uncorrected(analysis),
        unadjusted=groups.unadjusted(analysis),
        predictions=_predictions(scenario, posterior),
        latest_predictions=_predictions(scenario, analysis.on(latest)) if latest else [],
        plug_ins=_plug_ins(analysis),
        methods=[compare_methods(analysis, one, i) for i, one in enumerate(calls.decisions)],
        comparison=compare(analysis, scenario.compare) if scenario.compare else None,
        cases=count_cases(posterior, model, head_count, interval) if head_count else None,
        freedom=assess_freedom(scenario.freedom, model, head_count) if scenario.freedom else None,
        sample_size=_sample_size(analysis),
        pools=describe_pools(analysis.headline_rows) if model.is_pooled else None,
        test_accuracy={name: analysis.estimate(a, ()) for name, a in posterior.accuracy.items()},
        thousand=None if test.is_perfect else thousand(posterior, test),
        checks=checks,
        test_fit=test_fit,
        row_fit=row_fit,
        diagnostics=posterior.diagnostics,
        tipping_maps=partial(tipping_maps, analysis, calls),
        what_if=partial(what_if, analysis, calls),
    )


def _predictions(scenario: Scenario, posterior: Posterior) -> list[PredictionAnswer]:
    return [predict(posterior, asked, scenario.interval) for asked in scenario.predictions]


def _plug_ins(analysis: Analysis) -> list[DecisionAnswer | None]:
    rate = None if analysis.fit.model.is_pooled else total(analysis.headline_rows).rate
    return [None if rate is None else plug_in(rate, asked) for asked in analysis.scenario.decisions]


def _sample_size(analysis: Analysis) -> Plan | None:
    asked, interval = analysis.scenario.sample_size, analysis.scenario.interval
    if asked is None:
        return None
    return plan_sample(asked, analysis.posterior, interval, analysis.usual_pool_size)


def _without_rows(analysis: Analysis) -> Scenario:
    """A line list's row account would give back a withheld total."""
    scenario = analysis.scenario
    account = Account() if analysis.withheld.total else scenario.data.account
    return scenario.model_copy(update={"data": replace(scenario.data, rows=(), account=account)})


def _uncorrected(analysis: Analysis) -> Estimate | None:
    model = analysis.fit.model
    if model.test.is_perfect or not model.is_flat:
        return None
    return analysis.estimate(analysis.fitted(Model(model.rows)).prevalence)
