"""Integrating over the unknown scales and test accuracy, by adaptive importance sampling.

Each unknown is held as its standard Normal score under its prior. A quadratic through a few points
finds a Normal proposal (Richard and Zhang 2007), over which evenly spread points are then weighted.
"""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.special import ndtri

from prevalens.inference.distribution import Array
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.statespace.rounds import RoundLikelihood
from prevalens.inference.statespace.sites import Sweep, log_scale, matched, propagate, tilt
from prevalens.inference.statespace.slices import Slice, SlicedAccuracy
from prevalens.inference.statespace.smoother import Field, Normal, Sites, Smoothed

_FURTHEST = 6.0
"""No score is taken to be beyond this."""
_ENOUGH = 0.5
"""The share of their number that the weighted points must be worth."""
_UNMOVED = 0.02
"""A move of so many sds is nothing."""


class Proposal(NamedTuple):
    """Scores are centre + standard Normal @ axes."""

    centre: Array
    axes: Array


@dataclass(frozen=True)
class Ensemble:
    """Weighted points, with the series smoothed at each."""

    likelihood: RoundLikelihood
    proposal: Proposal
    scores: Array
    """(points, unknowns)"""
    accuracy: Array
    """(sensitivity and specificity, points), or one point if the test is fixed."""
    swept: Sweep
    log_weight: Array
    """Their exponentials add up to the evidence, but for a constant that all priors share."""

    @cached_property
    def weights(self) -> Array:
        weights = np.exp(self.log_weight - self.log_weight.max())
        return np.asarray(weights / weights.sum())

    @property
    def log_evidence(self) -> float:
        return float(np.logaddexp.reduce(self.log_weight))

    @property
    def efficiency(self) -> float:
        return float(1 / np.sum(self.weights**2) / len(self.scores))

    def reweighted(self, likelihood: RoundLikelihood) -> tuple["Ensemble", int]:
        """For another prior, with no new sweep; and the first round from which that is right.

        A prior acts through the first round alone, and moves another round in proportion to
        their covariance.
        """
        smoothed, old = self.swept.smoothed, self.swept.tilted
        cavity = Normal(*(part[:, :1] for part in smoothed.cavity))
        new = tilt(likelihood.only(0), self.accuracy, cavity, old.mean[:, :1])
        mean, variance, log_mass = (part[:, :1] for part in old)
        log_weight = self.log_weight + (new.log_mass - log_mass)[:, 0]
        changed = replace(self, likelihood=likelihood, log_weight=log_weight)
        shared = abs(smoothed.covariance(0, of_level=False)) / np.sqrt(variance * old.variance)
        moves = shared * abs(new.mean - mean) / np.sqrt(variance)
        moves += shared**2 * abs(new.variance / variance - 1)
        moved = np.flatnonzero(changed.weights @ moves > _UNMOVED)
        is_usable = changed.efficiency > 0.8 * self.efficiency
        return changed, int(moved.max(initial=0)) + 1 if is_usable else moves.shape[1]


class Integrator:
    def __init__(self, field: Field, accuracies: tuple[SlicedAccuracy, SlicedAccuracy]) -> None:
        self.field, self.accuracies = field, accuracies
        masses = [each.high - each.low for each in accuracies if isinstance(each, Slice)]
        self._log_mass, uncertain = float(np.log(masses).sum()), len(masses)
        self.unknowns = len(field.scales) + uncertain
        # A long series knows its scales well, so it needs few points.
        pairs = int(np.clip(1600 // field.rounds, 8, 48))
        self._normals = _even_normals(max(pairs, 24) if uncertain else pairs, self.unknowns)

    def fit(self, likelihood: RoundLikelihood, like: Ensemble | None = None) -> Ensemble:
        """`like` is a fit to a similar likelihood, whose points are kept if they will do."""
        if like:
            cavity, near = like.swept.smoothed.cavity, like.swept.tilted.mean
            sites = matched(cavity, tilt(likelihood, like.accuracy, cavity, near))
            ensemble = self._weigh(likelihood, like.proposal, sites)
            if ensemble.efficiency > 0.8 * like.efficiency:
                return ensemble
        proposal, centre = self._search(likelihood)
        best = None
        for _ in range(4):
            sites, _ = self._sites_from(centre, likelihood, self._scores(proposal, self._normals))
            ensemble = self._weigh(likelihood, proposal, sites)
            best = ensemble if best is None or ensemble.efficiency > best.efficiency else best
            if ensemble.efficiency > _ENOUGH:
                break
            proposal = _moved(ensemble)
        assert best
        return best

    def _search(self, likelihood: RoundLikelihood) -> tuple[Proposal, Sweep]:
        """Newton's method, with differences taken an sd apart so that it allows for skew."""
        proposal = Proposal(np.zeros(self.unknowns), np.eye(self.unknowns) / 2)
        origin, rounds = proposal.centre[None], self.field.rounds
        vague = Normal(np.full((1, rounds), -3.0), np.full((1, rounds), 9.0))
        accuracy = self._accuracy(origin)
        sites = matched(vague, tilt(likelihood, accuracy, vague, vague.mean))
        stencil, reach = _stencil(self.unknowns), 1.5
        best, highest = proposal, -np.inf
        for _ in range(30):
            scores = self._scores(proposal, stencil)
            centre, accuracy = scores[:1], self._accuracy(scores[:1])
            swept = propagate(self.field, likelihood, centre, accuracy, sites, tolerance=0.5)
            around, scale = self._sites_from(swept, likelihood, scores)
            sites = Sites(*(part[:1] for part in around))
            evidence = Smoothed(self.field, scores, around).log_evidence + scale
            heights = evidence - (scores**2).sum(1) / 2
            if heights[0] < highest - 1:  # the step overshot
                proposal, reach, highest = best, reach / 2, highest - 0.5
                continue
            best, highest = Proposal(scores[heights.argmax()], proposal.axes / 2), heights.max()
            slope, curvature = _quadratic(evidence, self.unknowns)
            unrotate = np.linalg.inv(proposal.axes)
            # Where the likelihood is convex, its curvature still says how far to trust a step.
            sizes, directions = np.linalg.eigh(unrotate @ curvature @ unrotate.T)
            axes = directions.T / np.sqrt(1 + abs(sizes))[:, None]
            standard = axes @ (unrotate @ slope - proposal.centre)
            step = standard @ axes
            proposal = Proposal(proposal.centre + step / max(abs(step).max() / reach, 1), axes)
            if standard @ standard < 2 and heights[0] > highest - 1:
                break
        return proposal, swept

    def _sites_from(
        self, centre: Sweep, likelihood: RoundLikelihood, scores: Array
    ) -> tuple[Sites, Array]:
        """Sites and their log scale for new points, from the cavities of a point among them."""
        cavity, tilted = centre.smoothed.cavity, centre.tilted
        if self.unknowns > len(self.field.scales):
            near = tilted.mean.repeat(len(scores), 0)
            tilted = tilt(likelihood, self._accuracy(scores), cavity, near)
        sites = matched(cavity, tilted)
        return sites, log_scale(cavity, sites, tilted)

    def _weigh(self, likelihood: RoundLikelihood, proposal: Proposal, sites: Sites) -> Ensemble:
        scores = self._scores(proposal, self._normals)
        accuracy = self._accuracy(scores)
        swept = propagate(self.field, likelihood, scores, accuracy, sites)
        ratio = (self._normals**2 - scores**2).sum(1) / 2 + np.linalg.slogdet(proposal.axes)[1]
        log_weight = swept.log_evidence + ratio + self._log_mass
        return Ensemble(likelihood, proposal, scores, accuracy, swept, log_weight)

    @staticmethod
    def _scores(proposal: Proposal, normals: Array) -> Array:
        return np.asarray(proposal.centre + normals @ proposal.axes)

    def _accuracy(self, scores: Array) -> Array:
        spare = iter(scores.T[len(self.field.scales) :].clip(-_FURTHEST, _FURTHEST))
        sensitivity, specificity = np.broadcast_arrays(
            *(
                known.at(next(spare)) if isinstance(known, Slice) else [known]
                for known in self.accuracies
            )
        )
        # Under 1% of the prior may be a test no better than chance; it is held just above that.
        return np.array([np.maximum(sensitivity, 1.001 - specificity), specificity])


def _moved(ensemble: Ensemble) -> Proposal:
    """The weighted points' moments, blended with the old spread so that they cannot collapse."""
    weights, axes = ensemble.weights, ensemble.proposal.axes
    centre = weights @ ensemble.scores
    offsets = ensemble.scores - centre
    covariance = 0.8 * (offsets.T * weights) @ offsets + 0.3 * axes.T @ axes
    return Proposal(centre, np.asarray(np.linalg.cholesky(covariance).T, float))


@cache
def _stencil(unknowns: int) -> Array:
    """The fewest points that fix a quadratic: the centre, each way on each axis, and each pair."""
    axes = np.eye(unknowns)
    return np.vstack([0 * axes[0], axes, -axes, *(a + b for a, b in combinations(axes, 2))])


def _quadratic(heights: Array, unknowns: int) -> tuple[Array, Array]:
    """The slope and the negated second derivatives, from heights at the stencil."""
    up, down, pairs = np.split(heights[1:] - heights[0], [unknowns, 2 * unknowns])
    curvature = np.diag(-up - down)
    for (i, j), height in zip(combinations(range(unknowns), 2), pairs):
        curvature[i, j] = curvature[j, i] = up[i] + up[j] - height
    return (up - down) / 2, curvature


@cache
def _even_normals(pairs: int, unknowns: int) -> Array:
    """Opposite pairs of points, stratified on each axis, with exactly a Normal's covariance."""
    primes = np.array([2, 3, 5, 7, 11, 13, 17, 19, 23][:unknowns])
    kronecker = np.outer(np.arange(1, pairs + 1), np.sqrt(primes)) % 1
    ranks = np.vstack([kronecker, 1 - kronecker]).argsort(0).argsort(0)
    normals = ndtri(midpoints(2 * pairs))[ranks]
    sizes, directions = np.linalg.eigh(normals.T @ normals / len(normals))
    return np.asarray(normals @ (directions / np.sqrt(sizes)) @ directions.T)
