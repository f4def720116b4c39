"""The committed site is what the examples build today. If this fails, run `prevalens build`."""

import json
import re
import shutil
from pathlib import Path

import pytest

from prevalens import build

ROOT = Path(__file__).parents[1]
SITE = ROOT / "site"
PROPORTIONS = {"mean", "sd", "median", "lower", "upper", "hdi_lower", "hdi_upper", "estimate"}


@pytest.fixture(scope="module")
def fresh(tmp_path_factory):
    project = tmp_path_factory.mktemp("examples")
    shutil.copytree(ROOT / "scenarios", project / "scenarios")
    shutil.copy(ROOT / "prevalens.yaml", project)
    return build(project)


def files(site, pattern="*"):
    return sorted(path.relative_to(site) for path in site.rglob(pattern) if path.is_file())


def results(path):
    return json.loads(path.read_bytes())


def leaves(node, path=""):
    if not isinstance(node, dict | list):
        return {path: node}
    children = node.items() if isinstance(node, dict) else enumerate(node)
    return {k: v for name, child in children for k, v in leaves(child, f"{path}/{name}").items()}


def exact_parts(document):
    return {path: value for path, value in leaves(document).items() if "simulation" not in path}


def test_it_has_the_same_files_and_stays_small(fresh):
    assert files(SITE) == files(fresh)
    size = sum((SITE / name).stat().st_size for name in files(SITE))
    assert size / len(files(SITE, "*.html")) < 330_000  # for each report, in all its formats


def test_inputs_and_numbers_are_current(fresh):
    for name in [name for name in files(fresh, "*.json") if name.parent.name != ".prevalens"]:
        new, old = results(fresh / name), results(SITE / name)
        if "sampler" in new:  # another linear algebra library gives other draws
            assert old["fingerprint"] == new["fingerprint"] and old.keys() == new.keys()
            found, was = new["prevalence"], old["prevalence"]
            assert found.keys() == was.keys()
            gaps = [abs(found[key] - was[key]) for key in PROPORTIONS & found.keys()]
            assert max(gaps) < 0.3 * found["sd"], name
        else:
            assert exact_parts(old) == {
                path: pytest.approx(value, rel=1e-3, abs=1e-6)
                if isinstance(value, float)
                else value
                for path, value in exact_parts(new).items()
            }, name


def test_words_and_styles_are_current(fresh):
    def without_numbers(page):
        text = re.sub(
            r"<svg.*?</svg>|<template.*?</template>|base64,[^\"]*",
            "",
            page.read_text("utf-8"),
            flags=re.S,
        )
        return re.sub(r"[\d.,]+", "", text)

    for name in files(fresh, "*.html"):
        if name.stem == "index" or "sampler" not in results(fresh / name.with_suffix(".json")):
            assert without_numbers(SITE / name) == without_numbers(fresh / name), name
