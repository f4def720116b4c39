"""An exchangeable effect for each level of a column (Gelman and Hill 2007, chapter 14)."""

from dataclasses import dataclass
from typing import Literal

from prevalens.inference.description import TermDescription
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign, positions
from prevalens.inference.terms.scale_priors import HalfNormal, HalfStudent, ScalePrior


@dataclass(frozen=True)
class GroupEffects(Term):
    """Levels that the population table does not list are a sample from a wider area."""

    column: str
    role: Literal["clusters", "adjust_for"]

    @property
    def scale_prior(self) -> ScalePrior:
        """A half-Normal cannot believe that a few clusters hold nearly all the disease."""
        return HalfStudent(1.0) if self.role == "clusters" else HalfNormal(1.0)

    @property
    def description(self) -> TermDescription:
        effect, k = ("a_k", "k") if self.role == "clusters" else ("u_c", "c")
        normal = rf"{effect} \sim \mathrm{{Normal}}(0, s_{k})"
        prior = normal, rf"s_{k} \sim {self.scale_prior.formula}"
        return TermDescription(self.role, (self.column,), rf"\sum_{k} {effect}", prior)

    def design(self, frame: ModelFrame) -> TermDesign:
        labels = tuple(sorted(frame.known_levels(self.columns)))
        of_row = positions(labels, frame.row_levels(self.columns))
        return TermDesign(labels, of_row, is_averaged=not frame.is_listed(self.columns))
