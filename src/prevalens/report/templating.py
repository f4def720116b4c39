"""The packaged templates and wording, with a project's own laid over them."""

import re
import traceback
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypedDict

import jinja2
from jinja2.bccache import Bucket

from prevalens.problems import InputError, Key, Problem
from prevalens.scenario import yaml_tree
from prevalens.shipped import TEMPLATES

WORDING = "wording.yaml"

_PLACEHOLDER = re.compile(r"\{\{ *([a-z_]\w*) *\}\}")
_MARKUP = re.compile(r"\{[{%#]")
_SPACES = re.compile(r"[ \t\r\n]+")  # not \s: a no-break space is there on purpose


class Say(Protocol):
    """The plain-text sentence with this dotted key, filled with values already formatted."""

    def __call__(self, key: str, /, **values: object) -> str: ...


class Nouns(TypedDict):
    """What every sentence about the results may use."""

    measure: str
    Measure: str
    who: str
    condition: str
    interval: str
    tests: str


class Sentence(NamedTuple):
    source: str
    line: int | None


def sentences(path: Path) -> dict[str, Sentence]:
    """A wording file's Jinja strings by dotted key."""
    tree, lines = yaml_tree.read(path)

    def leaves(node: object, key: Key) -> Iterator[tuple[str, Sentence]]:
        dotted = ".".join(map(str, key))
        if isinstance(node, dict):
            for name, child in node.items():
                yield from leaves(child, (*key, name))
        elif isinstance(node, str) and key:
            yield dotted, Sentence(node, lines.get(key))
        elif node:
            message = 'Expected "key: sentence". Put a sentence that starts with [ in "quotes".'
            raise InputError([Problem(message, str(path), lines.get(key, 1), dotted or None)])

    return dict(leaves(tree, ()))


class _Environment(jinja2.Environment):
    def join_path(self, template: str, parent: str) -> str:
        """An override that names itself means the packaged file that it replaces."""
        return f"packaged/{template}" if template == parent else template


class _Bytecode(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # a full temporary folder costs time, not the build
            super().dump_bytecode(bucket)


class Templates:
    """Everything that a project may restyle or reword. Files are read once, when first needed."""

    def __init__(self, project_folder: Path | None = None) -> None:
        own = project_folder / "templates" if project_folder else None
        # In a checkout of Prevalens itself, that folder holds the originals.
        self.folder = None if own is None or own.resolve() == TEMPLATES.resolve() else own

    def say(self, key: str, /, **values: object) -> str:
        """The plain-text sentence with this dotted key, filled with values already formatted."""
        own = self.own_wording.get(key)
        source = self._source_of(key)
        try:
            return _SPACES.sub(" ", self._fill(key, source, values)).strip(" ")
        except Exception as error:
            if own is None:
                raise
            file = str(self.override(WORDING))
            raise InputError([Problem(explain(error), file, own.line, key)]) from error

    def render(self, name: str, /, **values: Any) -> str:
        """Fill a template, escaping every value. `say` is always among the values."""
        try:
            return self.pages.get_template(name).render(say=self.say, **values)
        except InputError:
            raise
        except Exception as error:
            place = self._place(error)
            if place is None:
                raise
            raise InputError([Problem(explain(error), *place)]) from error

    def check(self) -> None:
        """Raise an InputError listing every mistake that can be found in the overrides."""
        if self.folder and self.folder.is_dir():
            from prevalens.report import overrides  # it tries them out, so it loads the writers

            overrides.check(self, self.folder)

    def source(self, name: str) -> str:
        """A template's text: the project's own, or else the packaged one."""
        assert self.pages.loader
        return self.pages.loader.get_source(self.pages, name)[0]

    def override(self, name: str) -> Path | None:
        """The project's own file of this name, if it has one."""
        return self.folder / name if self.folder and (self.folder / name).is_file() else None

    @cached_property
    def packaged_wording(self) -> dict[str, Sentence]:
        return sentences(TEMPLATES / WORDING)

    @cached_property
    def own_wording(self) -> dict[str, Sentence]:
        path = self.override(WORDING)
        return sentences(path) if path else {}

    @cached_property
    def pages(self) -> jinja2.Environment:
        packaged = jinja2.FileSystemLoader(TEMPLATES)
        loaders = [jinja2.PrefixLoader({"packaged": packaged}), packaged]
        if self.folder:
            loaders.insert(1, jinja2.FileSystemLoader(self.folder, encoding="utf-8-sig"))
        loader = jinja2.ChoiceLoader(loaders)
        return _environment(loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)

    @cached_property
    def phrases(self) -> jinja2.Environment:
        """Sentences by key, so that the bytecode cache can hold them."""
        return _environment(jinja2.FunctionLoader(self._source_of))

    def _source_of(self, key: str) -> str:
        return (self.own_wording.get(key) or self.packaged_wording[key]).source

    def _fill(self, key: str, source: str, values: Mapping[str, object]) -> str:
        # Most sentences only substitute names, and compiling one costs as much as 100 such fills.
        parts = _PLACEHOLDER.split(source)
        names = parts[1::2]
        if any(map(_MARKUP.search, parts[::2])) or not all(name in values for name in names):
            return self.phrases.get_template(key).render(values)
        parts[1::2] = [str(values[name]) for name in names]
        return "".join(parts)

    def _place(self, error: Exception) -> tuple[str, int | None] | None:
        """The innermost line of an override on the way to an error; Jinja adds these frames."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if self.folder and Path(frame.filename).resolve().is_relative_to(self.folder.resolve()):
                return frame.filename, frame.lineno
        # A packaged template fails when an override lacks the macro that it imports.
        blamed = re.match(r"the template '(.+?)' \(imported", str(error))
        path = blamed and self.override(blamed[1])
        return (str(path), None) if path else None


def explain(error: Exception) -> str:
    """What went wrong in a template or a sentence, for someone who is not a programmer."""
    match error:
        case jinja2.TemplateSyntaxError():
            return f"This is not valid Jinja ({error.message}). Check each {{{{ }}}} and {{% %}}."
        case jinja2.TemplateNotFound():
            return f"There is no template called {error.name!r}. Check its spelling."
        case jinja2.UndefinedError():
            return f"{error.message}. Use the names that the packaged version uses."
        case KeyError():
            return f"There is no key {error}. Check its spelling against the packaged wording."
        case UnicodeError():
            return "This file is not UTF-8 text. Save it again with the encoding UTF-8."
        case RecursionError():
            return "Templates include each other without end. Remove one of the references."
    return f"This could not be filled in ({error}). Compare it with the packaged version."


def _environment(loader: jinja2.BaseLoader, **options: Any) -> jinja2.Environment:
    try:
        cache = _Bytecode(pattern="prevalens-%s.cache")
    except (OSError, RuntimeError):  # no temporary folder that is safe to use
        cache = None
    return _Environment(
        loader=loader,
        undefined=jinja2.StrictUndefined,
        bytecode_cache=cache,
        auto_reload=False,
        cache_size=-1,
        **options,
    )
