"""A trend's counts as arrays, and each round's likelihood."""

from collections import defaultdict

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.inference.model import Model
from prevalens.inference.result import result


class Series:
    """Counts indexed by round and pool size, padded with empty rows."""

    def __init__(self, model: Model) -> None:
        self.steps = np.array(model.steps, float)
        self.accuracy = np.array([model.test.sensitivity, model.test.specificity], float)
        self.is_pooled = model.is_pooled
        places: defaultdict[int, dict[int, int]] = defaultdict(dict)
        for row in model.rows:
            places[row.round].setdefault(row.pool_size, len(places[row.round]))
        shape = len(self.steps) + 1, max(map(len, places.values()), default=1), 1
        self.tested, self.positive, self.pool_size = (
            np.zeros(shape),
            np.zeros(shape),
            np.ones(shape),
        )
        for row in model.rows:
            place = row.round, places[row.round][row.pool_size]
            self.tested[place] += row.tested
            self.positive[place] += row.positive
            self.pool_size[place] = row.pool_size

    def likelihood(
        self, logits: Array, rounds: int | slice = slice(None)
    ) -> tuple[Array, Array, Array]:
        """The log likelihood, its slope and the Fisher information at each round's logits."""
        tested, positive = self.tested[rounds], self.positive[rounds]
        pool_size = self.pool_size[rounds] if self.is_pooled else None
        now = result(logits[..., None, :], pool_size, self.accuracy)
        height = positive * np.log(now.positive) + (tested - positive) * np.log(now.negative)
        up, down = now.slope / now.positive, now.slope / now.negative
        slope = positive * up - (tested - positive) * down
        return height.sum(-2), slope.sum(-2), (tested * up * down).sum(-2)
