"""Where finished files wait until the whole build has succeeded."""

import hashlib
import io
import os
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from prevalens.problems import naming

_TEXT = (".html", ".json", ".svg")


def digest(path: str, content: bytes) -> str:
    """A published file's hash, which leaves out what changes without anyone editing it.

    Git on Windows changes line ends, and SharePoint rewrites a Word file's properties.
    """
    if path.endswith(_TEXT) and b"\r" in content:
        content = content.replace(b"\r\n", b"\n")
    elif path.endswith(".docx"):
        content = _without_properties(content)
    return hashlib.sha256(content).hexdigest()


def _without_properties(document: bytes) -> bytes:
    import zipfile  # an unchanged build reads no file

    with suppress(Exception), zipfile.ZipFile(io.BytesIO(document)) as archive:  # any damage
        parts = (name for name in archive.namelist() if name.startswith("word/"))
        return b"".join(archive.read(name) for name in sorted(parts) if "/_rels/" not in name)
    return document


@dataclass(frozen=True)
class Staging:
    folder: Path

    def add(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """Hold these files, given by site path, and return their hashes."""
        for path, content in files.items():
            with naming(f"{path}, in {self.folder.parent}"):
                self.file(path).write_bytes(content)
        return {path: digest(path, content) for path, content in files.items()}

    def file(self, path: str) -> Path:
        return self.folder / _flat(path)

    def among(self, paths: Iterable[str]) -> list[str]:
        """Those of these site paths that are waiting here."""
        waiting = {file.name for file in self.folder.iterdir()}
        return [path for path in paths if _flat(path) in waiting]


def _flat(path: str) -> str:
    """Short names in one folder keep well within Windows' limit on a path's length."""
    return hashlib.sha256(path.encode()).hexdigest()[:32]


@contextmanager
def staging_in(workspace: Path) -> Iterator[Staging]:
    """A folder of this build's own, which a worker left over from a killed one cannot write to."""
    for abandoned in workspace.glob("staging-*"):
        shutil.rmtree(abandoned, ignore_errors=True)
    folder = workspace.absolute() / f"staging-{os.urandom(4).hex()}"
    folder.mkdir()
    try:
        yield Staging(folder)
    finally:
        shutil.rmtree(folder, ignore_errors=True)
