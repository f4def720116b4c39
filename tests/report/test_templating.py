import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prevalens.problems import InputError
from prevalens.report.templating import Sentence, Templates


def reworded(folder, wording):
    (folder / "templates").mkdir(exist_ok=True)
    (folder / "templates/wording.yaml").write_text(wording, encoding="utf-8")
    return Templates(folder)


def test_values_stay_plain_text_and_are_never_evaluated():
    assert Templates().say("page.by", author="<b> & {{ 7*7 }}") == "By <b> & {{ 7*7 }}"


def test_one_key_is_overridden_and_the_rest_stay(tmp_path):
    templates = reworded(tmp_path, "page:\n  by: |\n    Von\n      {{ author | upper }}\n")
    assert templates.say("page.by", author="5\xa0a") == "Von 5\xa0A"
    assert templates.say("page.reset") == "Reset"


def test_a_dotted_key_may_be_written_on_one_line(tmp_path):
    assert reworded(tmp_path, "page.reset: Undo").say("page.reset") == "Undo"


def test_a_missing_value_is_never_blank():
    with pytest.raises(jinja2.UndefinedError):
        Templates().say("page.by")


def test_a_sentence_that_fails_gives_its_file_and_line(tmp_path):
    with pytest.raises(InputError) as raised:
        reworded(tmp_path, "page:\n\n  by: By {{ author + 1 }}").say("page.by", author="A")
    (problem,) = raised.value.problems
    assert (problem.line, problem.key) == (3, "page.by")
    assert problem.file.endswith("wording.yaml")


def test_every_packaged_sentence_compiles():
    templates = Templates()
    assert templates.packaged_wording
    for sentence in templates.packaged_wording.values():
        templates.phrases.parse(sentence.source)


PIECES = ["{{ a }}", "{{b}}", " x", "} ", "{ ", "{# c #}", "{% if a %}y{% endif %}", "{{ none }}"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=4))
def test_the_shortcut_for_simple_sentences_agrees_with_jinja(pieces):
    templates, source = Templates(), "".join(pieces)
    templates.own_wording = {"key": Sentence(source, 1)}
    values = {"a": "{{ b }}", "b": 2}
    assert templates.say("key", **values).split() == jinja2.Template(source).render(values).split()
