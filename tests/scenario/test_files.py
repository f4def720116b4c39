from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scenario_files import refusal

from prevalens.scenario.files import decode

PATH = Path("t.csv")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text().filter(lambda text: not text.startswith(("\ufeff", "\0"))))
@example("5 °C")
@example("é")
@example("")
@example("# coding: cp1252\nµ±")
def test_unicode_is_read_as_written_however_short(text):
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        assert decode(PATH, f"\ufeff{text}".encode(encoding)) == text
    assert decode(PATH, text.encode()) == text


@pytest.mark.parametrize(
    "text", ["é", "Liège", "5 °C", "±µ", "€€€", "Côte d’Or – 5 €", "Ærø;Åland"]
)
@pytest.mark.parametrize("padding", [0, 5000])
def test_windows_1252_is_read_as_written(text, padding):
    text = "a,1\n" * padding + text
    assert decode(PATH, text.encode("cp1252")) == text


def test_bytes_that_fit_no_encoding_are_refused():
    assert "not UTF-8, UTF-16 or Windows-1252" in refusal(decode, PATH, b"a\x81\x8d\xff")
