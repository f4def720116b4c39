"""What a user stored with the first release still builds, over the site that it made."""

import io
import json
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
import random_scenarios

from prevalens import build
from prevalens.report import overrides
from prevalens.report.templating import Templates

FIRST_RELEASE = "013493e"
STORED = ("prevalens.yaml", "scenarios", "site", "templates/wording.yaml")


@pytest.fixture
def project(tmp_path):
    command = ["git", "archive", "--format=zip", FIRST_RELEASE, *STORED]
    found = shutil.which("git") and subprocess.run(
        command, cwd=Path(__file__).parents[2], capture_output=True
    )
    if not found or found.returncode:
        pytest.skip("this copy has no git history")
    zipfile.ZipFile(io.BytesIO(found.stdout)).extractall(tmp_path)
    return tmp_path


def kinds(node, path=""):
    """The type of every value, by its path. All numbers are of one type."""
    if isinstance(node, dict):
        return {k: v for key, one in node.items() for k, v in kinds(one, f"{path}/{key}").items()}
    if isinstance(node, list):
        return {k: v for one in node for k, v in kinds(one, f"{path}[]").items()}
    return {path: float if type(node) is int else type(node)} if node is not None else {}


def test_its_scenarios_build_over_its_site_and_no_result_changes_type(project):
    shutil.rmtree(project / "templates")
    site = project / "site"
    files = {path for path in site.rglob("*") if path.is_file()}
    before = {path: json.loads(path.read_bytes()) for path in site.glob("[!.]*.json")}
    build(project)
    assert all(path.is_file() for path in files) and not (project / "recovered").exists()
    assert len(before) == 11
    for path, old in before.items():
        new = json.loads(path.read_bytes())
        assert (new["format"], new["data"]) == (1, old["data"])
        assert old.keys() <= new.keys(), path.name
        now = kinds(new)
        assert {key: kind for key, kind in kinds(old).items() if now.get(key, kind) != kind} == {}


def test_the_whole_of_its_wording_still_serves_as_an_override(project):
    templates = Templates(project)
    overrides.check(templates)
    for seed in range(200, 212):
        assert list(random_scenarios.reports(random_scenarios.scenario(seed), templates))
