"""Several tests of each individual, as an observation."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod
from typing import NamedTuple

import numpy as np

from prevalens.inference.beta import BetaMixture
from prevalens.inference.description import ObservationDescription
from prevalens.inference.distribution import Indices
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest, Observation, mean_of
from prevalens.scenario.data import Levels, Row
from prevalens.scenario.several_tests import POSITIVE


class ErrorLink(NamedTuple):
    """Two tests whose covariance in each class is a share of the most that it can be.

    That is the fixed-effects model of Dendukuri and Joseph (2001). No test's accuracy changes.
    """

    first: int
    second: int
    strength: float


@dataclass(frozen=True)
class SeveralTests(Observation):
    """Each test is a column of the rows, and a row's positives are those positive on any."""

    names: tuple[str, ...]
    tests: tuple[DiagnosticTest, ...]
    populations: tuple[str, ...] = ()
    link: ErrorLink | None = None
    is_rough: bool = False
    """Whether two digits will do, as they will for a fit that is only set beside the main one."""

    @property
    def columns(self) -> tuple[str, ...]:
        return self.populations

    @cached_property
    def test(self) -> DiagnosticTest:
        """All of them read together, with the Beta of the same moments for each accuracy."""
        missed = _product([complement(one.sensitivity) for one in self.tests])
        return DiagnosticTest(complement(missed), _product([one.specificity for one in self.tests]))

    @property
    def description(self) -> ObservationDescription:
        together = self.test.description
        each = tuple(zip(self.names, (one.description for one in self.tests)))
        return ObservationDescription(together.sensitivity, together.specificity, each)

    def features(self, rows: Sequence[Row]) -> frozenset[str]:
        return self.test.features(rows) | {"several_tests", "imperfect_test"}

    def patterns(self, model: Model) -> tuple[list[Levels], Indices]:
        """The populations, and their counts. Bit k of a pattern is set by a positive test k."""
        population, results = model.levels_in(self.populations), model.levels_in(self.names)
        rows = [row for row in model.rows if row.tested]
        cells = {cell: n for n, cell in enumerate(sorted(set(map(population, rows))))}
        counts = np.zeros((max(len(cells), 1), 2 ** len(self.tests)), np.intp)
        for row in rows:
            pattern = sum(2**k for k, result in enumerate(results(row)) if result == POSITIVE)
            counts[cells[population(row)], pattern] += row.tested
        return list(cells), counts


def complement(belief: float | BetaMixture) -> float | BetaMixture:
    if isinstance(belief, BetaMixture):
        return BetaMixture(belief.beta, belief.alpha, belief.weight)
    return 1 - belief


def _product(beliefs: Sequence[float | BetaMixture]) -> float | BetaMixture:
    mean = prod(map(mean_of, beliefs))
    square = prod(mean_of(b) ** 2 + (b.sd**2 if isinstance(b, BetaMixture) else 0) for b in beliefs)
    if not mean or not any(isinstance(belief, BetaMixture) for belief in beliefs):
        return mean
    worth = mean * (1 - mean) / (square - mean**2) - 1
    return BetaMixture.single(mean * worth, (1 - mean) * worth)
