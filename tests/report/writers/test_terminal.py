import unicodedata

from documents import MARKDOWN, bulletin, holding
from hypothesis import given, settings
from hypothesis import strategies as st

from prevalens.report.document import Item, KeyFigure, MainPoints, Prose, Table
from prevalens.report.writers.terminal import text


def test_lines_are_wrapped_and_a_failed_check_is_marked():
    lines = text(bulletin(), width=60).splitlines()
    assert max(map(len, lines)) <= 60
    assert sum(line.startswith("! The two rounds disagree") for line in lines) == 1


def test_markdown_reads_as_text():
    shown = text(holding(Prose(MARKDOWN)), width=200)
    assert "drawn at random from the register; see the protocol (https://example.org/p)." in shown
    assert "4. Repeat swabs\n   - on the same day" in shown
    assert "Site    Swabs\n------  -----\nClinic    120" in shown


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text(st.characters(max_codepoint=0xA0), max_size=12))
def test_no_control_character_gets_through(words):
    points = MainPoints([Item(words, words)], [KeyFigure(words, words, words)])
    shown = text(holding(points, Prose(words), Table(words, [words], [[words]], "l"), title=words))
    assert {each for each in shown if unicodedata.category(each) == "Cc"} == {"\n"}
