"""Every example in the manual runs."""

import re
import shlex
import shutil
from pathlib import Path

import pytest

from prevalens import analyse, build
from prevalens.cli import run

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FENCE = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.M | re.S)


def text(page):
    return page.read_text(encoding="utf-8")


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if "```yaml\n" in text(p)], ids=lambda p: p.name)
def test_every_scenario_builds(page, tmp_path):
    shutil.copytree(ROOT / "scenarios/data", tmp_path / "scenarios/data")
    scenarios = []
    for number, (language, name, content) in enumerate(FENCE.findall(text(page))):
        if name:
            write(tmp_path / name, content)
        elif language == "yaml":
            scenarios.append(f"example-{number}")
            write(tmp_path / "scenarios" / f"example-{number}.yaml", content)
    site = build(tmp_path, out=tmp_path / "preview", formats="html", drafts=True)
    assert {path.stem for path in site.glob("*.html")} >= set(scenarios)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```console" in text(p)], ids=lambda p: p.name
)
def test_every_command_succeeds(page, tmp_path, monkeypatch):
    """A scenario on the page replaces the starter, as its reader's would."""
    monkeypatch.chdir(tmp_path)
    for language, name, content in FENCE.findall(text(page)):
        if language == "yaml" and not name:
            for starter in tmp_path.glob("*/scenarios/survey.yaml"):
                write(starter, content)
        for command in content.splitlines() if language == "console" else ():
            program, *arguments = shlex.split(command)
            assert (program, run(arguments)) == ("prevalens", 0), command


def test_the_tutorial_quotes_its_prior_correctly():
    [part] = analyse({"prior": {"between": ["10%", "30%"], "certainty": "90%"}}).prior.components
    worth = part.alpha + part.beta
    assert f"about {part.alpha / worth:.0%}, and worth about {round(worth, -1):.0f} tests" in text(
        ROOT / "docs" / "tutorial.md"
    )


def test_every_key_of_the_results_is_documented():
    manual = text(ROOT / "docs" / "results.md")
    found = {
        key
        for file in (ROOT / "site").glob("*.json")
        for key in re.findall(r'^ (?:  )?"(\w+)":', text(file), re.M)
    }
    columns = {"village", "age", "sex", "symptoms"}
    assert len(found) > 40 and {key for key in found - columns if f"`{key}`" not in manual} == set()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", FENCE.sub("", text(page))):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(linked), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
