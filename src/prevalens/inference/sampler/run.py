"""Sampling under one Beta prior: tune, draw, judge, and try once more if need be."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from scipy.special import expit
from threadpoolctl import threadpool_limits

from prevalens.inference.distribution import Array
from prevalens.inference.model import Diagnostics
from prevalens.inference.sampler.averages import Averages
from prevalens.inference.sampler.convergence import effective_draws, r_hat
from prevalens.inference.sampler.design import Design, Sample
from prevalens.inference.sampler.hmc import Chains
from prevalens.inference.sampler.joint import Joint
from prevalens.problems import Refusal

AIM, USABLE = (2000, 1.03, 0.001), (400, 1.1, 0.02)
"""Effective draws of the headline, the largest R-hat, and the share of trajectories that diverge."""


@dataclass(frozen=True)
class Run:
    """Each side's draws."""

    samples: list[Sample]
    diagnostics: Diagnostics


def run(designs: Sequence[Design], shapes: Array) -> Run:
    """Draws from the posterior, given a row (alpha, beta) for each side."""
    rng = np.random.default_rng([design.seed(*shape) for design, shape in zip(designs, shapes)])
    # Threads change the last bit of a matrix product, and a trajectory magnifies that. A diverging
    # trajectory overflows, and is then rejected.
    with threadpool_limits(1, "blas"), np.errstate(all="ignore"):
        joint = Joint(designs, shapes)
        count, length = (
            (64, 128) if joint.cost < 800 else (32, 160) if joint.cost < 3000 else (16, 256)
        )
        chains = Chains(joint, count, rng)
        chains.warm_up((10, 15, 20, 15), 0.85)
        thin = 1
        for is_retry in (False, True):
            samples = joint.samples(chains.draw(length, thin))
            effective, mixing = _judge(designs, samples, count)
            diverged = chains.divergences / (count * length * thin)
            precise = _meets(AIM, effective, mixing, diverged)
            if precise or is_retry:
                break
            shortfall = max(AIM[0] / effective, (mixing - 1) / (AIM[1] - 1))
            thin, chains.most_leapfrogs = ceil(np.clip(np.nan_to_num(1.5 * shortfall), 1, 6)), 64
            chains.warm_up((30, 40, 30), 0.97 if diverged > AIM[2] else 0.9)
    if not _meets(USABLE, effective, mixing, diverged):
        raise _refusal(designs[0], shapes, effective, mixing, diverged)
    return Run(samples, Diagnostics(count * length, effective, mixing, chains.divergences, precise))


def _meets(limits: tuple[float, ...], effective: float, mixing: float, diverged: float) -> bool:
    return effective >= limits[0] and mixing <= limits[1] and diverged <= limits[2]


def _judge(designs: Sequence[Design], samples: list[Sample], chains: int) -> tuple[float, float]:
    """The headline's effective draws, and the worst R-hat of it, the scales and the accuracies."""
    headlines, others = [], []
    for design, sample in zip(designs, samples):
        headlines.append(expit(sample.logit))
        if design.model.steps:
            averages = Averages(design, sample)
            headlines.append(averages.headline(averages.walk[-1:])[0])
        others += [sample.logit, *sample.scales, *sample.accuracy[design.uncertain]]
    effective = effective_draws(np.array(headlines)).min()
    return float(effective), float(r_hat(np.array(headlines + others), chains).max())


def _refusal(
    design: Design, shapes: Array, effective: float, mixing: float, diverged: float
) -> Refusal:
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
        key = str(design.blocks[0].key[0]) if design.blocks else "rounds"
        cause = (
            "the data cannot tell the effects apart, as when two columns describe the same groups "
            "or nearly all results are the same. Model fewer columns, or use `split_by`"
        )
    return Refusal(
        (key,),
        f"The fit did not converge, so no estimate is given ({effective:,.0f} effective draws, "
        f"R-hat {mixing:.2f}, {diverged:.1%} divergent). The likely cause is that {cause}.",
    )
