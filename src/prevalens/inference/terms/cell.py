"""An effect for each combination of several columns: their interaction."""

from dataclasses import dataclass

from prevalens.inference.description import TermDescription
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign, positions


@dataclass(frozen=True)
class CellEffects(Term):
    """A cell of the population table may depart from what its columns add up to."""

    crossed: tuple[str, ...]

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
