"""The posterior under any prior, from runs under single Betas.

Chains cannot cross the gap between the parts of a mixture. So each part has its own run, and
its weight comes from its marginal likelihood, relative to the uniform prior's, by bridge sampling
(Meng and Wong 1996) along Betas that lie between the two.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_expit, softmax

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array, Indices
from prevalens.inference.posterior import Diagnostics
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.sampler.design import Design, JointDraws
from prevalens.inference.sampler.run import AIM, USABLE, SamplerRun, run
from prevalens.inference.solve import crossing
from prevalens.problems import Refusal

_EVEN = 0.9
"""The share of its draws that reweighting must keep, to stand in for a run of its own."""
_NEGLIGIBLE, _MOST_RUNGS = 12.0, 24
_LINK_VARIANCE = 0.02
"""Above this, two rungs overlap too little for their ratio's error to be known."""


class _Rung(NamedTuple):
    """A run part of the way from the uniform prior to a Beta, with that Beta's log kernel."""

    fraction: float
    kernel: Array
    effective: float


class _Link(NamedTuple):
    """The log ratio of two rungs' marginal likelihoods, and bounds that follow from convexity."""

    estimate: float
    variance: float
    least: float
    most: float


@dataclass(frozen=True)
class Mixed(SamplerRun):
    weight_variance: float = 0.0
    """What the error in a mixture's weights adds to 1 / effective draws."""


class PriorRuns:
    """Every prior starts from the run under the uniform one, which each report needs anyway."""

    def __init__(self, designs: Sequence[Design]) -> None:
        self.designs = designs
        self._uniform: SamplerRun | Refusal | None = None

    def under(self, prior: BetaMixture) -> Mixed:
        """The posterior when each side has this prior."""
        parts = np.array(list(product(range(len(prior.weight)), repeat=len(self.designs))))
        shapes = np.stack([prior.alpha[parts], prior.beta[parts]], -1)
        runs = [self._single(shape) for shape in shapes]
        if len(runs) == 1:
            return Mixed(runs[0].samples, runs[0].diagnostics)
        scale = prior.log_scale[parts].sum(1)
        return _blend(runs, *self._weigh(runs, shapes, scale))

    def uniform(self) -> SamplerRun:
        if self._uniform is None:
            try:
                self._uniform = run(self.designs, np.ones((len(self.designs), 2)))
            except Refusal as refusal:
                self._uniform = refusal
        if isinstance(self._uniform, Refusal):
            raise self._uniform
        return self._uniform

    def _single(self, shapes: Array) -> SamplerRun:
        if (shapes == 1).all():
            return self.uniform()
        # A stated prior may well converge where the uniform one does not.
        with suppress(Refusal):
            base = self.uniform()
            weights = softmax(_kernel(base, shapes))
            kept = 1 / (len(weights) * np.sum(weights**2))
            effective = base.diagnostics.effective_draws * kept
            if kept >= _EVEN and (effective >= AIM.effective or not base.diagnostics.precise):
                index = _resample(weights, len(weights))
                samples = [sample.take(index) for sample in base.samples]
                return SamplerRun(samples, replace(base.diagnostics, effective_draws=effective))
        return run(self.designs, shapes)

    def _weigh(self, runs: list[SamplerRun], shapes: Array, scale: Array) -> tuple[Array, float]:
        """Each part's posterior weight, and what their error adds to 1 / effective draws."""
        ladders = [
            [_rung(0, self.uniform(), shape), _rung(1, own, shape)]
            for own, shape in zip(runs, shapes)
        ]
        for left in reversed(range(_MOST_RUNGS)):
            links = [np.array([_link(*pair) for pair in pairwise(ladder)]) for ladder in ladders]
            estimate, variance, least, most = np.array([link.sum(0) for link in links]).T
            matters = scale + most > (scale + least).max() - _NEGLIGIBLE
            doubts = np.array([link[:, 1].max() for link in links]) * matters
            weights = softmax(np.where(matters, scale + estimate, -np.inf))
            leverage = weights * (1 - weights)
            added = float(leverage @ variance)
            is_known = matters.sum() == 1 or doubts.max() <= _LINK_VARIANCE
            if is_known and (added * AIM.effective <= 1 or not left):
                return weights, added
            part = int(np.argmax(doubts * leverage if is_known else doubts))
            gap = int(links[part][:, 1].argmax())
            low, high = ladders[part][gap : gap + 2]
            # The kernel's sd falls as the prior sharpens; this splits a power law evenly.
            near, far = high.kernel.std() ** 0.5, low.kernel.std() ** 0.5
            fraction = low.fraction + (high.fraction - low.fraction) * near / (near + far)
            between = run(self.designs, 1 + fraction * (shapes[part] - 1))
            ladders[part].insert(gap + 1, _rung(fraction, between, shapes[part]))
        raise _unweighable()


def _unweighable() -> Refusal:
    return Refusal(
        ("prior",),
        "The fit did not converge, so no estimate is given: the parts of the mixture prior are too "
        "sharp and too far from the data to be weighed. Widen them, or add a vague part.",
    )


def _kernel(done: SamplerRun, shapes: Array) -> Array:
    """The log of a prior's unnormalised density at each draw."""
    logits = np.array([sample.logit for sample in done.samples])
    alpha, beta = shapes[:, :1], shapes[:, 1:]
    return ((alpha - 1) * log_expit(logits) + (beta - 1) * log_expit(-logits)).sum(0)


def _rung(fraction: float, done: SamplerRun, shapes: Array) -> _Rung:
    return _Rung(fraction, _kernel(done, shapes), done.diagnostics.effective_draws)


def _link(low: _Rung, high: _Rung) -> _Link:
    """Bennett's (1976) acceptance ratio."""
    up, down = ((high.fraction - low.fraction) * rung.kernel for rung in (low, high))
    least, most = sorted((up.mean(), down.mean()))
    estimate = float(
        crossing(lambda c: expit(c - down).mean() >= expit(up - c).mean(), least, most, 40)
    )
    overlap = expit(up - estimate).mean() + expit(estimate - down).mean()
    # Doubled, because a rung's error counts the same way in both of its links.
    variance = 2 * (1 / (overlap + 1e-12) - 1) * (1 / low.effective + 1 / high.effective)
    return _Link(estimate, max(variance, 0), least, most)


def _resample(weights: Array, count: int) -> Indices:
    """Systematic resampling, which keeps the draws in order."""
    return np.cumsum(weights)[:-1].searchsorted(midpoints(count))


def _blend(runs: list[SamplerRun], weights: Array, added: float) -> Mixed:
    """Draws from each run in proportion, interleaved so that a batch holds some of each."""
    total = len(runs[0].samples[0])
    counts = np.bincount(_resample(weights, total), minlength=len(runs))
    used = [(done, midpoints(n)) for done, n in zip(runs, counts) if n]
    order = np.argsort(np.concatenate([places for _, places in used]), kind="stable")
    samples = [
        JointDraws.join(
            [done.samples[side].take((at * total).astype(np.intp)) for done, at in used]
        )
        for side in range(len(runs[0].samples))
    ]
    checks = [done.diagnostics for done, _ in used]
    worth = np.minimum([done.diagnostics.effective_draws for done in runs], counts.clip(1))
    effective = float(1 / (np.sum(weights**2 / worth) + added))
    if effective < USABLE.effective:
        raise _unweighable()
    diagnostics = Diagnostics(
        total,
        effective,
        max(check.r_hat for check in checks),
        sum(check.divergences for check in checks),
        all(check.precise for check in checks) and added * AIM.effective <= 1,
    )
    return Mixed([sample.take(order) for sample in samples], diagnostics, added)
