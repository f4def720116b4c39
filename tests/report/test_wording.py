import datetime
from decimal import Decimal

import jinja2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from prevalens.problems import InputError
from prevalens.report import overrides
from prevalens.report.numbers import Numbers
from prevalens.report.templating import Templates
from prevalens.report.wording import Sentence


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
    assert templates.say.packaged
    for sentence in templates.say.packaged.values():
        templates.say.names_in(sentence.source)


PIECES = ["{{ a }}", "{{b}}", " x", "} ", "{ ", "{# c #}", "{% if a %}y{% endif %}", "{{ none }}"]


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=4))
def test_the_shortcut_for_simple_sentences_agrees_with_jinja(pieces):
    templates, source = Templates(), "".join(pieces)
    templates.say.own = {"key": Sentence(source, 1)}
    values = {"a": "{{ b }}", "b": 2}
    assert templates.say("key", **values).split() == jinja2.Template(source).render(values).split()


@pytest.mark.parametrize(
    "tag,n,text",
    [
        ("en-GB", 1, "1 one"),
        ("en-GB", Decimal("1.0"), "1.0 other"),
        ("en-GB", 0, "0 other"),
        ("en-GB", 12_001, "12,001 other"),
        ("fr", 0, "0 one"),
        ("fr", Decimal("1.5"), "1,5 one"),
        ("fr", 12_001, "12\u202f001 other"),
        ("es", Decimal("12001.5"), "12.001,5 other"),
    ],
)
def test_digits_and_plurals_are_the_locale_s(tmp_path, tag, n, text):
    sentence = "{{ n }} {{ 'one' if n is one else 'other' }}"
    say = reworded(tmp_path, f'language.locale: {tag}\nlist.others: "{sentence}"').say
    assert say("list.others", n=n) == text


@pytest.mark.parametrize(
    "expression,text",
    [
        ("n == 1200 and n == '1,200' and n != '1200' and n in ('1', '1,200')", "True"),
        ("n | replace(',', ' ')", "1 200"),
        ("n[-1] ~ n | length", "05"),
        ("'#' + n", "#1,200"),
        ("2 * n - 1 if n > 5", "2399"),
    ],
)
def test_a_number_may_be_used_as_text_or_as_a_number(tmp_path, expression, text):
    say = reworded(tmp_path, f'list.others: "{{{{ {expression} }}}}"').say
    assert say("list.others", n=1200) == text


@pytest.mark.parametrize(
    "wording,form,text",
    [
        ("", "long", "5 September 2024"),
        ("", "short", "5 Sep 2024"),
        ("", "month", "Sep 2024"),
        ("language.locale: es", "long", "5 de septiembre de 2024"),
        ("page.lang: fr\ndate.months: a b c d e f g h i j k l", "long", "5 i 2024"),
        ('date.day: "{{ month }} {{ day }}, {{ year }}"', "long", "September 5, 2024"),
    ],
)
def test_dates(tmp_path, wording, form, text):
    templates = reworded(tmp_path, wording)
    overrides.check(templates)
    assert templates.say.date(datetime.date(2024, 9, 5), form) == text


def test_a_percent_sign_is_spaced_as_the_locale_spaces_it(tmp_path):
    numbers = Numbers(reworded(tmp_path, "language.locale: fr").say)
    assert numbers.range(0.0161, 0.0041, 0.0587)[:3] == ("1,6\xa0%", "0,4\xa0%", "5,9\xa0%")


def test_an_unknown_locale_gives_its_line(tmp_path):
    with pytest.raises(InputError, match="language tag"):
        reworded(tmp_path, "language.locale: elvish").say("list.others", n=2)
