"""How many positive results will further tests bring?"""

from dataclasses import dataclass

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.inference.model import Posterior
from prevalens.inference.positives import Positives
from prevalens.scenario.asked import Prediction

_BARS = 50


@dataclass(frozen=True)
class PredictionAnswer:
    asked: Prediction
    positives: Positives
    lower: int
    upper: int

    def bars(self) -> tuple[Array, Array, int]:
        """The first count of each run of counts, the chance of each run, and a run's length."""
        low = min(self.positives.quantile(0.001), self.lower)
        high = max(self.positives.quantile(0.999), self.upper)
        step = (high - low) // _BARS + 1
        edges = np.arange(low, high + step + 1, step)
        return edges[:-1].astype(float), -np.diff(self.positives.sf(edges - 1)), step


def predict(posterior: Posterior, asked: Prediction, interval: float) -> PredictionAnswer:
    positives = Positives(posterior.positivity(asked.pool_size or 1, ahead=True), asked.tests)
    tail = (1 - interval) / 2
    return PredictionAnswer(
        asked, positives, positives.quantile(tail), positives.least_with_risk(tail)
    )
