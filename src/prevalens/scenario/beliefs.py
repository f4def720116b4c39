"""The ways of writing a prior, and a test's accuracy."""

from typing import Literal

from prevalens.scenario.fields import Strict


class Weighted(Strict):
    weight: float | None = None
    source: str | None = None


class Named(Weighted):
    """Written as the bare word."""

    name: Literal["uniform", "jeffreys"]


class Shapes(Weighted):
    alpha: float
    beta: float


class Worth(Weighted):
    estimate: float
    worth_tests: float


class MostLikely(Weighted):
    most_likely: float
    above: float | None = None
    below: float | None = None
    certainty: float = 0.95


class Between(Weighted):
    between: tuple[float, float]
    certainty: float = 0.95


class Validated(Weighted):
    correct: int
    of: int


Belief = Named | Shapes | Worth | MostLikely | Between
Prior = tuple[Belief, ...]
"""One belief, or the weighted parts of a mixture."""

UNIFORM: Prior = (Named(name="uniform"),)
JEFFREYS: Prior = (Named(name="jeffreys"),)

Accuracy = float | Validated | Belief


class TestAccuracy(Strict):
    sensitivity: Accuracy = 1.0
    specificity: Accuracy = 1.0
