"""The French and Spanish wording is whole, agrees in gender, and leaves no English in a report."""

import dataclasses
import datetime
import re

import pytest
import yaml

from prevalens.publish import analysis
from prevalens.publish.history import history_alone
from prevalens.report.charts.lettering import width, wrap
from prevalens.report.document import Formula, Prose
from prevalens.report.documents import document_of
from prevalens.report.wording import NOUNS, Wording
from prevalens.shipped import TEMPLATES

ENGLISH, FRENCH, SPANISH = Wording(), Wording("fr"), Wording("es")
EXAMPLES = TEMPLATES.parent / "scenarios"
each_language = pytest.mark.parametrize("wording", [FRENCH, SPANISH], ids=["fr", "es"])
COMMON = {"the", "of", "and", "is", "are", "was", "were", "to", "with", "for", "that", "this"}
IDENTIFIERS = {"name", "link", "align", "iso_date", "language"}


def words(text):
    return set(re.findall(r"\b[^\W\d_]{2,}\b", text.lower()))


def prose(wording):
    """Its words, without the Jinja around them."""
    sources = " ".join(one.source for one in wording.packaged.values())
    sources += " ".join(wording.date(datetime.date(2024, n, 2), "short") for n in range(1, 13))
    tags = r"\{[{%#].*?[}%#]\}"
    chosen = re.findall(r"'(.*?)'", " ".join(re.findall(r"\{\{.*?\}\}|\{% set.*?%\}", sources)))
    return words(re.sub(tags, " ", sources)) | words(" ".join(chosen))


def texts(node):
    """All that a reader could see of a Document, but the author's Markdown."""
    if isinstance(node, str):
        yield node
    elif isinstance(node, Formula):
        yield from re.findall(r"<mtext>(.*?)<", node.mathml)
    elif isinstance(node, list | tuple):
        for child in node:
            yield from texts(child)
    elif dataclasses.is_dataclass(node) and not isinstance(node, Prose):
        for field in dataclasses.fields(node):
            if field.name not in IDENTIFIERS and "Literal" not in str(field.type):
                yield from texts(getattr(node, field.name))


def authors_words(node):
    if isinstance(node, dict):
        node = [*node, *node.values()]
    if isinstance(node, list):
        return {phrase for child in node for phrase in authors_words(child)}
    if not isinstance(node, str):
        return set()
    if node.endswith(".csv"):
        return set(re.split(r"[,\n]", (EXAMPLES / node).read_text("utf-8")))
    return {node.strip().rstrip(".")}


@each_language
def test_every_sentence_compiles_and_takes_the_english_values(wording):
    for key in ENGLISH.packaged:
        english, own = ENGLISH.offered(key), wording.offered(key)
        wording._jinja.get_template(key)
        assert own - set(NOUNS) == english - set(NOUNS), key
        assert own >= english & {"who", "condition", "interval", "tests"}, key
        assert english & set(NOUNS) or not own & set(NOUNS), key


@each_language
def test_no_sentence_is_left_in_english(wording):
    assert not prose(wording) & COMMON


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_no_english_is_left_in_an_example(path):
    scenario = analysis.load(path)
    told = history_alone(scenario, analysis.findings(scenario))
    written = authors_words(yaml.safe_load(path.read_text("utf-8")))
    phrases = sorted((one for one in written if words(one)), key=len, reverse=True)
    authors = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, phrases))})(?!\w)", re.I)
    for wording in (FRENCH, SPANISH):
        document = told.added_to(document_of(told.found, {}, wording), wording)
        # Earlier editions are quoted as they were published, in English.
        quoted = wording("editions.table")
        current = [
            dataclasses.replace(
                section, blocks=[b for b in section.blocks if getattr(b, "caption", "") != quoted]
            )
            for section in document.sections
        ]
        seen = texts(dataclasses.replace(document, sections=current))
        text = authors.sub("…", "\n".join(dict.fromkeys(seen)))
        assert len(words(text) & prose(wording)) > 50
        english = words(text) & (prose(ENGLISH) - prose(wording))
        assert not english, [(one, re.findall(rf"(?i).*\b{one}\b.*", text)[0]) for one in english]
        assert not re.findall(r".*(?:\d%|\b0\.\d(?!\d*\.\d)).*", text)


@pytest.mark.parametrize(
    "wording,period,expected",
    [
        (FRENCH, "week", "Depuis la semaine précédente"),
        (FRENCH, "month", "Depuis le mois précédent"),
        (FRENCH, "year", "Depuis l’année précédente"),
        (SPANISH, "round", "Desde la ronda anterior"),
        (SPANISH, "day", "Desde el día anterior"),
    ],
)
def test_articles_agree_with_the_period(wording, period, expected):
    assert wording("change.key_label", period=wording(f"period.{period}.one")) == expected


def test_sounds_change_the_words_before_them():
    assert FRENCH("decision.key_enough.label", resource="ambulances").endswith(" d’ambulances")
    assert FRENCH("decision.key_enough.label", resource="lits").endswith(" de lits")
    assert SPANISH("list.and", all="Lima y Ica", others="Lima", last="Ica") == "Lima e Ica"
    assert FRENCH.date(datetime.date(2024, 2, 1)) == "1er février 2024"


def test_a_chart_keeps_a_number_with_its_sign():
    assert wrap("Limite, 10\u00a0%", width("Limite, 10 "), 2) == ("Limite,", "10\u00a0%")
