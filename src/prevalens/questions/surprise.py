"""Is a trend's latest round what the earlier ones predicted?"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy.special import logit

from prevalens.inference.distribution import Distribution
from prevalens.inference.draws import independent
from prevalens.inference.effective_counts import effective_model, in_whole_numbers
from prevalens.inference.model import Model
from prevalens.inference.positives import Positives
from prevalens.inference.posterior import Posterior
from prevalens.questions.evidence import COUNTS_AGREE, counts_differ
from prevalens.scenario.ranges import bounds
from prevalens.scenario.tally import total

UNUSUAL, JUMP = 0.025, 0.0005
"""Tails. The second lies above a 99.9% range."""
_WORTH_A_REFIT = 0.04
_RECENT = 4


@dataclass(frozen=True)
class Surprise:
    """The latest positives lie in an `UNUSUAL` tail of what was predicted."""

    direction: int
    expected: float
    sd: float
    is_jump: bool
    size: float
    """How far they are from `expected`, in logits."""


def surprise(model: Model, fitted: Callable[[Model], Posterior]) -> Surprise | None:
    if model.design:
        return _of_survey(model, fitted)
    assert model.timeline
    index = len(model.timeline) - 1
    latest = tuple(row for row in model.rows if row.round == index and row.tested)
    earlier = tuple(row for row in model.rows if row.round < index and row.tested)
    if not (latest and earlier):
        return None
    counts = total(latest)
    least, most = bounds(counts.positive)
    pool_size = round(sum(row.tested * row.pool_size for row in latest) / counts.tested)

    def tails(chance: Distribution) -> tuple[float, float]:
        """The chances of at least as many positives, and of at most as many."""
        above, beyond = Positives(chance, counts.tested).sf(np.array([least - 1, most]))
        return float(above), float(1 - beyond)

    # With groups there is no short cut, and a fit that misses a jump is slow.
    if rough := not model.modelled and fitted(model).left_out(pool_size):
        if min(tails(rough)) > _WORTH_A_REFIT:
            return None
    else:
        recent = tuple(row for row in earlier if row.round >= index - _RECENT)
        if counts_differ(latest, recent, model)[0] >= COUNTS_AGREE:
            return None
    before = fitted(replace(model, rows=earlier))
    chance = before.positivity_at(index, pool_size)
    high, low = tails(chance)
    if min(high, low) >= UNUSUAL:
        return None
    if model.modelled:
        # Another mix of groups moves the raw count, though nothing has changed.
        groups = tuple(term for term in model.terms if not term.is_temporal)
        alone = fitted(replace(model, rows=latest, terms=groups)).positivity(pool_size)
        higher = float(np.mean(np.greater(*independent(alone, chance))))
        high, low = max(high, 1 - higher), max(low, higher)
    if min(high, low) >= UNUSUAL:
        return None
    expected = Positives(chance, counts.tested)
    seen, predicted = logit((np.array([least, expected.mean]) + 0.5) / (counts.tested + 1))
    direction = 1 if high < low else -1
    return Surprise(
        direction, expected.mean, expected.sd, high < JUMP, float(abs(seen - predicted))
    )


def _of_survey(model: Model, fitted: Callable[[Model], Posterior]) -> Surprise | None:
    """Judged on the effective counts. What was expected is then put in terms of the true ones."""
    effective = in_whole_numbers(effective_model(model))
    found = surprise(effective, fitted)
    if not (found and found.is_jump):
        return None
    latest = effective.rows[-1]
    counts = total(row for row in model.rows if row.round == latest.round)
    scale = bounds(counts.positive)[0] / bounds(latest.positive)[0]
    return replace(found, expected=scale * found.expected, sd=scale * found.sd)
