"""How much a set of chains has learnt. Draws run along the last axis, one chain after another."""

import numpy as np

from prevalens.inference.distribution import Array, Floats

BATCHES = 128


def effective_draws(draws: Floats) -> Array:
    """By batch means: the lesser of the figures for the centre and the spread, and at most all.

    Hamiltonian draws can alternate about the mean, which helps the centre but not an interval.
    """
    centred = draws - draws.mean(-1, keepdims=True, dtype=float)
    inefficiency = np.ones(draws.shape[:-1])
    for values in (centred, np.abs(centred)):
        batches = values.reshape(*values.shape[:-1], BATCHES, -1)
        between = batches.mean(-1).var(-1, ddof=1) * batches.shape[-1]
        inefficiency = np.maximum(inefficiency, between / (values.var(-1) + 1e-300))
    return draws.shape[-1] / inefficiency


def r_hat(draws: Floats, chains: int) -> Array:
    """The potential scale reduction over half chains (Gelman and Rubin 1992)."""
    halves = draws.reshape(*draws.shape[:-1], 2 * chains, -1)
    within = halves.var(-1, dtype=float).mean(-1) + 1e-300
    return np.sqrt(1 + halves.mean(-1, dtype=float).var(-1, ddof=1) / within)
