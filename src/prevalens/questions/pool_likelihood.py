"""Maximum likelihood for pooled samples, and a test that groups of them agree."""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from scipy.special import expit

from prevalens.inference.classical import deviance_tail
from prevalens.inference.likelihood import PoolCounts
from prevalens.inference.observation import DiagnosticTest
from prevalens.scenario.data import Row

_PERFECT = DiagnosticTest()


def maximum_likelihood(rows: Sequence[Row]) -> float:
    """The prevalence that makes the results likeliest, if the test is perfect."""
    counts = PoolCounts(rows)
    if not (counts.positive.any() and counts.negative.any()):
        return float(counts.positive.any())
    return _maximum(counts, (0, 1))[0]


def p_value(groups: Sequence[Sequence[Row]], test: DiagnosticTest = _PERFECT) -> float:
    """The likelihood-ratio test that the groups share one prevalence.

    An uncertain accuracy is held at its mean. Groups with no tests are left out.
    """
    span = DiagnosticTest(*test.means).span
    sets = [counts for counts in map(PoolCounts, groups) if counts.sizes]
    if len(sets) < 2:
        return 1.0
    apart = sum(_maximum(counts, span)[1] for counts in sets)
    together = _maximum(PoolCounts(chain(*groups)), span)[1]
    seen = np.array([(counts.positive.sum(), counts.negative.sum()) for counts in sets])
    return deviance_tail(2 * (apart - together), seen)


def _maximum(counts: PoolCounts, span: tuple[float, float]) -> tuple[float, float]:
    """The likeliest prevalence and its log likelihood, by zooming in on the logit scale."""
    centre, steps = 0.0, np.linspace(-50, 50, 201)
    for _ in range(5):
        logits = centre + steps
        heights = counts.log_likelihood(logits, span)
        centre, steps = logits[heights.argmax()], steps / 100
    return float(expit(centre)), float(heights.max())
