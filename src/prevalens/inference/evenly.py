"""Deterministic points that fill a cube more evenly than random ones."""

import numpy as np

from prevalens.inference.distribution import Array

_GENERATORS = {1024: (1, 149, 697), 4096: (1, 857, 1265)}
"""Rank-1 lattices, found by searching for the least P2 figure of merit."""


def cube(count: int) -> Array:
    """Three rows of equally weighted chances."""
    return (np.outer(_GENERATORS[count], np.arange(count)) % count + 0.5) / count


def weighted_cube(count: int) -> tuple[Array, Array]:
    """Chances and their weights. The first row is crowded towards 0 and 1, to resolve its tails."""
    chances = cube(count)
    weights = np.sin(np.pi * chances[0])
    chances[0] = np.sin(np.pi / 2 * chances[0]) ** 2
    return chances, weights / weights.sum()
