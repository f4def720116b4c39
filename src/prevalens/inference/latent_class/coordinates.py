"""Two ways to lay out the unknowns, in one or other of which the posterior is nearly Normal."""

from abc import ABC, abstractmethod

import numpy as np
from scipy.special import expit, logit

from prevalens.inference.distribution import Array
from prevalens.inference.latent_class.target import LatentClasses


class Layout(ABC):
    """Points are (free unknowns, chains)."""

    def __init__(self, target: LatentClasses) -> None:
        self.target = target

    @abstractmethod
    def point(self, state: Array) -> Array: ...

    @abstractmethod
    def state(self, point: Array, like: Array) -> Array:
        """`like` is a state that supplies the accuracies that are fixed."""

    @abstractmethod
    def log_volume(self, state: Array) -> Array:
        """The log Jacobian of `state`, up to a constant."""


class Logits(Layout):
    """Best where the results settle every unknown."""

    def point(self, state: Array) -> Array:
        return np.asarray(logit(state[self.target.is_free]))

    def state(self, point: Array, like: Array) -> Array:
        state = like.copy()
        state[self.target.is_free] = expit(point)
        return state

    def log_volume(self, state: Array) -> Array:
        free = state[self.target.is_free]
        return np.asarray(np.log(free * (1 - free)).sum(0))


class Moments(Layout):
    """Best where the results leave a ridge, which is straight here and bent in the logits.

    With p the overall prevalence and s = sqrt(p (1 - p)), a test has a positivity m and a loading
    e = s (Se + Sp - 1). Results fix each m, and each pair's covariance, e e'. The coordinates are
    logit p, each further population's (prevalence - p) / s, and each test's m and log e. A test
    with one fixed accuracy has only m.
    """

    def __init__(self, target: LatentClasses) -> None:
        super().__init__(target)
        free = target.is_free[target.populations :].reshape(2, -1, 1)
        self._has_sensitivity, self._has_specificity = free
        self._has_both = free[0] & free[1]
        self._powers = (target.populations + 1) / 2 - np.sum(free & ~self._has_both, (1, 2))
        self._used = target.is_free.copy()
        target.parts(self._used[:, None]).rates[:] = free.any(0), self._has_both

    def point(self, state: Array) -> Array:
        prevalence, (found, false) = self.target.parts(state)
        overall = self.target.shares @ prevalence
        spread = np.sqrt(overall * (1 - overall))
        rows = [
            logit(overall)[None],
            (prevalence[1:] - overall) / spread,
            false + overall * (found - false),
            np.log(spread * (found - false)),
        ]
        return np.concatenate(rows)[self._used]

    def state(self, point: Array, like: Array) -> Array:
        state = np.zeros_like(like)
        state[self._used] = point
        prevalence, rates = self.target.parts(state)
        shares, overall = self.target.shares, expit(point[0])
        spread = np.sqrt(overall * (1 - overall))
        prevalence[1:] = overall + spread * prevalence[1:]
        prevalence[0] = (overall - shares[1:] @ prevalence[1:]) / shares[0]

        positivity, gain = rates[0], np.exp(rates[1]) / spread
        found, false = self.target.parts(like).rates
        if not self._has_both.all():
            by_false, by_found = (
                (positivity - false) / overall,
                (found - positivity) / (1 - overall),
            )
            gain = np.where(
                self._has_both, gain, np.where(self._has_sensitivity, by_false, by_found)
            )
        rates[:] = (
            np.where(self._has_sensitivity, positivity + (1 - overall) * gain, found),
            np.where(self._has_specificity, positivity - overall * gain, false),
        )
        return state

    def log_volume(self, state: Array) -> Array:
        prevalence, (found, false) = self.target.parts(state)
        overall, (ill, well) = self.target.shares @ prevalence, self._powers
        gains = np.log((found - false)[self._has_both[:, 0]]).sum(0)
        return np.asarray(gains + ill * np.log(overall) + well * np.log1p(-overall))
