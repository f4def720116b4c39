"""What the last build made, and from what.

This stays out of the site: a hash of a few small rows could be searched for withheld counts.
Nothing here is needed, so a cache that is lost, damaged or unwritable only costs a rebuild.
"""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from prevalens.publish import console
from prevalens.publish.fingerprints import fingerprint


class Report(NamedTuple):
    """`key` is the hash of what it was made from; `files` has the hash of each site path."""

    key: str
    files: dict[str, str]
    card: dict[str, Any] | None = None


class Source(NamedTuple):
    """A scenario file: the files that it reads, its reports (none, for a draft), and notes."""

    inputs: dict[str, str | None]
    reports: list[str]
    notes: list[str]
    editions: str
    """The stamp of their folder."""


@dataclass
class Record:
    presentation: str
    logo: dict[str, str | None] = field(default_factory=dict)
    sources: dict[str, Source] = field(default_factory=dict)
    reports: dict[str, Report] = field(default_factory=dict)
    stamps: dict[str, list[Any]] = field(default_factory=dict)
    """See `Site.stamps`."""

    @classmethod
    def read(cls, path: Path, presentation: str) -> "Record":
        """The saved record, or an empty one if that was made another way or has been damaged."""
        try:
            seal, text = path.read_text(encoding="ascii").split("\n")
        except (OSError, ValueError):
            return cls(presentation)
        if seal != fingerprint(presentation, text):
            return cls(presentation)
        record = cls(**json.loads(text))
        record.sources = {name: Source(*saved) for name, saved in record.sources.items()}
        record.reports = {name: Report(*saved) for name, saved in record.reports.items()}
        return record

    def files(self) -> dict[str, str]:
        return {path: hash for each in self.reports.values() for path, hash in each.files.items()}

    def write(self, path: Path) -> None:
        text = json.dumps(vars(self))
        with suppress(OSError):
            path.write_text(f"{fingerprint(self.presentation, text)}\n{text}", encoding="ascii")


@contextmanager
def workspace(folder: Path) -> Iterator[Path]:
    """The cache folder, held against other builds; a temporary one in a read-only project."""
    from filelock import FileLock, Timeout  # slow to import, and only a build needs it

    with ExitStack() as stack:
        try:
            folder.mkdir(exist_ok=True)
            if not (folder / ".gitignore").exists():
                (folder / ".gitignore").write_bytes(b"*\n")
            # Only trying will tell: on Windows, os.access says that every folder is writable.
            (folder / "lock").open("ab").close()
            (trial := folder / f"trial-{os.getpid()}").mkdir(exist_ok=True)
            trial.rmdir()
        except OSError:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="prevalens-")))
        lock = FileLock(folder / "lock")
        try:
            stack.enter_context(lock.acquire(timeout=0))
        except Timeout:
            console.note("Waiting for another build of this project to finish.")
            stack.enter_context(lock.acquire())
        yield folder
