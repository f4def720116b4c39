"""Small projects on disk, and the installed command to run on them."""

import os
import re
import shutil
import subprocess
import sysconfig
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from prevalens.publish.build import Options, build
from prevalens.publish.project import Project

COMMAND = shutil.which("prevalens", path=sysconfig.get_path("scripts"))
AREAS = "title: Areas\nrounds: areas.csv\nsplit_by: area\n"


def survey(positive=22, extra=""):
    return f"title: Survey\nrounds:\n  - {{tested: 100, positive: {positive}}}\n{extra}"


def areas_table(**positives):
    rows = "".join(f"{area},100,{positive}\n" for area, positive in positives.items())
    return f"area,tested,positive\n{rows}"


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def contents(folder):
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def built(folder, out="site", formats=("html",), **options):
    """Build in this process, and return the names of the reports that had to be made."""
    return sorted(build(Project(folder), folder / out, Options(formats, **options)).built)


def prevalens(*arguments, command=(COMMAND,), env=None, **options):
    done = subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | (env or {}),
        timeout=120,
        **options,
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


@contextmanager
def server_process(folder, port=0, env=None):
    """Run `prevalens serve`, and give the process and its address."""
    call, env = [COMMAND, "serve", folder, "--port", str(port)], os.environ | (env or {})
    with subprocess.Popen(call, stderr=subprocess.PIPE, encoding="utf-8", env=env) as server:
        try:
            addresses = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stderr)
            yield server, next(filter(None, addresses))[0]
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()


@contextmanager
def serving(folder, port=0):
    with server_process(folder, port) as (_, address):
        yield address


@contextmanager
def hosting(folder):
    """Serve a folder as any static host would, and give its address."""
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()
