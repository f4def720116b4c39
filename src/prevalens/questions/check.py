"""The outcome of a check on one of the model's assumptions."""

from dataclasses import dataclass
from enum import StrEnum

from prevalens.findings import Finding, Json, Keyed

P_VALUE = 0.01
"""A check fails below this."""


class CheckName(StrEnum):
    DATA_INFORMATIVE = "data_informative"
    TEST_FITS_DATA = "test_fits_data"
    TESTS_INDEPENDENT = "tests_independent"
    ACCURACIES_FIT = "accuracies_fit"
    ROUNDS_AGREE = "rounds_agree"
    PRIOR_FITS_DATA = "prior_fits_data"
    ROWS_AGREE = "rows_agree"
    SAMPLER = "sampler"


@dataclass(frozen=True)
class Check(Finding):
    name: CheckName
    passed: bool

    @property
    def warnings(self) -> tuple[str, ...]:
        return () if self.passed else (self.name,)

    def json(self) -> Json:
        return {"checks": Keyed({self.name: {"name": str(self.name), "passed": self.passed}})}
