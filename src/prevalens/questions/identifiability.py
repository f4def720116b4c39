"""Whether several tests' results, with what is stated, can settle prevalence at all."""

from collections.abc import Iterator

import numpy as np
from scipy.special import chdtrc

from prevalens.inference.beta import BetaMixture
from prevalens.inference.distribution import Indices
from prevalens.inference.model import Model
from prevalens.inference.observation import DiagnosticTest, mean_of
from prevalens.inference.several_tests import SeveralTests
from prevalens.problems import Refusal
from prevalens.questions.check import P_VALUE
from prevalens.scenario.fields import Mistake
from prevalens.scenario.several_tests import NEGATIVE, POSITIVE

MOST_POPULATIONS = 50
_LEAST_WORTH = 3.999
"""A prior that is worth fewer tests than this settles nothing."""
_CLEAR = 3.3
"""In standard errors: about one in two thousand."""


def is_stated(belief: float | BetaMixture) -> bool:
    return not isinstance(belief, BetaMixture) or belief.worth_tests > _LEAST_WORTH


def stated_accuracies(tests: tuple[DiagnosticTest, ...]) -> int:
    return sum(is_stated(test.sensitivity) + is_stated(test.specificity) for test in tests)


def refuse_unless_identified(model: Model, prior: BetaMixture) -> None:
    if isinstance(model.observation, SeveralTests):
        for fault in _faults(model, model.observation, prior):
            raise Refusal(*fault)


def _faults(model: Model, stated: SeveralTests, prior: BetaMixture) -> Iterator[Mistake]:
    _, counts = stated.patterns(model)
    if len(counts) > MOST_POPULATIONS:
        got = f"There are {len(counts):,} populations, over the limit of {MOST_POPULATIONS}"
        yield ("report_by",), f'{got} with "tests". Use fewer or broader columns.'
    elif counts.any():
        bits = np.arange(counts.shape[1]) >> np.arange(len(stated.tests))[:, None] & 1
        yield from _impossible(stated, counts.sum(0), bits)
        yield from _opposed(stated, counts.sum(0), bits)
        yield from _too_many_unknowns(stated, counts, prior)


def _too_many_unknowns(
    stated: SeveralTests, counts: Indices, prior: BetaMixture
) -> Iterator[Mistake]:
    """Three tests are enough, and so are two in populations that differ (Hui and Walter 1980)."""
    lacking = 2 - stated_accuracies(stated.tests) - is_stated(prior)
    if len(stated.tests) > 2 or lacking <= 0 or _differ(counts):
        return
    if len(counts) > 1:
        where = "populations whose results do not clearly differ"
        split = "add a population with a very different prevalence"
    else:
        where = "one population"
        split = 'name in "report_by" a column whose levels differ in prevalence'
    more = "one more sensitivity or specificity" if lacking == 1 else "two of their accuracies"
    yield (
        ("tests",),
        f"Two tests in {where} cannot tell prevalence from their own errors, however many are "
        f"tested. Give a prior for {more}, like {{{stated.names[0]}: {{specificity: {{between: "
        f"[95%, 99.9%]}}}}}}; or add a third test; or {split}.",
    )


def _differ(counts: Indices) -> bool:
    """By Pearson's test on the number of positive results that an individual had, 0 to 2."""
    tested, score = counts.sum(1), np.array([0, 1, 1, 2])
    mean = counts.sum(0) @ score / tested.sum()
    variance = counts.sum(0) @ (score - mean) ** 2 / tested.sum()
    if len(counts) < 2 or not variance:
        return False
    spread = np.sum((counts @ score - tested * mean) ** 2 / tested) / variance
    return bool(chdtrc(len(counts) - 1, spread) < P_VALUE)


def _impossible(stated: SeveralTests, counts: Indices, bits: Indices) -> Iterator[Mistake]:
    """A result that proves infection, beside one that rules it out."""
    for sure, proves in enumerate(stated.tests):
        for clear, excludes in enumerate(stated.tests):
            is_exact = mean_of(proves.specificity) == mean_of(excludes.sensitivity) == 1
            if is_exact and counts[bits[sure] > bits[clear]].any():
                one, other = stated.names[sure], stated.names[clear]
                yield (
                    ("tests", one),
                    f'Some were {POSITIVE} on "{one}", whose specificity is given as 100%, and '
                    f'{NEGATIVE} on "{other}", whose sensitivity is given as 100%. Both cannot be '
                    "so. Give one of them a range.",
                )


def _opposed(stated: SeveralTests, counts: Indices, bits: Indices) -> Iterator[Mistake]:
    """Tests that are each better than chance cannot be negatively correlated."""
    centred = bits - (bits @ counts / counts.sum())[:, None]
    products = centred * counts @ centred.T
    sd = np.sqrt(products.diagonal()) + 1e-9
    scores = products / np.outer(sd, sd) * np.sqrt(counts.sum())
    if scores.min() < -_CLEAR:
        one, other = (stated.names[k] for k in np.unravel_index(scores.argmin(), scores.shape))
        yield (
            ("tests",),
            f'Those who are {POSITIVE} on "{one}" are less often {POSITIVE} on "{other}", so the '
            "two cannot be finding the same thing. Check that neither has its results swapped, "
            f"and that those who were {NEGATIVE} on every test are in the table.",
        )
