"""How many clusters would a new survey need, for each size of cluster?"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil, sqrt

from scipy.special import ndtri

from prevalens.findings import Finding, Json, Urgency, attributes, present
from prevalens.inference.distribution import Distribution
from prevalens.inference.survey.planning import MOST_CLUSTERS, Outcomes, SimulatedSurveys
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis
from prevalens.questions.one_cluster import fitted_correlation
from prevalens.questions.question import Question
from prevalens.questions.sample_size import SAMPLE_SIZE, SampleSize

_CURVE = (0.4, 0.55, 0.7, 0.85, 1, 1.2, 1.4, 1.6)


@dataclass(frozen=True)
class PlannedDesign:
    cluster_size: int
    design_effect: float
    textbook_tests: int | None
    """None where the prevalence planned for is the threshold itself."""
    textbook_clusters: int | None
    textbook_chance: float | None
    """Of reaching the goal with the textbook's clusters, if they are few enough to simulate."""
    clusters: int | None
    """None if `MOST_CLUSTERS` are not enough."""
    chance: float
    """With `clusters`, or else with `MOST_CLUSTERS`."""
    curve: tuple[tuple[int, float], ...]
    """The chance with other numbers of clusters."""

    def json(self) -> Json:
        textbook = "textbook_tests", "textbook_clusters", "textbook_chance"
        return attributes(self, "cluster_size", "design_effect", *textbook, "clusters", "chance")


@dataclass(frozen=True)
class SurveyPlan(Finding):
    asked: SampleSize
    expected: float
    correlation: float
    designs: tuple[PlannedDesign, ...]

    @property
    def is_reachable(self) -> bool:
        return any(design.clusters for design in self.designs)

    @property
    def urgency(self) -> Urgency:
        return Urgency.ACTION if self.is_reachable else Urgency.UNSETTLED

    def json(self) -> Json:
        found = present(
            expected=self.expected,
            correlation=self.correlation,
            reachable=self.is_reachable,
            designs=[design.json() for design in self.designs],
        )
        return {"sample_size": found}


def answer(analysis: Analysis) -> Iterator[SurveyPlan]:
    asked = SAMPLE_SIZE.of(analysis.scenario)
    if not (asked and asked.cluster_size):
        return
    fitted = analysis.posterior.prevalence
    expected = asked.expected or analysis.quoter.estimate(fitted).quoted or fitted.mean
    correlation = _correlation(analysis, asked)
    designs = (
        _design(analysis, asked, size, correlation, expected, asked.expected or fitted)
        for size in sorted(set(asked.cluster_size))
    )
    yield SurveyPlan(asked, expected, correlation, tuple(designs))


def _correlation(analysis: Analysis, asked: SampleSize) -> float:
    if asked.correlation is not None or max(asked.cluster_size) == 1:
        return asked.correlation or 0.0
    if (fitted := fitted_correlation(analysis)) is not None:
        return fitted
    raise Refusal(
        ("sample_size",),
        "These results do not show how alike a cluster's members are. Add a figure from a similar "
        'survey, such as "correlation: 0.05".',
    )


def _design(
    analysis: Analysis,
    asked: SampleSize,
    size: int,
    correlation: float,
    expected: float,
    truth: float | Distribution,
) -> PlannedDesign:
    interval, effect = analysis.scenario.interval, 1 + (size - 1) * correlation

    def chance(outcomes: Outcomes) -> float:
        if asked.threshold:
            return outcomes.settled(asked.threshold, asked.certainty)
        return outcomes.within(asked.margin or 0, interval)

    surveys = SimulatedSurveys(truth, analysis.test, size, correlation, asked.non_response)
    clusters = surveys.fewest(lambda outcomes: chance(outcomes) >= asked.chance)
    simple = _simple_tests(asked, expected, interval)
    tests = ceil(simple * effect / (1 - asked.non_response) - 1e-9) if simple else None
    textbook = ceil(tests / size) if tests else None
    is_simulated = textbook and 1 < textbook <= MOST_CLUSTERS
    counts = {ceil(clusters * share) for share in _CURVE} if clusters and analysis.for_page else ()
    return PlannedDesign(
        cluster_size=size,
        design_effect=effect,
        textbook_tests=tests,
        textbook_clusters=textbook,
        textbook_chance=chance(surveys.outcomes(textbook)) if textbook and is_simulated else None,
        clusters=clusters,
        chance=chance(surveys.outcomes(clusters or MOST_CLUSTERS)),
        curve=tuple((count, chance(surveys.outcomes(count))) for count in sorted(counts)),
    )


def _simple_tests(asked: SampleSize, p: float, interval: float) -> float | None:
    """The textbook size of a simple random sample, by the Normal approximation."""
    spread, level = sqrt(p * (1 - p)), asked.threshold or 0
    if asked.margin:
        return (ndtri((1 + interval) / 2) * spread / asked.margin) ** 2
    reach = ndtri(asked.certainty) * sqrt(level * (1 - level)) + ndtri(asked.chance) * spread
    return (reach / (p - level)) ** 2 if p != level else None


QUESTION = Question(answer)
