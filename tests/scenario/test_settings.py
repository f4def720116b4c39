import pytest
from scenario_files import refusal, write

from prevalens.scenario.settings import load_settings


def test_a_project_needs_no_settings(tmp_path):
    found = load_settings(tmp_path)
    assert (found.title, found.logo, found.paper) == (None, None, "a4")


def test_settings_are_read_and_the_logo_is_found(tmp_path):
    logo = write(tmp_path, "logo.PNG", b"\x89PNG\r\n")
    write(tmp_path, "prevalens.yaml", "title: Reports\nlogo: .\\logo.PNG\npaper: Letter\n")
    found = load_settings(tmp_path)
    assert (found.title, found.logo, found.paper) == ("Reports", logo.resolve(), "letter")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("organization: X", 'Did you mean "organisation"'),
        ("prior: uniform", "not a key here"),
        ("paper: a3", "not a choice"),
        ("logo: gone.png", "no file"),
        ("logo: prevalens.yaml", "not a PNG"),
    ],
)
def test_mistakes(tmp_path, text, words):
    write(tmp_path, "prevalens.yaml", text)
    said = refusal(load_settings, tmp_path)
    assert "prevalens.yaml, line 1" in said and words in said
