"""Priors on a term's scale s, the sd of its coefficients in logits."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from prevalens.inference.distribution import Array, Floats


@dataclass(frozen=True)
class ScalePrior(ABC):
    """Densities are of the ratio s / `scale`, and keep the precision that they are given."""

    scale: float

    @abstractmethod
    def log_density(self, ratio: Floats) -> Floats:
        """Up to a constant."""

    @abstractmethod
    def slope(self, ratio: Floats) -> Floats:
        """The derivative of `log_density`."""

    @abstractmethod
    def draw(self, count: int, rng: np.random.Generator) -> Array:
        """Draws of s itself."""

    @property
    @abstractmethod
    def formula(self) -> str: ...


class HalfNormal(ScalePrior):
    def log_density(self, ratio: Floats) -> Floats:
        return -ratio * ratio / 2

    def slope(self, ratio: Floats) -> Floats:
        return -ratio

    def draw(self, count: int, rng: np.random.Generator) -> Array:
        return np.abs(rng.standard_normal(count)) * self.scale

    @property
    def formula(self) -> str:
        return rf"\mathrm{{HalfNormal}}({self.scale:g})"
