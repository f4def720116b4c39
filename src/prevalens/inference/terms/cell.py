"""An effect for each combination of several columns: their interaction."""

from dataclasses import dataclass
from math import sqrt

from prevalens.inference.description import TermDescription
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign, positions
from prevalens.inference.terms.scale_priors import HalfNormal, ScalePrior


@dataclass(frozen=True)
class CellEffects(Term):
    """A cell of the population table may depart from what its columns add up to."""

    crossed: tuple[str, ...]
    cells: int

    @property
    def scale_prior(self) -> ScalePrior:
        """In a small table one cell can move the headline, and few others show how far it may."""
        return HalfNormal(round(min(max(4 / sqrt(self.cells), 0.5), 2), 1))

    @property
    def key(self) -> str:
        return "adjust_for"

    @property
    def description(self) -> TermDescription:
        prior = r"v_j \sim \mathrm{Normal}(0, s_v)", rf"s_v \sim {self.scale_prior.formula}"
        return TermDescription("cells", self.crossed, "v_j", prior)

    def design(self, frame: ModelFrame) -> TermDesign:
        labels = tuple(sorted(frame.known_levels(self.crossed)))
        return TermDesign(labels, positions(labels, frame.row_levels(self.crossed)))
