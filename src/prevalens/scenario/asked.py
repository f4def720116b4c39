"""The questions that a scenario can ask."""

from prevalens.scenario.fields import Strict


class Threshold(Strict):
    """A bare proportion sets `value`; a rule sets `below` or `above`."""

    value: float | None = None
    below: float | None = None
    above: float | None = None
    certainty: float = 0.95
    then: str | None = None
    otherwise: str | None = None

    @property
    def level(self) -> float:
        return next(v for v in (self.value, self.below, self.above) if v is not None)

    @property
    def is_rule(self) -> bool:
        return self.value is None


class Prediction(Strict):
    tests: int
    pool_size: int | None = None


class Decision(Strict):
    resource: str
    pending: int
    available: int
    accepted_risk: float
    share_needing: float = 1.0
    waiting: int = 0
    wait_for: int | None = None
    compare_methods: bool = False


class Freedom(Strict):
    design_prevalence: float
    confidence: float = 0.95


class Compare(Strict):
    by: str | None = None
    """None compares rounds by name."""
    groups: tuple[str, str]


class SampleSize(Strict):
    margin: float | None = None
    threshold: float | None = None
    certainty: float = 0.95
    chance: float = 0.8
