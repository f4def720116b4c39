"""Sliders, copying and downloads in Firefox. conda-forge has both firefox and geckodriver."""

import shutil

import pytest
from documents import SETTINGS, bulletin
from projects import eventually, hosting, write

from prevalens.report import render
from prevalens.report.templating import Templates

FIREFOX, DRIVER = shutil.which("firefox"), shutil.which("geckodriver")
pytestmark = pytest.mark.skipif(
    not (FIREFOX and DRIVER), reason="firefox and geckodriver are not both on the PATH"
)
HOME, RIGHT, CONTROL = "\ue011", "\ue014", "\ue009"  # WebDriver's codes for these keys


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    files = render.files(bulletin(), "site/a", ["html", "pdf", "docx"], SETTINGS, Templates())
    return write(tmp_path_factory.mktemp("firefox"), files)


@pytest.fixture(scope="module")
def page(folder):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(folder / "saved"))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    (folder / "saved").mkdir()
    service = webdriver.FirefoxService(DRIVER)
    # From disk, Firefox hands a briefing to the program that opens it, and downloads nothing.
    with hosting(folder) as address, webdriver.Firefox(options, service) as driver:
        driver.get(f"{address}/site/a.html")
        yield driver


def find(page, selector):
    return page.find_element("css selector", selector)


def test_a_slider_steps_through_its_frames_and_resets(page):
    (slider,) = bulletin().sections[2].blocks
    track = find(page, ".slider input")
    track.send_keys(HOME)
    for frame in slider.frames:
        assert find(page, ".outcome").text == frame.text
        assert find(page, ".frame text").text == frame.overlay[0].label
        track.send_keys(RIGHT)
    find(page, ".slider button").click()
    assert find(page, ".outcome").text == slider.frames[slider.start].text


def test_the_main_points_can_be_pasted(page):
    find(page, ".main-points button").click()
    box = page.execute_script(
        "return document.body.appendChild(document.createElement('textarea'))"
    )
    box.send_keys(CONTROL, "v")
    last = bulletin().sections[0].blocks[0].items[-1]
    assert box.get_property("value").splitlines()[-1] == f"- {last.lead} {last.text}"


@pytest.mark.parametrize(
    ("name", "link", "start"),
    [
        ("a-table-1.csv", "[download='a-table-1.csv']", "\ufeffWeek,Tested".encode()),
        ("a.docx", "[href='a.docx']", b"PK"),
        ("a.pdf", "[href='a.pdf']", b"%PDF"),
    ],
)
def test_a_download_arrives(page, folder, name, link, start):
    find(page, link).click()
    saved = folder / "saved" / name
    assert eventually(lambda: saved.exists() and saved.read_bytes(), 30).startswith(start)
