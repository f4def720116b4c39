import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prevalens.report.markdown import parse, span


def spans(text):
    (paragraph,) = parse(text)
    return paragraph["spans"]


def test_emphasis_nests_and_links_cover_it():
    assert spans("a **b *c*** [`d`](https://example.org)") == [
        span("a "),
        span("b ", "bold"),
        span("c", "bold", "italic"),
        span(" "),
        span("d", "code", link="https://example.org"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "<LOD and > 40",
        "<script>alert(1)</script>",
        "<img src=x>",
        "2 * 3 * 4",
        "$5 & 10%",
        "R&D &copy; *",
        "#(1+1)",
        "#1 priority",
        "<a@b.org>",
        "<!-- a -->",
        "<div>a</div>",
    ],
)
def test_prose_that_looks_like_markup_survives(text):
    assert spans(text) == [span(text)]


@pytest.mark.parametrize(
    "address",
    [
        "javascript:alert(1)",
        "JaVaScRiPt&colon;x",
        "data:text/html,x",
        "file:///c",
        "//host/share",
        " //host/share",
    ],
)
def test_only_ordinary_addresses_become_links(address):
    assert not any(found["link"] for found in spans(f"[a]({address}) ![b]({address}) <{address}>"))


def test_an_image_becomes_a_link():
    address = "https://example.org/map.png"
    assert spans(f"![Map]({address})") == [span("Map", link=address)]


def test_heading_levels_never_skip():
    headings = parse("### a\n##### b\n#### c\n# d\n### e")
    assert [node["level"] for node in headings] == [1, 2, 2, 1, 2]


def test_a_list_needs_no_blank_line_and_keeps_its_numbers():
    _, bullets, numbers = parse("Steps:\n- a\n  - b\n\n7. c")
    assert (bullets["start"], numbers["start"]) == (None, 7)
    assert bullets["entries"][0][1]["entries"] == [[{"kind": "paragraph", "spans": [span("b")]}]]


def test_table():
    (table,) = parse("|a|b|c|\n|-|:-:|-:|\n|1|2|")
    assert table["align"] == "lcr"
    assert table["rows"][1] == [[span("1")], [span("2")], []]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("ab 1.)\n-+=>!:(", max_size=14))
def test_the_shortcut_for_plain_text_agrees_with_the_parser(text):
    assert parse(f"{text}\n\nend") == parse(f"{text}\n\n`end`")[:-1] + parse("end")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*"\n\n  -*>#|`[]()!<&\\_=", "1. ", "- ", "|-|"]), max_size=14),
    st.integers(0, 14),
)
def test_no_placeholder_of_the_parser_leaks(pieces, at):
    assert "\\x02" not in repr(parse("".join([*pieces[:at], "word", *pieces[at:]])))


def test_code_and_escapes_read_as_typed():
    assert spans(r"`a<b &amp;` \*c\*") == [span("a<b &amp;", "code"), span(" *c*")]


def test_a_wrapped_line_that_starts_with_a_year_is_no_list():
    assert spans("It began in\n2020. Then it spread.") == [
        span("It began in 2020. Then it spread.")
    ]


def test_a_table_needs_no_blank_line():
    assert [node["kind"] for node in parse("Beds:\n|a|b|\n|-|-|\n|1|2|")] == ["paragraph", "table"]


def test_endless_nesting_is_flattened():
    found = repr(parse("> " * 150 + "deep"))
    assert "deep" in found and found.count("quote") < 10


def test_pasted_bullets_make_a_list():
    assert parse("Do this:\n•\tWash\n• Dry") == parse("Do this:\n\n- Wash\n- Dry")
