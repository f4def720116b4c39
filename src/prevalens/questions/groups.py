"""The estimate for each level of a modelled column."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from prevalens.findings import Finding, Json, present
from prevalens.inference.model import totals_by
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate, Summary, summarise
from prevalens.questions.question import Question
from prevalens.questions.thresholds import THRESHOLDS, ThresholdAnswer, threshold
from prevalens.scenario.tally import Counts, total

FEW_CLUSTERS = 8
"""With fewer, their spread comes as much from its prior as from the data."""


@dataclass(frozen=True)
class Group:
    name: str
    counts: Counts
    prevalence: Estimate
    thresholds: Sequence[ThresholdAnswer]
    sample_share: float
    population_share: float | None

    def json(self) -> Json:
        return present(
            name=self.name,
            **self.counts.json(),
            prevalence=self.prevalence.json(),
            thresholds=[one.json() for one in self.thresholds],
        )


@dataclass(frozen=True)
class Clustering:
    correlation: Summary
    design_effect: float
    unsampled: Estimate
    too_few: bool
    is_sample: bool
    """Whether the clusters stand for a wider area, the population table not listing them."""

    def json(self) -> Json:
        return {
            "correlation": self.correlation.json(),
            "design_effect": self.design_effect,
            "unsampled": self.unsampled.json(),
        }


@dataclass(frozen=True)
class Grouping(Finding):
    """`clustering` is None for an `adjust_for` column."""

    name: str
    groups: Sequence[Group]
    withheld: Mapping[str, Counts]
    """Levels whose counts are ranges. An estimate, made from the true count, would give it back."""
    clustering: Clustering | None

    def json(self) -> Json:
        shown = [group.json() for group in self.groups]
        hidden = [{"name": name, **counts.json()} for name, counts in self.withheld.items()]
        clusters = self.clustering and {self.name: self.clustering.json()}
        return present(groups={self.name: shown + hidden}, clusters=clusters)


def answer(analysis: Analysis) -> Iterator[Grouping]:
    return (_column(analysis, name) for name in analysis.fit.model.modelled)


def _column(analysis: Analysis, name: str) -> Grouping:
    scenario, model = analysis.scenario, analysis.fit.model
    place = model.columns.index(name) if model.rows else 0
    counts = totals_by(model.rows, lambda row: row.levels[place])
    tested = max(total(model.rows).tested, 1)
    sizes: dict[str, float] = defaultdict(float)
    if model.population and name in model.population.columns:
        at = model.population.columns.index(name)
        for levels, size in model.population.cells:
            sizes[levels[at]] += size
    everyone = sum(sizes.values())

    shown = analysis.shown.groups[name] if analysis.shown else counts
    hidden = {level: own for level, own in sorted(shown.items()) if own.is_range}
    estimates = analysis.posterior.groups[name]
    groups = [
        Group(
            level,
            shown.get(level, Counts()),
            analysis.estimate(estimates[level]),
            [threshold(estimates[level], asked) for asked in THRESHOLDS.of(scenario)],
            counts.get(level, Counts()).tested / tested,
            sizes[level] / everyone if everyone else None,
        )
        for level in scenario.data.in_order(name, estimates)
        if level not in hidden
    ]
    clustering = (
        _clustering(analysis, name, counts, not everyone) if name in model.clusters else None
    )
    return Grouping(name, groups, hidden, clustering)


def _clustering(
    analysis: Analysis, name: str, counts: dict[str, Counts], is_sample: bool
) -> Clustering:
    spread = analysis.posterior.spreads[name]
    correlation = summarise(spread.correlation, analysis.scenario.interval)
    # Kish's design effect, with the cluster size that the average test belongs to.
    size = sum(one.tested**2 for one in counts.values()) / max(total(counts.values()).tested, 1)
    return Clustering(
        correlation,
        1 + max(size - 1, 0) * correlation.median,
        analysis.estimate(spread.unsampled),
        too_few=sum(one.tested > 0 for one in counts.values()) < FEW_CLUSTERS,
        is_sample=is_sample,
    )


QUESTION = Question(answer)
