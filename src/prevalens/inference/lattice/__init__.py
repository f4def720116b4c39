"""A trend alone, with a fixed test, worked out without simulation on a lattice of logits."""

from prevalens.inference.lattice.fit import Lattice

__all__ = ["Lattice"]
