"""Which engine fits which model. Each is imported only when a model needs it."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import NamedTuple

from prevalens.inference.beta import BetaMixture
from prevalens.inference.draws import independent
from prevalens.inference.effective_counts import SurveyFit, effective_pair
from prevalens.inference.model import Model
from prevalens.inference.posterior import Fit, Pair, Posterior

_ANY_TEST = {"pools", "imperfect_test", "uncertain_test"}


class Engine(NamedTuple):
    fit: str
    """Its `Fit`, as module:class."""
    features: set[str]
    """Those of `Model.features` that it supports."""
    takes_any_term: bool = False
    declines: Callable[[Model], bool] = lambda model: False

    def supports(self, model: Model) -> bool:
        terms = {term.kind for term in model.terms if self.takes_any_term}
        return model.features <= self.features | terms and not self.declines(model)


def _is_far_from_normal(model: Model) -> bool:
    """A few positives that might all be false. Such a series is quick to sample, if it is short."""
    is_short = model.timeline is not None and len(model.timeline) <= 52
    return is_short and model.test.is_uncertain and model.likelihood.positive.sum() < 50


ENGINES = (
    Engine("conjugate:Conjugate", set()),
    Engine("quadrature.fit:Quadrature", _ANY_TEST),
    Engine(
        "statespace.fit:StateSpace",
        _ANY_TEST | {"trend", "recent", "season", "weekday", "round", "jump", "unfinished"},
        declines=_is_far_from_normal,
    ),
    Engine(
        "latent_class.fit:LatentClassFit", {"several_tests", "imperfect_test", "uncertain_test"}
    ),
    Engine("sampler.fit:Sampler", _ANY_TEST, takes_any_term=True),
)
"""The first that supports a model fits it."""


def prepare(model: Model) -> Fit:
    return SurveyFit(model, prepare) if model.design else _fit_type(model)(model)


def pair(
    first: Model, second: Model, prior: BetaMixture, fitted: Callable[[Model], Posterior]
) -> Pair:
    """Two sides on their own rows, with the same prior and test. `fitted` fits one side alone."""
    first, second = effective_pair(first, second)
    if not first.test.is_uncertain:
        return independent(fitted(first).prevalence, fitted(second).prevalence)
    return _fit_type(first).shared_pair(first, second, prior)


def _fit_type(model: Model) -> type[Fit]:
    engine = next(engine for engine in ENGINES if engine.supports(model))
    found: type[Fit] = resolve_name(f"prevalens.inference.{engine.fit}")
    return found
