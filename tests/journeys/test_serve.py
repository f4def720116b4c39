import json
import os
import signal
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from projects import (
    AREAS,
    areas_table,
    contents,
    eventually,
    server_process,
    serving,
    survey,
    write,
)


def get(address, path, **headers):
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=60)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read()


def positives(address, path):
    status, body = get(address, path)
    return status == 200 and json.loads(body)["data"]["positive"]


def test_it_serves_its_preview_and_nothing_else(tmp_path):
    files = {"scenarios/a b.yaml": survey(1, "draft: true"), "secret.json": "{}"}
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with serving(write(tmp_path, files), port) as address:
            assert urlsplit(address).port != port
            assert b"a%20b.html" in get(address, "/")[1]
            page = get(address, "/a%20b.html?x")[1]
            assert b"a%20b.pdf" in page and b"connect-src 'self'; default-src 'none'" in page
            assert get(address, "/a%20b.pdf")[1].startswith(b"%PDF")
            assert get(address, "/a%20b.docx")[1].startswith(b"PK")
            for path in ("/secret.json", "/../lock", f"/{tmp_path}/secret.json", "/index.pdf"):
                assert get(address, path)[0] == 404
            assert get(address, "/", Host=f"localhost:{port}")[0] == 200
            assert get(address, "/", Host="localhost.example.org")[0] == 403
    assert list(contents(tmp_path)) == list(files)


def test_it_follows_every_kind_of_input(tmp_path):
    write(tmp_path, {"scenarios/a.yaml": AREAS.replace("areas.csv", "../data/areas.csv")})
    with serving(tmp_path) as address:
        assert b"areas.csv" in get(address, "/")[1]  # it is missing, and the page says so
        write(tmp_path, {"data/areas.csv": areas_table(North=1)})
        eventually(lambda: positives(address, "/a/North.json") == 1)

        write(tmp_path, {"data/swap": areas_table(North=2)})  # an editor that saves by renaming
        (tmp_path / "data/swap").replace(tmp_path / "data/areas.csv")
        eventually(lambda: positives(address, "/a/North.json") == 2)
        assert get(address, "/a/North.pdf")[1].startswith(b"%PDF")
        assert get(address, "/a.pdf")[1].startswith(b"%PDF")

        write(tmp_path, {"prevalens.yaml": "organisation: Harbour clinic"})
        eventually(lambda: b"Harbour clinic" in get(address, "/a.html")[1])
        for colour in (b"#123456", b"#654321"):
            write(tmp_path, {"templates/custom.css": b"h1 { color: %s }" % colour})
            eventually(lambda colour=colour: colour in get(address, "/a.html")[1])

        (tmp_path / "scenarios/a.yaml").rename(tmp_path / "scenarios/b.yaml")
        eventually(lambda: positives(address, "/b.json") == 2)
        assert get(address, "/a.html")[0] == 404


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_no_draft_is_left_behind_by_a_kill_or_a_closed_terminal(tmp_path):
    write(tmp_path, {"scenarios/a.yaml": survey(), "temp/.keep": ""})
    env = {"TMPDIR": str(tmp_path / "temp")}

    def previews():
        return set(tmp_path.glob("temp/*/site"))

    with server_process(tmp_path, env=env) as (running, _):
        own = previews()
        with server_process(tmp_path, env=env) as (killed, _):
            killed.kill()
        abandoned = previews() - own
        assert own < previews()
        with server_process(tmp_path, env=env):
            assert not abandoned & previews()
        assert previews() == own
        running.send_signal(signal.SIGHUP)
        assert running.wait(60) == 0 and not previews()
