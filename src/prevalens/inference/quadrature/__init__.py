"""One prevalence, with an imperfect test or pools, by deterministic integration."""

from prevalens.inference.quadrature.fit import Quadrature
from prevalens.inference.quadrature.pair import shared_pair

__all__ = ["Quadrature", "shared_pair"]
