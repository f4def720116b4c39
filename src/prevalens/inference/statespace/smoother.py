"""The trend's Gaussian posterior, given a Gaussian site for each round.

The states (drift, slope) have a banded precision, so one Cholesky factor does the work of a Kalman
filter and smoother (Rue and Held 2005, chapter 2). Every point's band is laid end to end, for one
call of LAPACK. The mean, season and weekdays are a few dense columns, eliminated afterwards.
Arrays are (points, rounds) unless they say otherwise.
"""

from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from scipy.linalg.lapack import dpbtrf, dtbtrs

from prevalens.inference.distribution import Array
from prevalens.inference.model import Model
from prevalens.inference.terms.trend import Covariates, Departures, Drift, RecentDrift

_FLAT = 1e-4
"""The precision of mu. Its real prior is in the first round's site; this keeps cavities proper."""
_LEAST = 1e-4
"""A smaller scale makes no difference, and would leave the band ill-conditioned."""


class Normal(NamedTuple):
    mean: Array
    variance: Array


class Sites(NamedTuple):
    """exp(shift x - precision x² / 2), for each round's logit prevalence x."""

    precision: Array
    shift: Array


class Field:
    """The trend's prior, as a banded precision and dense columns."""

    def __init__(self, model: Model) -> None:
        assert model.timeline
        dense = [term for term in model.terms if isinstance(term, Covariates)]
        columns = [term.covariates(model).T for term in dense]
        self.rounds = len(model.timeline.steps)
        self.columns = np.vstack([np.ones(self.rounds), *columns])
        """(columns, rounds), with mu's first."""
        self.widths = [len(own) for own in columns]
        self.in_level = np.repeat([True, *(term.in_level for term in dense)], [1, *self.widths])
        self.scales = [Drift.scale_prior, RecentDrift.scale_prior, Departures.scale_prior]
        self.scales += [term.scale_prior for term in dense]
        recent = RecentDrift(model.timeline)
        self.recent_size, is_recent = (
            recent.size(model),
            np.isin(range(self.rounds), recent.shocked),
        )
        self.spells = np.array([~is_recent, is_recent])
        """(2, rounds) The earlier rounds and the recent ones, whose shocks differ in variance."""
        moves, forwards, backwards = model.timeline.moves[1:], [], []
        for blocks in np.linalg.inv(model.timeline.gains) * self.spells[..., None, None]:
            below = -blocks[1:] @ moves
            blocks[:-1] -= moves.transpose(0, 2, 1) @ below
            forwards.append(_band(blocks, below).ravel())
            backwards.append(_band(blocks[::-1], below[::-1].transpose(0, 2, 1)).ravel())
        self.forwards, self.backwards = np.array(forwards), np.array(backwards)
        """Each spell's part of the band, with the rounds in order and in reverse."""


def _band(blocks: Array, below: Array) -> Array:
    """A block-tridiagonal matrix in LAPACK's lower band form, transposed: (rounds, 2, 4)."""
    band = np.zeros((len(blocks), 2, 4))
    band[:, 0, :2], band[:, 1, 0] = blocks[:, 0], blocks[:, 1, 1]
    band[:-1, 0, 2:], band[:-1, 1, 1:3] = below[:, :, 0], below[:, :, 1]
    return band


class Smoothed:
    """`scores` are the standard Normal scores of `field.scales`: (points, scales).

    The evidence needs only a pass forwards. The pass back waits until it is asked for.
    """

    def __init__(self, field: Field, scores: Array, sites: Sites) -> None:
        self.field, self.sites = field, sites
        drift, recent, departure, *dense = (
            np.maximum(prior.at(score), _LEAST) for prior, score in zip(field.scales, scores.T)
        )
        self._shocks = np.column_stack([drift**2, drift**2 + (field.recent_size * recent) ** 2])
        self._departure = departure[:, None] ** 2
        self._kept = 1 / (1 + self._departure * sites.precision)
        """How much of a site is left once the round's own departure is integrated out."""
        self._precision, self._shift = sites.precision * self._kept, sites.shift * self._kept
        self._factor = self._cholesky(field.forwards, self._precision)
        self._scaling = 1 / self._factor[..., 0].ravel()
        self._unit = self._factor.reshape(-1, 4).T * self._scaling
        """The factor with a diagonal of ones, by which LAPACK solves without slow divisions."""
        weighted = field.columns[:, None] * self._precision
        self._halfway = self._substitute(
            _on_drift(np.concatenate([weighted, self._shift[None]])), "N"
        )
        loads = self._halfway.transpose(1, 0, 2)
        explained = loads @ loads.transpose(0, 2, 1)
        information = weighted.transpose(1, 0, 2) @ field.columns.T - explained[:, :-1, :-1]
        sds = np.repeat(np.reshape(dense, (-1, len(scores))), field.widths, axis=0).T
        diagonal = np.einsum("pii->pi", information)
        diagonal[:, 0] += _FLAT
        diagonal[:, 1:] += sds**-2.0
        self._covariance = np.linalg.inv(information)
        pull = self._shift @ field.columns.T - explained[:, :-1, -1]
        self._effects = self._covariance @ pull[..., None]
        self._fit = explained[:, -1, -1] + (pull * self._effects[..., 0]).sum(1)
        self._log_determinant = np.linalg.slogdet(information)[1] + 2 * np.log(sds).sum(1)

    @cached_property
    def cavity(self) -> Normal:
        """Each round's own logit, given every site but its own."""
        variance = self._variance(self._residual)
        share = np.maximum(1 - self._precision * variance, 1e-12)
        mean = (self._mean - variance * self._shift) / share
        return Normal(mean, variance / share + self._departure)

    @cached_property
    def level(self) -> Normal:
        left_out = ~self.field.in_level
        weekdays = self._effects[:, left_out, 0] @ self.field.columns[left_out]
        return Normal(self._mean - weekdays, self._variance(self._level_residual))

    @property
    def log_evidence(self) -> Array:
        """The log integral of prior times sites, for each point, up to a constant."""
        pivots = np.log(self._factor[..., 0]).sum((1, 2))
        pivots += np.log(self._shocks) @ self.field.spells.sum(1)
        own = self._departure * self._shift * self.sites.shift + np.log(self._kept)
        return np.asarray((self._fit + own.sum(1) - self._log_determinant) / 2 - pivots)

    def covariance(self, index: int, of_level: bool) -> Array:
        """Of one round's level with every round's, or of its own logit with every other's."""
        unit = np.zeros((1, *self._mean.shape))
        unit[0, :, index] = 1
        residual = self._level_residual if of_level else self._residual
        dense = residual[:, None, :, index] @ self._covariance @ residual
        drift = self._substitute(self._substitute(_on_drift(unit), "N"), "T")[0, :, ::2]
        shared = drift + dense[:, 0]
        return np.asarray(shared if of_level else shared * self._kept * self._kept[:, index, None])

    @cached_property
    def _solved(self) -> Array:
        """The drift that each column gives, and then the sites: (columns + 1, points, rounds)."""
        return self._substitute(self._halfway.copy(), "T")[..., ::2]

    @cached_property
    def _residual(self) -> Array:
        """What the drift cannot imitate of each column: (points, columns, rounds)."""
        return np.asarray(self.field.columns - self._solved[:-1].transpose(1, 0, 2))

    @cached_property
    def _mean(self) -> Array:
        return np.asarray(
            self._solved[-1] + (self._effects.transpose(0, 2, 1) @ self._residual)[:, 0]
        )

    @cached_property
    def _level_residual(self) -> Array:
        return self._residual - self.field.columns * ~self.field.in_level[:, None]

    def _variance(self, residual: Array) -> Array:
        dense = np.einsum("pct,pct->pt", self._covariance @ residual, residual)
        return np.asarray(self._drift_variance + dense)

    @cached_property
    def _drift_variance(self) -> Array:
        """A state's precision is what the past gives it and the future does, less the overlap."""
        backwards = self._cholesky(self.field.backwards, self._precision[:, ::-1])[:, ::-1]
        overlap = self._prior(self.field.forwards)
        drift, cross, slope = -overlap[..., 0, 0], -overlap[..., 0, 1], -overlap[..., 1, 0]
        for factor in (self._factor, backwards):
            top, corner, bottom = factor[..., 0, 0], factor[..., 0, 1], factor[..., 1, 0]
            drift, cross = drift + top**2, cross + top * corner
            slope = slope + corner**2 + bottom**2
        return np.asarray(1 / (drift - self._precision - cross**2 / slope))

    def _prior(self, bands: Array) -> Array:
        return np.asarray((1 / self._shocks) @ bands).reshape(len(self._shocks), -1, 2, 4)

    def _cholesky(self, bands: Array, precision: Array) -> Array:
        stacked = self._prior(bands)
        stacked[..., 0, 0] += precision
        factor, _ = dpbtrf(stacked.reshape(-1, 4).T, lower=1, overwrite_ab=1)
        return np.asarray(factor.T.reshape(stacked.shape))

    def _substitute(self, loads: Array, way: Literal["N", "T"]) -> Array:
        """Solve by the factor (N) or its transpose (T), in place: (loads, points, 2 * rounds)."""
        sides = loads.reshape(len(loads), -1)
        if way == "T":
            sides *= self._scaling
        sides = dtbtrs(self._unit, sides.T, uplo="L", trans=way, diag="U", overwrite_b=1)[0].T
        if way == "N":
            sides *= self._scaling
        return np.asarray(sides.reshape(loads.shape))


def _on_drift(loads: Array) -> Array:
    """Interleaved with zeros for the slopes."""
    states = np.zeros((*loads.shape[:-1], 2 * loads.shape[-1]))
    states[..., ::2] = loads
    return states
