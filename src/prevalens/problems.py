"""What goes wrong in a user's files, said so that they can mend it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

Key = tuple[str | int, ...]
"""A path into a YAML file, such as ``("rounds", 0, "positive")``."""


@dataclass(frozen=True)
class Problem:
    """One mistake. The message holds the value received and the fix."""

    message: str
    file: str | None = None
    line: int | None = None
    key: str | None = None

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else None
        place = ", ".join(part for part in (self.file, line, self.key) if part)
        return f"{place}: {self.message}" if place else self.message


class InputError(Exception):
    """Every independent mistake found in the user's files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class Refusal(Exception):
    """A mistake found by code that knows the scenario's keys but not its file or lines."""

    def __init__(self, key: Key, message: str) -> None:
        super().__init__(key, message)
        self.key, self.message = key, message


@contextmanager
def naming(file: object) -> Iterator[None]:
    """Say which file an OSError is about. One raised while writing does not know."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(file)) from error
