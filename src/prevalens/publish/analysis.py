"""From a scenario file to its findings, without loading the report layer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from prevalens.collection.areas import Abstract
from prevalens.collection.bulletin import Reported
from prevalens.findings import Findings, encode
from prevalens.inference import engines
from prevalens.problems import InputError, Problem
from prevalens.publish import console
from prevalens.publish.history import history_alone
from prevalens.publish.plan import PlannedReport, gather, plan
from prevalens.publish.workers import Workers
from prevalens.questions import catalogue
from prevalens.questions.fits import Prepare
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import counted
from prevalens.scenario.tables.options import is_frame


def source_of(given: Any) -> Path | Mapping[str, Any]:
    """What Python hands over as a scenario."""
    if is_frame(given):
        return {"rounds": given}
    if isinstance(given, Mapping | str | PathLike):
        return given if isinstance(given, Mapping) else Path(given)
    fix = 'Give a scenario file, a mapping like {"rounds": rows}, or a DataFrame.'
    raise InputError([Problem(f"A {type(given).__name__} is not a scenario. {fix}")])


def load(source: Path | Mapping[str, Any]) -> Scenario:
    """Load a scenario, passing on what the reader noticed."""
    scenario = catalogue.load(source)
    place = f"{scenario.origin.file}: " if scenario.origin.file else ""
    for note in scenario.origin.notes:
        console.note(f"Note: {place}{note}")
    return scenario


def findings(scenario: Scenario) -> Reported:
    if not (scenario.split_by or scenario.conditions):
        return catalogue.answer(scenario)
    planned = plan("", scenario)
    wholes = {one.name for one in planned.conditions or [planned]}
    tasks: dict[str, Callable[[], Any]] = {
        one.name: partial(abstract if one.name in wholes else in_brief, one)
        for one in planned.with_parts()
        if not one.conditions
    }
    with Workers(__name__) as workers:
        results = dict(zip(tasks, workers.run(list(tasks.values()))))
    if problems := problems_in(results.values()):
        raise InputError(problems)

    def found(one: PlannedReport) -> Any:
        return results[one.name]

    return gather(planned, found, found)


def in_brief(area: PlannedReport) -> Findings:
    return catalogue.answer(area.scenario).in_brief()


def abstract(planned: PlannedReport, prepare: Prepare = engines.prepare) -> Abstract | None:
    """An overview's total, or a lone condition. A total that cannot be fitted stops nothing."""
    if planned.total is None:
        return Abstract.of(catalogue.answer(planned.scenario, prepare=prepare))
    try:
        return Abstract.of(catalogue.answer(planned.total, is_total=True, prepare=prepare))
    except InputError as error:
        console.note(f"Note: the total of all areas is left out. {error}")
        return None


def encoded(scenario: Scenario) -> bytes:
    return encode(history_alone(scenario, findings(scenario)).json())


def problems_in(results: Iterable[object]) -> list[Problem]:
    """The mistakes among these results. Many areas may fail on one key, and the first speaks."""
    by_place = defaultdict(list)
    for result in results:
        for problem in result.problems if isinstance(result, InputError) else ():
            by_place[replace(problem, message="") if problem.key else problem].append(problem)

    def with_count(first: Problem, *rest: Problem) -> Problem:
        others = len(set(rest) - {first})
        more = f" (and {counted(others, 'other area')})" if others else ""
        return replace(first, message=first.message + more)

    return [with_count(*alike) for alike in by_place.values()]
