"""`prevalens serve`: rebuilding into a temporary folder, in a warm process, on every save."""

import gc
import io
import threading
import time
from collections.abc import Callable, Iterable
from contextlib import nullcontext, redirect_stderr, suppress
from dataclasses import replace
from pathlib import Path

from prevalens.problems import InputError
from prevalens.publish import console
from prevalens.publish.build import Options, Outcome, build, memo_folder
from prevalens.publish.builder import DEFERRED
from prevalens.publish.cache import Record
from prevalens.publish.project import EDITION_CONTENTS, Project
from prevalens.publish.scratch import scratch_folder
from prevalens.publish.server import Server
from prevalens.publish.session import BuildSession
from prevalens.publish.staging import staging_in
from prevalens.publish.workers import Workers

Stamps = dict[Path, tuple[int, ...]]
"""Each file's size, then its times and identity."""

_OPTIONS = Options(drafts=True, pages_only=True)
_POLL, _SETTLE, _MID_SAVE, _RETRY = 0.01, 0.003, 0.3, 0.5  # seconds


def serve(project: Project, port: int) -> None:
    """Run until Ctrl-C."""
    if not project.scenarios.is_dir():
        raise InputError([project.no_scenarios()])
    with suppress(KeyboardInterrupt), scratch_folder() as scratch:
        preview = Preview(project, scratch)
        with Server.listening(port, preview.read) as server:
            seen = preview.stamps()
            preview.refresh(server)
            gc.freeze()  # the libraries are loaded now, and need never be searched for cycles
            gc.enable()
            threading.Thread(target=server.serve_forever, daemon=True).start()
            console.note(f"Previewing at {server.url} (Ctrl-C to stop)")
            try:
                _watch(preview, server, seen)
            finally:
                server.shutdown()


class Preview:
    """The last good site. Briefings, and the pages under a bulletin, are made when asked for."""

    def __init__(self, project: Project, scratch: Path) -> None:
        self.project, self.scratch, self.site = project, scratch, scratch / "site"
        self.record = Record("")
        self._drawing = threading.Lock()
        self._last_page = ""

    def stamps(self) -> Stamps:
        """Something that changes whenever an input does. Polling works on network drives too."""
        read = (path for source in self.record.sources.values() for path in source.inputs)
        paths = [*self.project.presentation_files(), *map(Path, {*read, *self.record.logo})]
        with suppress(OSError):  # the build that follows says what is wrong
            paths += [*self.project.scenario_files(), *self.project.strays()]
            paths += self.project.editions.glob(f"*/*/{EDITION_CONTENTS}")
        return _stamps(paths)

    def refresh(self, server: Server, retrying: bool = False) -> None:
        """Rebuild, and tell the browsers and the terminal what came of it."""
        started = time.perf_counter()
        strays = list(self.project.strays().values())
        for stray in strays:
            if stray not in server.state.notes.get("", ()):
                console.note(f"Note: {stray}")
        if not retrying:
            server.announce(rebuilding=True)
        try:
            outcome = self._build(quietly=retrying)
        except (InputError, OSError) as error:
            problems = console.explain(error)
            if problems != server.state.problems:
                console.note("\n".join(f"Error: {problem}" for problem in problems))
            server.announce(problems=problems, notes={"": strays}, rebuilding=False)
            return
        mended = bool(server.state.problems)
        self.record = outcome.record
        notes = {"": strays} | {name: each.notes for name, each in self.record.sources.items()}
        server.announce(files=self.record.files(), problems=[], notes=notes, rebuilding=False)
        if outcome.built or outcome.removed or mended:
            console.note(f"{outcome} ({time.perf_counter() - started:.2f} s)")

    def read(self, path: str) -> bytes | None:
        """A file of the preview. No other path is ever looked for on disk."""
        name, _, kind = path.rpartition(".")
        source = name.partition("/")[0]
        if path in self.record.files():
            self._last_page = path if kind == "html" else self._last_page
            if not (content := (self.site / path).read_bytes()).startswith(DEFERRED):
                return content
        elif kind not in ("pdf", "docx") or f"{name}.json" not in self.record.files():
            return None
        with self._drawing, staging_in(self.scratch) as staging:
            memo = memo_folder(self.scratch, self.site)
            session = BuildSession(self.project, self.record.presentation, (kind,), staging, memo)
            files = {each: file for each, file in self.project.sources().items() if each == source}
            planned = (one for each in session.load(files).items() for one in session.plan(*each))
            made = session.make([one for one in planned if one.name == name], Workers(jobs=1))
            return staging.file(path).read_bytes() if made and path in made[name].files else None

    def _build(self, quietly: bool) -> Outcome:
        """A quiet build's notes are held back unless it succeeds."""
        with self._drawing, redirect_stderr(io.StringIO()) if quietly else nullcontext() as held:
            options = replace(_OPTIONS, open_pages=frozenset([self._last_page]))
            outcome = build(self.project, self.site, options, cache=self.scratch)
        if held and (said := held.getvalue().rstrip()):
            console.note(said)
        return outcome


def _watch(preview: Preview, server: Server, seen: Stamps) -> None:
    retry_at = 0.0
    while True:
        started = time.perf_counter()
        now = preview.stamps()
        looking = time.perf_counter() - started
        if now != seen:
            seen = settled(preview.stamps, seen, now)
            preview.refresh(server)
        elif server.state.problems and started > retry_at:
            # A scenario that does not load cannot say which file it is waiting for.
            preview.refresh(server, retrying=True)
        else:
            time.sleep(max(_POLL, 5 * looking))
            continue
        retry_at = time.perf_counter() + max(_RETRY, 5 * (time.perf_counter() - started))


def settled(look: Callable[[], Stamps], before: Stamps, now: Stamps) -> Stamps:
    """Wait for a save to finish. Editors empty a file and then fill it, or swap in a new one."""
    patience = time.perf_counter() + _MID_SAVE
    while True:
        time.sleep(_SETTLE)
        last, now = now, look()
        hollow = any(not now.get(path, (0,))[0] for path, (size, *_) in before.items() if size)
        if now == last and not (hollow and time.perf_counter() < patience):
            return now


def _stamps(paths: Iterable[Path]) -> Stamps:
    stamps: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino)
    return stamps
