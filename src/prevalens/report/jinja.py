"""Jinja, as both the sentences and the layouts use it."""

from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

import jinja2
from jinja2.bccache import Bucket


class _Environment(jinja2.Environment):
    def join_path(self, template: str, parent: str) -> str:
        """An override that names itself means the packaged file that it replaces."""
        return f"packaged/{template}" if template == parent else template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, as copying Jinja's own ChainMap costs more than filling a sentence."""
        return {**self.globals, **(d or {})}


class _Bytecode(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):  # a full temporary folder costs time, not the build
            super().dump_bytecode(bucket)


def environment(loader: jinja2.BaseLoader, **options: Any) -> jinja2.Environment:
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
