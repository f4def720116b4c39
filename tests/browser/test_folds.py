"""The page for one decision: its length, its folds, and its charts on every kind of screen."""

import io
import shutil

import pytest
from documents import text_of
from PIL import Image
from playwright.sync_api import expect

import prevalens
from prevalens.shipped import EXAMPLES


@pytest.fixture(scope="module")
def ship(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "scenarios").mkdir()
    shutil.copy(EXAMPLES / "cruise-ship.yaml", folder / "scenarios")
    return (prevalens.build(folder, formats="html") / "cruise-ship.html").as_uri()


def test_one_decision_takes_under_five_screens(visit, ship):
    assert visit(ship, width=1280).evaluate("document.documentElement.scrollHeight") < 4500


@pytest.mark.parametrize("has_script", [True, False])
def test_a_fold_opens_from_the_contents_and_in_print(visit, ship, has_script):
    page = visit(ship, java_script_enabled=has_script)
    glossary = page.locator("#method h3").last
    assert not glossary.is_visible()
    assert "Glossary" in text_of(page.pdf(), "pdf")
    link = page.locator(".contents").get_by_role("link", name="Method", exact=True)
    link.click()
    expect(glossary).to_be_visible()
    expect(page.locator("#method h2")).to_be_in_viewport()
    if has_script:
        expect(page.locator(".contents [aria-current=true]")).to_have_text(["Method"])


def test_a_link_to_a_folded_section_opens_it(visit, ship):
    expect(visit(f"{ship}#what-if").get_by_role("slider").first).to_be_visible()


def test_a_sliders_chart_is_legible_on_a_phone_and_names_its_moving_curve(visit, ship):
    page = visit(f"{ship}#what-if", width=360)
    size = "all => all.map(t => parseFloat(getComputedStyle(t).fontSize) * t.getScreenCTM().a)"
    assert min(page.eval_on_selector_all(".slider .chart text", size)) >= 11
    key = page.locator("#slider-slide-next .chart text").all_text_contents()
    assert {"After these results", "As reported"} <= set(key)


def test_a_chart_keeps_its_white_ground_with_forced_dark_colours(visit, ship):
    page = visit(ship, forced_colors="active", color_scheme="dark")
    assert page.evaluate("getComputedStyle(document.body).backgroundColor") == "rgb(0, 0, 0)"
    picture = Image.open(io.BytesIO(page.locator(".chart").first.screenshot())).convert("L")
    shades = picture.histogram()
    assert shades[255] > 0.8 * sum(shades) and sum(shades[:100]) > 500
