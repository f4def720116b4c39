"""How many members of a population with a known head count are infected."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr, xlog1py

from prevalens.findings import Finding, Json, attributes
from prevalens.inference.distribution import Array, Values
from prevalens.inference.model import Joint, Model, Posterior
from prevalens.inference.positives import TIE, Positives
from prevalens.inference.solve import least
from prevalens.problems import Refusal
from prevalens.questions.analysis import Analysis
from prevalens.questions.histogram import Histogram
from prevalens.questions.question import Question
from prevalens.scenario.tally import total

_BARS = 60
_EXACT_WIDTH = 384
"""The widest range of counts whose chances are worked out one by one."""


@dataclass(frozen=True)
class Cases(Finding):
    population: int
    members_tested: int
    """How many of them were tested; 0 where the tests are not of distinct members."""
    mean: float
    lower: int
    upper: int
    none: float
    """The chance that nobody is infected."""
    histogram: Histogram

    def json(self) -> Json:
        return {"cases": attributes(self, "mean", "lower", "upper", "none")}


def answer(analysis: Analysis) -> Iterator[Cases]:
    if members := analysis.scenario.head_count:
        yield count_cases(
            analysis.posterior, analysis.fit.model, members, analysis.scenario.interval
        )


def count_cases(posterior: Posterior, model: Model, population: int, interval: float) -> Cases:
    """Count the infected, where `model` holds the rows behind the posterior's headline.

    Individuals tested under a flat model are members, whose results speak of their own status.
    Otherwise the count is Binomial(population, headline).
    """
    rows = model.rows if model.is_flat and not model.is_pooled else ()
    tested, positive = total(rows)
    if tested > population:
        raise Refusal(
            ("population",),
            f"The population is {population:,}, but {tested:,} were tested, and each test must be "
            "of a different member. Correct the head count or, if the same members were tested "
            "in several rounds, set over_time: separate.",
        )
    cdf: Callable[[Values], Values]
    if tested and not model.test.is_perfect:
        members = _Members(posterior.joint(4096), population, tested, positive)
        mean, none, cdf = members.mean, members.none, members.cdf()
        quantile = _inverse(cdf, population)
    else:
        count = Positives(posterior.prevalence, population - tested, known=positive)
        mean, none, cdf, quantile = count.mean, float(count.cdf(0)), count.cdf, count.quantile
    tail = (1 - interval) / 2
    first, last = quantile(min(tail, 0.001)), quantile(1 - min(tail, 0.001))
    return Cases(
        population=population,
        members_tested=tested,
        mean=mean,
        lower=quantile(tail),
        upper=quantile(1 - tail),
        none=none,
        histogram=Histogram.of(cdf, first, last, _BARS),
    )


def _inverse(cdf: Callable[[Values], Values], most: int) -> Callable[[float], int]:
    return lambda q: least(lambda k: bool(cdf(k) >= q * (1 - TIE)), 0, most)


class _Members:
    """Given each joint draw, a sum of three binomials: positives, negatives and the untested."""

    def __init__(self, joint: Joint, population: int, tested: int, positive: int) -> None:
        ill, well = joint.prevalence, 1 - joint.prevalence
        found, missed = ill * joint.sensitivity + 1e-300, ill * (1 - joint.sensitivity)
        if_positive = found / (found + well * (1 - joint.specificity))
        if_negative = missed / (missed + well * joint.specificity + 1e-300)
        self._most, self._weights = population, joint.weights
        self._p = p = np.array([if_positive, if_negative, ill])
        self._n = n = np.array([[positive], [tested - positive], [population - tested]], float)
        self._means, variances = (n * p).sum(0), n * p * (1 - p)
        self._sds = np.sqrt(variances.sum(0) + 1e-12)
        self._skews = ((variances * (1 - 2 * p)).sum(0) / self._sds**3).clip(-2, 2)
        self.mean = min(float(self._weights @ self._means), population)
        self.none = min(float(self._weights @ np.exp(xlog1py(n, -p).sum(0))), 1.0)

    def cdf(self) -> Callable[[Values], Values]:
        quantile = _inverse(self._normal_cdf, self._most)
        first, last = max(quantile(1e-6) - 8, 0), min(quantile(1 - 1e-6) + 8, self._most)
        if last - first >= _EXACT_WIDTH:
            return self._normal_cdf
        below = np.append(0, self._chances(first, last - first + 1).cumsum())
        return lambda k: below[np.clip(k - first + 1, 0, len(below) - 1)] / below[-1]

    def _normal_cdf(self, k: Values) -> Values:
        """A skew-corrected Normal for each draw, whose errors average out over a wide range."""
        z = (np.asarray(k)[..., None] + 0.5 - self._means) / self._sds
        skewed = self._skews * (1 - z * z) * np.exp(-z * z / 2) / (6 * np.sqrt(2 * np.pi))
        below = ((ndtr(z) + skewed) @ self._weights).clip(0, 1)
        return np.select([k < 0, k == 0, k >= self._most], [0, self.none, 1], below)

    def _chances(self, first: int, width: int) -> Array:
        """The chance of each count from `first`, by inverting the characteristic function."""
        angles = 2 * np.pi * np.arange(width // 2 + 1) / width
        transform = np.zeros(len(angles), complex)
        for index, angle in enumerate(angles):
            fall = 1 - np.cos(angle)
            # Draws with a wide spread add nothing at high frequencies.
            live = self._sds**2 * fall < 20
            p = self._p[:, live]
            size = xlog1py(self._n / 2, -2 * fall * p * (1 - p)).sum(0)
            turn = (self._n * np.arctan2(p * np.sin(angle), 1 - p * fall)).sum(0)
            transform[index] = self._weights[live] @ np.exp(size - 1j * (turn - first * angle))
        return np.fft.irfft(transform, width).clip(0)


QUESTION = Question(answer)
