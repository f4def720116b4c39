import io
import re

import docx
import pytest
import random_scenarios
from extreme_scenarios import EXTREMES, WORDS, decision, weeks
from pypdf import PdfReader

from prevalens import InputError
from prevalens.report import render
from prevalens.report.templating import Templates
from prevalens.scenario.settings import Settings

TEMPLATES = Templates()
SHORT = {"no-tests", "plain", "saturated", "withheld"}
LONG = {"areas", "everything"}


def written(keys, kind, paper="a4"):
    *_, (_, document) = random_scenarios.reports(keys, TEMPLATES)
    files = render.files(document, "ward", [kind], Settings(paper=paper), TEMPLATES)
    return io.BytesIO(files[f"ward.{kind}"])


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", EXTREMES)
def test_a_briefing_takes_one_page_if_it_can_and_three_only_if_it_must(name, paper):
    pages = PdfReader(written(EXTREMES[name], "pdf", paper)).pages
    assert len(pages) in ([1] if name in SHORT else [2, 3] if name in LONG else [2])
    assert any("Figure 1" in page.extract_text() for page in pages)


def test_a_table_that_slips_to_the_second_page_does_not_make_a_third():
    keys = {
        "rounds": weeks(7, pool_size=5),
        "over_time": "trend",
        "decisions": [decision("beds", 60)],
    }
    assert len(PdfReader(written(keys | WORDS, "pdf", "letter")).pages) == 2


def test_an_overview_briefing_lists_every_area_and_has_a_shorter_figure():
    rows = [{"area": f"Area {n}", "tested": 200, "positive": 10 + n} for n in range(16)]
    keys = {"rounds": rows, "split_by": "area", "thresholds": [{"above": "1%"}]}
    *_, (_, document) = random_scenarios.reports(keys, TEMPLATES)
    files = render.files(document, "ward", ["html", "pdf"], Settings(), TEMPLATES)
    text = " ".join(page.extract_text() for page in PdfReader(io.BytesIO(files["ward.pdf"])).pages)
    assert "highest 14 of 16" in text and all(re.search(rf"Area {n}\b", text) for n in range(16))
    assert "is met in the overall results, Area 15, Area 14" in document.card.verdicts[0]


def test_word_has_the_key_figures_above_the_main_points():
    body = docx.Document(written(EXTREMES["plain"], "docx")).element.xml
    assert body.index("KeyFigures") < body.index("ListBullet")


def test_a_character_that_no_font_has_is_traced_to_its_report():
    with pytest.raises(InputError, match=r'the report "ward".*U\+10FFFD'):
        written(EXTREMES["plain"] | {"title": "Ward \U0010fffd"}, "pdf")
