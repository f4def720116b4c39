"""Scenario in, Results out."""

from dataclasses import replace
from functools import partial
from hashlib import sha256

from prevalens.inference.model import Model
from prevalens.inference.priors import fit_prior
from prevalens.problems import InputError, Refusal
from prevalens.questions import accuracy, groups, rounds
from prevalens.questions.analysis import Analysis, fit_test
from prevalens.questions.calls import Calls, make_calls, mark_close_calls
from prevalens.questions.cases import count_cases
from prevalens.questions.checks import Check, run_checks
from prevalens.questions.compare import change, compare
from prevalens.questions.decisions import plug_in
from prevalens.questions.estimate import Estimate
from prevalens.questions.freedom import assess_freedom
from prevalens.questions.methods import compare_methods
from prevalens.questions.pools import describe_pools
from prevalens.questions.predictions import predict
from prevalens.questions.results import Results
from prevalens.questions.rows_agree import rows_agree
from prevalens.questions.sample_size import plan_sample
from prevalens.questions.tipping import prior_share, tipping_maps
from prevalens.questions.what_if import what_if
from prevalens.scenario.beliefs import JEFFREYS, UNIFORM, Named
from prevalens.scenario.data import Account
from prevalens.scenario.model import Scenario
from prevalens.scenario.privacy import Withheld, protect
from prevalens.scenario.tally import total


def answer(scenario: Scenario) -> Results:
    """Raises InputError for a scenario that is well formed but cannot be answered."""
    try:
        return _answer(scenario)
    except Refusal as refusal:
        area = "" if scenario.area is None else f"in {scenario.area!r}, "
        raise InputError([scenario.origin.problem(refusal.key, area + refusal.message)]) from None


def _answer(scenario: Scenario) -> Results:
    withheld, interval = protect(scenario), scenario.interval
    prior, test = fit_prior(scenario.prior, ("prior",)), fit_test(scenario.test_accuracy)
    analysis = Analysis(scenario, prior, test)
    posterior, model = analysis.posterior, analysis.fit.model
    counts, has_tests = total(analysis.headline_rows), total(analysis.rows).tested > 0

    own = make_calls(analysis, posterior)
    alternatives, unconverged = _alternatives(analysis, own)
    calls = mark_close_calls(own, list(alternatives.values()))
    test_fit = _test_fit(analysis, withheld) if has_tests and not test.is_perfect else None
    row_fit = rows_agree(model, posterior)
    checks = run_checks(analysis, calls.prevalence, test_fit, row_fit, unconverged)
    latest = None
    if not checks.get(Check.ROUNDS_AGREE, True):
        tested = [i for i, rows in enumerate(analysis.rounds) if total(rows).tested]
        latest = None if tested[-1] in withheld.rounds else analysis.rounds[tested[-1]]
    head_count = scenario.population if isinstance(scenario.population, int) else None
    rate = None if model.is_pooled else counts.rate

    return Results(
        scenario=_without_rows(scenario, withheld),
        fingerprint=_fingerprint(analysis, withheld),
        withheld=withheld,
        counts=None if withheld.total else total(scenario.data.rows),
        headline_counts=counts,
        has_tests=has_tests,
        test=test,
        fitted_prior=prior,
        prior=analysis.estimate(prior, ()),
        prior_is_vague=isinstance(scenario.prior[0], Named) and prior.is_single,
        prior_share=prior_share(analysis) if checks[Check.DATA_INFORMATIVE] else None,
        calls=calls,
        alternatives=alternatives,
        unconverged_priors=unconverged,
        latest=make_calls(analysis, analysis.on(latest), latest) if latest else None,
        rounds=rounds.each_round(analysis, withheld),
        change=change(analysis, withheld),
        jump=rounds.smoothed_jump(analysis),
        forecast=analysis.estimate(posterior.forecast) if posterior.forecast else None,
        columns=groups.each_column(analysis, withheld),
        uncorrected=_uncorrected(analysis),
        unadjusted=groups.unadjusted(analysis),
        predictions=[predict(posterior, asked, interval) for asked in scenario.predictions],
        latest_predictions=[
            predict(analysis.on(latest), asked, interval)
            for asked in scenario.predictions
            if latest
        ],
        plug_ins=[None if rate is None else plug_in(rate, asked) for asked in scenario.decisions],
        methods=[
            compare_methods(one, model, prior, interval, ("decisions", i, "compare_methods"))
            if one.asked.compare_methods and (has_tests or scenario.area is None)
            else None
            for i, one in enumerate(calls.decisions)
        ],
        comparison=compare(analysis, scenario.compare, withheld) if scenario.compare else None,
        cases=count_cases(posterior, model, head_count, interval) if head_count else None,
        freedom=assess_freedom(scenario.freedom, model, head_count) if scenario.freedom else None,
        sample_size=plan_sample(scenario.sample_size, posterior, interval, analysis.usual_pool_size)
        if scenario.sample_size
        else None,
        pools=describe_pools(analysis.headline_rows) if model.is_pooled else None,
        accuracy={name: analysis.estimate(one, ()) for name, one in posterior.accuracy.items()},
        thousand=None if test.is_perfect else accuracy.thousand(posterior, test),
        checks=checks,
        test_fit=test_fit,
        row_fit=row_fit,
        diagnostics=posterior.diagnostics,
        tipping_maps=partial(tipping_maps, analysis, calls),
        what_if=partial(what_if, analysis, calls),
    )


def _alternatives(analysis: Analysis, own: Calls) -> tuple[dict[str, Calls], list[str]]:
    """The calls under each other prior, and the names of those whose fit did not converge."""
    scenario, found, unconverged = analysis.scenario, {}, []
    priors = {"uniform": UNIFORM, "jeffreys": JEFFREYS} | scenario.alternative_priors
    for name, written in priors.items():
        if written == scenario.prior:
            found[name] = own
            continue
        prior = fit_prior(written, ("alternative_priors", name))
        try:
            found[name] = make_calls(analysis, analysis.fit.posterior(prior))
        except Refusal:
            unconverged.append(name)
    return found, unconverged


def _test_fit(analysis: Analysis, withheld: Withheld) -> accuracy.Agreement:
    """The headline's own results, unless all of a trend's rounds together fail the check."""
    own = accuracy.agreement(analysis.headline_rows, analysis.test)
    if not analysis.is_trend or withheld.total:
        return own
    overall = accuracy.agreement(analysis.rows, analysis.test)
    return own if overall.passed else overall


def _without_rows(scenario: Scenario, withheld: Withheld) -> Scenario:
    """A line list's row account would give back a withheld total."""
    account = Account() if withheld.total else scenario.data.account
    return scenario.model_copy(update={"data": replace(scenario.data, rows=(), account=account)})


def _uncorrected(analysis: Analysis) -> Estimate | None:
    model = analysis.fit.model
    if model.test.is_perfect or not model.is_flat:
        return None
    return analysis.estimate(analysis.fitted(Model(model.rows)).prevalence)


def _fingerprint(analysis: Analysis, withheld: Withheld) -> str:
    """Under `min_count` it covers only published counts, as a hash can be searched for the rest."""
    scenario = analysis.scenario
    rows: object = analysis.rounds
    if scenario.min_count:
        rows = [total(found) for i, found in enumerate(analysis.rounds) if i not in withheld.rounds]
    keys = scenario.model_dump_json(exclude={"origin", "data"})
    return sha256(f"{keys}{scenario.data.rounds}{rows}".encode()).hexdigest()[:12]
