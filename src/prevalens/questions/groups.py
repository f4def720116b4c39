"""The estimate for each level of a modelled column."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from prevalens.findings import Finding, Json, present
from prevalens.inference.model import Model
from prevalens.inference.survey.design import FEW_CLUSTERS
from prevalens.questions.analysis import Analysis
from prevalens.questions.estimate import Estimate, Summary, summarise
from prevalens.questions.question import Question
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.questions.thresholds import ThresholdAnswer, threshold
from prevalens.scenario.tally import Counts, total, totals_by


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


@dataclass(frozen=True)
class UnfittedGroups(Finding):
    """Columns whose levels have no estimates, in a survey whose headline does not need them."""

    columns: Sequence[str]

    def json(self) -> Json:
        return {"unconverged_groups": list(self.columns)}


def answer(analysis: Analysis) -> Iterator[Grouping | UnfittedGroups]:
    columns = [name for name in analysis.fit.model.modelled if name not in analysis.domain_columns]
    if analysis.has_group_effects:
        yield from (_column(analysis, name) for name in columns)
    elif columns:
        yield UnfittedGroups(columns)


def population_shares(model: Model, name: str) -> dict[str, float]:
    """By level; empty unless the population table has the column."""
    sizes = model.sizes([name])
    everyone = sum(sizes.values())
    return {level: size / everyone for (level,), size in sizes.items()}


def _column(analysis: Analysis, name: str) -> Grouping:
    scenario, model = analysis.scenario, analysis.fit.model
    place = model.columns.index(name) if model.rows else 0
    counts = totals_by(model.rows, lambda row: row.levels[place])
    tested = max(total(model.rows).tested, 1)
    shares = population_shares(model, name)

    shown = analysis.printable.shown.groups[name] if analysis.printable.shown else counts
    hidden = {level: own for level, own in sorted(shown.items()) if own.is_range}
    estimates = analysis.hierarchical.groups[name]
    restraint = analysis.quoter.restraint()
    groups = [
        Group(
            level,
            shown.get(level, Counts()),
            analysis.quoter.estimate(estimates[level]),
            [threshold(estimates[level], asked, restraint) for asked in THRESHOLDS.of(scenario)],
            counts.get(level, Counts()).tested / tested,
            shares.get(level, 0.0) if shares else None,
        )
        for level in scenario.data.in_order(name, estimates)
        if level not in hidden
    ]
    clustering = _clustering(analysis, name, counts, not shares) if name in model.clusters else None
    return Grouping(name, groups, hidden, clustering)


def _clustering(
    analysis: Analysis, name: str, counts: dict[str, Counts], is_sample: bool
) -> Clustering:
    spread = analysis.hierarchical.spreads[name]
    correlation = summarise(spread.correlation, analysis.scenario.interval)
    # Kish's design effect, with the cluster size that the average test belongs to.
    size = sum(one.tested**2 for one in counts.values()) / max(total(counts.values()).tested, 1)
    effect, design, share = (
        1 + max(size - 1, 0) * correlation.median,
        analysis.sampling.design,
        analysis.sampling.share,
    )
    if (
        design
        and share
        and share.variance
        and design.cluster == analysis.fit.model.columns.index(name)
    ):
        effect = share.design_effect
    return Clustering(
        correlation,
        effect,
        analysis.quoter.estimate(spread.unsampled),
        too_few=sum(one.tested > 0 for one in counts.values()) < FEW_CLUSTERS,
        is_sample=is_sample,
    )


QUESTION = Question(answer)
