"""From a scenario file to its findings, without loading the report layer."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from os import PathLike
from pathlib import Path
from typing import Any

from prevalens.collection import Collection, collect
from prevalens.disclosure import disclose_areas
from prevalens.findings import Findings, encode
from prevalens.problems import InputError, Problem
from prevalens.publish import console, workers
from prevalens.publish.history import history_alone
from prevalens.questions import catalogue
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import counted
from prevalens.scenario.tables.options import is_frame

MOST_REPORTS = 20_000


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


def areas(scenario: Scenario) -> tuple[Scenario, Mapping[str, Scenario | None]]:
    """The overview's scenario, and one for each value of `split_by` that has enough tests."""
    assert scenario.split_by
    found = disclose_areas(scenario, [scenario.split_by])
    every = found.breakdowns[scenario.split_by]
    if len(every) > MOST_REPORTS:
        raise InputError([scenario.origin.problem(("split_by",), too_many(len(every)))])
    return found.total.model_copy(update={"split_by": scenario.split_by}), every


def too_many(reports: int) -> str:
    return (
        f"This would make {reports:,} reports, and the limit is {MOST_REPORTS:,}. "
        "Split by a column with fewer values, or divide the work between projects."
    )


def findings(scenario: Scenario) -> Findings | Collection:
    if not scenario.split_by:
        return catalogue.answer(scenario)
    scenario, every = areas(scenario)
    shown = {label: area for label, area in every.items() if area}
    results = dict(zip(shown, workers.run([partial(_in_brief, area) for area in shown.values()])))
    if problems := problems_in(results.values()):
        raise InputError(problems)
    found = {label: result for label, result in results.items() if isinstance(result, Findings)}
    return collect(scenario, {label: found.get(label) for label in every})


def _in_brief(area: Scenario) -> Findings:
    return catalogue.answer(area).in_brief()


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
