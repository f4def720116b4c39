"""The preview's web server: for this machine alone, with a reload script added to each page."""

import errno
import json
import os
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from itertools import islice
from pathlib import Path
from socketserver import ThreadingTCPServer
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, quote, unquote

from prevalens.problems import InputError
from prevalens.publish import console
from prevalens.publish.names import INDEX
from prevalens.publish.staging import digest

_NEWS = "/.prevalens/news"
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
_NO_PAGE = """<!DOCTYPE html><html lang="en"><title>No such report</title>
<body style="font: 1.1rem/1.6 system-ui, sans-serif; margin: 3rem auto; max-width: 36rem">
<h1>This report is not in the preview</h1>
<p>It has been renamed or deleted, or is not built yet. If it returns, it will appear here.</p>
<p><a href="/"><strong>See all reports</strong></a></p><ul>{}</ul>"""
_PORTS_TO_TRY, _MOST_LISTED = 50, 30
_LONGEST_WAIT = 0.4
"""Seconds. A browser has six connections to a server, so no tab may keep one for long."""


class State(NamedTuple):
    """The hash of each file of the last good build, and what the author should know."""

    files: Mapping[str, str] = {}
    problems: Sequence[str] = ()
    notes: Mapping[str, Sequence[str]] = {}
    """By the name of the scenario that they concern; those under "" concern every page."""
    rebuilding: bool = False
    turn: int = 0

    def news(self, path: str) -> dict[str, Any]:
        """What the page at `path` is told."""
        name = path.removesuffix(".html").partition("/")[0]
        notes = [
            note
            for about, notes in self.notes.items()
            if about in ("", name) or name == INDEX
            for note in notes
        ]
        told = {"problems": self.problems, "rebuilding": self.rebuilding, "turn": self.turn}
        return {"version": self.files.get(path), "notes": notes, **told}


class Server(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = os.name != "nt"  # on Windows this would share a port that is in use

    def __init__(self, port: int, read: Callable[[str], bytes | None]) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.read = read
        self.state = State()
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

    def announce(self, **changes: Any) -> None:
        """Change these parts of the state, and wake the pages that wait for news."""
        with self.changed:
            self.state = self.state._replace(**changes, turn=self.state.turn + 1)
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
        elif address == _NEWS:
            self._tell(dict(parse_qsl(query)))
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
            self.wfile.write(self._live(self._no_page(), path, None))
        else:
            self._begin(HTTPStatus.OK, _TYPES[kind])
            page = kind == "html"
            self.wfile.write(self._live(content, path, digest(path, content)) if page else content)

    def _no_page(self) -> bytes:
        pages = (path for path in self.server.state.files if path.endswith(".html"))
        names = sorted({page.removesuffix(".html") for page in pages if "/" not in page} - {INDEX})
        links = (f'<li><a href="/{quote(name)}.html">{escape(name)}</a></li>' for name in names)
        return _NO_PAGE.format("".join(islice(links, _MOST_LISTED))).encode()

    def _live(self, page: bytes, path: str, version: str | None) -> bytes:
        """The page with the reload script, and its policy widened to let that reach us."""
        start = {"address": _NEWS, "path": path, "version": version}
        values = json.dumps({**start, "news": {**self.server.state.news(path), "turn": None}})
        call = f"follow({values});".replace("<", "\\u003c")
        script = f"<script>(() => {{\n{self.server.script}{call}\n}})();</script>".encode()
        # A policy governs only the scripts after it, and the first of a repeated directive wins.
        page, found = _POLICY.subn(lambda meta: script + meta[0] + b"connect-src 'self'; ", page, 1)
        return page if found else page + script

    def _tell(self, asked: Mapping[str, str]) -> None:
        """Answer as soon as there is something that the page has not heard."""
        with self.server.changed:
            if str(self.server.state.turn) == asked.get("after"):
                self.server.changed.wait(_LONGEST_WAIT)
        self._begin(HTTPStatus.OK, _TYPES["json"])
        self.wfile.write(json.dumps(self.server.state.news(asked.get("path", ""))).encode())

    def _begin(self, status: HTTPStatus, content_type: str) -> None:
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Cache-Control", "no-store")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
