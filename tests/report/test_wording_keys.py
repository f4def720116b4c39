"""Every wording key is used, and every key that is used exists.

Both are read from the source, so there is no list to keep. Write a key whole, as in
say("topic.name"), or begin an f-string with its topic, as in say(f"topic.{kind}"). The rest of
such a key must be words of the source: strings, names or members of an enum.
"""

import ast
import re
from collections import Counter

import pytest

from prevalens.report.wording import Wording, sentences
from prevalens.shipped import PACKAGE, TEMPLATES

KEYS = set(Wording().packaged)
TOPICS = {key.partition(".")[0] for key in KEYS}
LANGUAGES = sorted(path.name for path in (TEMPLATES / "wording").iterdir())
PYTHON = sorted(path for path in PACKAGE.rglob("*.py") if path.name != "retired.py")
FILES = (".typ", ".html", ".csv", ".json", ".yaml", ".svg", ".png", ".xml")
LAYOUTS = [path for path in TEMPLATES.rglob("*") if path.suffix in (".html", ".xml")]


def texts(node):
    """What an expression can be, with * for the parts that are filled in."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.JoinedStr(parts):
            return ["".join(p.value if isinstance(p, ast.Constant) else "*" for p in parts)]
        case ast.IfExp(_, one, other):
            return texts(one) + texts(other)
    return []


def mentions(source):
    """What is said directly, and anything else that looks like a key of a known topic."""
    nodes = list(ast.walk(ast.parse(source)))
    pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
    for node in nodes:
        called = isinstance(node, ast.Call) and ast.unparse(node.func)
        if called and re.search(r"\b(say|wording)(\.(item|warning|when))?$", called):
            key = node.args[called.endswith("when")]
            yield from (text for text in texts(key) if not text.startswith("*"))
        elif node not in pieces:
            for text in texts(node):
                is_dotted = re.fullmatch(r"\w+\.[\w.*]+", text) and not text.endswith(FILES)
                if is_dotted and text.partition(".")[0] in TOPICS:
                    yield text


def matches(mention, key):
    """The words that must fill or follow a mention to make it the key, or None."""
    found = re.fullmatch(re.escape(mention).replace(r"\*", r"(\w+)") + r"((?:\.\w+)*)", key)
    return found and set(re.findall(r"\w+", " ".join(found.groups())))


@pytest.fixture(scope="module")
def used():
    found = set()
    for path in PYTHON:
        source = path.read_text("utf-8")
        if re.search(r"\b(say|wording)\(", source) or PACKAGE / "report" in path.parents:
            found |= set(mentions(source))
    for path in LAYOUTS:
        calls = re.findall(r"""say\(\s*["']([\w.]+)["'](\s*~)?""", path.read_text("utf-8"))
        found |= {key + "*" * bool(goes_on) for key, goes_on in calls}
    return found


def test_every_key_that_is_used_exists(used):
    assert not [one for one in used if all(matches(one, key) is None for key in KEYS)]


def test_every_key_is_used(used):
    source = " ".join(path.read_text("utf-8") for path in PYTHON + LAYOUTS)
    words = set(re.findall(r"\w+", source.lower()))

    def is_used(key):
        near = (one for one in used if one.startswith(key.partition(".")[0]))
        return any((rest := matches(one, key)) is not None and rest <= words for one in near)

    assert not sorted(key for key in KEYS - used if not is_used(key))


def test_a_misspelt_key_would_be_noticed():
    assert set(mentions('say.when(a, "nosuch.key"); k = f"check.{c}.shrt"')) == {
        "nosuch.key",
        "check.*.shrt",
    }
    assert all(matches("check.*.shrt", key) is None for key in KEYS)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_every_key_once(language):
    files = (TEMPLATES / "wording" / language).glob("*.yaml")
    found = Counter(key for path in files for key in sentences(path))
    assert found == Counter(KEYS)
