"""Findings are plain values, and summaries are made from them alone."""

import pickle
import pickletools
import shutil
from dataclasses import FrozenInstanceError

import pytest
import random_scenarios
from documents import text_of

from prevalens import InputError, build
from prevalens.findings import Findings
from prevalens.inference import priors
from prevalens.publish.memo import FindingsMemo
from prevalens.publish.preview import Preview
from prevalens.publish.project import Project
from prevalens.questions.catalogue import answer, load
from prevalens.questions.priors import PriorSensitivity
from prevalens.questions.what_if import WhatIf
from prevalens.report.compose import compose
from prevalens.report.document import Formula, Paragraph, Shown
from prevalens.report.templating import Templates
from prevalens.shipped import EXAMPLES

SAY = Templates().say


def whole(seed):
    keys = random_scenarios.scenario(seed, structured=seed % 10 == 0)
    try:
        return answer(load({k: v for k, v in keys.items() if k != "split_by"}), for_page=True)
    except InputError:
        pytest.skip("this mixture of keys is refused")


@pytest.mark.parametrize("seed", range(1, 13))
def test_findings_hold_no_rows_or_functions_and_say_the_same_when_restored(seed, tmp_path):
    findings = whole(seed)
    saved = pickle.dumps(findings)
    names = {value for _, value, _ in pickletools.genops(saved) if isinstance(value, str)}
    assert not names & {"Row", "Analysis", "Model", "partial"}
    restored = pickle.loads(saved)
    assert restored.json() == findings.json()
    assert compose(restored, SAY).card == compose(findings, SAY).card
    with pytest.raises(FrozenInstanceError):
        findings.fingerprint = ""

    memo = FindingsMemo(tmp_path, "")
    memo.keep("key", findings.in_brief())
    assert memo.recall("key", Findings).json() == findings.in_brief().json()
    assert memo.recall("key", Findings).warnings == findings.warnings


def test_a_damaged_or_foreign_memo_is_not_used(tmp_path):
    memo = FindingsMemo(tmp_path / "memo", "")
    memo.keep("foreign", tmp_path)
    assert memo.recall("foreign", Findings) is None
    memo.forget_all_but([])
    memo.keep("key", whole(1).in_brief())
    [file] = memo.folder.iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert memo.recall("key", Findings) is None


def test_sliders_and_tipping_maps_are_worked_out_only_for_a_page():
    ship = load(EXAMPLES / "cruise-ship.yaml")
    assert not answer(ship).get(WhatIf) and not answer(ship)[PriorSensitivity].tipping_maps
    page = answer(ship, for_page=True)
    assert page.get(WhatIf) and page[PriorSensitivity].tipping_maps


def test_a_prior_is_fitted_once(monkeypatch):
    tails, calls = priors.betaincc, []
    monkeypatch.setattr(priors, "betaincc", lambda *given: calls.append(1) or tails(*given))
    scenario = load({"prior": {"between": ["11.1%", "33.3%"]}})
    while_loading = len(calls)
    answer(scenario)
    assert len(calls) == while_loading > 0


def test_the_method_names_every_term_that_was_fitted():
    rows = [{"date": f"2024-03-{day:02}", "tested": 200, "positive": 20} for day in range(1, 11)]
    findings = answer(load({"rounds": rows, "over_time": "trend"}))
    [method] = [one for one in compose(findings, SAY).shown_in(Shown.PAGE) if one.name == "method"]
    formulas = [block for block in method.blocks if isinstance(block, Formula)]
    [paper] = [b.text for b in method.blocks if isinstance(b, Paragraph) and b.style == "quote"]
    assert len(findings.model.terms) > 1 and "day" in paper
    for term in findings.model.terms:
        assert len(term.formulas) <= len(formulas)
        assert SAY(f"method.step.{term.kind}") in [getattr(b, "text", "") for b in method.blocks]


def test_a_preview_never_sets_new_rules_over_old_results(tmp_path):
    shutil.copytree(EXAMPLES / "data", tmp_path / "scenarios/data")
    file = tmp_path / "scenarios/districts.yaml"
    shutil.copy(EXAMPLES / file.name, file)
    (tmp_path / "scratch").mkdir()
    preview = Preview(Project(tmp_path), tmp_path / "scratch")
    preview.record = preview._build(quietly=True).record

    (tmp_path / "scenarios/new.yaml").touch()
    file.write_text(file.read_text().replace("{above: 15%", "{above: 50%}\n  - {above: 5%"))
    assert "above: 5%" in file.read_text()
    previewed = text_of(preview.read("districts.docx"), "docx")

    (tmp_path / "scenarios/new.yaml").unlink()
    built = build(tmp_path, formats="docx") / "districts.docx"
    assert "above 5% is met" in previewed and previewed == text_of(built.read_bytes(), "docx")
