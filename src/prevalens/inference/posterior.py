"""What an engine hands back: a `Fit`, and its `Posterior` under each prior."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.model import Model

Pair = tuple[Array, Array]
"""Equally weighted joint draws of two prevalences."""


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
