"""Editing a scenario under `prevalens serve`, as the browser shows it."""

import io
import threading
from pathlib import Path

import pytest
from playwright.sync_api import expect
from projects import serving, survey, write
from pypdf import PdfReader

from prevalens.publish.server import Server

PATIENT = {"timeout": 30_000}
RULE = "thresholds: [{above: 20%}]\n"


def test_edit_break_and_mend(browser, tmp_path):
    def save(text):
        write(tmp_path, {"scenarios/a.yaml": text})

    save(survey(22))
    with serving(tmp_path) as address, browser.new_context() as context:
        page = context.new_page()
        faults = []
        page.on("pageerror", faults.append)
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.goto(f"{address}a.html")
        main, problems = page.locator("main"), page.locator("#prevalens-problems")
        page.evaluate("scrollTo({top: 700, behavior: 'instant'})")

        save(survey(23))
        expect(main).to_contain_text("23 of 100 tests", **PATIENT)
        page.wait_for_function("() => Math.abs(scrollY - 700) < 30")

        save(survey("</script><b>x"))
        expect(problems).to_contain_text("a.yaml, line 3", **PATIENT)
        expect(main).to_contain_text("23 of 100 tests")
        page.reload()
        expect(problems).to_contain_text("</script><b>x")

        save(survey(23))
        expect(problems).to_have_count(0, **PATIENT)
        save(survey(24))
        expect(main).to_contain_text("24 of 100 tests", **PATIENT)
        assert faults == []


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = write(tmp_path_factory.mktemp("preview"), {"scenarios/other.yaml": survey()})
    with serving(folder) as address:
        yield folder, address


@pytest.fixture
def editing(browser, project):
    """The open page of a scenario, and a way to save its file."""
    folder, address = project

    def save(text, name="a.yaml"):
        write(folder, {f"scenarios/{name}": text})

    save(survey(22, RULE))
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{address}a.html")
        expect(page.locator("main")).to_contain_text("22 of 100 tests", **PATIENT)
        yield page, save


def test_a_save_keeps_open_tables_sliders_and_the_place(editing):
    page, save = editing
    table, slider = page.locator("details").last, page.locator(".slider").first
    slider.evaluate("each => each.closest('details')?.setAttribute('open', '')")
    slider.get_by_role("slider").press("ArrowRight")
    table.locator("summary").first.click()
    setting, top = slider.locator(".setting b").inner_text(), table.bounding_box()["y"]
    save(survey(23, f"{RULE}description: {'A longer opening. ' * 50}"))
    expect(page.locator("main")).to_contain_text("23 of 100 tests", **PATIENT)
    expect(table).to_have_attribute("open", "")
    expect(slider.locator(".setting b")).to_have_text(setting)
    assert table.bounding_box()["y"] == pytest.approx(top, abs=30)


def test_a_briefing_downloads_or_the_page_says_why_not(editing):
    page, save = editing
    save(survey(23, "recommendation: |\n  \uf0b7\tWash hands"))
    expect(page.locator("#recommendation li")).to_have_text("Wash hands", **PATIENT)
    with page.expect_download(**PATIENT) as download:
        page.get_by_role("link", name="PDF briefing").click()
    assert download.value.suggested_filename == "a.pdf"
    pdf = PdfReader(io.BytesIO(Path(download.value.path()).read_bytes()))
    assert "Wash hands" in pdf.pages[0].extract_text()

    save(survey(24, "recommendation: Wash \U0010fff0"))
    expect(page.locator("#recommendation p")).to_contain_text("\U0010fff0", **PATIENT)
    page.get_by_role("link", name="PDF briefing").click()
    expect(page.locator("#prevalens-download")).to_contain_text("U+10FFF0", **PATIENT)


def test_notes_reach_the_page_and_stay_while_they_are_true(editing, project):
    page, save = editing
    notes = page.locator("#prevalens-notes")
    save("title: Ward #3\nrounds: late.csv")
    expect(page.locator("#prevalens-problems")).to_contain_text("late.csv", **PATIENT)
    save("tested,positive\n100,9", "late.csv")  # which only a quiet retry can find
    expect(notes).to_contain_text("starts a comment", **PATIENT)
    save(survey(), "new.yaml.txt")
    expect(notes).to_contain_text("new.yaml.txt is not read", **PATIENT)
    expect(notes).to_contain_text("starts a comment")
    (project[0] / "scenarios/new.yaml.txt").unlink()
    save(survey())
    expect(notes).to_have_count(0, **PATIENT)


def test_a_renamed_report_leads_to_its_new_name_and_the_index(editing, project):
    page, _ = editing
    (project[0] / "scenarios/a.yaml").rename(project[0] / "scenarios/renamed.yaml")
    expect(page.get_by_role("link", name="renamed")).to_be_visible(**PATIENT)
    page.get_by_role("link", name="See all reports").click()
    expect(page.locator(".cards > li")).to_have_count(2)


def test_many_visible_tabs_all_follow_a_save(editing):
    first, save = editing
    pages = [first.context.new_page() for _ in range(7)]
    for page in pages:
        page.goto(first.url)
    save(survey(23))
    for page in pages:
        expect(page.locator("main")).to_contain_text("23 of 100 tests", **PATIENT)


def test_a_slow_rebuild_and_a_stopped_server_are_announced(browser):
    with Server.listening(0, lambda _: None) as server, browser.new_context() as context:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        page = context.new_page()
        page.goto(server.url)
        status = page.locator("#prevalens-status")
        server.announce(rebuilding=True)
        expect(status).to_contain_text("Rebuilding", **PATIENT)
        server.announce(rebuilding=False)
        expect(status).to_have_count(0, **PATIENT)
        server.shutdown()
        server.server_close()
        expect(status).to_contain_text("has stopped", **PATIENT)
