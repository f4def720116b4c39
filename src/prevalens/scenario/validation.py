"""From a YAML file or a mapping to a model, keeping what is valid so that checks can go on."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import ValidationError

from prevalens.problems import InputError, Key, Problem
from prevalens.scenario.fields import Mistake, Strict, mistakes_in
from prevalens.scenario.model import Origin
from prevalens.scenario.spelling import counted, nearest, quoted
from prevalens.scenario.yaml_tree import MOST_PROBLEMS, parse

StrictModel = TypeVar("StrictModel", bound=Strict)


@dataclass
class Validation(Generic[StrictModel]):
    """`model` lacks the `broken` keys, so a rule that needs one of them must be passed over."""

    model: StrictModel
    origin: Origin
    problems: list[Problem]
    broken: set[str]

    def add(self, mistakes: Iterable[Mistake]) -> None:
        self.problems += (self.origin.problem(*mistake) for mistake in mistakes)

    @contextmanager
    def noting(self, key: Key | None = None) -> Iterator[None]:
        """Carry on past an InputError, and past a ValueError if there is a key to put it at."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems
        except ValueError as error:
            if key is None:
                raise
            self.add([(key, str(error))])

    def finish(self) -> None:
        """Raise every problem found: this file's by line, then those of its tables."""
        own = self.origin.file
        found = sorted(dict.fromkeys(self.problems), key=lambda p: (p.file != own, p.line or 0))
        if (more := len(found) - MOST_PROBLEMS) > 0:
            found[MOST_PROBLEMS:] = [Problem(f"And {counted(more, 'more mistake')}.", own)]
        if found:
            raise InputError(found)


def validate(kind: type[StrictModel], source: Path | Mapping[str, Any]) -> Validation[StrictModel]:
    if isinstance(source, Path):
        tree, lines, problems, notes = parse(source)
        origin = Origin(str(source), lines, notes=tuple(notes))
    else:
        tree, problems, origin = source, [], Origin()
    if not isinstance(tree, Mapping):
        message = f'Expected lines like "title: My report", but got {quoted(tree)}.'
        raise InputError([Problem(message, origin.file, 1)])
    try:
        return Validation(kind.model_validate(tree), origin, problems, set())
    except ValidationError as error:
        mistakes = mistakes_in(error)
    refused = {str(key[0]) for key, _ in mistakes}
    meant = {kind.home_of(name) or nearest(name, kind.model_fields) or name for name in refused}
    rest = {k: v for k, v in tree.items() if k in kind.model_fields and k not in refused}
    partly = Validation(kind.model_validate(rest), origin, problems, refused | meant)
    partly.add(mistakes)
    return partly
