"""Do the patterns of results fit the model?"""

from itertools import combinations

import numpy as np
from scipy.special import chdtrc, rel_entr

from prevalens.inference.distribution import Array, Indices
from prevalens.inference.latent_class.target import LatentClasses
from prevalens.inference.posterior import PatternFit


def pattern_fit(target: LatentClasses, states: Array) -> PatternFit:
    """The deviance from the posterior mean of the expected counts, against chi-squared.

    Its degrees of freedom are the mean deviance of simulated tables, which allows for sparse
    cells, less the effective number of parameters (Spiegelhalter and others 2002).
    """
    counts, tested = target.counts, target.counts.sum(1)
    chances = target.pattern_chances(states).transpose(2, 0, 1).clip(1e-300)
    chances /= chances.sum(-1, keepdims=True)
    expected = tested[:, None] * chances
    fitted = expected.mean(0)
    deviance = _deviance(counts, fitted)
    parameters = _deviance(counts, expected) - deviance
    spare = _deviance(np.random.default_rng(0).multinomial(tested, chances), expected) - parameters

    def excess(pair: tuple[int, int]) -> float:
        differ = fitted[:, (apart := target.bits[pair[0]] != target.bits[pair[1]])].sum()
        return float((differ - counts[:, apart].sum()) / np.sqrt(differ + 1))

    pairs = sorted(combinations(range(target.tests), 2), key=excess, reverse=True)
    return PatternFit(float(chdtrc(max(spare, 1), max(deviance, 0))), spare, tuple(pairs))


def _deviance(counts: Indices, expected: Array) -> float:
    """Averaged over any first axis of draws."""
    return float(2 * rel_entr(counts, expected).sum((-2, -1)).mean())
