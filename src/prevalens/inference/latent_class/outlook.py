"""What testing more individuals would do to the posterior, without refitting it.

The posterior is taken to be Normal in `Moments`, where what the results cannot tell is a straight
line. Further results then add their Fisher information, at each of many possible truths.
"""

import numpy as np

from prevalens.inference.distribution import Array
from prevalens.inference.latent_class.coordinates import Moments
from prevalens.inference.latent_class.target import LatentClasses

_STEP = 1e-5


class Outlook:
    """Further individuals are spread over the populations like those so far."""

    def __init__(self, target: LatentClasses, states: Array, truths: Array) -> None:
        layout = Moments(target)
        points, at = layout.point(states), layout.point(truths)
        centre, size = points.mean(1, keepdims=True), len(points)
        # A triangular root leaves the first score that of the overall prevalence.
        root = np.linalg.cholesky(np.atleast_2d(np.cov(points)))

        def amplitudes(point: Array) -> Array:
            """Their slopes' products add up to one individual's information."""
            chances = target.pattern_chances(layout.state(point, truths)).clip(0)
            return 2 * np.sqrt(target.shares[:, None, None] * chances).reshape(-1, at.shape[1])

        here = amplitudes(at)
        slopes = np.array([amplitudes(at + _STEP * way[:, None]) - here for way in root.T]) / _STEP
        slopes = np.nan_to_num(slopes).transpose(2, 0, 1)
        information, axes = np.linalg.eigh(slopes @ slopes.transpose(0, 2, 1))
        self._information, self._loadings = information.clip(0), axes[:, 0]
        self._truths = np.einsum("tij,it->tj", axes, np.linalg.solve(root, at - centre))
        self._noise = np.random.default_rng(0).standard_normal((len(axes), size))

    def after(self, tested: int) -> tuple[Array, Array]:
        """The centre and sd of the prevalence in each future, in Normal scores of it now."""
        gained = tested * self._information
        centres = (gained * self._truths + np.sqrt(gained) * self._noise) / (1 + gained)
        variance = (self._loadings**2 / (1 + gained)).sum(1)
        return (self._loadings * centres).sum(1), np.sqrt(variance)
