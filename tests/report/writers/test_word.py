import io
import zipfile

import docx
import pytest
from documents import LOGO, MARKDOWN, SETTINGS, bulletin, holding, overview, written

from prevalens.report.document import Paragraph, Prose


def opened(document, **settings):
    return docx.Document(
        io.BytesIO(written(document, "docx", SETTINGS.model_copy(update=settings)))
    )


def test_headings_lists_and_captions_use_words_own_styles():
    styles = {paragraph.text: paragraph.style.name for paragraph in opened(bulletin()).paragraphs}
    assert styles["Community testing"] == "Title"
    assert styles["Main points"] == "Heading 1"
    assert styles["Those tested are typical. No check can test this."] == "List Bullet"
    assert styles["Table 1  Tests and estimates by week"] == "Caption"


def test_tables_have_a_header_row_and_pictures_have_descriptions(tmp_path):
    (tmp_path / "logo.svg").write_text(LOGO)
    word = opened(bulletin(), logo=tmp_path / "logo.svg")
    assert [cell.text for cell in word.tables[1].rows[1].cells][:2] == ["Week 1", "150"]
    assert len(word.element.xpath("//w:tblHeader")) == 1
    descriptions = ["District Health Office", "A peak at 16%.", "Four falling ranges."]
    assert word.element.xpath("//wp:docPr/@descr") == descriptions
    assert word.element.xpath("//wp:docPr/@id") == ["1", "2", "3"]


def test_markdown_keeps_its_structure():
    word = opened(holding(Prose(MARKDOWN)))
    first, heading, third, _, nested = word.paragraphs[-6:-1]
    assert [run.text for run in first.runs if run.bold or run.italic] == ["at random", "register"]
    assert [link.url for link in first.hyperlinks] == ["https://example.org/p"]
    assert (heading.style.name, third.style.name) == ("Heading 2", "List Number")
    assert nested._p.xpath(".//w:ilvl/@w:val") == ["1"]
    (number,) = third._p.xpath(".//w:numId/@w:val")
    start = f"w:num[@w:numId={number}]//w:startOverride/@w:val"
    assert word.part.numbering_part.element.xpath(start) == ["3"]


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_paper_properties_and_page_numbers(paper, millimetres):
    word = opened(bulletin(), paper=paper)
    (section,) = word.sections
    assert (round(section.page_width.mm), round(section.page_height.mm)) == millimetres
    assert section.footer._element.xpath(".//w:fldSimple/@w:instr") == ["PAGE", "NUMPAGES"]
    assert word.core_properties.author == "Surveillance team"
    assert word.core_properties.modified is None


def test_no_entry_carries_the_time():
    entries = zipfile.ZipFile(io.BytesIO(written(bulletin(), "docx"))).infolist()
    assert {entry.date_time for entry in entries} == {(1980, 1, 1, 0, 0, 0)}


def test_a_spark_is_a_picture_with_a_text_alternative():
    _, *rows = opened(overview({"North": 0.1, "South": 0.1})).tables[0].rows
    assert [row.cells[-1]._tc.xpath(".//wp:docPr/@descr") for row in rows] == [["Rising"]] * 2


def test_control_characters_are_dropped():
    assert opened(holding(Paragraph("a\x07b"))).paragraphs[-1].text == "ab"


def test_right_to_left_text_is_marked_and_keeps_its_style():
    text = "In **حي 5 الشرقي (east)** it rose.\n\nאין שינוי, PCR בלבד."
    english, hebrew = opened(holding(Prose(text))).paragraphs[-2:]
    assert [(run.text, run.font.rtl, run.bold) for run in english.runs] == [
        ("In ", None, None),
        ("حي 5 الشرقي", True, True),
        (" (east)", None, True),
        (" it rose.", None, None),
    ]
    assert [run.text for run in hebrew.runs if run.font.rtl] == ["אין שינוי", "בלבד"]
    assert [len(each._p.xpath("w:pPr/w:bidi")) for each in (english, hebrew)] == [0, 1]


def test_a_link_is_a_valid_uri():
    word = opened(holding(Prose("[a](https://example.org/5%/a%20b?x[]=1#c#d)")))
    (link,) = word.paragraphs[-1].hyperlinks
    assert link.url == "https://example.org/5%25/a%20b?x%5B%5D=1#c%23d"
