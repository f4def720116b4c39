"""Priors on a term's scale s, the sd of its coefficients in logits."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from scipy.special import log_ndtr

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


class ScoredPrior(ScalePrior):
    """One that can be read off a standard Normal score, as the state-space engine needs."""

    @abstractmethod
    def at(self, score: Array) -> Array: ...

    def draw(self, count: int, rng: np.random.Generator) -> Array:
        return self.at(rng.standard_normal(count))


class Exponential(ScoredPrior):
    """`scale` is the mean. It shrinks towards having no such term (Simpson et al. 2017)."""

    def at(self, score: Array) -> Array:
        return np.asarray(-self.scale * log_ndtr(-score))

    def log_density(self, ratio: Floats) -> Floats:
        return -ratio

    def slope(self, ratio: Floats) -> Floats:
        return -np.ones_like(ratio)

    @property
    def formula(self) -> str:
        return rf"\mathrm{{Exponential}}(1 / {self.scale:g})"


@dataclass(frozen=True)
class LogNormal(ScoredPrior):
    """`scale` is the median, and `spread` the sd of the log. It keeps s away from zero."""

    spread: float

    def at(self, score: Array) -> Array:
        return self.scale * np.exp(self.spread * score)

    def log_density(self, ratio: Floats) -> Floats:
        logs = np.log(ratio)
        return -logs - (logs / self.spread) ** 2 / 2

    def slope(self, ratio: Floats) -> Floats:
        return -(1 + np.log(ratio) / self.spread**2) / ratio

    @property
    def formula(self) -> str:
        return rf"\mathrm{{LogNormal}}(\log {self.scale:g}, {self.spread:g})"


class HalfStudent(ScalePrior):
    """Four degrees of freedom: like the half-Normal, but open to a far larger s (Gelman 2006)."""

    def log_density(self, ratio: Floats) -> Floats:
        return -2.5 * np.log1p(ratio * ratio / 4)

    def slope(self, ratio: Floats) -> Floats:
        return -5 * ratio / (4 + ratio * ratio)

    def draw(self, count: int, rng: np.random.Generator) -> Array:
        return np.abs(rng.standard_t(4, count)) * self.scale

    @property
    def formula(self) -> str:
        return rf"\mathrm{{HalfStudent}}_4({self.scale:g})"
