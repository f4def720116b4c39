"""Independent draws from the prior, and the results that they predict."""

import numpy as np
from scipy.special import logit

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Array
from prevalens.inference.likelihood import result_chances
from prevalens.inference.quasi_random import midpoints
from prevalens.inference.sampler.averages import Averages, chunks
from prevalens.inference.sampler.design import Design, JointDraws


def draw_prior(
    design: Design, prior: BetaMixture, count: int, rng: np.random.Generator
) -> JointDraws:
    """Draw the scales, effects and headline, then find the intercept that gives that headline."""
    scales = np.reshape([each.draw(count, rng) for each in design.scale_priors], (-1, count))
    effects = np.empty((design.effect_count, count), np.float32)
    effects[0] = rng.standard_normal(count, np.float32)
    for block, scale in zip(design.blocks, scales):
        effects[block.effects] = block.term.simulate(block.design, scale, rng)
    headline = prior.quantile(rng.permutation(midpoints(count)))
    wanted = logit(headline.clip(1e-100, 1 - 1e-10))
    sample = JointDraws(effects, scales, _draw_accuracy(design, count, rng), wanted)

    effects[0] = 0
    averages, intercept = Averages(design, sample), wanted.copy()
    for _ in range(30):
        here, beside = (
            logit(averages.headline(intercept[None] + nudge)[0].clip(1e-300, 1 - 1e-15))
            for nudge in (0, 0.01)
        )
        step = (wanted - here) / ((beside - here) / 0.01).clip(0.1, 1)
        intercept += step.clip(-3, 3)
        if np.quantile(np.abs(step), 0.999) < 1e-3:
            break
    effects[0] = intercept
    return sample


def chances(design: Design, sample: JointDraws, rows: slice = slice(None)) -> Array:
    """Each merged row's chance of a positive result, under each draw."""
    logits = design.rows[rows] @ sample.effects
    return result_chances(logits, design.pool_size[rows, None], sample.accuracy).positive.clip(0, 1)


def predictive_tail(design: Design, prior: BetaMixture) -> float:
    """The smaller tail of the prior predictive at the first round's total positives."""
    first = slice(0, int(np.sum(design.model.row_rounds == 0)))
    rng = np.random.default_rng(design.seed(*prior.alpha, *prior.beta))
    count = int(
        np.clip(4e6 // (design.size + first.stop + 20 * len(design.cell_weight)), 2000, 20_000)
    )
    sample = draw_prior(design, prior, count, rng)
    tested = design.likelihood.tested[first, None].astype(np.int64)
    least = design.likelihood.positive[first].sum()
    most = tested.sum() - design.likelihood.negative[first].sum()
    totals = np.concatenate([
        rng.binomial(tested, chances(design, sample.take(part), first)).sum(0)
        for part in chunks(count, design.size + first.stop)
    ])  # fmt: skip
    return float((min(np.sum(totals <= most), np.sum(totals >= least)) + 1) / (count + 1))


def _draw_accuracy(design: Design, count: int, rng: np.random.Generator) -> Array:
    accuracy = design.accuracy[:, None].repeat(count, 1)
    redraw = np.arange(count if design.uncertain else 0)
    while len(redraw):
        for which, (right, wrong) in zip(design.uncertain, design.accuracy_shapes.T):
            accuracy[which, redraw] = rng.beta(right, wrong, len(redraw))
        redraw = np.flatnonzero(accuracy.sum(0) <= 1)
    return accuracy
