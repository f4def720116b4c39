"""Opening the files that a user names."""

import os
from pathlib import Path

from charset_normalizer import from_bytes

from prevalens.problems import InputError, Problem
from prevalens.scenario.spelling import nearest, quoted

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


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


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        if path.is_dir():
            raise unreadable(path, "This is a folder. Name one file in it.")
        if not path.is_file():
            raise unreadable(path, "There is no such file. Check its name and folder.")
        if path.stat().st_size > megabytes * 1_000_000:
            raise unreadable(path, f"The file is over the limit of {megabytes:,} MB. Cut it down.")
        return path.read_bytes()
    except OSError as error:
        fix = "If another program has it open, close it there."
        raise unreadable(path, f"The file cannot be opened ({error.strerror}). {fix}") from None


def decode(path: Path, content: bytes, fix: str = "Save it as UTF-8.") -> str:
    # An empty sample turns off the library's guessing by language, which reads "5 °C" as "5 Â°C".
    match = from_bytes(
        content, steps=1, chunk_size=0, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        raise unreadable(path, f"This is not UTF-8, UTF-16 or Windows-1252 text. {fix}")
    return str(match)
