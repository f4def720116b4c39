"""The ways of writing a prior, and a test's accuracy."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from prevalens.scenario import values
from prevalens.scenario.fields import (
    InnerProportion,
    Mistake,
    Positive,
    Proportion,
    Read,
    Schema,
    Strict,
    WholeNumber,
    Words,
    exactly_one,
    invalid,
    one_of,
    pair,
    several,
    share,
    whole,
)
from prevalens.scenario.spelling import fold, nearest, quoted

NAMES = ("uniform", "jeffreys")
_FORMS = (
    "Write uniform, jeffreys, {estimate: 20%, worth_tests: 50}, {between: [10%, 30%]}, "
    "{most_likely: 90%, above: 75%} or {alpha: 10, beta: 40}."
)
_CERTAINTY = "How sure you are of that. Default 95%."


def _weight(value: Any) -> float:
    return values.number(value) if re.fullmatch(r"[\d.]+", str(value)) else values.proportion(value)


class Weighted(Strict):
    weight: Annotated[float, Read(_weight, {"type": ["number", "string"]})] | None = Field(
        None, description="This part's share of a mixture, such as 80%; or 4 beside a part of 1."
    )
    source: Words = Field(None, description="Where this comes from; the report quotes it.")


class Named(Weighted):
    """A standard prior, usually written as the bare word."""

    name: Annotated[Literal["uniform", "jeffreys"], one_of(*NAMES)] = Field(
        description="uniform is Beta(1, 1); jeffreys is Beta(0.5, 0.5)."
    )


class Shapes(Weighted):
    """A Beta distribution by its two shapes."""

    alpha: Positive = Field(description="The first shape: like positives already seen.")
    beta: Positive = Field(description="The second shape: like negatives already seen.")


class Worth(Weighted):
    """A best guess, and how much evidence it is worth."""

    estimate: InnerProportion = Field(description="Your best guess (the mean), such as 20%.")
    worth_tests: Positive = Field(description="How many tests that guess is worth, such as 50.")


class MostLikely(Weighted):
    """The most likely value, and one limit."""

    most_likely: Proportion = Field(description="The most likely value (the mode), such as 90%.")
    above: InnerProportion | None = Field(None, description="A value that it is surely above.")
    below: InnerProportion | None = Field(None, description="A value that it is surely below.")
    certainty: InnerProportion = Field(0.95, description=_CERTAINTY)

    def conflicts(self) -> Iterable[Mistake]:
        return exactly_one(self, "above", "below")


class Between(Weighted):
    """A range, with equal chances of lying below and above it."""

    between: Annotated[tuple[InnerProportion, InnerProportion], pair("[10%, 30%]")] = Field(
        description="The range that it surely lies in, such as [10%, 30%]."
    )
    certainty: InnerProportion = Field(0.95, description=_CERTAINTY)

    def conflicts(self) -> Iterable[Mistake]:
        low, high = self.between
        if low >= high:
            got = f"{100 * low:g}% is not below {100 * high:g}%"
            yield ("between",), f"{got}. Write the lower end first, then a higher one."


class Validated(Weighted):
    """The counts from a study of the test."""

    correct: WholeNumber = Field(description="How many known samples the test got right.")
    of: Annotated[int, whole(1)] = Field(description="How many known samples it was tried on.")

    def conflicts(self) -> Iterable[Mistake]:
        if self.correct > self.of:
            got = f"{self.correct:,} correct is more than the {self.of:,} tried"
            yield ("correct",), f"{got}. Check whether the two are swapped."


Belief = Named | Shapes | Worth | MostLikely | Between
Prior = tuple[Belief, ...]
"""One belief, or the weighted parts of a mixture."""

UNIFORM: Prior = (Named.model_construct(name="uniform"),)
JEFFREYS: Prior = (Named.model_construct(name="jeffreys"),)

Accuracy = float | Validated | Belief

_BELIEFS = (Worth, Between, MostLikely, Shapes, Named)


def _form(value: Mapping[Any, Any], forms: tuple[type[Weighted], ...], fix: str) -> Weighted:
    """Read the form whose own keys were typed, even with a slip, so that errors are about it."""
    owners = {
        key: form
        for form in forms
        for key, field in form.model_fields.items()
        if field.is_required()
    }
    typed = [str(key) for key in value][:20]
    exact = [key for key in typed if key in owners]
    meant = exact or [near for key in typed if (near := nearest(key, owners, 0.7))]
    found = {owners[key]: key for key in meant}
    if len(found) > 1:
        first, second, *_ = found.values()
        raise ValueError(f'"{first}" and "{second}" belong to different forms. {fix}')
    if not found:
        raise ValueError(f"This cannot be {quoted(dict(value))}. {fix}")
    return next(iter(found)).model_validate(value)


def _belief(value: Any) -> Any:
    if isinstance(value, Mapping):
        return _form(value, _BELIEFS, _FORMS)
    if isinstance(value, str) and fold(value) in NAMES:
        return Named.model_construct(name=fold(value))
    if isinstance(value, Weighted):
        return value
    raise ValueError(f"Expected a prior, but got {quoted(value)}. {_FORMS}")


def _weighed(parts: Prior) -> Prior:
    if not parts:
        raise ValueError(f"The prior is blank. {_FORMS}")
    if len(parts) == 1 and parts[0].weight is None:
        return parts
    if bare := [n for n, part in enumerate(parts) if not part.weight]:
        fix = 'Add one above 0%, such as "weight: 50%"; for uniform, {name: uniform, weight: 50%}.'
        raise invalid(((n,), f"Each part of a mixture needs a weight. {fix}") for n in bare)
    weights = [part.weight or 0 for part in parts]
    total = sum(weights)
    if min(weights) < 1 and abs(total - 1) > 0.0101:  # Three parts of 33% are near enough.
        raise ValueError(f"The weights add up to {100 * total:g}%. Make them add up to 100%.")
    return tuple(part.model_copy(update={"weight": (part.weight or 0) / total}) for part in parts)


def _accuracy(value: Any) -> Any:
    fix = "Write 95%, {correct: 103, of: 122} or one prior, such as {between: [80%, 95%]}."
    if isinstance(value, list | tuple):
        raise ValueError(f"A test's accuracy cannot be a list or a mixture. {fix}")
    if isinstance(value, Mapping):
        if "weight" in value:
            raise invalid([(("weight",), "Only a part of a mixture has a weight. Remove it.")])
        return _form(value, (Validated, *_BELIEFS), fix)
    if isinstance(value, Weighted) or fold(str(value)) in NAMES:
        return _belief(value)
    if counts := re.fullmatch(r"(\d+) ?(?:/|of|out of) ?(\d+)", fold(str(value)[:100])):
        return Validated.model_validate({"correct": counts[1], "of": counts[2]})
    return values.proportion(value)


def _or_name(own: Schema) -> Schema:
    return {"anyOf": [{"enum": list(NAMES)}, *own["anyOf"]]}


def _or_proportion(own: Schema) -> Schema:
    counts = {"type": "string", "pattern": r"^\d+ ?(out )?of ?\d+$"}
    return _or_name({"anyOf": [share(values.proportion).typed, counts, *own["anyOf"][1:]]})


WrittenPrior = Annotated[
    tuple[Annotated[Belief, Read(_belief, _or_name)], ...], several(20), AfterValidator(_weighed)
]
WrittenAccuracy = Annotated[Accuracy, Read(_accuracy, _or_proportion)]


class TestAccuracy(Strict):
    """How often the test is right."""

    sensitivity: WrittenAccuracy = Field(
        1.0, description="The share of the infected who test positive. Default 100%."
    )
    specificity: WrittenAccuracy = Field(
        1.0, description="The share of the uninfected who test negative. Default 100%."
    )
