"""One answer, as each prior gives it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from prevalens.findings import Json, Keyed, present

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Views(Generic[T]):
    own: T
    """Under the scenario's prior."""
    alternatives: Mapping[str, T]
    """Under each other prior, by name."""

    def map(self, step: Callable[[T], U]) -> "Views[U]":
        """An alternative that is the scenario's own prior is not worked out twice."""
        own = step(self.own)
        others = {k: own if one is self.own else step(one) for k, one in self.alternatives.items()}
        return Views(own, others)

    def dissent(self, call: Callable[[T], object]) -> T | None:
        """An alternative that makes another call."""
        others = reversed(list(self.alternatives.values()))
        return next((other for other in others if call(other) != call(self.own)), None)

    def json(self, own: Json, other: Callable[[T], Json]) -> Json:
        """`own` goes at the top of the results document, and `other` words the rest."""
        return own | present(
            alternatives=Keyed(
                {name: {"name": name} | other(one) for name, one in self.alternatives.items()}
            ),
        )
