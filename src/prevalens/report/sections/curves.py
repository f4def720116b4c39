"""Distributions as lines and ranges on a chart."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from prevalens.inference.distribution import Array, Distribution
from prevalens.inference.head_count import drawable
from prevalens.questions.estimate import Estimate
from prevalens.report.charts.kinds import Curve, Range, Role
from prevalens.scenario.tally import RawShare

Limits = tuple[float, float]


def span(distributions: Iterable[Distribution], tail: float = 0.001) -> Limits:
    """Limits that zoom to where the probability is."""
    ends = np.array([drawable(one).quantile(np.array([tail, 1 - tail])) for one in distributions])
    low, high = float(ends.min()), float(ends.max())
    margin = max(high - low, 1e-12) / 20
    return (0.0 if low < high / 5 else low - margin), min(high + margin, 1.0)


def density(
    distribution: Distribution, limits: Limits, label: str = "", role: Role = "main", n: int = 80
) -> Curve:
    """A density across a chart, its points gathered in if it is much narrower than the chart."""
    low, high = limits
    x = low + (high - low) * _inside(n)
    if 11 * distribution.sd < high - low:
        near = distribution.mean + distribution.sd * (10 * _inside(n * 3 // 4) - 4.5)
        x = np.sort(np.concatenate([x[::3], x[-1:], near[(near > low) & (near < high)]]))
    return Curve(x, distribution.density(x), label, role)


def shaded(
    distribution: Distribution, estimate: Estimate, limits: Limits, label: str = "", n: int = 80
) -> Curve:
    """With its interval shaded and the quoted figure marked."""
    curve = density(distribution, limits, label, n=n)
    return replace(curve, shade=_ends(estimate, limits), mark=estimate.quoted)


def ranged(
    label: str, estimate: Estimate, raw: RawShare | None = None, role: Role = "main"
) -> Range:
    lower, upper = _ends(estimate, (0.0, 1.0))
    return Range(label, lower, estimate.quoted, upper, raw, role)


def _ends(estimate: Estimate, limits: Limits) -> Limits:
    """A side that the results do not limit runs to the edge."""
    lower = limits[0] if estimate.bound == "upper" else estimate.lower
    return lower, limits[1] if estimate.bound == "lower" else estimate.upper


def _inside(n: int) -> Array:
    """Even steps that stop just short of 0 and 1, where a density may be infinite."""
    return (np.arange(n) + 0.2) / (n - 0.6)


def raw_range(label: str, share: RawShare) -> Range:
    """A raw figure on a line of its own: a dot, or a bar if its count is a range."""
    if isinstance(share, tuple):
        return Range(label, share[0], None, share[1], role="context")
    return Range(label, share, share, share, role="context")
