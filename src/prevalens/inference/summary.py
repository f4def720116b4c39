"""The handful of numbers that stand for a distribution."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from prevalens.inference.distribution import Distribution


@dataclass(frozen=True)
class Summary:
    """`lower` and `upper` leave equal tails outside an interval of the given width."""

    distribution: Distribution
    interval: float
    lower: float
    median: float
    upper: float

    @property
    def mean(self) -> float:
        return self.distribution.mean

    @property
    def sd(self) -> float:
        return self.distribution.sd

    @cached_property
    def shortest(self) -> tuple[float, float]:
        """The shortest interval of the same width, found by zooming in on its lower tail."""
        low, high = 0.0, 1 - self.interval
        for _ in range(3):
            tails = low + (high - low) * _STEPS
            ends = self.distribution.quantile(np.minimum([tails, tails + self.interval], 1.0))
            widths = ends[1] - ends[0]
            # Among equally short intervals, as under a flat density, take the most central.
            best = int(np.argmin(widths * (1 + 1e-12 * abs(_STEPS - 0.5))))
            low, high = tails[max(best - 1, 0)], tails[min(best + 1, len(tails) - 1)]
        return float(ends[0, best]), float(ends[1, best])


_STEPS = np.linspace(0, 1, 21)


def summarise(distribution: Distribution, interval: float) -> Summary:
    tail = (1 - interval) / 2
    lower, median, upper = distribution.quantile(np.array([tail, 0.5, 1 - tail])).tolist()
    return Summary(distribution, interval, lower, median, upper)
