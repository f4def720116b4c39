"""Builds that meet a full disk, a locked file, Ctrl-C, a dead process or each other."""

import errno
import os
import re
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest
from projects import COMMAND, built, contents, survey, write

from prevalens import cli
from prevalens.publish import workers as running

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
REPORTS = 20
# No __main__ guard, as a user would write it; workers are made to seem worth starting at once.
SCRIPT = """
import multiprocessing, signal, sys
from prevalens import cli
from prevalens.publish import build, console, worker_process, workers

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts deaf to it
print("started", flush=True)
workers._SECONDS_A_WORKER = 1e-9
build._MANY_SCENARIOS = 1000
console.progress = lambda done, total: None
start = worker_process.WorkerProcess.__init__
def start_and_pause(self, module):
    start(self, module)
    self.ready.result()
    if len(children := multiprocessing.active_children()) == 2:
        print(*(child.pid for child in children), flush=True)
        sys.stdin.readline()
worker_process.WorkerProcess.__init__ = start_and_pause
cli.main()
"""


def project(folder):
    return write(folder, {f"scenarios/{n}.yaml": survey(n) for n in range(REPORTS)})


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    folder = project(tmp_path_factory.mktemp("clean"))
    built(folder, jobs=1)
    return contents(folder / "site")


@pytest.fixture
def pooled(tmp_path):
    """A build on two workers, paused early on until it is sent a line; and the workers' ids."""
    write(project(tmp_path), {"script.py": SCRIPT})
    call = [sys.executable, "script.py", "build", "--formats", "html", "--jobs", "3"]
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        call, cwd=tmp_path, encoding="utf-8", start_new_session=True, **pipes
    ) as build:
        assert build.stdout.readline() == "started\n"
        workers = list(map(int, build.stdout.readline().split()))
        assert len(workers) == 2
        yield build, workers
        build.kill()


def test_workers_give_the_same_bytes_and_do_not_rerun_the_script(tmp_path, pooled, clean):
    printed, said = pooled[0].communicate("\n", timeout=120)
    assert (pooled[0].returncode, printed) == (0, "") and "Note" not in said
    assert contents(tmp_path / "site") == clean


def test_a_dead_worker_does_not_stop_the_build(tmp_path, pooled, clean):
    build, workers = pooled
    os.kill(workers[0], signal.SIGTERM)
    said = build.communicate("\n", timeout=120)[1]
    assert build.returncode == 0 and "stopped unexpectedly" in said and "Traceback" not in said
    assert contents(tmp_path / "site") == clean


@posix
def test_ctrl_c_stops_everything_and_changes_nothing(tmp_path, pooled):
    build, _ = pooled
    os.killpg(build.pid, signal.SIGINT)
    assert build.communicate(timeout=120)[1] == "Stopped.\n" and build.returncode == 130
    assert not (tmp_path / "site").exists() and not list(tmp_path.rglob("staging-*"))


def test_a_killed_build_leaves_no_worker_and_no_lock(tmp_path, pooled, clean):
    build, _ = pooled
    build.kill()
    build.communicate(timeout=120)  # the pipes close only when every worker has gone too
    built(tmp_path, jobs=1)
    assert contents(tmp_path / "site") == clean and not list(tmp_path.rglob("staging-*"))


def test_a_second_build_waits_for_the_first(tmp_path, pooled, clean):
    call = [COMMAND, "build", tmp_path, "--formats", "html"]
    with subprocess.Popen(call, stderr=subprocess.PIPE, encoding="utf-8") as second:
        waiting = second.stderr.readline()
        pooled[0].communicate("\n", timeout=120)
        assert "Waiting for another build" in waiting and second.wait(120) == 0
    assert contents(tmp_path / "site") == clean


def test_a_full_disk_is_explained_and_changes_nothing(tmp_path, monkeypatch, capsys):
    built(write(tmp_path, {"scenarios/a.yaml": survey(1)}))
    before = contents(write(tmp_path, {"scenarios/a.yaml": survey(2)}) / "site")
    write_bytes = Path.write_bytes
    for room in range(4):  # page, results, index and intent
        left = iter(range(room))

        def filling(self, content, left=left):
            if next(left, None) is None:
                write_bytes(self, content[:10])
                raise OSError(errno.ENOSPC, "No space left on device")
            write_bytes(self, content)

        monkeypatch.setattr(Path, "write_bytes", filling)
        assert cli.run(["build", str(tmp_path), "--formats", "html"]) == 1
        assert re.search(r"\.(html|json)\b.*disk is full", capsys.readouterr().err)
        assert contents(tmp_path / "site") == before


def test_a_project_whose_lock_cannot_be_opened_still_builds(tmp_path):
    write(tmp_path, {"scenarios/a.yaml": survey(), ".prevalens-cache/lock/in the way": ""})
    assert built(tmp_path) == ["a"]


def test_a_file_held_open_is_named_and_the_next_build_finishes(tmp_path, monkeypatch, capsys):
    built(write(tmp_path, {"scenarios/a.yaml": survey(1)}))
    write(tmp_path, {"scenarios/a.yaml": survey(2)})
    replace = Path.replace

    def held(self, target):
        if target.name == "a.html":
            raise PermissionError(errno.EACCES, "Access is denied", str(self), None, str(target))
        replace(self, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", held)
        assert cli.run(["build", str(tmp_path), "--formats", "html"]) == 1
    assert re.search(r"Close them.*\n.*a\.html\n$", capsys.readouterr().err)
    built(tmp_path)
    built(tmp_path, out="clean")
    assert contents(tmp_path / "site") == contents(tmp_path / "clean")
    assert not (tmp_path / "recovered").exists()


def test_no_more_workers_are_started_than_there_are_tasks_for(monkeypatch):
    wanted = []
    monkeypatch.setattr(running, "_SECONDS_A_WORKER", 1e-9)
    monkeypatch.setattr(running.Workers, "start_others", lambda _, n: wanted.append(n) or [])
    with running.Workers(jobs=32) as many:
        assert many.run([partial(time.sleep, 0.03)] * 5) == [None] * 5
    assert max(wanted) == 2  # three are left by then, and this process takes one
