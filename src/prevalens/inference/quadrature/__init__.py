"""One prevalence, with an imperfect test or pools, by deterministic integration."""

from prevalens.inference.quadrature.fit import Quadrature
from prevalens.inference.quadrature.pair import shared_pair
from prevalens.inference.quadrature.predictive import chance_of_useless

__all__ = ["Quadrature", "chance_of_useless", "shared_pair"]
