"""Many chains at once: a Gibbs sweep, then a Metropolis leap in each layout.

The sweep alone crawls along a ridge, and the more slowly the more were tested. The leaps are
Crank-Nicolson steps about a t distribution that is fitted in the warm-up (Grumitt, Karamanis and
Seljak 2024). At full length they are independent draws from it.
"""

from itertools import islice
from math import ceil, exp, log
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from prevalens.inference.distribution import Array
from prevalens.inference.latent_class.coordinates import Layout, Logits, Moments
from prevalens.inference.latent_class.target import LatentClasses
from prevalens.inference.posterior import Diagnostics
from prevalens.inference.sampler.convergence import effective_draws, r_hat
from prevalens.problems import Refusal

_CHAINS, _WINDOW, _FREEDOM = 128, 6, 8
_MOST_THIN = 16
_PRECISE, _USABLE = 1.04, 1.15
"""Limits on R-hat. Over so many chains they also set the least number of effective draws."""


class LatentDraws(NamedTuple):
    """Draws run along the last axis, one chain after another."""

    states: Array
    infected: Array
    """(populations, draws) How many of those tested are."""
    diagnostics: Diagnostics


def sample(target: LatentClasses, length: int = 128) -> LatentDraws:
    """A shorter run is held to a lower standard, in proportion."""
    rng = np.random.default_rng(target.counts.ravel().tolist())
    with threadpool_limits(1, "blas"), np.errstate(all="ignore"):
        walk, thin = _Walk(target, rng), 1
        walk.warm_up()
        while True:
            draws, infected = walk.draw(length, thin)
            free = draws[target.is_free]
            worst = float(r_hat(free, _CHAINS).max())
            shortfall = (worst - 1) / (_PRECISE - 1) * length / 128
            if shortfall <= 1 or thin == _MOST_THIN:
                break
            thin = min(ceil(thin * min(1.3 * shortfall, 4)), _MOST_THIN)
            walk.learn(draws[:, ::4])
    if not (shortfall <= 1 or worst <= _USABLE):
        raise Refusal(
            ("tests",),
            f"The fit did not converge, so no estimate is given (R-hat {worst:.2f}). The likely "
            "cause is that the results contradict a stated accuracy, or that one test's positives "
            "and negatives are swapped. Check both, or give firmer priors.",
        )
    effective = float(effective_draws(target.shares @ target.parts(draws).prevalence))
    diagnostics = Diagnostics(draws.shape[1], effective, worst, 0, shortfall <= 1)
    return LatentDraws(draws, infected, diagnostics)


class _Leap:
    def __init__(self, layout: Layout, states: Array, length: float = 1.0) -> None:
        self.layout, self.length = layout, length
        points = layout.point(states)
        self.centre = points.mean(1, keepdims=True)
        sd = points.std(1)[:, None] + 1e-12
        scores = (points - self.centre) / sd
        correlation = scores @ scores.T / points.shape[1] + 1e-10 * np.eye(len(sd))
        self.root = sd * np.linalg.cholesky(correlation)
        self.whiten = np.linalg.inv(self.root)

    def propose(self, state: Array, rng: np.random.Generator) -> tuple[Array, Array]:
        """New states, and the log of what the acceptance ratio has besides their density."""
        old = self.whiten @ (self.layout.point(state) - self.centre)
        power, before = (_FREEDOM + len(old)) / 2, _FREEDOM + (old * old).sum(0)
        scale = np.sqrt(before / (2 * rng.standard_gamma(power, len(before))))
        step = np.minimum(self.length * np.exp(rng.standard_normal(len(before))), 1)
        new = np.sqrt(1 - step**2) * old + step * scale * rng.standard_normal(old.shape)
        proposed = self.layout.state(self.centre + self.root @ new, state)
        volume = self.layout.log_volume(proposed) - self.layout.log_volume(state)
        return proposed, volume + power * np.log((_FREEDOM + (new * new).sum(0)) / before)


class _Walk:
    def __init__(self, target: LatentClasses, rng: np.random.Generator) -> None:
        self.target, self.rng = target, rng
        self.state = target.draw_prior(_CHAINS, rng)
        self.leaps: list[_Leap] = []

    def warm_up(self) -> None:
        """Start on a few of the results, where the sweep roams freely, and add the rest."""
        counts, rng = self.target.counts, self.rng
        tested = max(int(counts.sum()), 20)
        for size in np.geomspace(20, tested, 4 + ceil(4 * log(tested / 20))):
            some = np.floor(counts * size / tested + rng.random(counts.shape)).astype(np.intp)
            self.state, _ = self.target.sweep(self.state, some, rng)
        seen = self.state
        for _ in range(2 + ceil(log(tested, 20))):
            self.learn(seen)
            seen = np.hstack([self.advance(is_tuning=True)[0] for _ in range(_WINDOW)][2:])
        self.learn(seen)

    def learn(self, states: Array) -> None:
        """Fit the leaps, and restart any chain that is stranded where there is no probability."""
        layouts = Logits(self.target), Moments(self.target)
        heights, own = (
            self.target.log_density(each) + layouts[0].log_volume(each)
            for each in (states, self.state)
        )
        floor = np.quantile(heights, 0.9) - 15 - self.target.is_free.sum()
        states = states[:, heights > floor]
        restarts = states[:, self.rng.integers(states.shape[1], size=_CHAINS)]
        self.state = np.where(own > floor, self.state, restarts)
        lengths = [leap.length for leap in self.leaps] or [1.0, 1.0]
        self.leaps = [_Leap(layout, states, length) for layout, length in zip(layouts, lengths)]

    def advance(self, is_tuning: bool = False) -> tuple[Array, Array]:
        """Returns what the sweep drew."""
        state, _ = swept = self.target.sweep(self.state, self.target.counts, self.rng)
        height = self.target.log_density(state)
        for leap in self.leaps:
            proposed, correction = leap.propose(state, self.rng)
            new = self.target.log_density(proposed)
            gain = new - height + correction
            accepted = np.isfinite(gain) & (gain > -self.rng.standard_exponential(_CHAINS))
            state, height = np.where(accepted, proposed, state), np.where(accepted, new, height)
            if is_tuning:
                leap.length = min(leap.length * exp(2 * (accepted.mean() - 0.25)), 4)
        self.state = state
        return swept

    def draw(self, length: int, thin: int) -> list[Array]:
        kept = islice((self.advance() for _ in range(length * thin)), thin - 1, None, thin)
        return [np.stack(part, -1).reshape(len(part[0]), -1) for part in zip(*kept)]
