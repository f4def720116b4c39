"""What an engine is given, and what it hands back."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.description import ModelDescription
from prevalens.inference.distribution import Array, Distribution, Indices
from prevalens.inference.likelihood import Likelihood, merge_rows
from prevalens.inference.observation import DiagnosticTest as DiagnosticTest
from prevalens.inference.observation import Observation
from prevalens.inference.observation import mean_of as mean_of
from prevalens.inference.survey.design import SurveyDesign
from prevalens.inference.terms.base import Levels, Term
from prevalens.inference.terms.trend import TrendTerm
from prevalens.inference.timeline import Timeline
from prevalens.scenario.data import Population, Row
from prevalens.scenario.tally import Counts, total

K = TypeVar("K")
Pair = tuple[Array, Array]
"""Equally weighted joint draws of two prevalences."""


def totals_by(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, Counts]:
    """Rows added up for each value of `key`, in order of first appearance."""
    alike = defaultdict(list)
    for row in rows:
        alike[key(row)].append(row)
    return {value: total(found) for value, found in alike.items()}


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


@dataclass(frozen=True)
class Diagnostics:
    """How far a sampler's draws can be trusted."""

    draws: int
    effective_draws: float
    r_hat: float
    divergences: int
    precise: bool


@dataclass(frozen=True)
class Spread:
    """How much the levels of a `clusters` column differ."""

    correlation: Distribution
    """The intra-cluster correlation of true status, on the proportion scale."""
    unsampled: Distribution
    """Prevalence in a cluster that has not been sampled."""


@dataclass(frozen=True)
class Joint:
    """Weighted joint draws of prevalence and the test's accuracy."""

    prevalence: Array
    sensitivity: Array
    specificity: Array
    weights: Array
    by_row: Array | None = None
    """(merged rows, draws) Each row's own prevalence, where that is not the headline."""
    infected: Array | None = None
    """How many of those tested are, if the engine draws that too."""


@dataclass(frozen=True)
class PatternFit:
    """How well several tests' combinations of results fit the model."""

    p_value: float
    spare: float
    """The degrees of freedom that are left to test it."""
    pairs: tuple[tuple[int, int], ...]
    """Of tests, first those whose agreement most exceeds what the model expects."""


class Posterior(ABC):
    """A fitted model. Engines work out each part when it is first asked for."""

    @property
    @abstractmethod
    def prevalence(self) -> Distribution:
        """The headline, at the latest round."""

    @abstractmethod
    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        """The chance of a positive result; under a trend, `ahead` is in the next round."""

    @property
    def accuracy(self) -> Mapping[str, Distribution]:
        """`sensitivity` and `specificity`, where they are uncertain."""
        return {}

    @property
    def history(self) -> Sequence[Distribution]:
        """Under a trend, the smoothed headline at each round."""
        return ()

    def prevalence_at(self, index: int) -> Distribution:
        """A trend's headline at one round. Rounds past the latest are forecasts."""
        raise NotImplementedError

    def positivity_at(self, index: int, pool_size: int = 1) -> Distribution:
        """The chance of a positive result in one round of a trend, with all its departures."""
        raise NotImplementedError

    def levels(self, first: int, second: int) -> Pair:
        """A trend's level at two rounds."""
        raise NotImplementedError

    def left_out(self, pool_size: int = 1) -> Distribution | None:
        """Roughly `positivity_at` the latest round, had it no results; None without a refit."""
        return None

    @property
    def groups(self) -> Mapping[str, Mapping[str, Distribution]]:
        """Each modelled column's levels, sampled or only listed, at the latest round."""
        return {}

    @property
    def spreads(self) -> Mapping[str, Spread]:
        return {}

    @property
    def diagnostics(self) -> Diagnostics | None:
        return None

    @property
    def pattern_fit(self) -> PatternFit | None:
        return None

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        """Two levels of a modelled column or, with no column, two rounds of a trend by index."""
        raise NotImplementedError

    def row_positivity(self, draws: int) -> Array:
        """With modelled columns, draws of the chance of a positive in each of `merged_rows`."""
        raise NotImplementedError

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        """The headline after further tests (a trend's next round), for each number of positives."""
        raise NotImplementedError

    def futures(self, tested: int) -> tuple[Array, Array] | None:
        """In place of `after`, where further tests show more than a number of positives.

        The headline's centre and sd in equally likely futures, in Normal scores of it now.
        """
        return None

    def joint(self, draws: int) -> Joint | None:
        """At most this many draws of all that is unknown, if the engine keeps them together."""
        return None


class Fit(ABC):
    """A model's likelihood, prepared once and then combined with any number of priors."""

    is_quick: bool = True
    """Whether a prior costs so little that sliders and the tipping map can try hundreds."""

    def __init__(self, model: Model) -> None:
        self.model = model

    @abstractmethod
    def posterior(self, prior: BetaMixture) -> Posterior: ...

    @abstractmethod
    def prior_tail(self, prior: BetaMixture) -> float:
        """The prior predictive's smaller tail at the total positives (a trend's first round)."""

    @classmethod
    def shared_pair(cls, first: Model, second: Model, prior: BetaMixture) -> Pair:
        """The headlines of two sides with their own rows, but one uncertain test."""
        raise NotImplementedError
