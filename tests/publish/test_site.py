"""Publishing on its own: paths and bytes, with no reports."""

import errno
import hashlib
import io
import json
import os
import subprocess
import sys
import zipfile
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import pytest
from projects import contents, write

from prevalens.problems import InputError
from prevalens.publish.site import MANIFEST, Site
from prevalens.publish.staging import digest, staging_in

FIRST = {"index.html": b"1\n", "a.html": b"a1", "a.pdf": b"p1", "b/c.html": b"c1"}
SECOND = {"index.html": b"2\n", "a.html": b"a2", "a.pdf": b"p2", "d/e.html": b"e2"}
THIRD = {"index.html": b"3\n", "a.html": b"a1", "f.json": b"f3"}
KILLED_AT_STEP = """
import ast, os, sys
from itertools import count
from pathlib import Path
from prevalens.publish.site import Site
from prevalens.publish.staging import staging_in

folder, files, steps = Path(sys.argv[1]), ast.literal_eval(sys.argv[2]), count()
def hook(event, arguments):
    changes = ("os.rename", "os.remove", "os.rmdir", "shutil.copyfile")
    if event in changes and next(steps) == int(sys.argv[3]):
        os._exit(9)
sys.addaudithook(hook)
with staging_in(folder) as staging:
    Site(folder / "site", folder / "recovered", {}).publish(staging.add(files), staging)
"""


def publish(folder, files):
    with staging_in(folder) as staging:
        Site(folder / "site", folder / "recovered", {}).publish(staging.add(files), staging)


def published(folder):
    return {path: text for path, text in contents(folder / "site").items() if path != MANIFEST}


def link(path, target):
    with suppress(OSError):
        path.symlink_to(target)
    if not path.is_symlink():
        pytest.skip("this account may not make symbolic links")


@pytest.fixture
def folder(tmp_path):
    publish(tmp_path, FIRST)
    return tmp_path


def test_only_our_own_old_files_are_removed(folder):
    theirs = {"CNAME": b"x", "notes.html": b"mine", ".git/HEAD": b"h", "d/photo.png": b"p"}
    write(folder / "site", theirs)
    publish(folder, SECOND)
    assert not (folder / "site/b").exists()
    publish(folder, THIRD)
    assert published(folder) == THIRD | theirs
    assert not (folder / "recovered").exists()


def test_edited_files_are_recovered_whether_replaced_or_removed(folder):
    for edit in ("once", "twice"):
        publish(folder, FIRST)
        write(folder / "site", {"a.html": edit, "b/c.html": edit})
        publish(folder, SECOND)
    assert published(folder) == SECOND
    assert contents(folder / "recovered") == {
        **dict.fromkeys(["a.html", "b/c.html"], b"once"),
        **dict.fromkeys(["a-2.html", "b/c-2.html"], b"twice"),
    }


def test_someone_elses_file_at_a_path_we_want_is_recovered(tmp_path, capsys):
    write(tmp_path / "site", {"index.html": "home page"})
    publish(tmp_path, FIRST)
    assert contents(tmp_path / "recovered") == {"index.html": b"home page"}
    assert "not written by Prevalens" in capsys.readouterr().err


def test_windows_line_ends_are_not_an_edit(folder):
    write(folder / "site", {"index.html": b"1\r\n"})
    publish(folder, SECOND)
    assert not (folder / "recovered").exists()


def test_an_unchanged_file_is_not_written_again(folder):
    before = (folder / "site/a.html").stat()
    publish(folder, THIRD)
    assert os.path.samestat(before, (folder / "site/a.html").stat())


def test_a_name_that_changes_only_in_case_goes_before_its_successor_comes(folder, monkeypatch):
    replace = Path.replace

    def checked(self, target):
        assert target.name != "A.html" or "a.html" not in contents(target.parent)
        replace(self, target)

    monkeypatch.setattr(Path, "replace", checked)
    publish(folder, {"A.html": b"a1"})
    assert published(folder) == {"A.html": b"a1"}


def test_a_tampered_manifest_reaches_nothing_outside_the_site(folder):
    write(folder, {"own/x.html": "x", "site/CNAME": "x", "site/.git/x.json": "x"})
    link(folder / "site/door", folder / "own")
    paths = ["../own/x.html", str(folder / "own/x.html"), "door/x.html", "b/../../own/x.html"]
    paths += ["..\\own\\x.html", "CNAME", ".git/x.json", "", "\0.html", "x" * 9000 + ".html"]
    listing = {"format": 1, "files": dict.fromkeys(paths, digest("x.html", b"x"))}
    write(folder / "site", {MANIFEST: json.dumps(listing)})
    publish(folder, FIRST)
    for path in ("own/x.html", "site/CNAME", "site/.git/x.json"):
        assert (folder / path).read_bytes() == b"x"


@pytest.mark.parametrize("text", ["", "[]", '{"files": [1]}', '{"files": {"a": 1}}', "[" * 9999])
def test_a_damaged_manifest_is_written_afresh(folder, text):
    before = contents(folder / "site")
    write(folder / "site", {MANIFEST: text})
    publish(folder, FIRST)
    assert contents(folder / "site") == before


def test_a_linked_file_is_replaced_and_not_written_through(folder):
    write(folder, {"own.txt": "mine"})
    (folder / "site/a.html").unlink()
    link(folder / "site/a.html", folder / "own.txt")
    publish(folder, SECOND)
    assert (folder / "own.txt").read_text("utf-8") == "mine"
    assert published(folder) == SECOND


@pytest.mark.parametrize("place", ["d", ".prevalens"])
def test_a_linked_folder_is_refused(tmp_path, place):
    write(tmp_path, {"own/keep": "", "site/CNAME": ""})
    link(tmp_path / "site" / place, tmp_path / "own")
    with pytest.raises(InputError, match="in the way"):
        publish(tmp_path, SECOND)
    assert list(contents(tmp_path)) == ["own/keep", "site/CNAME"]


@pytest.mark.parametrize("obstacle", ["d", "d/e.html/inside"])
def test_a_file_or_folder_in_the_way_is_refused_before_any_change(folder, obstacle):
    before = contents(write(folder / "site", {obstacle: "mine"}))
    with pytest.raises(InputError, match="in the way"):
        publish(folder, SECOND)
    assert contents(folder / "site") == before


def test_a_site_on_another_drive(folder, monkeypatch):
    replace = Path.replace

    def within_one_drive(self, target):
        if "site" not in self.relative_to(folder).parts:
            raise OSError(errno.EXDEV, "Invalid cross-device link")
        replace(self, target)

    monkeypatch.setattr(Path, "replace", within_one_drive)
    publish(folder, SECOND)
    assert published(folder) == SECOND


@contextmanager
def held_open(file, monkeypatch):
    """Windows will not replace or remove an open file. Elsewhere, that is imitated."""

    def refusing(change):
        def refuse(*paths, **options):
            if file.resolve() in paths:
                raise PermissionError(errno.EACCES, "Access is denied")
            return change(*paths, **options)

        return refuse

    with file.open("rb"), monkeypatch.context() as patch:
        if os.name != "nt":
            patch.setattr(Path, "replace", refusing(Path.replace))
            patch.setattr(Path, "unlink", refusing(Path.unlink))
        yield


@pytest.mark.parametrize("path", ["a.pdf", "b/c.html"])  # to be replaced, and to be removed
@pytest.mark.parametrize("edited", [False, True])
def test_a_held_file_is_named_and_stops_nothing_else(folder, monkeypatch, path, edited):
    old = {path: b"signed" if edited else FIRST[path]}
    with held_open(write(folder / "site", old) / path, monkeypatch):
        for _ in range(2):
            with pytest.raises(PermissionError, match=rf"(?s)Everything else.*{Path(path).name}$"):
                publish(folder, SECOND)
            assert published(folder) == SECOND | old
    publish(folder, SECOND)
    assert published(folder) == SECOND
    assert contents(folder / "recovered") == (old if edited else {})


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX groups")
def test_files_take_the_group_of_a_shared_folder(tmp_path):
    others = {*os.getgroups(), *([54321] if os.geteuid() == 0 else [])} - {os.getegid()}
    if not others:
        pytest.skip("this account is in only one group")
    site = tmp_path / "site"
    site.mkdir()
    os.chown(site, -1, min(others))
    site.chmod(0o2775)
    publish(tmp_path, FIRST)
    assert {path.stat().st_gid for path in site.rglob("*")} == {min(others)}


def word_file(text, **others):
    parts = {"word/document.xml": text, "word/_rels/document.xml.rels": repr(others), **others}
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part)
    return {"a.docx": content.getvalue()}


def test_new_properties_in_a_word_file_are_not_an_edit_but_new_words_are(tmp_path):
    publish(tmp_path, first := word_file("one"))
    write(tmp_path / "site", word_file("one", customXml="library columns"))
    site = Site(tmp_path / "site", tmp_path / "recovered", {})
    assert site.holds({"a.docx": digest("a.docx", first["a.docx"])})
    for files in (word_file("two"), word_file("two", link="changed")):
        publish(tmp_path, files)
        assert published(tmp_path) == files and not (tmp_path / "recovered").exists()
    write(tmp_path / "site", word_file("signed"))
    publish(tmp_path, word_file("three"))
    assert contents(tmp_path / "recovered") == word_file("signed")


def test_the_first_releases_hash_of_a_word_file_is_recognised(tmp_path):
    old = word_file("one")
    listing = {"format": 1, "files": {"a.docx": hashlib.sha256(old["a.docx"]).hexdigest()}}
    write(tmp_path / "site", {**old, MANIFEST: json.dumps(listing)})
    publish(tmp_path, word_file("two"))
    assert not (tmp_path / "recovered").exists()


def test_killed_at_any_step_nothing_is_lost_and_the_next_build_finishes(tmp_path):
    publish(write(tmp_path / "clean", {"site/CNAME": "x"}), THIRD)
    for step in count():
        folder = write(tmp_path / str(step), {"site/CNAME": "x"})
        publish(folder, FIRST)
        write(folder, {"site/a.pdf": "signed"})
        call = [sys.executable, "-c", KILLED_AT_STEP, folder, repr(SECOND), str(step)]
        status = subprocess.run(call).returncode
        now = published(folder)
        for path in FIRST.keys() & SECOND.keys():
            assert now[path] in (FIRST[path], SECOND[path], b"signed")
        if now["index.html"] == SECOND["index.html"]:
            assert now.items() >= SECOND.items()
        publish(folder, THIRD)
        assert contents(folder / "site") == contents(tmp_path / "clean/site")
        assert set(contents(folder / "recovered").values()) == {b"signed"}
        assert not list(folder.glob("staging-*"))
        if status != 9:
            break
    assert status == 0 and step >= 10
