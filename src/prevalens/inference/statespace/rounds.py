"""Each round's likelihood as a function of its logit prevalence."""

from collections.abc import Sequence
from copy import copy
from typing import Self

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.inference.likelihood import ResultChances, expit_pair, result_chances
from prevalens.inference.observation import Observation
from prevalens.scenario.data import Row


class RoundLikelihood:
    """Logits are (rounds, points, nodes); `accuracy` is (sensitivity and specificity, points)."""

    def __init__(self, observation: Observation, rows: Sequence[Row], rounds: int) -> None:
        untested = set(range(rounds)) - {row.round for row in rows}
        self._observation, self._rows = observation, rows
        rows = sorted([*rows, *(Row(t, 0, 0) for t in untested)], key=lambda row: row.round)
        self._round = np.array([row.round for row in rows])
        self._starts = self._round.searchsorted(range(rounds))
        self._likelihood = observation.likelihood(rows)
        sizes = np.array(self._likelihood.sizes, float)[:, None, None]
        self._pool_size = sizes if sizes.max() > 1 else None
        self._alpha = self._beta = 0.0

    def only(self, index: int) -> Self:
        """One round, as a series of its own."""
        rows = [row._replace(round=0) for row in self._rows if row.round == index]
        alone = type(self)(self._observation, rows, 1)
        return alone if index else alone.with_prior(self._alpha, self._beta)

    def with_prior(self, alpha: float, beta: float) -> Self:
        """Times a Beta's density for the first round's logit, without its normalising constant."""
        changed = copy(self)
        changed._alpha, changed._beta = alpha, beta
        return changed

    def log(self, logits: Array, accuracy: Array) -> Array:
        chances = self._chances(logits, accuracy)
        rows = self._likelihood.log_kernel(np.log(chances.positive), np.log(chances.negative))
        total = self._by_round(rows)
        infected, clear = expit_pair(logits[0])
        total[0] += self._alpha * np.log(infected) + self._beta * np.log(clear)
        return total

    def scoring(self, logits: Array, accuracy: Array) -> tuple[Array, Array]:
        """The log likelihood's slope, and the Fisher information."""
        chances = self._chances(logits, accuracy)
        positive, negative = self._likelihood.expected(chances.positive, chances.negative)
        up, down = chances.slope / chances.positive, chances.slope / chances.negative
        slope = self._by_round(positive * up - negative * down)
        information = self._by_round((positive + negative) * up * down)
        infected, clear = expit_pair(logits[0])
        slope[0] += self._alpha * clear - self._beta * infected
        information[0] += (self._alpha + self._beta) * infected * clear
        return slope, information

    def _chances(self, logits: Array, accuracy: Array) -> ResultChances:
        by_row = logits if len(self._round) == len(logits) else logits[self._round]
        return result_chances(by_row, self._pool_size, accuracy[..., None])

    def _by_round(self, rows: Array) -> Array:
        return rows if len(rows) == len(self._starts) else np.add.reduceat(rows, self._starts)
