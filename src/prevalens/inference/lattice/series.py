"""A trend's counts as arrays, and each round's likelihood."""

from collections import Counter
from itertools import groupby

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.inference.likelihood import result_chances
from prevalens.inference.model import Model


class Series:
    """Counts indexed by round and pool size, padded with empty rows."""

    def __init__(self, model: Model) -> None:
        self.steps = np.array(model.steps, float)
        self.test, self.is_pooled = model.test, model.is_pooled
        self._accuracy = np.array(model.test.means, float)
        width = max(Counter(row.round for row in model.merged_rows).values(), default=1)
        shape = len(self.steps) + 1, width, 1
        self.tested, self.positive = np.zeros(shape), np.zeros(shape)
        self.pool_size = np.ones(shape)
        for when, rows in groupby(model.merged_rows, lambda row: row.round):
            for i, row in enumerate(rows):
                self.tested[when, i], self.positive[when, i] = row.tested, row.positive
                self.pool_size[when, i] = row.pool_size

    def likelihood(
        self, logits: Array, rounds: int | slice = slice(None)
    ) -> tuple[Array, Array, Array]:
        """The log likelihood, its slope and the Fisher information at each round's logits."""
        tested, positive = self.tested[rounds], self.positive[rounds]
        pool_size = self.pool_size[rounds] if self.is_pooled else None
        now = result_chances(logits[..., None, :], pool_size, self._accuracy)
        height = positive * np.log(now.positive) + (tested - positive) * np.log(now.negative)
        up, down = now.slope / now.positive, now.slope / now.negative
        slope = positive * up - (tested - positive) * down
        return height.sum(-2), slope.sum(-2), (tested * up * down).sum(-2)
