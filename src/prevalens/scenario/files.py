"""Opening the files that a user names."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from charset_normalizer import CharsetMatch, from_bytes

from prevalens.problems import InputError, Problem
from prevalens.scenario.spelling import nearest, quoted

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAMPLE_BYTES = 1 << 20
_NAME_THE_ENCODING = 'Save it as CSV UTF-8, or name its "encoding", like cp1250.'


def unreadable(path: Path, message: str, line: int | None = None) -> InputError:
    return InputError([Problem(message, str(path), line)])


def locate(folder: Path, written: str) -> Path:
    """The file that a path in YAML names, with either kind of slash. Raises ValueError."""
    if "://" in written:
        raise ValueError(
            f"{quoted(written)} is a web address. Download the file and give its path instead."
        )
    typed = written.replace("\\", "/")
    typed = os.fsdecode(typed.encode())  # Names on disk are UTF-8, whatever the locale says.
    path = folder / typed
    try:
        if path.is_file():
            return path
        beside = [p.name for p in path.parent.iterdir() if p.is_file()]
    except OSError:
        beside = []
    near = nearest(path.name, beside, cutoff=0.75)
    fix = f'Did you mean "{near}"?' if near else "A path starts from this file's own folder."
    if os.path.isfile(folder / ".." / typed):  # noqa: PTH113, as it never raises
        fix = f'It is in the folder above: write "../{typed}".'
    raise ValueError(f"There is no file {quoted(written)} in {folder.absolute()}. {fix}")


@contextmanager
def opened(path: Path, megabytes: int | None = None) -> Iterator[BinaryIO]:
    try:
        if path.is_dir():
            raise unreadable(path, "This is a folder. Name one file in it.")
        if not path.is_file():
            raise unreadable(path, "There is no such file. Check its name and folder.")
        if megabytes and path.stat().st_size > megabytes * 1_000_000:
            raise unreadable(path, f"The file is over the limit of {megabytes:,} MB. Cut it down.")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        fix = "If another program has it open, close it there."
        raise unreadable(path, f"The file cannot be opened ({error.strerror}). {fix}") from None


def read_bytes(path: Path, megabytes: int) -> bytes:
    with opened(path, megabytes) as file:
        return file.read()


def decode(path: Path, content: bytes, fix: str = "Save it as UTF-8.") -> str:
    return str(_detected(path, content, fix))


def text_encoding(path: Path) -> str:
    """That of a file too large to hold, going by its first part that is not plain ASCII."""
    with opened(path) as file:
        parts = iter(lambda: file.read(_SAMPLE_BYTES), b"")
        first = next(parts, b"")
        sample = next((part for part in chain([first], parts) if not part.isascii()), first)
        while sample[-1:] >= b"\x80" and len(sample) < 2 * _SAMPLE_BYTES and (more := file.read(2)):
            sample += more  # Stop between characters.
    return _detected(path, sample, _NAME_THE_ENCODING).encoding


def text_blocks(path: Path, encoding: str, characters: int) -> Iterator[str]:
    """A file's text in parts, with plain line ends."""
    with opened(path) as file, io.TextIOWrapper(file, encoding) as text:
        try:
            yield from iter(lambda: text.read(characters), "")
        except ValueError:
            message = f'The file is not all in "{encoding}". {_NAME_THE_ENCODING}'
            raise unreadable(path, message) from None


def _detected(path: Path, content: bytes, fix: str) -> CharsetMatch:
    # An empty sample turns off the library's guessing by language, which reads "5 °C" as "5 Â°C".
    match = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise unreadable(path, f"This is not UTF-8, UTF-16 or Windows-1252 text. {fix}")
    return match
