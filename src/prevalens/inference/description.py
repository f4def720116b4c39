"""What a model assumes, as plain data: no rows and no distributions, so it can be published."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TermDescription:
    kind: str
    columns: tuple[str, ...]
    symbol: str
    """Its part of logit theta, in LaTeX."""
    formulas: tuple[str, ...]
    """Its prior, in LaTeX."""


@dataclass(frozen=True)
class BetaShapes:
    alpha: float
    beta: float


@dataclass(frozen=True)
class ObservationDescription:
    """Each accuracy is known exactly, or has a Beta prior."""

    sensitivity: float | BetaShapes
    specificity: float | BetaShapes
    tests: tuple[tuple[str, "ObservationDescription"], ...] = ()
    """Each of several, by name. The accuracies above are then those of all read together."""


@dataclass(frozen=True)
class ModelDescription:
    terms: tuple[TermDescription, ...]
    observation: ObservationDescription
    features: tuple[str, ...]
    """`Model.features`, sorted."""

    @property
    def columns(self) -> tuple[str, ...]:
        """Those that its terms read."""
        return tuple(dict.fromkeys(column for term in self.terms for column in term.columns))

    @property
    def is_pooled(self) -> bool:
        return "pools" in self.features

    @property
    def is_corrected(self) -> bool:
        return "imperfect_test" in self.features

    @property
    def is_survey(self) -> bool:
        """Whether the headline rests on effective counts."""
        return "survey" in self.features

    @property
    def is_trend(self) -> bool:
        return "trend" in self.features
