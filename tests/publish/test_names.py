import re
import unicodedata

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from prevalens.publish.names import file_names

AWKWARD = [
    *("index", "Index", "CON", "nul.txt", "com1", "LPT²", "aux .x", "../x", "a/b", "a\\b", "C:"),
    *("", " ", ".", "..", ".prevalens", "end.", "end ", "x" * 300, "東" * 80, "a\nb", "\udcff"),
    *("North.html", "figure-trend.svg", "what?", "50+", "5%25", "a*b", "\u202egnp.exe"),
]
labels = st.sets(st.sampled_from(AWKWARD) | st.text("aAıIiéÉe\u0301ß. /", max_size=3) | st.text())


@pytest.mark.parametrize("label", ["community", "North East", "Liège", "東京", "0-4", "1.10"])
def test_a_safe_label_is_its_own_name(label):
    assert file_names([label, *AWKWARD])[label] == label


@given(labels)
@example(set(AWKWARD))
@example({"a", "A", *file_names(["a", "A"]).values()})
@settings(derandomize=True, deadline=None)
def test_names_are_safe_and_distinct_on_every_system(labels):
    names = file_names(labels).values()
    for name in names:
        assert name and len(f"{name}.docx".encode()) < 255 and name == name.strip(". ")
        assert not re.search(r'[<>:"/\\|?*+%\x00-\x1f]', name)
        assert not re.fullmatch(r"index|(con|prn|aux|nul|com.|lpt.) *(\..*)?", name, re.I)
    paths = [name + suffix for name in names for suffix in ("", ".html", ".json")]
    paths.append("figure-trend.svg")
    assert len({path.upper() for path in paths}) == len(paths)
    assert len({unicodedata.normalize("NFD", path).casefold() for path in paths}) == len(paths)


def test_a_name_does_not_depend_on_other_labels_or_their_order():
    together = file_names(AWKWARD)
    assert together == {label: file_names([label])[label] for label in AWKWARD}
    assert together == file_names(reversed(AWKWARD))


def test_labels_that_would_be_confused_both_give_up_the_plain_name():
    assert all(re.fullmatch("[Nn]orth-.{8}", n) for n in file_names(["North", "north"]).values())
