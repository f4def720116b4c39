import errno
import hashlib
import json
import os
import re
import time
from html import unescape
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from projects import AREAS, areas_table, built, contents, survey, write

import prevalens
from prevalens import cli
from prevalens.publish import analysis, fingerprints
from prevalens.publish.site import MANIFEST
from prevalens.publish.staging import digest

LOGO = '<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="10"/>'
FOOTER = '{{% extends "report.html" %}}{{% block footer %}}Edition {}{{% endblock %}}'


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path, {"scenarios/a.yaml": survey(22), "scenarios/b.yml": survey(8)})


@pytest.fixture
def split(tmp_path):
    table = areas_table(North=10, South=20, East=30)
    return write(tmp_path, {"scenarios/areas.yaml": AREAS, "scenarios/areas.csv": table})


def test_the_files_of_a_site_and_its_manifest(folder):
    write(folder, {"scenarios/._a.yaml": b"\0", "scenarios/.#a.yaml": "?", "scenarios/a.yaml~": ""})
    site = contents(prevalens.build(folder))
    reports = [f"{name}.{kind}" for name in "ab" for kind in ("docx", "html", "json", "pdf")]
    assert list(site) == [MANIFEST, *reports, "index.html"]
    hashes = {path: hashlib.sha256(site[path]).hexdigest() for path in [*reports, "index.html"]}
    hashes |= {path: digest(path, site[path]) for path in ("a.docx", "b.docx")}
    assert json.loads(site[MANIFEST]) == {"format": 1, "files": hashes}
    assert not any(folder.name.encode() in content for content in site.values())
    assert (folder / ".prevalens-cache/.gitignore").read_text("utf-8") == "*\n"
    assert built(folder, formats=("html", "pdf", "docx"), force=True) == ["a", "b"]
    assert contents(folder / "site") == site


def test_fewer_formats_leave_no_stale_briefing_or_link_to_one(folder):
    prevalens.build(folder, formats="html,pdf,figures")
    assert list((folder / "site/a").glob("figure-*.png"))
    site = contents(prevalens.build(folder, formats=["html"]))
    assert list(site) == [MANIFEST, "a.html", "a.json", "b.html", "b.json", "index.html"]
    assert b"a.pdf" not in site["a.html"] and not (folder / "site/a").exists()


def test_only_what_changed_is_made_again(folder):
    assert built(folder) == ["a", "b"]
    assert built(folder) == []
    assert built(write(folder, {"scenarios/a.yaml": survey(22, "# a comment")})) == []
    assert built(write(folder, {"scenarios/a.yaml": survey(23)})) == ["a"]
    assert built(write(folder, {"scenarios/c.yaml": survey(1)})) == ["c"]
    (folder / "site/b.json").unlink()
    assert built(folder) == ["b"]
    (folder / "scenarios/b.yml").unlink()
    assert built(folder) == []
    assert not list((folder / "site").glob("b.*"))
    assert b"b.html" not in (folder / "site/index.html").read_bytes()


def test_whatever_bears_on_every_report_is_never_missed(folder, monkeypatch):
    built(folder)
    for change in (
        {"prevalens.yaml": "logo: logo.svg", "logo.svg": LOGO.format(10)},
        {"logo.svg": LOGO.format(20)},
        {"templates/report.html": FOOTER.format(1)},
        {"templates/report.html": FOOTER.format(2)},
    ):
        before = (folder / "site/a.html").read_bytes()
        assert built(write(folder, change)) == ["a", "b"]
        assert (folder / "site/a.html").read_bytes() != before
    monkeypatch.setattr(fingerprints, "_software", lambda: "a newer version")
    assert built(folder) == ["a", "b"]


@pytest.mark.skipif(os.name == "nt", reason="links need special rights")
def test_a_logo_that_is_a_link_is_followed_afresh(folder):
    logos = {"old.svg": LOGO.format(10), "new.svg": LOGO.format(20)}
    link = write(folder, {"prevalens.yaml": "logo: logo.svg", **logos}) / "logo.svg"
    for target in logos:
        link.unlink(missing_ok=True)
        link.symlink_to(target)
        assert built(folder) == ["a", "b"]


def test_the_fingerprint_covers_code_and_library_versions(tmp_path, monkeypatch):
    monkeypatch.setattr(fingerprints, "PACKAGE", tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    changes = ({}, {"a/b.py": "1"}, {"a/b.py": "2"}, {"scipy-9.0.dist-info/METADATA": ""})
    seen = {write(tmp_path, change) and fingerprints._software.__wrapped__() for change in changes}
    assert len(seen) == len(changes)


def test_a_file_saved_while_it_is_being_read_is_not_missed(split, monkeypatch):
    load = analysis.load

    def load_then_save(path):
        scenario = load(path)
        time.sleep(0.02)  # file times are coarse
        write(split, {"scenarios/areas.csv": areas_table(North=11, South=20, East=30)})
        return scenario

    with monkeypatch.context() as patch:
        patch.setattr(analysis, "load", load_then_save)
        built(split)
    assert built(split) == ["areas", "areas/North"]


def test_one_changed_area_refits_one_area(split):
    assert built(split) == ["areas", "areas/East", "areas/North", "areas/South"]
    write(split, {"scenarios/areas.csv": areas_table(North=10, South=21, West=5)})
    assert built(split) == ["areas", "areas/South", "areas/West"]
    site = contents(split / "site")
    means = {s["name"]: s["prevalence"]["mean"] for s in json.loads(site["areas.json"])["splits"]}
    assert means == pytest.approx({"North": 11 / 102, "South": 22 / 102, "West": 6 / 102})
    assert "areas/East.html" not in site
    assert b'"areas.html"' in site["index.html"] and b"areas/" not in site["index.html"]


def test_an_area_whose_count_becomes_small_keeps_its_report_with_a_range(split):
    built(write(split, {"scenarios/areas.yaml": AREAS + "min_count: 5"}))
    write(split, {"scenarios/areas.csv": areas_table(North=2, South=20, East=30)})
    built(split)
    assert len(list((split / "site/areas").glob("*.json"))) == 3
    north = json.loads((split / "site/areas/North.json").read_bytes())["data"]
    assert north["positive_range"] == [1, 4] and "positive" not in north


def test_every_link_leads_to_a_file_whatever_the_labels(tmp_path):
    table = areas_table(**{"../x": 5, "CON": 6, "A & B #1 50%": 7, "Liège": 8})
    files = {"scenarios/index.yaml": survey(), "scenarios/a #1.yaml": AREAS}
    built(write(tmp_path, {**files, "scenarios/areas.csv": table}))
    pages = set((tmp_path / "site").rglob("*.html"))
    linked = {
        (page.parent / unquote(unescape(link).partition("#")[0])).resolve()
        for page in pages
        for link in re.findall(r'href="((?!#|data:)[^"]+)"', page.read_text(encoding="utf-8"))
    }
    assert len(pages) == 7 and pages <= linked and all(path.is_file() for path in linked)


def test_a_failed_build_lists_every_mistake_and_changes_nothing(folder):
    before = contents(prevalens.build(folder, formats="html"))
    mistakes = {
        "scenarios/b.yml": survey(101),
        "scenarios/c.yaml": survey(1, "treshold: 5%"),
        "scenarios/d.yaml": survey(1, "prior: {most_likely: 10%, above: 90%}"),
        "prevalens.yaml": "paper: a5",
        "templates/report.html": "{% if %}",
    }
    with pytest.raises(prevalens.InputError) as raised:
        built(write(folder, {"scenarios/a.yaml": survey(1), **mistakes}))
    assert {problem.file for problem in raised.value.problems} == {
        str(folder / m) for m in mistakes
    }
    assert contents(folder / "site") == before


def test_a_failed_first_build_makes_no_site(tmp_path):
    with pytest.raises(prevalens.InputError):
        built(write(tmp_path, {"scenarios/a.yaml": survey(101)}))
    assert not (tmp_path / "site").exists()


def test_an_edited_page_is_recovered_and_made_again(folder):
    before = contents(prevalens.build(folder, formats="html"))
    edited = before["a.html"].replace(b"Survey", b"SURVEY")
    assert built(write(folder, {"site/a.html": edited})) == ["a"]
    assert contents(folder / "site") == before
    assert contents(folder / "recovered") == {"a.html": edited}


@pytest.mark.parametrize("damage", [lambda text: b"\xff", lambda text: text[:-9], bytes.swapcase])
def test_a_damaged_cache_only_costs_a_rebuild(folder, damage):
    before = contents(prevalens.build(folder, formats="html"))
    (saved,) = (folder / ".prevalens-cache").glob("*.json")
    saved.write_bytes(damage(saved.read_bytes()))
    assert built(folder) == ["a", "b"]
    assert contents(folder / "site") == before


def test_a_project_with_nowhere_for_a_cache_still_builds(folder):
    assert built(write(folder, {".prevalens-cache": "a file"})) == ["a", "b"]


def test_drafts_stay_out_of_the_site(folder):
    built(folder)
    built(write(folder, {"scenarios/a.yaml": survey(22, "draft: true")}))
    assert not list((folder / "site").glob("a.*"))
    assert built(folder, out="preview", drafts=True) == ["a", "b"]
    for out in ("site", "site/drafts", "scenarios/../site"):
        with pytest.raises(prevalens.InputError, match="--out"):
            built(folder, out=out, drafts=True)


@pytest.mark.parametrize("out", [".", "..", "scenarios", "scenarios/site", "templates", "data"])
def test_an_output_folder_among_the_sources_is_refused(tmp_path, out):
    files = {"scenarios/a.yaml": "rounds: ../data/a.csv", "data/a.csv": areas_table(North=1)}
    folder = write(tmp_path / "project", files)
    with pytest.raises(prevalens.InputError, match="output folder holds|cannot go inside"):
        built(folder, out=out)
    assert not list(tmp_path.rglob("*.html"))


def test_deleting_the_last_scenario_removes_its_report(folder):
    built(folder)
    for path in (folder / "scenarios").iterdir():
        path.unlink()
    built(folder)
    assert list(contents(folder / "site")) == [MANIFEST, "index.html"]


def test_a_scenarios_folder_that_cannot_be_listed_removes_nothing(folder, monkeypatch):
    before = contents(prevalens.build(folder, formats="html"))

    def denying(listing):
        def denied(path):
            if str(path).rstrip(os.sep) == str(folder / "scenarios"):
                raise PermissionError(errno.EACCES, "Permission denied", str(path))
            return listing(path)

        return denied

    with monkeypatch.context() as patch, pytest.raises(PermissionError):
        patch.setattr(os, "listdir", denying(os.listdir))
        patch.setattr(os, "scandir", denying(os.scandir))
        built(folder)
    assert contents(folder / "site") == before


def test_a_mistake_that_every_area_shares_is_listed_once(split):
    write(split, {"scenarios/areas.yaml": AREAS + "prior: {most_likely: 10%, above: 90%}"})
    with pytest.raises(prevalens.InputError, match="line 4") as raised:
        built(split)
    assert len(raised.value.problems) == 1


def test_two_scenarios_with_one_stem_are_refused(folder):
    with pytest.raises(prevalens.InputError, match="a.yml.*same name as a.yaml"):
        built(write(folder, {"scenarios/a.yml": survey()}))


def test_too_many_reports_are_refused(split, monkeypatch):
    for module in ("plan", "session"):
        monkeypatch.setattr(f"prevalens.publish.{module}.MOST_REPORTS", 2)
    with pytest.raises(prevalens.InputError, match="split_by.*3 reports.*limit is 2"):
        built(split)


names = st.sampled_from(["scenarios/a.yaml", "scenarios/b.yaml", "scenarios/index.yaml"])
texts = st.sampled_from([survey(1), survey(2), survey(2, "draft: true"), survey(101), AREAS])
tables = st.dictionaries(st.sampled_from(["North", "CON"]), st.integers(0, 1), min_size=1)
steps = st.one_of(
    st.tuples(st.just("write"), names, texts),
    st.tuples(
        st.just("write"), st.just("scenarios/areas.csv"), tables.map(lambda t: areas_table(**t))
    ),
    st.tuples(
        st.just("write"), st.just("prevalens.yaml"), st.sampled_from(["title: A", "title: B"])
    ),
    st.tuples(st.just("rename"), names, names),
    st.tuples(st.just("delete"), names | st.sampled_from(["site/index.html", "site/a/North.json"])),
)


@given(st.lists(steps, min_size=3, max_size=6))
@settings(derandomize=True, deadline=None, max_examples=15)
def test_an_incremental_build_equals_a_clean_one(tmp_path_factory, steps):
    start = {"scenarios/a.yaml": AREAS, "scenarios/areas.csv": areas_table(North=1)}
    folder = write(tmp_path_factory.mktemp("project"), {**start, "scenarios/z.yaml": survey()})
    built(folder)
    for number, (action, path, *more) in enumerate(steps):
        if action == "write":
            write(folder, {path: more[0]})
        elif action == "delete":
            (folder / path).unlink(missing_ok=True)
        elif (folder / path).exists():
            (folder / path).replace(folder / more[0])
        before = contents(folder / "site")
        try:
            built(folder)
        except prevalens.InputError:
            assert contents(folder / "site") == before
        else:
            built(folder, out=f"clean-{number}")
            assert contents(folder / "site") == contents(folder / f"clean-{number}")
    assert not (folder / "recovered").exists()


def test_files_that_were_meant_as_scenarios_are_pointed_out(tmp_path, capsys):
    write(tmp_path, {"scenarios/a.yaml.txt": "", "b.yaml": "", "prevalens.yml": ""})
    assert cli.run(["build", str(tmp_path)]) == 1
    said = capsys.readouterr().err
    assert all(w in said for w in ("Rename it a.yaml", "Rename it prevalens.yaml", "Move b.yaml"))
