"""A scenario's beliefs about the test and the prevalence, as distributions."""

from collections.abc import Callable, Iterator
from functools import partial

from prevalens.inference.beta import BetaMixture
from prevalens.inference.observation import DiagnosticTest, Observation
from prevalens.inference.priors import fit_prior
from prevalens.inference.several_tests import SeveralTests
from prevalens.problems import Key, Refusal
from prevalens.scenario import beliefs
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Scenario
from prevalens.scenario.several_tests import OneOfSeveral


def impossible_beliefs(scenario: Scenario) -> Iterator[Mistake]:
    priors: dict[Key, beliefs.Prior] = {("prior",): scenario.prior}
    priors |= {("alternative_priors", name): p for name, p in scenario.alternative_priors.items()}
    fits: list[Callable[[], object]] = [partial(observation_of, scenario)]
    fits += [partial(fit_prior, prior, key) for key, prior in priors.items()]
    for fit in fits:
        try:
            fit()
        except Refusal as refusal:
            yield refusal.key, refusal.message


def observation_of(scenario: Scenario) -> Observation:
    if not scenario.tests:
        return fit_test(scenario.test_accuracy)
    # One of several may be unknown, as the model itself keeps it better than chance.
    tests = (fit_test(one, ("tests", name), 0.9) for name, one in scenario.tests.items())
    return SeveralTests(tuple(scenario.tests), tuple(tests), scenario.report_by)


def fit_test(
    stated: beliefs.TestAccuracy | OneOfSeveral | None,
    key: Key = ("test_accuracy",),
    most_useless: float = 0.01,
) -> DiagnosticTest:
    if stated is None:
        return DiagnosticTest()

    def fit(name: str) -> float | BetaMixture:
        belief = getattr(stated, name)
        return belief if isinstance(belief, float) else fit_prior((belief,), (*key, name))

    test = DiagnosticTest(fit("sensitivity"), fit("specificity"))
    useless = test.chance_of_useless
    if useless > most_useless:
        chance = f"there is a {useless:.0%} chance that " if useless < 0.995 else ""
        raise Refusal(
            key,
            f"As stated, {chance}sensitivity and specificity add up to 100% or less. Such a test "
            "is no better than chance and says nothing about prevalence. Check both figures: each "
            "is the share that the test gets right.",
        )
    return test
