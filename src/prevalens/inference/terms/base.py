"""What every term is: effects = basis @ u, with coefficients u ~ Normal(0, s) and a prior on s."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Protocol

import numpy as np

from prevalens.inference.description import TermDescription
from prevalens.inference.distribution import Array, Floats, Indices
from prevalens.inference.likelihood import Likelihood
from prevalens.inference.terms.scale_priors import HalfNormal, ScalePrior
from prevalens.scenario.data import Levels


class ModelFrame(Protocol):
    """What a term may know of the data. `Model` provides it."""

    @property
    def likelihood(self) -> Likelihood: ...

    @property
    def row_rounds(self) -> Indices: ...

    def row_levels(self, columns: Sequence[str]) -> list[Levels]: ...

    def known_levels(self, columns: Sequence[str]) -> list[Levels]: ...

    def is_listed(self, columns: Sequence[str]) -> bool: ...


@dataclass(frozen=True)
class TermDesign:
    """A term's design columns, and its part in the headline. A position of -1 means no effect."""

    labels: tuple[Hashable, ...]
    """(effects,)"""
    of_row: Indices
    """(rows,) The position of each merged row's effect."""
    basis: Array | None = None
    """(effects, coefficients) None where each effect is its own coefficient."""
    of_round: Indices | None = None
    """(rounds,) The position of the effect in each round, those to be forecast included."""
    is_averaged: bool = False
    """Whether the headline averages over Normal(0, s), the effects being a sample of many."""

    @property
    def coefficients(self) -> int:
        return len(self.labels) if self.basis is None else self.basis.shape[1]

    def positions(self, labels: Sequence[Hashable]) -> Indices:
        return positions(self.labels, labels)


class Term(ABC):
    """One part of logit prevalence. Each kind is a frozen dataclass."""

    is_temporal: ClassVar[bool] = False
    """Whether it tells rounds apart."""
    in_level: ClassVar[bool] = True
    """Whether it is part of a trend's level, which is the headline of daily rounds."""

    @property
    @abstractmethod
    def description(self) -> TermDescription: ...

    @abstractmethod
    def design(self, frame: ModelFrame) -> TermDesign: ...

    @property
    def scale_prior(self) -> ScalePrior:
        return HalfNormal(1.0)

    @property
    def kind(self) -> str:
        return self.description.kind

    @property
    def columns(self) -> tuple[str, ...]:
        """The columns of the data that it reads."""
        return self.description.columns

    @property
    def key(self) -> str:
        """The scenario key that a refusal points to."""
        return "over_time" if self.is_temporal else self.kind

    def simulate(self, design: TermDesign, scale: Array, rng: np.random.Generator) -> Floats:
        """Effects (effects, draws) from the prior, given the scale (draws,)."""
        coefficients = rng.standard_normal((design.coefficients, len(scale)), np.float32)
        coefficients *= scale
        return coefficients if design.basis is None else design.basis @ coefficients


def positions(labels: Sequence[Hashable], wanted: Sequence[Hashable]) -> Indices:
    position = {label: i for i, label in enumerate(labels)}
    return np.array([position[label] for label in wanted], np.intp)
