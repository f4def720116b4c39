"""An exchangeable effect for each level of a column (Gelman and Hill 2007, chapter 14)."""

from dataclasses import dataclass
from typing import Literal

from prevalens.inference.description import TermDescription
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign, positions


@dataclass(frozen=True)
class GroupEffects(Term):
    """Levels that the population table does not list are a sample from a wider area."""

    column: str
    role: Literal["clusters", "adjust_for"]

    @property
    def description(self) -> TermDescription:
        prior = r"u_c \sim \mathrm{Normal}(0, s_c)", rf"s_c \sim {self.scale_prior.formula}"
        return TermDescription(self.role, (self.column,), r"\sum_c u_{c}", prior)

    def design(self, frame: ModelFrame) -> TermDesign:
        labels = tuple(sorted(frame.known_levels(self.columns)))
        of_row = positions(labels, frame.row_levels(self.columns))
        return TermDesign(labels, of_row, is_averaged=not frame.is_listed(self.columns))
