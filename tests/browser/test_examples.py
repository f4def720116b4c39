"""The shipped examples, as the command builds them."""

import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from documents import WCAG, text_of

import prevalens
from prevalens.questions.catalogue import answer, load
from prevalens.report.compose import compose
from prevalens.report.document import Slider
from prevalens.report.templating import Templates
from prevalens.shipped import EXAMPLES

HEADLINES = {"community": ["16%", "12% to 21%", "22 of 100"], "cruise-ship": ["10.9%", "making 23"]}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    (folder / "scenarios").mkdir()
    for name in HEADLINES:
        shutil.copy(EXAMPLES / f"{name}.yaml", folder / "scenarios")
    prevalens.build(folder)
    return folder / "site"


@pytest.mark.parametrize("name", HEADLINES)
@pytest.mark.parametrize("kind", ["html", "pdf", "docx"])
def test_every_format_carries_the_same_headline_numbers(site, name, kind):
    text = text_of((site / f"{name}.{kind}").read_bytes(), kind)
    assert [words for words in HEADLINES[name] if words not in text] == []


@pytest.mark.parametrize("name", HEADLINES)
def test_every_slider_shows_pythons_frames(visit, site, name):
    document = compose(answer(load(EXAMPLES / f"{name}.yaml"), for_page=True), Templates().say)
    blocks = [block for section in document.sections for block in section.blocks]
    sliders = [block for block in blocks if isinstance(block, Slider)]
    assert sliders
    page = visit((site / f"{name}.html").as_uri() + "#what-if")
    for slider in sliders:
        box = page.locator(f"#slider-{slider.name}")
        box.get_by_role("slider").press("Home")
        for frame in slider.frames:
            assert box.locator(".setting b, .outcome").all_text_contents() == [
                frame.value,
                frame.text,
            ]
            page.keyboard.press("ArrowRight")


@pytest.mark.parametrize("name", HEADLINES)
def test_a_report_is_accessible_on_a_phone(visit, site, name):
    page = visit((site / f"{name}.html").as_uri(), width=360)
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    ids = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
    assert len(ids) == len(set(ids))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()
