"""Everything that a scenario's report may say. Whatever is withheld never gets in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from prevalens.inference.beta import BetaMixture
from prevalens.inference.model import Diagnostics, DiagnosticTest
from prevalens.questions.accuracy import AccuracyFit, Thousand
from prevalens.questions.calls import Calls
from prevalens.questions.cases import Cases
from prevalens.questions.checks import Check
from prevalens.questions.compare import Comparison
from prevalens.questions.decisions import DecisionAnswer
from prevalens.questions.estimate import Estimate
from prevalens.questions.freedom import Detection
from prevalens.questions.groups import Column
from prevalens.questions.methods import Methods
from prevalens.questions.pools import Pools
from prevalens.questions.predictions import PredictionAnswer
from prevalens.questions.rounds import RoundAnswer
from prevalens.questions.rows_agree import RowFit
from prevalens.questions.sample_size import Plan
from prevalens.questions.tipping import TippingMap
from prevalens.questions.what_if import WhatIf
from prevalens.scenario.model import Scenario
from prevalens.scenario.privacy import Withheld
from prevalens.scenario.tally import Counts


@dataclass(frozen=True)
class Results:
    scenario: Scenario
    """Without its rows."""
    fingerprint: str
    withheld: Withheld
    counts: Counts | None
    headline_counts: Counts
    has_tests: bool

    test: DiagnosticTest
    fitted_prior: BetaMixture
    prior: Estimate
    prior_is_vague: bool
    prior_share: float | None
    """How much of the evidence behind the estimate is the prior's."""

    calls: Calls
    alternatives: Mapping[str, Calls]
    unconverged_priors: Sequence[str]
    """Alternatives that were left out, as their fit did not converge."""
    latest_round: Calls | None
    """The latest round on its own, when steady rounds disagree."""
    rounds: Sequence[RoundAnswer]
    change: Comparison | None
    jump: int
    forecast: Estimate | None
    columns: Sequence[Column]
    unadjusted: Estimate | None
    uncorrected: Estimate | None
    """What a perfect test would have meant, for a flat model."""

    predictions: Sequence[PredictionAnswer]
    latest_predictions: Sequence[PredictionAnswer]
    plug_ins: Sequence[DecisionAnswer | None]
    methods: Sequence[Methods | None]
    comparison: Comparison | None
    cases: Cases | None
    freedom: Detection | None
    sample_size: Plan | None
    pools: Pools | None
    test_accuracy: Mapping[str, Estimate]
    thousand: Thousand | None

    checks: Mapping[Check, bool]
    test_fit: AccuracyFit | None
    row_fit: RowFit | None
    diagnostics: Diagnostics | None

    tipping_maps: Callable[[], Sequence[TippingMap]]
    what_if: Callable[[], WhatIf]
    """These two serve only the page, so they are worked out on request."""

    @property
    def failed_checks(self) -> list[Check]:
        return [check for check, passed in self.checks.items() if not passed]

    @property
    def data_alone(self) -> Estimate | None:
        """The estimate under a uniform prior, unless that fit did not converge."""
        return self.alternatives["uniform"].prevalence if "uniform" in self.alternatives else None

    @property
    def is_informative(self) -> bool:
        return self.checks[Check.DATA_INFORMATIVE]

    @property
    def is_pooled(self) -> bool:
        return self.pools is not None

    @property
    def is_corrected(self) -> bool:
        return not self.test.is_perfect

    @property
    def is_trend(self) -> bool:
        return self.forecast is not None

    @property
    def is_structured(self) -> bool:
        return self.is_trend or bool(self.columns)
