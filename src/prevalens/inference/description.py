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


@dataclass(frozen=True)
class ModelDescription:
    terms: tuple[TermDescription, ...]
    observation: ObservationDescription
    features: tuple[str, ...]
    """`Model.features`, sorted."""
