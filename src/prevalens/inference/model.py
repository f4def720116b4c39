"""What an engine is given, and what it hands back."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Distribution
from prevalens.scenario.data import Population, Row
from prevalens.scenario.tally import Counts, total

K = TypeVar("K")
Pair = tuple[Array, Array]
"""Equally weighted joint draws of two prevalences."""

COLUMN_SCALE, WALK_SCALE = 1.0, 0.5
"""The half-Normal priors on the sd of a column's effects and of a trend's steps, in logits."""


def mean_of(accuracy: float | Distribution) -> float:
    return accuracy.mean if isinstance(accuracy, Distribution) else accuracy


def totals_by(rows: Iterable[Row], key: Callable[[Row], K]) -> dict[K, Counts]:
    """Rows added up for each value of `key`, in order of first appearance."""
    alike = defaultdict(list)
    for row in rows:
        alike[key(row)].append(row)
    return {value: total(found) for value, found in alike.items()}


@dataclass(frozen=True)
class DiagnosticTest:
    """Each accuracy is known exactly, or is a single Beta."""

    sensitivity: float | BetaMixture = 1.0
    specificity: float | BetaMixture = 1.0

    @property
    def is_perfect(self) -> bool:
        return self.sensitivity == 1.0 and self.specificity == 1.0

    @property
    def is_uncertain(self) -> bool:
        return any(isinstance(a, BetaMixture) for a in (self.sensitivity, self.specificity))

    @property
    def span(self) -> tuple[float, float]:
        """The least and the greatest that the chance of a positive result can be."""
        return (
            0.0 if isinstance(self.specificity, BetaMixture) else 1 - self.specificity,
            1.0 if isinstance(self.sensitivity, BetaMixture) else self.sensitivity,
        )

    @property
    def means(self) -> tuple[float, float]:
        """Of sensitivity and specificity."""
        return mean_of(self.sensitivity), mean_of(self.specificity)

    @property
    def chance_of_useless(self) -> float:
        """P(Se + Sp <= 1)."""
        first, second = self.sensitivity, self.specificity
        if not isinstance(first, BetaMixture):
            if not isinstance(second, BetaMixture):
                return float(first + second <= 1)
            return float(second.cdf(1 - first))
        if not isinstance(second, BetaMixture):
            return float(first.cdf(1 - second))
        narrow, wide = sorted((first, second), key=lambda accuracy: accuracy.sd)
        points, weights = narrow.nodes(100)
        return float(weights @ wide.cdf(1 - points))


@dataclass(frozen=True)
class Model:
    """Everything statistical but the prior.

        positive ~ Binomial(tested, Se q + (1 - Sp)(1 - q)),  q = 1 - (1 - theta)^pool_size
        logit theta = mu + walk[round] + sum over columns of effect[column][level]

    Without `steps` there is no walk, and a row's round is ignored.
    """

    rows: tuple[Row, ...] = ()
    test: DiagnosticTest = DiagnosticTest()
    columns: tuple[str, ...] = ()
    """The names of each row's levels. Only those in `clusters` and `adjust_for` are modelled."""
    clusters: tuple[str, ...] = ()
    adjust_for: tuple[str, ...] = ()
    population: Population | None = None
    steps: tuple[float, ...] | None = None
    """Under a trend, sqrt(gap / median gap) between successive rounds; a round may have no rows."""
    daily: bool = False
    """Whether each round of a trend is also a cluster."""

    @property
    def modelled(self) -> tuple[str, ...]:
        return self.clusters + self.adjust_for

    @property
    def is_pooled(self) -> bool:
        return any(row.pool_size > 1 for row in self.rows)

    @property
    def is_flat(self) -> bool:
        """Whether every row has the same prevalence."""
        return not self.modelled and self.steps is None

    def levels_in(self, columns: Sequence[str]) -> Callable[[Row], tuple[str, ...]]:
        """A function that gives a row's levels of these columns."""
        places = [self.columns.index(column) for column in columns]
        return lambda row: tuple([row.levels[place] for place in places])

    @cached_property
    def merged_rows(self) -> list[Row]:
        """Rows with tests, added up over what is not modelled, and with `modelled` levels only.

        They are sorted, so that the order in which rows were written can change nothing.
        """
        levels, has_walk = self.levels_in(self.modelled), self.steps is not None
        sums = totals_by(self.rows, lambda row: (row.round * has_walk, row.pool_size, levels(row)))
        return [
            Row(when, counts.tested, counts.positive, pool_size, cell)
            for (when, pool_size, cell), counts in sorted(sums.items())
            if counts.tested
        ]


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


class Posterior(ABC):
    """A fitted model. Engines work out each part when it is first asked for."""

    @property
    @abstractmethod
    def prevalence(self) -> Distribution:
        """The headline, at the latest round."""

    @abstractmethod
    def positivity(self, pool_size: int = 1, ahead: bool = False) -> Distribution:
        """The chance of a positive result; under a trend, `ahead` is one median gap later."""

    @property
    def accuracy(self) -> Mapping[str, Distribution]:
        """`sensitivity` and `specificity`, where they are uncertain."""
        return {}

    @property
    def history(self) -> Sequence[Distribution]:
        """Under a trend, the smoothed headline at each round."""
        return ()

    @property
    def forecast(self) -> Distribution | None:
        """Under a trend, the headline one median gap ahead."""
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

    def pair(self, column: str | None, first: str | int, second: str | int) -> Pair:
        """Two levels of a modelled column or, with no column, two rounds of a trend by index."""
        raise NotImplementedError

    def row_positivity(self, draws: int) -> Array:
        """With modelled columns, draws of the chance of a positive in each of `merged_rows`."""
        raise NotImplementedError

    def after(
        self, tested: int, positives: Sequence[int], pool_size: int = 1
    ) -> list[Distribution]:
        """For a flat model, the headline after further tests, for each number of positives."""
        raise NotImplementedError

    def joint(self, draws: int) -> Joint:
        """For a flat model with an imperfect test, evenly spread draws of all that is unknown."""
        raise NotImplementedError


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
