"""What the data say at every prevalence, worked out once and then mixed over any posterior."""

import numpy as np
from scipy.special import expit, logit, ndtr, ndtri

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.interpolation import bends, crests, cubic, subdivide
from prevalens.inference.likelihood import binomial_kernel
from prevalens.inference.quadrature.uncertain import Uncertain
from prevalens.inference.tabulated import Tabulated

LOGITS = np.r_[
    -45, -35, -28, -23, -19, -16, -14, -12, -11, -10, -9:4:0.5, 4, 5, 6, 8, 11, 15, 21, 30, 40
]
"""Where refinement of prevalence starts. Beyond these ends a log likelihood is straight."""

_SCORES = 2.2 * np.sinh(np.linspace(-1, 1, 81) * np.arcsinh(7 / 2.2))
"""Normal scores of the quantiles that are kept: every 0.1 in the middle, and out to 1e-12."""
_CHANCES = ndtr(_SCORES)
_MOST_POINTS = 600
"""A bound on the work, should error in the inner integrals look like roughness."""
_MEDIAN = len(_SCORES) // 2
_WINDOW = 2 * np.sinh(np.linspace(-3.2, 3.2, 101))


def with_peaks(logits: Array, prior: BetaMixture) -> Array:
    """Add points at each component of a mixture, lest a narrow one hide behind a broad one."""
    if prior.is_single:
        return logits
    sd = np.sqrt(1 / prior.alpha + 1 / prior.beta)
    peaks = np.log(prior.alpha / prior.beta) + sd * np.linspace(-7, 7, 15)[:, None]
    return np.unique(np.append(logits, peaks.clip(logits[0], logits[-1])).round(9))


class LikelihoodTable:
    """Against logit prevalence: the log marginal likelihood, and quantiles of y for one pool size.

    No prior is involved, so the table is refined at every depth. Its tolerance grows with depth,
    because a prior strong enough to reach that far also makes the posterior narrow.
    """

    def __init__(self, test: Uncertain, size: float) -> None:
        self.span = test.span
        logits = LOGITS
        heights, quantiles = test.given(logits, size, _CHANCES)
        for _ in range(20):
            finer = subdivide(logits, _pieces(logits, heights, quantiles))
            new = np.setdiff1d(finer, logits)
            if not len(new) or len(logits) > _MOST_POINTS:
                break
            more_heights, more_quantiles = test.given(new, size, _CHANCES)
            order = np.argsort(np.append(logits, new))
            logits, heights = finer, np.append(heights, more_heights)[order]
            quantiles = np.vstack([quantiles, more_quantiles])[order]
        self.logits, self._heights, self._quantiles = logits, heights - heights.max(), quantiles

    def log_likelihood(self, logits: Array) -> Array:
        return cubic(self.logits, self._heights, logits)

    def quantiles(self, logits: Array) -> Array:
        """A row for each logit. A quantile can jump between modes, so it must not overshoot."""
        cell = self.logits[1:-1].searchsorted(logits)
        ends = self._quantiles[cell], self._quantiles[cell + 1]
        rows = cubic(self.logits, self._quantiles, logits).clip(
            np.minimum(*ends), np.maximum(*ends)
        )
        upper, lower = rows[:, _MEDIAN:], rows[:, _MEDIAN::-1]
        upper[:], lower[:] = np.maximum.accumulate(upper, 1), np.minimum.accumulate(lower, 1)
        return rows

    def draw(self, logits: Array, chances: Array) -> Array:
        """One quantile of y at each logit."""
        place = np.interp(ndtri(chances), _SCORES, np.arange(len(_SCORES)))
        column, row = np.minimum(place.astype(int), len(_SCORES) - 2), np.arange(len(logits))
        quantiles = self.quantiles(logits)
        low, high = quantiles[row, column], quantiles[row, column + 1]
        return low + (high - low) * (place - column)

    def mixed(self, prevalence: Tabulated) -> tuple[Array, Array, Array]:
        """The grid, log density and cell masses of y, averaged over prevalence.

        Quantiles of prevalence and of y given prevalence cut the joint posterior into tiles. Each
        tile's mass is spread along whichever of its sides moves y further, so the tiles leave no
        gaps whether it is prevalence or the test that is the better known.
        """
        logits = _rows(prevalence)
        corners = self.quantiles(logits)
        corners -= (centre := corners[len(logits) // 2, _MEDIAN])
        mass = np.outer(_sharpened(prevalence.cdf_logit(logits)), _sharpened(_CHANCES)).ravel()
        across, down = corners[:, 1:] + corners[:, :-1], corners[1:] + corners[:-1]
        middle = (across[1:] + across[:-1]).ravel() / 4
        length = np.maximum(np.abs(across[1:] - across[:-1]), np.diff(down)).ravel() / 2 + 1e-7
        y = np.unique(np.append(middle[::11], [middle.min() - 1e-6, middle.max() + 1e-6]))
        scores = _scores(y, middle - length / 2, middle + length / 2, mass / length)
        grid = _even(y, scores, 181)
        scores = np.interp(grid, y, scores)
        heights = np.log(np.gradient(scores, grid).clip(1e-30)) - scores * scores / 2
        return grid + centre, heights, np.diff(ndtr(scores))

    def after(
        self, prevalence: Tabulated, positivity: Tabulated, tested: int, positives: list[int]
    ) -> list[Tabulated | None]:
        """Prevalence after further tests; None for a result beyond the quantiles kept."""
        logits = _rows(prevalence)
        quantiles = self.quantiles(logits)
        return [
            self._after(prevalence, positivity, logits, quantiles, positive, tested - positive)
            for positive in positives
        ]

    def _after(
        self,
        prevalence: Tabulated,
        positivity: Tabulated,
        logits: Array,
        quantiles: Array,
        positive: int,
        negative: int,
    ) -> Tabulated | None:
        (low, high), a, b = self.span, positive + 1, negative + 1
        places = (expit(np.log(a / b) + np.sqrt(1 / a + 1 / b) * _WINDOW) - low) / (high - low)
        y = np.union1d(logit(places[(places > 0) & (places < 1)]), positivity.logits)
        seen = binomial_kernel(y, self.span, positive, negative)
        joint = seen + np.interp(y, positivity.logits, positivity.log_density)
        best = joint.argmax()
        if joint[best] - seen[best] < -10:
            return None
        first, last = np.flatnonzero(joint > joint[best] - 16)[[0, -1]]
        lowest, highest = y[max(first - 1, 0)], y[min(last + 1, len(y) - 1)]
        for _ in range(6):
            under, over = quantiles[:, -5] < lowest, quantiles[:, 4] > highest
            cells = np.flatnonzero(~(under[1:] & under[:-1] | over[1:] & over[:-1]))
            if not len(cells):
                return None
            if len(cells) >= 60:
                break
            kept = logits[cells[0] : cells[-1] + 2]
            logits = subdivide(kept, np.full(len(kept) - 1, 90 // len(cells) + 1))
            quantiles = self.quantiles(logits)
        # The new likelihood is averaged across each cell of y, for it may be far the narrower.
        chance = np.exp(seen - seen.max())
        area = np.append(0, ((chance[1:] + chance[:-1]) * np.diff(y)).cumsum())
        masses = _sharpened(_CHANCES)
        for attempt in range(5):
            edges = quantiles + 1e-8 * np.arange(quantiles.shape[1])
            average = np.diff(np.interp(edges, y, area)) / np.diff(edges)
            density = (average * masses).sum(1) * prevalence.density_logit(logits) + 1e-300
            most = np.maximum(density[1:], density[:-1]) * np.diff(logits)
            cliffs = (np.abs(np.diff(np.log(density))) > 1.5) & (most > 0.005 * most.sum())
            if attempt == 4 or not cliffs.any():
                break
            logits = subdivide(logits, 1 + 5 * np.convolve(cliffs, [1, 1, 1], "same").clip(0, 1))
            quantiles = self.quantiles(logits)
        return Tabulated(logits, np.log(density))


def _pieces(logits: Array, heights: Array, quantiles: Array) -> Indices:
    """How many pieces each cell needs, for a cubic to follow the likelihood and the median."""
    left, right = bends(logits, heights)
    depth = 1 + (heights.max() - crests(heights, np.maximum(left, right))).clip(0)
    error = np.maximum(np.abs(left - right) / 0.02 / depth**0.6, np.abs(left + right) * 4 / depth)
    median, width = quantiles[:, _MEDIAN], np.diff(logits)
    spread = (quantiles[1:, _MEDIAN + 10] - quantiles[1:, _MEDIAN - 10]) / 2
    allowed = (0.03 * spread + 0.01 * np.abs(np.diff(median)) + 1e-7) * depth**0.25
    drift = np.abs(np.subtract(*bends(logits, median))) / allowed
    error = np.maximum(error, drift * (width > 0.1) * (np.abs(median[1:]) < 40))
    return 1 + (width > 1e-6) * np.digitize(error, [1, 6, 25])


def _rows(prevalence: Tabulated) -> Array:
    logits = prevalence.quantile_logit(_CHANCES)
    inside = prevalence.logits[(logits[0] < prevalence.logits) & (prevalence.logits < logits[-1])]
    logits = np.union1d(logits, inside)
    return _even(logits, ndtri(prevalence.cdf_logit(logits)), 121)


def _even(x: Array, scores: Array, count: int) -> Array:
    """A smooth grid that follows both the normal scores and, for a second mode, the density^0.2."""
    first, last = np.flatnonzero(np.abs(scores) < 7.1)[[0, -1]]
    kept = slice(max(first - 1, 0), last + 2)
    x, scores = x[kept], scores[kept].clip(-7.1, 7.1)
    flattened = np.diff(ndtr(scores)).clip(0) ** 0.2 * np.diff(x.clip(-45, 40)) ** 0.8
    measure = np.arcsinh(scores / 2.2)
    measure[1:] += 4 * flattened.cumsum() / (flattened.sum() + 1e-300)
    return np.interp(np.linspace(measure[0], measure[-1], count), measure, x)


def _sharpened(below: Array) -> Array:
    """Each cell's mass, less the twelfth of a second difference that spreading it evenly adds."""
    mass = np.maximum(np.diff(below), 1e-30)
    mass[1:-1] *= np.exp(-np.minimum(np.diff(mass, 2) / mass[1:-1], 3) / 12)
    return mass / mass.sum()


def _scores(y: Array, starts: Array, ends: Array, density: Array) -> Array:
    """The normal score at each y of a mixture of uniforms. Each tail is summed from its own end."""
    knots, jumps = np.append(starts, ends), np.append(density, -density)
    cell = y.searchsorted(knots)
    slope, offset = (np.bincount(cell, w, len(y) + 1) for w in (jumps, jumps * knots))
    below = y * slope.cumsum()[:-1] - offset.cumsum()[:-1]
    above = y * slope[::-1].cumsum()[-2::-1] - offset[::-1].cumsum()[-2::-1]
    tails = ndtri(np.where(below < 0.5, below, above).clip(1e-16, 1 - 1e-16))
    return np.maximum.accumulate(np.where(below < 0.5, tails, -tails))
