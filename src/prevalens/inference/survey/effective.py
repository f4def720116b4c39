"""The simple random sample that says as much as a survey does (Korn and Graubard 1998)."""

from dataclasses import dataclass
from enum import StrEnum
from math import sqrt

import numpy as np
from scipy.special import stdtrit

from prevalens.inference.classical import exact_limits
from prevalens.inference.distribution import FloatOrArray
from prevalens.inference.survey.linearisation import Share

ASSUMED_CORRELATION = 0.05
"""Within clusters, where the results are too few or too alike to show it."""

_POOLED_WORTH = 12
"""In clusters, against those that the measured variance rests on."""

_FADE = 0.25
"""What each positive takes off the assumed design effect.

Any faster, and one more positive could lower the upper limit in clusters of the usual sizes.
"""


class Imprecision(StrEnum):
    """Why a proportion falls short of NCHS's presentation standards (Parker et al. 2017)."""

    FEW_TESTS = "few_tests"
    WIDE = "wide"
    ALL_ALIKE = "all_alike"
    FEW_CLUSTERS = "few_clusters"


@dataclass(frozen=True)
class DesignBased:
    """The figures of R's `survey`. Those that the sample cannot give are None."""

    estimate: float
    se: float | None = None
    lower: float | None = None
    upper: float | None = None
    design_effect: float | None = None
    df: int | None = None


def design_based(share: Share, interval: float) -> DesignBased:
    """As `svyciprop(method = "beta")` and `svymean(deff = "replace")`."""
    p = share.estimate
    if not share.variance:
        return DesignBased(p)
    size = p * (1 - p) / share.variance
    lower = upper = None
    if share.df > 0:
        adjusted = size * _df_factor(share.sample_tested, share.df, interval)
        lower, upper = clopper_pearson(p, adjusted, interval)
    return DesignBased(p, sqrt(share.variance), lower, upper, share.design_effect, share.df)


def clopper_pearson(p: float, size: float, interval: float) -> tuple[float, float]:
    return exact_limits(size * p, size * (1 - p), interval)


def effective_size(share: Share, gain: float = 1.0) -> FloatOrArray:
    """p (1 - p) / variance, shrunk for the degrees of freedom. The fields may be arrays.

    A variance is often far too small where a few heavy clusters happen to agree, so one that is
    under the pooled variance is moved towards it. A few positives can mislead too, so the size has
    a ceiling. `gain` is `Sample.pairing_gain`, for a comparison.
    """
    p = share.estimate
    shortfall = np.maximum(p * (1 - p) / share.pooled_size - share.variance, 0)
    variance = share.variance + shortfall * _POOLED_WORTH / (_POOLED_WORTH + share.leading_units)
    df = share.df or share.units - 1  # one unit in every stratum is taken as no strata
    with np.errstate(divide="ignore", invalid="ignore"):
        measured = np.divide(p * (1 - p), variance) * _df_factor(share.tested, np.maximum(df, 1))
    return np.minimum(np.where(variance > 0, gain * measured, np.inf), _most_size(share))


def rests_on_assumption(share: Share) -> bool:
    """Whether `ASSUMED_CORRELATION`, and not the measured variance, set the effective size."""
    return bool(share.kish_size > _most_size(share) == effective_size(share))


def imprecision(share: Share) -> Imprecision | None:
    """The first of NCHS's tests that the share fails. They use the 95% interval."""
    p, size = share.estimate, float(effective_size(share))
    lower, upper = clopper_pearson(p, size, 0.95)
    width = upper - lower
    failed = {
        Imprecision.FEW_CLUSTERS: share.cluster_size > 1 and share.df < 8,
        Imprecision.FEW_TESTS: size < 30,
        Imprecision.ALL_ALIKE: p in (0, 1),
        Imprecision.WIDE: width >= 0.3 or width > max(0.05, 1.3 * p),
    }
    return next((reason for reason, fails in failed.items() if fails), None)


def _most_size(share: Share) -> FloatOrArray:
    """Kish's, over an assumed design effect that fades as positives (or negatives) accumulate."""
    rarer = np.minimum(share.positive, share.tested - share.positive)
    faded = _FADE * rarer * (share.units > 1)
    assumed = 1 + (share.cluster_size - 1) * ASSUMED_CORRELATION
    return share.kish_size / np.maximum(assumed - faded, 1)


def _df_factor(tested: FloatOrArray, df: FloatOrArray, interval: float = 0.95) -> FloatOrArray:
    level = (1 + interval) / 2
    return (stdtrit(np.maximum(tested - 1, 1), level) / stdtrit(df, level)) ** 2
