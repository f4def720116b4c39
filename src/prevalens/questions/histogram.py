"""The chance of each count, in runs short enough to draw."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from prevalens.inference.distribution import FloatOrArray


@dataclass(frozen=True)
class Histogram:
    firsts: tuple[int, ...]
    step: int
    chances: tuple[float, ...]
    """For each of `firsts`, the chance of that count or one of the next `step - 1`."""

    @classmethod
    def of(
        cls, cdf: Callable[[FloatOrArray], FloatOrArray], first: int, last: int, most_runs: int
    ) -> Self:
        step = (last - first) // most_runs + 1
        edges = np.arange(first, last + step + 1, step)
        chances = np.diff(cdf(edges - 1)).clip(0)
        return cls(tuple(edges[:-1].tolist()), step, tuple(chances.tolist()))
