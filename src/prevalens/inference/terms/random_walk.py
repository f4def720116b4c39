"""A first-order random walk over the rounds, which is 0 at the first."""

from dataclasses import dataclass

import numpy as np

from prevalens.inference.description import TermDescription
from prevalens.inference.distribution import Array, Floats
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign
from prevalens.inference.terms.scale_priors import HalfNormal


@dataclass(frozen=True)
class RandomWalk(Term):
    steps: tuple[float, ...]
    """sqrt(gap / median gap) between successive rounds. A round may have no rows."""

    scale_prior = HalfNormal(0.5)
    is_temporal = True

    @property
    def description(self) -> TermDescription:
        prior = (
            r"w_t - w_{t-1} \sim \mathrm{Normal}(0, \sigma \sqrt{g_t})",
            rf"\sigma \sim {self.scale_prior.formula}",
        )
        return TermDescription("trend", (), "w_t", prior)

    def design(self, frame: ModelFrame) -> TermDesign:
        later = len(self.steps)
        return TermDesign(
            labels=tuple(range(1, later + 1)),
            of_row=frame.row_rounds - 1,
            basis=np.tri(later) * self.steps,
            of_round=np.arange(-1, later),
        )

    def forecast_step(self, effects: Floats, scale: Array, noise: Array) -> Array:
        return scale * noise
