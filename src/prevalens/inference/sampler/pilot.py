"""A Normal approximation to the posterior, which chooses the coordinates that are sampled.

A poor pilot only slows the sampler: the change of coordinates is exact whatever it finds.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.special import digamma, expit, logit, polygamma

from prevalens.inference.distribution import Array
from prevalens.inference.likelihood import result_chances
from prevalens.inference.sampler.design import Design, Matrix

_DENSE = 40_000


@dataclass(frozen=True)
class Pilot:
    """The mode and its curvature.

    The front is the uncertain accuracies' logits, the intercept and the core's coefficients.
    """

    front: Array
    wide: Array
    scales: Array
    scale_precision: Array
    """Of each log scale."""
    information: Array
    """What the data and the fixed priors say about the front, with the wide block averaged out."""
    covariance: Array
    wide_information: Array
    cross: Matrix
    """The information shared by each wide effect and the front's accuracies and effects."""


def compact(matrix: Matrix) -> Matrix:
    """A sparse matrix, made dense where that is quicker to multiply by."""
    size = matrix.shape[0] * matrix.shape[1]
    return matrix.toarray() if size <= 24 * matrix.nnz else sparse.csr_array(matrix)


def fit_pilot(design: Design, alpha: float, beta: float) -> Pilot:
    """Fisher scoring, with the scales updated by MacKay's (1992) evidence rule.

    The Beta prior on the headline stands in as one Normal observation of the average cell's logit.
    """
    count, likelihood = len(design.uncertain), design.likelihood
    average_cell = design.cell_weight @ design.cells
    average_cell[design.front_effects :] = 0
    rows = sparse.vstack([design.rows, average_cell[None]], format="csr")
    # Accuracy's columns change at each step, so here they only hold the places.
    rows = sparse.hstack([np.ones((rows.shape[0], count)), rows], format="csr")
    if rows.shape[0] * rows.shape[1] <= _DENSE:
        rows = rows.toarray()
    edge = count + design.front
    basis = np.eye(count + design.front_effects, edge)
    basis[count:, count:] = design.basis()
    prior_mean = digamma(alpha) - digamma(beta)
    prior_root = float(polygamma(1, alpha) + polygamma(1, beta)) ** -0.5
    right, wrong = design.accuracy_shapes

    values = np.zeros(count + design.size)
    values[:count] = np.log(right / wrong)
    individuals = likelihood.tested @ design.pool_size
    values[count] = logit((likelihood.positive.sum() + 0.5) / (individuals + 1))
    scales, accuracy = design.prior_scale * 0.7, design.accuracy.copy()
    for _ in range(40):
        accuracy[design.uncertain] = chance = expit(values[:count])
        logits = rows @ np.r_[np.zeros(count), basis[count:] @ values[:edge], values[edge:]]
        now = result_chances(logits[:-1], design.pool_size, accuracy)
        root = np.sqrt(likelihood.tested / (now.positive * now.negative))
        positive, _ = likelihood.expected(now.positive, now.negative)
        residual = root * (positive / likelihood.tested - now.positive)
        residual = np.r_[residual, prior_root * (prior_mean - logits[-1])]
        slope = np.r_[root * now.slope, prior_root]
        by_accuracy = np.zeros((len(slope), count))
        derivatives = np.array([now.infected, -now.clear])[design.uncertain]
        by_accuracy[:-1] = (root * derivatives).T * chance * (1 - chance)
        near, far = _weighted(rows, slope, by_accuracy, len(basis))

        precision = np.r_[np.zeros(count + 1), scales[design.block_of] ** -2]
        score = np.r_[basis.T @ (near.T @ residual), far.T @ residual] - precision * values
        score[:count] += right - (right + wrong) * chance
        cross, wide_information = far.T @ near, (far * far).sum(0)
        variance = 1 / (wide_information + precision[edge:])
        shear = _scaled(cross, variance)
        information = basis.T @ (near.T @ near - cross.T @ shear) @ basis
        information[range(count), range(count)] += (right + wrong) * chance * (1 - chance)
        covariance = np.linalg.inv(information + np.diag(precision[:edge] + 1e-9))
        step = covariance @ (score[:edge] - basis.T @ (shear.T @ score[edge:]))
        step = np.r_[step, variance * score[edge:] - shear @ (basis @ step)]
        # Far from the mode the curvature misleads, so no logit moves by more than 1.5.
        moved = np.abs(rows @ np.r_[basis @ step[:edge], step[edge:]]).max()
        values += step / max(1, moved / 1.5, np.abs(step[:count]).max(initial=0))

        if len(variance):
            variance += (shear * (shear @ (basis @ covariance @ basis.T))).sum(1)
        variance = np.r_[covariance.diagonal(), variance]
        learnt = (1 - variance * precision)[count + 1 :].clip(0)
        squares, known, sharp = (
            np.bincount(design.block_of, part, len(scales))
            for part in (values[count + 1 :] ** 2, learnt, learnt**2)
        )
        ratios = scales / design.prior_scale
        inward = -ratios * [prior.slope(r) for prior, r in zip(design.scale_priors, ratios)]
        change = np.sqrt((squares / scales**2 + 1 - inward.clip(max=0)) / (known + inward.clip(0)))
        scales = scales * change.clip(0.3, 3)
        if moved < 0.02 and np.abs(change - 1).max(initial=0) < 0.02:
            break
    return Pilot(
        values[:edge],
        values[edge:],
        scales,
        2.0 * sharp + 2,
        information,
        covariance,
        wide_information,
        sparse.csr_array(cross),
    )


def _weighted(rows: Matrix, slope: Array, by_accuracy: Array, edge: int) -> tuple[Matrix, Matrix]:
    """The front's and the wide block's columns of the linearised, standardised model."""
    count = by_accuracy.shape[1]
    scaled = _scaled(rows, slope)
    if isinstance(rows, np.ndarray):
        return np.hstack([by_accuracy, scaled[:, count:edge]]), scaled[:, edge:]
    return sparse.hstack([by_accuracy, scaled[:, count:edge]], format="csr"), scaled[:, edge:]


def _scaled(matrix: Matrix, factors: Array) -> Matrix:
    product = matrix * factors[:, None]
    return product if isinstance(product, np.ndarray) else product.tocsr()
