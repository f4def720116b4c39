from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from axe_playwright_python.sync_playwright import Axe
from documents import LOGO, SETTINGS, WCAG, bulletin, card, holding, overview
from playwright.sync_api import expect
from projects import hosting, write

from prevalens.report import render
from prevalens.report.templating import Templates

AREAS = {"North": 0.09, "East": 0.3, "South": None, "West": 0.1}
PAGES = ["index", "community", "districts", "districts/North"]
FORMATS = ["html", "pdf", "docx"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "some" / "path"
    (folder / "districts").mkdir(parents=True)
    (folder / "logo.svg").write_text(LOGO)
    settings, templates = SETTINGS.model_copy(update={"logo": folder / "logo.svg"}), Templates()
    extreme = replace(bulletin(draft=True), title="Unbroken" * 25, author="مرحبا <script>")
    documents = {"community": bulletin(), "districts": overview(AREAS)}
    documents |= {f"districts/{name}": extreme for name in AREAS}
    for name, document in documents.items():
        (folder / f"{name}.json").write_text("{}")
        for path, content in render.files(document, name, FORMATS, settings, templates).items():
            (folder / path).write_bytes(content)
    cards = [
        ("community", card("Community", 0.16, "2024-01-05")),
        ("districts", card("Districts", None, "2024-03-01")),
        ("districts/North", card("Liège", 0.02, "2023-12-31", ["The rounds disagree"])),
    ]
    (folder / "index.html").write_bytes(render.index(cards, FORMATS, settings, templates))
    return folder


@pytest.fixture(scope="module")
def served(site):
    with hosting(site.parents[1]) as address:
        yield f"{address}/some/path"


@pytest.fixture
def report(visit, site):
    return visit((site / "community.html").as_uri())


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize("where", ["disk", "server"])
def test_links_work_ids_are_unique_and_a_phone_needs_no_sideways_scroll(
    visit, site, served, where, name
):
    root = site.as_uri() if where == "disk" else served
    page = visit(f"{root}/{name}.html", width=360)
    ids = page.eval_on_selector_all("[id]", "all => all.map(each => each.id)")
    assert len(ids) == len(set(ids))
    for link in page.eval_on_selector_all("a:not(.prose a)", "all => all.map(a => a.href)"):
        assert link.startswith((f"{root}/", "data:"))
        if fragment := urlsplit(link).fragment:
            assert unquote(fragment) in ids
        else:
            with build_opener(ProxyHandler({})).open(link) as response:
                assert response.read()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize(("name", "width"), list(zip(PAGES, [1200, 1200, 360, 360])))
def test_axe_finds_nothing(visit, site, name, width):
    page = visit((site / f"{name}.html").as_uri(), width)
    page.eval_on_selector_all("details", "all => all.forEach(each => each.open = true)")
    results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


def test_the_keyboard_moves_a_slider_through_pythons_frames_and_back(report):
    (slider,) = bulletin().sections[2].blocks
    state = """slider => [".setting b", ".outcome", ".frame"].map(
        part => slider.querySelector(part).textContent)"""
    box = report.locator(".slider")
    box.get_by_role("slider", name="Threshold").press("Home")
    for frame in slider.frames:
        assert box.evaluate(state) == [frame.value, frame.text, frame.overlay[0].label]
        report.keyboard.press("ArrowRight")
    assert box.locator(".frame text").is_visible()
    box.get_by_role("button", name="Reset").click()
    assert box.get_by_role("slider").get_attribute("aria-valuetext") == "20%"
    assert box.evaluate(state)[1] == slider.frames[slider.start].text


def test_without_javascript_the_report_is_whole_and_has_no_dead_control(visit, site):
    page = visit((site / "community.html").as_uri(), java_script_enabled=False)
    assert page.locator("button:visible, input:visible").count() == 0
    assert page.locator("section:visible").count() == len(bulletin().sections)
    assert page.locator("figure svg:visible").count() == 2


def test_a_table_downloads_as_csv(report):
    with report.expect_download() as download:
        report.get_by_role("link", name="Download table 1").click()
    assert download.value.suggested_filename == "community-table-1.csv"
    lines = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert lines[:2] == ["Week,Tested,Positive,Estimate,95% range", "Week 1,150,24,16%,12% to 21%"]


def test_the_main_points_copy(visit, served):
    page = visit(f"{served}/community.html", permissions=["clipboard-read"])
    page.get_by_role("button", name="Copy main points").click()
    first, *rest = (f"{item.lead} {item.text}" for item in bulletin().sections[0].blocks[0].items)
    expected = [f"- Warning: {first}", *(f"- {line}" for line in rest)]
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == expected


def test_print_drops_the_controls_and_opens_folded_tables(report):
    report.emulate_media(media="print")
    report.evaluate("dispatchEvent(new Event('beforeprint'))")
    assert report.locator("button:visible, nav:visible, .slider:visible").count() == 0
    assert report.get_by_role("rowheader", name="Used").is_visible()


def test_a_table_sorts_by_number_with_withheld_rows_last(visit, site):
    page = visit((site / "districts.html").as_uri())
    for column, expected in [
        ("Estimate", ["East", "West", "North", "South"]),
        ("Estimate", ["North", "West", "East", "South"]),
        ("Tested", ["West", "South", "East", "North"]),
        ("District", ["East", "North", "South", "West"]),
    ]:
        page.get_by_role("button", name=column).click()
        assert page.locator("tbody th").all_inner_texts() == expected


def test_the_index_sorts_and_searches(visit, site):
    page = visit((site / "index.html").as_uri())
    titles = page.locator(".cards h2:visible")
    for order, expected in [
        ("Lowest estimate", ["Liège", "Community", "Districts"]),
        ("Highest estimate", ["Community", "Liège", "Districts"]),
        ("Newest data", ["Districts", "Community", "Liège"]),
        ("Failed checks first", ["Liège", "Community", "Districts"]),
    ]:
        page.get_by_label("Sort by").select_option(label=order)
        assert titles.all_inner_texts() == expected
    page.get_by_role("searchbox").fill("disagree LIEGE")
    assert titles.all_inner_texts() == ["Liège"]
    assert page.get_by_role("status").inner_text() == "Showing 1 of 3"


@pytest.mark.parametrize("height", [500, 1400])
def test_the_contents_mark_the_section_that_was_chosen(report, height):
    report.set_viewport_size({"width": 1200, "height": height})
    links = report.locator(".contents a").all()
    for link in [*links, *links[-2::-1]]:
        link.click()
        expect(report.locator(".contents [aria-current=true]")).to_have_text([link.inner_text()])


def test_a_sliders_track_stays_put_however_wide_its_setting(visit, tmp_path):
    (slider,) = bulletin().sections[2].blocks
    frames = [replace(slider.frames[0], value=value) for value in ("5", "12.5 per 100,000", "50")]
    slider = replace(slider, label="Level at which we act", frames=frames, start=0)
    write(tmp_path, render.files(holding(slider), "a", ["html"], SETTINGS, Templates()))
    track = visit((tmp_path / "a.html").as_uri(), width=360).get_by_role("slider")
    places = set()
    for key in ("Home", "ArrowRight", "End"):
        track.press(key)
        places.add(track.evaluate("input => input.getBoundingClientRect().top + scrollY"))
    assert len(places) == 1
