"""Hamiltonian Monte Carlo (Neal 2011) for many chains at once, tuned from what they share."""

from math import ceil, exp, sqrt
from typing import Protocol

import numpy as np

from prevalens.inference.distribution import Array, Floats
from prevalens.inference.quasi_random import GOLDEN

_DIVERGENT = 1000.0


class Metric:
    """A root of the target's covariance: dense for the first coordinates, diagonal for the rest."""

    def __init__(self, covariance: Array, variance: Array) -> None:
        self.size = len(covariance)
        sd = np.sqrt(np.abs(covariance.diagonal()))[:, None]
        self.root = (sd * _power(covariance / sd / sd.T, 0.5)).astype(np.float32)
        self.sd = np.sqrt(variance).astype(np.float32)[:, None]

    @classmethod
    def learn(cls, points: Floats, gradients: Floats, size: int) -> "Metric":
        """The geometric mean of the points' covariance and the gradients' inverse covariance.

        For a Normal target it is exact from few draws (Seyboldt, Carlson and Carpenter's nutpie).
        """
        variance = np.sqrt((points.var(1, float) + 1e-30) / (gradients.var(1, float) + 1e-30))
        sd = np.sqrt(variance[:size, None])
        share = size / (points.shape[1] / 4 + size) / 4
        spread, stiffness = (
            (1 - share) * covariance + share * np.diag(covariance.diagonal() + 1e-12)
            for covariance in map(_covariance, (points[:size] / sd, gradients[:size] * sd))
        )
        root, inverse_root = _power(stiffness, 0.5), _power(stiffness, -0.5)
        mean = inverse_root @ _power(root @ spread @ root, 0.5) @ inverse_root
        return cls(sd * mean * sd.T, variance[size:])

    def colour(self, vectors: Floats, transposed: bool = False) -> Floats:
        """Multiply by the root, for a momentum, or by its transpose, for a gradient."""
        out, root = np.empty_like(vectors), self.root.T if transposed else self.root
        np.matmul(root, vectors[: self.size], out=out[: self.size])
        np.multiply(self.sd, vectors[self.size :], out=out[self.size :])
        return out

    def widest(self, points: Floats) -> float:
        """The largest sd once whitened, less what sampling noise adds to a largest eigenvalue."""
        covariance = _covariance(np.linalg.solve(self.root.astype(float), points[: self.size]))
        noise = 1 + sqrt(self.size / points.shape[1])
        return max(sqrt(np.linalg.eigvalsh(covariance)[-1]) / noise, 1.0)


class Density(Protocol):
    """Each method takes a column of coordinates for every chain."""

    start: Array
    metric: Metric

    def log_density(self, x: Floats) -> Floats: ...

    def gradient(self, x: Floats) -> Floats: ...

    def is_allowed(self, x: Floats) -> Floats: ...


class Chains:
    """Chains that share a metric and a number of leapfrogs, and so move as one array."""

    def __init__(self, density: Density, count: int, rng: np.random.Generator) -> None:
        self.density, self.rng, self.metric = density, rng, density.metric
        self.step, self.reach, self.phase = 0.5 * len(density.start) ** -0.125, 1.5, 0.0
        self.most_leapfrogs = 32
        self.divergences = 0
        start = density.start.astype(np.float32)[:, None]
        noise = rng.standard_normal((len(start), count), np.float32)
        x = start + self.metric.colour(noise)
        self.x = np.where(density.is_allowed(x) & np.isfinite(density.log_density(x)), x, start)
        self.log_density, self.gradient = density.log_density(self.x), density.gradient(self.x)

    def warm_up(self, windows: tuple[int, ...], acceptance: float) -> None:
        """Tune the step in every window, and the metric after each but the last."""
        for number, length in enumerate(windows, 1):
            points, gradients, steps = [], [], []
            movement = np.zeros(len(self.log_density))
            for i in range(length):
                chance = self.advance()
                movement += chance
                miss = (chance.mean() - acceptance) / sqrt(1 - acceptance)
                self.step *= exp(max(miss / sqrt(1 + i / 2), -0.7))
                points.append(self.x)
                gradients.append(self.gradient)
                steps.append(self.step)
            self._rescue(movement < 0.1 * movement.mean())
            if number == len(windows):
                self.step = float(np.exp(np.log(steps[length // 3 :]).mean()))
            else:
                moving = np.tile(movement >= 0.1 * movement.mean(), length - length // 4)
                seen, felt = (np.hstack(a[length // 4 :])[:, moving] for a in (points, gradients))
                self.metric = Metric.learn(seen, felt, self.metric.size)
                self.reach = 1.5 * self.metric.widest(seen)
        self.divergences = 0

    def draw(self, length: int, thin: int) -> Floats:
        """Draws indexed by chain, iteration and coordinate."""
        draws = np.empty((len(self.log_density), length, len(self.x)), np.float32)
        for i in range(length):
            for _ in range(thin):
                self.advance()
            draws[:, i] = self.x.T
        return draws

    def advance(self) -> Array:
        """One trajectory for each chain. Returns the chances of accepting them."""
        rng, metric, chains = self.rng, self.metric, len(self.log_density)
        self.phase = (self.phase + GOLDEN) % 1
        leapfrogs = min(
            ceil((0.6 + 0.8 * self.phase) * self.reach / self.step), self.most_leapfrogs
        )
        # An occasional short step lets a chain into, and out of, a narrow corner.
        jitter = rng.uniform(0.7, 1.3, chains) * np.where(rng.random(chains) < 0.1, 0.25, 1)
        step = (self.step * jitter).astype(np.float32)
        momentum = rng.standard_normal(self.x.shape, np.float32)
        before = _kinetic(momentum) - self.log_density
        x, gradient = self.x, self.gradient
        for i in range(leapfrogs):
            momentum += (step if i else step / 2) * metric.colour(gradient, transposed=True)
            x = x + step * metric.colour(momentum)
            gradient = self.density.gradient(x)
        momentum += step / 2 * metric.colour(gradient, transposed=True)
        log_density = self.density.log_density(x)
        error = _kinetic(momentum) - log_density - before
        sound = np.isfinite(error) & (error < _DIVERGENT)
        self.divergences += int(chains - sound.sum())
        chance = np.where(sound, np.exp(-error.clip(0)), 0)
        accepted = (rng.random(chains) < chance) & self.density.is_allowed(x)
        self.x, self.gradient = (
            np.where(accepted, x, self.x),
            np.where(accepted, gradient, self.gradient),
        )
        self.log_density = np.where(accepted, log_density, self.log_density)
        return chance

    def _rescue(self, stuck: Floats) -> None:
        """Restart the chains that could not leave a bad starting point from ones that moved."""
        source = np.arange(len(stuck))
        source[stuck] = self.rng.choice(source[~stuck], stuck.sum())
        self.x, self.gradient = self.x.take(source, 1), self.gradient.take(source, 1)
        self.log_density = self.log_density[source]


def _kinetic(momentum: Floats) -> Array:
    return np.einsum("dc,dc->c", momentum, momentum, dtype=float) / 2


def _covariance(points: Floats) -> Array:
    centred = points - points.mean(1, keepdims=True)
    return centred @ centred.T / points.shape[1]


def _power(matrix: Array, exponent: float) -> Array:
    values, vectors = np.linalg.eigh(matrix)
    return vectors * values.clip(values[-1] * 1e-12) ** exponent @ vectors.T
