"""Hashes of everything that a report is made from."""

import hashlib
import os
import sys
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from prevalens.publish.project import Project, files_in
from prevalens.shipped import PACKAGE, TEMPLATES


def fingerprint(*values: object) -> str:
    """A hash of plain values, through their `repr`, which keeps every digit and type."""
    return hashlib.sha256(repr(values).encode()).hexdigest()


def presentation(project: Project, *options: object) -> str:
    """A hash of what bears on every report, except the logo, which only the settings can name."""
    files = [(str(path), _content(path)) for path in project.presentation_files()]
    return fingerprint(_software(), str(project.folder.resolve()), files, options)


def folder_stamp(folder: Path) -> str:
    """Changes when anything in a folder does. Editions are too many to read on every build."""
    stamps: list[object] = []
    for parent, folders, files in os.walk(folder):
        folders.sort()
        stamps.append(parent)
        for name in sorted(files):
            with suppress(OSError):
                status = os.lstat(f"{parent}/{name}")
                stamps.append((name, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    return fingerprint(stamps)


class Inputs:
    """The content of input files, each read once however many scenarios share it."""

    def __init__(self) -> None:
        self._started = time.time()
        self._content = cache(_content)

    def unchanged(self, recorded: Mapping[str, str | None]) -> bool:
        return all(self._content(Path(path)) == digest for path, digest in recorded.items())

    def record(self, paths: Iterable[Path]) -> dict[str, str | None]:
        """The hashes of files that have just been loaded.

        One saved since the build began may no longer be what was loaded. It is given no hash,
        so the next build looks at it again.
        """
        found = {path.absolute(): self._content(path.absolute()) for path in paths}
        return {str(path): None if self._touched(path) else found[path] for path in found}

    def _touched(self, path: Path) -> bool:
        try:
            status = path.stat()
        except OSError:
            return True
        now = time.time()
        return any(self._started <= at <= now for at in (status.st_mtime, status.st_ctime))


@cache
def _software() -> str:
    """This package, Python and the installed libraries, as they were when first needed."""
    own = [_content(path) for path in (*files_in(PACKAGE, "*.py"), *files_in(TEMPLATES))]
    # These folder names hold the versions; importlib.metadata takes 30 times as long to say so.
    libraries: set[str] = set()
    for folder in sys.path:
        with suppress(OSError), os.scandir(folder) as entries:
            libraries.update(entry.name for entry in entries if entry.name.endswith(".dist-info"))
    return fingerprint(sys.version, own, sorted(libraries))


def _content(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return "unreadable"  # whoever needs the file explains why
