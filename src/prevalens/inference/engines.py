"""Which engine fits which model. Each is imported only when a model needs it."""

from collections.abc import Callable

from prevalens.inference.beta import BetaMixture
from prevalens.inference.conjugate import Conjugate
from prevalens.inference.draws import independent
from prevalens.inference.model import Fit, Model, Pair, Posterior


def prepare(model: Model) -> Fit:
    if model.is_flat:
        if model.test.is_perfect and not model.is_pooled:
            return Conjugate(model)
        from prevalens.inference.quadrature import Quadrature

        return Quadrature(model)
    if not (model.modelled or model.daily or model.test.is_uncertain):
        from prevalens.inference.lattice import Lattice

        return Lattice(model)
    from prevalens.inference.sampler.fit import Sampler

    return Sampler(model)


def pair(
    first: Model, second: Model, prior: BetaMixture, fitted: Callable[[Model], Posterior]
) -> Pair:
    """Two sides on their own rows, with the same prior and test. `fitted` fits one side alone."""
    if not first.test.is_uncertain:
        return independent(fitted(first).prevalence, fitted(second).prevalence)
    if first.is_flat:
        from prevalens.inference.quadrature import shared_pair
    else:
        from prevalens.inference.sampler.fit import shared_pair
    return shared_pair(first, second, prior)
