"""Deterministic points that fill an interval or a cube more evenly than random ones."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from prevalens.inference.distribution import Array

GOLDEN = (sqrt(5) - 1) / 2
"""Its multiples, modulo 1, are evenly spread however many are taken."""

_GENERATORS = {256: (1, 37, 87), 1024: (1, 149, 697), 4096: (1, 857, 1265)}
"""Found by searching for the least P2 figure of merit."""


def midpoints(count: int) -> Array:
    """The middles of `count` equal parts of the interval from 0 to 1."""
    return (np.arange(count) + 0.5) / count


def rank_one(count: int, generators: Sequence[int]) -> Array:
    """A rank-1 lattice rule: a row of equally weighted chances for each generator."""
    return midpoints(count)[np.outer(generators, np.arange(count)) % count]


def cube(count: int) -> Array:
    """Three rows of equally weighted chances."""
    return rank_one(count, _GENERATORS[count])


def weighted_cube(count: int) -> tuple[Array, Array]:
    """Chances and their weights. The first row is crowded towards 0 and 1, to resolve its tails."""
    chances = cube(count)
    weights = np.sin(np.pi * chances[0])
    chances[0] = np.sin(np.pi / 2 * chances[0]) ** 2
    return chances, weights / weights.sum()
