"""Finding what needs action, on a site built from scenarios."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from documents import WCAG
from projects import built, survey, write

RULE = "thresholds: [{above: 20%, then: Send a team}]\n"
AREAS = ["Côte d’Ivoire", "Łódź", "N'Djaména", "Saint-Étienne", *(f"Zone {n}" for n in range(20))]
ROWS = "".join(f"{area},100,{60 if area == 'Zone 1' else 3}\n" for area in AREAS)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    files = {
        "scenarios/calm.yaml": survey(2, RULE).replace("Survey", "Calm"),
        "scenarios/urgent.yaml": survey(40, RULE).replace("Survey", "Urgent"),
        "scenarios/areas.yaml": f"title: Regions\nrounds: areas.csv\nsplit_by: area\n{RULE}",
        "scenarios/areas.csv": f"area,tested,positive\n{ROWS}",
    }
    built(folder := write(tmp_path_factory.mktemp("index"), files))
    return folder / "site"


@pytest.fixture
def index(visit, site):
    return visit((site / "index.html").as_uri())


def titles(page):
    return page.locator(".cards h2:visible").all_inner_texts()


def test_what_needs_action_is_counted_sorted_and_filtered(index):
    assert index.locator(".to-act").inner_text() == "2 of 3 reports call for action."
    index.get_by_label("Sort by").select_option(label="Action first")
    assert titles(index) == ["Regions", "Urgent", "Calm"]
    index.get_by_label("Only those that call for action").check()
    assert titles(index) == ["Regions", "Urgent"]
    assert index.get_by_role("status").inner_text() == "Showing 2 of 3"


def test_action_differs_from_reassurance_by_more_than_colour(index):
    calm, _, urgent = (
        each.locator(".verdict").first for each in index.locator(".cards > li").all()
    )
    assert urgent.inner_text().startswith("Action") and "Action" not in calm.inner_text()
    results = Axe().run(index, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    assert results.violations_count == 0, results.generate_report()


def test_an_overview_sorts_by_its_highest_area(index):
    index.get_by_label("Sort by").select_option(label="Highest estimate")
    assert titles(index) == ["Regions", "Urgent", "Calm"]


def test_search_finds_areas_however_they_are_typed(index, visit, site):
    overview = visit((site / "areas.html").as_uri())
    for typed, area in zip(["cote d'ivoire", "LODZ", "ndjamena", "saint etienne"], AREAS):
        index.get_by_role("searchbox").fill(typed)
        assert titles(index) == ["Regions"] and area in index.locator(".cards").inner_text()
        overview.get_by_role("searchbox").first.fill(typed)
        rows = overview.locator("[data-sortable]").first.locator("tbody th:visible")
        assert rows.all_inner_texts() == [area]
    index.get_by_role("searchbox").fill("lodz ndjamena")
    assert titles(index) == []


def test_on_a_phone_names_stay_beside_the_rule_column(visit, site):
    page = visit((site / "areas.html").as_uri(), width=300)
    row = page.locator("[data-sortable] tbody tr").first
    assert row.evaluate(
        "row => (row.closest('.scroll').scrollLeft = 999, row.closest('.scroll').scrollLeft)"
    )
    name, rule = row.locator("th").bounding_box(), row.locator("td").last.bounding_box()
    assert name["x"] >= 0 and name["x"] + name["width"] <= rule["x"] + 1
    assert rule["x"] + rule["width"] <= 300
