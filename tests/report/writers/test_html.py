from documents import MARKDOWN, SETTINGS, Page, bulletin, card, holding, text_of, written

from prevalens.report import render
from prevalens.report.document import Prose
from prevalens.report.templating import Templates


def links(content):
    addresses = [a["href"] for a in Page(content).all("a")]
    return [address for address in addresses if not address.startswith(("#", "data:"))]


def test_only_the_formats_built_are_offered():
    assert links(written(holding(), "html")) == ["index.html", "report.json"]


def test_an_area_links_up_and_its_name_is_escaped():
    made = render.files(holding(), "by area/Süd #1", ["html", "docx"], SETTINGS, Templates())
    assert links(made["by area/Süd #1.html"]) == [
        "../index.html",
        "../by%20area.html",
        "S%C3%BCd%20%231.docx",
        "S%C3%BCd%20%231.json",
    ]


def test_markdown_keeps_its_structure_and_spacing():
    page = written(holding(Prose(MARKDOWN)), "html")
    for markup in ("<strong>at random</strong>", "<em>register</em>;", '<ol start="3">', "<h3"):
        assert markup in page.decode()
    assert "from the register; see the protocol." in text_of(page, "html")


def test_a_typical_page_is_small_and_has_no_outside_source():
    content = written(bulletin(), "html")
    assert len(content) < 100_000
    assert not [attributes for _, attributes in Page(content).tags if "src" in attributes]


def test_the_index_sorts_titles_naturally_and_links_to_what_was_built():
    cards = [("x", card("ward 10")), ("y", card("Ward 2")), ("z", card("Annex"))]
    assert links(render.index(cards, ["pdf"], SETTINGS, Templates())) == ["z.pdf", "y.pdf", "x.pdf"]


def test_an_empty_index_says_so():
    assert "no reports yet" in text_of(render.index([], ["html"], SETTINGS, Templates()), "html")
