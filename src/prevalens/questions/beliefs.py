"""A scenario's beliefs about the test and the prevalence, as distributions."""

from collections.abc import Callable, Iterator
from functools import partial

from prevalens.inference.beta import BetaMixture
from prevalens.inference.observation import DiagnosticTest
from prevalens.inference.priors import fit_prior
from prevalens.problems import Key, Refusal
from prevalens.scenario import beliefs
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Scenario


def impossible_beliefs(scenario: Scenario) -> Iterator[Mistake]:
    priors: dict[Key, beliefs.Prior] = {("prior",): scenario.prior}
    priors |= {("alternative_priors", name): p for name, p in scenario.alternative_priors.items()}
    fits: list[Callable[[], object]] = [partial(fit_test, scenario.test_accuracy)]
    fits += [partial(fit_prior, prior, key) for key, prior in priors.items()]
    for fit in fits:
        try:
            fit()
        except Refusal as refusal:
            yield refusal.key, refusal.message


def fit_test(stated: beliefs.TestAccuracy | None) -> DiagnosticTest:
    if stated is None:
        return DiagnosticTest()

    def fit(name: str) -> float | BetaMixture:
        belief = getattr(stated, name)
        return (
            belief if isinstance(belief, float) else fit_prior((belief,), ("test_accuracy", name))
        )

    test = DiagnosticTest(fit("sensitivity"), fit("specificity"))
    useless = test.chance_of_useless
    if useless > 0.01:
        chance = f"there is a {useless:.0%} chance that " if useless < 0.995 else ""
        raise Refusal(
            ("test_accuracy",),
            f"As stated, {chance}sensitivity and specificity add up to 100% or less. Such a test "
            "is no better than chance and says nothing about prevalence. Check both figures: each "
            "is the share that the test gets right.",
        )
    return test
