"""Coordinates in which the posterior is close to a standard Normal, whatever the scales are.

A coefficient u with prior Normal(0, s), about which the data have information lambda, is written
u = b r^2 + r z with r^2 = 1 / (lambda + 1 / s^2): its Normal approximation given s. So z is
centred where the data are strong and non-centred where they are weak (Papaspiliopoulos, Roberts
and Skold 2007). Core blocks are first rotated so that their coefficients are uncorrelated, and a
wide effect's b follows the front, so that nested columns do not fight over the same signal.
docs/sampler.md derives this, with the shape of each array.
"""

import numpy as np
from scipy import sparse
from scipy.special import expit

from prevalens.inference.distribution import Array
from prevalens.inference.sampler.design import Design
from prevalens.inference.sampler.pilot import Pilot, compact


class Coordinates:
    """A point is accuracies, the centred intercept, each z, and then h for each block.

    A block's scale is a quarter of its prior scale times softplus(h).
    """

    def __init__(self, design: Design, pilot: Pilot) -> None:
        self.count = count = len(design.uncertain)
        self.edge = edge = count + design.front
        information = pilot.information[count:, count:]
        centre = information[0] / information[0, 0]
        centred = information - np.outer(centre, information[0])
        rotation, strength, rank = np.eye(edge), np.zeros(design.front), np.zeros(design.front)
        for block in design.core:
            span = block.coefficients
            values, vectors = np.linalg.eigh(centred[span, span])
            rotation[count:, count:][span, span] = vectors
            strength[span], rank[span] = values.clip(0), np.arange(len(values), 0, -1)
        rotation[count, count + 1 :] = -centre[1:] @ rotation[count + 1 :, count + 1 :]
        inverse = np.linalg.inv(rotation)
        front = inverse @ pilot.front

        self.lift = np.vstack([rotation[:count], design.basis() @ rotation[count:]])
        """From the front's rotated coefficients to its accuracies, intercept and effects."""
        self.origin = front[: count + 1]
        self.strength = np.r_[strength[1:], pilot.wide_information]
        precision = self.strength + pilot.scales[design.block_of] ** -2
        self.pull = precision * np.r_[front[count + 1 :], pilot.wide]
        self.pull[design.front - 1 :] += pilot.cross @ (self.lift @ front)
        self.shear = compact(pilot.cross)
        self.design_matrix = compact(sparse.vstack([design.rows, design.cells]))

        together = np.sqrt(pilot.wide_information / precision[design.front - 1 :])
        together[:1] += np.linalg.norm(together) + 1e-100
        self.mirror = together * np.sqrt(2) / (np.linalg.norm(together) + 1e-300)
        """A reflection that makes the first wide coordinate move every wide z at once.

        That is the direction in which they lean on the front, so the metric can then learn it.
        """

        softplus = pilot.scales / design.prior_scale * 4
        h = softplus + np.log(-np.expm1(-softplus))
        self.start: Array = np.r_[np.zeros(count + design.size), h]
        """The pilot's mode."""
        h_variance = (softplus / expit(h)) ** 2 / pilot.scale_precision
        self.variance: Array = np.r_[np.ones(count + design.size), h_variance]
        stretch = np.r_[np.ones(count + 1), np.sqrt(precision[: design.front - 1])][:, None]
        self.covariance: Array = stretch * (inverse @ pilot.covariance @ inverse.T) * stretch.T
        """The pilot's, for the front; `variance` serves for the rest."""
        self.variance[:edge] = self.covariance.diagonal()
        unranked = np.full(len(pilot.wide), np.inf)
        unranked[:1] = 0
        self.rank: Array = np.r_[np.zeros(count), rank, unranked, np.zeros(len(h))]
        """Lowest for the coordinates that are likeliest to be correlated with others."""
