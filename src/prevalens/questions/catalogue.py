"""Every question, listed once, and the two steps that use the list: loading and answering."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from os import PathLike
from typing import Any

from prevalens.findings import Findings
from prevalens.inference import engines
from prevalens.problems import InputError, Refusal
from prevalens.questions import (
    accuracy,
    adjustment_steps,
    assumptions,
    cases,
    comparison,
    decisions,
    forecasts,
    freedom,
    groups,
    headline,
    method_comparison,
    methodology,
    pools,
    predictions,
    priors,
    report_by,
    rounds,
    sample_size,
    several_tests,
    small_counts,
    staleness,
    survey,
    survey_plan,
    thresholds,
    trend,
    unfinished,
    what_if,
)
from prevalens.questions.analysis import Analysis
from prevalens.questions.beliefs import impossible_beliefs
from prevalens.questions.fingerprint import fingerprint
from prevalens.questions.fits import Prepare
from prevalens.questions.freedom_options import round_by_round
from prevalens.questions.question import Question
from prevalens.questions.specification import model_of
from prevalens.scenario import load as loader
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import quoted

QUESTIONS = (
    decisions.QUESTION,
    freedom.QUESTION,
    cases.QUESTION,
    headline.QUESTION,
    accuracy.QUESTION,
    several_tests.QUESTION,
    pools.QUESTION,
    rounds.QUESTION,
    trend.QUESTION,
    forecasts.QUESTION,
    comparison.QUESTION,
    adjustment_steps.QUESTION,
    survey.QUESTION,
    report_by.QUESTION,
    groups.QUESTION,
    thresholds.QUESTION,
    predictions.QUESTION,
    sample_size.QUESTION,
    survey_plan.QUESTION,
    priors.QUESTION,
    what_if.QUESTION,
    staleness.QUESTION,
    assumptions.QUESTION,
    unfinished.QUESTION,
    method_comparison.QUESTION,
    small_counts.QUESTION,
    methodology.QUESTION,
)
"""In the order of the page."""
_ON_ALL_ROUNDS = (freedom.QUESTION, comparison.QUESTION, groups.QUESTION, report_by.QUESTION)
"""These do not turn to the latest round when steady rounds disagree."""
_LEFT_TO_AREAS = (groups.QUESTION, adjustment_steps.QUESTION)
"""These are not asked of a total, as each area's own report has its groups."""
OPTIONS = tuple(question.option for question in QUESTIONS if question.option)


def load(source: str | PathLike[str] | Mapping[str, Any]) -> Scenario:
    """Read a scenario and its tables. Raises InputError with every mistake found."""
    return round_by_round(loader.load(source, OPTIONS, _unanswerable))


def answer(
    scenario: Scenario,
    for_page: bool = False,
    is_total: bool = False,
    prepare: Prepare = engines.prepare,
) -> Findings:
    """Sliders and tipping maps, which take many refits, are worked out only `for_page`.

    Raises InputError for a scenario that is well formed but cannot be answered.
    """
    questions = [one for one in QUESTIONS if not (is_total and one in _LEFT_TO_AREAS)]
    try:
        analysis = Analysis(scenario, for_page, prepare)
        if analysis.rounds_agree is not False:
            return _findings(questions, analysis, analysis)
        analysis.for_page = False
        latest = _findings(questions, analysis.latest_alone(for_page), analysis)
        return replace(latest, pooled=_findings(questions, analysis, analysis))
    except Refusal as refusal:
        area = "" if scenario.area is None else f"In {quoted(scenario.area)}: "
        raise InputError([scenario.origin.problem(refusal.key, area + refusal.message)]) from None


def _findings(questions: list[Question], analysis: Analysis, on_all_rounds: Analysis) -> Findings:
    answers = {}
    for question in (one for one in questions if one.is_asked(analysis.scenario)):
        source = on_all_rounds if question in _ON_ALL_ROUNDS else analysis
        answers[question.name] = source.found(question.answer)
    shown = analysis.scenario.without_rows()
    if not (analysis.fit.model.modelled or analysis.fit.model.design):
        shown = shown.model_copy(update={"clusters": (), "adjust_for": ()})
    return Findings(
        scenario=shown,
        model=analysis.fit.model.description,
        fingerprint=fingerprint(on_all_rounds),
        counts=analysis.printable.counts,
        answers={name: found for name, found in answers.items() if found},
    )


def _unanswerable(scenario: Scenario) -> Iterator[Mistake]:
    """Answering would find these too, but one at a time, and only in a file with no other fault."""
    yield from impossible_beliefs(scenario)
    for question in QUESTIONS:
        if question.option and question.is_asked(scenario):
            yield from question.needs(scenario, model_of(scenario))
