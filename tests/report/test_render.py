"""What must hold in every format."""

import csv
import io
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest
from documents import LOGO, PERCENT, SETTINGS, Page, bulletin, holding, text_of, written
from hypothesis import given, settings
from hypothesis import strategies as st

from prevalens.problems import InputError
from prevalens.report import render
from prevalens.report.charts import fonts
from prevalens.report.charts.kinds import Forest, Range
from prevalens.report.document import (
    Bullets,
    Figure,
    Heading,
    Item,
    KeyFigure,
    MainPoints,
    Paragraph,
    Prose,
    Table,
)
from prevalens.report.templating import Templates
from prevalens.report.writers import terminal
from prevalens.scenario.settings import Settings

KINDS = ["html", "pdf", "docx"]
AWKWARD = ["<script>", "$5&10%", "#(1+1)", "=1+1", "{{7*7}}", "[red]", "\"a\"'b'", "مرحبا"]
AWKWARD += [] if fonts.missing("你好") else ["你好"]  # otherwise it is refused, as tested below


def read(document, kind, settings=SETTINGS):
    if kind == "terminal":
        return " ".join(terminal.text(document).split())
    return text_of(written(document, kind, settings), kind)


def everywhere(words):
    """A report that has the words in 14 places of text, and in a figure."""
    chart = Forest(PERCENT, [Range(words, 0.1, 0.2, 0.3)], "Range")
    document = holding(
        MainPoints([Item(words, words, True)], [KeyFigure(words, words, words)]),
        Bullets([Item(words)]),
        Heading(words),
        Paragraph(words, "quote"),
        Prose(f"- {words.replace('*', chr(92) + '*')}"),
        Table(words, ["Name", words], [[words, "1"]], "lr"),
        Figure("one", "Title", words, chart),
        title=words,
    )
    return replace(document, author=words)


@pytest.mark.parametrize("kind", [*KINDS, "terminal"])
def test_awkward_text_reads_back(kind):
    for words in AWKWARD:
        assert read(everywhere(words), kind).count(words) >= 14, words
        if kind != "terminal":
            assert words in read(holding(), kind, Settings(organisation=words))


@pytest.mark.parametrize("kind", ["pdf", "docx", "figures"])
def test_a_character_that_no_font_has_is_named_wherever_it_must_be_drawn(kind):
    with pytest.raises(InputError, match=r"U\+10FFFD.*--formats"):
        render.files(everywhere("\U0010fffd"), "a", [kind], SETTINGS, Templates())


@pytest.mark.parametrize("words", AWKWARD)
def test_awkward_text_reads_back_from_svg_and_csv(words):
    made = render.files(everywhere(words), "a", ["html", "figures"], SETTINGS, Templates())
    assert words in ElementTree.fromstring(made["a/figure-one.svg"]).itertext()
    page = Page(made["a.html"])
    assert len(page.all("script")) == 1
    (link,) = (a["href"] for a in page.all("a") if a["href"].startswith("data:text/csv"))
    rows = list(csv.reader(io.StringIO(urlopen(link).read().decode("utf-8-sig"))))
    assert rows[1][0] == ("'=1+1" if words == "=1+1" else words)


@pytest.mark.parametrize("kind", [*KINDS, "terminal"])
def test_every_format_carries_the_main_points_with_the_failed_check_first(kind):
    main = bulletin().sections[0].blocks[0]
    text = read(bulletin(), kind)
    places = [text.index(f"{item.lead} {item.text}") for item in main.items]
    assert places == sorted(places)
    for figure in main.figures:
        assert f"{figure.value} {figure.label}" in text


@pytest.mark.parametrize("kind", KINDS)
def test_a_draft_says_so(kind):
    assert "Draft." in read(bulletin(draft=True), kind)
    assert "Draft." not in read(bulletin(), kind)


def test_each_format_shows_only_its_own_sections():
    assert "How the figures were worked out" in read(bulletin(), "html")
    for kind in ("pdf", "docx"):
        assert "Do the assumptions hold?" in read(bulletin(), kind)
        assert "How the figures were worked out" not in read(bulletin(), kind)
    assert "Do the assumptions hold?" not in read(bulletin(), "terminal")


def test_file_names():
    made = render.files(bulletin(), "a/b", ["docx", "figures"], SETTINGS, Templates())
    figures = {f"a/b/figure-{n}.{kind}" for n in ("estimate", "rounds") for kind in ("svg", "png")}
    assert set(made) == {"a/b.docx", *figures}


def test_bytes_repeat_in_another_process_and_html_loads_no_briefing_library(tmp_path):
    (tmp_path / "logo.svg").write_text(LOGO)
    branded = SETTINGS.model_copy(update={"logo": tmp_path / "logo.svg"})
    script = """
import pathlib, sys
import prevalens.report.render
assert not {"typst", "docx", "markdown"} & set(sys.modules)
from documents import *
folder = pathlib.Path(sys.argv[1])
for kind in ("docx", "pdf", "html"):
    branded = SETTINGS.model_copy(update={"logo": folder / "logo.svg"})
    (folder / kind).write_bytes(written(bulletin(), kind, branded))
"""
    here = {kind: written(bulletin(), kind, branded) for kind in KINDS}
    subprocess.run(
        [sys.executable, "-c", script, tmp_path],
        check=True,
        cwd=Path(__file__).parents[1] / "support",
    )
    assert here == {kind: (tmp_path / kind).read_bytes() for kind in KINDS}


FRAGMENTS = ["# ", "#### ", "- ", "1. ", "> ", "  ", "\n", "\n\n", "*", "`", "a", "|a|\n|-|\n", "|"]
FRAGMENTS += ["[a](b)", "[](b)", "[ ](b)", "![](b)", "```\n", "&nbsp;", "\\\n", "---", "<b>"]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=8))
def test_any_markdown_can_be_written(fragments):
    document = holding(Prose("".join(fragments)), Paragraph("The end."))
    for kind in [*KINDS, "terminal"]:
        assert "The end." in read(document, kind)
