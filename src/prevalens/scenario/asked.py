"""How a question is asked in a scenario."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Protocol, TypeVar

from pydantic import Field

from prevalens.scenario.fields import Label, Mistake, Strict, pair
from prevalens.scenario.spelling import fold

T = TypeVar("T")


class Asking(Protocol):
    @property
    def asked(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True, eq=False)
class Option(Generic[T]):
    """A scenario key that belongs to a question, and is read as `annotation` says."""

    key: str
    annotation: Any
    default: T
    description: str
    inner_keys: tuple[str, ...] = ()
    """Those that, if found at the left margin, were meant to be under this one."""

    def of(self, scenario: Asking) -> T:
        return scenario.asked.get(self.key, self.default)


class Compare(Strict):
    """The difference and ratio between two rounds or groups."""

    # Not an Option, as it names a column, which the tables' reader must keep.

    by: Label | None = Field(
        None, description="The column that holds the groups. Default: the round's name."
    )
    groups: Annotated[tuple[Label, Label], pair("[A, B]")] = Field(
        description="The two groups, such as [A, B]."
    )

    def conflicts(self) -> Iterable[Mistake]:
        if fold(self.groups[0]) == fold(self.groups[1]):
            yield ("groups",), f'"{self.groups[0]}" is there twice. Name two different groups.'
