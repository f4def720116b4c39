"""The table that survey reports print: each level of a column, from its own rows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from prevalens.findings import Finding, Json, present
from prevalens.inference.distribution import Distribution
from prevalens.inference.model import Model
from prevalens.inference.survey.design import SurveyDesign, effective_row, with_tests
from prevalens.inference.survey.effective import (
    DesignBased,
    Imprecision,
    design_based,
    imprecision,
    rests_on_assumption,
)
from prevalens.inference.survey.linearisation import Share
from prevalens.questions.analysis import Analysis
from prevalens.questions.groups import Group, population_shares
from prevalens.questions.question import Question
from prevalens.questions.survey import design_json
from prevalens.questions.threshold_options import THRESHOLDS
from prevalens.questions.thresholds import threshold
from prevalens.scenario.data import Rows
from prevalens.scenario.tally import Counts, by_level, total


@dataclass(frozen=True)
class Domain(Group):
    figures: DesignBased | None
    imprecision: Imprecision | None
    is_assumed: bool
    """Whether its range rests on an assumed correlation."""
    can_be_ranked: bool

    def json(self) -> Json:
        flag = self.imprecision and str(self.imprecision)
        return super().json() | design_json(self.figures) | present(imprecise=flag)


@dataclass(frozen=True)
class Domains(Finding):
    """Under `separate` or `trend`, in the latest round."""

    name: str
    groups: Sequence[Domain]
    withheld: Mapping[str, Counts]
    order: Sequence[str]
    """Of all the levels, withheld or not."""

    def json(self) -> Json:
        found = {name: {"name": name, **counts.json()} for name, counts in self.withheld.items()}
        found |= {group.name: group.json() for group in self.groups}
        return {"groups": {self.name: [found[name] for name in self.order]}}


def answer(analysis: Analysis) -> Iterator[Domains]:
    rows = with_tests(analysis.headline_rows)
    if rows and not total(rows).is_range:
        yield from (_column(analysis, name, rows) for name in analysis.domain_columns)


def _column(analysis: Analysis, name: str, rows: Rows) -> Domains:
    data = analysis.scenario.data
    place = data.columns.index(name)
    levels = by_level(rows, place)
    shown = analysis.printable.shown.groups[name] if analysis.printable.shown else {}
    hidden = {level: counts for level, counts in shown.items() if counts.is_range}
    order = data.in_order(name, levels)
    sample, labels = analysis.sampling.sample, np.array([row.levels[place] for row in rows], object)
    tested, sizes = total(rows).tested, population_shares(analysis.fit.model, name)
    domains = []
    for level in (level for level in order if level not in hidden):
        own, share = levels[level], sample.share(labels == level) if sample else None
        prevalence = _prevalence(analysis, name, level, own, share)
        counts, estimate = total(own), analysis.quoter.estimate(prevalence, own)
        restraint = analysis.quoter.restraint(own)
        domains.append(
            Domain(
                name=level,
                counts=counts,
                prevalence=analysis.quoter.with_share(estimate, share),
                thresholds=[
                    threshold(prevalence, one, restraint)
                    for one in THRESHOLDS.of(analysis.scenario)
                ],
                sample_share=counts.tested / tested,
                population_share=sizes.get(level),
                figures=design_based(share, analysis.scenario.interval) if share else None,
                imprecision=imprecision(share or _as_simple(own)),
                is_assumed=bool(share and rests_on_assumption(share)),
                can_be_ranked=not restraint.is_few,
            )
        )
    return Domains(name, domains, hidden, order)


def _prevalence(
    analysis: Analysis, name: str, level: str, rows: Rows, share: Share | None
) -> Distribution:
    if share:
        return analysis.fits.posterior(Model((effective_row(share),), analysis.test)).prevalence
    model = analysis.specification.model(rows)
    if name in model.modelled:
        return analysis.hierarchical.groups[name][level]
    terms = tuple(term for term in model.terms if not term.is_temporal)
    return analysis.fits.posterior(replace(model, terms=terms, design=None)).prevalence


def _as_simple(rows: Rows) -> Share:
    share = SurveyDesign().sample([row._replace(weights=None) for row in rows]).share()
    assert share
    return share


QUESTION = Question(answer)
