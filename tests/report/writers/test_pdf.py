import io

import pypdf
import pytest
from documents import (
    LOGO,
    MARKDOWN,
    PERCENT,
    SETTINGS,
    bulletin,
    holding,
    overview,
    text_of,
    written,
)
from PIL import Image

from prevalens.problems import InputError
from prevalens.report.charts.kinds import Forest, Range
from prevalens.report.document import Figure, Paragraph, Prose


def opened(document, **settings):
    content = written(document, "pdf", SETTINGS.model_copy(update=settings))
    return pypdf.PdfReader(io.BytesIO(content))


def tags(node):
    node = node.get_object()
    if isinstance(node, list):
        for child in node:
            yield from tags(child)
    elif isinstance(node, dict):
        yield node
        if "/K" in node:
            yield from tags(node["/K"])


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_a_typical_briefing_fits_two_pages(paper, size):
    pages = opened(bulletin(draft=True), paper=paper).pages
    assert len(pages) == 2
    assert (round(pages[0].mediabox.width), round(pages[0].mediabox.height)) == size
    assert "Page 2 of 2" in pages[1].extract_text()


def test_it_is_tagged_with_text_alternatives_and_no_date():
    reader = opened(bulletin())
    found = list(tags(reader.root_object["/StructTreeRoot"]))
    assert {"/H1", "/L", "/Table", "/TH", "/Figure"} <= {tag.get("/S") for tag in found}
    assert "A peak at 16%." in {tag.get("/Alt") for tag in found}
    assert b"pdfuaid" in reader.root_object["/Metadata"].get_data()
    assert reader.metadata.title == "Community testing"
    assert reader.metadata.creation_date is None


def test_markdown_keeps_its_links_and_numbers():
    (page,) = opened(holding(Prose(MARKDOWN))).pages
    assert [link["/A"]["/URI"] for link in page.annotations] == ["https://example.org/p"]
    assert "3. Results <LOD and > 40 cycles" in " ".join(page.extract_text().split())


def test_a_long_table_repeats_its_header():
    pages = opened(overview({f"Area {n}": 0.1 for n in range(70)})).pages
    assert ["Tested" in page.extract_text() for page in pages] == [True, True]


def test_the_tallest_chart_fits_a_page():
    chart = Forest(PERCENT, [Range(f"Site {n}", 0.1, 0.2, 0.3) for n in range(60)], "Range")
    figure = Figure("one", "Title", "Description", chart, "The note below.")
    heights = {}
    page = opened(holding(figure), paper="letter").pages[-1]
    page.extract_text(visitor_text=lambda text, place, *_: heights.update({text.strip(): place[5]}))
    assert 60 < heights["The note below."] < 200  # points above the foot; the margin is 60


def test_a_character_that_no_font_has_is_named():
    with pytest.raises(InputError, match=r"U\+10FFFD.*--formats"):
        written(holding(Paragraph("a \U0010fffd")), "pdf")


def test_italic_arabic_falls_back_to_upright():
    assert "مرحبا" in text_of(written(holding(Prose("*مرحبا*")), "pdf"), "pdf")


def test_a_chart_label_beyond_the_usual_font_is_not_drawn_as_a_box():
    chart = Forest(PERCENT, [Range("Site \N{JOIN}\N{TOP PARENTHESIS}", 0.1, 0.2, 0.3)], "Range")
    content = written(holding(Figure("one", "Title", "Description", chart)), "pdf")
    assert b"STIXGeneral" in content
    assert b"LastResort" not in content


@pytest.mark.parametrize("name", ["logo.png", "logo.JPG", "logo.svg"])
def test_each_kind_of_logo(tmp_path, name):
    if name.endswith("svg"):
        (tmp_path / name).write_text(LOGO)
    else:
        Image.new("RGB", (90, 30), "teal").save(tmp_path / name)
    assert len(opened(holding(), logo=tmp_path / name).pages[0].images) == 1


def test_a_damaged_logo_is_named(tmp_path):
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\r\n\x1a\n cut short")
    with pytest.raises(InputError, match=r"logo\.png: This logo cannot be drawn"):
        opened(holding(), logo=tmp_path / "logo.png")
