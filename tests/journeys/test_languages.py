"""A folder of wording is all that it takes to add a language, and it reaches every format."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pypdf
import pytest

from prevalens import InputError, analyse
from prevalens.shipped import PACKAGE, TEMPLATES

SURVEY = """
over_time: separate
period: week
compare: {groups: [2024-02-05, 2024-02-12]}
rounds:
  - {date: 2024-02-05, tested: 12000, positive: 150}
  - {date: 2024-02-12, tested: 12000, positive: 190}
"""
TRANSLATED = {"en-GB": "pt-BR", "Week of": "Semana de", "Jan Feb": "jan. fev."}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """Built in Portuguese by a copy of Prevalens that has a few words of it."""
    copy, project = tmp_path_factory.mktemp("copy"), tmp_path_factory.mktemp("project")
    shutil.copytree(PACKAGE, copy / "prevalens")
    templates = shutil.copytree(TEMPLATES, copy / "prevalens/templates", dirs_exist_ok=True)
    for path in shutil.copytree(templates / "wording/en", templates / "wording/pt").iterdir():
        text = re.sub("|".join(TRANSLATED), lambda m: TRANSLATED[m[0]], path.read_text("utf-8"))
        path.write_text(text, "utf-8")
    (project / "scenarios").mkdir()
    (project / "prevalens.yaml").write_text("language: pt")
    (project / "scenarios/default.yaml").write_text(SURVEY)
    (project / "scenarios/own.yaml").write_text(SURVEY + "language: en")

    def run(*arguments):
        command = [sys.executable, "-m", "prevalens", *arguments]
        environment = os.environ | {"PYTHONPATH": str(copy), "PYTHONUTF8": "1"}
        return subprocess.check_output(command, cwd=project, env=environment, encoding="utf-8")

    run("build", "--formats", "html,pdf,docx")
    (project / "shown.txt").write_text(run("show", "scenarios/default.yaml"), "utf-8")
    return project


@pytest.mark.parametrize("name,tag", [("default", "pt-BR"), ("own", "en-GB")])
def test_every_format_declares_its_language(project, name, tag):
    site = project / "site"
    assert f'<html lang="{tag}">' in (site / f"{name}.html").read_text("utf-8")
    assert pypdf.PdfReader(site / f"{name}.pdf").root_object["/Lang"].startswith(tag[:2])
    with zipfile.ZipFile(site / f"{name}.docx") as word:
        assert f'<w:lang w:val="{tag}"'.encode() in word.read("word/styles.xml")


def test_the_index_and_the_terminal_follow_the_project(project):
    assert '<html lang="pt-BR">' in (project / "site/index.html").read_text("utf-8")
    assert "24.000" in (project / "shown.txt").read_text("utf-8")


def test_digits_and_rounds_are_worded_but_the_results_keep_their_names(project):
    page = (project / "site/default.html").read_text("utf-8")
    assert "Semana de 5 de fev. de 2024" in page and "190 of 12.000" in page and "1,6%" in page
    assert "Week of" not in page and "12,000" not in page
    assert "Week of 5 Feb 2024" in (project / "site/default.json").read_text("utf-8")


def test_an_unknown_language_is_refused():
    with pytest.raises(InputError, match=r"(?s)language.*\ben\b"):
        analyse({"language": "elvish"})
