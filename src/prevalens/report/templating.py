"""The packaged templates and wording, with a project's own laid over them."""

import re
import traceback
from copy import copy
from functools import cached_property
from pathlib import Path
from typing import Any

import jinja2

from prevalens.problems import InputError, Problem
from prevalens.report.jinja import environment, explain
from prevalens.report.wording import Wording
from prevalens.shipped import TEMPLATES

WORDING = "wording.yaml"


class Templates:
    """Everything that a project may restyle or reword. Files are read once, when first needed."""

    def __init__(self, project_folder: Path | None = None, language: str = "en") -> None:
        own = project_folder / "templates" if project_folder else None
        # In a checkout of Prevalens itself, that folder holds the originals.
        self.folder = None if own is None or own.resolve() == TEMPLATES.resolve() else own
        self.say = Wording(language, self.override(WORDING))

    def in_language(self, language: str | None) -> "Templates":
        """The same layouts, worded in another language. None means this one."""
        translated = copy(self)
        translated.pages, translated.say = self.pages, self.say.in_language(language)
        return translated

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

    def source(self, name: str) -> str:
        """A template's text: the project's own, or else the packaged one."""
        assert self.pages.loader
        return self.pages.loader.get_source(self.pages, name)[0]

    def override(self, name: str) -> Path | None:
        """The project's own file of this name, if it has one."""
        return self.folder / name if self.folder and (self.folder / name).is_file() else None

    @cached_property
    def pages(self) -> jinja2.Environment:
        packaged = jinja2.FileSystemLoader(TEMPLATES)
        loaders = [jinja2.PrefixLoader({"packaged": packaged}), packaged]
        if self.folder:
            loaders.insert(1, jinja2.FileSystemLoader(self.folder, encoding="utf-8-sig"))
        loader = jinja2.ChoiceLoader(loaders)
        return environment(loader, autoescape=True, trim_blocks=True, lstrip_blocks=True)

    def _place(self, error: Exception) -> tuple[str, int | None] | None:
        """The innermost line of an override on the way to an error; Jinja adds these frames."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if self.folder and Path(frame.filename).resolve().is_relative_to(self.folder.resolve()):
                return frame.filename, frame.lineno
        # A packaged template fails when an override lacks the macro that it imports.
        blamed = re.match(r"the template '(.+?)' \(imported", str(error))
        path = blamed and self.override(blamed[1])
        return (str(path), None) if path else None
