"""The preview's web server: for this machine alone, with a reload script added to each page."""

import errno
import json
import os
import re
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple
from urllib.parse import unquote

from prevalens.problems import InputError
from prevalens.publish import console
from prevalens.publish.names import INDEX
from prevalens.publish.staging import digest

_EVENTS = "/.prevalens/events"
_LOCAL = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_POLICY = re.compile(
    rb"""<meta\s+http-equiv=["']?Content-Security-Policy["']?\s+content=["']""", re.IGNORECASE
)
_TYPES = {
    "html": "text/html; charset=utf-8",
    "json": "application/json",
    "pdf": "application/pdf",
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}
_NO_PAGE = (
    b'<!DOCTYPE html><html lang="en"><title>No such page</title>'
    b'<p>There is no such page yet. <a href="/">See all reports</a></p>'
)
_PORTS_TO_TRY = 50
_HEARTBEAT = 20


class State(NamedTuple):
    """The hash of each file of the last good build, and what has gone wrong since."""

    files: Mapping[str, str]
    problems: list[str]


class Server(ThreadingTCPServer):
    daemon_threads = True
    allow_reuse_address = os.name != "nt"  # on Windows this would share a port that is in use

    def __init__(self, port: int, read: Callable[[str], bytes | None]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.read = read
        self.state = State({}, [])
        self.changed = threading.Condition()
        self.script = Path(__file__).with_name("reload.js").read_text(encoding="utf-8")

    @classmethod
    def listening(cls, port: int, read: Callable[[str], bytes | None]) -> "Server":
        """On this port, else the next that is free."""
        for candidate in range(port, min(port + _PORTS_TO_TRY, 65536)):
            try:
                return cls(candidate, read)
            except OSError as error:
                if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                    raise
                if candidate == port:
                    console.note(f"Note: Port {port} is in use or not allowed; trying the next.")
        return cls(0, read)

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_address[1]}/"

    def announce(self, state: State) -> None:
        with self.changed:
            self.state = state
            self.changed.notify_all()


class _Handler(BaseHTTPRequestHandler):
    server: Server
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # the tab was closed or reloaded
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are of no interest to someone editing a scenario."""

    def do_GET(self) -> None:
        address, _, query = self.path.partition("?")
        # Another name for this address is a web page trying to read drafts (DNS rebinding).
        if not _LOCAL.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, f"Use {self.server.url}")
        elif address == _EVENTS:
            self._stream(unquote(query))
        else:
            self._send(unquote(address).removeprefix("/") or f"{INDEX}.html")

    def _send(self, path: str) -> None:
        try:
            content = self.server.read(path)
        except (InputError, OSError) as error:  # a briefing that cannot be made
            self._begin(HTTPStatus.INTERNAL_SERVER_ERROR, "text/plain; charset=utf-8")
            self.wfile.write("\n".join(console.explain(error)).encode(errors="replace"))
            return
        kind = path.rpartition(".")[2]
        if content is None:
            self._begin(HTTPStatus.NOT_FOUND, _TYPES["html"])
            self.wfile.write(self._live(_NO_PAGE, path, None))
        else:
            self._begin(HTTPStatus.OK, _TYPES[kind])
            page = kind == "html"
            self.wfile.write(self._live(content, path, digest(path, content)) if page else content)

    def _live(self, page: bytes, path: str, version: str | None) -> bytes:
        """The page with the reload script, and its policy widened to let that reach us."""
        start = {"events": _EVENTS, "path": path, "version": version}
        values = json.dumps({**start, "problems": self.server.state.problems})
        call = f"follow({values});".replace("<", "\\u003c")
        script = f"<script>(() => {{\n{self.server.script}{call}\n}})();</script>".encode()
        # A policy governs only the scripts after it, and the first of a repeated directive wins.
        page, found = _POLICY.subn(lambda meta: script + meta[0] + b"connect-src 'self'; ", page, 1)
        return page if found else page + script

    def _stream(self, path: str) -> None:
        self._begin(HTTPStatus.OK, "text/event-stream")
        while True:
            state = self.server.state
            news = {"version": state.files.get(path), "problems": state.problems}
            self.wfile.write(f"retry: 500\ndata: {json.dumps(news)}\n\n".encode())
            with self.server.changed:
                if self.server.state is state:
                    self.server.changed.wait(_HEARTBEAT)

    def _begin(self, status: HTTPStatus, content_type: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
