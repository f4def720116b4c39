"""Sampling under one Beta prior: tune, draw, judge, and try once more if need be."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from prevalens.inference.distribution import Array
from prevalens.inference.posterior import Diagnostics
from prevalens.inference.sampler.averages import Averages
from prevalens.inference.sampler.convergence import effective_draws, r_hat
from prevalens.inference.sampler.design import Design, JointDraws
from prevalens.inference.sampler.hmc import Chains
from prevalens.inference.sampler.joint_target import JointTarget
from prevalens.problems import Refusal


class Quality(NamedTuple):
    """The headline's effective draws, the largest R-hat, and the share of moves that diverged."""

    effective: float
    r_hat: float
    diverged: float

    def meets(self, limits: "Quality") -> bool:
        return self.shortfall(limits) <= 1 and self.diverged <= limits.diverged

    def shortfall(self, limits: "Quality") -> float:
        """Roughly how many times longer the chains would have to be."""
        return float(
            np.max([limits.effective / self.effective, (self.r_hat - 1) / (limits.r_hat - 1)])
        )


_SIZES = ((800, (64, 128)), (3000, (32, 192)), (inf, (16, 320)))
"""Chains and draws in each, by cost: many chains share NumPy's overhead, but each must warm up."""
_MOST_THIN = 8
AIM, USABLE = Quality(2000, 1.03, 0.001), Quality(400, 1.1, 0.02)


@dataclass(frozen=True)
class SamplerRun:
    """Each side's draws."""

    samples: list[JointDraws]
    diagnostics: Diagnostics


def run(designs: Sequence[Design], shapes: Array) -> SamplerRun:
    """Draws from the posterior, given a row (alpha, beta) for each side."""
    rng = np.random.default_rng([design.seed(*shape) for design, shape in zip(designs, shapes)])
    # Threads change the last bit of a matrix product, and a trajectory magnifies that. A diverging
    # trajectory overflows, and is then rejected.
    with threadpool_limits(1, "blas"), np.errstate(all="ignore"):
        sides = JointTarget(designs, shapes)
        count, length = next(size for cost, size in _SIZES if sides.cost < cost)
        chains = Chains(sides, count, rng)
        chains.warm_up((10, 15, 20, 15), 0.85)
        samples, quality = _attempt(sides, chains, length, is_last=False)
        if not quality.meets(AIM):
            del samples
            chains.most_leapfrogs *= 2
            chains.warm_up((30, 40, 30), 0.97 if quality.diverged > AIM.diverged else 0.9)
            samples, quality = _attempt(sides, chains, length, is_last=True)
    if not quality.meets(USABLE):
        raise _refusal(designs[0], shapes, quality)
    figures = count * length, quality.effective, quality.r_hat, chains.divergences
    return SamplerRun(samples, Diagnostics(*figures, precise=quality.meets(AIM)))


def _attempt(
    sides: JointTarget, chains: Chains, length: int, is_last: bool
) -> tuple[list[JointDraws], Quality]:
    """Double the chains while that could reach the aim, thinning so that memory stays the same."""
    draws, thin = chains.draw(length, 1), 1
    while True:
        samples = sides.samples(draws)
        diverged = chains.divergences / (len(draws) * length * thin)
        quality = Quality(*_judge(sides.designs, samples, len(draws)), diverged)
        goal = USABLE if is_last else AIM
        is_hopeless = diverged > goal.diverged or not quality.shortfall(goal) * thin < _MOST_THIN
        if quality.shortfall(AIM) <= 1 or thin == _MOST_THIN or is_hopeless:
            return samples, quality
        del samples
        thin *= 2
        draws = np.hstack([draws[:, 1::2], chains.draw(length // 2, thin)])


def _judge(
    designs: Sequence[Design], samples: list[JointDraws], chains: int
) -> tuple[float, float]:
    """The headline's effective draws, and the worst R-hat of it, the scales and the accuracies."""
    headlines, others = [], []
    for design, sample in zip(designs, samples):
        headlines.append(expit(sample.logit))
        if design.by_round:
            headlines.append(Averages(design, sample).at_rounds([design.latest])[0])
        others += [sample.logit, *sample.scales, *sample.accuracy[design.uncertain]]
    effective = effective_draws(np.array(headlines)).min()
    return float(effective), float(r_hat(np.array(headlines + others), chains).max())


def _refusal(design: Design, shapes: Array, quality: Quality) -> Refusal:
    if design.uncertain:
        key = "test_accuracy"
        cause = (
            "the data cannot tell prevalence from the test's errors, as when many tests come "
            "close to the false-positive rate. Give the accuracy as fixed numbers, or from a "
            "larger validation study"
        )
    elif shapes.min() < 0.5 or shapes.sum(1).max() > 1000:
        key = "prior"
        cause = "the prior is very sharp, or piled up at 0% or 100%. Use a milder one"
    else:
        key = design.blocks[0].term.key if design.blocks else "rounds"
        cause = (
            "the data cannot tell the effects apart, as when two columns describe the same groups "
            "or nearly all results are the same. Model fewer columns, or use `split_by`"
        )
    return Refusal(
        (key,),
        f"The fit did not converge, so no estimate is given ({quality.effective:,.0f} effective "
        f"draws, R-hat {quality.r_hat:.2f}, {quality.diverged:.1%} divergent). "
        f"The likely cause is that {cause}.",
    )
