"""The scanner against the standard library's csv."""

import csv
import io

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scenario_files import counts, from_table, write

from prevalens.scenario import files
from prevalens.scenario.tables import text

PIECES = [",", ",", "\n", '"', '"', "a", "é", "longer than a word", "longer than a wore", "5"]


def scanned(folder, content, characters):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text, "BLOCK_CHARACTERS", characters)
        blocks = list(next(text.text_sheets(write(folder, "t.csv", content), None)).blocks)
    rows = [list(block.row(n)) for block in blocks for n in range(len(block))]
    width = max(map(len, rows), default=0) + 1
    by_column = [row for b in blocks for row in zip(*(b.column(n) for n in range(width)))]
    assert by_column == [(*row, *[""] * (width - len(row))) for row in rows]
    return rows, any(block.fault for block in blocks)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.sampled_from([120, 1000]))
@example('",",a"', 120)
def test_any_text_is_cut_as_csv_cuts_it_or_refused(tmp_path_factory, content, characters):
    rows, is_refused = scanned(tmp_path_factory.getbasetemp(), content, characters)
    assert is_refused or rows == [row or [""] for row in csv.reader(io.StringIO(content))]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(
    st.lists(st.lists(st.text('ab "é\n;', max_size=12), min_size=3, max_size=3), max_size=20),
    st.sampled_from([csv.QUOTE_ALL, csv.QUOTE_MINIMAL]),
)
def test_what_csv_writes_is_read_back_across_blocks(tmp_path_factory, rows, quoting):
    content = io.StringIO()
    csv.writer(content, quoting=quoting).writerows(rows)
    assert scanned(tmp_path_factory.getbasetemp(), content.getvalue(), 30) == (rows, False)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_encoding_is_found_however_late_it_shows(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(files, "_SAMPLE_BYTES", 64)
    for padding in range(4):
        content = "name,tested,positive\n" + "A,9,1\n" * 17 + " " * padding + "Liège–Café,8,2\n"
        scenario = from_table(tmp_path, content.encode(encoding))
        assert (scenario.data.rounds[1].name, counts(scenario)[-1]) == ("Liège–Café", (8, 2))
