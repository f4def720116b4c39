"""What a question is made of."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from prevalens.findings import Finding
from prevalens.inference.model import Model
from prevalens.questions.analysis import Analysis
from prevalens.scenario.asked import Option
from prevalens.scenario.fields import Mistake
from prevalens.scenario.model import Scenario

_FEATURES = {
    "pools": "pooled tests",
    "clusters": '"clusters"',
    "adjust_for": '"adjust_for"',
    "survey": '"weights" or "strata"',
    "trend": '"over_time: trend"',
}


@dataclass(frozen=True)
class Question:
    """The module of the same name in `report.sections` puts its findings into words."""

    answer: Callable[[Analysis], Iterable[Finding]]
    option: Option[Any] | None = None
    """The scenario key that asks it. With none, it is always asked."""
    needs: Callable[[Scenario, Model], Iterable[Mistake]] = lambda *_: ()
    """Why it cannot be asked of this model, if it cannot."""
    is_always_asked: bool = False
    """Whether its option's default asks it too."""

    @property
    def name(self) -> str:
        return self.answer.__module__.rpartition(".")[2]

    def is_asked(self, scenario: Scenario) -> bool:
        return self.option is None or self.is_always_asked or self.option.key in scenario.asked


def simple_sample(key: str, model: Model, allowed: Collection[str] = ()) -> Iterator[Mistake]:
    """The need of a question that takes none of `_FEATURES` but those `allowed`."""
    for feature, written in _FEATURES.items():
        if feature in model.features and feature not in allowed:
            yield not_simple(key, written)


def not_simple(key: str, written: str) -> Mistake:
    why = "it assumes a simple random sample at one time"
    return (key,), f'"{key}" cannot be used with {written}: {why}. Remove one of them.'
