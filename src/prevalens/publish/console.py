"""Everything said to the terminal. Results go to stdout; notes, errors and progress to stderr."""

import errno
import io
import os
import re
import sys
from typing import TextIO, cast

from prevalens.problems import InputError, naming

# A label from a data file must not move the cursor, recolour the screen or reverse the text.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_ADVICE = {
    errno.ENOSPC: "The disk is full: free some space, then try again.",
    errno.EDQUOT: "Your share of this drive is full: free some space, then try again.",
    errno.EFBIG: "This drive or account limits the size of a file. Use another folder.",
    errno.EROFS: "This drive is read-only. Use another folder.",
    errno.EACCES: "Close any program that has it open, check that you may change it, and retry.",
}
_BAR_WIDTH = 30
_WIPE = " " * 2 * _BAR_WIDTH + "\r"  # older Windows consoles have no escape code for this
_WORTH_PROGRESS = 20


def redirect_as_utf8() -> None:
    """Windows gives a file or a pipe its legacy code page, which lacks most of the alphabets."""
    for stream in (sys.stdout, sys.stderr):
        redirected = isinstance(stream, io.TextIOWrapper) and not stream.isatty()
        if redirected and "PYTHONIOENCODING" not in os.environ:
            cast(io.TextIOWrapper, stream).reconfigure(encoding="utf-8", errors="replace")


def note(text: str) -> None:
    _send(sys.stderr, (_WIPE if _is_terminal() else "") + _harmless(text) + "\n")


def write(result: str | bytes) -> None:
    """Print text in the console's own encoding, or bytes exactly as they are."""
    if isinstance(result, str):
        result = _harmless(result).rstrip("\n") + "\n"
    with naming("the output"):
        _send(sys.stdout, result)


def explain(error: InputError | OSError) -> list[str]:
    """A line for each thing that the user has to mend."""
    if isinstance(error, InputError):
        return [str(problem) for problem in error.problems]
    path = error.filename2 or error.filename
    if error.errno is None:
        return [str(error)]
    place = f"{path}: " if path else ""
    return [f"{place}{error.strerror}. {_ADVICE.get(error.errno, '')}".rstrip()]


def progress(done: int, total: int) -> None:
    """A bar on a terminal; elsewhere, a line for each tenth of a long job."""
    text = f"{done:,} of {total:,} reports"
    if total > 1 and _is_terminal():
        bar = f"[{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {text}"
        _send(sys.stderr, f"{bar}\r" if done < total else _WIPE)
    elif total >= _WORTH_PROGRESS and 10 * done // total > 10 * (done - 1) // total:
        note(text)


def _is_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


def _harmless(text: str) -> str:
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def _send(stream: TextIO | None, content: str | bytes) -> None:
    if stream is None:  # pythonw.exe has no console
        return
    try:
        if isinstance(content, bytes):
            stream.buffer.write(content)
        else:
            encoding = stream.encoding or "utf-8"
            stream.write(content.encode(encoding, "replace").decode(encoding))
        stream.flush()
    except OSError as error:
        # What is still buffered must go somewhere, or it fails again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        reader_left = error.errno in (errno.EPIPE, errno.EINVAL)  # Windows says EINVAL
        if stream is sys.stdout and not reader_left:
            raise
