"""An effect for each day of a daily series, so that daily noise is not read as change."""

from dataclasses import dataclass

import numpy as np

from prevalens.inference.description import TermDescription
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign


@dataclass(frozen=True)
class DayEffects(Term):
    is_temporal = True

    @property
    def description(self) -> TermDescription:
        prior = r"d_t \sim \mathrm{Normal}(0, \tau)", rf"\tau \sim {self.scale_prior.formula}"
        return TermDescription("day", (), "d_t", prior)

    def design(self, frame: ModelFrame) -> TermDesign:
        days, of_row = np.unique(frame.row_rounds, return_inverse=True)
        return TermDesign(tuple(days), of_row, is_averaged=True)
