"""What an engine is given."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from prevalens.inference.description import ModelDescription
from prevalens.inference.distribution import Indices
from prevalens.inference.likelihood import Likelihood, merge_rows
from prevalens.inference.observation import DiagnosticTest, Observation
from prevalens.inference.survey.design import SurveyDesign
from prevalens.inference.terms.base import Term
from prevalens.inference.terms.trend import TrendTerm
from prevalens.inference.timeline import Timeline
from prevalens.scenario.data import Levels, Population, Row


@dataclass(frozen=True)
class Model:
    """Everything statistical but the prior.

    A row's logit prevalence is an intercept plus its effect from each term, and the observation
    turns that into the likelihood of its results.
    """

    rows: tuple[Row, ...] = ()
    observation: Observation = DiagnosticTest()
    terms: tuple[Term, ...] = ()
    columns: tuple[str, ...] = ()
    """The names of each row's levels. Only those that a term reads are modelled."""
    population: Population | None = None
    design: SurveyDesign | None = None
    """With one, the headline rests on its effective counts, and group terms play no part in it."""

    @cached_property
    def features(self) -> frozenset[str]:
        """The observation's and each term's kind: what engines and questions are matched to."""
        kinds = {term.kind for term in self.terms} | ({"survey"} if self.design else set())
        return self.observation.features(self.rows) | kinds

    @property
    def description(self) -> ModelDescription:
        terms = tuple(term.description for term in self.terms)
        return ModelDescription(terms, self.observation.description, tuple(sorted(self.features)))

    @cached_property
    def likelihood(self) -> Likelihood:
        """Of `merged_rows`."""
        return self.observation.likelihood(self.merged_rows)

    @property
    def test(self) -> DiagnosticTest:
        return self.observation.test

    @property
    def is_pooled(self) -> bool:
        return "pools" in self.features

    @property
    def is_flat(self) -> bool:
        """Whether every row has the same prevalence."""
        return not (self.terms or self.design)

    @property
    def is_temporal(self) -> bool:
        """Whether rounds differ. If not, a row's round is ignored."""
        return any(term.is_temporal for term in self.terms)

    @property
    def timeline(self) -> Timeline | None:
        return next((term.timeline for term in self.terms if isinstance(term, TrendTerm)), None)

    @cached_property
    def modelled(self) -> tuple[str, ...]:
        of_terms = [column for term in self.terms for column in term.columns]
        read = dict.fromkeys([*of_terms, *self.observation.columns])
        return tuple(column for column in read if column in self.columns)

    @property
    def clusters(self) -> tuple[str, ...]:
        return tuple(term.columns[0] for term in self.terms if term.kind == "clusters")

    @property
    def adjust_for(self) -> tuple[str, ...]:
        return tuple(term.columns[0] for term in self.terms if term.kind == "adjust_for")

    @cached_property
    def merged_rows(self) -> list[Row]:
        """Rows with tests, added up over what is not modelled, and with `modelled` levels only."""
        return merge_rows(self.rows, self.levels_in(self.modelled), self.is_temporal)

    @property
    def row_rounds(self) -> Indices:
        """Each merged row's round."""
        return np.array([row.round for row in self.merged_rows], np.intp)

    def row_levels(self, columns: Sequence[str]) -> list[Levels]:
        """Each merged row's levels of these columns."""
        pick = _picker(self.modelled, columns)
        return [pick(row.levels) for row in self.merged_rows]

    def levels_in(self, columns: Sequence[str]) -> Callable[[Row], Levels]:
        """A function that gives the levels of these columns in one of `rows`."""
        pick = _picker(self.columns, columns)
        return lambda row: pick(row.levels)

    def is_listed(self, columns: Sequence[str]) -> bool:
        """Whether the population table has all these columns."""
        return self.population is not None and set(columns) <= set(self.population.columns)

    def sizes(self, columns: Sequence[str]) -> dict[Levels, float]:
        """The population table added up to these columns; empty if it lacks one."""
        sizes: dict[Levels, float] = defaultdict(float)
        if self.population and self.is_listed(columns):
            pick = _picker(self.population.columns, columns)
            for cell in self.population.cells:
                sizes[pick(cell.levels)] += cell.size
        return dict(sizes)

    def known_levels(self, columns: Sequence[str]) -> list[Levels]:
        """Their combinations, as the rows and then the population table first give them."""
        return list(dict.fromkeys([*map(self.levels_in(columns), self.rows), *self.sizes(columns)]))


def _picker(names: Sequence[str], wanted: Sequence[str]) -> Callable[[Levels], Levels]:
    places = [names.index(name) for name in wanted]
    return lambda levels: tuple([levels[place] for place in places])
