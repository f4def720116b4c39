"""A slope on the size of sampled clusters, so that the headline is the share of individuals.

Averaging over a Normal gives every cluster one vote, which is wrong when size and prevalence go
together (informative cluster size: Williamson, Datta and Satten 2003). With the slope, the
headline can average over sizes by the individuals that they hold.
"""

from dataclasses import dataclass

import numpy as np

from prevalens.inference.description import TermDescription
from prevalens.inference.terms.base import ModelFrame, Term, TermDesign, positions
from prevalens.inference.terms.scale_priors import HalfNormal

WIDER = "~"
"""Marks a size in the wider area, as opposed to in the sample."""


@dataclass(frozen=True)
class ClusterSize(Term):
    """It reads a column that `nesting.completed` adds: doublings above the typical size."""

    clusters: str
    error: float
    """The standard error of the typical size, in doublings. A second coefficient carries it."""

    scale_prior = HalfNormal(0.5)

    @property
    def key(self) -> str:
        return "clusters"

    @property
    def columns(self) -> tuple[str, ...]:
        return (f"\0size of {self.clusters}",)

    @property
    def description(self) -> TermDescription:
        prior = r"b \sim \mathrm{Normal}(0, s_b)", rf"s_b \sim {self.scale_prior.formula}"
        return TermDescription("cluster_size", (self.clusters,), r"b \log_2 n_c", prior)

    def design(self, frame: ModelFrame) -> TermDesign:
        labels = tuple(sorted(frame.known_levels(self.columns)))
        basis = [(int(size.lstrip(WIDER)), self.error * (WIDER in size)) for (size,) in labels]
        of_row = positions(labels, frame.row_levels(self.columns))
        return TermDesign(labels, of_row, np.array(basis, float))
