"""Each area's findings in brief, kept between builds so that an overview need not refit them all.

A file is named by the hash of all that it was made from, so none can be out of date. Nothing here
is needed: findings that are missing or damaged are worked out again.
"""

import pickle
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, is_dataclass
from enum import Enum
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from pydantic import BaseModel

from prevalens.collection.areas import Abstract
from prevalens.findings import Findings
from prevalens.publish.fingerprints import fingerprint

_SEAL = sha256().digest_size
Brief = TypeVar("Brief", Findings, Abstract)
_PLAIN = {("datetime", "date"), *(("builtins", name) for name in ("bool", "int", "float"))}
_LAYERS = ("collection", "findings", "questions", "inference", "disclosure", "scenario")


@dataclass(frozen=True)
class FindingsMemo:
    folder: Path
    presentation: str

    def keep(self, key: str, brief: Findings | Abstract) -> None:
        content = _pickled(brief)
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            self._file(key).write_bytes(sha256(content).digest() + content)

    def recall(self, key: str, kind: type[Brief]) -> Brief | None:
        with suppress(OSError, pickle.UnpicklingError):
            saved = self._file(key).read_bytes()
            if saved[:_SEAL] == sha256(saved[_SEAL:]).digest():
                found = _ValuesOnly(BytesIO(saved[_SEAL:])).load()
                return found if isinstance(found, kind) else None
        return None

    def forget_all_but(self, keys: Iterable[str]) -> None:
        with suppress(OSError):
            for file in set(self.folder.iterdir()) - set(map(self._file, keys)):
                file.unlink()

    def _file(self, key: str) -> Path:
        return self.folder / fingerprint(self.presentation, key)[:32]


def _pickled(value: object) -> bytes:
    """With NumPy's scalars as Python's, so that nothing of NumPy's is needed to read it."""

    class Plain(pickle.Pickler):
        def reducer_override(self, found: Any) -> Any:
            if isinstance(found, np.generic):
                return type(found.item()), (found.item(),)
            return NotImplemented

    Plain(content := BytesIO()).dump(value)
    return content.getvalue()


class _ValuesOnly(pickle.Unpickler):
    """Projects are passed around, so a cached file may build our own values and run nothing."""

    def find_class(self, module: str, name: str) -> Any:
        if (module, name) in _PLAIN:
            return super().find_class(module, name)
        if module.startswith(tuple(f"prevalens.{layer}" for layer in _LAYERS)):
            found = super().find_class(module, name)
            is_own = isinstance(found, type) and found.__module__ == module
            if is_own and (is_dataclass(found) or issubclass(found, tuple | Enum | BaseModel)):
                return found
        raise pickle.UnpicklingError(f"{module}.{name} is not part of any findings")
