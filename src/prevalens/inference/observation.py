"""How prevalence becomes the results in a row."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from prevalens.inference.beta import BetaMixture
from prevalens.inference.description import BetaShapes, ObservationDescription
from prevalens.inference.distribution import Distribution
from prevalens.inference.likelihood import Likelihood
from prevalens.scenario.data import Row


class Observation(ABC):
    """The likelihood of a row, given its prevalence. Each kind is a frozen dataclass."""

    @property
    @abstractmethod
    def test(self) -> "DiagnosticTest":
        """The test whose positives the rows count, and that further samples would have."""

    @property
    @abstractmethod
    def description(self) -> ObservationDescription: ...

    @abstractmethod
    def features(self, rows: Sequence[Row]) -> frozenset[str]:
        """What an engine must support to fit these rows."""

    @property
    def columns(self) -> tuple[str, ...]:
        """Those whose levels it gives a prevalence of their own, with no term."""
        return ()

    def likelihood(self, rows: Sequence[Row]) -> Likelihood:
        return Likelihood(rows)


@dataclass(frozen=True)
class DiagnosticTest(Observation):
    """positive ~ Binomial(tested, Se q + (1 - Sp)(1 - q)), with q = 1 - (1 - theta)^pool_size.

    Each accuracy is known exactly, or is a single Beta.
    """

    sensitivity: float | BetaMixture = 1.0
    specificity: float | BetaMixture = 1.0

    @property
    def test(self) -> "DiagnosticTest":
        return self

    def features(self, rows: Sequence[Row]) -> frozenset[str]:
        present = {
            "pools": any(row.pool_size > 1 for row in rows),
            "imperfect_test": not self.is_perfect,
            "uncertain_test": self.is_uncertain,
        }
        return frozenset(name for name, is_present in present.items() if is_present)

    @property
    def description(self) -> ObservationDescription:
        return ObservationDescription(_plain(self.sensitivity), _plain(self.specificity))

    @property
    def is_perfect(self) -> bool:
        return self.sensitivity == 1.0 and self.specificity == 1.0

    @property
    def is_uncertain(self) -> bool:
        return any(isinstance(a, BetaMixture) for a in (self.sensitivity, self.specificity))

    @property
    def span(self) -> tuple[float, float]:
        """The least and the greatest that the chance of a positive result can be."""
        return (
            0.0 if isinstance(self.specificity, BetaMixture) else 1 - self.specificity,
            1.0 if isinstance(self.sensitivity, BetaMixture) else self.sensitivity,
        )

    @property
    def means(self) -> tuple[float, float]:
        """Of sensitivity and specificity."""
        return mean_of(self.sensitivity), mean_of(self.specificity)

    @property
    def chance_of_useless(self) -> float:
        """P(Se + Sp <= 1)."""
        first, second = self.sensitivity, self.specificity
        if not isinstance(first, BetaMixture):
            if not isinstance(second, BetaMixture):
                return float(first + second <= 1)
            return float(second.cdf(1 - first))
        if not isinstance(second, BetaMixture):
            return float(first.cdf(1 - second))
        narrow, wide = sorted((first, second), key=lambda accuracy: accuracy.sd)
        points, weights = narrow.nodes(100)
        return float(weights @ wide.cdf(1 - points))


def mean_of(accuracy: float | Distribution) -> float:
    return accuracy.mean if isinstance(accuracy, Distribution) else accuracy


def _plain(accuracy: float | BetaMixture) -> float | BetaShapes:
    if isinstance(accuracy, BetaMixture):
        return BetaShapes(float(accuracy.alpha[0]), float(accuracy.beta[0]))
    return accuracy
