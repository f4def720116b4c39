"""Changing a published site safely. This knows only paths and bytes.

The manifest lists what was written. Before anything is replaced, an intent lists what is about
to be, so that after an interruption the next build can still tell its own files from the user's.
"""

import errno
import hashlib
import json
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path, PurePosixPath
from stat import S_ISLNK
from typing import Any

from prevalens.problems import InputError, Problem, naming
from prevalens.publish import console
from prevalens.publish.names import INDEX, SUFFIXES, folded
from prevalens.publish.staging import Staging, digest

MANIFEST = ".prevalens/manifest.json"
INTENT = ".prevalens/intent.json"
_INCOMING = ".prevalens-incoming"
_HELD = (errno.EACCES, errno.EPERM, errno.EBUSY, errno.ETXTBSY)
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

        Any that it does not hold already must be staged. Files that another program holds open
        are left as they are, and named in a PermissionError once all the others are done.
        """
        manifest, intent = self._read(MANIFEST), self._read(INTENT)
        listed = {path: [files[path]] for path in sorted(files)}
        ours = _merged(manifest, intent)
        stale = {path for path in ours.keys() - files.keys() if self._is_removable(path)}
        respelt = set(map(folded, stale))
        changed = [
            path
            for path in sorted(staging.among(files), key=_order)
            if folded(path) in respelt or not _alike(staging.file(path), self.folder / path)
        ]
        if not changed and manifest == listed and not (self.folder / INTENT).exists():
            return 0
        self._refuse_obstacles([INTENT, MANIFEST, *changed])

        self._write(INTENT, _merged(intent, {path: listed[path] for path in changed}), staging)
        for path in filter(self._is_removable, intent):  # what a killed build left half copied
            (self.folder / path).with_name(_INCOMING).unlink(missing_ok=True)
        # Where case is ignored, the old North.html is the new north.html, so it has to go first.
        arriving = set(map(folded, changed))
        namesakes = {path for path in stale if folded(path) in arriving}
        held: list[str] = []
        for path in [*namesakes, *changed, *sorted(stale - namesakes)]:
            with _unless_held(path, held):
                self._rescue(path, [*ours.get(path, ()), *listed.get(path, ())], path in ours)
                if path in stale:
                    self._remove(path)
                else:
                    self._copy_in(path, staging)
                    self.stamps[path] = self._stamp(path, files[path])
        listed = {path: hashes for path, hashes in listed.items() if path not in held}
        self._write(MANIFEST, listed | {path: ours[path] for path in held if path in ours}, staging)
        (self.folder / INTENT).unlink()
        self.stamps = {path: stamp for path, stamp in self.stamps.items() if path in files}
        if held:
            names = "".join(f"\n  {self.folder / path}" for path in held)
            raise PermissionError(
                "Everything else is published, but these files are open in another program or "
                f"locked, and are still the OLD ones. Close them, then build again.{names}"
            )
        return len(stale)

    def _stamp(self, path: str, digest: str) -> list[Any]:
        try:
            status = (self.folder / path).lstat()
        except OSError:
            return [digest]
        return [digest, status.st_size, status.st_mtime_ns, status.st_ctime_ns]

    def _digest(self, path: str) -> str | None:
        content = _content(self.folder / path)
        return None if content is None else digest(path, content)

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
        self._copy_in(listing, staging)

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

    def _rescue(self, path: str, hashes: list[str], is_ours: bool) -> None:
        """Keep a copy of a file unless its content, read afresh, is what a build wrote."""
        file = self.folder / path
        if not os.path.lexists(file):
            return
        if not file.is_symlink():
            content = file.read_bytes()
            whole = hashlib.sha256(content).hexdigest()  # as the first release listed Word files
            if whole in hashes or digest(path, content) in hashes:
                return
        first = self.recovered / path
        tried = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        refuge = next(place for place in tried if not os.path.lexists(place) or _alike(file, place))
        if not os.path.lexists(refuge):
            refuge.parent.mkdir(parents=True, exist_ok=True)
            # Copied, not moved: the site never lacks a page, and may be on another drive.
            with naming(refuge):
                shutil.copy2(file, refuge, follow_symlinks=False)
        why = "had been edited" if is_ours else "was not written by Prevalens"
        console.note(f"Note: {file} {why}, so it has been kept as {refuge}")

    def _copy_in(self, path: str, staging: Staging) -> None:
        """A file made in its own folder takes that folder's permissions; a moved one does not."""
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        incoming = file.with_name(_INCOMING)
        incoming.unlink(missing_ok=True)
        try:
            with naming(file):
                incoming.write_bytes(staging.file(path).read_bytes())
                patiently(lambda: incoming.replace(file))
        except BaseException:
            incoming.unlink(missing_ok=True)
            raise

    def _remove(self, path: str) -> None:
        patiently(lambda: (self.folder / path).unlink(missing_ok=True))
        with suppress(OSError):  # a folder that still holds anything stays
            for above in PurePosixPath(path).parents[:-1]:
                (self.folder / above).rmdir()


def _content(file: Path) -> bytes | None:
    """None for anything but a plain file that can be read."""
    with suppress(OSError):
        return file.read_bytes() if file.is_file() and not file.is_symlink() else None
    return None


def _alike(first: Path, second: Path) -> bool:
    content = _content(second)
    return content is not None and content == _content(first)


@contextmanager
def _unless_held(path: str, held: list[str]) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in _HELD:
            raise
        held.append(path)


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


def patiently(change: Callable[[], object]) -> None:
    """On Windows, virus scanners and search indexers hold new files open for a moment."""
    for pause in _PATIENCE:
        with suppress(PermissionError):
            change()
            return
        time.sleep(pause)
    change()
