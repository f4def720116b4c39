"""The preview's temporary folder. It holds drafts, so it goes however the preview ends."""

import shutil
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock

_PREFIX, _IN_USE = "prevalens-preview-", "in-use"
_CONSOLE_CLOSED = 2  # Windows' CTRL_CLOSE_EVENT; logging off and shutting down are higher


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """While this is open, closing the terminal or being told to stop acts as Ctrl-C does."""
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), signal.default_int_handler)
    _remove_abandoned()
    with (
        TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder, _IN_USE)),
        _removed_with_the_console(folder),
    ):
        yield Path(folder)


def _remove_abandoned() -> None:
    """A preview that was killed could not tidy up."""
    for site in Path(gettempdir()).glob(f"{_PREFIX}*/site"):
        with suppress(OSError):  # it is still running, or is someone else's
            with FileLock(site.with_name(_IN_USE), timeout=0):
                pass
            shutil.rmtree(site.parent)


@contextmanager
def _removed_with_the_console(folder: str) -> Iterator[None]:
    """Windows ends a process whose console is closed before Python can handle any signal."""
    if sys.platform == "win32":
        import ctypes

        def on_event(event: int) -> bool:
            if event >= _CONSOLE_CLOSED:
                shutil.rmtree(folder, ignore_errors=True)
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
