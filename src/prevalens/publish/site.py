"""Changing a published site safely. This knows only paths and bytes.

The manifest lists what was written. Before anything is replaced, an intent lists what is about
to be, so that after an interruption the next build can still tell its own files from the user's.
"""

import errno
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path, PurePosixPath
from stat import S_ISLNK
from typing import Any

from prevalens.problems import InputError, Problem
from prevalens.publish import console
from prevalens.publish.names import INDEX, SUFFIXES, folded
from prevalens.publish.staging import Staging, digest

MANIFEST = ".prevalens/manifest.json"
INTENT = ".prevalens/intent.json"
_INCOMING = ".prevalens/incoming"
_PATIENCE = (0.02, 0.1, 0.4)


class Site:
    """Paths are relative to `folder`, with forward slashes."""

    def __init__(self, folder: Path, recovered: Path, stamps: Mapping[str, list[Any]]) -> None:
        self.folder, self.recovered = folder.resolve(), recovered
        self.stamps = dict(stamps)
        """Each file's hash, size and times, which spare reading it to learn that it is intact."""

    def holds(self, files: Mapping[str, str]) -> bool:
        """Whether every one of these files is in place, with this hash."""
        for path, wanted in files.items():
            stamp = self._stamp(path, wanted)
            if self.stamps.get(path) != stamp and self._digest(path) != wanted:
                return False
            self.stamps[path] = stamp
        return True

    def publish(self, files: Mapping[str, str], staging: Staging) -> int:
        """Make the site hold exactly these files of ours, and return how many old ones went.

        Any that it does not hold already must be staged.
        """
        manifest, intent = self._read(MANIFEST), self._read(INTENT)
        listed = {path: [files[path]] for path in sorted(files)}
        ours = _merged(manifest, intent)
        stale = {path for path in ours.keys() - files.keys() if self._is_removable(path)}
        respelt = set(map(folded, stale))
        changed = [
            path
            for path in sorted(staging.among(files), key=_order)
            if folded(path) in respelt or not self.holds({path: files[path]})
        ]
        if not changed and manifest == listed and not (self.folder / INTENT).exists():
            return 0
        self._refuse_obstacles([INTENT, MANIFEST, _INCOMING, *changed])

        self._write(INTENT, _merged(intent, {path: listed[path] for path in changed}), staging)
        # Where case is ignored, the old North.html is the new north.html, so it has to go first.
        arriving = set(map(folded, changed))
        namesakes = {path for path in stale if folded(path) in arriving}
        for path in namesakes:
            self._remove(path, ours)
        for path in changed:
            self._rescue(path, ours)
            self._move_in(path, staging)
            self.stamps[path] = self._stamp(path, files[path])
        for path in sorted(stale - namesakes):
            self._remove(path, ours)
        self._write(MANIFEST, listed, staging)
        (self.folder / INTENT).unlink()
        self.stamps = {path: stamp for path, stamp in self.stamps.items() if path in files}
        return len(stale)

    def _stamp(self, path: str, digest: str) -> list[Any]:
        try:
            status = (self.folder / path).lstat()
        except OSError:
            return [digest]
        return [digest, status.st_size, status.st_mtime_ns, status.st_ctime_ns]

    def _digest(self, path: str) -> str | None:
        file = self.folder / path
        return digest(path, file.read_bytes()) if file.is_file() and not file.is_symlink() else None

    def _read(self, listing: str) -> dict[str, list[str]]:
        """The hashes that each path may have, or nothing if the listing makes no sense."""
        try:
            saved = json.loads((self.folder / listing).read_bytes())
            return {path: text.split() for path, text in saved["files"].items()}
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return {}

    def _write(self, listing: str, hashes: Mapping[str, list[str]], staging: Staging) -> None:
        saved = {"format": 1, "files": {path: " ".join(each) for path, each in hashes.items()}}
        staging.add({listing: json.dumps(saved, indent=1).encode() + b"\n"})
        self._move_in(listing, staging)

    def _is_removable(self, path: str) -> bool:
        """Anyone can edit a manifest, so it is believed only about files that could be ours."""
        if not (path.isprintable() and path.endswith(SUFFIXES)) or {"\\", ":"} & set(path):
            return False
        if any(not step or step.startswith(".") for step in path.split("/")):
            return False
        try:
            return not self._obstacle(path) and not S_ISLNK((self.folder / path).lstat().st_mode)
        except FileNotFoundError:
            return True
        except OSError:
            return False

    def _obstacle(self, path: str) -> Path | None:
        """A folder in this file's place, or a file or link in the place of a folder above it."""
        file = self.folder / path
        for above in reversed(PurePosixPath(path).parents[:-1]):
            folder = self.folder / above
            if folder.is_symlink() or folder.is_file() or _is_junction(folder):
                return folder
        return file if file.is_dir() and not file.is_symlink() else None

    def _refuse_obstacles(self, paths: Iterable[str]) -> None:
        message = "This is not Prevalens's, and is in the way of a report. Move or rename it."
        if obstacles := sorted(set(filter(None, map(self._obstacle, paths)))):
            raise InputError(Problem(message, str(obstacle)) for obstacle in obstacles)

    def _rescue(self, path: str, ours: Mapping[str, list[str]]) -> None:
        """Move a file to safety unless its content, read afresh, is what a build wrote."""
        file = self.folder / path
        if not os.path.lexists(file) or self._digest(path) in ours.get(path, ()):
            return
        first = self.recovered / path
        tried = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        refuge = next(place for place in tried if not os.path.lexists(place))
        refuge.parent.mkdir(parents=True, exist_ok=True)
        # Copied, not moved: the site never lacks a page, and the two may be on different drives.
        shutil.copy2(file, refuge, follow_symlinks=False)
        why = "had been edited" if path in ours else "was not written by Prevalens"
        console.note(f"Note: {file} {why}, so it has been moved to {refuge}")

    def _move_in(self, path: str, staging: Staging) -> None:
        staged, file = staging.file(path), self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        try:
            _patiently(lambda: staged.replace(file))
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            incoming = self.folder / _INCOMING  # only a move within one drive is all or nothing
            incoming.unlink(missing_ok=True)
            try:
                shutil.copyfile(staged, incoming)
                _patiently(lambda: incoming.replace(file))
            finally:
                incoming.unlink(missing_ok=True)

    def _remove(self, path: str, ours: Mapping[str, list[str]]) -> None:
        self._rescue(path, ours)
        _patiently(lambda: (self.folder / path).unlink(missing_ok=True))
        with suppress(OSError):  # a folder that still holds anything stays
            for above in PurePosixPath(path).parents[:-1]:
                (self.folder / above).rmdir()


def _order(path: str) -> tuple[bool, bool, int, str]:
    """Attachments, then pages, then the pages that link to those: no link leads nowhere."""
    return path == f"{INDEX}.html", path.endswith(".html"), -path.count("/"), path


def _merged(
    first: Mapping[str, list[str]], second: Mapping[str, list[str]]
) -> dict[str, list[str]]:
    return {path: first.get(path, []) + second.get(path, []) for path in {**first, **second}}


def _is_junction(folder: Path) -> bool:
    """Windows' other kind of link, which Python 3.11 has no test for."""
    return os.name == "nt" and folder.resolve().parent != folder.parent.resolve()


def _patiently(change: Callable[[], object]) -> None:
    """On Windows, virus scanners and search indexers hold new files open for a moment."""
    for pause in _PATIENCE:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()
