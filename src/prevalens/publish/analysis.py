"""From a scenario file to its results document, without loading the report layer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from prevalens.inference.priors import fit_prior
from prevalens.problems import InputError, Key, Problem, Refusal
from prevalens.publish import console, workers
from prevalens.questions import export
from prevalens.questions.analysis import fit_test
from prevalens.questions.answer import answer
from prevalens.questions.splits import gather
from prevalens.scenario import load as loader
from prevalens.scenario.beliefs import Prior
from prevalens.scenario.model import Scenario
from prevalens.scenario.spelling import counted
from prevalens.scenario.split import split

MOST_REPORTS = 20_000


def load(source: Path | Mapping[str, Any]) -> Scenario:
    """Load a scenario, passing on what the reader noticed."""
    scenario = loader.load(source, _impossible_beliefs)
    place = f"{scenario.origin.file}: " if scenario.origin.file else ""
    for note in scenario.origin.notes:
        console.note(f"Note: {place}{note}")
    return scenario


def _impossible_beliefs(scenario: Scenario) -> Iterator[tuple[Key, str]]:
    """Answering would find these too, but one at a time, and only in a file with no other fault."""
    priors: dict[Key, Prior] = {("prior",): scenario.prior}
    priors |= {("alternative_priors", name): p for name, p in scenario.alternative_priors.items()}
    fits: list[Callable[[], object]] = [partial(fit_test, scenario.test_accuracy)]
    fits += [partial(fit_prior, prior, key) for key, prior in priors.items()]
    for fit in fits:
        try:
            fit()
        except Refusal as refusal:
            yield refusal.key, refusal.message


def areas(scenario: Scenario) -> dict[str, Scenario | None]:
    """A scenario for each value of `split_by`, or None where it is withheld."""
    found = split(scenario) if scenario.split_by else {}
    if len(found) > MOST_REPORTS:
        raise InputError([scenario.origin.problem(("split_by",), too_many(len(found)))])
    return found


def too_many(reports: int) -> str:
    return (
        f"This would make {reports:,} reports, and the limit is {MOST_REPORTS:,}. "
        "Split by a column with fewer values, or divide the work between projects."
    )


def document(scenario: Scenario) -> dict[str, Any]:
    if not scenario.split_by:
        return export.document(answer(scenario))
    every = areas(scenario)
    shown = {label: area for label, area in every.items() if area}
    results = dict(zip(shown, workers.run([partial(document, area) for area in shown.values()])))
    if problems := problems_in(results.values()):
        raise InputError(problems)
    documents = {label: result for label, result in results.items() if isinstance(result, dict)}
    return gather(scenario, {label: documents.get(label) for label in every})


def encoded(scenario: Scenario) -> bytes:
    return export.encode(document(scenario))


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
